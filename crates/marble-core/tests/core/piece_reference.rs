//! The rules of the pieces on glyphs, one cell at a time, sharing nothing with the product.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use marble_core::{Board, Direction, Position};

pub type Place = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub marbles: BTreeMap<Place, char>,
    pub spent: BTreeSet<Place>,
}

pub struct Reference(pub BTreeMap<Place, char>);

impl State {
    pub fn of(board: &Board, position: &Position) -> Self {
        let place = |cell: marble_core::Cell| (cell.row.into(), cell.column.into());
        let picture = board.grid_at(position);
        let marbles = position.marbles().iter().filter(|marble| !marble.fallen);
        Self {
            marbles: marbles.map(|it| (place(it.cell), picture[it.cell].glyph())).collect(),
            spent: position.spent().iter().map(|&cell| place(cell)).collect(),
        }
    }

    fn is_won(&self) -> bool {
        self.marbles.values().all(|&glyph| glyph != 'R')
    }
}

impl Reference {
    pub fn new(board: &Board) -> Self {
        let grid = board.grid();
        Self(grid.cells().map(|it| ((it.row.into(), it.column.into()), grid[it].glyph())).collect())
    }

    fn glyph(&self, state: &State, place: Place) -> char {
        if state.spent.contains(&place) { '.' } else { *self.0.get(&place).unwrap_or(&'#') }
    }

    fn next(&self, (row, column): Place, step: Place) -> Place {
        let next = (row + step.0, column + step.1);
        let digit = self.0.get(&next).filter(|glyph| glyph.is_ascii_digit());
        match self.0.iter().find(|&(&place, glyph)| place != next && Some(glyph) == digit) {
            Some((&twin, _)) => self.next(twin, step),
            None => next,
        }
    }

    /// None if a blue marble falls.
    pub fn tilt(&self, before: &State, direction: Direction) -> Option<State> {
        let (step, against) = match direction.letter() {
            'U' => ((-1, 0), 'v'),
            'D' => ((1, 0), '^'),
            'L' => ((0, -1), '>'),
            _ => ((0, 1), '<'),
        };
        let pressed = before.marbles.keys().any(|place| self.0[place] == '_');
        let (mut now, mut rolling, mut held) = (before.clone(), BTreeSet::new(), BTreeSet::new());
        loop {
            let can_move = |place: &&Place| {
                let next = self.next(**place, step);
                let glyph = self.glyph(&now, next);
                let shut = glyph == 'D' && !pressed && !before.marbles.contains_key(&next);
                !(held.contains(*place)
                    || shut
                    || ['#', '%', against].contains(&glyph)
                    || now.marbles.contains_key(&next))
            };
            let Some(&place) = now.marbles.keys().find(can_move) else { break };
            let (next, marble) = (self.next(place, step), now.marbles.remove(&place).unwrap());
            rolling.remove(&place);
            match self.glyph(&now, next) {
                'O' | 'C' if marble == 'B' => return None,
                'O' => {}
                'C' => drop(now.spent.insert(next)),
                glyph => {
                    now.marbles.insert(next, marble);
                    if glyph == '~' { &mut held } else { &mut rolling }.insert(next);
                }
            }
        }
        let struck = rolling.iter().map(|&place| self.next(place, step));
        now.spent.extend(struck.filter(|place| self.0.get(place) == Some(&'%')));
        Some(now)
    }

    /// Every state that can follow, and `start`.
    pub fn ahead(&self, start: State) -> HashSet<State> {
        let (mut seen, mut waiting) = (HashSet::from([start.clone()]), vec![start]);
        while let Some(state) = waiting.pop() {
            let after = Direction::ALL.map(|way| self.tilt(&state, way));
            waiting.extend(after.into_iter().flatten().filter(|it| seen.insert(it.clone())));
        }
        seen
    }

    pub fn par(&self, start: State) -> Option<u32> {
        let mut seen = HashSet::from([start.clone()]);
        let (mut layer, mut moves) = (vec![start], 0);
        while !layer.is_empty() && !layer.iter().any(State::is_won) {
            let after =
                layer.iter().flat_map(|state| Direction::ALL.map(|way| self.tilt(state, way)));
            layer = after.flatten().filter(|state| seen.insert(state.clone())).collect();
            moves += 1;
        }
        (!layer.is_empty()).then_some(moves)
    }
}
