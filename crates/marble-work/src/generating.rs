//! The questions that make new boards.

use marble_core::{Board, Control, GenerateError, Generator};

use crate::{DailyBoards, Generate, Sink};

impl Generate {
    pub(crate) fn work(self, control: &Control, reply: Sink<Result<Board, GenerateError>>) {
        let make = |(request, seed)| {
            Generator::new(request, seed)?.choosy().with_control(control.clone()).board()
        };
        let not_found = Err(GenerateError::NotFound);
        reply(
            self.tries.into_iter().map(make).find(|made| *made != not_found).unwrap_or(not_found),
        );
    }
}

impl DailyBoards {
    pub(crate) fn work(self, control: &Control, reply: Sink<Vec<Result<Board, GenerateError>>>) {
        reply(self.days.into_iter().map(|day| day.board(control)).collect());
    }
}
