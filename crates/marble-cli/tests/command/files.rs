use std::fs;

use crate::*;

#[test]
fn convert_goes_to_ron_and_back() {
    let ron = marble(&["convert", "--to", "ron"], &EXAMPLE.repeat(2)).out;
    assert!(ron.starts_with("Pack("));
    let text = marble(&["convert", "--to", "text"], &ron);
    assert_eq!((text.out, text.err), (EXAMPLE.repeat(2), String::new()));
}

#[test]
fn convert_warns_of_what_text_cannot_hold() {
    let run = marble(&["convert", "--to", "text"], r#"Level(move_limit: 3, rows: ["RO"])"#);
    assert!(run.status == 0 && run.err.contains("left out: move limit"), "{}", run.err);
}

#[test]
fn an_existing_file_is_replaced_only_with_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    fs::write(&path, "precious").unwrap();
    let arguments = ["convert", "--to", "text", "-o", path.to_str().unwrap(), "--force"];
    let refused = marble(&arguments[..5], EXAMPLE);
    assert!(refused.status == 2 && refused.err.contains("--force"), "{}", refused.err);
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    assert_eq!(marble(&arguments, EXAMPLE).status, 0);
    assert_eq!(fs::read_to_string(&path).unwrap(), EXAMPLE);
}

#[test]
fn a_folder_as_the_output_is_refused_before_the_search() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = ["hardest", "--size", "5x5", "-o", folder.path().to_str().unwrap(), "--force"];
    for run in [marble(&arguments[..5], ""), marble(&arguments, "")] {
        assert_eq!((run.status, run.err.lines().count()), (2, 1), "{}", run.err);
        assert!(run.err.contains("it is a folder"), "{}", run.err);
    }
}

#[test]
fn a_refused_output_path_sends_no_control_code_to_the_terminal() {
    for path in ["\u{1b}[2J/a.png", "\u{1b}[2J.jpeg"] {
        let err = marble(&["render", "-o", path], EXAMPLE).err;
        assert!(err.contains("[2J") && !err.contains('\u{1b}'), "{err:?}");
    }
}

#[test]
fn check_goes_through_a_folder_and_exits_with_the_gravest_status() {
    let folder = tempfile::tempdir().unwrap();
    let add_and_check = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        marble(&["check", folder.path().to_str().unwrap()], "")
    };
    let run = add_and_check("1.txt", EXAMPLE);
    assert!(
        run.status == 0 && run.out.contains("par 9") && !run.out.contains("DLUR"),
        "{}",
        run.out
    );
    assert!(add_and_check("2.txt", EXAMPLE).out.contains("repeats the board of"));
    assert_eq!(
        add_and_check("3.replay.ron", r#"Replay(level: (rows: ["BRO"]), moves: "R")"#).status,
        1
    );
    let run = add_and_check("0.ron", "Level(rows: [\"R?O\"])");
    assert!(
        run.status == 2 && run.err.contains("0.ron:1:16") && run.out.contains("blue fell in"),
        "{}",
        run.err
    );
}

#[test]
fn a_folder_without_levels_is_refused_with_the_endings_that_count() {
    let folder = tempfile::tempdir().unwrap();
    for command in ["check", "solve"] {
        let run = marble(&[command, folder.path().to_str().unwrap()], "");
        assert!(run.status == 2 && run.err.contains(".ron, .txt or .in"), "{command}: {}", run.err);
    }
}

#[test]
fn generate_makes_levels_that_check_rates_and_gives_up_with_status_three() {
    let pack =
        marble(&["generate", "--size", "8x9", "--par", "11", "--count", "3", "--seed", "5"], "")
            .out;
    let checked = marble(&["check", "-"], &pack).out;
    assert_eq!(
        (checked.matches("par 11, rating").count(), checked.matches("interesting").count()),
        (3, 3)
    );
    assert_eq!(marble(&["generate", "--size", "3x4", "--par", "2"], "").status, 3);
    assert_eq!(marble(&["generate", "--size", "8x8", "--par", "9-2"], "").status, 2);
}

#[test]
fn completions_name_the_commands_and_their_flags() {
    let script = marble(&["completions", "bash"], "").out;
    assert!(script.contains("hardest") && script.contains("--memory"));
}

#[test]
fn check_keeps_its_status_when_nobody_reads_its_output() {
    let mut check = crate::start(&["check", "-"]);
    drop(check.stdout.take());
    std::io::Write::write_all(&mut check.stdin.take().unwrap(), b"R#O").unwrap();
    assert_eq!(check.wait().unwrap().code(), Some(1));
}

#[test]
fn a_name_that_cannot_be_drawn_is_left_out_with_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.png");
    let arguments = ["render", "--caption", "-o", path.to_str().unwrap()];
    let run = marble(&arguments, r#"Level(name: "\u{30000}", author: "Юля", rows: ["R.O"])"#);
    assert_eq!((run.status, run.err.lines().count()), (0, 1), "{}", run.err);
    assert!(run.err.contains("\"\u{30000}\" is left out"), "{}", run.err);
}

#[test]
fn what_a_mistaken_author_should_do_instead_is_said() {
    for (arguments, input, hint) in [
        (&["trace"][..], "R.O\n\nO.R\n", "choose it with --level"),
        (&["solve"], r#"Level(rows: ["R.O"], par: 1)"#, "par is computed"),
    ] {
        let run = marble(arguments, input);
        assert!(run.status == 2 && run.err.contains(hint), "{}", run.err);
    }
}
