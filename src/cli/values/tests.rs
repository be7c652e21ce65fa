//! Each spelling has one reading or a clear refusal, and no text is a panic.

use proptest::prelude::*;

use super::*;
use crate::notation::*;
use crate::testing::seeded;

/// `|` separates the arguments that a shell would pass.
fn arguments(text: &str) -> Vec<String> {
    text.split('|').map(str::to_owned).collect()
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T>, parts: [&str; 2]) {
    let message = result.unwrap_err().to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "{message}");
}

#[test]
fn spellings_of_one_set() {
    for text in [
        "2,5,7",
        "2 5 7",
        "2|5|7",
        "2, 5, 7,",
        "2;5;7",
        "{2,5,7}",
        "[2, 5, 7]",
        "(2,5,7)",
        "A = {2, 5, 7}",
        "A|=|{2,|5,|7}",
        "S={2,5,7}",
        "S=2|S=5|S=7",
        r"\(A=\{2,5,7\}\)",
        "(A={2,5,7})",
        r"$\{2,\,5,\,7\}$",
        "2,\u{a0}5,\u{a0}7",
        "2\u{a0}5\u{202f}7",
        "2\r\n5\n7\n",
        "(2, 5, 7)-NIM",
        "{2,5} ∪ {7}",
        r"A = \{2\} \cup \{5, 7\}",
        r"\left\{ 2, 5, 7 \right\}",
        "\u{feff}2,5,7",
        "S(2,5,7)",
        "Sub(2, 5, 7)",
        r"\mathrm{Sub}(2,5,7)",
        "S = c(2, 5, 7)",
        r"\mathcal{S}=\{2,5,7\}",
        "A={2,5,7}.",
    ] {
        assert_eq!(set(&arguments(text)).unwrap(), [2, 5, 7], "{text}");
    }
    assert_eq!(set(&arguments("(2,5)")).unwrap(), [2, 5]);
    assert_eq!(set(&arguments("{1, 10^{3} + 1, 2e3}")).unwrap(), [1, 1001, 2000]);
}

#[test]
fn ranges_and_ellipses_are_written_out() {
    let ten: Vec<u64> = (1..=10).collect();
    for text in [
        "1..10",
        "1 .. 10",
        "{1,...,10}",
        "{1,2,…,10}",
        r"\{1,\ldots,10\}",
        "1...10",
        "1|2|...|10",
        "1, 2, ... 10",
        "1..4,5,6..10",
    ] {
        assert_eq!(set(&arguments(text)).unwrap(), ten, "{text}");
    }
    assert_eq!(set(&arguments(r"{1, 3, \dots, 9}")).unwrap(), [1, 3, 5, 7, 9]);
    assert_eq!(set(&arguments(r"2,4,6,\cdots,16,21")).unwrap(), [2, 4, 6, 8, 10, 12, 14, 16, 21]);
    assert_eq!(set(&arguments("9,7,...,3")).unwrap(), [9, 7, 5, 3]);
    assert_eq!(set(&arguments("1..4096")).unwrap().len(), 4096);
    assert_eq!(largest_moves(&arguments("298..300|7")).unwrap(), [298, 299, 300, 7]);
    assert_eq!(largest_moves(&arguments("100,200,...,500")).unwrap(), [100, 200, 300, 400, 500]);
    assert_eq!(piles("100,200,...,300").unwrap(), [100, 200, 300]);
    assert_refused(vectors(&arguments("(1..2)")), ["1..2", "pair"]);
    assert_refused(vectors(&arguments("(2,-1),(1,2)")), ["'-1'", "add pebbles"]);
}

#[test]
fn spellings_of_one_set_of_vectors() {
    for text in [
        "(3,0),(0,3)",
        "3,0 0,3",
        "3,0|0,3",
        "3,0;0,3",
        "(3, 0) (0, 3)",
        "(3;0), (0;3)",
        "[[3,0],[0,3]]",
        "{{3,0},{0,3}}",
        r"\(A=\{(3,0),(0,3)\}\)",
        "[3 0; 0 3]",
        "(3,0)(0,3)",
        "{(3,0)} ∪ {(0,3)}",
        "(3,0),|(0,3)",
    ] {
        assert_eq!(vectors(&arguments(text)).unwrap(), [[3, 0], [0, 3]], "{text}");
    }
    for text in ["2,5", "(2,5)", "{(2,5)}"] {
        assert_eq!(vectors(&arguments(text)).unwrap(), [[2, 5]], "{text}");
    }
}

#[test]
fn spellings_of_one_number() {
    for text in
        ["16000", "16_000", "16e3", "1.6e4", "1.6E+04", "16*10^3", r"1.6 \times 10^{4}", " 16000\n"]
    {
        assert_eq!(integer(text).unwrap(), 16_000, "{text}");
    }
    for text in
        ["10^15+37", "10^15 + 37", "10**15+37", "10¹⁵ + 37", "1e15+37", "1.000000000000037e15"]
    {
        assert_eq!(integer(text).unwrap(), 1_000_000_000_000_037, "{text}");
    }
    assert_eq!(integer("10^18-11").unwrap(), 999_999_999_999_999_989);
    for text in ["640x480", "640X480", "640×480", "640 x 480", r"640\times480"] {
        assert_eq!(size(text).unwrap(), [640, 480], "{text}");
    }
}

#[test]
fn thousands_are_read_where_they_have_one_reading() {
    for text in [
        "1,6,\"1,200\"",
        "\"1\";\"6\";\"1 200\";;",
        "1;6;1\u{a0}200",
        "1 6 1\u{202f}200",
        r"1,6,1\,200",
    ] {
        assert_eq!(row(text).unwrap().unwrap(), [1, 6, 1200], "{text}");
    }
    assert_eq!(row("\"100,200\",,").unwrap().unwrap(), [100, 200]);
    for text in ["1 000", "1\u{202f}000", "1\u{a0}000", "1,000"] {
        assert_eq!([integer(text).unwrap(), largest_move(text).unwrap()], [1000; 2], "{text}");
    }
    for text in
        ["12 500, 12 000", "12\u{202f}500, 12\u{202f}000", "12,500, 12,000", "(12 500,12 000)"]
    {
        assert_eq!(place(text).unwrap(), [12_500, 12_000], "{text}");
    }
    assert_eq!(place("12\u{202f}500,120\u{202f}300").unwrap(), [12_500, 120_300]);
    assert_eq!(set(&arguments("3,7,2,500")).unwrap(), [3, 7, 2, 500]);
    assert_eq!(place("86 215").unwrap(), [86, 215]);
}

#[test]
fn shares_are_exact_and_rounded_inward() {
    let below = |text, a3| span(text).unwrap().below(a3).unwrap();
    assert_eq!(below("1/4..1/3", 293), 74..=97);
    assert_eq!(below("1,000..1,200", 3000), 1000..=1200);
    assert_eq!(below("0..1", 300), 1..=299);
    assert_eq!(below("0.5..1", 300), 150..=299);
    assert_eq!(below("0..0.5", 300), 1..=150);
    assert_eq!(below("0.1..0.3", 10_u64.pow(18)), 10_u64.pow(17)..=3 * 10_u64.pow(17));
    assert_eq!(below("1e1..1.5e2", 300), 10..=150);
}

#[test]
fn a_doubtful_spelling_is_quoted_with_its_cause() {
    for (text, parts) in [
        ("2,1,050", ["'050'", "thousands"]),
        ("2,-5", ["'-5'", "add pebbles"]),
        ("2 -5", ["'-5'", "add pebbles"]),
        ("2.5,7", ["'2.5'", "fraction"]),
        ("1/2", ["'1/2'", "fraction"]),
        ("1.000", ["'1.000'", "thousands"]),
        (r"1\,500", [r"'1\,500'", "one number or two"]),
        ("0^0", ["'0^0'", "not a number"]),
        ("7-2", ["'7-2'", "not a number"]),
        ("10²5", ["10^2^5", "not a number"]),
        ("1-10", ["'1-10'", "1..10"]),
        ("1–10", ["'1-10'", "1..10"]),
        ("1:10", ["'1:10'", "1..10"]),
        ("1:2:9", ["'1:2:9'", "1,3,...,9"]),
        ("1..9..2", ["'1..9..2'", "1,3,...,9"]),
        ("range(1,11)", ["'range'", "1..10"]),
        ("S = Range[10]", ["'Range'", "1..10"]),
        ("[1,3..9]", ["'3..9'", "steps of 1 or of 2"]),
        ("1,3,5..11", ["'5..11'", "5,...,11"]),
        ("10..1", ["'10..1'", "1..10"]),
        ("1,2,...", ["'1,2,...'", "finite"]),
        ("...,5", ["'...,5'", "each side"]),
        ("1,4,9,...,100", ["'1,4,9,...,100'", "equal steps"]),
        ("1,4,...,100", ["'1,4,...,100'", "several things"]),
        ("2,4,...,64", ["'2,4,...,64'", "several things"]),
        ("1,3,...,10", ["'1,3,...,10'", "equal steps"]),
        ("1,...,9,11", ["'1,...,9,11'", "several things"]),
        ("1,3,...,10^7+1", ["'1,3,...,10^7+1'", "4096"]),
        ("5..10^9", ["1000000", "1000000005"]),
        ("1,...,10^18", ["'1,...,10^18'", "1000000000000000001"]),
        ("2,,5", ["',5'", "missing"]),
        ("{2,5)", ["'{2,5)'", "brackets"]),
        ("(2,5),(5,2)", ["(2,5),(5,2)", "vectors"]),
        ("2,5 5,2", ["2,5 5,2", "vectors"]),
        ("2,5|5,2", ["'2,5' '5,2'", "several sets"]),
        ("1 2|3 4", ["'1 2' '3 4'", "several sets"]),
        ("1;6;1,200", ["two readings", "'1;6;1200'"]),
        ("3;7;2,500", ["two readings", "'3;7;2500'"]),
        ("1, 6, 1,200", ["two readings", "'1, 6, 1200'"]),
        ("1|6|1,200", ["two readings", "'1 6 1200'"]),
        ("1\t6\t1 200", ["two readings", "6 1200'"]),
        ("1,6,1 200", ["two readings", "'1,6,1200'"]),
        ("1;6;2,5", ["'1;6;2,5'", "kinds of separator"]),
        ("1;5,...,9", ["'1;5,...,9'", "kinds of separator"]),
        ("2,5\n7", ["'2,5 7'", "kinds of separator"]),
        ("{1,2} ∪", ["'{1,2} ∪'", "one side"]),
        ("moves {2,5,7}", ["'moves'", "not a number"]),
        ("-x", ["'-x'", "not a number"]),
        ("2|5|terms=7", ["'terms='", "inside the set"]),
        ("10^40", ["'10^40'", "10^18"]),
    ] {
        assert_refused(set(&arguments(text)), parts);
    }
    assert_refused(vectors(&arguments("3|0|0|3")), ["'3 0 0 3'", "pairs"]);
    assert_refused(vectors(&arguments("2|5")), ["'2 5'", "pairs"]);
    assert_refused(vectors(&arguments("(1,2,3),(4,5)")), ["'(1,2,3)'", "3 piles"]);
    assert_refused(vectors(&arguments("1,2 3,4|5,6 1,1")), ["'1,2 3,4' '5,6 1,1'", "several sets"]);
    assert_refused(vectors(&arguments("-")), ["'-'", "stdin"]);
    assert_refused(row("\"1,2\",\"3,4\""), ["'1,2'", "comma"]);
    assert_refused(vectors(&arguments("3,0|7")), ["'(7)'", "pair"]);
    assert_refused(largest_moves(&arguments("16,384")), ["'16,384'", "16384"]);
    assert_refused(largest_moves(&arguments("12 500")), ["'12 500'", "12500"]);
    for text in ["s, 2s, 1,200", "s, 2s+1,200", "s;2s;1,200"] {
        assert_refused(polynomials(&arguments(text), 's').map(drop), ["two readings", "1200'"]);
    }
    assert_refused(polynomials(&arguments("e,2e+1"), 'e').map(drop), ["'2e+1'", "polynomial"]);
    assert_refused(place("12,500 120,300"), ["'12,500 120,300'", "two readings"]);
    assert_refused(integer("1..9"), ["'1..9'", "not a number"]);
    assert_refused(size("16,000"), ["'16,000'", "16000"]);
    assert_refused(size("640*480"), ["'640*480'", "not a number"]);
    assert_refused(span("20..10"), ["'20..10'", "10..20"]);
    assert_refused(span("0.5..200"), ["'0.5..200'", "shares"]);
    assert_refused(span("0...5"), ["'0...5'", "both ends"]);
    assert_refused(span("0.51..0.52").unwrap().below(10), ["'0.51..0.52'", "empty"]);
}

#[test]
fn long_and_deep_texts_are_refused() {
    for piece in ["(", "s(", "(s)", "^{", r"\text{", "1..4096∪"] {
        let text = [piece.repeat(20_000) + "1,("];
        assert!(set(&text).is_err() && vectors(&text).is_err(), "{piece}");
        assert!(polynomials(&text, 's').is_err(), "{piece}");
    }
}

fn junk() -> impl Strategy<Value = String> {
    prop_oneof![
        any::<String>(),
        r"[0-9eE_.,;^*/+x×²⁵ A=$\\(){}\[\]-]{0,12}",
        r"([0-9]{1,21}[e^./,+-]{0,2}){1,4}"
    ]
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_text_is_read_or_refused_with_a_quotation(text in junk()) {
        let list = [text.clone()];
        let results = [
            set(&list).map(drop),
            row(&text).map(drop),
            vectors(&list).map(drop),
            largest_moves(&list).map(drop),
            position(&text).map(drop),
            size(&text).map(drop),
            effort(&text).map(drop),
            bits(&text).map(drop),
            palette(&text).map(drop),
            length(&text).map(drop),
            shares(&text).map(drop),
            center(&text).map(drop),
            span(&text).and_then(|span| span.below(crate::limits::PILE)).map(drop),
        ];
        for error in results.into_iter().filter_map(Result::err) {
            prop_assert!(error.to_string().contains('\''), "{}", error);
        }
    }

    #[test]
    fn abridged_sets_read_back(steps in prop::collection::vec((prop_oneof![1..4_u64, 1..2000_u64], 1..9_usize), 1..6)) {
        let steps = steps.into_iter().flat_map(|(step, count)| vec![step; count]);
        let numbers = Vec::from_iter(steps.scan(0, |sum, step| { *sum += step; Some(*sum) }));
        prop_assert_eq!(set(&[crate::cli::reports::game::abridged(&numbers)]).unwrap(), numbers);
    }

    #[test]
    fn printed_sets_read_back(
        numbers in prop::collection::vec(any::<u64>(), 1..6),
        separator in prop::sample::select(vec![",", ", ", ";", " ", "\n", r",\,"]),
        frame in prop::sample::select(vec!["#", "{#}", "A = [#]", r"$\{#\}$"]),
    ) {
        let printed: Vec<_> = numbers.iter().map(u64::to_string).collect();
        prop_assert_eq!(set(&[frame.replace('#', &printed.join(separator))]).unwrap(), numbers);
    }

    #[test]
    fn printed_vectors_read_back(moves in prop::collection::vec(any::<[u64; 2]>(), 1..6)) {
        let bare: Vec<_> = moves.iter().map(|[x, y]| format!("{x},{y}")).collect();
        prop_assert_eq!(&vectors(&bare).unwrap(), &moves);
        prop_assert_eq!(&vectors(&[bare.join(";")]).unwrap(), &moves);
        prop_assert_eq!(&vectors(&[format!("{moves:?}")]).unwrap(), &moves);
    }

    #[test]
    fn printed_numbers_read_back(number in any::<u64>(), exponent in 7..19_u32, offset in -999..999_i64) {
        prop_assert_eq!(integer(&format!("{number:e}")).unwrap(), number);
        for printed in [crate::numerals::grouped(number), crate::numerals::spaced(number)] {
            prop_assert_eq!(integer(&printed).unwrap(), number);
        }
        prop_assert_eq!(set(&[crate::numerals::spaced(number)]).unwrap(), [number]);
        let near = 10_u64.pow(exponent).wrapping_add_signed(offset);
        prop_assert_eq!(integer(&crate::numerals::exact(near)).unwrap(), near);
    }
}
