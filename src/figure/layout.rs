//! Places the title, the panels, the keys and the caption, so that nothing overlaps or is cut off.
//!
//! On screen the maps have a size, and the figure grows round them. On paper the figure has a width
//! and its text a size, and the maps get what is left.

use super::arrangement::{Arrangement, map_size};
use super::cells::whole_factor;
use super::key::{Block, Key};
use super::panel::Panel;
use super::sketch::{Align, Rect, Sketch};
use super::style::{SMALL, Style};
use super::text;
use crate::error::{Result, refuse};
use crate::limits;

/// In sizes of a label, the least that the longer side of a map is on paper.
const SMALLEST: f64 = 4.0;
/// Below this, fewer panels stand in a row, if that was left open.
const CRAMPED: f64 = 7.0;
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

    /// Refuses one that is too large, with this `remedy`.
    pub(super) fn check_size(&self, remedy: &str) -> Result<()> {
        let ([width, height], [widest, tallest]) =
            (self.size, [limits::FIGURE_SIDE, limits::FIGURE_HEIGHT]);
        if width as u64 > widest || height as u64 > tallest {
            refuse!(
                "the figure would be {width} × {height} pixels, and the limit is {widest} × {tallest}; {remedy}"
            );
        }
        Ok(())
    }
}

impl Figure<'_> {
    pub(super) fn shown_title(&self) -> &str {
        self.style.title.as_ref().unwrap_or(&self.title)
    }

    /// Refuses a figure that is too large, or whose text does not fit.
    pub(crate) fn check(&self) -> Result<()> {
        self.layout()?.check_size(match (self.sizing, self.style.print_width) {
            (Sizing::Scale(_), None) => "show fewer cells, or give each fewer pixels",
            _ => self.style.way_to_shrink(),
        })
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
        let remedy: String = self.style.way_to_more_room();
        match panels.map(|panels| self.finish(panels, Some(page))) {
            Some(layout) if layout.size[0] as f64 <= page => Ok(layout),
            Some(_) => refuse!(
                "a word of the title or a line of the legend is wider than the figure; {remedy}"
            ),
            None if fewest > 1 => refuse!(
                "the labels leave no room for {fewest} maps in a row; {remedy}, or a smaller --columns"
            ),
            None => refuse!("the labels leave no room for a map; {remedy}"),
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

    /// With maps whose longer side is `side`.
    fn arrangement(&self, side: f64, columns: usize) -> Arrangement<'_> {
        let em: f64 = self.style.em();
        let map: [f64; 2] = map_size(&self.panels, side, em, self.keeps_squares());
        Arrangement::new(&self.panels, map, columns, em, self.is_steady() && self.panels.len() == 1)
    }

    /// As much of a panel's key as the style shows.
    fn key(&self, panel: &Panel, with_counts: bool) -> Key {
        match panel.key.clone() {
            _ if self.style.no_legend => Key::default(),
            key if self.style.no_words || !with_counts => key.without_counts(),
            key => key,
        }
    }

    /// Each panel's key with its place in the blank part of its map, if all fit there.
    fn keys_inside(&self, map: [f64; 2]) -> Option<Vec<(Block, [f64; 2])>> {
        let em: f64 = self.style.em();
        let placed = |with_counts: bool| -> Option<Vec<(Block, [f64; 2])>> {
            let place = |panel: &Panel| {
                let block: Block = self.key(panel, with_counts).upright(SMALL * em);
                panel.place_inside(&block, map, em).map(|place| (block, place))
            };
            self.panels.iter().map(place).collect()
        };
        // A steady layout gives up the counts before it moves the keys.
        placed(true).or_else(|| placed(!self.is_steady()))
    }

    /// The keys as they stand below the maps, where equal ones are shared.
    fn keys_below(&self, room: f64) -> Vec<Block> {
        let keys = self.panels.iter().map(|panel| self.key(panel, !self.is_steady()));
        Key::shared(keys).into_iter().map(|key| key.spread(SMALL * self.style.em(), room)).collect()
    }

    /// Draws, from the top down, the title, the `panels`, any keys below them, and the caption. On a `page`
    /// of this width the text wraps to it, and else the figure grows as wide as its widest part.
    fn finish(&self, panels: Arrangement, page: Option<f64>) -> Layout {
        let (em, margin) = (self.style.em(), self.margin());
        let (title_size, small) = (if page.is_some() { em } else { 1.1 * em }, SMALL * em);
        let room: f64 = page.map_or(panels.size[0].max(20.0 * em), |page| page - 2.0 * margin);
        let own_title: &str = self.style.say(&self.title, "");
        let title = text::wrap(self.style.title.as_deref().unwrap_or(own_title), title_size, room);
        let caption = text::wrap(self.style.say(&self.caption, ""), small, room);
        let inside: Option<Vec<(Block, [f64; 2])>> = self.keys_inside(panels.map);
        let below: Vec<Block> = if inside.is_some() { Vec::new() } else { self.keys_below(room) };
        let widest_key: f64 = below.iter().map(|block| block.size[0]).fold(0.0, f64::max);
        let widths = [text::widest(&title, title_size), text::widest(&caption, small), widest_key];
        let inner: f64 =
            widths.into_iter().fold(if page.is_some() { room } else { panels.size[0] }, f64::max);

        let left: f64 = margin + (inner - panels.size[0]) / 2.0;
        let lefts: &[f64] = &panels.starts[0];
        // All else is centred over the maps, like their headings, as far as the margins allow.
        let middle: f64 = left + (lefts[0] + lefts[lefts.len() - 1] + panels.map[0]) / 2.0;
        let centre =
            |width: f64| middle.max(margin + width / 2.0).min(margin + inner - width / 2.0);

        let mut sketch = Sketch::new(em);
        let top: f64 = paragraph(&mut sketch, &title, centre, margin, title_size);
        let maps: Vec<Rect> = panels.draw(&mut sketch, [left, top]);
        for ((block, [x, y]), map) in inside.iter().flatten().zip(&maps) {
            block.draw(&mut sketch, [map.x + x, map.y + y]);
        }
        let mut bottom: f64 = top + panels.size[1];
        for block in below {
            block.draw(&mut sketch, [centre(widest_key) - widest_key / 2.0, bottom + 0.3 * em]);
            bottom += block.size[1] + 0.4 * em;
        }
        let bottom: f64 = paragraph(&mut sketch, &caption, centre, bottom, small);
        Layout::new([inner + 2.0 * margin, bottom + margin], sketch, maps)
    }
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
