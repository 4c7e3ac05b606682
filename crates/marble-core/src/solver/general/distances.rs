//! The search's bound: the fewest tilts, the first along a given lane, that sink a marble which may
//! stop anywhere, and for which glass, doors and cups are floor whenever that suits it.

use super::tracks::{Axis, Obstacle, Tracks, beyond};
use crate::rules::Lasts;
use crate::solver::search::HOPELESS;

impl Tracks {
    pub(super) fn measure_distances(&mut self) {
        let to_any = self.distances(|_| true);
        let to_holes = (self.cups > 0).then(|| self.distances(|lasts| lasts == Lasts::Always));
        for (axis, tables) in self.axes.iter_mut().enumerate() {
            for slot in &mut tables.slots {
                let lane = usize::from(slot.lane);
                slot.distance = to_any[axis][lane];
                slot.needs_cup = to_holes.as_ref().is_some_and(|it| it[axis][lane] == HOPELESS);
            }
        }
    }

    /// For each lane of each axis. Breadth first, back from what swallows and is `counted`.
    fn distances(&self, counted: fn(Lasts) -> bool) -> [Vec<u16>; 2] {
        let mut distances = self.axes.each_ref().map(|axis| vec![HOPELESS; axis.lanes.len()]);
        let mut queue = Vec::with_capacity(distances[0].len() + distances[1].len());
        for (axis, tables) in self.axes.iter().enumerate() {
            for (index, lane) in tables.lanes.iter().enumerate() {
                let sinks = |end: usize| {
                    let mut meetings =
                        tables.runs_from(lane.ends[0], end).filter_map(|run| run.meets);
                    meetings.any(|Obstacle { swallows, lasts }| swallows && counted(lasts))
                };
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
            for (axis, slot) in goals {
                // A lane that is nearer the slot reaches at least as far.
                let home = usize::from(self.axes[axis].slots[usize::from(slot)].lane);
                let reaches =
                    |&lane: &usize| (reach[axis][lane][0]..=reach[axis][lane][1]).contains(&slot);
                let before = (0..home).rev().take_while(reaches);
                for lane in before.chain((home..reach[axis].len()).take_while(reaches)) {
                    if distances[axis][lane] == HOPELESS {
                        distances[axis][lane] = distance;
                        queue.push((axis, lane));
                    }
                }
            }
        }
        distances
    }
}

impl Axis {
    /// The run from `slot`, and those after it if every obstacle that can be floor is.
    fn runs_from(&self, slot: u16, end: usize) -> impl Iterator<Item = super::tracks::Run> {
        std::iter::successors(Some(self.lane_at(slot).runs[end]), move |run| {
            let gives_way = run.meets?.lasts != Lasts::Always;
            gives_way.then(|| self.lane_at(beyond(run.last, end)).runs[end])
        })
    }

    /// The farthest slots that a marble in each lane could get to, towards each end.
    fn reach_of_lanes(&self) -> Vec<[u16; 2]> {
        let farthest =
            |slot: u16, end: usize| self.runs_from(slot, end).last().map_or(slot, |run| run.last);
        self.lanes.iter().map(|lane| [0, 1].map(|end| farthest(lane.ends[end], end))).collect()
    }
}
