//! The grammar of a text in [plain](super::spelling::plain) spelling, from a set down to its digits.
//!
//! A set is read as words in brackets. The same rules serve numbers, vectors and families, and each
//! of those then reads the words as a [`number`] or a [`polynomial`].

use winnow::Parser;
use winnow::combinator::{alt, cond, delimited, eof, not, opt, preceded, repeat, terminated};
use winnow::error::ParserError;
use winnow::token::{one_of, take_while};

use crate::games::Polynomial;
use crate::sweep::Ratio;

/// What may stand before a bracket and mean only "the set", in any letter case.
const SET_NAMES: [&str; 7] = ["a", "c", "list", "s", "set", "sub", "subtraction"];
pub(super) const OPENERS: [char; 3] = ['(', '[', '{'];
pub(super) const CLOSERS: [char; 3] = [')', ']', '}'];

/// Why a rule failed. Only after `Mismatch` is another one tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    Mismatch,
    Unclosed,
    LeadingZero,
    Negative,
    TooLarge,
}

pub(super) type Parsed<T> = Result<T, Fault>;

impl ParserError<&str> for Fault {
    type Inner = Self;

    fn from_input(_: &&str) -> Self {
        Self::Mismatch
    }

    fn is_backtrack(&self) -> bool {
        *self == Self::Mismatch
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

/// From the one that binds tightest to the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Separator {
    Comma,
    Space,
    Semicolon,
}

/// A word, dots, or a list in brackets.
pub(super) struct Item<'a> {
    pub(super) text: &'a str,
    pub(super) members: Option<Vec<Item<'a>>>,
    pub(super) followed_by: Separator,
}

/// A list with any name: `2,5,7` or `A = {2,5,7}`. A shell leaves `(A={2})` of `\(A=\{2\}\)`.
/// A family has a `letter`.
pub(super) fn set<'a>(input: &mut &'a str, letter: Option<char>) -> Parsed<Vec<Item<'a>>> {
    let name =
        || (blank, word.verify(|word: &str| word.starts_with(char::is_alphabetic)), blank, '=');
    let list = |input: &mut &'a str| list(input, letter);
    alt((delimited((blank, '(', name()), list, (')', blank)), preceded(opt(name()), list)))
        .parse_next(input)
}

fn list<'a>(input: &mut &'a str, letter: Option<char>) -> Parsed<Vec<Item<'a>>> {
    let bracketed = |input: &mut &'a str| bracketed(input, letter);
    let product = |input: &mut &'a str| product_with_brackets(input, letter);
    let lone_word = terminated(word, not(one_of(OPENERS)));
    let members =
        alt((product.map(|()| None), bracketed.map(Some), alt(("…", lone_word)).map(|_| None)));
    let item = (members.with_taken(), separator).map(|((members, text), followed_by)| Item {
        text,
        members,
        followed_by,
    });
    preceded(blank, repeat(0.., item)).parse_next(input)
}

/// `{2,5,7}` or `S(2,5,7)`. The last brackets may bring the name of the game, or a full stop.
fn bracketed<'a>(input: &mut &'a str, letter: Option<char>) -> Parsed<Vec<Item<'a>>> {
    let name = word.verify(|word: &str| SET_NAMES.contains(&word.to_lowercase().as_str()));
    let closer = alt(('('.value(')'), '['.value(']'), '{'.value('}')));
    let mut closer: char = preceded(opt(name), closer).parse_next(input)?;
    let members: Vec<Item> = list(input, letter)?;
    closer.parse_next(input).map_err(|_: Fault| Fault::Unclosed)?;
    let nim =
        ('-', blank, word.verify(|word: &str| ["nim", "nim."].contains(&&*word.to_lowercase())));
    opt((blank, alt((nim.void(), '.'.void())), blank, eof)).parse_next(input)?;
    Ok(members)
}

/// In a family, the brackets of `n(n+1)` belong to the word.
fn product_with_brackets(input: &mut &str, letter: Option<char>) -> Parsed<()> {
    let letter: char = letter.ok_or(Fault::Mismatch)?;
    let start = (|input: &mut &str| polynomial(input, letter)).take();
    (start.verify(|start: &str| start.contains('(')), opt(word)).void().parse_next(input)
}

fn separator(input: &mut &str) -> Parsed<Separator> {
    let mark = alt((','.value(Separator::Comma), ';'.value(Separator::Semicolon)));
    Ok(delimited(blank, opt(mark), blank).parse_next(input)?.unwrap_or(Separator::Space))
}

pub(super) fn word<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    take_while(1.., is_in_word).parse_next(input)
}

pub(super) fn is_in_word(symbol: char) -> bool {
    !symbol.is_whitespace() && !",;=…()[]{}".contains(symbol)
}

fn blank(input: &mut &str) -> Parsed<()> {
    take_while(0.., char::is_whitespace).void().parse_next(input)
}

/// `-s^2+2s(s+1)`
pub(super) fn polynomial(input: &mut &str, letter: char) -> Parsed<Polynomial> {
    let product = |input: &mut &str| product(input, letter);
    let first = (opt('-').map(|minus| if minus.is_some() { -1 } else { 1 }), product);
    let others = repeat(0.., (alt(('+'.value(1), '-'.value(-1))), product));
    let (first, others): (_, Vec<(i128, Polynomial)>) = (first, others).parse_next(input)?;
    Ok(Polynomial::Sum([first].into_iter().chain(others).collect()))
}

/// A number follows another factor only after a `*`, since s2 could be a power or an index.
fn product(input: &mut &str, letter: char) -> Parsed<Polynomial> {
    let factor = |input: &mut &str| factor(input, letter);
    let others = repeat(0.., preceded(alt(('*'.void(), not(one_of(('0'..='9', '.'))))), factor));
    let (first, others): (_, Vec<Polynomial>) = (factor, others).parse_next(input)?;
    Ok(Polynomial::Product([first].into_iter().chain(others).collect()))
}

fn factor(input: &mut &str, letter: char) -> Parsed<Polynomial> {
    let base = alt((
        letter.map(|_| Polynomial::Letter),
        delimited('(', |input: &mut &str| polynomial(input, letter), ')'),
        coefficient.map(Polynomial::Number),
    ));
    Ok(match (base, opt(preceded('^', coefficient))).parse_next(input)? {
        (base, Some(exponent)) => Polynomial::Power(base.into(), exponent),
        (base, None) => base,
    })
}

/// The longest start that is a number: 2e3 is one, even where 2e is a product.
fn coefficient(input: &mut &str) -> Parsed<u64> {
    let digits = || take_while(1.., ('0'..='9', '_', '.'));
    let text = (digits(), opt((one_of(['e', 'E']), digits()))).take();
    text.verify_map(|text| number.parse(text).ok()).parse_next(input)
}

/// `0.25` or `1/3`
pub(super) fn fraction(input: &mut &str) -> Parsed<Ratio> {
    let quotient = (number, '/', number.verify(|&denominator| denominator > 0))
        .map(|(numerator, _, denominator)| Ratio { numerator, denominator });
    alt((terminated(decimal, eof), quotient)).parse_next(input)
}

/// `16000` or `10^15+37`. A sign follows only a power, since 2-7 could mean a range.
pub(super) fn number(input: &mut &str) -> Parsed<u64> {
    not(('-', one_of(('0'..='9', '.')))).parse_next(input).map_err(|_: Fault| Fault::Negative)?;
    let summand = || alt((power, whole_decimal));
    let (first, text): (u128, &str) = summand().with_taken().parse_next(input)?;
    let mut offset = cond(text.contains(['^', 'e', 'E']), opt((one_of(['+', '-']), summand())));
    let sum: u128 = match offset.parse_next(input)?.flatten() {
        Some(('+', offset)) => first.saturating_add(offset),
        Some((_, offset)) => first.checked_sub(offset).ok_or(Fault::Negative)?,
        None => first,
    };
    sum.try_into().or(Err(Fault::TooLarge))
}

/// `10^15`
fn power(input: &mut &str) -> Parsed<u128> {
    let (base, _, exponent) = (digits.verify(|&base| base > 0), '^', digits).parse_next(input)?;
    let exponent: u32 = exponent.try_into().or(Err(Fault::TooLarge))?;
    u128::from(base).checked_pow(exponent).ok_or(Fault::TooLarge)
}

/// Even 1.000 is refused, since it is a thousand in much of Europe.
fn whole_decimal(input: &mut &str) -> Parsed<u128> {
    let (Ratio { numerator, denominator }, text) = decimal.with_taken().parse_next(input)?;
    if numerator % denominator != 0 || (text.contains('.') && !text.contains(['e', 'E', '^'])) {
        return Err(Fault::Mismatch);
    }
    Ok((numerator / denominator).into())
}

/// `16000`, `.25`, `1.6e4` or `1.6*10^4`
fn decimal(input: &mut &str) -> Parsed<Ratio> {
    let decimals = |least: usize| preceded('.', take_while(least.., '0'..='9'));
    let mantissa = alt(((digits, opt(decimals(0))), decimals(1).map(|all| (0, Some(all)))));
    let exponent = (opt(one_of(['+', '-'])), take_while(1.., '0'..='9')).take().parse_to::<i16>();
    let ((whole, decimals), exponent) =
        (mantissa, opt(preceded(alt(("e", "E", "*10^")), exponent))).parse_next(input)?;
    let decimals: &str = decimals.unwrap_or_default().trim_end_matches('0');
    let significand: u64 = format!("{whole}{decimals}").parse().or(Err(Fault::TooLarge))?;
    let shift = i64::from(exponent.unwrap_or(0)) - decimals.len() as i64;
    let scale = |shift: i64| 10_u64.checked_pow(shift.max(0) as u32).ok_or(Fault::TooLarge);
    let numerator: u64 = significand.checked_mul(scale(shift)?).ok_or(Fault::TooLarge)?;
    Ok(Ratio { numerator, denominator: scale(-shift)? })
}

/// `16000` or `16_000`
fn digits(input: &mut &str) -> Parsed<u64> {
    let group = || take_while(1.., '0'..='9');
    let others = repeat::<_, _, (), _, _>(0.., ('_', group()));
    let text: &str = (group(), others).take().parse_next(input)?;
    if text.len() > 1 && text.starts_with('0') {
        return Err(Fault::LeadingZero);
    }
    text.replace('_', "").parse().or(Err(Fault::TooLarge))
}
