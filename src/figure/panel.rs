//! One map with its heading and axes. All distances scale with the size of labels, `em`.

use super::axis::{Axis, Tick};
use super::key::{Block, Key};
use super::sketch::{Align, Rect, Sketch};
use super::style::SMALL;
use super::text;

const TICK: f64 = 0.3;
/// The height of a line of the heading.
const LINE: f64 = 1.25;
/// No whole map that is not a sample has a longer label on a tick.
const LONG_LABEL: &str = "30\u{202f}000";

pub(crate) struct Panel {
    /// May be empty.
    pub(crate) heading: String,
    pub(crate) across: Axis,
    pub(crate) vertical: Axis,
    /// Whether the vertical axis starts at the bottom.
    pub(crate) upward: bool,
    /// The map's columns and rows, which give its shape.
    pub(crate) cells: [usize; 2],
    /// `[p, q, r]` if the map is blank wherever px + qy + r ≥ 0, with x and y from 0 to 1 along the
    /// axes. That must be its bottom right corner.
    pub(crate) blank: Option<[f64; 3]>,
    pub(crate) key: Key,
}

/// A panel, measured.
pub(super) struct Measured<'a> {
    panel: &'a Panel,
    em: f64,
    heading: Vec<String>,
    ticks: [&'a [Tick]; 2],
    /// Whether the vertical axis has its label, and its ticks theirs. The panel to the left may have both.
    names_vertical: [bool; 2],
    /// How far to the left of the map that label stands.
    label_at: f64,
    /// The room taken to the left of the map and above it.
    pub(super) before: [f64; 2],
    /// The room taken to the right of the map and below it.
    pub(super) after: [f64; 2],
}

impl Panel {
    /// With a map of this `size`, and perhaps a neighbour to its `left`. If it `keeps_room` for long tick
    /// labels, shorter ones do not move the map.
    pub(super) fn measure(
        &self,
        [width, height]: [f64; 2],
        em: f64,
        left: Option<&Self>,
        keeps_room: bool,
    ) -> Measured<'_> {
        let small: f64 = SMALL * em;
        let ticks: [&[Tick]; 2] = [
            self.across.ticks(width, |label| text::width(label, small) + 0.8 * em),
            self.vertical_ticks(height, em),
        ];
        let names_vertical: [bool; 2] = [
            left.is_none_or(|left| left.vertical.label != self.vertical.label),
            left.is_none_or(|left| {
                let theirs: &[Tick] = left.vertical_ticks(height, em);
                let is_level = |(one, other): (&Tick, &Tick)| {
                    one.label == other.label && (one.at - other.at).abs() * height < 0.1 * em
                };
                left.vertical.label != self.vertical.label
                    || theirs.len() != ticks[1].len()
                    || !theirs.iter().zip(ticks[1]).all(is_level)
            }),
        ];
        let heading: Vec<String> = text::wrap(&self.heading, em, width + em);
        let overhang: f64 = ((text::width(&self.vertical.label, em) - height) / 2.0).max(0.0);
        let mut measured = Measured {
            panel: self,
            em,
            ticks,
            names_vertical,
            label_at: 0.0,
            before: [0.0, overhang.max((0.5 + LINE * heading.len() as f64) * em)],
            after: [TICK * em, overhang.max(2.8 * em)],
            heading,
        };
        let room: f64 = if keeps_room { text::width(LONG_LABEL, small) } else { 0.0 };
        let centred =
            ticks[0].iter().map(|tick| (tick.at * width, text::width(&tick.label, small)));
        let centred = centred.chain([(width, room)]);
        let lines = measured.heading.iter().chain([&self.across.label]);
        let mut left: f64 = 0.0;
        for (centre, length) in
            centred.chain(lines.map(|line| (width / 2.0, text::width(line, em))))
        {
            left = left.max(length / 2.0 - centre);
            measured.after[0] = measured.after[0].max(centre + length / 2.0 - width);
        }
        let labels: f64 = text::widest(ticks[1].iter().map(|tick| &tick.label), small).max(room);
        let ticks: f64 = if names_vertical[1] { labels + 0.55 * em } else { TICK * em };
        // A label that is longer than the map has to pass what sticks out above and below.
        let inner: f64 = if overhang > 0.0 { ticks.max(left) } else { ticks };
        measured.label_at = inner + 0.9 * em;
        measured.before[0] = left.max(if names_vertical[0] { inner + 1.45 * em } else { ticks });
        measured
    }

    fn vertical_ticks(&self, height: f64, em: f64) -> &[Tick] {
        self.vertical.ticks(height, |_| 1.8 * em)
    }

    /// Where the `key` goes from the map's top left corner, if it fits the blank part.
    pub(super) fn place_inside(
        &self,
        key: &Block,
        [width, height]: [f64; 2],
        em: f64,
    ) -> Option<[f64; 2]> {
        let [p, q, r] = self.blank?;
        let corner: [f64; 2] = [width - key.size[0] - 0.8 * em, height - key.size[1] - 0.6 * em];
        let [x, y] = [(corner[0] - 0.3 * em) / width, 1.0 - (corner[1] - 0.3 * em) / height];
        (x >= 0.0 && y <= 1.0 && p * x + q * y + r >= 0.0).then_some(corner)
    }
}

impl Measured<'_> {
    pub(super) fn draw(&self, sketch: &mut Sketch, map: Rect) {
        let (panel, em, rule) = (self.panel, self.em, sketch.rule);
        let (centre, bottom) = (map.x + map.width / 2.0, map.y + map.height);
        sketch.frame(map, rule);
        for (above, line) in self.heading.iter().rev().enumerate() {
            sketch.text(
                line,
                [centre, map.y - (1.05 + LINE * above as f64) * em],
                em,
                Align::Middle,
            );
        }

        // A tick at the very end lines up with the frame.
        let start = |at: f64, length: f64| match at {
            0.0 => -rule,
            1.0 => length,
            _ => at * length - rule / 2.0,
        };
        let length: f64 = (TICK * em + rule).round();
        for Tick { at, label } in self.ticks[0] {
            sketch.ink(Rect {
                x: map.x + start(*at, map.width),
                y: bottom,
                width: rule,
                height: length,
            });
            sketch.text(label, [map.x + at * map.width, bottom + em], SMALL * em, Align::Middle);
        }
        sketch.text(&panel.across.label, [centre, bottom + 2.15 * em], em, Align::Middle);

        for Tick { at, label } in self.ticks[1] {
            let at: f64 = if panel.upward { 1.0 - at } else { *at };
            let y: f64 = map.y + start(at, map.height);
            sketch.ink(Rect { x: map.x - length, y, width: length, height: rule });
            if self.names_vertical[1] {
                sketch.text(
                    label,
                    [map.x - 0.55 * em, map.y + at * map.height],
                    SMALL * em,
                    Align::End,
                );
            }
        }
        if self.names_vertical[0] {
            let x: f64 = map.x - self.label_at;
            sketch.text(&panel.vertical.label, [x, map.y + map.height / 2.0], em, Align::Upward);
        }
    }
}
