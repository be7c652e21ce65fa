//! A sweep as a palette PNG with a pixel for each pair.

use std::io::{self, Write};

use crate::figure::colors::{self, Color};
use crate::files::png::{self, Pixels};
use crate::sweep::{Class, ClassMap};

/// The palette indices that are not classes.
const OUTSIDE: u8 = 8;
const UNDECIDED: u8 = 9;

pub(super) fn write(map: &ClassMap, command: &str, out: impl Write) -> io::Result<()> {
    let classes = Class::ALL.into_iter().map(|class| colors::of_class(Some(class)));
    let palette = classes.chain([colors::WHITE, colors::UNDECIDED]);
    let palette: Vec<u8> =
        palette.flat_map(|Color { red, green, blue, .. }| [red, green, blue]).collect();
    let [width, height]: [usize; 2] = [map.a1().len(), map.a2().len()];
    png::write_image(out, [width, height], Pixels::Palette(&palette), Some(command), |y, bytes| {
        let end: usize = bytes.len() + width;
        bytes.extend(
            map.row(height - 1 - y).iter().map(|class| class.map_or(UNDECIDED, Class::mask)),
        );
        bytes.resize(end, OUTSIDE);
    })
}
