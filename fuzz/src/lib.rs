//! What must hold of any bytes that a reader is given.

use std::io::Read;

use marble_core::{Board, Diagnostic, Document, Level, MarbleEvent, Reader, Solver};
use marble_store::{DataFolder, FileName, Memory, Mode};

/// Gives one byte at a time, as a slow pipe might.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

/// The bytes read the same however they arrive, and what is read survives being written in every form.
pub fn read(bytes: &[u8]) -> Option<Document> {
    let whole: Vec<_> = Reader::new(bytes).collect();
    assert_eq!(whole, Reader::new(Trickle(bytes)).collect::<Vec<_>>());
    let document = Document::parse(bytes).inspect_err(assert_is_safe_to_print).ok()?;
    let forms = match &document {
        Document::Pack(pack) => pack.to_ron().into_iter().chain(pack.to_share_code()).collect(),
        Document::Results(results) => Vec::from_iter(results.to_ron()),
        Document::Replay(replay) => vec![replay.to_ron(), replay.to_share_code()],
        _ => vec![document.levels()[0].to_ron(), document.levels()[0].to_share_code()],
    };
    for form in forms {
        assert_eq!(Document::parse(form.as_bytes()).as_ref(), Ok(&document), "{form}");
    }
    let board = document.levels()[0].board();
    match board.to_text() {
        Ok(text) => assert_eq!(
            Document::parse(text.as_bytes()),
            Ok(Document::Level(Level::new(board.clone())))
        ),
        Err(_) => assert!(board.pieces().next().is_some()),
    }
    assert_solver_agrees_with_simulation(board);
    assert_idea_is_judged_truly(&document.levels()[0]);
    Some(document)
}

fn assert_solver_agrees_with_simulation(board: &Board) {
    let answer = Solver::new().with_memory(1 << 16).solve(board);
    let last = board.tilts(board.start(), answer.route().unwrap_or_default()).last();
    assert_eq!(last.is_some_and(|outcome| outcome.position.is_won()), answer.par().is_some());
}

/// A sound idea happens whole in the shortest win, and a way round an idea is a win that lacks a part of it.
fn assert_idea_is_judged_truly(level: &Level) {
    if level.idea().is_empty() {
        return;
    }
    let (board, mut solver) = (level.board(), Solver::new().with_memory(1 << 16));
    let Ok(verdict) = solver.judge_idea(level) else { return };
    let shortest = solver.solve(board);
    let sound_win = shortest.route().filter(|_| verdict.is_sound());
    let Some(route) = verdict.win_without.as_deref().or(sound_win) else { return };
    let outcomes: Vec<_> = board.tilts(board.start(), route).collect();
    let events: Vec<_> = outcomes.iter().flat_map(|it| MarbleEvent::all_in(board, it)).collect();
    assert!(outcomes.last().is_some_and(|it| it.position.is_won()));
    assert_eq!(level.idea().iter().all(|it| it.is_among(&events)), verdict.is_sound());
}

fn assert_is_safe_to_print(error: &Diagnostic) {
    assert!(!error.to_string().contains(|it: char| it.is_control() && it != '\n'));
}

/// Runs `check` on a data folder whose only file holds `bytes`.
pub fn stored(file: &str, bytes: &[u8], check: impl FnOnce(&DataFolder)) {
    let data = DataFolder::new(Memory::default());
    data.write(&FileName::new(file), Mode::Create, bytes).unwrap();
    check(&data);
}
