//! Animated GIF: one palette for all frames, no dithering, and each frame written as it comes.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io::{self, Write};

use gif::{AnyExtension, Encoder, EncodingError, Extension, Frame, Repeat};
use image::imageops::{ColorMap, index_colors};
use image::{Rgba, RgbaImage};

type Rgb = [u8; 3];

/// Keeps the system's own error, such as a full disk.
fn cause(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

/// Finds the nearest colour of a palette. A figure has few colours, and long runs of them.
struct Nearest<'a> {
    palette: &'a [Rgb],
    known: RefCell<HashMap<Rgba<u8>, usize>>,
    latest: Cell<Option<(Rgba<u8>, usize)>>,
}

impl ColorMap for Nearest<'_> {
    type Color = Rgba<u8>;

    fn index_of(&self, pixel: &Rgba<u8>) -> usize {
        if let Some((_, index)) = self.latest.get().filter(|(latest, _)| latest == pixel) {
            return index;
        }
        let distance = |index: &usize| -> u32 {
            (0..3)
                .map(|part| u32::from(self.palette[*index][part].abs_diff(pixel[part])).pow(2))
                .sum()
        };
        let search = || (0..self.palette.len()).min_by_key(distance).expect("there are colours");
        let index: usize = *self.known.borrow_mut().entry(*pixel).or_insert_with(search);
        self.latest.set(Some((*pixel, index)));
        index
    }

    fn map_color(&self, pixel: &mut Rgba<u8>) {
        let nearest: Rgb = self.palette[self.index_of(pixel)];
        pixel.0[..3].copy_from_slice(&nearest);
    }
}

/// The `image` with each pixel as the nearest colour of the `palette`.
pub(crate) fn frame(image: &RgbaImage, palette: &[Rgb]) -> Frame<'static> {
    let nearest = Nearest { palette, known: RefCell::default(), latest: Cell::default() };
    let indices: Vec<u8> = index_colors(image, &nearest).into_raw();
    let mut frame =
        Frame::from_indexed_pixels(image.width() as u16, image.height() as u16, indices, None);
    frame.make_lzw_pre_encoded();
    frame
}

/// Plays for ever.
pub(crate) struct GifWriter<W: Write> {
    encoder: Encoder<W>,
    fps: f64,
    frames: u32,
}

impl<W: Write> GifWriter<W> {
    /// The `command` that draws it again goes into a comment.
    pub(crate) fn new(
        out: W,
        size: [usize; 2],
        palette: &[Rgb],
        fps: f64,
        command: &str,
    ) -> io::Result<Self> {
        let [width, height] = size.map(|side| side as u16);
        let mut encoder =
            Encoder::new(out, width, height, palette.as_flattened()).map_err(cause)?;
        encoder.set_repeat(Repeat::Infinite).map_err(cause)?;
        encoder
            .write_raw_extension(AnyExtension::from(Extension::Comment), &[command.as_bytes()])
            .map_err(cause)?;
        Ok(Self { encoder, fps, frames: 0 })
    }

    pub(crate) fn write(&mut self, frame: Frame) -> io::Result<()> {
        // Delays are whole hundredths of a second, so they differ by one where that keeps the pace.
        let [start, end] =
            [0, 1].map(|more| (100.0 * f64::from(self.frames + more) / self.fps).round());
        self.frames += 1;
        let frame = Frame { delay: (end - start) as u16, ..frame };
        self.encoder.write_lzw_pre_encoded_frame(&frame).map_err(cause)
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map(drop).map_err(cause)
    }
}
