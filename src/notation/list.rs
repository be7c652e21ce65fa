//! Sets of numbers and of vectors.

use super::item::{Item, read, read_with};
use super::progression::{Term, expand};
use super::thousands::{joined_up, may_be_one_number, refuse_doubt, ungrouped, without_spaces};
use crate::error::{Result, refuse};
use crate::limits;

/// The `arguments` as one text. A shell parts a set at its spaces, but if one argument holds several
/// members and each is whole by itself, they may be several sets. `count` gives the members of a whole one.
fn one_set(arguments: &[String], count: impl Fn(&str) -> Option<usize>) -> Result<String> {
    if let [_, _, ..] = arguments {
        let is_closed = |text: &&String| !text.trim_end().ends_with([',', ';']);
        let counts = arguments.iter().map(|text| count(Some(text).filter(is_closed)?));
        if counts
            .collect::<Option<Vec<usize>>>()
            .is_some_and(|counts| counts.iter().any(|&count| count > 1))
        {
            refuse!(
                "'{}' may be several sets; type one, all in one argument or with each member in its own",
                arguments.join("' '")
            );
        }
    }
    Ok(arguments.join(" "))
}

/// The sets that a `text` is the union of, which is mostly one.
pub(super) fn united(text: &str) -> Result<Vec<&str>> {
    let parts: Vec<&str> = text.split('∪').flat_map(|part| part.split(r"\cup")).collect();
    if parts.len() > 1 && parts.iter().any(|part| !part.contains(char::is_alphanumeric)) {
        refuse!("'{text}' has a union with nothing on one side; type it as {{1,2}} ∪ {{5}}");
    }
    Ok(parts)
}

pub(super) fn numbers(arguments: &[String], of_moves: bool) -> Result<Vec<u64>> {
    refuse_doubt(&arguments.join(" "))?;
    let text: String = one_set(arguments, |text| Some(read(text, false).ok()?.numbers()?.len()))?;
    let most: usize = if of_moves { limits::RANGE } else { limits::MOVES };
    let mut numbers: Vec<u64> = Vec::new();
    for part in united(&text)? {
        let room: usize = most - numbers.len().min(most);
        numbers.extend(expand(&members(part, of_moves, &|_| false)?.0, part, room)?);
    }
    Ok(numbers)
}

/// The terms of one list, and the text of each word that the caller `claims`.
pub(super) fn members(
    text: &str,
    of_moves: bool,
    claims: &dyn Fn(&str) -> bool,
) -> Result<(Vec<Term>, Vec<String>)> {
    refuse_doubt(text)?;
    let (list, words): (Item, Vec<String>) = read_with(text, of_moves, claims)?;
    if let Some(terms) = list.terms() {
        return Ok((terms, words));
    }
    let parts: &[Item] = list.members();
    let is_mixed: bool = parts.iter().all(|part| matches!(part, Item::Bare(_)));
    if is_mixed && !words.is_empty() && !text.contains(';') {
        refuse!(
            "'{text}' has a space that could be a product or part two moves; type * or a comma"
        );
    }
    if is_mixed && parts.iter().any(|part| part.members().len() != parts[0].members().len()) {
        refuse!("'{text}' has several kinds of separator; type one list such as 2,5,7");
    }
    refuse!("'{text}' holds several vectors or sets; type one list such as 2,5,7");
}

/// Values of a₃. Unlike moves, these are seldom a list and often large, so 16,384 is in doubt.
pub(crate) fn largest_moves(arguments: &[String]) -> Result<Vec<u64>> {
    if let Some(word) = arguments.iter().find(|word| may_be_one_number(word)) {
        refuse!(
            "'{word}' could be one number or several; type {} for one, or give several with spaces between and no quotes",
            joined_up(word)
        );
    }
    match numbers(arguments, false)? {
        values if values.is_empty() => {
            refuse!("'{}' holds no A3; type one such as 300", arguments.join(" "))
        }
        values => Ok(values),
    }
}

pub(crate) fn vectors(arguments: &[String]) -> Result<Vec<[u64; 2]>> {
    if arguments == ["-"] {
        refuse!("a game on two piles is not read from stdin; type its moves in place of '-'");
    }
    let text: String = one_set(arguments, |text| Some(vectors_of(text).ok()?.len()))?;
    Ok(united(&text)?.into_iter().map(vectors_of).collect::<Result<Vec<_>>>()?.concat())
}

fn vectors_of(text: &str) -> Result<Vec<[u64; 2]>> {
    let list: Item = read(text, true)?;
    let is_paired: bool = text.contains([',', '(', '[', '{']);
    match list.numbers().as_deref() {
        Some([]) => Ok(Vec::new()),
        Some(&[x, y]) if is_paired => Ok(vec![[x, y]]),
        Some(_) => refuse!(
            "'{text}' is not in pairs; type each move as two numbers with a comma, as in 3,0 0,3"
        ),
        None => list.members().iter().map(vector).collect(),
    }
}

fn vector(item: &Item) -> Result<[u64; 2]> {
    match item.numbers().as_deref() {
        Some(&[x, y]) => Ok([x, y]),
        Some(piles @ [_, _, _, ..]) => refuse!(
            "'{}' has numbers for {} piles, and only games on two are drawn; type a pair such as 3,0",
            item.spelt(),
            piles.len()
        ),
        _ => refuse!("'{}' is not a pair; type two numbers with a comma, as in 3,0", item.spelt()),
    }
}

pub(crate) fn position(text: &str) -> Result<[u64; 2]> {
    vector(&read(text, false)?)
}

/// One value of a₃, so a comma can only mark thousands.
pub(crate) fn largest_move(text: &str) -> Result<u64> {
    match largest_moves(&[joined_up(text)])?[..] {
        [a3] => Ok(a3),
        _ => refuse!("'{text}' holds several numbers; type one, such as 300"),
    }
}

/// Two numbers or three. Spaces and then commas mark thousands only if there is no other reading.
pub(crate) fn place(text: &str) -> Result<Vec<u64>> {
    let readings = [text.to_owned(), without_spaces(text), ungrouped(text, ","), joined_up(text)]
        .map(|text| numbers(&[text], false));
    match readings.iter().flatten().find(|numbers| (2..=3).contains(&numbers.len())) {
        Some(numbers) => Ok(numbers.clone()),
        None => {
            let [.., last] = readings;
            last?;
            refuse!("'{text}' is not a place; type two numbers, or the three moves of a game")
        }
    }
}
