//! The lines of stdin as they come, however the system that saved them ends and encodes them.

use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

use crate::error::{Result, refuse};
use crate::limits;

/// Each with its number. A line that is too long may never end, so nothing can follow its error.
pub(super) fn lines() -> impl Iterator<Item = Result<(u64, String)>> {
    let mut bytes = BufReader::new(DecodeReaderBytes::new(io::stdin())).bytes();
    let (mut number, mut last): (u64, u8) = (0, 0);
    let mut next = move || -> Result<Option<(u64, String)>> {
        let mut line: Vec<u8> = Vec::new();
        number += 1;
        loop {
            match bytes
                .next()
                .map(|byte| byte.map(|byte| (std::mem::replace(&mut last, byte), byte)))
            {
                None if line.is_empty() => return Ok(None),
                Some(Ok((b'\r', b'\n'))) => {}
                None | Some(Ok((_, b'\n' | b'\r'))) => break,
                Some(Ok(_)) if line.len() == limits::LINE => refuse!(
                    "line {number}: '{}' is longer than the limit of 1 MiB, and the rest was not read; give one game on each line",
                    String::from_utf8_lossy(&line)
                ),
                Some(Ok((_, byte))) => line.push(byte),
                Some(Err(error)) => refuse!("cannot read stdin: {error}"),
            }
        }
        Ok(Some((number, String::from_utf8_lossy(&line).into_owned())))
    };
    std::iter::from_fn(move || next().transpose())
}
