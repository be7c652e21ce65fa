//! Rewrites LaTeX and typographic spellings as plain ones.

/// Applied in order.
const SPELLINGS: [(&str, &str); 35] = [
    ("…", " … "),
    ("⋯", " … "),
    ("...", " … "),
    (". . .", " … "),
    (r"\ldots", " … "),
    (r"\cdots", " … "),
    (r"\dotsc", " … "),
    (r"\dots", " … "),
    (" .. ", ".."),
    ("–", "-"),
    (r"\(", ""),
    (r"\)", ""),
    (r"\[", ""),
    (r"\]", ""),
    ("$", ""),
    (r"\left", ""),
    (r"\right", ""),
    ("\u{feff}", ""),
    (r"\{", "{"),
    (r"\}", "}"),
    (r"\lbrace", "{"),
    (r"\rbrace", "}"),
    (r"\,", " "),
    (r"\;", " "),
    (r"\:", " "),
    (r"\ ", " "),
    (r"\quad", " "),
    ("~", " "),
    ("**", "^"),
    (r"\times", "*"),
    (r"\cdot", "*"),
    ("×", "*"),
    ("·", "*"),
    ("−", "-"),
    (":=", "="),
];

/// Commands that only change the type of a name, as in `\mathcal{S}`.
const TYPEFACES: [&str; 8] =
    ["mathcal", "mathscr", "mathbf", "mathit", "mathrm", "operatorname", "text", "textsc"];

/// With single spaces only, and none inside a number such as 10^15 + 37.
pub(super) fn plain(text: &str) -> String {
    let respelt: String = SPELLINGS
        .iter()
        .fold(without_typefaces(lower_exponents(text)), |text, (from, to)| text.replace(from, to));
    let spaced: String = respelt.split_whitespace().collect::<Vec<&str>>().join(" ");
    let joined: String = ["+", "-", "*", "^", "/"]
        .iter()
        .fold(spaced, |text, sign| text.replace(&format!(" {sign} "), sign));
    unbrace_exponents(&joined)
}

fn without_typefaces(text: String) -> String {
    TYPEFACES.iter().fold(text, |text, typeface| {
        let opening = format!("\\{typeface}{{");
        let mut pieces = text.split(&opening);
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |done, piece| done + &piece.replacen('}', "", 1))
    })
}

/// 10¹⁵ becomes 10^15.
fn lower_exponents(text: &str) -> String {
    let mut lowered = String::new();
    let mut was_raised = false;
    for letter in text.chars() {
        let digit: Option<char> = "⁰¹²³⁴⁵⁶⁷⁸⁹"
            .chars()
            .zip('0'..='9')
            .find_map(|(raised, digit)| (raised == letter).then_some(digit));
        // A mark at both ends keeps 10²5 from being read as 10^25.
        if digit.is_some() != was_raised && (digit.is_some() || letter.is_ascii_digit()) {
            lowered.push('^');
        }
        lowered.push(digit.unwrap_or(letter));
        was_raised = digit.is_some();
    }
    lowered
}

/// 10^{15} becomes 10^15.
fn unbrace_exponents(text: &str) -> String {
    let mut pieces = text.split("^{");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |done, piece| match piece.split_once('}') {
        Some((exponent, rest))
            if exponent.bytes().all(|byte| byte.is_ascii_digit())
                && !rest.starts_with(char::is_numeric) =>
        {
            format!("{done}^{exponent}{rest}")
        }
        _ => format!("{done}^{{{piece}"),
    })
}
