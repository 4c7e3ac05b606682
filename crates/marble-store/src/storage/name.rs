//! The names of files, and how they follow from the names of levels.

use std::fmt;
use std::path::{Component, Path, PathBuf};

/// Well under the 255 bytes that file systems allow, with room for a number and an ending.
const LONGEST_STEM_BYTES: usize = 120;

/// A file or a folder: one of the data folder's, such as `levels/a.ron`, or one elsewhere that the
/// user has chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileName(pub(crate) PathBuf);

impl FileName {
    /// Wraps `name` without checking it, so use this only for names that the game makes itself.
    pub fn new(name: &str) -> Self {
        Self(name.into())
    }

    /// What is called `name` in this folder.
    pub fn join(&self, name: &str) -> Self {
        Self(self.0.join(name))
    }

    /// The folder that it is in.
    pub fn folder(&self) -> Self {
        Self(self.0.parent().unwrap_or(&self.0).to_owned())
    }

    /// Whether it is `folder`, or anywhere under it.
    pub fn is_in(&self, folder: &Self) -> bool {
        self.0.starts_with(&folder.0)
    }

    /// The file's name without its folders.
    pub fn last_part(&self) -> String {
        self.0.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The name that a level without one takes from its file.
    pub fn stem(&self) -> String {
        let stem = self.0.file_stem().unwrap_or_default().to_string_lossy();
        stem.strip_suffix(".replay").unwrap_or(&stem).to_owned()
    }

    /// With `ending` added, unless it has that, or it is to be a level and has the ending of one.
    pub fn or_ending(&self, ending: &str) -> Self {
        let has_it = self.0.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
        match has_it || ending == "ron" && self.is_level_file() {
            true => self.clone(),
            false => Self(self.0.with_added_extension(ending)),
        }
    }

    /// Whether it ends in `.ron`, `.txt` or `.in`.
    pub fn is_level_file(&self) -> bool {
        let ending = self.0.extension().unwrap_or_default();
        ["ron", "txt", "in"].iter().any(|known| ending.eq_ignore_ascii_case(known))
    }

    /// Whether it is in the data folder.
    pub fn is_own(&self) -> bool {
        self.0.components().all(|part| matches!(part, Component::Normal(_)))
    }

    /// The same file, in `to` as it was in `from`.
    pub(crate) fn moved(&self, from: &Self, to: &Self) -> Option<Self> {
        Some(Self(to.0.join(self.0.strip_prefix(&from.0).ok()?)))
    }

    /// Itself for 1, `NAME-2.ENDING` for 2, and so on.
    pub(crate) fn numbered(&self, number: u64) -> Self {
        if number == 1 {
            return self.clone();
        }
        let (stem, last) = (self.stem(), self.last_part());
        self.folder().join(&format!("{stem}-{number}{}", last.strip_prefix(&stem).unwrap_or("")))
    }

    /// The name as text, which for a file in the data folder is the same on every platform.
    /// None if it is not Unicode.
    pub(crate) fn to_text(&self) -> Option<String> {
        self.0.to_str().map(|_| self.to_string())
    }

    /// Compares in natural order, stem first, so that `walk.ron` comes before `walk-2.ron`, and 2 before 10.
    pub(crate) fn in_natural_order(&self, other: &Self) -> std::cmp::Ordering {
        let lower = |part: &std::ffi::OsStr| part.to_string_lossy().to_lowercase();
        let stem = |name: &str| name.split('.').next().unwrap_or_default().to_owned();
        let mut parts = self.0.iter().zip(other.0.iter());
        let Some((one, other)) = parts.find(|(one, other)| one != other) else {
            return self.cmp(other);
        };
        let [low, other_low] = [one, other].map(lower);
        natord::compare(&stem(&low), &stem(&other_low)).then((low, one).cmp(&(other_low, other)))
    }
}

/// A path that the user has chosen, which counts from the working directory.
impl From<&Path> for FileName {
    fn from(path: &Path) -> Self {
        Self(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()))
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.to_string_lossy();
        if self.is_own() {
            text.replace(std::path::MAIN_SEPARATOR, "/").fmt(f)
        } else {
            text.fmt(f)
        }
    }
}

/// A file name, without ending, for a level called `name`: only letters, digits and hyphens,
/// so that it cannot reach outside its folder or mean anything special on any platform.
pub fn file_stem_for(name: &str) -> String {
    let lower = name.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<&str> =
        lower.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let stem = words.join("-");
    let stem = stem[..stem.floor_char_boundary(LONGEST_STEM_BYTES)].trim_end_matches('-');
    let is_port = (stem.starts_with("com") || stem.starts_with("lpt"))
        && stem.chars().count() == 4
        && stem.ends_with(char::is_numeric);
    match stem {
        "" => "level".to_owned(),
        // Windows keeps these for devices.
        _ if is_port || matches!(stem, "con" | "prn" | "aux" | "nul") => format!("{stem}-level"),
        _ => stem.to_owned(),
    }
}
