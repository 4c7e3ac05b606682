//! Share codes: a level, a replay or a small pack as one line. docs/replays.md gives the layout.

mod base62;
mod in_a_message;

pub(super) use in_a_message::{has_a_code, read};

use super::diagnostic::offset_in;
use super::{Cause, Diagnostic, Document, NEWEST_CODE, version_for};
use crate::{Act, Board, Cell, Colour, Direction, Grid, Level, MarbleEvent, Pack, Replay, Tile};

const SIDE_BITS: u32 = 6;
const MOVE_COUNT_BITS: u32 = 17;
const TEXT_LENGTH_BITS: u32 = 13;
/// A pack's code begins as that of a board of one cell would.
const PACK_MARK_BITS: u32 = 2 * SIDE_BITS;
const FIRST_VERSION_WITH_PACKS: u64 = 3;
const FIRST_VERSION_WITH_IDEAS: u64 = 4;
const COLOUR_BITS: u32 = 2;
/// The width of an event's act, and also of the number of events.
const EVENT_BITS: u32 = 4;
/// Longer links are cut by some chat and mail programs.
const LONGEST_PACK_CODE: usize = 4000;

impl Level {
    /// The level as one short line, safe in a URL and in a chat message.
    pub fn to_share_code(&self) -> String {
        encode_level(self, None)
    }
}

impl Replay {
    /// The replay as one line, safe in a URL and in a chat message.
    pub fn to_share_code(&self) -> String {
        encode_level(self.level(), Some(self.moves()))
    }
}

impl Pack {
    /// The pack as one line, unless that is too long for a link.
    pub fn to_share_code(&self) -> Option<String> {
        let mut out = Writer {
            bits: Vec::new(),
            version: version_for(self.levels()).max(FIRST_VERSION_WITH_PACKS),
        };
        out.put(0, PACK_MARK_BITS);
        [self.name(), self.author(), self.note(), self.place(), self.id()]
            .iter()
            .for_each(|text| out.text(text));
        out.maybe(self.revision(), u32::BITS);
        for level in self.levels() {
            out.put(1, 1);
            out.level(level);
        }
        out.put(0, 1);
        Some(out.finish()).filter(|code| code.len() <= LONGEST_PACK_CODE)
    }
}

/// What people and programs put around a code.
fn is_wrapping(letter: char) -> bool {
    letter.is_whitespace() || "`\"'<>().,".contains(letter)
}

/// Strips leading spaces and punctuation, and a link's address up to its `#`.
fn strip_before_code(text: &str) -> &str {
    let text = text.trim_start_matches(is_wrapping);
    let is_address =
        |it: &str| it.find('/').is_some_and(|at| at > 0) && !it.contains(char::is_whitespace);
    let link = text.split_once('#').filter(|(before, _)| is_address(before) && !has_prefix(before));
    link.map_or(text, |(_, code)| code)
}

fn has_prefix(text: &str) -> bool {
    let version = text.strip_prefix("ME").and_then(|rest| rest.split_once('-'));
    version.is_some_and(|(version, _)| version.parse::<u16>().is_ok())
}

/// Whether `text` begins as a share code of any version does, or a link with one. It may still be damaged.
pub fn is_share_code(text: &str) -> bool {
    has_prefix(strip_before_code(text))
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

fn text_field_count(version: u64) -> usize {
    if version < 3 { 3 } else { 5 }
}

/// A CRC-32 that is seeded from the version, so that a code with a mistyped prefix is refused.
fn checksum(body: &[u8], version: u64) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new_with_initial(version as u32 - 1);
    hasher.update(body);
    hasher.finalize().to_le_bytes()
}

fn index_bits(count: usize) -> u32 {
    count.next_power_of_two().ilog2()
}

fn encode_level(level: &Level, moves: Option<&[Direction]>) -> String {
    let mut out = Writer { bits: Vec::new(), version: version_for(std::slice::from_ref(level)) };
    out.level(level);
    out.maybe(moves.map(|it| it.len() as u32), MOVE_COUNT_BITS);
    moves.into_iter().flatten().for_each(|&direction| out.put(direction as usize, 2));
    out.finish()
}

struct Writer {
    bits: Vec<bool>,
    version: u64,
}

impl Writer {
    fn put(&mut self, value: usize, width: u32) {
        self.bits.extend((0..width).map(|bit| value >> bit & 1 == 1));
    }

    fn maybe(&mut self, value: Option<u32>, width: u32) {
        self.put(value.is_some().into(), 1);
        value.into_iter().for_each(|value| self.put(value as usize, width));
    }

    fn text(&mut self, text: &str) {
        self.maybe(Some(text.len() as u32).filter(|&length| length > 0), TEXT_LENGTH_BITS);
        text.bytes().for_each(|byte| self.put(byte.into(), 8));
    }

    fn level(&mut self, level: &Level) {
        let grid = level.board().grid();
        let cells = spelt_cells(grid, grid.is_framed());
        self.put(grid.rows() - 1, SIDE_BITS);
        self.put(grid.columns() - 1, SIDE_BITS);
        self.put(grid.is_framed().into(), 1);
        cells.iter().for_each(|&cell| self.put((grid[cell] == Tile::Wall).into(), 1));
        for (index, &cell) in cells.iter().enumerate() {
            if let Some(number) = tile_number(grid[cell]) {
                self.put(number, piece_bits(self.version));
                self.put(index, index_bits(cells.len()));
            }
        }
        self.put(0, piece_bits(self.version));
        self.maybe(level.move_limit(), MOVE_COUNT_BITS);
        let texts = [level.name(), level.author(), level.note(), level.place(), level.hint()];
        texts[..text_field_count(self.version)].iter().for_each(|text| self.text(text));
        if self.version >= FIRST_VERSION_WITH_IDEAS {
            self.put(level.idea().len(), EVENT_BITS);
            level.idea().iter().for_each(|&event| self.event(event));
        }
    }

    fn event(&mut self, MarbleEvent { colour, act, cell }: MarbleEvent) {
        self.put(colour as usize, COLOUR_BITS);
        self.put(Act::ALL.iter().take_while(|&&it| it != act).count(), EVENT_BITS);
        self.maybe(
            cell.map(|it| u32::from(it.row) | u32::from(it.column) << SIDE_BITS),
            2 * SIDE_BITS,
        );
    }

    fn finish(self) -> String {
        let byte = |bits: &[bool]| bits.iter().rfold(0, |value, &bit| value << 1 | u8::from(bit));
        let mut bytes: Vec<u8> = self.bits.chunks(8).map(byte).collect();
        bytes.extend(checksum(&bytes, self.version));
        prefix(self.version) + &base62::encode(&bytes)
    }
}

/// Decodes `code`, which must be a slice of `text` so that errors can point into `text`.
fn decode(text: &str, code: &str) -> Result<Document, Diagnostic> {
    let fault =
        |part: &str, message: &str| Diagnostic::in_text(text, offset_in(text, part), message);
    let known =
        (1..=NEWEST_CODE).find_map(|version| Some((version, code.strip_prefix(&prefix(version))?)));
    let Some((version, digits)) = known else {
        return Err(fault(code, "this share code needs a newer release of Marble Escape")
            .because(Cause::NewerCode));
    };
    if let Some(at) = digits.find(|it: char| !it.is_ascii_alphanumeric() && !it.is_whitespace()) {
        return Err(fault(&digits[at..], "a share code has only letters and digits")
            .because(Cause::BadCode));
    }
    // Mail programs break long lines.
    let digits: String = digits.split_whitespace().collect();
    let bytes = base62::decode(digits.as_bytes()).unwrap_or_default();
    let intact =
        bytes.split_last_chunk().filter(|(body, found)| checksum(body, version) == **found);
    intact.and_then(|(body, _)| Unpacker { bytes: body, at: 0, version }.document()).ok_or_else(
        || fault(code, "this share code is cut short or mistyped").because(Cause::BadCode),
    )
}

/// Each method gives None for what no writer would have written.
#[derive(Clone, Copy)]
struct Unpacker<'a> {
    bytes: &'a [u8],
    at: usize,
    version: u64,
}

impl Unpacker<'_> {
    fn take(&mut self, width: u32) -> Option<usize> {
        (0..width).try_fold(0, |value, place| {
            let bit = self.bytes.get(self.at / 8)? >> (self.at % 8) & 1;
            self.at += 1;
            Some(value | usize::from(bit) << place)
        })
    }

    fn maybe(&mut self, width: u32) -> Option<Option<u32>> {
        Some(if self.take(1)? == 1 { Some(self.take(width)? as u32) } else { None })
    }

    fn text(&mut self) -> Option<String> {
        let length = self.maybe(TEXT_LENGTH_BITS)?.unwrap_or(0);
        String::from_utf8((0..length).map(|_| Some(self.take(8)? as u8)).collect::<Option<_>>()?)
            .ok()
    }

    fn level(&mut self) -> Option<Level> {
        let mut grid =
            Grid::from_fn(self.take(SIDE_BITS)? + 1, self.take(SIDE_BITS)? + 1, |_| Tile::Wall)
                .ok()?;
        let cells = spelt_cells(&grid, self.take(1)? == 1);
        for &cell in &cells {
            grid[cell] = [Tile::Floor, Tile::Wall][self.take(1)?];
        }
        while let number @ 1.. = self.take(piece_bits(self.version))? {
            let tile = *Tile::ALL.iter().find(|&&tile| tile_number(tile) == Some(number))?;
            grid[*cells.get(self.take(index_bits(cells.len()))?)?] = tile;
        }
        let level = Level::new(Board::new(grid).ok()?)
            .with_move_limit(self.maybe(MOVE_COUNT_BITS)?)
            .ok()?;
        let setters = [
            Level::with_name,
            Level::with_author,
            Level::with_note,
            Level::with_place,
            Level::with_hint,
        ];
        let level = setters[..text_field_count(self.version)]
            .iter()
            .try_fold(level, |level, set| set(level, &self.text()?).ok())?;
        let events =
            if self.version >= FIRST_VERSION_WITH_IDEAS { self.take(EVENT_BITS)? } else { 0 };
        level.with_idea(&(0..events).map(|_| self.event()).collect::<Option<Vec<_>>>()?).ok()
    }

    fn event(&mut self) -> Option<MarbleEvent> {
        let (colour, act) =
            (*Colour::ALL.get(self.take(COLOUR_BITS)?)?, *Act::ALL.get(self.take(EVENT_BITS)?)?);
        let cell = self
            .maybe(2 * SIDE_BITS)?
            .map(|it| Cell::new((it % (1 << SIDE_BITS)) as u8, (it >> SIDE_BITS) as u8));
        Some(MarbleEvent { colour, act, cell })
    }

    fn pack(&mut self) -> Option<Pack> {
        let setters =
            [Pack::with_name, Pack::with_author, Pack::with_note, Pack::with_place, Pack::with_id];
        let texts: Vec<String> = setters.iter().map(|_| self.text()).collect::<Option<_>>()?;
        let (revision, mut levels) = (self.maybe(u32::BITS)?, Vec::new());
        while self.take(1)? == 1 {
            levels.push(self.level()?);
        }
        let pack = Pack::new(levels).ok()?.with_revision(revision);
        setters.iter().zip(texts).try_fold(pack, |pack, (set, text)| set(pack, &text).ok())
    }

    fn document(mut self) -> Option<Document> {
        let mut after_the_mark = self;
        if self.version >= FIRST_VERSION_WITH_PACKS && after_the_mark.take(PACK_MARK_BITS)? == 0 {
            return after_the_mark.pack().map(Document::Pack);
        }
        let level = self.level()?;
        let Some(count) = self.maybe(MOVE_COUNT_BITS)? else { return Some(Document::Level(level)) };
        let moves: Option<Vec<Direction>> =
            (0..count).map(|_| Some(Direction::ALL[self.take(2)?])).collect();
        Replay::new(level, &moves?).ok().map(Document::Replay)
    }
}
