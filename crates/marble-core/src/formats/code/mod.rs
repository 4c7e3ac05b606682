//! Share codes: a level, and perhaps moves, as one short line. docs/replays.md gives the layout.

mod base62;

use super::diagnostic::offset_in;
use super::{Cause, Diagnostic, Document, NEWEST_CODE, version_for};
use crate::{Board, Cell, Direction, Grid, Level, Replay, Tile};

const SIDE_BITS: u32 = 6;
const MOVE_COUNT_BITS: u32 = 17;
const TEXT_LENGTH_BITS: u32 = 13;

impl Level {
    /// The level as one short line, safe in a URL and in a chat message.
    pub fn to_share_code(&self) -> String {
        write(self, None)
    }
}

impl Replay {
    /// The replay as one line, safe in a URL and in a chat message.
    pub fn to_share_code(&self) -> String {
        write(self.level(), Some(self.moves()))
    }
}

/// What people and programs put around a code.
fn is_wrapping(letter: char) -> bool {
    letter.is_whitespace() || "`\"'<>().,".contains(letter)
}

/// Whether `text` begins as a share code of any version does. It may still be damaged.
pub fn is_share_code(text: &str) -> bool {
    let version = text
        .trim_start_matches(is_wrapping)
        .strip_prefix("ME")
        .and_then(|rest| rest.split_once('-'));
    version.is_some_and(|(version, _)| version.parse::<u16>().is_ok())
}

/// The cells whose tiles are spelt out: all but those of a frame.
fn spelt_cells(grid: &Grid, is_framed: bool) -> Vec<Cell> {
    grid.cells().filter(|&cell| !is_framed || !grid.is_outermost(cell)).collect()
}

/// What stands for a tile in a code's list of pieces. Floor and walls are a map of bits instead.
fn tile_number(tile: Tile) -> Option<usize> {
    match tile {
        Tile::Floor | Tile::Wall => None,
        Tile::Hole => Some(1),
        Tile::Red => Some(2),
        Tile::Blue => Some(3),
        Tile::Felt => Some(4),
        Tile::ArrowUp => Some(5),
        Tile::ArrowRight => Some(6),
        Tile::ArrowDown => Some(7),
        Tile::ArrowLeft => Some(8),
        Tile::Glass => Some(9),
        Tile::Steel => Some(10),
        Tile::Cup => Some(11),
        Tile::Plate => Some(12),
        Tile::Door => Some(13),
        Tile::Mouth1 => Some(14),
        Tile::Mouth2 => Some(15),
        Tile::Mouth3 => Some(16),
        Tile::Mouth4 => Some(17),
    }
}

fn prefix(version: u64) -> String {
    format!("ME{version}-")
}

fn piece_bits(version: u64) -> u32 {
    if version == 1 { 2 } else { 5 }
}

fn texts_in(version: u64) -> usize {
    if version < 3 { 3 } else { 5 }
}

/// It begins from the version, so that a code with a mistyped prefix is refused.
fn checksum(body: &[u8], version: u64) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new_with_initial(version as u32 - 1);
    hasher.update(body);
    hasher.finalize().to_le_bytes()
}

fn index_bits(count: usize) -> u32 {
    count.next_power_of_two().ilog2()
}

fn write(level: &Level, moves: Option<&[Direction]>) -> String {
    let mut bits: Vec<bool> = Vec::new();
    let mut put =
        |value: usize, width: u32| bits.extend((0..width).map(|bit| value >> bit & 1 == 1));
    let (grid, version) = (level.board().grid(), version_for(std::slice::from_ref(level)));
    let cells = spelt_cells(grid, grid.is_framed());
    put(grid.rows() - 1, SIDE_BITS);
    put(grid.columns() - 1, SIDE_BITS);
    put(grid.is_framed().into(), 1);
    cells.iter().for_each(|&cell| put((grid[cell] == Tile::Wall).into(), 1));
    for (index, &cell) in cells.iter().enumerate() {
        if let Some(number) = tile_number(grid[cell]) {
            put(number, piece_bits(version));
            put(index, index_bits(cells.len()));
        }
    }
    put(0, piece_bits(version));
    put(level.move_limit().is_some().into(), 1);
    level.move_limit().into_iter().for_each(|limit| put(limit as usize, MOVE_COUNT_BITS));
    let texts = [level.name(), level.author(), level.note(), level.place(), level.hint()];
    for text in &texts[..texts_in(version)] {
        put((!text.is_empty()).into(), 1);
        if !text.is_empty() {
            put(text.len(), TEXT_LENGTH_BITS);
            text.bytes().for_each(|byte| put(byte.into(), 8));
        }
    }
    put(moves.is_some().into(), 1);
    if let Some(moves) = moves {
        put(moves.len(), MOVE_COUNT_BITS);
        moves.iter().for_each(|&direction| put(direction as usize, 2));
    }
    let mut bytes: Vec<u8> = bits
        .chunks(8)
        .map(|byte| byte.iter().rfold(0, |value, &bit| value << 1 | u8::from(bit)))
        .collect();
    bytes.extend(checksum(&bytes, version));
    prefix(version) + &base62::encode(&bytes)
}

pub(super) fn read(text: &str) -> Result<Document, Diagnostic> {
    let code = text.trim_matches(is_wrapping);
    let fault =
        |part: &str, message: &str| Diagnostic::in_text(text, offset_in(text, part), message);
    let known =
        (1..=NEWEST_CODE).find_map(|version| Some((version, code.strip_prefix(&prefix(version))?)));
    let Some((version, digits)) = known else {
        return Err(fault(code, "this share code needs a newer release of Marble Escape")
            .because(Cause::NewerCode));
    };
    if let Some(at) = digits.find(|it: char| !it.is_ascii_alphanumeric() && !it.is_whitespace()) {
        return Err(fault(
            &digits[at..],
            "a share code has only letters and digits, and stands alone",
        )
        .because(Cause::BadCode));
    }
    // Mail programs break long lines.
    let digits: String = digits.split_whitespace().collect();
    let bytes = base62::decode(digits.as_bytes()).unwrap_or_default();
    let intact =
        bytes.split_last_chunk().filter(|(body, found)| checksum(body, version) == **found);
    intact.and_then(|(body, _)| unpack(body, version)).ok_or_else(|| {
        fault(code, "this share code is cut short or mistyped").because(Cause::BadCode)
    })
}

fn unpack(bytes: &[u8], version: u64) -> Option<Document> {
    let mut bits =
        bytes.iter().flat_map(|&byte| (0..8).map(move |bit| usize::from(byte >> bit & 1)));
    let mut take =
        |width: u32| (0..width).try_fold(0, |value, bit| Some(value | bits.next()? << bit));
    let mut grid =
        Grid::from_fn(take(SIDE_BITS)? + 1, take(SIDE_BITS)? + 1, |_| Tile::Wall).ok()?;
    let cells = spelt_cells(&grid, take(1)? == 1);
    for &cell in &cells {
        grid[cell] = [Tile::Floor, Tile::Wall][take(1)?];
    }
    while let number @ 1.. = take(piece_bits(version))? {
        let tile = *Tile::ALL.iter().find(|&&tile| tile_number(tile) == Some(number))?;
        grid[*cells.get(take(index_bits(cells.len()))?)?] = tile;
    }
    let limit = if take(1)? == 1 { Some(take(MOVE_COUNT_BITS)? as u32) } else { None };
    let mut level = Level::new(Board::new(grid).ok()?).with_move_limit(limit).ok()?;
    let setters = [
        Level::with_name,
        Level::with_author,
        Level::with_note,
        Level::with_place,
        Level::with_hint,
    ];
    for with_text in &setters[..texts_in(version)] {
        let length = if take(1)? == 1 { take(TEXT_LENGTH_BITS)? } else { 0 };
        let text: Option<Vec<u8>> = (0..length).map(|_| Some(take(8)? as u8)).collect();
        level = with_text(level, str::from_utf8(&text?).ok()?).ok()?;
    }
    if take(1)? == 0 {
        return Some(Document::Level(level));
    }
    let moves: Option<Vec<Direction>> =
        (0..take(MOVE_COUNT_BITS)?).map(|_| Some(Direction::ALL[take(2)?])).collect();
    Replay::new(level, &moves?).ok().map(Document::Replay)
}
