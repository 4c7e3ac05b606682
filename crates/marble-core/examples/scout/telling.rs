//! A candidate in words, with the figures that hint at a search or a corridor.

use marble_core::{Act, Board, GaveUp, Level, MarbleEvent, Replay, Solver, format_moves};

pub fn show(board: &Board) {
    println!("{}", board.grid().to_rows().join(" "));
    match lines(board) {
        Ok(Some(lines)) => lines.iter().for_each(|line| println!("  {line}")),
        Ok(None) => println!("  cannot be won"),
        Err(reason) => println!("  the solver gave up: {reason}"),
    }
}

fn lines(board: &Board) -> Result<Option<[String; 3]>, GaveUp> {
    let (mut solver, level) = (Solver::new(), Level::new(board.clone()));
    let (Some(route), Some(rating), Some(plan)) = (
        solver.route_within(board, board.start(), u32::MAX)?,
        solver.rate(board)?,
        solver.plan(&Replay::unplayed(level.clone()))?,
    ) else {
        return Ok(None);
    };
    let maze = solver.maze(&level)?;
    let figures = format!(
        "{} rating {}, wanderer {:.1} %, {} shortest, {} positions, {} lost, {} forks, {} knocks",
        format_moves(&route),
        rating.difficulty(),
        100.0 * rating.wanderer_chance(),
        solver.shortest_solutions(board)?,
        maze.rooms.len(),
        maze.lost(),
        rating.forks,
        board.knocks(&route),
    );
    let stages = Vec::from_iter(plan.stages.iter().map(|it| format!("{} {it}", it.end)));
    let needed = plan.needed.unwrap_or_default();
    let is_telling = |event: &&MarbleEvent| {
        let has_one_cell = needed.iter().any(|it| it.cell.is_some() && it.anywhere() == **event);
        event.act != Act::Stops && !has_one_cell
    };
    let needed = Vec::from_iter(needed.iter().filter(is_telling).map(ToString::to_string));
    Ok(Some([figures, stages.join(" "), format!("needed: {}", needed.join("; "))]))
}
