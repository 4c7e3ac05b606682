//! What a win makes of an event. Each purpose is read from the moves that follow, so it is true of that win.

use serde::{Deserialize, Serialize};

use super::plan::Wins;
use super::{Act, MarbleEvent};
use crate::rules::{Effect, Lasts};
use crate::{Board, Cell, Colour, Direction, Outcome, Piece, Position, Roll, Stop, Tile};

/// A use that comes later than this is not felt as the event's purpose.
const MOST_MOVES_AHEAD: usize = 24;

/// What an event is good for. "It" is the marble of the event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    /// A marble of this colour later rolls where the glass was, or over the full cup.
    OpensWayFor(Colour),
    /// In the next tilt a marble of this colour rolls into the doorway.
    OpensDoorFor(Colour),
    /// Its next roll goes there.
    LinesUpWith(Aim),
    /// A marble of this colour then stops against it.
    BrakesFor(Colour),
    /// It rolls off sideways from a cell where no wall would have stopped it.
    TurnsOff,
    /// It has changed sides with a marble of this colour that was in its line before.
    Passes(Colour),
    /// It stays where it is, or rolls elsewhere, as a marble of this colour leaves the line that they shared.
    PartsFrom(Colour),
    /// It is red, and from here to its fall only walls stop it.
    GoesOnAlone(Aim),
    /// It is steel, and falls.
    OutOfTheWay,
    /// It falls in the same roll that takes it through a tunnel.
    ByTheTunnel,
    /// It is blue, and would otherwise have rolled into a hole or a cup.
    StaysOut,
    /// It is blue, and has left the line in which red then falls.
    ClearsTheLine,
    /// As it falls, a blue marble that was heading the same way is held back by this piece, or else by a marble.
    BlueIsHeld(Option<Piece>),
    /// It fills a cup, and a blue marble behind it rolls safely over.
    BlueRollsOver,
}

/// What a marble can be lined up with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Aim {
    Hole,
    Cup,
    Glass,
    Plate,
    Door,
    Tunnel,
}

/// A win, tilt by tilt.
pub(super) struct Story<'a> {
    pub board: &'a Board,
    start: &'a Position,
    pub outcomes: Vec<Outcome>,
    pub idea: &'a [MarbleEvent],
}

/// One marble's roll in the tilt at an index of a [`Story`].
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub story: &'a Story<'a>,
    pub index: usize,
    pub roll: &'a Roll,
}

impl<'a> Story<'a> {
    pub(super) fn new(Wins { board, start, idea, .. }: Wins<'a>, route: &[Direction]) -> Self {
        Self { board, start, idea, outcomes: board.tilts(start, route).collect() }
    }

    fn before(&self, index: usize) -> &Position {
        index.checked_sub(1).map_or(self.start, |it| &self.outcomes[it].position)
    }

    /// The rolls of the marbles that move in the tilt at `index`.
    pub(super) fn moments(&'a self, index: usize) -> impl Iterator<Item = Moment<'a>> {
        let rolls = self.outcomes.get(index).into_iter().flat_map(|it| &it.rolls);
        rolls.filter(|roll| roll.length > 0).map(move |roll| Moment { story: self, index, roll })
    }

    /// The way from `from` to `to`, if they are in one line with no wall between them.
    fn way_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.line_from(from, way).any(|it| it == to))
    }

    /// The cells after `from`, up to a wall or a tunnel.
    fn line_from(&self, from: Cell, way: Direction) -> impl Iterator<Item = Cell> {
        let cells = std::iter::successors(Some(from.step(way)), move |it| Some(it.step(way)));
        cells.take_while(|&it| {
            self.board.grid().tile(it) != Tile::Wall && self.board.twin(it).is_none()
        })
    }
}

impl<'a> Moment<'a> {
    pub(super) fn outcome(self) -> &'a Outcome {
        &self.story.outcomes[self.index]
    }

    pub(super) fn events(self) -> impl Iterator<Item = MarbleEvent> {
        MarbleEvent::of_roll(self.story.board, self.outcome(), self.roll)
    }

    fn colour(self) -> Colour {
        self.outcome().position.marbles()[self.roll.marble].colour
    }

    /// Every cell that it enters.
    fn cells(self) -> impl Iterator<Item = Cell> {
        let way = self.outcome().direction;
        self.outcome().path(self.roll).into_iter().flat_map(move |[first, last]| {
            std::iter::successors(Some(first), move |&it| (it != last).then(|| it.step(way)))
                .skip(1)
        })
    }

    fn later(self) -> impl Iterator<Item = Self> {
        (self.index + 1..=self.index + MOST_MOVES_AHEAD).flat_map(|index| self.story.moments(index))
    }

    fn next_roll(self) -> Option<Self> {
        self.later().find(|it| it.roll.marble == self.roll.marble)
    }

    /// The marbles that are still on the board after it, but for its own.
    fn others(self) -> impl Iterator<Item = (usize, Colour, Cell)> {
        let marbles = self.outcome().position.marbles().iter().enumerate();
        marbles
            .filter(move |(index, it)| *index != self.roll.marble && !it.fallen)
            .map(|(index, it)| (index, it.colour, it.cell))
    }

    /// The purpose of `event`, which must belong to this roll, and the index of any other marble involved.
    pub(super) fn purpose(self, event: MarbleEvent) -> Option<(Purpose, Option<usize>)> {
        let alone = |purpose: Option<Purpose>| purpose.map(|it| (it, None));
        match event.act {
            Act::FallsInHole => self.blue_is_held().or_else(|| alone(self.manner_of_the_fall())),
            Act::FillsCup => self
                .blue_rolls_over()
                .or_else(|| alone(self.opens_way(self.roll.to)))
                .or_else(|| self.blue_is_held())
                .or_else(|| alone(self.manner_of_the_fall())),
            Act::BreaksGlass => {
                alone(self.opens_way(self.roll.stopped_by)).or_else(|| self.use_of_the_stop())
            }
            Act::PressesPlate => self.opens_door().or_else(|| self.use_of_the_stop()),
            Act::GoesThroughTunnel if self.roll.stop.is_fall() => None,
            Act::GoesThroughTunnel => {
                self.use_of_the_stop().filter(|it| it.0 != Purpose::LinesUpWith(Aim::Tunnel))
            }
            Act::Stops
            | Act::StopsOnFelt
            | Act::StopsAgainst(_)
            | Act::StopsAgainstArrow
            | Act::StopsAgainstDoor => self.use_of_the_stop(),
        }
    }

    fn use_of_the_stop(self) -> Option<(Purpose, Option<usize>)> {
        let alone = |purpose: Option<Purpose>| purpose.map(|it| (it, None));
        let lined_up = self.lines_up();
        let is_for_a_fall = |it: &Purpose| matches!(it, Purpose::LinesUpWith(Aim::Hole | Aim::Cup));
        alone(self.stays_out().then_some(Purpose::StaysOut))
            .or_else(|| self.passes())
            .or_else(|| alone(lined_up.filter(is_for_a_fall)))
            .or_else(|| self.brakes())
            .or_else(|| self.clears_the_line())
            .or_else(|| alone(lined_up))
            .or_else(|| alone(self.goes_on_alone()))
            .or_else(|| self.parts())
            .or_else(|| alone(self.turns_off().then_some(Purpose::TurnsOff)))
    }

    fn manner_of_the_fall(self) -> Option<Purpose> {
        let is_by_tunnel = self.events().any(|it| it.act == Act::GoesThroughTunnel);
        let is_steel = self.colour() == Colour::Steel;
        is_steel.then_some(Purpose::OutOfTheWay).or(is_by_tunnel.then_some(Purpose::ByTheTunnel))
    }

    /// Detects a red marble that stops away from a wall, and is then stopped only by walls until it falls.
    fn goes_on_alone(self) -> Option<Purpose> {
        let mut own = self.later().filter(|it| it.roll.marble == self.roll.marble);
        let aim = match own.find(|it| it.roll.stop != Stop::Wall)?.roll.stop {
            Stop::Hole => Some(Aim::Hole),
            Stop::Cup => Some(Aim::Cup),
            Stop::Wall | Stop::Marble(_) | Stop::Felt | Stop::Arrow | Stop::Glass | Stop::Door => {
                None
            }
        };
        aim.filter(|_| self.colour().must_fall() && self.turns_off()).map(Purpose::GoesOnAlone)
    }

    /// Detects a later roll across `cell`. If several colours cross it, red is the one reported.
    fn opens_way(self, cell: Cell) -> Option<Purpose> {
        let crossing =
            self.later().filter(|it| it.cells().any(|entered| entered == cell)).map(Self::colour);
        crossing.min().map(Purpose::OpensWayFor)
    }

    fn opens_door(self) -> Option<(Purpose, Option<usize>)> {
        let is_door = |cell: &Cell| self.story.board.grid()[*cell].lasts() == Lasts::WhileShut;
        let last = self.next_roll().map_or(self.index + MOST_MOVES_AHEAD, |it| it.index);
        self.later().take_while(|it| it.index <= last).find_map(|it| {
            let other = Some(it.roll.marble)
                .filter(|&marble| marble != self.roll.marble && it.index == self.index + 1);
            it.cells().find(is_door).map(|_| (Purpose::OpensDoorFor(it.colour()), other))
        })
    }

    fn lines_up(self) -> Option<Purpose> {
        let next = self.next_roll().filter(|it| self.is_across(*it))?;
        let aim = |event: MarbleEvent| {
            let aim = match event.act {
                Act::FallsInHole => Aim::Hole,
                Act::FillsCup => Aim::Cup,
                Act::BreaksGlass => Aim::Glass,
                Act::PressesPlate => Aim::Plate,
                Act::GoesThroughTunnel => Aim::Tunnel,
                Act::Stops
                | Act::StopsOnFelt
                | Act::StopsAgainst(_)
                | Act::StopsAgainstArrow
                | Act::StopsAgainstDoor => return None,
            };
            Some(Purpose::LinesUpWith(aim))
        };
        let door = next.cells().find(|&it| self.story.board.grid()[it].lasts() == Lasts::WhileShut);
        next.events().find_map(aim).or(door.map(|_| Purpose::LinesUpWith(Aim::Door)))
    }

    fn is_across(self, other: Self) -> bool {
        let [own, others] = [self, other].map(|it| it.outcome().direction);
        own != others && own != others.opposite()
    }

    fn turns_off(self) -> bool {
        self.roll.stop != Stop::Wall && self.next_roll().is_some_and(|it| self.is_across(it))
    }

    /// Detects another marble later stopping against this one, either before this one moves
    /// again or in the very next tilt.
    fn brakes(self) -> Option<(Purpose, Option<usize>)> {
        let leaves = self.next_roll().map_or(usize::MAX, |it| it.index);
        let braked = self.later().take_while(|it| it.index < leaves || it.index == self.index + 1);
        let mut braked = braked.filter(|it| it.roll.stop == Stop::Marble(self.roll.marble));
        let braked = braked.find(|it| it.turns_off())?;
        Some((
            Purpose::BrakesFor(braked.colour()),
            (braked.index == self.index + 1).then_some(braked.roll.marble),
        ))
    }

    /// Detects a blue marble that would have fallen but for the one thing that stopped it.
    fn stays_out(self) -> bool {
        let (board, way) = (self.story.board, self.outcome().direction);
        let before = self.story.before(self.index);
        let effect = |cell: Cell| {
            // A cup is floor as soon as it is full, but glass stands until the tilt is over.
            let is_cup = board.grid()[cell].keeps_its_marble();
            let is_spent = if is_cup { &self.outcome().position } else { before }.is_spent(cell);
            (!is_spent && !board.is_open(before, cell)).then(|| board.grid()[cell].rule(way).0)
        };
        let mut ahead = self.story.line_from(self.roll.to, way).filter_map(effect).peekable();
        ahead.next_if_eq(&Effect::Blocks(self.roll.stop));
        self.colour().must_stay()
            && matches!(ahead.find(|&it| it != Effect::Passes), Some(Effect::Swallows(_)))
    }

    /// Detects that this marble and another have swapped order since they were last in one line on this axis.
    fn passes(self) -> Option<(Purpose, Option<usize>)> {
        self.others().filter(|it| it.1 != self.colour()).find_map(|(other, colour, cell)| {
            let way = self.story.way_between(self.roll.to, cell)?;
            let earlier = (self.index.saturating_sub(MOST_MOVES_AHEAD)..=self.index)
                .rev()
                .map(|it| self.story.before(it).marbles());
            let mut earlier = earlier.filter_map(|it| {
                let [own, others] = [self.roll.marble, other].map(|marble| it[marble].cell);
                let was = self.story.way_between(own, others)?;
                let is_this_line = own == self.roll.to
                    || self
                        .story
                        .way_between(own, self.roll.to)
                        .is_some_and(|it| it == was || it == was.opposite());
                (is_this_line && (was == way || was == way.opposite())).then_some(was)
            });
            (earlier.next()? != way).then_some((Purpose::Passes(colour), Some(other)))
        })
    }

    /// Detects that this marble and another have rolled in one line, and that the next tilt separates them.
    fn parts(self) -> Option<(Purpose, Option<usize>)> {
        let (before, after) =
            (self.story.before(self.index), &self.story.outcomes.get(self.index + 1)?.position);
        self.others().filter(|_| self.roll.stop != Stop::Wall).find_map(|(other, colour, _)| {
            let way_in = |position: &Position| {
                self.story.way_between(
                    position.marbles()[self.roll.marble].cell,
                    position.marbles()[other].cell,
                )
            };
            let were_together = way_in(before).is_some_and(|it| {
                it == self.outcome().direction || it == self.outcome().direction.opposite()
            });
            (were_together && !after.marbles()[other].fallen && way_in(after).is_none())
                .then_some((Purpose::PartsFrom(colour), Some(other)))
        })
    }

    /// Detects a red falling within a few tilts, along a line that this blue has left and does not return to.
    fn clears_the_line(self) -> Option<(Purpose, Option<usize>)> {
        let soon =
            self.later().take_while(|it| it.index <= self.index + 4 && self.colour().must_stay());
        let fall = soon.into_iter().find(|it| it.roll.stop.is_fall() && it.colour().must_fall())?;
        let is_in_line = |cell: Cell| {
            self.story.way_between(cell, fall.roll.to) == Some(fall.outcome().direction)
        };
        let mut afterwards = (self.index + 1..=fall.index)
            .map(|it| self.story.before(it).marbles()[self.roll.marble].cell);
        (is_in_line(self.roll.from) && !afterwards.any(is_in_line))
            .then_some((Purpose::ClearsTheLine, None))
    }

    fn blue_is_held(self) -> Option<(Purpose, Option<usize>)> {
        let held = |roll: &&'a Roll| !roll.stop.is_fall() && Self { roll, ..self }.stays_out();
        let roll = self.outcome().rolls.iter().find(held)?;
        let piece = match roll.stop {
            Stop::Felt => Some(Piece::Felt),
            Stop::Arrow => Some(Piece::Arrow),
            Stop::Glass => Some(Piece::Glass),
            Stop::Door => Some(Piece::Door),
            Stop::Marble(_) => None,
            Stop::Wall | Stop::Hole | Stop::Cup => return None,
        };
        Some((Purpose::BlueIsHeld(piece), Some(roll.marble)))
    }

    fn blue_rolls_over(self) -> Option<(Purpose, Option<usize>)> {
        let mut blues = self.story.moments(self.index).filter(|it| it.colour().must_stay());
        let blue = blues.find(|it| it.cells().any(|cell| cell == self.roll.to))?;
        Some((Purpose::BlueRollsOver, Some(blue.roll.marble)))
    }
}
