//! Share codes as links, and what else a browser hands over.

use marble_core::Document;

use super::EXAMPLE;
use super::bench::Bench;
use crate::model::screens::Screen;
use crate::platform::host::Host;
use crate::platform::state::Incoming;

fn code_of(text: &str) -> String {
    Document::parse(text.as_bytes()).unwrap().levels()[0].to_share_code()
}

#[test]
fn a_link_is_copied_only_where_the_site_is_known_and_pastes_like_a_code() {
    let mut game = Bench::open(EXAMPLE, &[]);
    let code = game.command("c").settle().clipboard().unwrap();
    assert!(code.starts_with("ME"), "{code}");
    game.app.world_mut().resource_mut::<Host>().site = Some("https://example.org/game/".to_owned());
    let link = game.command("c").settle().clipboard().unwrap();
    assert_eq!(link, format!("https://example.org/game/#{code}"));
    assert_eq!(
        Bench::fresh().paste(&link).settle().session().level().board(),
        game.session().level().board()
    );
}

#[test]
fn a_link_leaves_the_game_in_progress_to_come_back_to() {
    let mut game = Bench::open(EXAMPLE, &[]);
    game.press("DL").hear_of(Incoming::Link(code_of("R.O"))).settle();
    assert_eq!(game.session().level().board().grid().columns(), 3);
    assert_eq!(game.hear_of(Incoming::Link(code_of(EXAMPLE))).settle().moves(), "DL");
}

#[test]
fn a_damaged_link_gets_the_usual_message_and_changes_nothing() {
    let code = code_of(EXAMPLE);
    for link in [&code[..code.len() - 3], "R.O", "<b>"] {
        let mut game = Bench::fresh();
        assert!(
            game.hear_of(Incoming::Link(link.to_owned())).says("cut short or mistyped"),
            "{link}"
        );
        assert_eq!(*game.get::<Screen>(), Screen::Title);
    }
}

#[test]
fn back_goes_back_one_screen() {
    let mut game = Bench::fresh();
    game.click("play");
    for screen in [Screen::Levels, Screen::Map, Screen::Title] {
        assert_eq!(*game.hear_of(Incoming::Back).frames(12).get::<Screen>(), screen);
    }
}

#[test]
fn a_link_is_found_among_the_words_of_a_message() {
    let message =
        format!("Try this! https://example.org/game/#{} It took me ages.", code_of("R.O"));
    assert_eq!(Bench::fresh().paste(&message).session().level().board().grid().to_rows(), ["R.O"]);
}
