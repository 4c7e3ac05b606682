use marble_core::{Document, Pack};
use proptest::prelude::*;

use crate::ron_files::levels;
use crate::*;

const TYPED: &str = r#"// Ours.
Pack(
    name: "Three", // for now
    levels: [ // easy first
        // One.
        (name: "A", rows: ["R.O"]), // short
        // Two.
        Level(
            name: "B",
            rows: ["O.R"], /* inside */
        ),
        (name: "C", rows: ["R..O"]) // last
        // More to come.
    ],
)
"#;

fn typed(order: &[usize]) -> Vec<Level> {
    let document = Document::parse(TYPED.as_bytes()).unwrap();
    order.iter().map(|&index| document.levels()[index].clone()).collect()
}

fn saved(levels: Vec<Level>) -> String {
    Pack::new(levels).unwrap().with_name("Three").unwrap().to_ron_over(TYPED.as_bytes()).unwrap()
}

#[test]
fn a_note_or_a_revision_makes_a_pack_version_two() {
    let pack = Pack::new(vec![level("R.O")]).unwrap();
    assert!(pack.to_ron().unwrap().contains("version: 1"));
    for pack in [pack.clone().with_note("Hello").unwrap(), pack.with_revision(Some(2))] {
        for text in [pack.to_ron().unwrap(), pack.to_ron_over(TYPED.as_bytes()).unwrap()] {
            assert!(text.contains("version: 2"), "{text}");
            assert_eq!(Document::parse(text.as_bytes()), Ok(Document::Pack(pack.clone())));
        }
    }
}

#[test]
fn the_frozen_revised_pack_opens_whole() {
    let read = Document::parse(include_bytes!("../samples/pack-2-revised.ron"));
    let Ok(Document::Pack(pack)) = read else { panic!("{read:?}") };
    assert_eq!((pack.name(), pack.note(), pack.revision()), ("Two", "Gently does it.", Some(3)));
}

#[test]
fn a_pack_saved_unchanged_is_the_same_text_and_an_edit_touches_one_level() {
    assert_eq!(saved(typed(&[0, 1, 2])), TYPED);
    let mut levels = typed(&[0, 1, 2]);
    levels[1] = level("O#R").with_name("New").unwrap();
    assert_eq!(saved(levels), TYPED.replace("O.R", "O#R").replace("\"B\"", "\"New\""));
}

#[test]
fn comments_move_with_their_level() {
    let text = saved(typed(&[2, 0]));
    let expected = r#"levels: [ // easy first
        (name: "C", rows: ["R..O"]), // last
        // One.
        (name: "A", rows: ["R.O"]), // short
        // More to come.
    ],"#;
    assert!(text.contains(expected), "{text}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_order_with_any_new_level_keeps_every_comment(order in Just(vec![0, 1, 2]).prop_shuffle(), new in levels(), at in 0..4_usize) {
        let mut levels = typed(&order);
        levels.insert(at, new);
        let text = saved(levels.clone());
        for comment in ["Ours", "for now", "easy first", "One.", "short", "Two.", "inside", "last", "More"] {
            prop_assert!(text.contains(comment), "{}", text);
        }
        let on_one_line = b"Pack(levels: [(rows: [\"R.O\"]), /* a */ (rows: [\"O.R\"]), // b\n(rows: [\"R..O\"])])";
        prop_assert!(Pack::new(levels).unwrap().to_ron_over(on_one_line).is_some());
    }
}

#[test]
fn a_level_leaves_a_pack_with_its_comments_and_a_heading_stays() {
    let texts = Document::parse(TYPED.as_bytes()).unwrap().level_texts(TYPED.as_bytes());
    assert_eq!(texts[0], "// One.\n// short\n(name: \"A\", rows: [\"R.O\"])\n");
    let headed = TYPED.replace("// One.\n", "// Part 1.\n\n        // One.\n");
    let text = Pack::new(typed(&[1, 2])).unwrap().to_ron_over(headed.as_bytes()).unwrap();
    assert_eq!(
        ["Part 1.", "One.", "short"].map(|it| text.contains(it)),
        [true, false, false],
        "{text}"
    );
}

#[test]
fn a_level_brings_the_comments_of_its_file_however_that_is_laid_out() {
    for file in [
        "// a\nLevel(\n    version: 1,\n    rows: [\"R#O\"], // b :)\n)\n// c :)\n",
        "\u{feff}#![enable(implicit_some)]\r\n/* a */ (version: 1, rows: [\"R#O\"] /* b :) */) // c :)",
        "// a\nLevel(note: \"two\nlines\", /* b :) */ rows: [\"R#O\"], version: 1) /* c :) */",
    ] {
        let document = Document::parse(file.as_bytes()).unwrap();
        let text = document.level_texts(file.as_bytes()).remove(0);
        // It takes the place of one that is removed, and must not get that one's comments.
        let pack = Pack::new([&typed(&[0, 1]), document.levels()].concat()).unwrap();
        for original in [None, Some(TYPED.as_bytes())] {
            let saved = pack.to_ron_carrying(original, &[&text]).unwrap();
            for comment in [" a", "b :)", "c :)"] {
                assert!(saved.contains(comment), "{comment} is not in {saved}");
            }
            assert!(!saved.contains("last"), "{saved}");
            assert!(saved.matches("version").count() <= 1, "{saved}");
        }
    }
}
