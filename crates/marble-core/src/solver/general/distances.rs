//! The search's bound: the fewest tilts, the first along a given lane, that sink a marble which may
//! stop anywhere, and for which glass, doors and cups are floor whenever that suits it.

use super::tracks::{Axis, Lane, Obstacle, Tracks};
use crate::rules::Lasts;
use crate::solver::search::HOPELESS;

impl Tracks {
    pub(super) fn find_who_needs_cups(&mut self) {
        let to_holes = self.distances(|_| false);
        for (tables, distances) in self.axes.iter_mut().zip(to_holes) {
            for slot in &mut tables.slots {
                slot.needs_cup = distances[usize::from(slot.lane)] == HOPELESS;
            }
        }
    }

    /// For each lane of each axis. Breadth first, back from holes and the cups whose number `is_empty`.
    pub(super) fn distances(&self, is_empty: impl Fn(usize) -> bool) -> [Vec<u16>; 2] {
        let mut distances = self.axes.each_ref().map(|axis| vec![HOPELESS; axis.lanes.len()]);
        let mut queue = Vec::with_capacity(distances[0].len() + distances[1].len());
        for (axis, tables) in self.axes.iter().enumerate() {
            for (index, lane) in tables.lanes.iter().enumerate() {
                let is_floor = |it: Obstacle, slot: u16| {
                    !it.swallows
                        || it.lasts != Lasts::Always && !is_empty(self.number_in(tables, slot))
                };
                let sinks = |end: usize| tables.run_past(lane, end, is_floor).meets.is_some();
                if sinks(0) || sinks(1) {
                    distances[axis][index] = 1;
                    queue.push((axis, index));
                }
            }
        }
        let reach = self.axes.each_ref().map(Axis::reach_of_lanes);
        let mut next = 0;
        while let Some(&(axis, index)) = queue.get(next) {
            next += 1;
            let ([first, last], distance) =
                (self.axes[axis].lanes[index].ends, distances[axis][index] + 1);
            let crossings =
                (first..=last).map(|slot| self.axes[axis].slots[usize::from(slot)].crossing);
            let goals = [(axis, first), (axis, last)]
                .into_iter()
                .chain(crossings.map(|slot| (1 - axis, slot)));
            goals.for_each(|(axis, slot)| {
                // A lane that is nearer the slot reaches at least as far.
                let (reach, distances) = (&reach[axis], &mut distances[axis]);
                let home = usize::from(self.axes[axis].slots[usize::from(slot)].lane);
                let reaches = |&lane: &usize| (reach[lane][0]..=reach[lane][1]).contains(&slot);
                let before = (0..home).rev().take_while(reaches);
                before.chain((home..reach.len()).take_while(reaches)).for_each(|lane| {
                    if distances[lane] == HOPELESS {
                        distances[lane] = distance;
                        queue.push((axis, lane));
                    }
                });
            });
        }
        distances
    }
}

impl Axis {
    /// The farthest slots that a marble in each lane could get to, if every obstacle that can be floor is.
    fn reach_of_lanes(&self) -> Vec<[u16; 2]> {
        let farthest = |lane: &Lane, end: usize| {
            self.run_past(lane, end, |it, _| it.lasts != Lasts::Always).last
        };
        self.lanes.iter().map(|lane| [farthest(lane, 0), farthest(lane, 1)]).collect()
    }
}
