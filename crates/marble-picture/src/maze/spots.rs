//! What is placed on a maze's picture: each room by itself, or where they are too many, each large region.

use std::collections::{BTreeMap, VecDeque};

use marble_core::{Edge, Maze};

/// A smaller region is drawn with the nearest of these.
const MOST_REGIONS: usize = 20;
/// What has no large region near it is gathered by the part of the route that it hangs on.
const STRETCHES: usize = 14;

pub(super) struct Spots {
    /// The rooms of each spot. The route's spots come first, then the win if there is one, then
    /// the free spots.
    pub rooms: Vec<Vec<usize>>,
    pub of_room: Vec<usize>,
    /// How many lie on the line. Without a win that is only the start.
    pub fixed: usize,
    pub is_lost: Vec<bool>,
    pub links: BTreeMap<(usize, usize), Link>,
    pub are_regions: bool,
}

/// The moves from one spot to another.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub moves: usize,
    /// Whether further tilts can undo any of them.
    pub is_in_a_region: bool,
}

/// Gives each node that has no label the one that is nearest to it, by steps that `may_step`.
pub(super) fn spread<T: Copy>(
    labels: &mut [Option<T>],
    neighbours: &[Vec<usize>],
    may_step: impl Fn(usize, usize) -> bool,
    stepped: impl Fn(T) -> T,
) {
    let mut waiting = VecDeque::from_iter((0..labels.len()).filter(|&it| labels[it].is_some()));
    while let Some(node) = waiting.pop_front() {
        for &next in &neighbours[node] {
            if labels[next].is_none() && may_step(node, next) {
                labels[next] = labels[node].map(&stepped);
                waiting.push_back(next);
            }
        }
    }
}

/// The adjacency list of each of `count` nodes, treating `pairs` as undirected edges.
pub(super) fn neighbours_of(
    count: usize,
    pairs: impl Iterator<Item = (usize, usize)>,
) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); count];
    for (one, other) in pairs {
        neighbours[one].push(other);
        neighbours[other].push(one);
    }
    neighbours
}

impl Spots {
    pub(super) fn of(maze: &Maze, most_dots: usize) -> Self {
        let on_the_line = if maze.route.is_empty() { &[0][..] } else { &maze.route };
        let fixed = on_the_line.len() + usize::from(!maze.route.is_empty());
        let mut place = vec![None; maze.rooms.len()];
        on_the_line.iter().zip(0..).for_each(|(&room, index)| place[room] = Some(index));
        let are_regions = maze.rooms.len() - on_the_line.len() > most_dots;
        let groups = if are_regions {
            gathered(maze, &place, fixed)
        } else {
            (0..maze.rooms.len()).collect()
        };
        let (mut rooms, mut spot_of_group) = (vec![Vec::new(); fixed], BTreeMap::new());
        let spot_of = |room: usize| {
            let next = rooms.len();
            let spot =
                place[room].unwrap_or_else(|| *spot_of_group.entry(groups[room]).or_insert(next));
            rooms.resize(next.max(spot + 1), Vec::new());
            rooms[spot].push(room);
            spot
        };
        let of_room = Vec::from_iter((0..maze.rooms.len()).map(spot_of));
        let mut links: BTreeMap<_, Link> = BTreeMap::new();
        for (room, &from) in maze.rooms.iter().zip(&of_room) {
            let win = room.exits.contains(&Edge::Win).then_some((fixed - 1, false));
            let onwards = room
                .next_rooms()
                .map(|next| (of_room[next], maze.rooms[next].region == room.region));
            for (to, is_in_a_region) in onwards.chain(win).filter(|&(to, _)| to != from) {
                let link = links.entry((from, to)).or_default();
                *link = Link {
                    moves: link.moves + 1,
                    is_in_a_region: link.is_in_a_region || is_in_a_region,
                };
            }
        }
        let is_lost = rooms
            .iter()
            .map(|it| it.first().is_some_and(|&room| maze.rooms[room].is_lost()))
            .collect();
        Self { rooms, of_room, fixed, is_lost, links, are_regions }
    }

    pub(super) fn free(&self) -> std::ops::Range<usize> {
        self.fixed..self.rooms.len()
    }
}

/// A number for each room off the line, which it shares with those that are drawn with it.
fn gathered(maze: &Maze, place: &[Option<usize>], fixed: usize) -> Vec<usize> {
    let pairs = maze
        .rooms
        .iter()
        .enumerate()
        .flat_map(|(from, room)| room.next_rooms().map(move |to| (from, to)));
    let neighbours = neighbours_of(maze.rooms.len(), pairs);
    let large_region = |room: usize| {
        Some(maze.rooms[room].region)
            .filter(|&it| it < MOST_REGIONS && maze.regions[it].size > 3 && place[room].is_none())
    };
    let mut regions = Vec::from_iter((0..maze.rooms.len()).map(large_region));
    let is_alike = |one: usize, other: usize| {
        place[other].is_none() && maze.rooms[one].is_lost() == maze.rooms[other].is_lost()
    };
    spread(&mut regions, &neighbours, is_alike, |region| region);
    let mut hangs_on = place.to_vec();
    spread(&mut hangs_on, &neighbours, |_, _| true, |index| index);
    let stretch = |room: usize| {
        let part = hangs_on[room].unwrap_or(0) * STRETCHES / fixed;
        MOST_REGIONS + 2 * part + usize::from(maze.rooms[room].is_lost())
    };
    regions
        .into_iter()
        .enumerate()
        .map(|(room, region)| region.unwrap_or_else(|| stretch(room)))
        .collect()
}
