//! `/key.json`: the colours and limits that the page shares with the figures. It may change.

use serde_json::json;

use super::reply::{Reply, css};
use crate::figure::{Palette, Style, colors};
use crate::limits;
use crate::one_pile::Class;
use crate::plots::fractal::shades::{self, zero_color};
use crate::plots::grid::greys::{LEAST_SPREAD, OUTLIERS};
use crate::plots::sectors::legend::DARK;
use crate::plots::shared::classes;
use crate::plots::shared::ring::MARKED;
use crate::sweep::{LIMITED_EFFORT, UNLIMITED_UP_TO};

pub(super) fn key() -> Reply {
    let style = Style::default();
    let class = |class: Class| {
        json!({
            "value": class.to_string(),
            "name": classes::name(class, &style),
            "color": css(classes::color(class, Palette::Color)),
        })
    };
    let bar = |color: fn(f64) -> colors::Color| {
        Vec::from_iter((0..=255).map(|level| css(color(f64::from(level) / 255.0))))
    };
    Reply::json(&json!({
        "classes": classes::in_key_order().map(class),
        "undecided": css(classes::undecided_color(Palette::Color)),
        "unlabelled": css(classes::color(Class::NONE, Palette::Color)),
        "same": css(colors::CALM),
        "unmatched": css(colors::GREY),
        "marked": css(MARKED),
        "dark": css(DARK),
        "zero": css(zero_color(&style)),
        "ramp": bar(colors::ramp),
        "tail": bar(shades::tail_color),
        "rampShare": shades::RAMP,
        "lengthOutliers": shades::OUTLIERS,
        "levelsPerDecade": shades::LEVELS_PER_DECADE,
        "leastSpread": LEAST_SPREAD,
        "greyOutliers": OUTLIERS,
        "largestPile": limits::PILE.to_string(),
        "unlimitedUpTo": UNLIMITED_UP_TO,
        "limitedEffort": LIMITED_EFFORT.count(),
    }))
}
