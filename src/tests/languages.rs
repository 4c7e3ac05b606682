//! The game in Korean. It needs a Hangul font, which `scripts/setup --tests` installs.

use bevy::prelude::*;
use bevy::text::FontAtlasSet;

use super::bench::Bench;
use crate::locale::{Explain, Language};
use crate::model::daily;
use crate::model::level_words::shown_name;
use crate::model::saving::{Preferences, Saved};
use crate::panels::captions::captioned;

fn in_korean() -> Bench {
    Bench::launch(tempfile::tempdir().unwrap(), &["--language", "ko"])
}

#[test]
fn the_first_of_the_systems_languages_that_the_game_has_is_taken() {
    let nearest = |tags: &[&str]| Language::nearest(tags).map(Language::tag);
    assert_eq!(nearest(&["ko-KR", "en-US"]), Some("ko"));
    assert_eq!(nearest(&["fi", "en-GB", "ko"]), Some("en"));
    assert_eq!([nearest(&["C"]), nearest(&["kok"]), nearest(&[])], [None; 3]);
}

#[test]
fn the_campaign_is_shown_in_korean_and_stored_in_its_own_words() {
    let mut game = in_korean();
    assert!(game.says("다음: 첫 기울임"));
    assert!(game.press("\n").says("첫 굴림") && game.says("구멍에 넣어 보세요"));
    assert!(game.press("R").says("완벽해요!") && game.saved_replays()[0].contains("First Tilt"));
    game.paste(r#"Level(name: "First Tilt", rows: ["R..O"])"#).settle();
    assert!(game.says("First Tilt"));
}

#[test]
fn the_setting_applies_at_once_and_lasts_and_the_flag_does_not_last() {
    let mut game = in_korean().relaunch();
    assert!(game.click("settings").press("DDDDDDDDDDRR").says("한국어") && game.says("설정"));
    let mut game = game.relaunch();
    assert!(game.says("플레이") && game.get::<Preferences>().language == "ko");
    let folder = game.folder;
    drop(game.app);
    assert!(Bench::launch(folder, &["--language", "en"]).says("Sink the red"));
}

#[test]
fn common_errors_are_in_korean_with_their_places() {
    for (text, words) in [
        ("ME1-abc", "공유 코드가 잘렸거나"),
        ("ME9-abc", "더 새로운 버전"),
        ("hello there", "보드를 찾지 못했습니다"),
        ("3 5\n#####\n#R?O#\n#####", "3번째 줄 3번째 글자: '?' 문자는"),
        ("3 5\n#####\n#R.O#", "3행과 다릅니다"),
        ("3 5\n#####\n#R..O#\n#####", "5칸보다 깁니다"),
        ("#####\n#R.O#\n####", "3행은 5칸이어야 하는데 4칸입니다"),
        (r#"Level(rows: ["R.O", "B."])"#, "2행은 3칸이어야"),
        (r#"Level(rows: ["R?O"])"#, "'?' 문자는"),
    ] {
        let fault = marble_core::Document::parse(text.as_bytes()).unwrap_err();
        let told = Language::nearest(["ko"]).unwrap().speak(|| fault.explain());
        assert!(told.contains(words), "{text}: {told}");
    }
}

#[test]
fn daily_and_endless_levels_are_stored_in_no_language_and_shown_in_the_players() {
    let mut game = in_korean();
    game.click("endless").click("difficulty-gentle");
    let number = game.session().level().name().strip_prefix("Endless Gentle ").unwrap().to_owned();
    assert!(game.says(&format!("쉬움 {number}번")));
    game.press("R").press("D");
    assert!(game.relaunch().says(&format!("Gentle No. {number}")));
    let level = daily::level(
        jiff::civil::date(2026, 12, 25),
        marble_core::Board::from_rows(&["R.O"]).unwrap(),
    );
    assert_eq!(level.name(), "Daily 2026-12-25");
    let shown = Language::all().map(|language| language.speak(|| shown_name(&level)));
    assert_eq!(Vec::from_iter(shown), ["25 December 2026", "2026년 12월 25일"]);
}

#[test]
fn an_endless_board_under_a_translated_name_still_counts() {
    let level =
        marble_core::Document::parse(r#"Level(name: "쉬움 7번", rows: ["R.O"])"#.as_bytes())
            .unwrap();
    let mut game = Bench::fresh();
    game.app
        .world_mut()
        .resource_mut::<Saved>()
        .record(marble_store::Change::endless_begun("Gentle", &level.levels()[0]));
    let mut game = game.relaunch();
    game.click("endless").click("difficulty-gentle").press("R");
    assert_eq!(game.get::<Saved>().progress().endless_wins("Gentle"), 1);
}

#[test]
fn a_caption_leaves_out_only_what_no_font_can_draw() {
    let png = |title: &str| {
        let (mut png, grid) = (Vec::new(), marble_core::Grid::from_rows(&["R.O"]).unwrap());
        captioned(title, "", Some(3)).write_png(&grid, &mut png).unwrap();
        png
    };
    assert!(png("구슬") != png("") && png("구슬") != png("탈출") && png("Юля") != png(""));
    assert!(png("\u{30000}") == png(""));
}

#[test]
fn menus_moves_and_resizing_leave_no_atlases_behind() {
    let bytes = |game: &Bench| game.get::<FontAtlasSet>().total_bytes(game.get());
    let mut game = in_korean();
    let round = |game: &mut Bench| _ = game.press("~").press("~").press("R").press("z");
    round(game.press("\n"));
    let first = bytes(&game);
    (0..10).for_each(|_| round(&mut game));
    assert!(first > 0 && bytes(&game) == first, "{first} became {}", bytes(&game));
    for width in [1400.0, 1600.0, 1800.0, 2000.0, 1280.0] {
        game.resize(Vec2::new(width, width * 9.0 / 16.0)).settle();
    }
    assert!(bytes(&game) <= first, "{first} became {}", bytes(&game));
}
