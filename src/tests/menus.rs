use bevy::prelude::*;
use bevy::ui_widgets::Scrollbar;

use super::EXAMPLE;
use super::bench::Bench;
use crate::locale::{clipped, say};
use crate::model::places::Place;
use crate::model::saving::Preferences;
use crate::scene::audio::{MOST_VOICES, Voices};
use crate::scene::board::{Lean, Look, colour_of};
use crate::ui::dialogs::Dialogs;
use crate::ui::theme;
use crate::ui::waiting::wait_for;

#[test]
fn any_level_can_be_chosen_from_the_start() {
    assert_eq!(
        Bench::fresh().open_chapter("long-journeys").click("level 6").session().level(),
        &super::run::chapter("long-journeys").levels[5]
    );
}

#[test]
fn endless_play_follows_a_win_with_a_new_level() {
    let mut game = Bench::fresh();
    let first = game.click("Endless").click("Tricky").session().level().clone();
    assert_ne!(game.win().press("\n").session().level().board(), first.board());
    assert!(game.says("Tricky No."));
}

#[test]
fn a_dialog_keeps_keys_from_the_board() {
    assert_eq!(Bench::open(EXAMPLE, &[]).press("D~Lzr~L").moves(), "DL");
}

#[test]
fn the_view_can_be_switched_in_mid_roll() {
    let mut game = Bench::open(EXAMPLE, &[]);
    game.send("DL").frames(3).press("v").assert_drawn_as_in_session();
    assert!(game.get::<Look>().flat);
}

#[test]
fn instant_speed_shows_the_result_in_the_same_frame_and_reduced_motion_never_leans() {
    let mut game = Bench::open(EXAMPLE, &[]);
    game.app.world_mut().resource_mut::<Preferences>().reduced_motion = true;
    assert_eq!(game.send("D").frames(4).all::<Lean, ()>()[0].0, Vec2::ZERO);
    game.settle().app.world_mut().resource_mut::<Preferences>().animation_speed = 0;
    game.send("LU").frames(1).assert_drawn_as_in_session();
}

#[test]
fn the_dead_end_notice_comes_later_at_once_or_never() {
    let mut game = Bench::open("#.### #.R.# #.#O# #.###", &[]);
    assert!(!game.press("LDUD").says("Dead end") && game.press("U").says("Rewind 4 moves"));
    assert!(game.press("zz").says("Rewind 2 moves"));
    let mut step_the_setting = |keys: &str| {
        game.press("r~")
            .click("Settings")
            .click("Dead-end notice")
            .press("~~")
            .press(keys)
            .says("Dead end")
    };
    assert!(step_the_setting("LD") && !step_the_setting("LDUDUD"));
    assert!(game.press("n").says("Dead end"));
}

#[test]
fn with_no_audio_device_sounds_do_not_pile_up() {
    let mut game = Bench::open("R..#O", &[]);
    for _ in 0..12 {
        game.press("RL");
    }
    assert_eq!(game.get::<Voices>().playing.len(), MOST_VOICES);
}

#[test]
fn text_has_a_contrast_of_at_least_four_and_a_half() {
    let contrast = |one: Color, other: Color| {
        (one.luminance().max(other.luminance()) + 0.05)
            / (one.luminance().min(other.luminance()) + 0.05)
    };
    for ground in Place::all().iter().map(|place| colour_of(place.cloth())).chain([
        theme::PANEL,
        theme::WOOD,
        Color::linear_rgb(0.06, 0.06, 0.06),
    ]) {
        for text in [theme::INK, theme::MUTED, theme::ACCENT, theme::TROUBLE] {
            assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
        }
    }
    assert!(contrast(theme::ON_ACCENT, theme::ACCENT) >= 4.5);
}

#[test]
fn a_wait_that_another_dialog_covers_does_not_come_back_empty() {
    let mut game = Bench::fresh();
    game.with_commands(|commands| {
        wait_for(commands, say!("thinking"), |_| Ok(()), |_: In<()>| ());
        crate::ui::question::ask(commands, say!("spoiler"), say!("spoiler-about"), []);
    });
    assert_eq!(game.settle().press("~").get::<Dialogs>().top(), None);
}

#[test]
fn a_wait_may_begin_as_another_ends() {
    let mut game = Bench::fresh();
    let then = |_: In<()>, mut commands: Commands| {
        let work = |_| Err(say!("cause-as-given", cause = "it ran"));
        wait_for(&mut commands, say!("solving"), work, |_: In<()>| ())
    };
    game.with_commands(|commands| wait_for(commands, say!("thinking"), |_| Ok(()), then));
    assert!(game.settle().says("It ran") && game.get::<Dialogs>().top().is_none());
}

#[test]
fn the_title_offers_to_continue_once_something_has_been_played() {
    let mut game = Bench::fresh();
    game.press("\n");
    assert_eq!(game.relaunch().focused(), "Continue");
}

#[test]
fn an_ellipsis_never_stands_for_one_letter() {
    assert_eq!(clipped("Stepping Stones", 14), "Stepping Stones");
    assert_eq!(clipped("Stepping Stones", 13), "Stepping Ston…");
}

#[test]
fn a_notice_hides_no_card_and_no_heading() {
    let mut game = Bench::fresh();
    game.resize(Vec2::new(800.0, 600.0)).settle().open_chapter("first-rolls").command("v").settle();
    let notice = game.place_of_text("The clipboard holds no text");
    assert!(notice.max.y < game.place_of("level 2").min.y);
    assert!(notice.min.x > 200.0);
}

#[test]
fn a_lesson_belongs_to_its_level_of_the_campaign_and_not_to_a_name() {
    let pack =
        r#"Pack(levels: [(name: "Corner", rows: ["R.O"]), (name: "Wrong Turn", rows: ["O.R"])])"#;
    let mut game = Bench::open(pack, &[]);
    // The first level of all gets a welcome, which says how to tilt.
    assert!(!game.press("\nR\n").says("to tilt") && !game.says("to take back"));
    for (level, lesson) in [(2, "to tilt"), (6, "to take back a move"), (7, "for help")] {
        assert!(
            Bench::fresh()
                .open_chapter("first-rolls")
                .click(&format!("level {level}"))
                .says(lesson),
            "{lesson}"
        );
    }
}

#[test]
fn the_settings_need_no_scroll_bar_in_the_smallest_window() {
    let mut game = Bench::fresh();
    game.resize(Vec2::new(800.0, 600.0)).settle().click("settings").frames(3);
    assert_eq!(game.all::<Visibility, With<Scrollbar>>(), [Visibility::Hidden]);
}

#[test]
fn a_setting_typed_into_the_file_steps_from_the_nearest_on_offer() {
    let mut game = Bench::fresh();
    game.app.world_mut().resource_mut::<Preferences>().volume = 52;
    assert_eq!(game.click("Settings").click("setting-volume +1").get::<Preferences>().volume, 60);
}

#[test]
fn only_the_first_mouse_button_presses_a_control() {
    use bevy::input::ButtonState::{Pressed, Released};
    let mut game = Bench::fresh();
    let place = game.place_of("Settings").center();
    game.point_at(place).mouse_button(MouseButton::Right, Pressed);
    assert!(!game.mouse_button(MouseButton::Right, Released).settle().says("Music"));
    assert!(game.click_at(place).says("Music"));
}
