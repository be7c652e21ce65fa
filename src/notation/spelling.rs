//! The symbols of a text, each in its one plain spelling, so that the grammar knows no LaTeX.

use winnow::combinator::{alt, delimited, opt, peek, repeat};
use winnow::error::EmptyError;
use winnow::token::{any, one_of, take_till, take_while};
use winnow::{Parser, Result};

/// Each symbol with its spellings. The first that fits is taken, so `\cdots` precedes `\cdot`.
const SYMBOLS: [(&str, &[&str]); 12] = [
    ("…", &["⋯", "...", ". . .", r"\ldots", r"\cdots", r"\dotsc", r"\dots"]),
    ("..", &[".."]),
    ("{", &[r"\{", r"\lbrace"]),
    ("}", &[r"\}", r"\rbrace"]),
    ("∪", &[r"\cup"]),
    ("=", &[":="]),
    ("-", &["–", "−"]),
    ("^", &["**"]),
    ("*", &["×", "·", r"\times", r"\cdot"]),
    ("\u{2009}", &["\u{a0}", r"\,"]),
    // These are two spaces wide, because one could mark thousands.
    ("  ", &["~", r"\;", r"\:", r"\ ", r"\quad"]),
    ("", &["$", r"\(", r"\)", r"\[", r"\]", r"\left", r"\right", "\u{feff}"]),
];
const OPERATORS: [&str; 6] = ["+", "-", "*", "^", "/", ".."];
/// These only change the type of a name, as in `\mathcal{S}`.
const TYPEFACES: [&str; 8] =
    ["mathcal", "mathscr", "mathbf", "mathit", "mathrm", "operatorname", "text", "textsc"];

pub(crate) fn plain(text: &str) -> String {
    let is_plain = |symbol: char| symbol.is_ascii_alphanumeric() || ",;()[]{}+-_".contains(symbol);
    let as_typed = take_while(1.., is_plain).map(String::from);
    let piece = alt((
        as_typed,
        spaced_operator,
        blanks,
        exponent,
        alt((typeface, symbol)).map(String::from),
    ));
    repeat(0.., piece).parse(text).expect("any character is a symbol")
}

/// An operator with a space on each side loses both, so that `10^15 + 37` is one word and `2 -5` two.
fn spaced_operator(input: &mut &str) -> Result<String, EmptyError> {
    let space = || blanks.verify(|blanks: &str| !blanks.is_empty());
    let operator = symbol.verify(|symbol: &str| OPERATORS.contains(&symbol));
    delimited(space(), operator.map(String::from), space()).parse_next(input)
}

fn blanks(input: &mut &str) -> Result<String, EmptyError> {
    repeat(1.., symbol.verify(|symbol: &str| symbol.trim().is_empty())).parse_next(input)
}

/// Both `¹⁵` and `^{15}` are `^15`. A second mark keeps 10²5 from being read as 10^25.
fn exponent(input: &mut &str) -> Result<String, EmptyError> {
    let lowered = |raised: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..='9').find(|pair| pair.0 == raised);
    let raised = repeat(1.., any.verify_map(lowered).map(|(_, digit)| digit));
    let braced = delimited("^{", take_while(1.., '0'..='9'), '}').map(String::from);
    let digit = (repeat::<_, _, (), _, _>(0.., symbol.verify(str::is_empty)), one_of('0'..='9'));
    let (digits, next) = (alt((raised, braced)), peek(opt(digit))).parse_next(input)?;
    Ok(format!("^{digits}{}", if next.is_some() { "^" } else { "" }))
}

fn typeface<'a>(input: &mut &'a str) -> Result<&'a str, EmptyError> {
    let command = take_while(1.., 'a'..='z').verify(|name: &str| TYPEFACES.contains(&name));
    delimited(('\\', command, '{'), take_till(0.., ['\\', '}']), '}').parse_next(input)
}

fn symbol<'a>(input: &mut &'a str) -> Result<&'a str, EmptyError> {
    for (symbol, spellings) in SYMBOLS {
        if let Some(rest) = spellings.iter().find_map(|spelling| input.strip_prefix(spelling)) {
            *input = rest;
            return Ok(symbol);
        }
    }
    any.take().parse_next(input)
}
