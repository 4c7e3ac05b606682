//! Holds each chapter of `levels/` to its claim in `levels/README.md`.

mod claims;
mod explaining;
mod ideas;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use marble_core::{BlueRole, Level, Piece, PieceRole, Rating, Solver};

struct Entry {
    level: Level,
    rating: Rating,
    path: PathBuf,
}

struct Chapter {
    folder: String,
    entries: Vec<Entry>,
}

const PIECE_CHAPTERS: [&str; 7] = ["felt", "arrows", "glass", "steel", "cups", "doors", "tunnels"];

static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    let folders = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels").read_dir().unwrap();
    let mut folders: Vec<_> =
        folders.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    folders.sort();
    let entry = |path: PathBuf| {
        let level = marble_store::read_document(&path).unwrap().0.levels()[0].clone();
        let rating = Solver::new().rate(level.board()).unwrap();
        Entry { rating: rating.unwrap_or_else(|| panic!("{path:?} cannot be won")), level, path }
    };
    let chapter = |folder: &PathBuf| Chapter {
        folder: folder.file_name().unwrap().to_string_lossy().into_owned(),
        entries: marble_store::level_files(folder).into_iter().flatten().map(entry).collect(),
    };
    folders.iter().map(chapter).collect()
});

fn chapter(id: &str) -> &'static [Entry] {
    &CHAPTERS.iter().find(|it| it.folder.split_once('-').unwrap().1 == id).unwrap().entries
}

fn chapters_with_pieces() -> impl Iterator<Item = &'static [Entry]> {
    PIECE_CHAPTERS.into_iter().chain(["all-together"]).map(chapter)
}

fn entries() -> impl Iterator<Item = &'static Entry> {
    CHAPTERS.iter().flat_map(|it| &it.entries)
}

fn entry(id: &str) -> &'static Entry {
    entries().find(|it| it.id() == id).unwrap_or_else(|| panic!("there is no level {id}"))
}

/// Experts too, but no duet. The first two levels of a piece's chapter only show it.
fn puzzles_of(id: &str) -> impl Iterator<Item = &'static Entry> + use<> {
    let shown = if PIECE_CHAPTERS.contains(&id) { 2 } else { 0 };
    chapter(id)[shown..].iter().filter(|it| !it.is("lesson") && !it.is("twin") && !it.is_a_duet())
}

fn puzzles() -> impl Iterator<Item = &'static Entry> {
    PIECE_CHAPTERS.into_iter().chain(["all-together"]).flat_map(puzzles_of)
}

fn holds<'a>(entries: impl IntoIterator<Item = &'a Entry>, claim: impl Fn(&Entry) -> bool) {
    let failures = entries.into_iter().filter(|entry| !claim(entry));
    assert_eq!(Vec::from_iter(failures.map(|it| (it.level.name(), it.rating.difficulty()))), []);
}

impl Entry {
    fn blue_role(&self) -> BlueRole {
        Solver::new().blue_role(self.level.board()).unwrap().unwrap()
    }

    fn needed(&self) -> Vec<Piece> {
        let roles = Solver::new().piece_roles(self.level.board()).unwrap();
        roles.into_iter().filter(|it| it.1 == PieceRole::Needed).map(|it| it.0).collect()
    }

    /// Whether it is a `lesson`, a `twin` or an `expert`.
    fn is(&self, kind: &str) -> bool {
        self.path.to_string_lossy().ends_with(&format!(".{kind}.ron"))
    }

    fn is_on_the_main_path(&self) -> bool {
        !self.is("expert") && !self.is("twin")
    }

    fn is_a_duet(&self) -> bool {
        !self.named("Duet").is_empty()
    }

    /// The levels that a line such as `// Lesson: ID` names.
    fn named(&self, role: &str) -> Vec<&'static Entry> {
        let (text, start) = (std::fs::read_to_string(&self.path).unwrap(), format!("// {role}: "));
        let ids = text.lines().filter_map(|line| line.strip_prefix(&start));
        ids.flat_map(|it| it.split(' ')).map(entry).collect()
    }

    fn id(&self) -> String {
        self.path.file_name().unwrap().to_string_lossy()[3..].split('.').next().unwrap().to_owned()
    }
}
