use std::io::{BufRead, BufReader, Write};

use crate::*;

const PAR_TEN: &str = "6 6 R.###B #..### ##..## ###..# ####.. #####O\n";
const PAR_ELEVEN: &str = "6 7 R.####B #..#### ##..### ###..## ####..# #####.O\n";
const HOPELESS: &str = "1 4\nRB.O\n";
const HEAVY: &str = "12 14 R..#....B.#... .#...B......R. ...#..R..#.... B.....#....R.# ..#.......#... ....R..#.B.... .#...#......#. ...B...#..#... #....#......B. ..#.....#..... ....#.##...#.. .B...#O.B#....\n";

#[test]
fn judge_draws_the_line_between_par_ten_and_eleven() {
    let boards = [PAR_TEN, PAR_ELEVEN, HOPELESS].concat();
    for (problem, expected) in [
        ("13459", "1\n0\n0\n"),
        ("13460", "10\n-1\n-1\n"),
        ("15644", "10\nRDRDRDRDRD\n-1\n-1\n"),
        ("15653", "10\n11\n-1\n"),
    ] {
        let run = marble(&["judge", problem], &boards);
        assert_eq!((run.status, run.out.as_str(), run.err.as_str()), (0, expected, ""));
    }
}

#[test]
fn judge_warns_once_of_boards_that_are_not_the_judges() {
    let run = marble(&["judge", "13460"], "1 3\nROR\n1 3\nROR\n");
    assert_eq!((run.out.as_str(), run.err.matches("warning").count()), ("2\n2\n", 1));
}

#[test]
fn solve_reports_each_status_as_json() {
    let pack = r##"Pack(levels: [(name: "a\u{9b}\"", rows: ["RO"]), (move_limit: 1, rows: ["R.", "#O"]), (rows: ["RBO"])])"##;
    let run = marble(&["solve", "--json"], pack);
    let expected = [
        r#"{"name":"a\u009b\"","status":"solved","par":1,"moves":"R"}"#,
        r#"{"name":"board 2","status":"over_limit","par":2,"moves":"RD"}"#,
        r#"{"name":"board 3","status":"unsolvable","par":null,"moves":null}"#,
    ];
    assert_eq!((run.status, run.out.lines().collect::<Vec<_>>()), (0, expected.to_vec()));
}

#[test]
fn giving_up_is_status_three_and_never_an_answer() {
    let run = marble(&["solve", "--json", "--memory", "1"], &[HEAVY, EXAMPLE].concat());
    assert_eq!(run.status, 3);
    assert!(run.out.contains("gave_up") && run.out.contains("DLURDRULU"), "{}", run.out);
    let run = marble(&["judge", "15653", "--memory", "1"], &[EXAMPLE, HEAVY, EXAMPLE].concat());
    assert_eq!((run.status, run.out.as_str()), (3, "9\n"));
}

#[test]
fn answers_are_the_same_on_any_number_of_threads() {
    let boards = [EXAMPLE, PAR_TEN, HOPELESS].concat().repeat(1000);
    let [one, many] =
        ["1", "4"].map(|threads| marble(&["solve", "--threads", threads], &boards).out);
    assert_eq!((one.lines().count(), &one), (3000, &many));
}

#[test]
fn an_answer_is_printed_before_the_input_ends() {
    let mut child = start(&["judge", "13460"]);
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "{EXAMPLE}7 8").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "9");
    drop(stdin);
    child.wait().unwrap();
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = start(&["solve"]);
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(EXAMPLE.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn hardest_proves_a_small_size_and_searches_a_larger_one() {
    let proved = marble(&["hardest", "--size", "5x5"], "");
    assert!(
        proved.err.contains("par 7, proved")
            && marble(&["judge", "15653"], &proved.out).out == "7\n"
    );
    let found = marble(&["hardest", "--size", "7x8", "--seconds", "0", "--seed", "1"], "");
    let par = marble(&["judge", "15653"], &found.out).out;
    assert!(found.err.contains(&format!("par {}, the best found", par.trim())), "{}", found.err);
    assert_eq!(marble(&["hardest", "--size", "11x11"], "").status, 2);
}

#[test]
fn solve_and_check_go_on_past_a_bad_board_and_judge_stops() {
    let boards = "1 3\nR.O\n2 3\nR.O\n1 4\nBR#O\n";
    for command in [&["solve", "--json"][..], &["check", "--json", "-"]] {
        let run = marble(command, boards);
        let status =
            |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["status"].clone();
        assert_eq!(
            Vec::from_iter(run.out.lines().map(status)),
            ["solved", "unreadable", "unsolvable"]
        );
        assert!(
            run.status == 2 && run.err.contains("<stdin>:5:1") && run.out.contains("board 3"),
            "{}",
            run.err
        );
    }
    let run = marble(&["judge", "13460"], boards);
    assert_eq!((run.status, run.out.as_str()), (2, "1\n"));
}
