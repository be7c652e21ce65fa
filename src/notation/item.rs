//! A text as terms in groups, whatever they stand for.
//!
//! Brackets of any kind group. Where separators are mixed they group too: commas bind tightest,
//! then spaces, then semicolons. So `3,0 0,3` is two vectors, and a list of numbers has one kind.

use super::number::integer;
use super::progression::Term;
use super::spelling::plain;
use super::thousands::without_thin_spaces;
use crate::error::{Result, refuse};

/// Deeper than any set of vectors needs, and shallow enough for any stack.
const MAX_DEPTH: usize = 8;
/// What may stand before a bracket and mean only "the set", in any letter case.
const SET_NAMES: [&str; 7] = ["a", "c", "list", "s", "set", "sub", "subtraction"];
const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Separator {
    Comma,
    Space,
    Semicolon,
}

#[derive(Clone)]
pub(super) enum Item {
    Term(Term),
    Bracketed(Vec<Item>),
    /// Held together by a tighter separator than those around it.
    Bare(Vec<Item>),
}

impl Item {
    /// The members, inside any number of brackets.
    pub(super) fn members(&self) -> &[Self] {
        match self {
            Self::Term(_) => std::slice::from_ref(self),
            Self::Bracketed(items) | Self::Bare(items) => match &items[..] {
                [only] => only.members(),
                items => items,
            },
        }
    }

    /// The members, if none is a group.
    pub(super) fn terms(&self) -> Option<Vec<Term>> {
        let term = |item: &Self| if let Self::Term(term) = item { Some(*term) } else { None };
        self.members().iter().map(term).collect()
    }

    /// The members, if all are numbers.
    pub(super) fn numbers(&self) -> Option<Vec<u64>> {
        let number = |term: Term| if let Term::Number(number) = term { Some(number) } else { None };
        self.terms()?.into_iter().map(number).collect()
    }

    pub(super) fn spelt(&self) -> String {
        match self {
            Self::Term(Term::Number(number)) => number.to_string(),
            Self::Term(Term::Range(low, high)) => format!("{low}..{high}"),
            Self::Term(Term::Ellipsis) => "...".into(),
            Self::Term(Term::Word) => "…".into(),
            _ => format!(
                "({})",
                self.members().iter().map(Self::spelt).collect::<Vec<String>>().join(",")
            ),
        }
    }
}

struct Reader<'a> {
    whole: &'a str,
    rest: &'a str,
    /// The name of each `A =` so far, with the count of numbers before it.
    names: Vec<(&'a str, usize)>,
    numbers: usize,
    of_moves: bool,
    /// Which words the caller reads itself, and those so far.
    claims: &'a dyn Fn(&str) -> bool,
    words: Vec<String>,
}

impl Reader<'_> {
    /// Reads items up to and including the `closer`, or to the end if there is none.
    fn items(&mut self, closer: Option<char>, depth: usize) -> Result<Vec<Item>> {
        let mut items: Vec<(Separator, Item)> = Vec::new();
        let mut separator = Separator::Space;
        loop {
            self.rest = self.rest.trim_start();
            let next: Option<char> = self.rest.chars().next();
            let after: &str = &self.rest[next.map_or(0, char::len_utf8)..];
            let opened: Option<char> =
                BRACKETS.iter().find(|&&(open, _)| Some(open) == next).map(|&(_, close)| close);
            match next {
                _ if next == closer => {
                    self.rest = after;
                    return Ok(group(&items));
                }
                None | Some(')' | ']' | '}') => refuse!(
                    "the brackets of '{}' do not match; close each one that is opened",
                    self.whole
                ),
                Some(mark @ (',' | ';')) => {
                    if items.is_empty() || separator != Separator::Space {
                        refuse!(
                            "a number is missing before '{}'; type it, or drop the '{mark}'",
                            self.rest
                        );
                    }
                    (separator, self.rest) =
                        (if mark == ',' { Separator::Comma } else { Separator::Semicolon }, after);
                    continue;
                }
                _ if self.takes_word() => items.push((separator, Item::Term(Term::Word))),
                _ if opened.is_some() => {
                    if depth == MAX_DEPTH {
                        refuse!(
                            "the brackets of '{}' are nested too deep; type a set such as {{2,5,7}}",
                            self.whole
                        );
                    }
                    self.rest = after;
                    items.push((separator, Item::Bracketed(self.items(opened, depth + 1)?)));
                }
                _ => match self.term_or_name()? {
                    Some(term) => items.push((separator, Item::Term(term))),
                    None => continue,
                },
            }
            separator = Separator::Space;
        }
    }

    /// Such a word may have round brackets, but no separator within them.
    fn takes_word(&mut self) -> bool {
        let mut depth: isize = 0;
        let ends_it = |letter: char| {
            depth += isize::from(letter == '(') - isize::from(letter == ')');
            depth < 0 || " ,;=[]{}".contains(letter)
        };
        let (word, after) = self.rest.split_at(self.rest.find(ends_it).unwrap_or(self.rest.len()));
        let is_name: bool = after.starts_with(['[', '{']) || after.trim_start().starts_with('=');
        let is_taken: bool = depth <= 0 && !is_name && (self.claims)(word);
        if is_taken {
            self.words.push(word.to_owned());
            (self.rest, self.numbers) = (after, self.numbers + 1);
        }
        is_taken
    }

    /// `None` for a name.
    fn term_or_name(&mut self) -> Result<Option<Term>> {
        let (word, after): (&str, &str) = self.rest.split_at(
            self.rest.find(|letter| " ,;=()[]{}".contains(letter)).unwrap_or(self.rest.len()),
        );
        if let Some(value) = after.trim_start().strip_prefix('=') {
            if !word.starts_with(char::is_alphabetic) {
                refuse!(
                    "'{word}=' is not a name for the set; type the numbers alone, or A = {{2,5,7}}"
                );
            }
            self.names.push((word, self.numbers));
            self.rest = value;
            return Ok(None);
        }
        self.rest = after;
        if word.starts_with(char::is_alphabetic) && after.starts_with(['(', '[', '{']) {
            if !SET_NAMES.contains(&word.to_lowercase().as_str()) {
                refuse!(
                    "'{word}' is not understood before a bracket; type the numbers, as in 2,5,7, or a range with both its ends, as in 1..10"
                );
            }
            self.names.extend(self.names.is_empty().then_some((word, self.numbers)));
            return Ok(None);
        }
        self.numbers += 1;
        self.term(word).map(Some)
    }

    fn term(&self, word: &str) -> Result<Term> {
        let is_digits =
            |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        if self.of_moves
            && word.strip_prefix('-').is_some_and(|size| integer(size).is_ok_and(|size| size > 0))
        {
            refuse!("'{word}' is negative, and moves which add pebbles are not supported");
        }
        if word.contains(['-', ':']) && word.split(['-', ':']).all(is_digits) {
            refuse!(
                "'{word}' is not a number, and has several readings; type a range with both its ends as 1..10, or with a step as 1,3,...,9"
            );
        }
        Ok(match word.split_once("..") {
            _ if word == "…" || word == ".." => Term::Ellipsis,
            Some((low, high)) if !low.is_empty() && !high.is_empty() && !high.contains("..") => {
                Term::Range(integer(low)?, integer(high)?)
            }
            Some(_) => refuse!(
                "'{word}' is not a range; type both its ends as 1..10, or with a step as 1,3,...,9"
            ),
            None => Term::Number(integer(word)?),
        })
    }

    /// A set has one name, at its start. The shell repeats it: S={2,5} unquoted becomes S=2 S=5.
    fn check_names(&self) -> Result<()> {
        for (index, &(name, numbers_before)) in self.names.iter().enumerate() {
            if name != self.names[0].0 || numbers_before != index {
                refuse!("'{name}=' stands inside the set; give one set");
            }
        }
        Ok(())
    }
}

/// Splits `items` at their loosest separator, if they have more than one kind.
fn group(items: &[(Separator, Item)]) -> Vec<Item> {
    // Dots stand with or without commas.
    let is_dots = |(_, item): &(Separator, Item)| matches!(item, Item::Term(Term::Ellipsis));
    let separators =
        || items.windows(2).filter(|pair| !pair.iter().any(is_dots)).map(|pair| pair[1].0);
    let loosest: Option<Separator> = separators().max();
    if separators().min() == loosest
        || items.iter().any(|(_, item)| matches!(item, Item::Bracketed(_)))
    {
        return items.iter().map(|(_, item)| item.clone()).collect();
    }
    items
        .chunk_by(|_, &(separator, _)| Some(separator) != loosest)
        .map(|chunk| Item::Bare(group(chunk)))
        .collect()
}

pub(super) fn read(text: &str, of_moves: bool) -> Result<Item> {
    Ok(read_with(text, of_moves, &|_| false)?.0)
}

pub(super) fn read_with(
    text: &str,
    of_moves: bool,
    claims: &dyn Fn(&str) -> bool,
) -> Result<(Item, Vec<String>)> {
    let plain: String = plain(&without_thin_spaces(text)?);
    // A set that is copied from a sentence may bring its full stop, or the name of its game.
    let set: &str =
        plain.trim_end_matches(|letter: char| letter.is_alphabetic() || "-. ".contains(letter));
    let is_ending: bool =
        [".", "-nim", "-nim."].contains(&&*plain[set.len()..].to_lowercase().replace(' ', ""));
    let rest: &str = if is_ending && set.ends_with([')', ']', '}']) { set } else { &plain };
    let mut reader = Reader {
        whole: text,
        rest,
        names: Vec::new(),
        numbers: 0,
        of_moves,
        claims,
        words: Vec::new(),
    };
    let items: Vec<Item> = reader.items(None, 0)?;
    reader.check_names()?;
    Ok((Item::Bare(items), reader.words))
}
