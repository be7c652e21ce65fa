//! PNG files, deflated in bands.
//!
//! Each band is compressed by itself and ends on a byte, so threads can compress bands apart and
//! the results join into one zlib stream. The stream writer of the `png` crate cannot do that.

use std::io::{self, Write};
use std::ops::Range;

use png::{BitDepth, ColorType, PixelDimensions, Unit};
use rayon::prelude::*;
use zlib_rs::adler32::{adler32, adler32_combine};
use zlib_rs::{Deflate, DeflateConfig, DeflateFlush};

use crate::error::Result;
use crate::watch::Job;

/// The keyword of the text chunk that holds the command.
const KEYWORD: &str = "pebbleplot";
const BAND_BYTES: usize = 1 << 20;
/// Keeps the memory for bands small, however many threads there are.
const MAX_BANDS_AT_ONCE: usize = 16;
/// TeX cannot measure more than 226 inches, so a larger image states a finer resolution.
const MAX_INCHES: u64 = 100;
/// Starts each row. No filter helps on bitmaps or flat colours.
pub(crate) const NO_FILTER: u8 = 0;

#[derive(Clone, Copy)]
pub(crate) enum Pixels<'a> {
    /// One bit each, 1 for white.
    Bits,
    Grey,
    /// One byte each, an index into these red, green and blue bytes.
    Palette(&'a [u8]),
    Rgb,
}

impl Pixels<'_> {
    /// Level 2 does best on the bitmaps, which are huge; figures are small enough for more.
    fn deflate_level(self) -> i32 {
        if matches!(self, Self::Rgb) { 6 } else { 2 }
    }
}

/// What a file says ahead of its pixels.
#[derive(Clone, Copy)]
pub(crate) struct Header<'a> {
    pub(crate) size: [usize; 2],
    pub(crate) pixels: Pixels<'a>,
    /// What draws the image again.
    pub(crate) command: Option<&'a str>,
    pub(crate) dpi: u64,
}

/// Whole rows, each after its filter byte, compressed.
#[derive(Default)]
pub(crate) struct Deflated {
    bytes: Vec<u8>,
    checksum: u32,
    length: u64,
}

impl Deflated {
    fn new(rows: &[u8], pixels: Pixels) -> Self {
        let mut deflated = Self::default();
        deflated.set(rows, pixels);
        deflated
    }

    /// Takes other rows into the same memory.
    pub(crate) fn set(&mut self, rows: &[u8], pixels: Pixels) {
        let mut deflate = Deflate::new(pixels.deflate_level(), false, 15);
        // The bound leaves out the few bytes of the flush.
        self.bytes.resize(zlib_rs::compress_bound(rows.len()) + 16, 0);
        let status = deflate.compress(rows, &mut self.bytes, DeflateFlush::SyncFlush);
        let written = deflate.total_out() as usize;
        assert!(status.is_ok() && written < self.bytes.len(), "deflate overran its bound");
        self.bytes.truncate(written);
        (self.checksum, self.length) = (adler32(1, rows), rows.len() as u64);
    }
}

/// Takes an image from top to bottom, either all by rows or all by bands.
pub(crate) struct PngWriter<'a, W: Write> {
    chunks: png::Writer<W>,
    pixels: Pixels<'a>,
    checksum: u32,
    /// Rows that do not yet fill a band.
    waiting: Vec<u8>,
}

impl<'a, W: Write> PngWriter<'a, W> {
    pub(crate) fn new(
        out: W,
        Header { size, pixels, command, dpi }: Header<'a>,
    ) -> io::Result<Self> {
        let mut encoder = png::Encoder::new(out, size[0] as u32, size[1] as u32);
        let dpi: u64 = dpi.max(size[0].max(size[1]) as u64 / MAX_INCHES);
        let per_metre = (dpi as f64 / 0.0254).round() as u32;
        encoder.set_pixel_dims(Some(PixelDimensions {
            xppu: per_metre,
            yppu: per_metre,
            unit: Unit::Meter,
        }));
        encoder.set_depth(if matches!(pixels, Pixels::Bits) {
            BitDepth::One
        } else {
            BitDepth::Eight
        });
        encoder.set_color(match pixels {
            Pixels::Bits | Pixels::Grey => ColorType::Grayscale,
            Pixels::Palette(_) => ColorType::Indexed,
            Pixels::Rgb => ColorType::Rgb,
        });
        if let Pixels::Palette(colors) = pixels {
            encoder.set_palette(colors.to_vec());
        }
        match command {
            Some(command) if command.is_ascii() => {
                encoder.add_text_chunk(KEYWORD.into(), command.into())?
            }
            Some(command) => encoder.add_itxt_chunk(KEYWORD.into(), command.into())?,
            None => {}
        }
        let mut writer = Self {
            chunks: encoder.write_header().map_err(cause)?,
            pixels,
            checksum: 1,
            waiting: Vec::new(),
        };
        // The zlib header: deflate with a 32 kB window.
        writer.write_data(&[0x78, 0x01])?;
        Ok(writer)
    }

    fn write_data(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.chunks.write_chunk(png::chunk::IDAT, bytes).map_err(cause)
    }

    pub(crate) fn write_band(&mut self, band: &Deflated) -> io::Result<()> {
        self.checksum = adler32_combine(self.checksum, band.checksum, band.length);
        self.write_data(&band.bytes)
    }

    pub(crate) fn write_row(&mut self, row: &[u8]) -> io::Result<()> {
        self.waiting.push(NO_FILTER);
        self.waiting.extend_from_slice(row);
        if self.waiting.len() >= BAND_BYTES { self.write_waiting() } else { Ok(()) }
    }

    fn write_waiting(&mut self) -> io::Result<()> {
        let band = Deflated::new(&self.waiting, self.pixels);
        self.waiting.clear();
        self.write_band(&band)
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        if !self.waiting.is_empty() {
            self.write_waiting()?;
        }
        // An empty last block, and the checksum that ends the zlib stream.
        self.write_data(&[[0x03, 0x00].as_slice(), &self.checksum.to_be_bytes()].concat())?;
        self.chunks.finish().map_err(cause)
    }
}

/// Keeps the system's own error, such as a full disk.
fn cause(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}

/// Writes an image of whole bytes on all threads. `paint` fills an empty list with the rows asked for.
pub(crate) fn write_image(
    out: &mut dyn Write,
    header: Header,
    job: &Job,
    paint: impl Fn(Range<usize>, &mut Vec<u8>) -> Result<()> + Sync,
) -> Result<()> {
    let mut writer = PngWriter::new(out, header)?;
    let [width, height] = header.size;
    let row_bytes: usize = width * if matches!(header.pixels, Pixels::Rgb) { 3 } else { 1 };
    let band_rows: usize = BAND_BYTES.div_ceil(row_bytes);
    let tops: Vec<usize> = (0..height).step_by(band_rows).collect();
    let deflate = |&top: &usize| -> Result<Deflated> {
        job.check()?;
        let [mut painted, mut rows] =
            [(); 2].map(|()| Vec::with_capacity(band_rows * (row_bytes + 1)));
        paint(top..height.min(top + band_rows), &mut painted)?;
        for row in painted.chunks(row_bytes) {
            rows.push(NO_FILTER);
            rows.extend_from_slice(row);
        }
        Ok(Deflated::new(&rows, header.pixels))
    };
    job.watch.stage(Some(tops.len() as u64));
    for batch in tops.chunks(4 * rayon::current_num_threads().min(MAX_BANDS_AT_ONCE)) {
        let bands: Vec<Deflated> = batch.par_iter().map(deflate).collect::<Result<_>>()?;
        bands.iter().try_for_each(|band| writer.write_band(band))?;
        job.watch.advance(batch.len() as u64);
    }
    Ok(writer.finish()?)
}

/// The `bytes` as one zlib stream.
pub(crate) fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut stream: Vec<u8> = vec![0; zlib_rs::compress_bound(bytes.len())];
    let length: usize =
        zlib_rs::compress_slice(&mut stream, bytes, DeflateConfig::default()).0.len();
    stream[..length].to_vec()
}
