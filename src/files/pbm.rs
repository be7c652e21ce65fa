//! Binary PBM: a header, then rows of bits with 1 for black, each padded to whole bytes.

use std::io::{self, Write};

pub(crate) fn write_header(mut out: impl Write, [width, height]: [usize; 2]) -> io::Result<()> {
    write!(out, "P4\n{width} {height}\n")
}
