//! How hard a layout can be, by one backward search over every placing of the two marbles.
//!
//! A tilt leaves each marble at an end of its lane, so a node's predecessors are the lanes that end
//! in its own.

use super::lanes::{Axis, LANES, Node, Queue, members};

/// For each lane of one axis, two sets of the other's lanes: by their first end in the low half,
/// and by their last in the high.
#[derive(Clone, Copy, Default)]
struct Arrivals {
    /// The lanes from which a marble stops in this lane.
    leader: [u64; LANES],
    /// The lanes from which a marble that follows another stops in this lane.
    follower: [u64; LANES],
}

/// For each placing that `node` stands for, its node on the other axis.
fn across(axes: &[Axis; 2], node: Node) -> impl Iterator<Item = Node> {
    let (axis, red_is_first, red, blue) = node.parts();
    let (blues, other) = (axes[axis].cells(blue), &axes[1 - axis]);
    let placings =
        axes[axis].cells(red).flat_map(move |red| blues.clone().map(move |blue| (red, blue)));
    placings
        .filter(move |&(one, two)| red != blue || one != two && (one < two) == red_is_first)
        .map(move |(one, two)| {
            let (red, blue) = (other.crossing(one), other.crossing(two));
            Node::new(1 - axis, red == blue && one < two, red, blue)
        })
}

#[derive(Debug, Default)]
pub(super) struct Pairs {
    queue: Queue<Node>,
    /// Where in the queue the nodes of each depth begin.
    layers: Vec<usize>,
    /// For each axis and lane of red, the lanes of blue.
    seen_apart: [[u32; LANES]; 2],
    /// For each axis and order, the lanes.
    seen_together: [[u32; 2]; 2],
}

impl Pairs {
    /// The par of the hardest start, or 0.
    pub(crate) fn hardest_par(&mut self, axes: &[Axis; 2]) -> u32 {
        let (arrivals, mut next) = (self.begin(axes), 0);
        while next < self.queue.len {
            self.layers.push(next);
            for index in std::mem::replace(&mut next, self.queue.len)..next {
                self.step_back(self.queue.get(index), &arrivals);
            }
        }
        // A placing has a node on each axis, and is as easy as the easier of them.
        let Some(&first) = self.layers.last() else { return 0 };
        let deepest = || (first..self.queue.len).map(|index| self.queue.get(index));
        let is_no_easier = |node: Node| !self.has_seen(node) || deepest().any(|it| it == node);
        let is_reached = deepest().any(|node| across(axes, node).any(is_no_easier));
        self.layers.len() as u32 - u32::from(!is_reached)
    }

    /// A node of the last search that wins in so many moves.
    pub(crate) fn needing(&self, moves: u32) -> Option<Node> {
        self.layers.get(moves.checked_sub(1)? as usize).map(|&first| self.queue.get(first))
    }

    fn has_seen(&self, node: Node) -> bool {
        let (axis, red_is_first, red, blue) = node.parts();
        let seen = match red == blue {
            true => self.seen_together[axis][usize::from(red_is_first)],
            false => self.seen_apart[axis][red],
        };
        seen >> blue & 1 == 1
    }

    /// Queues the nodes that win in one move.
    fn begin(&mut self, axes: &[Axis; 2]) -> [Arrivals; 2] {
        self.queue.len = 0;
        self.layers.clear();
        (self.seen_apart, self.seen_together) =
            ([std::array::from_fn(|red| 1 << red); 2], [[0; 2]; 2]);
        let mut arrivals = [Arrivals::default(); 2];
        for (axis, own) in axes.iter().enumerate() {
            let (other, arrivals) = (&axes[1 - axis], &mut arrivals[1 - axis]);
            for (end, inwards) in Axis::INWARDS.into_iter().enumerate() {
                let mut safe = 0;
                for cell in members(own.ends[end] & !own.brinks[end]) {
                    let (bit, has_room) =
                        (own.lane(cell) + 32 * end, !own.ends[1 - end] >> cell & 1);
                    safe |= 1 << own.lane(cell);
                    arrivals.leader[other.crossing(cell)] |= 1 << bit;
                    arrivals.follower[other.crossing(cell + inwards)] |= has_room << bit;
                }
                members(own.ends[end] & own.brinks[end])
                    .for_each(|cell| self.reach(axis, own.lane(cell), safe));
            }
        }
        arrivals
    }

    #[inline(always)]
    fn step_back(&mut self, node: Node, arrivals: &[Arrivals; 2]) {
        let (axis, red_is_first, red, blue) = node.parts();
        let Arrivals { leader, follower } = &arrivals[axis];
        for bit in members(leader[red]) {
            let (from, mut blues) = (bit % 32, (leader[blue] >> (bit & 32)) as u32);
            if red == blue {
                let earlier = (1 << from) - 1;
                blues &= if red_is_first { !earlier } else { earlier };
            }
            self.reach(1 - axis, from, blues);
        }
        let (red_led, blue_led) = (leader[red] & follower[blue], leader[blue] & follower[red]);
        if red_led | blue_led != 0 {
            for (red_is_first, shared) in
                [(true, red_led | blue_led >> 32), (false, blue_led | red_led >> 32)]
            {
                let seen = &mut self.seen_together[1 - axis][usize::from(red_is_first)];
                let new = shared as u32 & !*seen;
                *seen |= new;
                members(new.into()).for_each(|lane| {
                    self.queue.push_if(true, Node::new(1 - axis, red_is_first, lane, lane))
                });
            }
        }
    }

    #[inline(always)]
    fn reach(&mut self, axis: usize, red: usize, blues: u32) {
        let new = blues & !self.seen_apart[axis][red];
        self.seen_apart[axis][red] |= new;
        // There is seldom a second, so the loop is seldom entered.
        self.queue.push_if(new != 0, Node::new(axis, false, red, new.trailing_zeros() as usize));
        for blue in members((new & new.wrapping_sub(1)).into()) {
            self.queue.push_if(true, Node::new(axis, false, red, blue));
        }
    }
}
