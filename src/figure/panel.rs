//! One map with its heading, axes and key. All distances scale with the font size, `em`.

use super::axis::Tick;
use super::sketch::{Align, Rect, Sketch};
use super::{Axis, Key, text};

/// The size of tick labels and keys.
const SMALL: f64 = 0.85;
const TICK: f64 = 0.3;

pub(crate) struct Panel {
    /// May be empty.
    pub(crate) heading: String,
    pub(crate) across: Axis,
    pub(crate) vertical: Axis,
    /// A map of pairs runs upward, and is empty where the value across is the larger.
    pub(crate) of_pairs: bool,
    pub(crate) key: Key,
}

/// A panel, measured.
pub(super) struct Measured<'a> {
    panel: &'a Panel,
    em: f64,
    ticks: [Vec<Tick>; 2],
    /// The key's top left corner, from that of the map.
    key_at: Option<[f64; 2]>,
    /// The size of the map.
    pub(super) size: [f64; 2],
    /// The room taken to the left of and above the map's bottom left corner, where maps line up.
    pub(super) before: [f64; 2],
    /// The room taken to the right of and below that corner.
    pub(super) after: [f64; 2],
}

impl Panel {
    pub(super) fn measure(&self, em: f64, with_key: bool) -> Measured<'_> {
        let small: f64 = SMALL * em;
        let [width, height]: [f64; 2] = [self.across.length(), self.vertical.length()];
        let ticks: [Vec<Tick>; 2] = [
            self.across.ticks(|label| text::width(label, small) + em),
            self.vertical.ticks(|_| 2.0 * em),
        ];

        let centred = ticks[0].iter().map(|tick| (tick.at, text::width(&tick.label, small)));
        let centred = centred.chain(
            [&self.heading, self.across.label].map(|text| (width / 2.0, text::width(text, em))),
        );
        let (mut left, mut right): (f64, f64) = (vertical_margin(&ticks[1], em), width + TICK * em);
        for (centre, length) in centred {
            (left, right) = (left.max(length / 2.0 - centre), right.max(centre + length / 2.0));
        }
        let overhang: f64 = (text::width(self.vertical.label, em) - height) / 2.0;
        let top: f64 = overhang.max(if self.heading.is_empty() { 0.5 } else { 1.7 } * em);
        let mut bottom: f64 = height + 3.3 * em;

        let key_size: [f64; 2] = self.key.size(small);
        let key_at: Option<[f64; 2]> = with_key.then(|| {
            let corner: [f64; 2] =
                [width - key_size[0] - 0.8 * em, height - key_size[1] - 0.6 * em];
            if self.is_empty_from([corner[0] - 0.3 * em, corner[1] - 0.3 * em]) {
                corner
            } else if self.of_pairs || self.key.bar.is_some() {
                [right + 0.7 * em, 0.0]
            } else {
                [((width - key_size[0]) / 2.0).max(0.0), bottom + 0.1 * em]
            }
        });
        if let Some([x, y]) = key_at {
            (right, bottom) = (right.max(x + key_size[0]), bottom.max(y + key_size[1]));
        }
        Measured {
            panel: self,
            em,
            ticks,
            key_at,
            size: [width, height],
            before: [left, top + height],
            after: [right, bottom - height],
        }
    }

    /// Whether the map has no pair to the right of and below this pixel.
    fn is_empty_from(&self, [x, y]: [f64; 2]) -> bool {
        self.of_pairs
            && x >= 0.0
            && y >= 0.0
            && self.across.value_at(x) >= self.vertical.value_at(self.vertical.length() - y)
    }
}

/// The room for the ticks and the label of the vertical axis.
fn vertical_margin(ticks: &[Tick], em: f64) -> f64 {
    text::widest(ticks.iter().map(|tick| &tick.label), SMALL * em) + 2.2 * em
}

impl Measured<'_> {
    pub(super) fn draw(&self, sketch: &mut Sketch, map: Rect) {
        let (panel, em, rule): (&Panel, f64, f64) = (self.panel, self.em, sketch.rule);
        let (centre, bottom): (f64, f64) = (map.x + map.width / 2.0, map.y + map.height);
        sketch.frame(map, rule);
        sketch.text(&panel.heading, [centre, map.y - em], em, Align::Middle);

        // A tick at the very end lines up with the frame.
        let start = |at: f64, length: f64| -> f64 {
            if at == 0.0 {
                -rule
            } else if at == length {
                length
            } else {
                at - rule / 2.0
            }
        };
        for Tick { at, label } in &self.ticks[0] {
            sketch.ink(Rect {
                x: map.x + start(*at, map.width),
                y: bottom,
                width: rule,
                height: TICK * em + rule,
            });
            sketch.text(label, [map.x + at, bottom + 1.1 * em], SMALL * em, Align::Middle);
        }
        sketch.text(panel.across.label, [centre, bottom + 2.4 * em], em, Align::Middle);

        for Tick { at, label } in &self.ticks[1] {
            let at: f64 = if panel.of_pairs { map.height - at } else { *at };
            let length: f64 = (TICK * em + rule).round();
            sketch.ink(Rect {
                x: map.x - length,
                y: map.y + start(at, map.height),
                width: length,
                height: rule,
            });
            sketch.text(label, [map.x - 0.6 * em, map.y + at], SMALL * em, Align::End);
        }
        let x: f64 = map.x - vertical_margin(&self.ticks[1], em) + 0.6 * em;
        sketch.text(panel.vertical.label, [x, map.y + map.height / 2.0], em, Align::Upward);

        if let Some([x, y]) = self.key_at {
            panel.key.draw(sketch, [map.x + x, map.y + y], SMALL * em);
        }
    }
}
