//! Plans in sentences. `marble-core` has the same ones in English, for the command.

use marble_core::{Act, Colour, MarbleEvent, Piece, PlanStage, Proof, Purpose, Snag};

use super::{Words, colour, say, telling};

/// The kind of `event` as an argument, which messages select on.
pub fn act_of(event: MarbleEvent) -> &'static str {
    match event.act {
        Act::Stops => "stop",
        Act::StopsOnFelt => "felt",
        Act::StopsAgainst(other) if other == event.colour => "twin",
        Act::StopsAgainst(other) => colour(other),
        Act::StopsAgainstArrow => "arrow",
        Act::StopsAgainstDoor => "door",
        Act::BreaksGlass => "glass",
        Act::PressesPlate => "plate",
        Act::GoesThroughTunnel => "tunnel",
        Act::FallsInHole => "hole",
        Act::FillsCup => "cup",
    }
}

/// Describes `event` without its cell, as a sentence that has no full stop.
pub fn event(event: MarbleEvent) -> Words {
    say!("stage-event", colour = colour(event.colour), act = act_of(event))
}

pub fn sentence(stage: &PlanStage) -> Words {
    let (actor, event) = (colour(stage.event.colour), event(stage.event));
    let other = |other: Colour| if other == stage.event.colour { "twin" } else { colour(other) };
    match stage.purpose {
        None if stage.event.act == Act::Stops => say!("stage-arrive", colour = actor),
        None => say!("stage-plain", event = event),
        Some(Purpose::OpensWayFor(it)) if stage.event.act == Act::FillsCup => {
            say!("stage-bridge", event = event, colour = actor, other = other(it))
        }
        Some(Purpose::OpensWayFor(it)) if it == stage.event.colour => {
            say!("stage-own-way", event = event)
        }
        Some(Purpose::OpensDoorFor(it)) if it == stage.event.colour => {
            say!("stage-own-door", event = event)
        }
        Some(Purpose::GoesOnAlone(aim)) => say!("stage-alone", event = event, aim = aim.name()),
        Some(Purpose::OutOfTheWay) => say!("stage-gone", event = event),
        Some(Purpose::ByTheTunnel) => say!("stage-by-tunnel", event = event),
        Some(Purpose::PartsFrom(it)) if stage.event.act == Act::StopsAgainst(it) => {
            say!("stage-part-both", event = event)
        }
        Some(Purpose::OpensWayFor(it)) => say!("stage-way", event = event, colour = colour(it)),
        Some(Purpose::OpensDoorFor(it)) => say!("stage-door", event = event, colour = colour(it)),
        Some(Purpose::LinesUpWith(aim)) => say!("stage-line", event = event, aim = aim.name()),
        Some(Purpose::BrakesFor(it)) => {
            say!("stage-brake", event = event, colour = actor, other = other(it))
        }
        Some(Purpose::TurnsOff) => say!("stage-turn", event = event),
        Some(Purpose::Passes(it)) => say!("stage-pass", event = event, colour = colour(it)),
        Some(Purpose::PartsFrom(it)) => {
            say!("stage-part", event = event, colour = actor, other = other(it))
        }
        Some(Purpose::StaysOut) => say!("stage-stay-out", event = event),
        Some(Purpose::ClearsTheLine) => say!("stage-clear", event = event),
        Some(Purpose::BlueIsHeld(piece)) => {
            say!("stage-held", event = event, piece = piece.map_or("marble", Piece::name))
        }
        Some(Purpose::BlueRollsOver) => say!("stage-over", event = event),
    }
}

/// For a screen reader, with the cells that the board shows.
pub fn sentence_with_cells(stage: &PlanStage) -> Words {
    let marble = |&(it, cell): &(Colour, marble_core::Cell)| {
        telling::thing_at(say!("tell-tile", tile = colour(it)), cell)
    };
    let marbles = Vec::from_iter(stage.marbles.iter().map(marble).map(String::from)).join(" ");
    say!("tell-stage", sentence = sentence(stage), marbles = marbles)
}

pub fn snag(snag: Snag) -> Words {
    match snag {
        Snag::TooSoon(event) => {
            say!("snag-too-soon", colour = colour(event.colour), act = act_of(event))
        }
        Snag::BlueWouldFall => say!("snag-blue-falls"),
        Snag::NeedsBrake(brake) => say!("snag-brake", colour = colour(brake)),
        Snag::BlueInTheWay => say!("snag-blue-in-the-way"),
    }
}

/// Which wins have a stage's event.
pub fn proof(stage: &PlanStage) -> Words {
    match stage.proof {
        Proof::EveryWin => say!("proof-every-win"),
        Proof::EveryShortestWin => say!("proof-shortest"),
        Proof::ThisWin => say!("proof-this-win"),
    }
}
