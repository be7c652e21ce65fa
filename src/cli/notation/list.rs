//! Sets of numbers and of vectors.
//!
//! Brackets of any kind group. Where separators are mixed they group too: commas bind tightest,
//! then spaces, then semicolons. So `3,0 0,3` is two vectors, while `2,5,7` and `2 5 7` are flat.

use super::number::integer;
use super::spelling::{grouped_by, plain};
use crate::error::{Result, refuse};

/// Deeper than any set of vectors needs, and shallow enough for any stack.
const MAX_DEPTH: usize = 8;
const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Separator {
    Comma,
    Space,
    Semicolon,
}

#[derive(Clone)]
enum Item {
    Number(u64),
    Bracketed(Vec<Item>),
    /// Held together by a tighter separator than those around it.
    Bare(Vec<Item>),
}

impl Item {
    /// The members, inside any number of brackets.
    fn members(&self) -> &[Self] {
        match self {
            Self::Number(_) => std::slice::from_ref(self),
            Self::Bracketed(items) | Self::Bare(items) => match &items[..] {
                [only] => only.members(),
                items => items,
            },
        }
    }

    /// The members, if all are numbers.
    fn numbers(&self) -> Option<Vec<u64>> {
        self.members()
            .iter()
            .map(|item| if let Self::Number(number) = item { Some(*number) } else { None })
            .collect()
    }

    fn spelt(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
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
}

impl Reader<'_> {
    /// Reads items up to and including the `closer`, or to the end if there is none.
    fn items(&mut self, closer: Option<char>, depth: usize) -> Result<Vec<Item>> {
        let mut items: Vec<(Separator, Item)> = Vec::new();
        let mut separator: Separator = Separator::Space;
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
                _ => match self.number_or_name()? {
                    Some(number) => items.push((separator, Item::Number(number))),
                    None => continue,
                },
            }
            separator = Separator::Space;
        }
    }

    /// `None` for a name.
    fn number_or_name(&mut self) -> Result<Option<u64>> {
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
        self.numbers += 1;
        integer(word).map(Some)
    }

    /// A set has one name, at its start. The shell repeats it: S={2,5} unquoted becomes S=2 S=5.
    fn check_names(&self) -> Result<()> {
        for (index, &(name, numbers_before)) in self.names.iter().enumerate() {
            if name != self.names[0].0 || numbers_before != index {
                refuse!(
                    "'{name}=' stands inside the set; give one set, and put -- before the name of an option"
                );
            }
        }
        Ok(())
    }
}

/// Splits `items` at their loosest separator, if they have more than one kind.
fn group(items: &[(Separator, Item)]) -> Vec<Item> {
    let separators = || items.iter().skip(1).map(|&(separator, _)| separator);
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

fn read(text: &str) -> Result<Item> {
    let plain: String = plain(text)?;
    let mut reader: Reader = Reader { whole: text, rest: &plain, names: Vec::new(), numbers: 0 };
    let items: Vec<Item> = reader.items(None, 0)?;
    reader.check_names()?;
    Ok(Item::Bare(items))
}

/// The numbers of a set, in the order given.
pub(crate) fn set(words: &[String]) -> Result<Vec<u64>> {
    let text: String = words.join(" ");
    let list: Item = read(&text)?;
    // Mixed separators are only carelessness, unless they cut the list into equal parts.
    let part = |item: &Item| -> Option<Vec<u64>> {
        item.numbers().filter(|_| matches!(item, Item::Bare(_)))
    };
    let parts: Option<Vec<Vec<u64>>> = list.members().iter().map(part).collect();
    let uneven = parts.filter(|parts| parts.iter().any(|part| part.len() != parts[0].len()));
    match list.numbers().or(uneven.map(|parts| parts.concat())) {
        Some(numbers) => Ok(numbers),
        None => refuse!(
            "'{text}' holds several vectors or sets; type one list such as 2,5,7, or use `grid` for two piles"
        ),
    }
}

/// Values of a₃. Unlike moves, these are seldom a list and often large, so 16,384 is in doubt.
pub(crate) fn largest_moves(words: &[String]) -> Result<Vec<u64>> {
    if let Some(word) = words.iter().find(|word| grouped_by(word, ",").is_some()) {
        refuse!(
            "'{word}' could be one number or several; type {} for one, or put spaces between several",
            word.replace(',', "")
        );
    }
    match set(words)? {
        values if values.is_empty() => {
            refuse!("'{}' holds no A3; type one such as 300", words.join(" "))
        }
        values => Ok(values),
    }
}

pub(crate) fn vectors(words: &[String]) -> Result<Vec<[u64; 2]>> {
    let text: String = words.join(" ");
    let list: Item = read(&text)?;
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
        _ => refuse!("'{}' is not a pair; type two numbers with a comma, as in 3,0", item.spelt()),
    }
}

pub(crate) fn position(text: &str) -> Result<[u64; 2]> {
    vector(&read(text)?)
}
