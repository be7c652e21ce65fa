//! Binary PBM: a header, then rows of bits with 1 for black, each padded to whole bytes.

use std::io::{self, Write};

use super::Draft;

/// Writes the header, and reserves room for the rows.
pub(crate) fn begin(out: &mut Draft, [width, height]: [usize; 2]) -> io::Result<()> {
    let header: String = format!("P4\n{width} {height}\n");
    out.reserve(header.len() as u64 + width.div_ceil(8) as u64 * height as u64)?;
    out.write_all(header.as_bytes())
}
