//! The colours of classes and zones, and the keys to them.

use crate::figure::colors::{self, Color};
use crate::figure::{Key, Palette, Style, Swatch};
use crate::numerals;
use crate::one_pile::{Class, Label};
use crate::sweep::Counts;

pub(crate) const SUMS: [&str; 3] = ["a₁+a₂", "a₁+a₃", "a₂+a₃"];

/// How many zones a key names, and the longest name that it has room for.
const NAMED: usize = 6;
const LONGEST_NAME: &str = "(9999, 9999, 9999)";

/// By mask. The greys are evenly spaced, but for a wide gap above black, and those of the three large
/// classes lie far apart.
const COLORS: [(Color, u8); 8] = [
    (colors::BLACK, 0),
    (colors::ORANGE, 198),
    (colors::BLUE, 80),
    (colors::PURPLE, 52),
    (colors::GREEN, 142),
    (colors::YELLOW, 170),
    (colors::SKY, 111),
    (colors::VERMILION, 226),
];

pub(crate) fn color(class: Class, palette: Palette) -> Color {
    match (palette, COLORS[class.index()]) {
        (Palette::Own(colors), _) => colors[class.index()],
        (_, (color, grey)) => palette.pick(color, grey),
    }
}

pub(crate) fn undecided_color(palette: Palette) -> Color {
    palette.pick(colors::GREY, 234)
}

/// Where the period divides the sum with this index, where it divides only others, and the rest.
pub(crate) fn color_by_sum(sum: usize, palette: Palette) -> impl Fn(Class) -> Color {
    let full: Color = color(Class::ALL[1 << sum], palette);
    let (divides, elsewhere) =
        (palette.pick(full, 105), palette.pick(colors::tint(full, 0.88), 200));
    move |class| match class {
        Class::NONE => color(class, palette),
        _ if class.divides(sum) => divides,
        _ => elsewhere,
    }
}

/// The same in every picture. The weights were searched for to keep large zones that touch far apart.
pub(crate) fn zone_color(Label(label): Label, palette: Palette) -> Color {
    let share = |weights: [u32; 3]| {
        let terms =
            label.0.iter().zip(weights).map(|(&entry, weight)| (entry as u32).wrapping_mul(weight));
        (terms.fold(0, u32::wrapping_add) >> 16) as f64 / 65_536.0
    };
    let turn: f64 = share([0x751E_533B, 0x6BA3_3E4D, 0x3A20_96B1]);
    palette.adapt(colors::wheel(turn, share([0x8DBF_CC79, 0xC528_D643, 0xBB6A_61D5])))
}

fn zone_name(Label(label): Label) -> String {
    format!("({})", numerals::joined(label.0, ", "))
}

pub(crate) fn swatch(color: Color, label: &str, count: u64) -> Swatch {
    Swatch { color, label: label.to_owned(), count: Some(count) }
}

/// What follows the heading of a [`divides_key`].
pub(crate) fn name(class: Class, style: &Style) -> String {
    let sums: Vec<&str> = (0..3).filter(|&sum| class.divides(sum)).map(|sum| SUMS[sum]).collect();
    match (sums.len(), style.no_words) {
        (0, false) => "none".into(),
        (0, true) => format!("𝑝 ∤ {}", SUMS.join(", ")),
        (3, false) => "all three".into(),
        _ => format!("{}{}", style.say("", "𝑝 ∣ "), sums.join(", ")),
    }
}

pub(crate) fn divides_key(swatches: impl IntoIterator<Item = Swatch>, style: &Style) -> Key {
    Key::new(style.say("The period divides", ""), swatches)
}

/// "The period divides none" reads best last.
pub(crate) fn in_key_order() -> [Class; 8] {
    let mut classes: [Class; 8] = Class::listed();
    classes.rotate_left(1);
    classes
}

pub(crate) fn key(counts: Counts, style: &Style) -> Key {
    let swatches = in_key_order()
        .map(|class| swatch(color(class, style.palette), &name(class, style), counts[class]));
    divides_key(swatches, style)
}

pub(crate) fn key_by_sum(counts: Counts, sum: usize, style: &Style) -> Key {
    let (this, other) = (Class::ALL[1 << sum], Class::ALL[7 - (1 << sum)]);
    let total = |divides: bool| -> u64 {
        let classes = Class::ALL[1..].iter().filter(|class| class.divides(sum) == divides);
        classes.map(|&class| counts[class]).sum()
    };
    let color = color_by_sum(sum, style.palette);
    let swatches: [Swatch; 3] = [
        swatch(color(this), &name(this, style), total(true)),
        swatch(
            color(other),
            style.say("only other sums", &format!("𝑝 ∤ {}", SUMS[sum])),
            total(false),
        ),
        swatch(color(Class::NONE), &name(Class::NONE, style), counts[Class::NONE]),
    ];
    divides_key(swatches, style)
}

/// Names the first few `labels`. Without any, it is the largest such key.
pub(crate) fn zone_key(
    heading: &str,
    labels: Option<impl Iterator<Item = Label>>,
    style: &Style,
) -> Key {
    let swatch = |color: Color, label: String| Swatch { color, label, count: None };
    let swatches: Vec<Swatch> = match labels {
        Some(labels) => labels
            .take(NAMED)
            .map(|label| swatch(zone_color(label, style.palette), zone_name(label)))
            .filter(|swatch| swatch.label.len() <= LONGEST_NAME.len())
            .collect(),
        None => vec![swatch(colors::WHITE, LONGEST_NAME.into()); NAMED],
    };
    Key::new(style.say(heading, "ℓ"), swatches)
}
