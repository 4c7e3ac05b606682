//! Input past each limit is refused within 512 MB and ten seconds of processor time.

use std::process::Command;

/// Runs a line of shell in an empty folder, with `marble` capped.
fn capped(line: &str) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        r#"marble() {{ (ulimit -v 500000; ulimit -t 10; exec "$MARBLE" "$@"); }}
        many() {{ yes "$2" | head -n "$1" | tr -d '\n'; }}
        {line}"#
    );
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).env("MARBLE", env!("CARGO_BIN_EXE_marble"));
    // Each thread reserves address space that it never uses, which this cap would count.
    let output = shell.env("RAYON_NUM_THREADS", "2").current_dir(&folder).output().unwrap();
    (
        output.status.code(),
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned(),
    )
}

#[test]
fn input_past_each_limit_is_refused_with_the_limit_named() {
    let cases = [
        ("cat /dev/zero", "1 MiB"),
        ("yes '#' | tr -d '\\n'", "1 MiB"),
        ("printf '1 3\\n'; yes . | tr -d '\\n'", "1 MiB"),
        ("yes '#R.O#'", "1 MiB"),
        ("echo 'Level('; yes '// and so on'", "1 MiB"),
        ("printf ME1-; yes a | tr -d '\\n'", "1 MiB"),
        ("printf 'Level(rows: '; many 500000 '['", "nested too deeply"),
        ("printf 'Level(name: '; many 200000 'Some('", "nested too deeply"),
        ("printf 'Replay(level: '; many 200000 '(a:'", "nested too deeply"),
        ("printf 'Level(rows: [\"R.O\"]'; many 400000 '/*'", "ends before"),
        ("printf 'RO'; many 63 .", "64"),
        ("echo '65 3'; yes R.O | head -n 65", "64"),
        ("echo '4294967297 3'; echo R.O", "64"),
        ("many 64 R; printf '\\nRO'; many 62 .", "64"),
        ("printf '(rows: [\"RO\"], name: \"%s\")' $(many 201 a)", "200"),
        ("printf '(rows: [\"RO\"], author: \"%s\")' $(many 201 a)", "200"),
        ("printf '(rows: [\"RO\"], note: \"%s\")' $(many 2001 a)", "2000"),
        (
            "printf 'Replay(level: (rows: [\"R.#O\"]), moves: \"'; many 50001 RL; echo '\")'",
            "100000",
        ),
    ];
    for (input, limit) in cases {
        for command in ["solve", "check -", "convert --to code"] {
            let (status, said) = capped(&format!("({input}) | marble {command}"));
            assert!(
                status == Some(2) && said.contains(limit),
                "{input} | {command}: {status:?} {said}"
            );
        }
    }
}

#[test]
fn a_huge_file_is_refused_without_being_read() {
    for command in ["solve", "check", "trace", "convert --to ron", "render -o a.png"] {
        let (status, said) = capped(&format!("truncate -s 8G huge.ron; marble {command} huge.ron"));
        assert!(status == Some(2) && said.contains("1 MiB"), "{command}: {said}");
    }
}

#[test]
fn a_folder_with_link_loops_is_read_once() {
    let folder = "mkdir -p a/b; echo R.O > a/1.txt; ln -s .. a/b/up; ln -s . a/here";
    let (status, said) = capped(&format!("{folder}; marble solve a"));
    assert_eq!((status, said.matches("par 1").count()), (Some(0), 1), "{said}");
    let (status, said) = capped(&format!("{folder}; ln -s self.ron a/self.ron; marble check a"));
    assert!(status == Some(2) && said.contains("self.ron") && said.contains("par 1"), "{said}");
}

#[test]
fn a_huge_gif_is_announced_and_a_signal_leaves_no_file() {
    for signal in ["TERM", "HUP"] {
        let (_, said) = capped(&format!(
            r#"(printf 'Replay(level: (rows: ["R.#O"]), moves: "'; many 50000 RL; echo '")') > long.ron
            "$MARBLE" render long.ron -o long.gif &
            until [ "$(ls -A | wc -l)" = 2 ] || ! kill -0 $!; do sleep 0.05; done
            kill -{signal} $!; wait $!; echo "status $? and" $(ls -A)"#
        ));
        assert!(
            said.starts_with("status 2 and long.ron\n")
                && said.contains("100000 moves will take about"),
            "{said}"
        );
    }
}
