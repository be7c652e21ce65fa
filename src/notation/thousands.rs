//! Digits in groups of three, which may be one number or several.

use crate::error::{Result, refuse};

/// Figures and the explorer print this between groups, so it never parts two numbers.
const OWN_SPACE: &str = "\u{202f}";
/// Typesetters and spreadsheets group with these, but they may part numbers too.
const THIN_SPACES: [&str; 3] = [r"\,", "\u{2009}", "\u{a0}"];

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

/// The `text` without each `separator` that has up to three digits before it, and just three after.
pub(super) fn ungrouped(text: &str, separator: &str) -> String {
    let pieces: Vec<&str> = text.split(separator).collect();
    let mut joined: String = pieces[0].to_owned();
    for pair in pieces.windows(2) {
        let before: usize = pair[0].len() - pair[0].trim_end_matches(is_digit).len();
        let after: usize = pair[1].len() - pair[1].trim_start_matches(is_digit).len();
        if !((1..=3).contains(&before) && after == 3) {
            joined += separator;
        }
        joined += pair[1];
    }
    joined
}

/// For a text that can only be one number, so that every space groups its digits.
pub(super) fn without_spaces(text: &str) -> String {
    let spaces = THIN_SPACES.into_iter().chain([OWN_SPACE, " "]);
    spaces.fold(text.to_owned(), |text, space| ungrouped(&text, space))
}

/// What stands between neighbouring numbers, where that is only commas, semicolons and spaces.
fn separators(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |letter: char| letter.is_whitespace() || ",;".contains(letter);
    let gaps = text.trim_matches(|letter: char| !is_digit(letter)).split(is_digit);
    gaps.filter(move |gap| !gap.is_empty() && gap.replace(r"\,", " ").chars().all(is_separator))
}

/// A list with no thin space within a number. Refused if nothing else shows where its numbers end.
pub(super) fn without_thin_spaces(text: &str) -> Result<String> {
    THIN_SPACES.iter().try_fold(ungrouped(text, OWN_SPACE), |text, &space| {
        let joined: String = ungrouped(&text, space);
        if joined != text && separators(&joined).all(|separator| separator == space) {
            refuse!(
                "'{text}' could be one number or two; type it without the thin space, or with a comma between two"
            );
        }
        Ok(joined)
    })
}

/// Refuses a list such as `1;6;1,200`, where one kind of separator stands only between groups.
pub(super) fn refuse_doubt(text: &str) -> Result<()> {
    for mark in [",", " "] {
        let joined: String = ungrouped(text, mark);
        let is_other =
            |separator: &str| !separator.trim_matches(|own| mark.contains(own)).is_empty();
        let left: Vec<&str> = separators(&joined).collect();
        if joined != text && !left.is_empty() && left.into_iter().all(is_other) {
            refuse!(
                "'{text}' has two readings, as '{mark}' could mark thousands or part two numbers; type '{joined}' for the first, or one kind of separator for the second"
            );
        }
    }
    Ok(())
}
