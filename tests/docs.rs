//! The examples in the format reference are real files.

use marble_core::{Document, Solver};

#[test]
fn every_example_of_a_format_reads_and_can_be_won() {
    let examples: Vec<&str> =
        include_str!("../docs/levels.md").split("```").skip(1).step_by(2).collect();
    assert!(examples.len() >= 4);
    for (_, text) in examples.iter().filter_map(|example| example.split_once('\n')) {
        let document = Document::parse(text.as_bytes()).unwrap_or_else(|error| panic!("{error}"));
        assert!(
            document
                .levels()
                .iter()
                .all(|level| Solver::new().solve(level.board()).par().is_some())
        );
    }
}
