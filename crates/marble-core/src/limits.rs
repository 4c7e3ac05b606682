//! The sizes past which input is refused.

/// Most rows, and most columns, of a board.
pub const MAX_SIDE: usize = 64;
/// Most marbles on a board, of all colours together.
pub const MAX_MARBLES: usize = 64;
/// Most moves in one game, and so the greatest move limit.
pub const MAX_MOVES: u32 = 100_000;
/// Most characters in a name, an author or a hint.
pub const MAX_NAME_CHARS: usize = 200;
/// Most characters in a note.
pub const MAX_NOTE_CHARS: usize = 2_000;
/// Most bytes in a level, pack or replay file, a share code, or one line of board text.
pub const MAX_FILE_BYTES: usize = 1 << 20;
/// Most attempts in a file of results. Together they have at most [`MAX_MOVES`] moves.
pub const MAX_ATTEMPTS: usize = 5_000;

/// Most events in a level's idea.
pub const MAX_IDEA_EVENTS: usize = 8;
