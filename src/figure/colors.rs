//! The colours. The hues are Okabe and Ito's, which stay apart under colour blindness.

use palette::{FromColor, LinSrgb, Mix, Oklab, Oklch, Srgb, SrgbLuma};

pub(crate) type Color = Srgb<u8>;

pub(crate) const WHITE: Color = Color::new(0xFF, 0xFF, 0xFF);
pub(crate) const BLACK: Color = Color::new(0x00, 0x00, 0x00);
pub(crate) const INK: Color = Color::new(0x1A, 0x1A, 0x1A);
pub(crate) const GREY: Color = Color::new(0xB4, 0xB4, 0xB4);
/// Stands apart from the [`ramp`], and recedes, for the commonest case.
pub(crate) const CALM: Color = Color::new(0xEF, 0xE8, 0xDA);

pub(crate) const ORANGE: Color = Color::new(0xE6, 0x9F, 0x00);
pub(crate) const BLUE: Color = Color::new(0x00, 0x72, 0xB2);
pub(crate) const GREEN: Color = Color::new(0x00, 0x9E, 0x73);
pub(crate) const SKY: Color = Color::new(0x56, 0xB4, 0xE9);
pub(crate) const VERMILION: Color = Color::new(0xD5, 0x5E, 0x00);
pub(crate) const PURPLE: Color = Color::new(0xCC, 0x79, 0xA7);
pub(crate) const YELLOW: Color = Color::new(0xF0, 0xE4, 0x42);

/// Two that are not among them, for a figure that needs more meanings.
pub(crate) const LAVENDER: Color = Color::new(0x9A, 0x8F, 0xD6);
pub(crate) const INDIGO: Color = Color::new(0x3B, 0x0F, 0x80);

/// Goes on from the dark end of the [`ramp`], for the few values far beyond it.
pub(crate) const RED: Color = Color::new(0xFF, 0x2E, 0x1F);

/// The `color` mixed with this share of an `other`.
pub(crate) fn mix(color: Color, other: Color, share: f32) -> Color {
    let [color, other] = [color, other].map(|color| Oklab::from_color(color.into_format::<f32>()));
    Srgb::from_color(color.mix(other, share)).into_format()
}

pub(crate) fn tint(color: Color, share: f32) -> Color {
    mix(color, WHITE, share)
}

/// From light at 0 to dark at 1, evenly to the eye: viridis, reversed.
pub(crate) fn ramp(share: f64) -> Color {
    colorous::VIRIDIS.eval_continuous(1.0 - share).as_tuple().into()
}

/// A clear colour, from a place on the colour wheel and a lightness, both from 0 to 1.
/// In 32 bits, its last digit would depend on the system's sine.
pub(crate) fn wheel(turn: f64, lightness: f64) -> Color {
    Srgb::from_color(Oklch::new(0.48 + 0.36 * lightness, 0.13, 360.0 * turn)).into_format()
}

/// In linear light, as the eye mixes them from afar. There must be at least one.
pub(crate) fn mean(colors: impl Iterator<Item = Color>) -> Color {
    let add =
        |(sum, count): (LinSrgb<f64>, f64), color: Color| (sum + color.into_linear(), count + 1.0);
    let (sum, count) = colors.fold(Default::default(), add);
    Color::from_linear(sum / count)
}

pub(crate) fn grey(level: u8) -> Color {
    Color::new(level, level, level)
}

/// For text on a `ground`.
pub(super) fn ink_on(ground: Color) -> Color {
    if lightness(ground) < 128 { WHITE } else { INK }
}

/// The level of the grey that is as light as `color`.
pub(super) fn lightness(color: Color) -> u8 {
    SrgbLuma::from_color(color.into_format::<f32>()).into_format::<u8>().luma
}
