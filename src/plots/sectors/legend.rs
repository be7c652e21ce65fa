//! The sectors and borders of a game in words and colours, for the figure, the summary and the explorer.

use crate::figure::colors::{self, Color};
use crate::figure::{Sentence, Style};
use crate::numerals::{joined, spaced};
use crate::sectors::{Border, Evidence, Offset, Sector, Segmentation};

/// Where no period holds.
pub(crate) const DARK: Color = Color::new(0x1E, 0x1E, 0x28);

pub(crate) const HOW_TO_READ: &str = "A place has a sector's colour if its cells repeat by that sector's steps. It is dark if not, as along a border or near the corner. A slope is n₂/n₁.";

/// In the order of the sectors, each with a grey for print. Neighbours are far apart in both.
const COLORS: [(Color, u8); 8] = [
    (colors::SKY, 205),
    (colors::ORANGE, 130),
    (colors::GREEN, 170),
    (colors::YELLOW, 235),
    (colors::PURPLE, 110),
    (colors::BLUE, 188),
    (colors::VERMILION, 150),
    (colors::LAVENDER, 220),
];

/// How a sector is named and painted.
pub(crate) struct Look {
    pub(crate) name: String,
    pub(crate) color: Color,
    /// For stripes: their direction, of length 1, and the colour of the lines along it.
    pub(crate) hatching: Option<([f64; 2], Color)>,
}

/// One for each sector.
pub(crate) fn looks(found: &Segmentation, style: &Style) -> Vec<Look> {
    let mut colored = 0..;
    let look = |(index, sector): (usize, &Sector)| {
        let color: Color = match sector.periods[..] {
            [] => style.palette.adapt(DARK),
            _ => color(colored.next().expect("numbers do not end"), style),
        };
        let hatching = match sector.periods[..] {
            [Offset { x, y }] => {
                let length: f64 = (x as f64).hypot(y as f64);
                Some((
                    [x as f64 / length, y as f64 / length],
                    colors::mix(color, colors::BLACK, 0.3),
                ))
            }
            _ => None,
        };
        Look { name: name(index), color, hatching }
    };
    found.sectors().iter().enumerate().map(look).collect()
}

/// Once the colours are used up, they come again ever lighter.
fn color(index: usize, style: &Style) -> Color {
    let ((color, grey), round) = (COLORS[index % COLORS.len()], (index / COLORS.len()) as f32);
    let color: Color = style.palette.pick(color, grey);
    if round == 0.0 { color } else { colors::tint(color, 0.8 * round / (round + 1.0)) }
}

/// A to Z, and then A′ and so on.
fn name(index: usize) -> String {
    format!("{}{}", char::from(b'A' + (index % 26) as u8), "′".repeat(index / 26))
}

/// Each sector from the n₁ axis on, with the borders between them.
pub(crate) fn sentences(found: &Segmentation, style: &Style) -> Vec<Sentence> {
    let mut sentences: Vec<Sentence> = Vec::new();
    for (index, (sector, look)) in found.sectors().iter().zip(looks(found, style)).enumerate() {
        let text: String = format!("{}: {}", look.name, of_sector(sector, style));
        sentences.push(Sentence { text, color: Some(look.color), hatching: look.hatching });
        let border = found.borders().get(index).map(|border| of_border(border, index, style));
        sentences.extend(border.map(|text| Sentence { text, color: None, hatching: None }));
    }
    sentences
}

fn of_sector(sector: &Sector, style: &Style) -> String {
    let vectors = || sector.periods.iter().map(|v| format!("({},{})", v.x, v.y).replace('-', "−"));
    let percent: String = format!("{:.1}%", 100.0 * sector.losing);
    let share: String = match sector.share {
        Some([losers, cells]) => format!("{losers}/{cells}\u{a0}({percent})"),
        None => format!("{}{:.0}%", style.say("about\u{a0}", "≈\u{a0}"), 100.0 * sector.losing),
    };
    if style.no_words {
        let periods: String =
            if sector.periods.is_empty() { "?".into() } else { joined(vectors(), ", ") };
        let proof: &str = if sector.evidence == Evidence::Proved { " ∎" } else { "" };
        return format!("𝑝 = {periods}; 𝑓 = 0: {share}{proof}");
    }
    let order: String = match sector.periods.len() {
        0 => "no period found".into(),
        1 => format!("stripes along {}", joined(vectors(), "")),
        _ => format!("repeats by {}", joined(vectors(), " and ")),
    };
    let evidence: String = match (sector.evidence, sector.proved_to) {
        (Evidence::Proved, _) => "proved".into(),
        (_, Some(Offset { x, y })) if x > 0 && y > 0 => {
            format!("proved as far as the slope {:.3}, then measured", y as f64 / x as f64)
        }
        _ => "measured".into(),
    };
    format!("{order}; {share} lose; {evidence}")
}

fn of_border(border: &Border, index: usize, style: &Style) -> String {
    let evidence: &str = match border.evidence {
        Evidence::Proved => "proved",
        Evidence::Measured => "measured",
        Evidence::Undecided => "measured, and too thin to tell a wall from a wedge",
    };
    let (between, slope) = (format!("{}|{}", name(index), name(index + 1)), slope(border));
    style.say(
        format!("border {between}: slope {slope}; {evidence}"),
        format!("{between}: n₂/n₁ = {slope}"),
    )
}

/// For a label on the map.
pub(super) fn short_slope(border: &Border) -> String {
    if border.evidence == Evidence::Proved {
        slope(border)
    } else {
        format!("≈\u{a0}{:.2}", border.slope)
    }
}

/// Exactly if it is proved, and else with its error, which is rounded up to two digits.
fn slope(border: &Border) -> String {
    let decimals = (1.0 - border.error.log10().floor()).clamp(0.0, 6.0) as usize;
    let value: String = match border.fraction {
        Some([over, 1]) => over.to_string(),
        Some([over, under]) => format!("{over}/{under}"),
        None => format!("{:.decimals$}", border.slope),
    };
    if border.evidence == Evidence::Proved {
        return value;
    }
    let unit: f64 = 10_f64.powi(decimals as i32);
    format!("{value}\u{a0}±\u{a0}{:.decimals$}", (border.error * unit).ceil() / unit)
}

/// What is known of the whole game.
pub(crate) fn verdict(found: &Segmentation) -> String {
    if found.is_proved() {
        return "This game is proved to repeat like this for ever.".into();
    }
    let size: String = spaced(found.size() as u64);
    let has_a_wedge: bool = found.sectors().iter().any(|sector| sector.periods.is_empty());
    let wedge: &str = if has_a_wedge {
        " Where no period was found, the game may be chaotic, or repeat only later."
    } else {
        ""
    };
    format!(
        "No proof was found for the whole game. It was measured up to n₁\u{a0}+\u{a0}n₂\u{a0}=\u{a0}{size}.{wedge}"
    )
}
