//! The plan of `src/`, as docs/architecture.md draws it.

use super::sources::{items, sources};

/// From the bottom.
const LAYERS: [&str; 10] = [
    "engine",
    "locale",
    "platform",
    "ui",
    "model",
    "scene",
    "input",
    "panels",
    "workflows",
    "screens",
];

/// Every path that `text` begins with, where braces make several.
fn paths(text: &str) -> Vec<Vec<&str>> {
    if let Some(list) = text.strip_prefix('{') {
        return items(list).into_iter().flat_map(paths).collect();
    }
    let end = text.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(text.len());
    let rests = text[end..].strip_prefix("::").map_or(vec![Vec::new()], paths);
    rests.into_iter().map(|rest| [vec![&text[..end]], rest].concat()).collect()
}

/// What the file at `name` uses and should not.
fn trespasses(name: &str, code: &str) -> Vec<String> {
    let own: Vec<&str> = name.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect();
    let Some(height) = LAYERS.iter().position(|&layer| layer == own[0]) else { return Vec::new() };
    let starts = ["crate::", "super::"].into_iter().flat_map(|start| code.match_indices(start));
    let starts = starts.filter(|&(at, _)| !code[..at].ends_with("::"));
    // `super` in a module of tests is the file itself.
    let tests_from = code.find("mod tests {").unwrap_or(code.len());
    let used =
        starts.flat_map(|(at, _)| paths(&code[at..]).into_iter().map(move |path| (at, path)));
    let from_root = used.map(|(at, path)| {
        let ups = path.iter().take_while(|&&part| part == "super").count();
        match ups {
            0 => path[1..].to_vec(),
            _ => [&own[..own.len() + usize::from(at > tests_from) - ups], &path[ups..]].concat(),
        }
    });
    let is_wrong = |path: &Vec<&str>| match (&own[..], &path[..]) {
        // It is the page's way in.
        (["platform", "web", "work"], ["play"]) => false,
        (["screens", one, ..], ["screens", other, ..]) => one != other,
        (["model", ..], ["ui", "theme", ..] | ["ui", "interface", "Element" | "Interface", ..]) => {
            true
        }
        _ => LAYERS.iter().position(|layer| *layer == path[0]).is_none_or(|used| used > height),
    };
    from_root.filter(is_wrong).map(|path| format!("{name} uses {}", path.join("::"))).collect()
}

#[test]
fn no_folder_uses_one_above_it_no_screen_another_and_the_model_draws_nothing() {
    let found: Vec<String> =
        sources().iter().flat_map(|(name, code)| trespasses(name, code)).collect();
    assert_eq!(found, [""; 0]);
}

#[test]
fn a_trespass_is_seen_however_it_is_spelt() {
    for (name, code, count) in [
        ("ui/notices.rs", "use crate::{engine::idle, model::game::Game};", 1),
        ("engine/mod.rs", "fn f() { crate::launch::x(); super::ui::plugin() }", 2),
        ("screens/title.rs", "use super::{levels::browse, title};", 1),
        ("screens/play/pause.rs", "use super::super::editor; use super::ending;", 1),
        ("model/game.rs", "use crate::ui::theme::*; use crate::ui::notices::Notices;", 1),
    ] {
        assert_eq!(trespasses(name, code).len(), count, "{code}");
    }
}

#[test]
fn every_folder_is_a_layer_and_at_most_five_files_are_loose() {
    let names: Vec<String> = sources().into_iter().map(|(name, _)| name).collect();
    let folders = names.iter().filter_map(|name| Some(name.split_once('/')?.0));
    assert_eq!(folders.clone().find(|folder| !LAYERS.contains(folder)), None);
    assert!(names.len() - folders.count() <= 5);
}

/// What of the machine `code` names.
fn machine_in(code: &str) -> Vec<&str> {
    const OF_THE_MACHINE: [&str; 11] = [
        "std::fs",
        "std::thread",
        "std::path",
        "std::env",
        "std::process",
        "Instant",
        "PathBuf",
        "now()",
        "cfg!",
        "cfg_select",
        "#[cfg(",
    ];
    let code = code.split("mod tests {").next().unwrap().replace("#[cfg(test)]", "");
    OF_THE_MACHINE.into_iter().filter(|name| code.contains(name)).collect()
}

#[test]
fn only_the_platform_names_a_path_a_thread_the_clock_or_a_target() {
    for (name, code) in
        sources().iter().filter(|(name, _)| !name.starts_with("platform/") && name != "main.rs")
    {
        assert_eq!(machine_in(code), [""; 0], "{name}");
    }
    assert_eq!(machine_in("#[cfg(windows)] fn f() { std::fs::read(Instant::now()) }").len(), 4);
}
