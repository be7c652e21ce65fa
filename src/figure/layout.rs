//! Places the title, the panels and the caption, so that nothing overlaps or is cut off.

use super::panel::Measured;
use super::sketch::{Align, Rect, Sketch};
use super::{Panel, Style, text};
use crate::error::{Result, refuse};
use crate::limits;

pub(crate) struct Figure<'a> {
    pub(crate) style: &'a Style,
    /// Used unless the style has one.
    pub(crate) title: String,
    /// Row by row.
    pub(crate) panels: Vec<Panel>,
    pub(crate) columns: usize,
    /// May be empty.
    pub(crate) caption: String,
}

/// A figure with everything drawn but its maps.
pub(super) struct Layout {
    pub(super) size: [usize; 2],
    pub(super) sketch: Sketch,
    /// Where each panel's map goes, on whole pixels.
    pub(super) maps: Vec<Rect>,
}

impl Figure<'_> {
    pub(super) fn shown_title(&self) -> &str {
        self.style.title.as_ref().unwrap_or(&self.title)
    }

    /// The bytes that drawing takes, or an error if the figure is too large.
    pub(crate) fn check(&self) -> Result<u128> {
        let [width, height]: [usize; 2] = self.layout().size;
        if width.max(height) as u64 > limits::FIGURE_SIDE {
            refuse!(
                "the figure would be {width} × {height} pixels, and the limit is {} a side; use a smaller --width, --scale or --font-scale, or fewer maps",
                limits::FIGURE_SIDE
            );
        }
        let blocks =
            self.panels.iter().map(|panel| panel.across.blocks() * panel.vertical.blocks());
        Ok(4 * (width * height + blocks.sum::<usize>()) as u128)
    }

    pub(super) fn layout(&self) -> Layout {
        let em: f64 = self.style.font_size();
        let (margin, title_size, caption_size): (f64, f64, f64) = (0.7 * em, 1.1 * em, 0.8 * em);
        let panels: Vec<Measured> =
            self.panels.iter().map(|panel| panel.measure(em, !self.style.no_legend)).collect();
        let (lefts, grid_width): (Vec<f64>, f64) =
            tracks(&panels, 0, |index| index % self.columns, 1.2 * em);
        let (baselines, grid_height): (Vec<f64>, f64) =
            tracks(&panels, 1, |index| index / self.columns, 0.6 * em);

        let room: f64 = grid_width.max(20.0 * em);
        let title: Vec<String> = text::wrap(self.shown_title(), title_size, room);
        let caption: Vec<String> = text::wrap(&self.caption, caption_size, room);
        let inner: f64 = grid_width
            .max(text::widest(&title, title_size))
            .max(text::widest(&caption, caption_size));

        let mut sketch: Sketch = Sketch::new(em);
        let grid_left: f64 = margin + (inner - grid_width) / 2.0;
        // Text is centred over the maps, like their headings, as far as the margins allow.
        let middle: f64 = grid_left
            + (lefts[0] + lefts[self.columns - 1] + panels[self.columns - 1].size[0]) / 2.0;
        let centre = |lines: &[String], size: f64| -> f64 {
            let half: f64 = text::widest(lines, size) / 2.0;
            middle.max(margin + half).min(margin + inner - half)
        };
        let top: f64 =
            paragraph(&mut sketch, &title, [centre(&title, title_size), margin], title_size);
        let mut maps: Vec<Rect> = Vec::new();
        for (index, panel) in panels.iter().enumerate() {
            let x: f64 = grid_left + lefts[index % self.columns];
            let y: f64 = top + baselines[index / self.columns] - panel.size[1];
            maps.push(Rect { x, y, width: panel.size[0], height: panel.size[1] }.rounded());
            panel.draw(&mut sketch, maps[index]);
        }
        let bottom: f64 = paragraph(
            &mut sketch,
            &caption,
            [centre(&caption, caption_size), top + grid_height],
            caption_size,
        );
        Layout {
            size: [inner + 2.0 * margin, bottom + margin].map(|side| side.ceil() as usize),
            sketch,
            maps,
        }
    }
}

/// Where the maps of each column (`axis` 0) or row (1) line up, and the length of them all.
fn tracks(
    panels: &[Measured],
    axis: usize,
    track_of: impl Fn(usize) -> usize,
    gap: f64,
) -> (Vec<f64>, f64) {
    let mut starts: Vec<f64> = Vec::new();
    let mut end: f64 = -gap;
    for track in 0..=track_of(panels.len() - 1) {
        let members = panels.iter().enumerate().filter(|&(index, _)| track_of(index) == track);
        let (before, after): (f64, f64) =
            members.fold((0.0, 0.0), |(before, after), (_, panel)| {
                (panel.before[axis].max(before), panel.after[axis].max(after))
            });
        starts.push(end + gap + before);
        end += gap + before + after;
    }
    (starts, end)
}

/// Draws centred lines from `top` down, and returns where they end.
fn paragraph(sketch: &mut Sketch, lines: &[String], [centre, top]: [f64; 2], size: f64) -> f64 {
    for (index, line) in lines.iter().enumerate() {
        sketch.text(line, [centre, top + (0.8 + 1.35 * index as f64) * size], size, Align::Middle);
    }
    if lines.is_empty() { top } else { top + (0.4 + 1.35 * lines.len() as f64) * size }
}
