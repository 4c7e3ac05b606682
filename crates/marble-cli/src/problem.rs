//! Baekjoon's four problems: one game, and four ways to ask about it.

use std::fmt;

use marble_core::{Board, Direction, format_moves, parse_moves};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Problem {
    /// 1 if par is at most 10, else 0
    #[value(name = "13459")]
    Possible,
    /// Par if it is at most 10, else -1
    #[value(name = "13460")]
    Fewest,
    /// Par and, on the next line, the moves, if par is at most 10; else -1
    #[value(name = "15644")]
    Route,
    /// Par with no limit, or -1
    #[value(name = "15653")]
    Unlimited,
}

impl Problem {
    pub fn most_moves(self) -> u32 {
        if self == Self::Unlimited { u32::MAX } else { 10 }
    }

    /// The number that begins the output. `par` is None where there is no win within the limit.
    pub fn number_for(self, par: Option<u32>) -> i64 {
        match self {
            Self::Possible => i64::from(par.is_some()),
            _ => par.map_or(-1, i64::from),
        }
    }

    /// The expected output, without its last line end. `route` is a shortest one within the limit.
    pub fn output(self, route: Option<&[Direction]>) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            write!(f, "{}", self.number_for(route.map(|route| route.len() as u32)))?;
            match route.filter(|_| self == Self::Route) {
                Some(route) => write!(f, "\n{}", format_moves(route)),
                None => Ok(()),
            }
        })
    }

    /// Whether the judge would take `output`. Any route as short as `route` that wins will do.
    pub fn accepts(self, board: &Board, route: Option<&[Direction]>, output: &str) -> bool {
        let number = self.number_for(route.map(|route| route.len() as u32)).to_string();
        match (
            &Vec::from_iter(output.split_whitespace())[..],
            route.filter(|_| self == Self::Route),
        ) {
            ([given], None) => *given == number,
            ([given, letters], Some(route)) => {
                let moves =
                    parse_moves(letters).ok().filter(|moves| format_moves(moves) == *letters);
                let wins = |moves: Vec<Direction>| {
                    let last = board.tilts(board.start(), &moves).last();
                    moves.len() == route.len() && last.is_some_and(|it| it.position.is_won())
                };
                *given == number && moves.is_some_and(wins)
            }
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_shortest_winning_route_is_right_and_surrounding_spaces_are_ignored() {
        let board = Board::from_rows(&["R.#B", ".O##"]).unwrap();
        let accepts =
            |output| Problem::Route.accepts(&board, Some(&parse_moves("RD").unwrap()), output);
        assert_eq!(["2\nRD", " 2 \r\nDR\r\n\n"].map(accepts), [true; 2]);
        assert_eq!(
            ["2", "2\nRL", "3\nLRD", "2\nLRD", "2\nrd", "2\nRD\n2", "-1", ""].map(accepts),
            [false; 8]
        );
    }
}
