//! The colours. The hues are Okabe and Ito's, which stay apart under colour blindness.

use palette::{FromColor, Mix, Oklab, Srgb};

use crate::sweep::Class;

pub(crate) type Color = Srgb<u8>;

pub(crate) const WHITE: Color = Color::new(0xFF, 0xFF, 0xFF);
pub(crate) const BLACK: Color = Color::new(0x00, 0x00, 0x00);
pub(crate) const UNDECIDED: Color = Color::new(0xB4, 0xB4, 0xB4);
/// Stands apart from the [`ramp`], and recedes, for the commonest case.
pub(crate) const CALM: Color = Color::new(0xEF, 0xE8, 0xDA);

pub(crate) const ORANGE: Color = Color::new(0xE6, 0x9F, 0x00);
pub(crate) const BLUE: Color = Color::new(0x00, 0x72, 0xB2);
pub(crate) const GREEN: Color = Color::new(0x00, 0x9E, 0x73);
pub(crate) const SKY: Color = Color::new(0x56, 0xB4, 0xE9);
pub(crate) const VERMILION: Color = Color::new(0xD5, 0x5E, 0x00);
const PURPLE: Color = Color::new(0xCC, 0x79, 0xA7);
const YELLOW: Color = Color::new(0xF0, 0xE4, 0x42);

/// For a₁+a₂, a₁+a₃ and a₂+a₃.
pub(crate) const SUMS: [Color; 3] = [ORANGE, BLUE, GREEN];

/// `None` is undecided.
pub(crate) fn of_class(class: Option<Class>) -> Color {
    let by_mask: [Color; 8] = [BLACK, ORANGE, BLUE, PURPLE, GREEN, YELLOW, SKY, VERMILION];
    class.map_or(UNDECIDED, |class| by_mask[class.index()])
}

/// A faint version of `color`.
pub(crate) fn tint(color: Color) -> Color {
    let [color, white]: [Oklab; 2] =
        [color, WHITE].map(|color| Oklab::from_color(color.into_format::<f32>()));
    Srgb::from_color(color.mix(white, 0.88)).into_format()
}

/// From light at 0 to dark at 1, evenly to the eye: viridis, reversed.
pub(crate) fn ramp(share: f64) -> Color {
    let (red, green, blue): (u8, u8, u8) =
        colorous::VIRIDIS.eval_continuous(1.0 - share).as_tuple();
    Color::new(red, green, blue)
}

pub(crate) fn grey(level: u8) -> Color {
    Color::new(level, level, level)
}
