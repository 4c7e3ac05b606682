//! Times the finding and drawing of mazes: `mazes FILE…`, each a level or a pack. See docs/performance.md.

use std::time::Instant;

use marble_core::{Document, Solver};
use marble_picture::maze::MazePicture;
use marble_picture::places::Place;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut timed = Vec::new();
    for file in std::env::args().skip(1) {
        for level in Document::parse(&std::fs::read(&file)?)?.levels() {
            let began = Instant::now();
            let Ok(maze) = Solver::new().maze(level) else { continue };
            MazePicture::of(&maze, &[], Place::usual(), [720.0, 348.0], 1.0);
            timed.push((
                began.elapsed().as_secs_f64() * 1e3,
                maze.rooms.len(),
                level.name().to_owned(),
            ));
        }
    }
    timed.sort_by(|one, other| one.0.total_cmp(&other.0));
    let chosen = [("Median", timed.get(timed.len() / 2)), ("Slowest", timed.last())];
    for (which, (milliseconds, rooms, name)) in
        chosen.into_iter().filter_map(|it| Some((it.0, it.1?)))
    {
        println!("{which}: {milliseconds:.1} ms for the {rooms} positions of {name:?}");
    }
    Ok(())
}
