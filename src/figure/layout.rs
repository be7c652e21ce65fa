//! Places the title, the panels, the keys and the caption, so that nothing overlaps or is cut off.
//!
//! On screen the maps have a size, and the figure grows round them. On paper the figure has a width
//! and its text a size, and the maps get what is left.

use super::cells::whole_factor;
use super::key::{Block, Key};
use super::panel::{Measured, Panel};
use super::sketch::{Align, Rect, Sketch};
use super::style::{SMALL, Style};
use super::text;
use crate::error::{Cause, Error, Result, refuse};
use crate::limits;

/// In sizes of a label: the least that a map is thick, and that its longer side is on paper. Below
/// the third, there are fewer panels in a row if that was left open.
const THINNEST: f64 = 3.0;
const SMALLEST: f64 = 4.0;
const CRAMPED: f64 = 7.0;

/// The most that one side of a [free](Sizing::Free) map is longer than the other.
const LONGEST_SHAPE: f64 = 3.0;
/// On paper, square cells of equal pixels are worth all but this share of the room.
const LEAST_EVEN: f64 = 0.66;

/// What the size and shape of the maps follow.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sizing {
    /// Only the width or the page, however many cells there are. A thin map is widened.
    Free,
    /// As on paper, wherever it is shown: for frames that must all be alike.
    Steady,
    /// Cells stay square, and if they can, of equal pixels.
    SquareCells,
    /// The same, with so many pixels on a side of each cell on screen.
    Scale(usize),
}

pub(crate) struct Figure<'a> {
    pub(crate) style: &'a Style,
    /// Used unless the style has one.
    pub(crate) title: String,
    /// Row by row, and at least one.
    pub(crate) panels: Vec<Panel>,
    /// How many belong in a row, if they are not all alike.
    pub(crate) columns: Option<usize>,
    pub(crate) sizing: Sizing,
    /// May be empty.
    pub(crate) caption: String,
}

/// A figure with everything drawn but what is on its maps.
pub(crate) struct Layout {
    pub(crate) size: [usize; 2],
    pub(crate) sketch: Sketch,
    /// Where each panel's map goes, on whole pixels.
    pub(crate) maps: Vec<Rect>,
}

impl Layout {
    pub(super) fn new(size: [f64; 2], sketch: Sketch, maps: Vec<Rect>) -> Self {
        // A sum may come out a hair above a page's whole pixels.
        Self { size: size.map(|side| (side - 1e-6).ceil() as usize), sketch, maps }
    }

    /// The bytes that drawing takes, or an error if it is too large.
    pub(super) fn check_size(&self, cause: Cause) -> Result<u128> {
        let ([width, height], [widest, tallest]) =
            (self.size, [limits::FIGURE_SIDE, limits::FIGURE_HEIGHT]);
        if width as u64 <= widest && height as u64 <= tallest {
            return Ok(4 * width as u128 * height as u128);
        }
        let message = format!(
            "the figure would be {width} × {height} pixels, and the limit is {widest} × {tallest}"
        );
        Err(Error::input(message, cause))
    }
}

/// The panels in rows, with their maps at one size.
struct Arrangement<'a> {
    panels: Vec<Measured<'a>>,
    map: [f64; 2],
    /// Where the maps of each column start, and those of each row.
    starts: [Vec<f64>; 2],
    size: [f64; 2],
}

impl Figure<'_> {
    pub(super) fn shown_title(&self) -> &str {
        self.style.title.as_ref().unwrap_or(&self.title)
    }

    /// The bytes that drawing takes, or an error if the figure does not fit or is too large.
    pub(crate) fn check(&self) -> Result<u128> {
        let cause: Cause = match (self.style.print_width, self.sizing) {
            (Some(_), _) => Cause::LargeOnPaper(self.panels.len() > 1),
            (_, Sizing::Scale(_)) => Cause::LargeAtScale,
            _ => Cause::LargeOnScreen(self.panels.len() > 1),
        };
        self.layout()?.check_size(cause)
    }

    pub(crate) fn layout(&self) -> Result<Layout> {
        let count = self.panels.len();
        let natural: usize =
            self.columns.unwrap_or(if count <= 3 { count } else { (count - 1).isqrt() + 1 });
        let columns: usize =
            self.style.columns.map_or(natural, |columns| count.min(columns as usize));
        let Some(page) = self.style.page_width() else {
            return Ok(self.finish(self.arrangement(self.side_on_screen(), columns), None));
        };
        let em: f64 = self.style.em();
        let fewest: usize = if self.style.columns.is_some() { columns } else { 1 };
        let panels: Option<Arrangement> = (fewest..=columns).rev().find_map(|columns| {
            let least: f64 = if columns == fewest { SMALLEST } else { CRAMPED } * em;
            self.arrangement_on_paper(page - 2.0 * self.margin(), columns, least)
        });
        match panels.map(|panels| self.finish(panels, Some(page))) {
            Some(layout) if layout.size[0] as f64 <= page => Ok(layout),
            Some(_) => refuse!(
                [WideWords],
                "a word of the title or a line of the legend is wider than the figure"
            ),
            None if fewest > 1 => {
                refuse!([NoRoomInARow], "the labels leave no room for {fewest} maps in a row")
            }
            None => refuse!([NoRoom], "the labels leave no room for a map"),
        }
    }

    /// Whether each cell along the longer side of a map gets the same whole number of pixels.
    pub(crate) fn is_even(&self) -> bool {
        let side = |map: Rect| map.width.max(map.height) as usize;
        self.layout().is_ok_and(|layout| side(layout.maps[0]).is_multiple_of(self.cells()))
    }

    fn keeps_squares(&self) -> bool {
        matches!(self.sizing, Sizing::SquareCells | Sizing::Scale(_))
    }

    /// Whether the layout must not depend on the numbers in it, so that a series of figures match.
    fn is_steady(&self) -> bool {
        self.sizing == Sizing::Steady
            || (self.sizing == Sizing::Free && self.style.print_width.is_some())
    }

    /// A page has margins of its own.
    fn margin(&self) -> f64 {
        self.style.em() * if self.style.print_width.is_some() { 0.2 } else { 0.7 } + 1.0
    }

    /// The most cells on a side of any map.
    fn cells(&self) -> usize {
        self.panels.iter().flat_map(|panel| panel.cells).max().unwrap_or(1)
    }

    /// Square cells are enlarged or averaged by a whole factor, so they only come near the width asked for.
    fn side_on_screen(&self) -> f64 {
        let (cells, pixels) = (self.cells(), self.style.map_width(1));
        match self.sizing {
            Sizing::Scale(scale) => cells as f64 * scale as f64,
            Sizing::Free | Sizing::Steady => pixels as f64,
            Sizing::SquareCells => {
                (cells.div_ceil(whole_factor(cells, pixels)) * whole_factor(pixels, cells)) as f64
            }
        }
    }

    /// The arrangement with the largest maps that fits the `room`, unless they would be below the `least`.
    fn arrangement_on_paper(
        &self,
        room: f64,
        columns: usize,
        least: f64,
    ) -> Option<Arrangement<'_>> {
        let mut side: f64 = (room / columns as f64).floor();
        // Ticks change with the size, so each guess is measured anew.
        while side >= least {
            let excess: f64 = self.arrangement(side, columns).size[0] - room;
            if excess <= 0.0 {
                let even = side - side % self.cells() as f64;
                let evenly = (self.keeps_squares() && even >= LEAST_EVEN * side)
                    .then(|| self.arrangement(even, columns));
                return evenly
                    .filter(|panels| panels.size[0] <= room)
                    .or(Some(self.arrangement(side, columns)));
            }
            side -= (excess / columns as f64).min(side / 20.0).ceil();
        }
        None
    }

    /// With maps whose longer side is `side`. They share one shape: the mean of their own.
    fn arrangement(&self, side: f64, columns: usize) -> Arrangement<'_> {
        let em: f64 = self.style.em();
        let shapes =
            self.panels.iter().map(|panel| (panel.cells[0] as f64 / panel.cells[1] as f64).ln());
        let shape: f64 = (shapes.sum::<f64>() / self.panels.len() as f64).exp();
        let thinnest: f64 = if self.keeps_squares() { 0.0 } else { side / LONGEST_SHAPE };
        let map = [(0, shape), (1, 1.0 / shape)].map(|(axis, shape)| {
            let (natural, least) = (side * shape.min(1.0), thinnest.max(THINNEST * em));
            // A side that is widened keeps its cells equal, if they are few.
            let cells = self.panels[0].cells[axis] as f64;
            let even: f64 = (least / cells).ceil() * cells;
            if natural >= least {
                natural
            } else if even < side.min(1.5 * least) {
                even
            } else {
                least
            }
            .round()
        });
        let keeps_room: bool = self.is_steady() && self.panels.len() == 1;
        let measure = |index: usize| {
            let left: Option<&Panel> =
                (!index.is_multiple_of(columns)).then(|| &self.panels[index - 1]);
            self.panels[index].measure(map, em, left, keeps_room)
        };
        let panels: Vec<Measured> = (0..self.panels.len()).map(measure).collect();
        let (lefts, width) = tracks(&panels, 0, |index| index % columns, map[0], 0.8 * em);
        let (tops, height) = tracks(&panels, 1, |index| index / columns, map[1], 0.4 * em);
        Arrangement { panels, map, starts: [lefts, tops], size: [width, height] }
    }

    /// Each key with its place in its own map, if all fit there. Else they are shared, below the maps.
    fn keys(&self, map: [f64; 2], room: f64) -> (Vec<(Block, [f64; 2])>, Vec<Block>) {
        let em: f64 = self.style.em();
        let key = |panel: &Panel, with_counts: bool| match panel.key.clone() {
            _ if self.style.no_legend => Key::default(),
            key if self.style.no_words || !with_counts => key.without_counts(),
            key => key,
        };
        let inside = |with_counts: bool| -> Option<Vec<(Block, [f64; 2])>> {
            let place = |panel: &Panel| {
                let block: Block = key(panel, with_counts).upright(SMALL * em);
                panel.place_inside(&block, map, em).map(|place| (block, place))
            };
            self.panels.iter().map(place).collect()
        };
        if let Some(inside) = inside(true).or_else(|| inside(!self.is_steady())) {
            return (inside, Vec::new());
        }
        let shared = Key::shared(self.panels.iter().map(|panel| key(panel, !self.is_steady())));
        (Vec::new(), shared.into_iter().map(|key| key.spread(SMALL * em, room)).collect())
    }

    fn finish(&self, panels: Arrangement, page: Option<f64>) -> Layout {
        let (em, margin) = (self.style.em(), self.margin());
        let (title_size, small) = (if page.is_some() { em } else { 1.1 * em }, SMALL * em);
        let room: f64 = page.map_or(panels.size[0].max(20.0 * em), |page| page - 2.0 * margin);
        let own_title: &str = self.style.say(&self.title, "");
        let title = text::wrap(self.style.title.as_deref().unwrap_or(own_title), title_size, room);
        let caption = text::wrap(self.style.say(&self.caption, ""), small, room);
        let (inside, below) = self.keys(panels.map, room);
        let widths = [text::widest(&title, title_size), text::widest(&caption, small)];
        let widths = widths.into_iter().chain(below.iter().map(|block| block.size[0]));
        let inner: f64 = widths.fold(if page.is_some() { room } else { panels.size[0] }, f64::max);

        let mut sketch = Sketch::new(em);
        let left: f64 = margin + (inner - panels.size[0]) / 2.0;
        let [lefts, tops] = &panels.starts;
        // All else is centred over the maps, like their headings, as far as the margins allow.
        let middle: f64 = left + (lefts[0] + lefts[lefts.len() - 1] + panels.map[0]) / 2.0;
        let centre =
            |width: f64| middle.max(margin + width / 2.0).min(margin + inner - width / 2.0);
        let top: f64 = paragraph(&mut sketch, &title, centre, margin, title_size);
        let mut maps: Vec<Rect> = Vec::new();
        for (index, panel) in panels.panels.iter().enumerate() {
            let (x, y) = (left + lefts[index % lefts.len()], top + tops[index / lefts.len()]);
            maps.push(Rect { x, y, width: panels.map[0], height: panels.map[1] }.rounded());
            panel.draw(&mut sketch, maps[index]);
        }
        for ((block, [x, y]), map) in inside.iter().zip(&maps) {
            block.draw(&mut sketch, [map.x + x, map.y + y]);
        }
        let mut bottom: f64 = top + panels.size[1];
        let widest: f64 = below.iter().map(|block| block.size[0]).fold(0.0, f64::max);
        for block in below {
            block.draw(&mut sketch, [centre(widest) - widest / 2.0, bottom + 0.3 * em]);
            bottom += block.size[1] + 0.4 * em;
        }
        let bottom: f64 = paragraph(&mut sketch, &caption, centre, bottom, small);
        Layout::new([inner + 2.0 * margin, bottom + margin], sketch, maps)
    }
}

/// Where the maps of each column (`axis` 0) or row (1) start, and the length of them all.
fn tracks(
    panels: &[Measured],
    axis: usize,
    track_of: impl Fn(usize) -> usize,
    map: f64,
    gap: f64,
) -> (Vec<f64>, f64) {
    let mut margins: Vec<[f64; 2]> = Vec::new();
    for (index, panel) in panels.iter().enumerate() {
        margins.resize(margins.len().max(track_of(index) + 1), [0.0; 2]);
        let [before, after] = &mut margins[track_of(index)];
        (*before, *after) = (before.max(panel.before[axis]), after.max(panel.after[axis]));
    }
    let mut end: f64 = -gap;
    let start = |[before, after]: [f64; 2]| {
        end += gap + before + map + after;
        end - after - map
    };
    (margins.into_iter().map(start).collect(), end)
}

/// Draws lines from `top` down, where `centre` puts that width, and returns where they end.
pub(super) fn paragraph(
    sketch: &mut Sketch,
    lines: &[String],
    centre: impl Fn(f64) -> f64,
    top: f64,
    size: f64,
) -> f64 {
    let x: f64 = centre(text::widest(lines, size));
    for (index, line) in lines.iter().enumerate() {
        sketch.text(line, [x, top + (0.8 + 1.3 * index as f64) * size], size, Align::Middle);
    }
    if lines.is_empty() { top } else { top + (0.3 + 1.3 * lines.len() as f64) * size }
}
