//! Writes frames as a looping GIF, each holding only what changed.

use std::io::{self, Write};

use tiny_skia::Pixmap;

use crate::palette::{Palette, UNCHANGED};

pub(crate) struct Film<W: Write> {
    encoder: gif::Encoder<W>,
    palette: Palette,
    /// Everything that is not moving, but the marbles.
    pub backdrop: Pixmap,
    shown: Pixmap,
    next: Pixmap,
}

impl<W: Write> Film<W> {
    pub(crate) fn new(backdrop: Pixmap, palette: Palette, out: W) -> io::Result<Self> {
        let mut encoder = gif::Encoder::new(
            out,
            backdrop.width() as u16,
            backdrop.height() as u16,
            palette.bytes(),
        )
        .map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        let mut shown = backdrop.clone();
        shown.fill(tiny_skia::Color::TRANSPARENT);
        Ok(Self { encoder, palette, shown, next: backdrop.clone(), backdrop })
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map(drop).map_err(io::Error::other)
    }

    pub(crate) fn shoot(&mut self, delay: u16, draw: impl FnOnce(&mut Pixmap)) -> io::Result<()> {
        self.next.data_mut().copy_from_slice(self.backdrop.data());
        draw(&mut self.next);
        let width = self.next.width() as usize;
        let rows = || self.next.data().chunks(4 * width).zip(self.shown.data().chunks(4 * width));
        let top = rows().position(|(new, old)| new != old).unwrap_or(0);
        let bottom = rows().rposition(|(new, old)| new != old).unwrap_or(0);
        let mut indices = vec![UNCHANGED; width * (bottom + 1 - top)];
        for (line, (new, old)) in
            indices.chunks_mut(width).zip(rows().skip(top)).filter(|(_, (new, old))| new != old)
        {
            let pixels = new.as_chunks::<4>().0.iter().zip(old.as_chunks::<4>().0);
            for (index, (&[red, green, blue, _], _)) in
                line.iter_mut().zip(pixels).filter(|(_, (new, old))| new != old)
            {
                *index = self.palette.index_of([red, green, blue]);
            }
        }
        let mut frame = gif::Frame::from_indexed_pixels(
            width as u16,
            (bottom + 1 - top) as u16,
            indices,
            Some(UNCHANGED),
        );
        (frame.top, frame.delay, frame.dispose) = (top as u16, delay, gif::DisposalMethod::Keep);
        std::mem::swap(&mut self.shown, &mut self.next);
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }
}
