//! Animated GIF: one palette for all frames, no dithering, and each frame written as it comes.

use std::collections::HashMap;
use std::io::{self, Write};

use gif::{AnyExtension, Encoder, EncodingError, Extension, Frame, Repeat};
use image::{Rgba, RgbaImage};

type Rgb = [u8; 3];

/// Keeps the system's own error, such as a full disk.
fn cause(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

/// The `image` with each pixel as the nearest colour of the `palette`.
pub(crate) fn frame(image: &RgbaImage, palette: &[Rgb]) -> Frame<'static> {
    let nearest = |pixel: Rgba<u8>| -> u8 {
        let distance = |index: &usize| -> u32 {
            (0..3).map(|part| u32::from(palette[*index][part].abs_diff(pixel[part])).pow(2)).sum()
        };
        (0..palette.len()).min_by_key(distance).expect("there are colours") as u8
    };
    let mut known: HashMap<[u8; 4], u8> = HashMap::new();
    let mut indices: Vec<u8> = Vec::with_capacity(image.len() / 4);
    for run in image.as_chunks::<4>().0.chunk_by(|one, other| one == other) {
        let index: u8 = *known.entry(run[0]).or_insert_with(|| nearest(run[0].into()));
        indices.resize(indices.len() + run.len(), index);
    }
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
