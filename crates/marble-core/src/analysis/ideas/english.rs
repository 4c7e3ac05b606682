//! A plan in English, for the command. The game has the same sentences in each of its languages.

use std::fmt;

use super::{Act, Aim, MarbleEvent, PlanStage, Proof, Purpose, Snag};
use crate::Piece;

impl MarbleEvent {
    fn clause(self) -> String {
        let act = match self.act {
            Act::Stops => "comes to rest",
            Act::StopsOnFelt => "stops on the felt",
            Act::StopsAgainst(other) if other == self.colour => {
                &format!("stops against another {}", other.name())
            }
            Act::StopsAgainst(other) => &format!("stops against {}", other.name()),
            Act::StopsAgainstArrow => "stops against the arrow",
            Act::StopsAgainstDoor => "stops against the shut door",
            Act::BreaksGlass => "breaks the glass",
            Act::PressesPlate => "presses the plate",
            Act::GoesThroughTunnel => "goes through the tunnel",
            Act::FallsInHole => "falls in the hole",
            Act::FillsCup => "fills the cup",
        };
        format!("{} {act}", self.colour.name())
    }
}

impl Aim {
    /// One lower-case word.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hole => "hole",
            Self::Cup => "cup",
            Self::Glass => "glass",
            Self::Plate => "plate",
            Self::Door => "door",
            Self::Tunnel => "tunnel",
        }
    }
}

/// One sentence, which names no cell.
impl fmt::Display for PlanStage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clause = match (self.event.act, self.purpose) {
            (Act::Stops, None) => {
                format!("{} makes its way to the marked cell", self.event.colour.name())
            }
            _ => self.event.clause(),
        };
        write!(f, "{}{}", clause[..1].to_uppercase(), &clause[1..])?;
        let other = |colour: crate::Colour| {
            format!(
                "{}{}",
                if colour == self.event.colour { "another " } else { "" },
                colour.name()
            )
        };
        match self.purpose {
            None => Ok(()),
            Some(Purpose::OpensWayFor(colour)) if self.event.act == Act::FillsCup => {
                write!(f, ", which lets {} roll over it", other(colour))
            }
            Some(Purpose::OpensWayFor(colour)) if colour == self.event.colour => {
                write!(f, ", which opens the way")
            }
            Some(Purpose::OpensDoorFor(colour)) if colour == self.event.colour => {
                write!(f, ", which opens the door")
            }
            Some(Purpose::GoesOnAlone(aim)) => {
                write!(f, ", and from there the walls lead it to the {}", aim.name())
            }
            Some(Purpose::OutOfTheWay) => write!(f, ", and is out of the way"),
            Some(Purpose::ByTheTunnel) => write!(f, ", by way of the tunnel"),
            Some(Purpose::OpensWayFor(colour)) => {
                write!(f, ", which opens a way for {}", colour.name())
            }
            Some(Purpose::OpensDoorFor(colour)) => {
                write!(f, ", which opens the door for {}", colour.name())
            }
            Some(Purpose::LinesUpWith(aim)) => {
                write!(f, ", which lines it up with the {}", aim.name())
            }
            Some(Purpose::BrakesFor(colour)) => {
                write!(f, ", ready to be a brake for {}", other(colour))
            }
            Some(Purpose::TurnsOff) => {
                write!(f, ", and can change course where no wall would stop it")
            }
            Some(Purpose::Passes(colour)) => {
                write!(f, ", and has now changed sides with {}", colour.name())
            }
            Some(Purpose::PartsFrom(colour)) if self.event.act == Act::StopsAgainst(colour) => {
                write!(f, ", so that the two can go separate ways")
            }
            Some(Purpose::PartsFrom(colour)) => {
                write!(f, ", so that it and {} can go separate ways", other(colour))
            }
            Some(Purpose::StaysOut) => write!(f, ", which keeps it from falling in"),
            Some(Purpose::ClearsTheLine) => {
                write!(f, ", safely out of the line in which red will fall")
            }
            Some(Purpose::BlueIsHeld(piece)) => write!(
                f,
                ", while {} holds blue back",
                piece.map_or("a marble".to_owned(), |it: Piece| format!("the {it}"))
            ),
            Some(Purpose::BlueRollsOver) => write!(f, ", and blue rolls safely over it"),
        }?;
        f.write_str(".")
    }
}

impl fmt::Display for Snag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooSoon(event) => write!(f, "The level is lost if {} too soon.", event.clause()),
            Self::BlueWouldFall => write!(f, "The quick way would drop blue in."),
            Self::NeedsBrake(colour) => {
                write!(f, "Red cannot win alone: it needs {} as a brake.", colour.name())
            }
            Self::BlueInTheWay => write!(f, "Alone, red would win sooner: blue is in its way."),
        }
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ThisWin => "this solution",
            Self::EveryShortestWin => "every shortest win",
            Self::EveryWin => "every win",
        })
    }
}
