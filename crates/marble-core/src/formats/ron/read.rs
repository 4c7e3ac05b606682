//! Levels, packs and replays from RON.

use super::syntax::{Fields, LEVEL_FIELDS, Node, PACK_FIELDS};
use crate::formats::{Diagnostic, Document, NEWEST_RON};
use crate::{
    Board, BoardError, Direction, Help, Level, LevelError, MarbleEvent, Pack, Replay, Results,
    parse_moves,
};

pub(in crate::formats) fn document(file: &str) -> Result<Document, Diagnostic> {
    let fields = versioned(Node::root(file))?;
    let has = |field: &str| fields.get(field).is_some() && fields.get("rows").is_none();
    match fields.owner.name().text() {
        "Pack" => pack(&fields).map(Document::Pack),
        "Replay" => replay(&fields).map(Document::Replay),
        "Results" => results(&fields).map(Document::Results),
        "Level" => level(&fields).map(Document::Level),
        _ if has("levels") => pack(&fields).map(Document::Pack),
        _ if has("level") => replay(&fields).map(Document::Replay),
        _ => level(&fields).map(Document::Level),
    }
}

/// Web pages indent with no-break spaces, which RON takes only inside a string. They become plain
/// ones if the file cannot be read as it is.
pub(in crate::formats) fn with_readable_spaces(file: String) -> String {
    let needs_plain_ones = file.contains('\u{a0}') && document(&file).is_err();
    if needs_plain_ones { file.replace('\u{a0}', " ") } else { file }
}

/// The fields of `node`, with the version checked first, since a newer file's other fields may mean anything.
fn versioned(node: Node) -> Result<Fields, Diagnostic> {
    let fields = node.fields()?;
    if let Some(version) = fields.get("version") {
        let hint = match fields.get("moves") {
            None => {
                ". `version` numbers the file's format; an edition of your own goes in a pack's `revision`"
            }
            Some(_) => "",
        };
        match version.value::<u64>(&format!("a version number, such as 1{hint}"))? {
            0 => return Err(version.fault("versions count from 1")),
            found if found > NEWEST_RON => {
                let message = format!(
                    "version {found} needs a newer release of Marble Escape; this one reads up to version {NEWEST_RON}{hint}"
                );
                return Err(version.fault(message));
            }
            _ => {}
        }
    }
    Ok(fields)
}

/// Applies the text field `name`, if it is there, through `with`.
fn text<T>(
    owner: T,
    fields: &Fields,
    name: &str,
    with: fn(T, &str) -> Result<T, LevelError>,
) -> Result<T, Diagnostic> {
    let Some(node) = fields.get(name) else { return Ok(owner) };
    let text: Option<String> = node.value("text in \"quotes\"")?;
    with(owner, &text.unwrap_or_default()).map_err(|error| node.fault(error))
}

pub(super) fn level(fields: &Fields) -> Result<Level, Diagnostic> {
    fields.expect("Level", LEVEL_FIELDS)?;
    let mut level = Level::new(board(fields.require("rows")?)?);
    level = text(level, fields, "name", Level::with_name)?;
    level = text(level, fields, "author", Level::with_author)?;
    level = text(level, fields, "note", Level::with_note)?;
    level = text(level, fields, "hint", Level::with_hint)?;
    level = text(level, fields, "place", Level::with_place)?;
    if let Some(node) = fields.get("idea").filter(|it| it.text() != "None") {
        level = level.with_idea(&idea(node)?).map_err(|error| node.fault(error))?;
    }
    let Some(node) = fields.get("move_limit") else { return Ok(level) };
    let limit: Option<i64> = node.value("a whole number of moves, or None")?;
    let limit = limit.map(|limit| u32::try_from(limit).unwrap_or(0));
    level.with_move_limit(limit).map_err(|error| node.fault(error))
}

fn idea(list: Node) -> Result<Vec<MarbleEvent>, Diagnostic> {
    let event = |node: Node| {
        node.value::<String>("an event in \"quotes\"")?.parse().map_err(|error| node.fault(error))
    };
    list.items("a list of events, such as [\"red stops against blue\"]")?
        .into_iter()
        .map(event)
        .collect()
}

fn board(list: Node) -> Result<Board, Diagnostic> {
    let nodes = list.items("a list of rows, such as [\"R.O\", \"B.#\"]")?;
    let rows: Result<Vec<String>, _> =
        nodes.iter().map(|row| row.value("a row in \"quotes\"")).collect();
    let fault = |error: &BoardError| match error.place() {
        Some((row, column)) if matches!(error, BoardError::StrayCharacter { .. }) => {
            let message = format!("{error}, or a piece: ~ ^ v < > % S C _ D 1 2 3 4");
            nodes[row].fault_in_string(column, message)
        }
        Some((row, column)) => nodes[row].fault_in_string(column, error),
        None => list.fault(error),
    };
    Board::from_rows(&rows?).map_err(|error| Diagnostic::of_board(error, fault))
}

pub(super) fn pack(fields: &Fields) -> Result<Pack, Diagnostic> {
    fields.expect("Pack", PACK_FIELDS)?;
    let list = fields.require("levels")?;
    let nodes = list.items("a list of levels, such as [Level(rows: [\"R.O\"])]")?;
    let levels: Result<Vec<Level>, _> =
        nodes.into_iter().map(|node| level(&versioned(node)?)).collect();
    let mut pack = Pack::new(levels?).map_err(|error| list.fault(error))?;
    pack = text(pack, fields, "name", Pack::with_name)?;
    pack = text(pack, fields, "author", Pack::with_author)?;
    pack = text(pack, fields, "note", Pack::with_note)?;
    pack = text(pack, fields, "place", Pack::with_place)?;
    pack = text(pack, fields, "id", Pack::with_id)?;
    let revision = fields.get("revision").map(|node| node.value("a whole number, such as 2"));
    Ok(pack.with_revision(revision.transpose()?.flatten()))
}

fn replay(fields: &Fields) -> Result<Replay, Diagnostic> {
    fields.expect("Replay", &["version", "level", "moves"])?;
    let level = level(&versioned(fields.require("level")?)?)?;
    played(level, fields)
}

fn played(level: Level, fields: &Fields) -> Result<Replay, Diagnostic> {
    Replay::new(level, &moves(fields)?).map_err(|error| fault_in_moves(fields, error.index, error))
}

fn moves(fields: &Fields) -> Result<Vec<Direction>, Diagnostic> {
    let letters: String = fields.require("moves")?.value("moves in \"quotes\", such as \"LDR\"")?;
    parse_moves(&letters).map_err(|error| fault_in_moves(fields, error.index, error))
}

fn fault_in_moves(fields: &Fields, index: usize, error: impl std::fmt::Display) -> Diagnostic {
    let node = fields.get("moves").unwrap_or(fields.owner);
    let letters: String = node.value("moves").unwrap_or_default();
    let mut places = letters.chars().enumerate().filter(|(_, letter)| !letter.is_whitespace());
    node.fault_in_string(places.nth(index).map_or(0, |(place, _)| place), error)
}

fn results(fields: &Fields) -> Result<Results, Diagnostic> {
    fields.expect("Results", &["version", "player", "pack", "attempts"])?;
    let pack = pack(&versioned(fields.require("pack")?)?)?;
    let player = fields.get("player");
    let name: Option<String> = player.map_or(Ok(None), |node| node.value("text in \"quotes\""))?;
    let mut results = Results::new(pack, &name.unwrap_or_default())
        .map_err(|error| player.unwrap_or(fields.owner).fault(error))?;
    for node in fields
        .require("attempts")?
        .items("a list of attempts, such as [(level: 1, moves: \"LDR\")]")?
    {
        let attempt = node.fields()?;
        attempt.expect("Attempt", &["level", "moves", "help"])?;
        let number = attempt.require("level")?;
        let index = number.value::<usize>("the number of a level, from 1")?.wrapping_sub(1);
        let level = results
            .pack()
            .levels()
            .get(index)
            .ok_or_else(|| number.fault(LevelError::NoSuchLevel))?;
        let help = attempt.get("help").map_or(Ok(Help::None), help)?;
        let replay = played(level.clone(), &attempt)?;
        results.add(index, replay.moves(), help).map_err(|error| node.fault(error))?;
    }
    Ok(results)
}

fn help(node: Node) -> Result<Help, Diagnostic> {
    let expected = "\"none\", \"idea\" or \"moves\"";
    let name: String = node.value(expected)?;
    let mut known = [Help::None, Help::Idea, Help::Moves].into_iter();
    known.find(|it| it.name() == name).ok_or_else(|| node.fault(format!("expected {expected}")))
}
