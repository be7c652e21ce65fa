//! The lines of stdin as they come, however the system that saved them ends and encodes them.

use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8};

use crate::error::{Result, refuse};
use crate::limits;

/// Each with its number. A line that is too long may never end, so nothing can follow its error.
pub(super) fn lines() -> impl Iterator<Item = Result<(u64, String)>> {
    let mut lines = Lines::new();
    std::iter::from_fn(move || lines.next_line().transpose())
}

/// The same, as many at a time as have come, up to the `most`.
pub(super) fn batches(most: usize) -> impl Iterator<Item = Result<Vec<(u64, String)>>> {
    let mut lines = Lines::new();
    let mut batch = move || {
        let mut batch: Vec<(u64, String)> = Vec::from_iter(lines.next_line()?);
        while batch.len() < most && lines.has_another() {
            batch.extend(lines.next_line()?);
        }
        Ok(Some(batch).filter(|batch| !batch.is_empty()))
    };
    std::iter::from_fn(move || batch().transpose())
}

struct Lines {
    /// `None` once stdin has ended.
    decoder: Option<Decoder>,
    /// What has come since the last line.
    text: String,
    number: u64,
    /// Whether that line ended with a carriage return, to which a line feed would still belong.
    is_after_return: bool,
}

impl Lines {
    fn new() -> Self {
        Self {
            decoder: Some(UTF_8.new_decoder()),
            text: String::new(),
            number: 0,
            is_after_return: false,
        }
    }

    /// Whether a whole line has come already.
    fn has_another(&self) -> bool {
        self.text.trim_start_matches('\n').contains(['\r', '\n'])
    }
    fn next_line(&mut self) -> Result<Option<(u64, String)>> {
        self.number += 1;
        loop {
            if !self.text.is_empty()
                && std::mem::take(&mut self.is_after_return)
                && self.text.starts_with('\n')
            {
                self.text.remove(0);
            }
            let end: Option<usize> = self.text.find(['\r', '\n']);
            if end.unwrap_or(self.text.len()) > limits::LINE {
                refuse!(
                    "line {}: '{}' is longer than the limit of 1 MiB, and the rest was not read; give one game on each line",
                    self.number,
                    self.text
                );
            }
            if let Some(end) = end {
                let mut line: String = self.text.drain(..=end).collect();
                self.is_after_return = line.pop() == Some('\r');
                return Ok(Some((self.number, line)));
            }
            if !self.read_more()? {
                let last: String = std::mem::take(&mut self.text);
                return Ok((!last.is_empty()).then_some((self.number, last)));
            }
        }
    }

    /// Takes what is there, and waits only if that is nothing. False if stdin had ended before.
    fn read_more(&mut self) -> Result<bool> {
        let (Some(decoder), mut stdin) = (&mut self.decoder, io::stdin().lock()) else {
            return Ok(false);
        };
        let bytes: &[u8] = match stdin.fill_buf() {
            Ok(bytes) => bytes,
            Err(error) => refuse!("cannot read stdin: {error}"),
        };
        self.text.reserve(decoder.max_utf8_buffer_length(bytes.len()).expect("a buffer is short"));
        let (_, read, _) = decoder.decode_to_string(bytes, &mut self.text, bytes.is_empty());
        if bytes.is_empty() {
            self.decoder = None;
        }
        stdin.consume(read);
        Ok(true)
    }
}
