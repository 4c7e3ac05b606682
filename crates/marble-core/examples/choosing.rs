//! What choosing among several boards gains and costs. See docs/generator.md.

use std::error::Error;
use std::time::Instant;

use marble_core::{Board, Control, Day, GenerateError, Generator, Piece, Request, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let control = Control::default();
    compare("daily", 182, |number, is_choosy| {
        (if is_choosy { Day::Chosen } else { Day::InWeeks })(28 + number).board(&control)
    })?;
    for (side, par, pieces) in [
        (7, 4..=6, &[][..]),
        (8, 7..=11, &[Piece::Felt, Piece::Glass]),
        (10, 12..=18, &[]),
        (10, 22..=30, &[Piece::Arrow]),
    ] {
        let request = Request::new(side, side, par.clone()).needing(pieces);
        compare(&format!("side {side}, par {par:?}, {pieces:?}"), 30, |seed, is_choosy| {
            let generator = Generator::new(request.clone(), seed.into())?;
            if is_choosy { generator.choosy() } else { generator }.board()
        })?;
    }
    Ok(())
}

fn compare(
    name: &str,
    count: u32,
    make: impl Fn(u32, bool) -> Result<Board, GenerateError>,
) -> Result<(), Box<dyn Error>> {
    let (mut seconds, mut flaws, mut interesting) = ([0.0; 2], [0; 2], [0; 2]);
    for number in 0..count {
        for way in 0..2 {
            let began = Instant::now();
            let board = make(number, way == 1)?;
            seconds[way] += began.elapsed().as_secs_f64();
            flaws[way] += Solver::new().flaws(&board)?;
            let rating = Solver::new().rate(&board)?;
            interesting[way] += u32::from(rating.is_some_and(|it| it.is_interesting()));
        }
    }
    let time = seconds[1] / seconds[0];
    println!(
        "{name}: time × {time:.2} of {:.2} s; flaws {flaws:?}; interesting {interesting:?} of {count}",
        seconds[0]
    );
    Ok(())
}
