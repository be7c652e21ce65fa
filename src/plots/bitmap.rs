//! Streams a two-pile window into a bare PNG or PBM.

use std::io::{self, Write};

use fearless_simd::dispatch;

use super::Resize;
use super::greys::{Greys, block_size};
use crate::error::Result;
use crate::files::png::{self, Deflated, NO_FILTER, Pixels, PngWriter};
use crate::files::{Draft, Format, Target, pbm};
use crate::progress::Progress;
use crate::two_pile::{Band, Field, shrink};

pub(super) struct Bitmap<'a> {
    pub(super) field: &'a Field,
    /// In pixels.
    pub(super) size: [usize; 2],
    pub(super) command: &'a str,
    pub(super) target: &'a Target,
    pub(super) progress: &'a dyn Progress,
}

impl Bitmap<'_> {
    /// Returns the number of losing positions.
    pub(super) fn write(&self, resize: Option<Resize>, format: Format) -> Result<u64> {
        let mut draft: Draft = self.target.draft()?;
        let losing: u64 = match resize.unwrap_or(Resize::Scale(1)) {
            Resize::Scale(scale) if format == Format::Pbm => {
                self.pbm(scale as usize, &mut draft)?
            }
            Resize::Scale(scale) => self.png(scale as usize, &mut draft)?,
            Resize::Shrink { block, contrast: false } => {
                self.greys(block_size(block), &mut draft)?
            }
            Resize::Shrink { block, contrast: true } => {
                self.stretched_greys(block_size(block), &mut draft)?
            }
        };
        draft.commit()?;
        Ok(losing)
    }

    fn written<T>(&self, result: io::Result<T>) -> Result<T> {
        result.map_err(|error| self.target.failed(error))
    }

    fn pbm(&self, scale: usize, out: &mut Draft) -> Result<u64> {
        self.written(pbm::begin(out, self.size))?;
        if scale > 1 {
            return self.scaled(scale, Format::Pbm, |row| out.write_all(row));
        }
        let pack = |band: &Band, rows: &mut Vec<u8>| self.pack(band, Format::Pbm, rows);
        self.field.stream(self.progress, pack, &mut |rows| self.written(out.write_all(rows)))
    }

    fn png(&self, scale: usize, out: &mut Draft) -> Result<u64> {
        let mut png: PngWriter<_> =
            self.written(PngWriter::new(out, self.size, Pixels::Bits, Some(self.command)))?;
        let losing: u64 = if scale > 1 {
            self.scaled(scale, Format::Png, |row| png.write_row(row))?
        } else {
            let deflate = |band: &Band, (rows, deflated): &mut (Vec<u8>, Deflated)| {
                self.pack(band, Format::Png, rows);
                deflated.set(rows, Pixels::Bits);
            };
            self.field.stream(self.progress, deflate, &mut |(_, band)| {
                self.written(png.write_band(band))
            })?
        };
        self.written(png.finish())?;
        Ok(losing)
    }

    fn greys(&self, block: usize, out: &mut Draft) -> Result<u64> {
        let mut png: PngWriter<_> =
            self.written(PngWriter::new(out, self.size, Pixels::Grey, Some(self.command)))?;
        let losing: u64 =
            shrink(self.field, block, self.progress, &mut |row| self.written(png.write_row(row)))?;
        self.written(png.finish())?;
        Ok(losing)
    }

    fn stretched_greys(&self, block: usize, out: &mut Draft) -> Result<u64> {
        let greys: Greys = Greys::new(self.field, block, true, self.progress)?;
        let row = |y: usize, bytes: &mut Vec<u8>| bytes.extend_from_slice(greys.row(y));
        self.written(png::write_image(out, self.size, Pixels::Grey, Some(self.command), row))?;
        Ok(greys.losing)
    }

    /// Sets `bytes` to the band's rows as the format stores them.
    fn pack(&self, band: &Band, format: Format, bytes: &mut Vec<u8>) {
        bytes.clear();
        for row in band.rows() {
            bytes.extend((format == Format::Png).then_some(NO_FILTER));
            dispatch!(self.field.level, _ => append_bits(bytes, row, self.size[0], format));
        }
    }

    /// Rows are enlarged one at a time as they are written, since a band of them may be huge.
    fn scaled(
        &self,
        scale: usize,
        format: Format,
        mut write_row: impl FnMut(&[u8]) -> io::Result<()> + Send,
    ) -> Result<u64> {
        let copy =
            |band: &Band, rows: &mut Vec<u64>| *rows = band.rows().flatten().copied().collect();
        self.field.stream(self.progress, copy, &mut |rows| {
            for row in rows.chunks(self.field.window.size()[0].div_ceil(64)) {
                let mut bytes: Vec<u8> = Vec::new();
                append_bits(&mut bytes, &enlarge(row, scale), self.size[0], format);
                self.written((0..scale).try_for_each(|_| write_row(&bytes)))?;
            }
            Ok(())
        })
    }
}

/// Appends `width` cells, the leftmost in the top bit of a byte, and pads the last byte with 0.
/// A losing cell is white, which is 1 in PNG and 0 in PBM.
#[inline(always)]
fn append_bits(bytes: &mut Vec<u8>, row: &[u64], width: usize, format: Format) {
    let flip: u64 = if format == Format::Pbm { !0 } else { 0 };
    let start: usize = bytes.len();
    bytes.resize(start + 8 * width.div_ceil(64), 0);
    for (bytes, word) in bytes[start..].as_chunks_mut::<8>().0.iter_mut().zip(row) {
        *bytes = (word ^ flip).to_le_bytes();
    }
    for byte in &mut bytes[start..] {
        *byte = byte.reverse_bits();
    }
    bytes.truncate(start + width.div_ceil(8));
    bytes[start + (width - 1) / 8] &= !0 << (width.next_multiple_of(8) - width);
}

/// Each bit of `row`, `scale` times.
fn enlarge(row: &[u64], scale: usize) -> Vec<u64> {
    let mut enlarged: Vec<u64> = vec![0; row.len() * scale];
    for cell in (0..64 * row.len()).filter(|cell| row[cell / 64] >> (cell % 64) & 1 == 1) {
        (cell * scale..(cell + 1) * scale)
            .for_each(|pixel| enlarged[pixel / 64] |= 1 << (pixel % 64));
    }
    enlarged
}
