//! Digits in groups of three, which may be one number or several.

use super::spelling::plain;
use crate::error::{Result, refuse};

/// Figures and the explorer print this between groups, so it never parts two numbers.
pub(super) const OWN_SPACE: &str = "\u{202f}";
/// Typesetters and spreadsheets group with this, but it may part numbers too.
const THIN_SPACE: &str = "\u{2009}";
pub(super) const SPACES: &str = "\u{202f}\u{2009} ";
pub(crate) const ALL_MARKS: &str = "\u{202f}\u{2009} ,";

/// The `text` without each of the `marks` that has up to three digits before it, and just three after.
/// An exponent has no thousands.
pub(crate) fn ungrouped(text: &str, marks: &str) -> String {
    marks.chars().fold(text.to_owned(), |text, mark| {
        let parts_groups = |at: usize| {
            let lead: &str = text[..at].trim_end_matches(|symbol: char| symbol.is_ascii_digit());
            let after = text[at + mark.len_utf8()..].bytes().take_while(u8::is_ascii_digit);
            (1..=3).contains(&(at - lead.len())) && after.count() == 3 && !lead.ends_with('^')
        };
        let kept = text.char_indices().filter(|&(at, symbol)| symbol != mark || !parts_groups(at));
        kept.map(|(_, symbol)| symbol).collect()
    })
}

/// The commas, semicolons and spaces between each two members of a list.
fn gaps(list: &str) -> impl Iterator<Item = &str> {
    let is_separator = |symbol: char| symbol.is_whitespace() || ",;".contains(symbol);
    (list.trim_matches(|symbol: char| !symbol.is_alphanumeric()).split(char::is_alphanumeric))
        .map(|gap| gap.trim_start_matches(')').trim_end_matches('('))
        .filter(move |gap| !gap.is_empty() && gap.chars().all(is_separator))
}

/// A `list` in plain spelling, with no thin space within a number.
/// It is refused if nothing else shows where its numbers end.
pub(super) fn without_thin_spaces(list: &str, typed: &str) -> Result<String> {
    let list: String = ungrouped(list, OWN_SPACE);
    let joined: String = ungrouped(&list, THIN_SPACE);
    if joined != list && gaps(&joined).all(|gap| gap == THIN_SPACE) {
        refuse!(
            "'{typed}' could be one number or two; type it without the thin space, or with a comma between two"
        );
    }
    Ok(joined)
}

/// Refuses a list such as `1;6;1,200`, where one kind of separator stands only between groups.
pub(super) fn refuse_doubt(typed: &str) -> Result<()> {
    let union: String = plain(typed);
    for list in union.split('∪').chain(union.contains('∪').then_some(union.as_str())) {
        for mark in [",", " "] {
            let joined: String = ungrouped(list, mark);
            let is_mark = |gap: &str| gap.trim_start_matches(mark).is_empty();
            if joined != list && gaps(&joined).next().is_some() && !gaps(&joined).any(is_mark) {
                refuse!(
                    "'{typed}' has two readings, as '{mark}' could mark thousands or part two numbers; type '{joined}' for the first, or one kind of separator for the second"
                );
            }
        }
    }
    Ok(())
}
