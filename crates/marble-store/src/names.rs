//! Between the names of levels and the names of files.

use std::path::Path;

/// Well under the 255 bytes that file systems allow, with room for a number and an ending.
const LONGEST_STEM_BYTES: usize = 120;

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

/// The name that a level without one takes from its file.
pub fn name_from_path(path: &Path) -> String {
    if crate::share_code_in(path).is_some() {
        return "Shared level".to_owned();
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.strip_suffix(".replay").unwrap_or(&stem).to_owned()
}
