//! Digits in groups of three, which may be one number or several.

use super::spelling::plain;
use crate::error::{Result, refuse};

/// What people type between groups, and between numbers too.
const MARKS: [&str; 2] = [",", " "];
/// Figures and the explorer print this between groups, so it never parts two numbers.
const OWN_SPACE: &str = "\u{202f}";
/// Typesetters and spreadsheets group with these, but they may part numbers too.
const THIN_SPACES: [&str; 3] = [LATEX_SPACE, THIN_SPACE, "\u{a0}"];
const LATEX_SPACE: &str = r"\,";
const THIN_SPACE: &str = "\u{2009}";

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

/// The `text` with no mark between thousands, if every comma or space that could be one is.
pub(super) fn joined_up(text: &str) -> String {
    ungrouped(&without_spaces(text), ",")
}

/// Dots make it a list, whatever stands between its digits.
pub(super) fn may_be_one_number(text: &str) -> bool {
    MARKS.iter().any(|mark| ungrouped(text, mark) != text) && !plain(text).contains('…')
}

/// The commas, semicolons and spaces that stand between two members: numbers, or letters by themselves.
fn separators(text: &str) -> Vec<String> {
    let is_separator = |letter: &char| letter.is_whitespace() || ",;".contains(*letter);
    let letters: Vec<char> = text.replace(LATEX_SPACE, THIN_SPACE).chars().collect();
    let runs: Vec<&[char]> =
        letters.chunk_by(|one, other| is_separator(one) == is_separator(other)).collect();
    let is_between = |runs: &&[&[char]]| {
        let ends_a_word: bool =
            matches!(runs[0], [.., one, other] if one.is_alphabetic() && other.is_alphabetic());
        !ends_a_word
            && runs[0].last().is_some_and(|last| last.is_alphanumeric())
            && runs[2][0].is_alphanumeric()
    };
    runs.windows(3).filter(is_between).map(|runs| String::from_iter(runs[1])).collect()
}

/// A list with no thin space within a number. Refused if nothing else shows where its numbers end.
pub(super) fn without_thin_spaces(text: &str) -> Result<String> {
    THIN_SPACES.iter().try_fold(ungrouped(text, OWN_SPACE), |text, &space| {
        let joined: String = ungrouped(&text, space);
        let is_alike = |separator: &String| *separator == space.replace(LATEX_SPACE, THIN_SPACE);
        if joined != text && separators(&joined).iter().all(is_alike) {
            refuse!(
                "'{text}' could be one number or two; type it without the thin space, or with a comma between two"
            );
        }
        Ok(joined)
    })
}

/// Refuses a list such as `1;6;1,200`, where one kind of separator stands only between groups.
pub(super) fn refuse_doubt(text: &str) -> Result<()> {
    for mark in MARKS {
        let joined: String = ungrouped(text, mark);
        let is_other =
            |separator: &String| !separator.trim_matches(|own| mark.contains(own)).is_empty();
        let has_only_others = |left: Vec<String>| !left.is_empty() && left.iter().all(is_other);
        if joined != text && has_only_others(separators(&joined)) {
            refuse!(
                "'{text}' has two readings, as '{mark}' could mark thousands or part two numbers; type '{joined}' for the first, or one kind of separator for the second"
            );
        }
    }
    Ok(())
}
