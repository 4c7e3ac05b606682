//! What the viewer shows around the board.

use bevy::prelude::*;
use marble_core::{Loss, Mark, Status};

use super::Viewer;
use super::timeline::{look_of, timeline};
use super::transport::{Seek, play_or_pause, to_next_mistake};
use crate::input::Action;
use crate::locale::{Words, say, way};
use crate::model::advice::{Advice, Outlook};
use crate::model::game::Game;
use crate::panels::hud::{Hud, HudDisplay};
use crate::panels::hud_layout::news_width;
use crate::panels::prompts::Prompts;
use crate::ui::dialogs::{Dialog, opens};
use crate::ui::interface::{Element, Emphasis, triggers};
use crate::ui::theme::*;

pub(super) fn show(
    viewer: Res<Viewer>,
    game: Res<Game>,
    advice: Res<Advice>,
    prompts: Prompts,

    mut display: HudDisplay,
) {
    let at = game.session().steps_done();
    let mut hud = Hud::of(&game, &advice);
    hud.subtitle = vec![say!("replay-of", count = viewer.replay.moves().len()).into()];
    let (done, count) = (viewer.review.marks().len(), viewer.replay.moves().len());
    hud.subtitle
        .extend((done < count).then(|| say!("review-progress", done = done, count = count).into()));
    if let Some(Some(left)) = viewer.review.moves_left(advice.par(&game)).get(at) {
        hud.figures.insert(1, figure(left.to_string(), say!("left-to-win"), INK));
    }
    let reason = viewer.reason.words(game.level().board().grid());
    hud.news = Some(commentary(&viewer, at, advice.at_start(&game), reason));
    let room = (news_width() - 8.0).min(900.0);
    hud.below = Some(row(0.0).centred().child(timeline(&viewer, at, advice.par(&game), room)));
    hud.keys.extend(transport(&viewer));
    display.add_view_keys(&mut hud, &prompts);
    hud.keys.push(prompts.chip(Action::Cancel, say!("back"), false));
    display.show("viewer", hud);
}

/// About the move that comes next, since that is the one that a ghost can better.
fn commentary(viewer: &Viewer, at: usize, from_start: Outlook, reason: Option<Words>) -> Element {
    if viewer.races {
        let text = match from_start {
            Outlook::Route(route) if at >= route.len() => {
                say!("race-finished", count = route.len())
            }
            Outlook::Route(route) => {
                say!("race-to-go", count = route.len() - at)
            }
            Outlook::Thinking => say!("thinking-of-route"),
            _ => say!("race-no-solution"),
        };
        return remark(Icon::Ghost, text, INK);
    }
    let Some(direction) = viewer.replay.moves().get(at) else {
        return match viewer.replay.status() {
            Status::Won => remark(Icon::Trophy, say!("replay-won", count = at), INK),
            Status::Lost(Loss::BlueFell) => {
                remark(Icon::CircleSlash, say!("replay-blue-fell"), TROUBLE)
            }
            Status::Lost(Loss::OutOfMoves) => {
                remark(Icon::CircleSlash, say!("replay-out-of-moves"), TROUBLE)
            }
            Status::Playing => remark(Icon::Info, say!("replay-mid-game"), INK),
        };
    };
    let mark = viewer.review.mark(at);
    let (number, tilt) = (at + 1, way(*direction));
    let verdict = match mark {
        Some(Mark::Optimal) => say!("mark-optimal", number = number, way = tilt),
        Some(Mark::Wasteful { by, better }) => {
            say!("mark-wasteful", number = number, way = tilt, count = by, better = way(better))
        }
        Some(Mark::Fatal { better }) => match reason {
            Some(reason) => say!(
                "mark-fatal-because",
                number = number,
                way = tilt,
                reason = reason,
                better = way(better)
            ),
            None => say!("mark-fatal", number = number, way = tilt, better = way(better)),
        },
        Some(Mark::Hopeless) => say!("mark-hopeless", number = number, way = tilt),
        Some(Mark::Unknown) => say!("mark-unknown", number = number, way = tilt),
        None => say!("mark-pending", number = number, way = tilt),
    };
    let (symbol, colour) = look_of(mark);
    remark(symbol, verdict, colour)
}

fn transport(viewer: &Viewer) -> Vec<Element> {
    let plain = |symbol: Icon, name: Words| icon_button(symbol, name, Emphasis::Plain, true);
    let mistake =
        small_button(Icon::TriangleAlert, say!("next-mistake"), false).on_press(to_next_mistake);
    let mut keys = vec![
        plain(Icon::ChevronLeft, say!("step-back")).on_press(triggers(Seek::By(-1))),
        plain(if viewer.is_playing { Icon::Pause } else { Icon::Play }, say!("play-or-pause"))
            .on_press(play_or_pause),
        plain(Icon::ChevronRight, say!("step-on")).on_press(triggers(Seek::By(1))),
        mistake.enabled_if(viewer.review.mistake_after(0).is_some()),
    ];
    keys.extend((viewer.review.has_stopped() || viewer.review.is_insisted_on).then(|| {
        small_button(Icon::Play, say!("try-anyway"), false)
            .on_press(|mut viewer: ResMut<Viewer>| viewer.review.insist())
            .enabled_if(viewer.review.has_stopped())
    }));
    keys.push(
        small_button(Icon::Ellipsis, say!("more"), false).on_press(opens(Dialog::ViewerOptions)),
    );
    keys
}
