//! An answer to the four problems as a student might write it, with a fault on request. The tests of
//! `marble stress` run it: `student PROBLEM [FAULT]`.

use std::collections::{HashSet, VecDeque};

type Place = (i32, i32);

const TILTS: [(char, Place); 4] = [('R', (0, 1)), ('U', (-1, 0)), ('D', (1, 0)), ('L', (0, -1))];

fn solve(rows: &[&str], limit: usize, fault: &str) -> Option<String> {
    let at = |(row, column): Place| rows[row as usize].as_bytes()[column as usize];
    let find = |glyph: char| {
        rows.iter().zip(0..).find_map(|(text, row)| Some((row, text.find(glyph)? as i32)))
    };
    let roll = |mut place: Place, (down, right): Place, blocker: Option<Place>| {
        let mut cells = 0;
        while at(place) != b'O' || fault == "hole" {
            let next = (place.0 + down, place.1 + right);
            if at(next) == b'#' || Some(next) == blocker {
                break;
            }
            (place, cells) = (next, cells + 1);
        }
        (place, cells)
    };
    let key = |red: Place, blue: Place| (red, if fault == "red" { red } else { blue });
    let (red, blue) = (find('R')?, find('B')?);
    let (mut seen, mut queue) =
        (HashSet::from([key(red, blue)]), VecDeque::from([(red, blue, String::new())]));
    while let Some((red, blue, route)) = queue.pop_front().filter(|it| it.2.len() < limit) {
        for (letter, step) in TILTS {
            let is_fixed_order = fault == "order";
            let (mut new_red, red_cells) = roll(red, step, is_fixed_order.then_some(blue));
            let (mut new_blue, blue_cells) =
                roll(blue, step, Some(new_red).filter(|&it| is_fixed_order && at(it) != b'O'));
            match (at(new_red) == b'O', at(new_blue) == b'O') {
                (true, blue_fell) if !blue_fell || fault == "follows" => {
                    return Some(format!("{route}{letter}"));
                }
                (_, true) if fault == "quits" => return None,
                (_, true) => continue,
                _ => {}
            }
            if new_red == new_blue {
                let rear = if red_cells > blue_cells { &mut new_red } else { &mut new_blue };
                *rear = (rear.0 - step.0, rear.1 - step.1);
            }
            if seen.insert(key(new_red, new_blue)) {
                queue.push_back((new_red, new_blue, format!("{route}{letter}")));
            }
        }
    }
    None
}

/// Starts a child that holds a lock on the file `held` for as long as it lives.
fn hang_with_a_child() -> std::io::Result<()> {
    std::process::Command::new(std::env::current_exe()?)
        .args(["13460", "child"])
        .spawn()?
        .wait()
        .map(drop)
}

fn main() -> std::io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).chain([String::new()]).collect();
    let (problem, fault) = (arguments[0].as_str(), arguments[1].as_str());
    if fault == "child" {
        let file = std::fs::File::create("held")?;
        file.lock_shared()?;
        std::thread::sleep(std::time::Duration::from_secs(100));
        return Ok(());
    }
    let input = std::io::read_to_string(std::io::stdin())?;
    let input = if fault == "file" { "3 5\n#####\n#RO.#\n#B###".to_owned() } else { input };
    let rows: Vec<&str> = input.lines().skip(1).collect();
    match fault {
        "crash" => assert!(rows.len() <= rows[0].len(), "rows and columns are mixed up"),
        "no-file" => drop(std::fs::read("input.txt")?),
        "hang" => hang_with_a_child()?,
        "slow-once" if std::fs::File::create_new("slow").is_ok() => {
            std::thread::sleep(std::time::Duration::from_secs(100))
        }
        "prompt" => print!("Enter the board:"),
        "debugging" => (0..rows.len() * 60).for_each(|it| println!("step {it}")),
        "numbered" => print!("#1 "),
        "chatter" if rows.len() > 5 => loop {
            println!("one more step \u{1b}[2J")
        },
        _ => {}
    }
    let limit = match fault {
        "eleven" => 11,
        "nine" => 9,
        "thirteen" => 13,
        "ten" => 10,
        _ if problem == "15653" => usize::MAX,
        _ => 10,
    };
    match (problem, solve(&rows, limit, fault)) {
        ("13459", route) => println!("{}", u8::from(route.is_some())),
        (_, None) => println!("{}", if fault == "zero" { 0 } else { -1 }),
        (_, Some(route)) if fault == "seven" && route.len() == 7 => println!("8"),
        ("15644", Some(route)) if fault == "backwards" => {
            println!("{}\n{}", route.len(), String::from_iter(route.chars().rev()))
        }
        ("15644", Some(route)) => print!("{} \r\n{route}", route.len()),
        (_, Some(route)) => println!("{}", route.len()),
    }
    Ok(())
}
