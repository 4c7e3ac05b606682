//! A puzzle as a maze, with positions for rooms and tilts for the ways between them.

use serde::{Deserialize, Serialize};

use super::graph::{Edge, Graph};
use crate::{Direction, GaveUp, Level, Replay, Solver};

/// Every position that a game can reach before it ends. A move limit is not counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Maze {
    /// The start comes first, and the others in the order of the fewest moves to them.
    pub rooms: Vec<Room>,
    /// The room before each move of a shortest win. It is empty if there is no win.
    pub route: Vec<usize>,
    /// After how many of those moves each stage of its plan ends.
    pub stage_ends: Vec<usize>,
    /// The regions, largest first.
    pub regions: Vec<Region>,
}

/// One position of a [`Maze`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Where each tilt leads, in the order of [`Direction::ALL`].
    pub exits: [Edge; 4],
    /// The fewest moves to a win. None if there is no win from here.
    pub moves_to_win: Option<u32>,
    /// An index among the maze's regions. A move to another region cannot be undone by any tilts.
    pub region: usize,
    /// Whether every win comes to it. The start does not count.
    pub is_passed: bool,
    /// The last move of a shortest way here, and the room that it is made from.
    way_in: Option<(u32, Direction)>,
}

/// Rooms of which each can be reached from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Region {
    /// How many rooms it has.
    pub size: usize,
    /// The one that is the fewest moves from the start.
    pub entrance: usize,
}

impl Room {
    /// The rooms that one tilt leads to.
    pub fn next_rooms(&self) -> impl Iterator<Item = usize> + use<> {
        self.exits.into_iter().filter_map(Edge::to)
    }

    /// Whether there is no win from here.
    pub fn is_lost(&self) -> bool {
        self.moves_to_win.is_none()
    }
}

impl Maze {
    /// A board with more has no maze.
    pub const MOST_ROOMS: usize = 50_000;

    /// How many rooms are lost.
    pub fn lost(&self) -> usize {
        self.rooms.iter().filter(|room| room.is_lost()).count()
    }

    /// How many rooms every win passes.
    pub fn passed(&self) -> usize {
        self.rooms.iter().filter(|room| room.is_passed).count()
    }

    /// The fewest moves that lead from the start to `room`.
    pub fn moves_to(&self, room: usize) -> Vec<Direction> {
        let back =
            std::iter::successors(self.rooms[room].way_in, |it| self.rooms[it.0 as usize].way_in);
        let mut moves = Vec::from_iter(back.map(|(_, direction)| direction));
        moves.reverse();
        moves
    }

    /// The start, and then where each move leads, for as long as the game goes on.
    pub fn walk(&self, moves: &[Direction]) -> Vec<Edge> {
        let onwards = moves.iter().scan(Edge::To(0), |at, &direction| {
            *at = self.rooms[at.to()?].exits[direction as usize];
            Some(*at)
        });
        [Edge::To(0)].into_iter().chain(onwards).collect()
    }

    /// How many rooms these games from the start have been in.
    pub fn seen_in(&self, games: &[Vec<Direction>]) -> usize {
        let mut is_seen = vec![false; self.rooms.len()];
        let rooms = games.iter().flat_map(|moves| self.walk(moves)).filter_map(Edge::to);
        rooms.filter(|&room| !std::mem::replace(&mut is_seen[room], true)).count()
    }

    /// A room of the route is passed unless some way from an earlier one rejoins the route beyond it.
    fn mark_what_every_win_passes(&mut self) {
        let mut place_on_route = vec![None; self.rooms.len()];
        self.route.iter().zip(0..).for_each(|(&room, place)| place_on_route[room] = Some(place));
        let (mut is_seen, mut farthest) = (vec![false; self.rooms.len()], 0);
        for (place, &room) in self.route.iter().enumerate() {
            self.rooms[room].is_passed = place > 0 && farthest == place;
            let mut waiting = vec![room];
            while let Some(room) = waiting.pop() {
                if self.rooms[room].exits.contains(&Edge::Win) {
                    farthest = self.route.len();
                }
                for next in self.rooms[room].next_rooms() {
                    match place_on_route[next] {
                        Some(later) => farthest = farthest.max(later),
                        None if !std::mem::replace(&mut is_seen[next], true) => waiting.push(next),
                        None => {}
                    }
                }
            }
        }
    }

    /// Finds the regions, which are the strongly connected components, with Kosaraju's algorithm.
    fn find_regions(&mut self) {
        let mut earlier = vec![Vec::new(); self.rooms.len()];
        for (number, room) in self.rooms.iter().enumerate() {
            room.next_rooms().for_each(|next| earlier[next].push(number));
        }
        let (mut is_taken, mut regions) = (vec![false; self.rooms.len()], Vec::new());
        for first in self.in_order_of_leaving().into_iter().rev() {
            let mut region = Vec::new();
            let mut waiting = vec![first];
            while let Some(room) = waiting.pop() {
                if !std::mem::replace(&mut is_taken[room], true) {
                    region.push(room);
                    waiting.extend(&earlier[room]);
                }
            }
            regions.extend(region.iter().copied().min().map(|entrance| (entrance, region)));
        }
        regions.sort_by_key(|(entrance, rooms)| (std::cmp::Reverse(rooms.len()), *entrance));
        for (index, (entrance, rooms)) in regions.into_iter().enumerate() {
            self.regions.push(Region { size: rooms.len(), entrance });
            rooms.into_iter().for_each(|room| self.rooms[room].region = index);
        }
    }

    /// The rooms in the post-order of a depth-first search from the start.
    fn in_order_of_leaving(&self) -> Vec<usize> {
        let (mut is_seen, mut left) = (vec![false; self.rooms.len()], Vec::new());
        let mut path = vec![(0, self.rooms[0].next_rooms())];
        is_seen[0] = true;
        while let Some((room, exits)) = path.last_mut() {
            match exits.find(|&next| !std::mem::replace(&mut is_seen[next], true)) {
                Some(next) => path.push((next, self.rooms[next].next_rooms())),
                None => {
                    left.push(*room);
                    path.pop();
                }
            }
        }
        left
    }
}

impl Solver {
    /// The maze of `level`. It gives up on more than [`Maze::MOST_ROOMS`] positions.
    pub fn maze(&mut self, level: &Level) -> Result<Maze, GaveUp> {
        let (rooms, board) = (self.rooms_of(level)?, level.board());
        let mut maze =
            Maze { rooms, route: Vec::new(), stage_ends: Vec::new(), regions: Vec::new() };
        if let Some(moves) = self.route_within(board, board.start(), u32::MAX)? {
            maze.route = maze.walk(&moves).into_iter().filter_map(Edge::to).collect();
            let plan = self.plan(&Replay::lifting_the_limit(level.clone(), &moves))?;
            maze.stage_ends =
                plan.iter().flat_map(|it| &it.stages).map(|stage| stage.end).collect();
        }
        maze.mark_what_every_win_passes();
        maze.find_regions();
        Ok(maze)
    }

    fn rooms_of(&self, level: &Level) -> Result<Vec<Room>, GaveUp> {
        let mut graph = Graph::new(level.board(), self)?;
        if !graph.explore(Maze::MOST_ROOMS)? {
            return Err(GaveUp::OutOfMemory);
        }
        let mut ways_in = vec![None; graph.len()];
        let mut rooms = Vec::with_capacity(graph.len());
        for (number, moves_to_win) in graph.moves_to_win()?.into_iter().enumerate() {
            let exits = graph.edges(number)?;
            for (exit, direction) in exits.into_iter().zip(Direction::ALL) {
                if let Some(next @ 1..) = exit.to() {
                    ways_in[next].get_or_insert((number as u32, direction));
                }
            }
            rooms.push(Room {
                exits,
                moves_to_win,
                region: 0,
                is_passed: false,
                way_in: ways_in[number],
            });
        }
        Ok(rooms)
    }
}
