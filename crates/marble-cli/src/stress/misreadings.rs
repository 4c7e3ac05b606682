//! Wrong rules that people often program, each played out, to tell which one a program follows.

use std::collections::VecDeque;

use super::judge_board::JudgeBoard;
use super::{Trial, Verdict};
use crate::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    EleventhMove,
    LimitOfNine,
    LimitOfTen,
    NoLimit,
    BlueFollows,
    HoleMissed,
    RearFirst,
    OnlyRedRemembered,
    GivesUpOnBlue,
}

impl Fault {
    pub(super) const ALL: [Self; 9] = [
        Self::EleventhMove,
        Self::LimitOfNine,
        Self::LimitOfTen,
        Self::NoLimit,
        Self::BlueFollows,
        Self::HoleMissed,
        Self::RearFirst,
        Self::OnlyRedRemembered,
        Self::GivesUpOnBlue,
    ];

    pub fn description(self) -> &'static str {
        match self {
            Self::EleventhMove => "it allows an eleventh move. Ten tilts are the most",
            Self::LimitOfNine => "it has a limit of nine moves. A tenth tilt is allowed",
            Self::LimitOfTen => "it stops after ten moves. This problem has no limit",
            Self::NoLimit => "it has no limit on moves. Ten tilts are the most",
            Self::BlueFollows => {
                "it lets red win though blue follows it into the hole. Finish the tilt, and look at blue first"
            }
            Self::HoleMissed => {
                "it misses a hole in mid-roll. A marble falls in as soon as it reaches the hole"
            }
            Self::RearFirst => {
                "it can move the rear marble first. The one in front rolls first, and the other stops behind it"
            }
            Self::OnlyRedRemembered => {
                "it remembers only red's cell as visited. A position is the cells of both marbles"
            }
            Self::GivesUpOnBlue => {
                "it gives up when blue falls. That rules out one tilt, and the others must still be tried"
            }
        }
    }
}

/// How a tilt is worked out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rolling {
    Right,
    RearFirst,
    RedFirst,
    BlueFirst,
    /// Each rolls as if alone, and where they meet the wrong one is put back.
    Overtaking,
    /// Marbles fall only where they come to rest.
    OverTheHole,
    /// The same, but looking for the hole before marbles that meet are parted.
    OverTheHoleUnparted,
}

/// What the search does once blue has fallen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AfterBlue {
    NextTilt,
    WinIfRedFellToo,
    NextPosition,
    GiveUp,
}

/// One way to program the game. A fault can be programmed in several, whose answers differ.
#[derive(Clone, Copy)]
pub struct Reading {
    /// A move limit that is used instead of the problem's.
    limit: Option<u32>,
    rolling: Rolling,
    after_blue: AfterBlue,
    remembers_blue: bool,
    remembers_the_start: bool,
    /// The order in which up, down, left and right are tried.
    order: [usize; 4],
}

impl Reading {
    pub(super) const RIGHT: Self = Self {
        limit: None,
        rolling: Rolling::Right,
        after_blue: AfterBlue::NextTilt,
        remembers_blue: true,
        remembers_the_start: true,
        order: [0, 1, 2, 3],
    };

    pub fn all_with(fault: Fault) -> Vec<Self> {
        let limited = |limit: u32| vec![Self { limit: Some(limit), ..Self::RIGHT }];
        let rolling = |ways: &[Rolling]| {
            ways.iter().map(|&rolling| Self { rolling, ..Self::RIGHT }).collect()
        };
        let in_any_order = |readings: [Self; 2]| {
            let orders = (0..256).map(|bits| [0, 2, 4, 6].map(|shift| bits >> shift & 3));
            let orders = orders.filter(|order| (0..4).all(|way| order.contains(&way)));
            orders.flat_map(|order| readings.map(|it| Self { order, ..it })).collect()
        };
        match fault {
            Fault::EleventhMove => limited(11),
            Fault::LimitOfNine => limited(9),
            Fault::LimitOfTen => limited(10),
            Fault::NoLimit => limited(u32::MAX),
            Fault::BlueFollows => {
                vec![Self { after_blue: AfterBlue::WinIfRedFellToo, ..Self::RIGHT }]
            }
            Fault::HoleMissed => rolling(&[Rolling::OverTheHole, Rolling::OverTheHoleUnparted]),
            Fault::RearFirst => rolling(&[
                Rolling::RearFirst,
                Rolling::RedFirst,
                Rolling::BlueFirst,
                Rolling::Overtaking,
            ]),
            Fault::OnlyRedRemembered => in_any_order([true, false].map(|remembers_the_start| {
                Self { remembers_blue: false, remembers_the_start, ..Self::RIGHT }
            })),
            Fault::GivesUpOnBlue => in_any_order(
                [AfterBlue::GiveUp, AfterBlue::NextPosition]
                    .map(|after_blue| Self { after_blue, ..Self::RIGHT }),
            ),
        }
    }

    /// What a breadth-first search that is programmed this way takes for par.
    pub fn par(self, case: &JudgeBoard, most_moves: u32) -> Option<u32> {
        let ([red, blue, hole], cells) = (case.red_blue_hole, case.walls.len());
        let key =
            |[red, blue]: [usize; 2]| if self.remembers_blue { red * cells + blue } else { red };
        let (mut is_seen, mut queue) =
            (vec![false; cells * cells], VecDeque::from([([red, blue], 0)]));
        is_seen[key([red, blue])] = self.remembers_the_start;
        let steps = [-(case.columns as isize), case.columns as isize, -1, 1];
        while let Some((marbles, moves)) =
            queue.pop_front().filter(|it| it.1 < self.limit.unwrap_or(most_moves))
        {
            for way in self.order {
                let (after, fallen) = self.tilt(case, hole, marbles, steps[way]);
                match (fallen, self.after_blue) {
                    ([true, false], _) | ([true, true], AfterBlue::WinIfRedFellToo) => {
                        return Some(moves + 1);
                    }
                    ([_, true], AfterBlue::GiveUp) => return None,
                    ([_, true], AfterBlue::NextPosition) => break,
                    ([_, true], _) => {}
                    _ if std::mem::replace(&mut is_seen[key(after)], true) => {}
                    _ => queue.push_back((after, moves + 1)),
                }
            }
        }
        None
    }

    /// The positions after each tilt under the correct rules, leaving out tilts in which a marble falls.
    pub fn positions_after(
        case: &JudgeBoard,
        marbles: [usize; 2],
    ) -> impl Iterator<Item = [usize; 2]> {
        let steps = [-(case.columns as isize), case.columns as isize, -1, 1];
        let tilts = steps
            .into_iter()
            .map(move |step| Self::RIGHT.tilt(case, case.red_blue_hole[2], marbles, step));
        tilts.filter(|(_, fallen)| *fallen == [false; 2]).map(|(after, _)| after)
    }

    /// Where red and blue end, and whether each has fallen.
    fn tilt(
        self,
        case: &JudgeBoard,
        hole: usize,
        before: [usize; 2],
        step: isize,
    ) -> ([usize; 2], [bool; 2]) {
        let stops_at_the_hole =
            ![Rolling::OverTheHole, Rolling::OverTheHoleUnparted].contains(&self.rolling);
        let roll = |mut cell: usize, other: Option<usize>| loop {
            let next = cell.wrapping_add_signed(step);
            if case.walls[next] || Some(next) == other || cell == hole && stops_at_the_hole {
                break cell;
            }
            cell = next;
        };
        let front = usize::from((before[1] > before[0]) == (step > 0));
        let first = match self.rolling {
            Rolling::RearFirst => 1 - front,
            Rolling::RedFirst => 0,
            Rolling::BlueFirst => 1,
            _ => front,
        };
        let (mut after, alone) = (before, before.map(|cell| roll(cell, None)));
        after[first] = roll(before[first], Some(before[1 - first]));
        let is_gone = after[first] == hole && stops_at_the_hole;
        after[1 - first] = roll(before[1 - first], Some(after[first]).filter(|_| !is_gone));
        if self.rolling == Rolling::Overtaking && alone[0] == alone[1] {
            after.reverse();
        }
        (
            after,
            if self.rolling == Rolling::OverTheHoleUnparted { alone } else { after }
                .map(|cell| cell == hole),
        )
    }
}

/// The one fault that gives the program's answer on every board tried, and a wrong one on some.
pub fn explain(problem: Problem, trials: &[Trial]) -> Option<Fault> {
    let number_given = |trial: &Trial| {
        let has_answered = [Verdict::Passed, Verdict::WrongAnswer].contains(&trial.verdict);
        trial.run.output.split_whitespace().next()?.parse::<i64>().ok().filter(|_| has_answered)
    };
    let given: Vec<i64> = trials.iter().map(number_given).collect::<Option<_>>()?;
    let gives_the_same = |reading: Reading| {
        let number =
            |trial: &Trial| problem.number_for(reading.par(&trial.case, problem.most_moves()));
        trials.iter().zip(&given).all(|(trial, &given)| number(trial) == given)
    };
    let mut fitting = Fault::ALL
        .into_iter()
        .filter(|&fault| Reading::all_with(fault).into_iter().any(gives_the_same));
    fitting.next().filter(|_| fitting.next().is_none() && !gives_the_same(Reading::RIGHT))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_right_reading_agrees_with_the_solver() {
        let (cases, mut solver) = (crate::stress::cases(600, 1), marble_core::Solver::new());
        assert!(cases.iter().all(|it| Reading::RIGHT.par(it, u32::MAX) == it.par(&mut solver)));
    }
}
