use crate::*;

#[test]
fn trace_shows_each_board_and_why_the_game_ended() {
    let run = marble(&["trace", "--moves", "u r l"], "2 3\nR.#\nB.O\n");
    let expected = "Start\nR.#\nB.O\n\nU moves nothing, so it is not a move.\n\nMove 1: R\n.R#\n..O\n\nLost on move 1: blue fell in.\n";
    assert_eq!((run.status, run.out.as_str()), (0, expected));
    assert!(run.err.contains("move 3 cannot be made"));
    assert!(marble(&["trace"], EXAMPLE).out.ends_with("Won on move 9: every red marble is in.\n"));
}

#[test]
fn a_solution_goes_to_a_replay_to_a_code_and_back() {
    let replay = marble(&["solve", "--replay", "-"], EXAMPLE).out;
    let code = marble(&["convert", "--to", "code"], &replay).out;
    assert_eq!(marble(&["convert", code.trim(), "--to", "ron"], "").out, replay);
    assert_eq!(marble(&["check", code.trim()], "").out, "share code: wins on move 9; par 9\n");
}

#[test]
fn check_names_the_first_wasteful_and_the_fatal_move() {
    let run = marble(
        &["check", "-"],
        r##"Replay(level: (rows: ["#.###", "#.R.#", "#.#O#", "#B###"]), moves: "LRLD")"##,
    );
    assert_eq!(run.status, 1);
    assert!(
        run.out.contains("par 2; move 1 is the first wasteful one, by 1; move 4 is fatal"),
        "{}",
        run.out
    );
}

#[test]
fn an_output_for_one_board_refuses_several() {
    for arguments in [&["solve", "--replay", "-"][..], &["trace"]] {
        let run = marble(arguments, &EXAMPLE.repeat(2));
        assert_eq!((run.status, run.out.as_str()), (2, ""));
    }
}

#[test]
fn a_name_sends_no_control_code_to_the_terminal() {
    for arguments in
        [&["solve"][..], &["solve", "--json"], &["check", "-"], &["convert", "--to", "ron"]]
    {
        let out = marble(arguments, r#"Level(name: "\u{1b}[2J\u{9b}\r", rows: ["RO"])"#).out;
        assert!(out.contains("[2J") && !out.contains(['\u{1b}', '\u{9b}', '\r']), "{out:?}");
    }
}

#[test]
fn render_writes_the_kind_of_file_that_its_name_says() {
    let folder = tempfile::tempdir().unwrap();
    for (name, magic) in [("a.png", &b"\x89PNG"[..]), ("a.GIF", b"GIF89a")] {
        let path = folder.path().join(name);
        assert_eq!(marble(&["render", "-o", path.to_str().unwrap()], EXAMPLE).status, 0);
        assert!(std::fs::read(path).unwrap().starts_with(magic));
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_render_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = start(&["render", "-o", folder.path().join("long.gif").to_str().unwrap()]);
    write!(
        child.stdin.take().unwrap(),
        "Replay(level: (rows: [\"R...#O\"]), moves: \"{}\")",
        "RL".repeat(50_000)
    )
    .unwrap();
    let files = || std::fs::read_dir(folder.path()).unwrap().count();
    while files() == 0 && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!((child.wait().unwrap().code(), files()), (Some(2), 0));
}
