//! Binary PBM: a header, then rows of bits with 1 for black, each padded to whole bytes.

pub(crate) fn header([width, height]: [usize; 2]) -> String {
    format!("P4\n{width} {height}\n")
}

/// The bytes of the whole file.
pub(crate) fn length([width, height]: [usize; 2]) -> u64 {
    header([width, height]).len() as u64 + width.div_ceil(8) as u64 * height as u64
}
