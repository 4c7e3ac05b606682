//! Holds each chapter of `levels/` to its claim.

use std::collections::HashSet;
use std::path::Path;

use marble_core::{BlueRole, Level, Rating, Solver, Tile};

fn chapters() -> Vec<Vec<(Level, Rating)>> {
    let folders = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("levels")).unwrap();
    let mut folders: Vec<_> =
        folders.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    folders.sort();
    let rated = |level: &Level| {
        (
            level.clone(),
            Solver::new()
                .rate(level.board())
                .unwrap()
                .unwrap_or_else(|| panic!("{} cannot be won", level.name())),
        )
    };
    folders
        .iter()
        .map(|folder| {
            marble_store::read_document(folder).unwrap().0.levels().iter().map(rated).collect()
        })
        .collect()
}

fn holds(chapter: usize, claim: impl Fn(&Level, u32) -> bool) {
    for (level, rating) in &chapters()[chapter - 1] {
        assert!(claim(level, rating.par), "{}", level.name());
    }
}

fn blue_role(level: &Level) -> BlueRole {
    Solver::new().blue_role(level.board()).unwrap().unwrap()
}

#[test]
fn chapter_one_is_short_teaches_on_every_level_and_brings_in_blue_late() {
    holds(1, |level, par| par <= 5 && !level.note().is_empty());
    let has_blue: Vec<bool> =
        chapters()[0].iter().map(|(level, _)| blue_role(level) != BlueRole::Absent).collect();
    assert!(has_blue.is_sorted() && !has_blue[3] && has_blue[has_blue.len() - 1]);
}

#[test]
fn in_chapter_two_blue_is_in_the_way() {
    holds(2, |level, par| par >= 4 && matches!(blue_role(level), BlueRole::InTheWay(2..)));
}

#[test]
fn in_chapter_three_blue_is_a_brake() {
    holds(3, |level, par| par >= 4 && blue_role(level) == BlueRole::Brake);
}

#[test]
fn chapter_four_is_classic_boards_under_a_limit_of_ten() {
    holds(4, |level, par| {
        let grid = level.board().grid();
        let is_classic =
            level.board().has_classic_pieces() && grid.rows().max(grid.columns()) <= 10;
        is_classic && level.move_limit() == Some(10) && (8..=10).contains(&par)
    });
}

#[test]
fn chapter_five_has_crowds_that_take_little_search() {
    holds(5, |level, _| {
        let is_quick = Solver::new().with_memory(1 << 20).solve(level.board()).par().is_some();
        is_quick && (3..=6).contains(&level.board().start().marbles().len())
    });
    assert!(
        chapters()[4]
            .iter()
            .filter(|(level, _)| level.board().grid().count(Tile::Hole) == 2)
            .count()
            >= 2
    );
}

#[test]
fn chapter_six_is_long_and_has_no_limit() {
    holds(6, |level, par| (12..=35).contains(&par) && level.move_limit().is_none());
}

#[test]
fn every_level_that_does_not_teach_is_interesting() {
    for (level, rating) in chapters()[1..].iter().flat_map(|chapter| &chapter[2..]) {
        assert!(rating.is_interesting(), "{}: {rating:?}", level.name());
    }
}

#[test]
fn no_board_or_name_repeats() {
    let levels: Vec<Level> = chapters().into_iter().flatten().map(|(level, _)| level).collect();
    assert!(levels.len() >= 72);
    assert_eq!(
        levels.iter().map(|level| level.board().grid().canonical()).collect::<HashSet<_>>().len(),
        levels.len()
    );
    assert_eq!(levels.iter().map(Level::name).collect::<HashSet<_>>().len(), levels.len());
}

#[test]
fn within_a_chapter_the_rating_rises_with_a_rest_after_a_hard_level() {
    for chapter in &chapters()[..6] {
        let ratings: Vec<f32> = chapter.iter().map(|(_, rating)| rating.difficulty()).collect();
        let thirds: Vec<f32> =
            ratings.chunks(ratings.len() / 3).map(|third| third.iter().sum()).collect();
        assert!(
            thirds.is_sorted()
                && ratings.iter().all(|rating| rating <= &ratings[ratings.len() - 1]),
            "{ratings:?}"
        );
        assert!(ratings.windows(2).any(|pair| pair[1] < pair[0]), "{ratings:?}");
    }
}

#[test]
fn the_records_are_one_classic_board_of_each_size_and_never_get_shorter() {
    let records = &chapters()[6];
    let sizes: Vec<_> = records
        .iter()
        .map(|(level, _)| (level.board().grid().rows(), level.board().grid().columns()))
        .collect();
    assert_eq!(sizes, [5, 6, 7, 8, 9, 10].map(|side| (side, side)));
    for ((level, rating), least) in records.iter().zip([7, 17, 34, 54, 82, 113]) {
        assert!(level.board().has_classic_pieces() && rating.par >= least, "{}", level.name());
    }
}
