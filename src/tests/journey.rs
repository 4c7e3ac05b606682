use std::sync::Arc;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use marble_core::{Piece, Solver, Status, format_moves};
use marble_store::Change;

use super::bench::Bench;
use super::run::chapter;
use crate::model::campaign::Campaign;
use crate::model::daily;
use crate::model::navigation::{Destination, Navigate};
use crate::model::saving::{Preferences, Saved};
use crate::model::screens::Screen;
use crate::platform::clock::today;
use crate::platform::state::WindowState;
use crate::scene::audio::Music;
use crate::scene::board::{BoardRoot, Transition};
use crate::ui::interface::{Emphasis, Focus, Id, UiControl};

impl Bench {
    pub fn win(&mut self) -> &mut Self {
        let answer =
            Solver::new().solve_from(self.session().level().board(), self.session().position());
        self.press(&format_moves(answer.route().unwrap()));
        assert_eq!(self.session().status(), Status::Won);
        self
    }

    pub fn open_chapter(&mut self, id: &str) -> &mut Self {
        self.click("levels").click(&format!("chapter {id}"))
    }

    fn lit_controls(&mut self) -> Vec<String> {
        let mut controls = self.app.world_mut().query::<(&UiControl, &Id)>();
        let lit =
            controls.iter(self.app.world()).filter(|(it, _)| it.emphasis == Emphasis::Primary);
        lit.map(|(_, id)| id.0.clone()).collect()
    }
}

fn instant() -> Bench {
    let mut game = Bench::fresh();
    game.app.world_mut().resource_mut::<Preferences>().animation_speed = 0;
    game
}

fn daily_level(date: jiff::civil::Date) -> marble_core::Level {
    daily::level(date, daily::day(date).board(&default()).unwrap())
}

#[test]
fn enter_and_the_arrows_lead_along_the_main_path_to_the_finale() {
    let mut game = instant();
    assert_eq!(game.focused(), "Play");
    let chapters: Vec<_> = game.get::<Campaign>().main_path().cloned().collect();
    let mut won = 0;
    for chapter in chapters {
        for level in &chapter.levels[..chapter.main_length()] {
            assert!(!game.says("Chapter complete!") || *level == chapter.levels[0]);
            assert_eq!(game.press("\n").session().level(), level);
            game.win().assert_drawn_as_in_session();
            won += 1;
        }
        assert!(game.says("Chapter complete!"), "{}", chapter.title());
        if chapter.id() != Some("all-together") {
            assert_eq!(*game.press("\n").get::<Screen>(), Screen::Map);
        }
    }
    let all: usize = game.get::<Campaign>().0.iter().map(|it| it.levels.len()).sum();
    let totals = [format!("{} of {}", 3 * won, 3 * all), format!("{won} won")];
    game.press("\n").assert_says("Your marble is home");
    assert!(totals.iter().all(|it| game.says(it)));
    assert_eq!(*game.press("\n").get::<Screen>(), Screen::Map);
    assert!(totals.iter().all(|it| game.says(it)));
    game.press("~").click("menu").click("credits").assert_says("Baekjoon");
}

#[test]
fn experts_and_side_paths_lead_on_within_themselves_and_then_back() {
    let mut game = instant();
    let (last, count) = (chapter("felt").main_length() - 1, chapter("felt").levels.len());
    game.play_level("felt", last).win();
    game.play_level("felt", count - 3).assert_says(&format!("Expert  ·  {} of {count}", count - 2));
    game.win().press("\n").assert_says(&format!("{} of {count}", count - 1));
    assert!(game.win().press("\n").win().press("\n").press("\n").says("New: Arrow"));
    game.press("~").click("main-menu").open_chapter("records").click("level 3").win().press("\n");
    assert_eq!((*game.get::<Screen>(), game.focused_id()), (Screen::Map, "chapter records"));
}

#[test]
fn every_place_of_the_map_fits_the_least_window_and_is_reached_by_arrows_and_pad() {
    let mut game = Bench::fresh();
    game.resize(Vec2::new(800.0, 600.0)).settle().click("levels");
    let ids: Vec<String> =
        game.get::<Campaign>().0.iter().map(|it| format!("chapter {}", it.id().unwrap())).collect();
    let places: Vec<Rect> = ids.iter().map(|id| game.place_of(id)).collect();
    for (index, place) in places.iter().enumerate() {
        assert_eq!(place.intersect(Rect::new(0.0, 60.0, 800.0, 556.0)), *place, "{}", ids[index]);
        assert!(
            places[..index].iter().all(|other| other.intersect(place.inflate(-1.0)).is_empty()),
            "{}",
            ids[index]
        );
    }
    let mut reached = vec![ids[0].clone()];
    for next in 0..ids.len() {
        for key in ["U", "D", "L", "R"] {
            let from = reached.get(next).expect("a place that no arrow leads to").clone();
            game.app.world_mut().resource_mut::<Focus>().move_to(&from);
            let id = game.frames(1).send(key).frames(2).focused_id().to_owned();
            reached.extend((ids.contains(&id) && !reached.contains(&id)).then_some(id));
        }
    }
    game.buttons(&[GamepadButton::DPadUp, GamepadButton::South]);
    assert_eq!(*game.get::<Screen>(), Screen::Levels);
    assert_eq!(*game.buttons(&[GamepadButton::East]).get::<Screen>(), Screen::Map);
}

#[test]
fn a_new_piece_is_pointed_out_on_its_first_level_until_the_first_move() {
    let mut game = Bench::fresh();
    assert!(game.open_chapter("felt").click("level 1").says("New: Felt"));
    assert!(!game.press("R").says("New: Felt") && !game.win().press("\n").says("New: Felt"));
}

#[test]
fn the_next_level_slides_in_and_can_be_played_at_once_but_not_with_reduced_motion() {
    let mut game = Bench::fresh();
    game.press("\nR");
    let meshes = game.all::<Mesh2d, ()>().len();
    assert!(game.send("\n").frames(4).all::<Transform, With<BoardRoot>>()[0].translation.x > 1.0);
    assert_eq!(game.send("R").frames(1).moves(), "R");
    assert_eq!(game.settle().all::<Transform, With<BoardRoot>>()[0].translation, Vec3::ZERO);
    assert_eq!(game.all::<Mesh2d, ()>().len(), meshes);
    game.win().app.world_mut().resource_mut::<Preferences>().reduced_motion = true;
    assert!(!game.frames(1).send("\n").frames(4).get::<Transition>().is_under_way());
}

#[test]
fn only_what_enter_would_press_is_lit() {
    let mut game = Bench::fresh();
    assert_eq!(game.lit_controls(), ["play"]);
    assert_eq!(game.press("\nR").lit_controls(), ["next-level"]);
    assert_eq!(game.press("D").focused_id(), "again");
    assert_eq!(game.lit_controls(), [""; 0]);
}

#[test]
fn a_daily_win_marks_the_title_lengthens_the_streak_and_gives_a_line_without_the_moves() {
    let mut game = Bench::fresh();
    let is_marked = |game: &mut Bench| {
        game.all::<crate::ui::interface::Spoken, ()>()
            .iter()
            .any(|it| it.label == "Today's level is won")
    };
    // As a release without a calendar stored them: yesterday and the day before, and one after a gap.
    for days_ago in [1, 2, 4] {
        let level = daily_level(today() - jiff::Span::new().days(days_ago));
        let route = Solver::new().solve(level.board()).route().unwrap().to_vec();
        let won = Change::won(&marble_core::Replay::new(level, &route).unwrap(), false).unwrap();
        game.app.world_mut().resource_mut::<Saved>().record(won);
    }
    assert!(!is_marked(&mut game));
    assert!(game.click("daily").says("2 days in a row"), "{:?}", game.all::<Text, ()>());
    assert_eq!(*game.press("\n").session().level(), daily_level(today()));
    let (moves, line) = (game.win().moves(), game.click("copy-result").clipboard().unwrap());
    assert!(
        line.ends_with(&format!("★★★ {0} moves, par {0}", moves.len())) && !line.contains(&moves),
        "{line}"
    );
    assert!(game.click("to-the-calendar").says("3 days in a row") && is_marked(&mut game));
}

#[test]
fn a_past_day_can_be_played_and_a_day_to_come_cannot() {
    let mut game = Bench::fresh();
    let day = today().first_of_month().yesterday().unwrap();
    game.click("daily").click(&format!("day {}", today().last_of_month()));
    game.click("next-month").click("previous-month").click(&format!("day {day}"));
    assert_eq!(*game.session().level(), daily_level(day));
}

#[test]
fn endless_play_has_the_pieces_chosen_counts_wins_skips_and_resumes() {
    let mut game = Bench::fresh();
    let first =
        game.click("endless").click("piece-glass").click("Tricky").session().level().clone();
    assert!(first.board().pieces().eq([Piece::Glass]));
    assert!(game.win().press("zy").says("1 won"));
    let second = game.press("\n").session().level().clone();
    let third = game.press("t").session().level().clone();
    assert!(first != second && second != third && game.says("1 won"));
    let route = Solver::new().solve(third.board()).route().unwrap()[..2].to_vec();
    game.press(&format_moves(&route))
        .press("~")
        .click("main-menu")
        .click("endless")
        .click("Gentle");
    let mut game = game.relaunch();
    assert!(game.click("endless").says("Resume") && game.says("1 won"));
    let resumed = game.click("Tricky").session();
    assert_eq!((resumed.level(), resumed.moves()), (&third, route));
}

#[test]
fn music_follows_the_chapter_and_stops_when_hidden_or_turned_down() {
    let mut game = Bench::fresh();
    let at_the_title = game.get::<Music>().tune;
    let chapter = Arc::clone(&game.get::<Campaign>().0[3]);
    game.with_commands(|commands| {
        commands.trigger(Navigate::To(Destination::level_of(chapter, 0)))
    });
    assert!(game.settle().get::<Music>().is_playing() && game.get::<Music>().tune != at_the_title);
    for is_hidden in [true, false] {
        game.app.world_mut().resource_mut::<WindowState>().is_hidden = is_hidden;
        assert_eq!(game.frames(1).get::<Music>().is_playing(), !is_hidden);
    }
    game.app.world_mut().resource_mut::<Preferences>().music_volume = 0;
    assert!(!game.frames(1).get::<Music>().is_playing());
}

#[test]
fn the_week_has_its_shape_from_the_first_monday_and_a_day_won_on_its_classic_board_stays_won() {
    use marble_core::Day::{Chosen, Classic, InWeeks};
    let days = [3, 4, 11].map(|day| jiff::civil::date(2027, 1, day));
    assert_eq!(days.map(daily::day), [Classic(20270103), InWeeks(0), InWeeks(7)]);
    let turn = [jiff::civil::date(2027, 1, 31), jiff::civil::date(2027, 2, 1)];
    assert_eq!(turn.map(daily::day), [InWeeks(27), Chosen(28)]);
    let mut game = Bench::fresh();
    let level = daily::level(days[2], Classic(20270111).board(&default()).unwrap());
    let route = Solver::new().solve(level.board()).route().unwrap().to_vec();
    let won = Change::won(&marble_core::Replay::new(level, &route).unwrap(), false).unwrap();
    game.app.world_mut().resource_mut::<Saved>().record(won);
    let mut ask = || {
        let are_won = move |mut all: daily::Days| days.map(|date| all.is_won(date));
        game.settle().app.world_mut().run_system_once(are_won).unwrap()
    };
    assert_eq!([ask(), ask()], [[None; 3], [Some(false), Some(false), Some(true)]]);
}

#[test]
fn a_daily_win_is_stored_by_date_and_continue_then_returns_to_the_chapter_that_was_played() {
    let mut game = instant();
    game.open_chapter("doors").click("level 7").win().press("\n~").click("main-menu");
    game.click("daily").press("\n").win();
    let mut game = game.relaunch();
    assert!(game.get::<Saved>().progress().has_won_day(&today().to_string()));
    assert_eq!(game.press("\n").session().level(), &chapter("doors").levels[7]);
}

#[test]
fn a_chapter_and_the_map_count_the_levels_won_at_par_and_unaided() {
    let mut game = instant();
    game.press("\nR").press("\nh").win().press("\nLR").win().press("\nh").win().press("\n~");
    let counts = "4 won  ·  3 at par  ·  2 unaided";
    assert!(game.click("levels").says(counts) && game.press("~").says(counts));
}
