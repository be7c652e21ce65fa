//! What a list stands for: numbers, vectors, or the polynomials of a family.

use winnow::Parser;

use super::grammar::{self, CLOSERS, Item, OPENERS, Separator, is_in_word};
use super::progression::{Term, expand};
use super::spelling::plain;
use super::thousands::{refuse_doubt, without_thin_spaces};
use crate::error::{Result, refuse};
use crate::games::{Polynomial, Polynomials};
use crate::limits;

/// Deeper than anyone types, and shallow enough for any stack.
const MAX_DEPTH: isize = 16;

/// The numbers of a list, in the order given.
pub(crate) fn numbers(arguments: &[String], of_moves: bool) -> Result<Vec<u64>> {
    refuse_doubt(&arguments.join(" "))?;
    let text: String = one_set(arguments, |text| {
        let words: Vec<String> = words(text, None).ok()?.concat();
        words.iter().all(|word| grammar::number.parse(word).is_ok()).then_some(words.len())
    })?;
    let most: usize = if of_moves { limits::RANGE } else { limits::MOVES };
    let mut numbers: Vec<u64> = Vec::new();
    for words in words(&text, None)? {
        let terms =
            words.iter().map(|word| Term::new(word, of_moves)).collect::<Result<Vec<_>>>()?;
        numbers.extend(expand(&terms, &text, most.saturating_sub(numbers.len()))?);
    }
    Ok(numbers)
}

/// A set whose members may be polynomials in one `letter`: `s,2s+1,3s+1` or `S(n, n(n+1), 1..5)`.
pub(crate) fn polynomials(arguments: &[String], letter: char) -> Result<Polynomials> {
    refuse_doubt(&arguments.join(" "))?;
    let text: String = one_set(arguments, |_| None)?;
    let mut moves: Vec<(String, Polynomial)> = Vec::new();
    for words in words(&text, Some(letter))? {
        // Dots go by the numbers since the last polynomial, so those wait here until the next.
        let mut terms: Vec<Term> = Vec::new();
        for (index, word) in words.iter().enumerate() {
            let polynomial: Option<Polynomial> = polynomial(word, letter)?;
            if polynomial.is_none() {
                terms.push(Term::new(word, true)?);
            }
            if polynomial.is_some() || index + 1 == words.len() {
                for number in expand(&std::mem::take(&mut terms), &text, limits::MOVES)? {
                    moves.push((number.to_string(), Polynomial::Number(number)));
                }
                moves.extend(polynomial.map(|polynomial| (word.clone(), polynomial)));
                limits::check_move_count(moves.len(), "")?;
            }
        }
    }
    Polynomials::new(moves, letter)
}

/// `None` for a number, a range or dots.
fn polynomial(word: &str, letter: char) -> Result<Option<Polynomial>> {
    let polynomial = (|input: &mut &str| grammar::polynomial(input, letter)).parse(word);
    let has_signed_letter: bool =
        word.split(letter).skip(1).any(|rest| rest.starts_with(['+', '-']));
    match (grammar::number.parse(word), polynomial) {
        (Ok(_), Ok(_)) if has_signed_letter => {
            refuse!("'{word}' could be a number or a polynomial; take a letter other than {letter}")
        }
        (Err(_), Ok(polynomial)) => Ok(Some(polynomial)),
        (Err(_), _) if word.contains(char::is_alphabetic) && !word.contains("..") => refuse!(
            "'{word}' is not a polynomial in {letter}; type moves such as {letter},2{letter}+1,{letter}^2"
        ),
        _ => Ok(None),
    }
}

pub(crate) fn vectors(arguments: &[String]) -> Result<Vec<[u64; 2]>> {
    if arguments == ["-"] {
        refuse!("a game on two piles is not read from stdin; type its moves in place of '-'");
    }
    pairs(&one_set(arguments, |text| Some(pairs(text).ok()?.len()))?)
}

fn pairs(text: &str) -> Result<Vec<[u64; 2]>> {
    let mut pairs: Vec<[u64; 2]> = Vec::new();
    for part in united(text)? {
        let items: Vec<Item> = items(&part, None, text)?;
        let rows: Vec<&[Item]> = rows(&items);
        if matches!(rows[..], [row] if row.len() != 2 || !part.contains([',', '(', '[', '{'])) {
            // A word that is no number is the likelier cause.
            rows[0].iter().try_for_each(|item| Term::new(item.text, true).map(drop))?;
            refuse!(
                "'{text}' is not in pairs; type each move as two numbers with a comma, as in 3,0 0,3"
            );
        }
        for row in rows {
            pairs.push(pair(row, true)?);
        }
    }
    Ok(pairs)
}

pub(crate) fn position(text: &str) -> Result<[u64; 2]> {
    pair(&items(&without_thin_spaces(&plain(text), text)?, None, text)?, false)
}

fn pair(items: &[Item], of_moves: bool) -> Result<[u64; 2]> {
    let words: Vec<&str> = unwrapped(items).iter().map(|item| item.text).collect();
    let terms: Vec<Term> = match rows(items).len() {
        1 => words.iter().map(|word| Term::new(word, of_moves)).collect::<Result<_>>()?,
        _ => Vec::new(),
    };
    match (&terms[..], words.join(",")) {
        (&[Term::Number(x), Term::Number(y)], _) => Ok([x, y]),
        ([_, _, _, ..], words) => refuse!(
            "'({words})' has numbers for {} piles, and only games on two are drawn; type a pair such as 3,0",
            terms.len()
        ),
        (_, words) => {
            refuse!("'({words})' is not a pair; type two numbers with a comma, as in 3,0")
        }
    }
}

/// The `arguments` as one text. A shell parts a set at its spaces, but if one argument holds several
/// members and each is whole by itself, they may be several sets. `count` gives the members of a whole one.
fn one_set(arguments: &[String], count: impl Fn(&str) -> Option<usize>) -> Result<String> {
    let [first, _, ..] = arguments else { return Ok(arguments.concat()) };
    let is_closed = |text: &&String| !text.trim_end().ends_with([',', ';']);
    let counts = arguments.iter().map(|text| count(Some(text).filter(is_closed)?));
    if counts.collect::<Option<Vec<usize>>>().into_iter().flatten().any(|count| count > 1) {
        refuse!(
            "'{}' may be several sets; type one, all in one argument or with each member in its own",
            arguments.join("' '")
        );
    }
    // A shell also repeats the name: S={2,5} without quotes arrives as S=2 S=5.
    let name: &str = &first[..first.find('=').map_or(0, |at| at + 1)];
    let unnamed: Option<Vec<&str>> = arguments
        .iter()
        .map(|text| text.strip_prefix(name).filter(|member| !member.is_empty()))
        .collect();
    Ok(unnamed.map_or_else(|| arguments.join(" "), |members| name.to_owned() + &members.join(" ")))
}

/// The sets that a `text` is the union of, which is mostly one, in plain spelling.
fn united(text: &str) -> Result<Vec<String>> {
    let plain: String = plain(text);
    if plain.contains('∪') && plain.split('∪').any(|part| !part.contains(char::is_alphanumeric))
    {
        refuse!("'{text}' has a union with nothing on one side; type it as {{1,2}} ∪ {{5}}");
    }
    plain.split('∪').map(|part| without_thin_spaces(part, text)).collect()
}

/// The words of each set in a union.
fn words(text: &str, letter: Option<char>) -> Result<Vec<Vec<String>>> {
    united(text)?.iter().map(|set| one_list(set, letter, text)).collect()
}

/// The words of a `set` in plain spelling, which must have one kind of separator and no inner brackets.
fn one_list(set: &str, letter: Option<char>, typed: &str) -> Result<Vec<String>> {
    let items: Vec<Item> = items(set, letter, typed)?;
    let rows: Vec<&[Item]> = rows(&items);
    let words = unwrapped(&items).iter().filter(|item| item.members.is_none());
    let words: Vec<String> = words.map(|item| item.text.to_owned()).collect();
    if rows.len() <= 1 {
        return Ok(words);
    }
    // A word that is no number is the likelier cause.
    if letter.is_none() {
        words.iter().try_for_each(|word| Term::new(word, false).map(drop))?;
    }
    let is_mixed: bool = words.len() == unwrapped(&items).len();
    if is_mixed && letter.is_some() && !set.contains([';', '…']) {
        refuse!(
            "'{typed}' has a space that could be a product or part two moves; type * or a comma"
        );
    }
    if is_mixed && rows.iter().any(|row| row.len() != rows[0].len()) {
        refuse!("'{typed}' has several kinds of separator; type one list such as 2,5,7");
    }
    refuse!("'{typed}' holds several vectors or sets; type one list such as 2,5,7");
}

/// Reads a `set` in plain spelling. Where the grammar stops shows what is wrong with what was `typed`.
fn items<'a>(set: &'a str, letter: Option<char>, typed: &str) -> Result<Vec<Item<'a>>> {
    let mut depths = set.chars().scan(0, |depth: &mut isize, symbol| {
        *depth += isize::from(OPENERS.contains(&symbol)) - isize::from(CLOSERS.contains(&symbol));
        Some(*depth)
    });
    if depths.any(|depth| depth > MAX_DEPTH) {
        refuse!("the brackets of '{typed}' are nested too deep; type a set such as {{2,5,7}}");
    }
    let (read, rest): (&str, &str) =
        match (|input: &mut &'a str| grammar::set(input, letter)).parse(set) {
            Ok(items) => return Ok(items),
            Err(error) => set.split_at(error.offset()),
        };
    let before: &str = read.trim_end().rsplit(|symbol| !is_in_word(symbol)).next().unwrap_or("");
    match (rest.chars().next(), grammar::word.parse_peek(rest)) {
        (_, Ok((_, word))) => refuse!(
            "'{word}' is not understood before a bracket; type the numbers, as in 2,5,7, or a range with both its ends, as in 1..10"
        ),
        (Some(mark @ (',' | ';')), _) => {
            refuse!("a number is missing before '{rest}'; type it, or drop the '{mark}'")
        }
        (Some('='), _) => refuse!(
            "'{before}=' stands inside the set; give one set, with any name first, as in A = {{2,5,7}}"
        ),
        _ => refuse!("the brackets of '{typed}' do not match; close each one that is opened"),
    }
}

/// The members of a list, inside any number of brackets.
fn unwrapped<'a, 'b>(items: &'a [Item<'b>]) -> &'a [Item<'b>] {
    match items {
        [Item { members: Some(members), .. }] => unwrapped(members),
        _ => items,
    }
}

/// Parts a list at its brackets, or else at its loosest separator if it has several kinds. So
/// `(3,0),(0,3)` and `3,0 0,3` have two rows, and `2,5,7` has one.
fn rows<'a, 'b>(items: &'a [Item<'b>]) -> Vec<&'a [Item<'b>]> {
    let items: &[Item] = unwrapped(items);
    if items.iter().any(|item| item.members.is_some()) {
        return items.chunks(1).collect();
    }
    // Dots need no comma beside them.
    let separator = |one: &Item, next: &Item| {
        let is_at_dots: bool = one.text == "…" || next.text == "…";
        Some(one.followed_by).filter(|&separator| separator != Separator::Space || !is_at_dots)
    };
    let separators = || items.windows(2).filter_map(|pair| separator(&pair[0], &pair[1]));
    let (tightest, loosest) = (separators().min(), separators().max());
    items.chunk_by(|one, next| tightest == loosest || separator(one, next) != loosest).collect()
}
