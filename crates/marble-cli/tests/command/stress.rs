//! `marble stress`, on the faulty programs of `examples/student.rs`.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::marble;

fn student() -> PathBuf {
    let name = format!("student{}", std::env::consts::EXE_SUFFIX);
    let path = Path::new(env!("CARGO_BIN_EXE_marble")).with_file_name("examples").join(name);
    assert!(path.exists(), "build it first: cargo build -p marble-cli --example student");
    path
}

fn stress_in(folder: &Path, problem: &str, flags: &str, fault: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_marble"));
    command.current_dir(folder).args(["stress", problem]).args(flags.split_whitespace());
    let output = command.arg("--").arg(student()).args([problem, fault]).output().unwrap();
    let said = if output.stdout.is_empty() { output.stderr } else { output.stdout };
    (output.status.code(), String::from_utf8(said).unwrap())
}

fn report(problem: &str, fault: &str) -> Value {
    let (status, said) =
        stress_in(Path::new("."), problem, "--json --cases 60 --time-limit 60", fault);
    let report: Value = serde_json::from_str(&said).expect(&said);
    assert_eq!(status, Some(i32::from(report["verdict"] != "passed")));
    report
}

fn size(report: &Value) -> (usize, usize) {
    (report["rows"].as_array().unwrap().len(), report["rows"][0].as_str().unwrap().len())
}

#[test]
fn a_right_program_passes_each_problem() {
    for problem in ["13459", "13460", "15644", "15653"] {
        assert_eq!(report(problem, "")["verdict"], "passed", "{problem}");
    }
}

#[test]
fn each_known_fault_is_found_and_named() {
    for (problem, fault, name) in [
        ("13459", "eleven", "eleventh_move"),
        ("13460", "nine", "limit_of_nine"),
        ("15653", "ten", "limit_of_ten"),
        ("15644", "follows", "blue_follows"),
        ("13460", "hole", "hole_missed"),
        ("13459", "order", "rear_first"),
        ("15653", "red", "only_red_remembered"),
        ("13460", "quits", "gives_up_on_blue"),
        ("13460", "thirteen", "over_the_limit"),
        ("13460", "file", "same_answer"),
        ("13460", "zero", "zero_for_no_win"),
        ("13460", "prompt", "extra_output"),
        ("15644", "debugging", "extra_output"),
        ("13460", "numbered", "case_number"),
    ] {
        let report = report(problem, fault);
        assert!(
            report["verdict"] == "wrong_answer" && report["fault"] == name,
            "{fault}: {report}"
        );
        let rows: Vec<&str> =
            report["rows"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
        let judged = marble(&["judge", problem], &rows.join("\n"));
        assert!(
            judged.err.is_empty()
                && report["expected"] == judged.out.trim()
                && report["got"] != report["expected"]
        );
    }
}

#[test]
fn a_failing_board_is_shrunk_as_far_as_it_goes_and_the_same_every_time() {
    let found = report("13460", "follows");
    assert!([(3, 5), (5, 3)].contains(&size(&found)), "{found}");
    assert_eq!(found, report("13460", "follows"));
}

#[test]
fn an_unknown_fault_is_found_and_not_guessed_at() {
    for (problem, fault) in [("13460", "seven"), ("15644", "backwards")] {
        let report = report(problem, fault);
        assert!(report["verdict"] == "wrong_answer" && report["fault"].is_null(), "{report}");
    }
}

#[test]
fn a_crash_and_endless_output_are_told_as_such_in_text_that_is_safe_for_a_terminal() {
    let crash = report("13460", "crash");
    assert!(crash["verdict"] == "crash" && size(&crash) == (5, 3), "{crash}");
    assert!(crash["stderr"].as_str().unwrap().contains("mixed up"));
    let (status, said) =
        stress_in(Path::new("."), "13460", "--cases 20 --time-limit 60", "chatter");
    assert!(
        status == Some(1) && said.starts_with("Endless output on this board:\n\n6 3\n"),
        "{said}"
    );
    assert!(said.lines().count() < 40 && !said.contains('\u{1b}'));
}

#[test]
fn a_program_that_hangs_is_ended_with_its_child() {
    let folder = tempfile::tempdir().unwrap();
    let (status, said) = stress_in(folder.path(), "13460", "--cases 10 --time-limit 1", "hang");
    assert!(status == Some(1) && said.starts_with("Time-out"), "{said}");
    let held = std::fs::File::open(folder.path().join("held")).unwrap();
    let is_free = |_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        held.try_lock().is_ok()
    };
    assert!((0..100).any(is_free));
}

#[test]
fn the_board_is_written_and_the_printed_command_shows_it() {
    let folder = tempfile::tempdir().unwrap();
    let run =
        || stress_in(folder.path(), "15644", "--cases 20 --time-limit 60 -o wrong.txt", "eleven");
    let (said, board) =
        (run().1, std::fs::read_to_string(folder.path().join("wrong.txt")).unwrap());
    assert!(
        said.contains(&board) && said.contains("Likely fault: it allows an eleventh move"),
        "{said}"
    );
    let command = said.lines().find_map(|line| line.strip_prefix("  marble ")).unwrap();
    let traced = marble(&Vec::from_iter(command.split(' ')), "");
    assert!(traced.status == 0 && traced.out.contains("Won on move 11"), "{}", traced.out);
    assert!(run().0 == Some(2) && run().1.contains("--force"));
}

#[test]
fn a_program_that_cannot_be_started_is_status_2_and_no_shell_reads_its_name() {
    let run = marble(&["stress", "13460", "--cases", "1", "--", "echo 1; echo 2"], "");
    assert!(
        run.status == 2 && run.out.is_empty() && run.err.contains("cannot start echo 1; echo 2"),
        "{}",
        run.err
    );
}

#[test]
fn a_program_that_is_never_right_is_told_so_only_after_many_boards_and_needs_no_dashes_before_it() {
    let is_told = |cases| {
        let run = marble(
            &["stress", "13460", "--cases", cases, env!("CARGO_BIN_EXE_marble"), "solve"],
            "",
        );
        assert_eq!(run.status, 1, "{}", run.err);
        run.out.contains("right on no board")
    };
    assert_eq!(["3", "30"].map(is_told), [false, true]);
}

#[test]
fn the_answers_of_another_problem_are_recognised() {
    let student = student();
    for (asked, answered) in
        [("13460", "13459"), ("13459", "13460"), ("15644", "13460"), ("13460", "15644")]
    {
        let run = marble(
            &[
                "stress",
                asked,
                "--cases",
                "30",
                "--time-limit",
                "60",
                student.to_str().unwrap(),
                answered,
            ],
            "",
        );
        assert!(run.out.contains(&format!("it answers problem {answered}")), "{}", run.out);
    }
}

#[test]
fn a_time_out_that_does_not_repeat_alone_is_no_failure() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        stress_in(folder.path(), "13460", "--cases 10 --time-limit 3", "slow-once").0,
        Some(0)
    );
}

#[test]
fn source_code_is_told_how_to_be_run() {
    let folder = tempfile::tempdir().unwrap();
    for (name, advice) in [("m.cpp", "g++ -O2 m.cpp"), ("m.py", "-- python3 m.py")] {
        std::fs::write(folder.path().join(name), "").unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_marble"));
        let output = command
            .current_dir(folder.path())
            .args(["stress", "13460", "--cases", "1", name])
            .output()
            .unwrap();
        assert!(String::from_utf8(output.stderr).unwrap().contains(advice), "{name}");
    }
}

#[test]
fn a_program_that_crashes_on_every_board_is_told_of_standard_input_and_no_board_is_blamed() {
    let (status, said) =
        stress_in(Path::new("."), "13460", "--cases 60 --time-limit 60", "no-file");
    assert_eq!(status, Some(1));
    assert!(said.contains("standard input") && !said.contains('#'), "{said}");
}
