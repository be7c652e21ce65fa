//! A sweep as a palette PNG with a pixel for each pair.

use crate::error::Result;
use crate::figure::colors::{self, Color};
use crate::figure::{DEFAULT_DPI, Palette};
use crate::files::png::{self, Header, Pixels};
use crate::files::{Format, Formats, Output};
use crate::one_pile::Class;
use crate::plots::shared::classes;
use crate::sweep::ClassMap;

pub(super) const FORMATS: Formats =
    Formats { list: &[Format::Png], picture: "a raw map", way_out: "" };

/// The palette index after those of the classes, for a₁ ≥ a₂.
const OUTSIDE: u8 = 8;

pub(super) fn write(map: &ClassMap, Output { command, writer, job, .. }: Output) -> Result<()> {
    let colors = Class::ALL.into_iter().map(|class| classes::color(class, Palette::Color));
    let colors = colors.chain([colors::WHITE]);
    let palette: Vec<u8> =
        colors.flat_map(|Color { red, green, blue, .. }| [red, green, blue]).collect();
    let size: [usize; 2] = map.lattice.size();
    let header = Header {
        size,
        pixels: Pixels::Palette(&palette),
        command: Some(command),
        dpi: DEFAULT_DPI,
    };
    png::write_image(writer, header, job, |rows, bytes| {
        for y in rows {
            let end: usize = bytes.len() + size[0];
            bytes.extend(map.row(size[1] - 1 - y).iter().map(|class| class.mask()));
            bytes.resize(end, OUTSIDE);
        }
        Ok(())
    })
}
