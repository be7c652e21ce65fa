//! Streams a two-pile window into a bare PNG or PBM.

use std::io::{self, Write};

use fearless_simd::dispatch;

use super::greys::{Greys, Stretch};
use super::{Grid, Resize};
use crate::error::{Error, Result};
use crate::figure::DEFAULT_DPI;
use crate::files::png::{self, Deflated, Header, NO_FILTER, Pixels, PngWriter};
use crate::files::{Format, pbm};
use crate::two_pile::{Band, Field, Filter, grey};
use crate::watch::Job;

pub(super) struct Bitmap<'a> {
    pub(super) grid: &'a Grid,
    pub(super) field: &'a Field,
    pub(super) filter: Filter,
    pub(super) command: &'a str,
    pub(super) job: &'a Job<'a>,
}

impl Bitmap<'_> {
    /// Returns the number of losing positions.
    pub(super) fn write(&self, format: Format, out: &mut (dyn Write + Send)) -> Result<u64> {
        match self.grid.resize.unwrap_or(Resize::Scale(1)) {
            Resize::Scale(scale) if format == Format::Pbm => self.pbm(scale as usize, out),
            Resize::Scale(scale) => self.png(scale as usize, out),
            _ if self.grid.is_stretched() => self.stretched_greys(out),
            Resize::Shrink(_) | Resize::Smooth(_) => self.greys(out),
        }
    }

    /// In pixels.
    fn size(&self) -> [usize; 2] {
        self.grid.pixels().map(|side| side as usize)
    }

    fn header(&self, pixels: Pixels<'static>) -> Header<'_> {
        Header { size: self.size(), pixels, command: Some(self.command), dpi: DEFAULT_DPI }
    }

    fn pbm(&self, scale: usize, out: &mut (dyn Write + Send)) -> Result<u64> {
        out.write_all(pbm::header(self.size()).as_bytes())?;
        if scale > 1 {
            return self.scaled(scale, Format::Pbm, |row| out.write_all(row));
        }
        let pack = |band: &Band, rows: &mut Vec<u8>| self.pack(band, Format::Pbm, rows);
        self.field.stream(self.job, pack, &mut |rows| Ok(out.write_all(rows)?))
    }

    fn png(&self, scale: usize, out: &mut (dyn Write + Send)) -> Result<u64> {
        let mut png = PngWriter::new(out, self.header(Pixels::Bits))?;
        let losing: u64 = if scale > 1 {
            self.scaled(scale, Format::Png, |row| png.write_row(row))?
        } else {
            let deflate = |band: &Band, (rows, deflated): &mut (Vec<u8>, Deflated)| {
                self.pack(band, Format::Png, rows);
                deflated.set(rows, Pixels::Bits);
            };
            self.field.stream(self.job, deflate, &mut |(_, band)| {
                png.write_band(band).map_err(Error::from)
            })?
        };
        png.finish()?;
        Ok(losing)
    }

    fn greys(&self, out: &mut (dyn Write + Send)) -> Result<u64> {
        let mut png = PngWriter::new(out, self.header(Pixels::Grey))?;
        let losing: u64 = self.filter.apply(self.field, self.job, &mut |row| {
            Ok(png.write_row(&Vec::from_iter(row.iter().copied().map(grey::level)))?)
        })?;
        png.finish()?;
        Ok(losing)
    }

    fn stretched_greys(&self, out: &mut dyn Write) -> Result<u64> {
        let greys = Greys::new(self.field, self.filter, self.job)?;
        let stretch = Stretch::covering(std::slice::from_ref(&greys), self.job)?;
        png::write_image(out, self.header(Pixels::Grey), self.job, |rows, bytes| {
            bytes.extend(rows.flat_map(|y| greys.row(y)).map(|&grey| stretch.level(grey)));
            Ok(())
        })?;
        Ok(greys.losing)
    }

    /// Sets `bytes` to the band's rows as the format stores them.
    fn pack(&self, band: &Band, format: Format, bytes: &mut Vec<u8>) {
        let width: usize = self.size()[0];
        bytes.clear();
        for row in band.rows() {
            bytes.extend((format == Format::Png).then_some(NO_FILTER));
            dispatch!(self.field.level, _ => append_bits(bytes, row, width, format));
        }
    }

    /// Rows are enlarged one at a time as they are written, since a band of them may be huge.
    fn scaled(
        &self,
        scale: usize,
        format: Format,
        mut write_row: impl FnMut(&[u8]) -> io::Result<()> + Send,
    ) -> Result<u64> {
        self.field.for_each_row(self.job, |row| {
            let mut bytes: Vec<u8> = Vec::new();
            append_bits(&mut bytes, &enlarge(row, scale), self.size()[0], format);
            for _ in 0..scale {
                self.job.check()?;
                write_row(&bytes)?;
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
    let start = bytes.len();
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
