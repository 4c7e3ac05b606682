//! Holds each chapter of `levels/` to its claim in `levels/README.md`.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use marble_core::{
    BlueRole, Board, Cell, Direction, KeyEvent, Level, Piece, PieceRole, Position, Rating, Replay,
    Solver, Tile,
};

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

/// The first two levels of a piece's chapter only show it, and four lessons follow.
fn puzzles() -> impl Iterator<Item = &'static Entry> {
    PIECE_CHAPTERS.into_iter().flat_map(|id| &chapter(id)[6..]).chain(chapter("all-together"))
}

fn holds<'a>(entries: impl IntoIterator<Item = &'a Entry>, claim: impl Fn(&Entry) -> bool) {
    let failures = entries.into_iter().filter(|entry| !claim(entry));
    assert_eq!(Vec::from_iter(failures.map(|it| (it.level.name(), it.rating))), []);
}

impl Entry {
    fn blue_role(&self) -> BlueRole {
        Solver::new().blue_role(self.level.board()).unwrap().unwrap()
    }

    fn needed(&self) -> Vec<Piece> {
        let roles = Solver::new().piece_roles(self.level.board()).unwrap();
        roles.into_iter().filter(|it| it.1 == PieceRole::Needed).map(|it| it.0).collect()
    }

    fn is_expert(&self) -> bool {
        self.path.to_string_lossy().ends_with(".expert.ron")
    }

    fn id(&self) -> String {
        self.path.file_name().unwrap().to_string_lossy()[3..].split('.').next().unwrap().to_owned()
    }
}

#[test]
fn the_first_piece_comes_within_twenty_levels_and_another_in_each_chapter_after() {
    let main_path: Vec<&Chapter> =
        CHAPTERS.iter().filter(|it| it.folder.as_bytes()[2] == b'-').collect();
    assert!(main_path[0].entries.len() + main_path[1].entries.len() < 20);
    for ((chapter, id), place) in main_path[2..].iter().zip(PIECE_CHAPTERS).zip(0..) {
        assert!(chapter.folder.ends_with(id));
        holds(&chapter.entries, |it| it.level.board().pieces().last() == Some(Piece::ALL[place]));
    }
    assert_eq!(main_path.len(), 2 + PIECE_CHAPTERS.len() + 1);
}

#[test]
fn a_chapter_with_pieces_ends_in_three_levels_for_experts() {
    for chapter in chapters_with_pieces() {
        let main_length = chapter.len() - 3;
        assert!(
            chapter.iter().enumerate().all(|(index, it)| it.is_expert() == (index >= main_length))
        );
    }
}

#[test]
fn a_lesson_is_tiny_needs_its_piece_and_can_be_failed() {
    for (id, piece) in PIECE_CHAPTERS.into_iter().zip(Piece::ALL) {
        holds(&chapter(id)[2..6], |it| {
            let (board, difficulty) = (it.level.board(), it.rating.difficulty());
            it.path.to_string_lossy().ends_with(".lesson.ron")
                && (board.grid().rows() - 2) * (board.grid().columns() - 2) <= 20
                && (3..=6).contains(&it.rating.par)
                && (2.0..=4.5).contains(&difficulty)
                && it.needed().contains(piece)
                && positions_within(board, 6)
                    .iter()
                    .any(|it| Solver::new().solve_from(board, it).par().is_none())
        });
    }
}

#[test]
fn on_the_main_path_no_level_rates_more_than_one_and_a_half_above_the_hardest_before_it() {
    for Chapter { folder, entries } in CHAPTERS.iter().filter(|it| it.folder.as_bytes()[2] == b'-')
    {
        let tenths = entries
            .iter()
            .filter(|it| !it.is_expert())
            .map(|it| (it.rating.difficulty() * 10.0).round() as u32);
        let tenths: Vec<u32> = tenths.collect();
        let is_a_step = |at: usize| tenths[at] <= tenths[..at].iter().max().unwrap() + 15;
        assert!((1..tenths.len()).all(is_a_step), "{folder}: {tenths:?}");
    }
}

#[test]
fn every_level_past_the_first_chapter_has_a_hint_of_its_own_and_a_lesson_that_is_named_is_one() {
    let mut hints = HashSet::new();
    for Chapter { entries, .. } in &CHAPTERS[1..] {
        for Entry { level, path, .. } in entries {
            assert!(!level.hint().is_empty() && hints.insert(level.hint()), "{path:?}");
            let text = std::fs::read_to_string(path).unwrap();
            if let Some(id) = text.lines().next().unwrap().strip_prefix("// Lesson: ") {
                assert!(entries[2..6].iter().any(|it| it.id() == id), "{path:?}");
            }
        }
    }
}

#[test]
fn the_first_two_levels_of_a_piece_explain_it_and_can_hardly_be_failed() {
    holds(PIECE_CHAPTERS.into_iter().flat_map(|id| &chapter(id)[..2]), |it| {
        let dead_ends = Solver::new().dead_end_share(it.level.board()).unwrap();
        !it.level.note().is_empty() && dead_ends == 0.0 && it.rating.wanderer_chance() > 0.5
    });
}

#[test]
fn a_puzzle_needs_its_piece_and_in_the_last_chapter_two_or_more() {
    for (id, piece) in PIECE_CHAPTERS.into_iter().zip(Piece::ALL) {
        holds(&chapter(id)[2..], |it| it.needed().contains(piece));
    }
    holds(chapter("all-together"), |it| it.needed().len() >= 2);
}

#[test]
fn a_puzzle_is_small() {
    holds(puzzles(), |it| {
        let grid = it.level.board().grid();
        grid.is_framed()
            && grid.rows().max(grid.columns()) <= 9
            && it.rating.par <= if it.is_expert() { 20 } else { 14 }
    });
}

#[test]
fn a_puzzle_is_not_stumbled_upon() {
    holds(puzzles(), |it| {
        it.rating.wanderer_chance() <= 0.05
            && Solver::new().shortest_solutions(it.level.board()).unwrap() <= 2
    });
}

#[test]
fn a_puzzle_has_no_spare_piece_or_blue_marble() {
    holds(puzzles(), |it| {
        let board = it.level.board();
        let changes_par = |cell: Cell| {
            let mut without = board.grid().clone();
            without[cell] = Tile::Floor;
            Solver::new().solve(&Board::new(without).unwrap()).par() != Some(it.rating.par)
        };
        Solver::new().spare_pieces(board).unwrap().is_empty()
            && board.grid().cells_with(Tile::Blue).all(changes_par)
    });
}

#[test]
fn the_first_chapter_is_short_teaches_on_every_level_and_brings_in_blue_late() {
    holds(chapter("first-rolls"), |it| it.rating.par <= 5 && !it.level.note().is_empty());
    let has_blue: Vec<bool> =
        chapter("first-rolls").iter().map(|it| it.blue_role() != BlueRole::Absent).collect();
    assert!(has_blue.is_sorted() && !has_blue[3] && has_blue[has_blue.len() - 1]);
}

#[test]
fn good_company_is_short_and_has_several_marbles() {
    holds(chapter("good-company"), |it| {
        it.rating.par <= 6 && it.level.board().start().marbles().len() >= 2
    });
}

#[test]
fn blue_is_in_the_way_on_one_side_path_and_a_brake_on_another() {
    holds(chapter("in-the-way"), |it| {
        it.rating.par >= 4 && matches!(it.blue_role(), BlueRole::InTheWay(2..))
    });
    holds(chapter("blue-brakes"), |it| it.rating.par >= 4 && it.blue_role() == BlueRole::Brake);
}

#[test]
fn ten_moves_is_classic_boards_under_a_limit_of_ten() {
    holds(chapter("ten-moves"), |Entry { level, rating, .. }| {
        let grid = level.board().grid();
        let is_classic = level.board().is_classic() && grid.rows().max(grid.columns()) <= 10;
        is_classic && level.move_limit() == Some(10) && (8..=10).contains(&rating.par)
    });
}

#[test]
fn crowds_take_little_search() {
    holds(chapter("crowds"), |Entry { level, .. }| {
        let is_quick = Solver::new().with_memory(1 << 20).solve(level.board()).par().is_some();
        is_quick && (3..=6).contains(&level.board().start().marbles().len())
    });
    assert!(chapter("crowds").iter().any(|it| it.level.board().grid().count(Tile::Hole) == 2));
}

#[test]
fn long_journeys_are_long_and_have_no_limit() {
    holds(chapter("long-journeys"), |it| {
        (12..=35).contains(&it.rating.par) && it.level.move_limit().is_none()
    });
}

#[test]
fn no_board_or_name_repeats() {
    let levels: Vec<&Level> =
        CHAPTERS.iter().flat_map(|it| &it.entries).map(|it| &it.level).collect();
    assert_eq!(levels.len(), 202);
    assert_eq!(
        HashSet::<_>::from_iter(levels.iter().map(|it| it.board().grid().canonical())).len(),
        levels.len()
    );
    assert_eq!(HashSet::<_>::from_iter(levels.iter().map(|it| it.name())).len(), levels.len());
}

/// Progress goes by the board and the limit, so this is what keeps the stars.
#[test]
fn every_released_level_is_still_there() {
    let levels = || CHAPTERS.iter().flat_map(|it| &it.entries).map(|it| &it.level);
    let key = |level: &Level| {
        format!("{} {}", level.board().grid().to_rows().join("/"), level.move_limit().unwrap_or(0))
    };
    let now: HashSet<String> = levels().map(key).collect();
    let released: Vec<&str> = include_str!("released-levels.txt").lines().collect();
    assert_eq!(released.len(), 174);
    assert_eq!(Vec::from_iter(released.into_iter().filter(|it| !now.contains(*it))), [""; 0]);
}

#[test]
fn within_a_chapter_the_rating_rises() {
    for Chapter { folder, entries } in &*CHAPTERS {
        let ratings: Vec<f32> = entries.iter().map(|it| it.rating.difficulty()).collect();
        let third = ratings.len() / 3;
        let parts = [
            &ratings[..third],
            &ratings[third..ratings.len() - third],
            &ratings[ratings.len() - third..],
        ];
        assert!(
            parts.map(|part| part.iter().sum::<f32>() / part.len() as f32).is_sorted(),
            "{folder}: {ratings:?}"
        );
    }
}

#[test]
fn the_records_are_one_classic_board_of_each_size_and_never_get_shorter() {
    assert_eq!(chapter("records").len(), 6);
    for ((Entry { level, rating, .. }, least), side) in
        chapter("records").iter().zip([7, 17, 34, 54, 82, 113]).zip(5..)
    {
        let grid = level.board().grid();
        assert_eq!((grid.rows(), grid.columns()), (side, side));
        assert!(level.board().is_classic() && rating.par >= least, "{}", level.name());
    }
}

/// Where each way of doing what `help` says in the fewest moves ends.
fn obeying(board: &Board, from: &Position, help: &KeyEvent) -> (usize, Vec<Position>) {
    let mut reached = HashSet::from([from.clone()]);
    for moves in 1..20 {
        let going_on = reached.iter().filter(|it| !it.is_lost() && !it.is_won());
        let outcomes =
            Vec::from_iter(going_on.flat_map(|it| Direction::ALL.map(|way| board.tilt(it, way))));
        let done = Vec::from_iter(
            outcomes.iter().filter(|it| help.is_done_by(board, it)).map(|it| it.position.clone()),
        );
        if !done.is_empty() {
            return (moves, done);
        }
        reached = outcomes.into_iter().map(|it| it.position).collect();
    }
    panic!("{help:?} cannot be done");
}

#[test]
fn doing_what_help_says_in_the_fewest_moves_never_loses_a_level() {
    const MOST_OF_A_LEVEL: usize = 300;
    let (mut solver, mut asked, mut put_off) = (Solver::new(), 0, 0);
    for Entry { level, .. } in CHAPTERS.iter().flat_map(|it| &it.entries) {
        let (board, limit) = (level.board(), level.move_limit().unwrap_or(u32::MAX));
        let (mut seen, mut waiting) =
            (HashSet::new(), VecDeque::from([(board.start().clone(), limit)]));
        while let Some((position, left)) =
            waiting.pop_front().filter(|_| seen.len() < MOST_OF_A_LEVEL)
        {
            let route = solver.route_within(board, &position, left).unwrap();
            let Some(route) = route.filter(|it| !it.is_empty() && seen.insert(position.clone()))
            else {
                continue;
            };
            let help =
                solver.key_event_within((board, level.idea()), &position, &route, left, None);
            let help = help.unwrap_or_else(|| panic!("{}: no help at {position:?}", level.name()));
            let (moves, endings) = obeying(board, &position, &help);
            for ending in endings {
                let onwards = solver.route_within(board, &ending, left - moves as u32).unwrap();
                assert!(onwards.is_some(), "{}: {help:?} at {position:?}", level.name());
            }
            (asked, put_off) = (asked + 1, put_off + usize::from(help.not_yet.is_some()));
            waiting
                .extend(Direction::ALL.map(|way| (board.tilt(&position, way).position, left - 1)));
        }
    }
    println!("help was asked for in {asked} positions, and said \"not yet\" in {put_off}");
    assert!(asked > 5000, "{asked}");
    assert!(put_off > 10, "{put_off}");
}

#[test]
fn every_level_has_a_short_plan_whose_needed_events_are_proved() {
    let mut solver = Solver::new();
    for Entry { level, rating, .. } in CHAPTERS.iter().flat_map(|it| &it.entries) {
        let plan = solver.plan(&Replay::unplayed(level.clone())).unwrap().unwrap();
        assert!(plan.needed.is_some(), "{}", level.name());
        assert!(plan.stages.len() <= 4 || rating.par > 12, "{}", level.name());
        assert!(plan.stages.len() > 1 || rating.par < 7, "{}", level.name());
    }
}

/// One for each position, lost ones too.
fn games_within(level: &Level, moves: u32) -> Vec<Replay> {
    let letters = |number: usize| {
        Vec::from_iter((0..moves).map(|turn| Direction::ALL[number >> (2 * turn) & 3]))
    };
    let games = (0..4_usize.pow(moves))
        .map(|number| Replay::as_far_as_possible(level.clone(), &letters(number)).0);
    let mut seen = HashSet::new();
    games.filter(|game| seen.insert(end_of(game))).collect()
}

fn end_of(game: &Replay) -> Position {
    let board = game.level().board();
    board.tilts(board.start(), game.moves()).last().map_or(board.start().clone(), |it| it.position)
}

#[test]
fn four_in_five_of_the_dead_ends_near_a_start_have_a_reason() {
    let (mut solver, mut dead_ends, mut reasons) = (Solver::new(), 0, 0);
    for Entry { level, .. } in CHAPTERS.iter().flat_map(|it| &it.entries) {
        for game in games_within(level, 3) {
            let position = end_of(&game);
            if !position.is_lost() && solver.solve_from(level.board(), &position).par().is_none() {
                dead_ends += 1;
                reasons += usize::from(solver.why_dead(&game).unwrap().is_some());
            }
        }
    }
    println!("{reasons} of {dead_ends} dead ends have a reason");
    assert!(dead_ends > 100, "{dead_ends}");
    assert!(5 * reasons >= 4 * dead_ends, "{reasons} of {dead_ends}");
}

/// Lost ones too.
fn positions_within(board: &Board, moves: usize) -> HashSet<Position> {
    (0..moves).fold(HashSet::from([board.start().clone()]), |known, _| {
        let going_on = known.iter().filter(|it| !it.is_lost() && !it.is_won());
        going_on
            .flat_map(|it| Direction::ALL.map(|way| board.tilt(it, way).position))
            .chain(known.clone())
            .collect()
    })
}

#[test]
fn glass_that_the_plan_itself_broke_is_not_blamed_for_a_later_mistake() {
    let level = &chapter("all-together").iter().find(|it| it.id() == "grand-tour").unwrap().level;
    let game = Replay::new(level.clone(), &marble_core::parse_moves("LDU").unwrap()).unwrap();
    let reason = Solver::new().why_dead(&game).unwrap();
    assert!(!matches!(reason, Some(marble_core::DeadEnd::WasNeeded(_))), "{reason:?}");
}
