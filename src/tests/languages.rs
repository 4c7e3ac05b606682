//! The game in Korean. It needs a Hangul font, which `scripts/setup --tests` installs.

use super::bench::Bench;
use crate::locale::{Explain, Language};
use crate::model::daily;
use crate::model::game::{Game, Origin};
use crate::model::saving::Preferences;
use crate::panels::captions::{captioned, title_of};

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
fn a_daily_or_an_endless_level_has_an_english_title_on_a_picture() {
    let title = |game: &Bench| title_of(game.session().level(), &game.get::<Game>().origin);
    assert_eq!(title(in_korean().click("endless").click("difficulty-gentle")), "Endless");
    let daily = Language::nearest(["ko"]).unwrap().speak(|| {
        daily::level(
            crate::platform::clock::today(),
            marble_core::Board::from_rows(&["R.O"]).unwrap(),
        )
    });
    assert_eq!(title_of(&daily, &Origin::Daily), "Daily level");
}

#[test]
fn a_caption_leaves_out_only_what_its_font_cannot_draw() {
    let caption = |title: &str, author: &str| format!("{:?}", captioned(title, author, Some(3)));
    assert_eq!(caption("구슬 2", "우리"), caption("", ""));
    let kept = caption("Été № 2", "Юля");
    assert!(kept.contains("Été № 2") && kept.contains("by Юля"), "{kept}");
}
