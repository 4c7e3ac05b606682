//! A quick estimate of a changed layout, by a forward search from near the old one's hardest start.
//!
//! Most changes cut the long route or open a short one. This sees either in a fifth of the time of
//! the full search, and rejects four changes in five. The price is that it also rejects about one
//! improvement in forty.

use super::lanes::{Axis, LANES, Node, Queue, members};

/// In place of a lane, for a marble that drops.
const DROPPED: u8 = LANES as u8;

/// A node on a layout's longest route, as cells, since a change renumbers the lanes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Probe {
    axis: u8,
    red: u8,
    blue: u8,
    /// The moves of the route that come before it.
    behind: u16,
}

impl Probe {
    pub(crate) fn new(axes: &[Axis; 2], node: Node, behind: u32) -> Option<Self> {
        let (axis, red_is_first, red, blue) = node.parts();
        let cell = |lane: usize, is_second: bool| {
            Some(axes[axis].cells(lane).nth(usize::from(red == blue && is_second))? as u8)
        };
        let (red, blue) = (cell(red, !red_is_first)?, cell(blue, red_is_first)?);
        Some(Self { axis: axis as u8, red, blue, behind: behind as u16 })
    }
}

/// The crossing lanes where a lane's marbles stop, for a tilt to either end.
#[derive(Clone, Copy, Default)]
struct Stops {
    leader: [u8; 2],
    follower: [u8; 2],
}

fn stops(own: &Axis, other: &Axis) -> [Stops; LANES] {
    let mut stops = [Stops::default(); LANES];
    for (stops, (first, last)) in
        stops.iter_mut().zip(members(own.ends[0]).zip(members(own.ends[1])))
    {
        for (end, cell) in [first, last].into_iter().enumerate() {
            let dropped = DROPPED * (own.brinks[end] >> cell & 1) as u8;
            stops.leader[end] = other.crossing(cell) as u8 | dropped;
            stops.follower[end] = other.crossing(cell + Axis::INWARDS[end]) as u8 | dropped;
        }
    }
    stops
}

#[derive(Debug, Default)]
pub(super) struct Prober {
    /// Each node with the moves that reach it.
    queue: Queue<(Node, u16)>,
}

impl Prober {
    /// The length of the route through `probe`, or 0 for no route. None if its cells are not floor.
    pub(crate) fn estimate(&mut self, axes: &[Axis; 2], probe: Probe) -> Option<u32> {
        let own = &axes[usize::from(probe.axis)];
        if own.floor >> probe.red & own.floor >> probe.blue & 1 == 0 {
            return None;
        }
        let stops = [stops(&axes[0], &axes[1]), stops(&axes[1], &axes[0])];
        let (red, blue) = (own.lane(probe.red.into()), own.lane(probe.blue.into()));
        let start = Node::new(probe.axis.into(), red == blue && probe.red < probe.blue, red, blue);
        self.queue.len = 0;
        self.queue.push_if(true, (start, probe.behind));
        let (mut seen, mut next) = ([false; Node::COUNT], 0);
        while next < self.queue.len {
            let (node, moves) = self.queue.get(next);
            next += 1;
            let (axis, red_is_first, red, blue) = node.parts();
            let (mut reds, mut blues) = (stops[axis][red].leader, stops[axis][blue].leader);
            if red == blue {
                let (follower, red_follows) =
                    (stops[axis][red].follower, usize::from(red_is_first));
                (reds[red_follows], blues[1 - red_follows]) =
                    (follower[red_follows], follower[1 - red_follows]);
            }
            for (to_red, to_blue) in reds.into_iter().zip(blues) {
                if to_red | to_blue < DROPPED {
                    let red_is_first = (to_red == to_blue) & (red < blue);
                    let after = Node::new(1 - axis, red_is_first, to_red.into(), to_blue.into());
                    let is_new = !std::mem::replace(&mut seen[after.index()], true);
                    self.queue.push_if(is_new, (after, moves + 1));
                } else if to_blue < DROPPED {
                    return Some(u32::from(moves) + 1);
                }
            }
        }
        Some(0)
    }
}
