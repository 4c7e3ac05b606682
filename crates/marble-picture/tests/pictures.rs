//! Exported pictures, decoded again.

use marble_core::{Board, Level, Replay, parse_moves};

const EXAMPLE: [&str; 7] =
    ["########", "#.#O.#R#", "#....#B#", "#.#....#", "#......#", "#......#", "########"];

fn replay() -> Replay {
    Replay::new(Level::new(Board::from_rows(&EXAMPLE).unwrap()), &parse_moves("DLURDRULU").unwrap())
        .unwrap()
}

/// The numbers of red and of blue pixels.
fn marbles(pixels: &[[u8; 4]]) -> (usize, usize) {
    let count = |colour: [u8; 3]| pixels.iter().filter(|pixel| pixel[..3] == colour).count();
    (count([0xF0, 0x41, 0x2D]), count([0x14, 0x36, 0xA8]))
}

#[test]
fn a_png_shows_both_marbles() {
    let mut file = Vec::new();
    marble_picture::Export::default()
        .write_png(replay().level().board().grid(), &mut file)
        .unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    let (red, blue) = marbles(pixels.as_chunks().0);
    assert!(red > 500 && blue > 500);
}

#[test]
fn a_nine_move_gif_is_small_smooth_and_looping_and_ends_with_red_gone() {
    let mut file = Vec::new();
    marble_picture::Export::default().write_gif(&replay(), &mut file, |_| true).unwrap();
    assert!(file.len() < 500_000, "{}", file.len());
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&file[..]).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut seen) = (vec![[0; 4]; width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (old, new) in
            screen[usize::from(frame.top) * width..].iter_mut().zip(frame.buffer.as_chunks::<4>().0)
        {
            *old = if new[3] == 0 { *old } else { *new };
        }
        seen.push(marbles(&screen));
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    assert!(seen.len() > 90 && seen[0].0 > 200 && seen[seen.len() - 1].0 == 0);
    // Nothing of an earlier frame is left behind, and blue is never missing.
    assert!(seen.iter().all(|&(red, blue)| red < 2 * seen[0].0 && blue.abs_diff(seen[0].1) < 100));
}

#[test]
fn a_gif_can_be_cancelled() {
    assert!(
        marble_picture::Export::default()
            .write_gif(&replay(), std::io::sink(), |done| done < 3)
            .is_err()
    );
}

#[test]
fn an_export_has_the_size_asked_for_and_a_caption_of_any_length_or_script() {
    let picture = |export: marble_picture::Export, rows: &[&str]| {
        let mut file = Vec::new();
        export.write_png(Board::from_rows(rows).unwrap().grid(), &mut file).unwrap();
        let size =
            png::Decoder::new(std::io::Cursor::new(&file)).read_info().unwrap().info().size();
        (size.0.max(size.1), file)
    };
    let (large, tall) =
        ([&*format!("RO{}", ".".repeat(62)), &*".".repeat(64)], ["R", ".", ".", "O"]);
    for (rows, size) in [(&EXAMPLE[..], 500), (&large, 128), (&tall, 333)] {
        let sized = marble_picture::Export::default().with_size(size);
        let titles = ["", "Blue Brake", &"구슬 W\n".repeat(40)]
            .map(|it| picture(sized.clone().with_caption(it, "Par 9"), rows));
        assert!(titles.iter().chain([&picture(sized, rows)]).all(|it| it.0 == u32::from(size)));
        assert!(titles[0].1 != titles[1].1 && titles[1].1 != titles[2].1);
    }
}
