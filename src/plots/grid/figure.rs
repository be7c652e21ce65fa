//! Windows of a two-pile game as a labelled figure.

use super::greys::{self, Greys, Stretch};
use super::{Grid, Resize};
use crate::error::Result;
use crate::figure::{
    Axis, Bar, Cells, Content, Extent, Figure, Key, Mark, Panel, Sizing, Style, colors,
    whole_factor,
};
use crate::files::Output;
use crate::numerals;
use crate::plots::shared::classes::swatch;
use crate::plots::shared::ring::{arrow, bold, ring};
use crate::two_pile::grey::WHITE;
use crate::two_pile::{Field, Filter, Vectors};

/// The moves that a title lists before it trails off.
const TITLE_MOVES: usize = 10;
/// Shows between black cells and between white ones.
const BORDER: colors::Color = colors::Color::new(150, 150, 150);

pub(crate) struct GridFigure<'a> {
    grid: &'a Grid,
    style: &'a Style,
    /// As it was asked for, or else fitted to the figure.
    pub(super) resize: Resize,
}

pub(crate) fn title(moves: &Vectors) -> String {
    let listed = moves.as_slice().iter().take(TITLE_MOVES).map(|[x, y]| format!("({x},{y})"));
    let more = (moves.as_slice().len() > TITLE_MOVES).then(|| "…".to_owned());
    format!("A = {{{}}}", numerals::joined(listed.chain(more), ", "))
}

/// A window of this `size` in blocks, of which the last may be only a part.
pub(crate) fn panel(
    names: [&str; 2],
    origin: [u64; 2],
    size: [u64; 2],
    block: usize,
    key: Key,
) -> Panel {
    let extents: [Extent; 2] = extents(origin, size, block);
    let [across, vertical] = [0, 1].map(|axis| Axis::of_integers(names[axis], extents[axis]));
    let cells: [usize; 2] = size.map(|cells| (cells as usize).div_ceil(block));
    Panel { heading: String::new(), across, vertical, upward: false, cells, blank: None, key }
}

fn extents(origin: [u64; 2], size: [u64; 2], block: usize) -> [Extent; 2] {
    [0, 1].map(|axis| {
        let spare: u64 = size[axis].next_multiple_of(block as u64) - size[axis];
        let ends: [u64; 2] = [origin[axis], origin[axis] + size[axis] - 1];
        // A side shorter than one block is drawn as it is.
        let spare: f64 = if size[axis] > block as u64 { spare as f64 } else { 0.0 };
        Extent { ends, margins: [0.5, 0.5 + spare] }
    })
}

/// The first block from this one whose `figure` gives all its greys the same number of pixels. On paper
/// that may take a larger one, and uneven cells would beat against stripes as plain means do.
pub(crate) fn even_block<'a>(block: usize, figure: impl Fn(usize) -> Figure<'a>) -> usize {
    let blocks = std::iter::successors(Some(block), |block| Some(block + block.div_ceil(8)));
    blocks.take(8).find(|&block| figure(block).is_even()).unwrap_or(block)
}

/// What a grey of the [bell](Filter::bell) is.
pub(crate) fn smooth_caption(block: usize) -> String {
    format!(
        "Each grey stands for {block}\u{a0}×\u{a0}{block} cells. It is the share that lose among them and those around, the nearer counting more."
    )
}

impl<'a> GridFigure<'a> {
    pub(crate) fn new(grid: &'a Grid, style: &'a Style) -> Self {
        let figure = |resize: Resize| Self { grid, style, resize };
        let fitted = |block: usize| figure(Resize::Smooth(block as u64));
        let longer = grid.size[0].max(grid.size[1]) as usize;
        grid.resize.map_or_else(
            || {
                let block: usize = whole_factor(longer, style.map_width(grid.origins.len()));
                fitted(even_block(block, |block| fitted(block).largest_figure()))
            },
            figure,
        )
    }

    /// The cells on a side of each grey.
    fn block(&self) -> usize {
        match self.resize {
            Resize::Scale(_) => 1,
            Resize::Shrink(block) | Resize::Smooth(block) => {
                block.min(self.grid.size[0].max(self.grid.size[1])) as usize
            }
        }
    }

    fn largest_figure(&self) -> Figure<'a> {
        let keys = self.grid.origins.iter().map(|_| self.key(Stretch::NONE, self.cells() / 2));
        self.figure(keys.collect())
    }

    pub(crate) fn check(&self) -> Result<()> {
        let figure: Figure = self.largest_figure();
        let greys =
            figure.panels.iter().map(|panel| panel.cells[0] as u128 * panel.cells[1] as u128);
        figure.check().and_then(|()| greys::check_count(greys.sum()))
    }

    /// Returns the losing positions of each window.
    pub(crate) fn write(
        &self,
        fields: &[(Field, Filter)],
        winning_moves: &[[u64; 2]],
        output: Output,
    ) -> Result<Vec<u64>> {
        let greys = fields.iter().map(|(field, filter)| Greys::new(field, *filter, output.job));
        let greys: Vec<Greys> = greys.collect::<Result<_>>()?;
        let is_stretched: bool = self.grid.is_stretched() && self.block() > 1;
        let stretch =
            if is_stretched { Stretch::covering(&greys, output.job)? } else { Stretch::NONE };
        let border = (self.block() == 1).then_some(BORDER);
        let cells = greys.iter().map(|greys| {
            let color = move |x: usize, y: usize| colors::grey(stretch.level(greys.row(y)[x]));
            Cells::new(greys.size, color).bordered(border)
        });
        let contents = Vec::from_iter(cells.zip(&self.grid.origins).map(|(cells, &origin)| {
            Content { cells: Some(cells), marks: self.marks(origin, winning_moves) }
        }));
        let keys = greys.iter().map(|greys| self.key(stretch, greys.losing));
        self.figure(keys.collect()).write(&contents, output)?;
        Ok(greys.iter().map(|greys| greys.losing).collect())
    }

    /// For the window at this `origin`.
    fn marks(&self, origin: [u64; 2], winning_moves: &[[u64; 2]]) -> Vec<Mark> {
        let grid: &Grid = self.grid;
        let Some(mark) = grid.mark else { return Vec::new() };
        let extents = extents(grid.oriented(origin), grid.oriented(grid.size), self.block());
        let arrows = winning_moves.iter().flat_map(|[x, y]| {
            arrow(extents, grid.oriented(mark), grid.oriented([mark[0] - x, mark[1] - y]))
        });
        bold(arrows.chain(ring(extents, grid.oriented(mark))).collect(), self.style).into()
    }

    fn cells(&self) -> u64 {
        self.grid.size[0] * self.grid.size[1]
    }

    pub(crate) fn key(&self, stretch: Stretch, losing: u64) -> Key {
        let style: &Style = self.style;
        if self.block() == 1 {
            let swatches = vec![
                swatch(
                    colors::BLACK,
                    style.say("the player to move wins", "𝑓 = 1"),
                    self.cells() - losing,
                ),
                swatch(colors::WHITE, style.say("the player to move loses", "𝑓 = 0"), losing),
            ];
            return Key { swatches, ..Key::default() };
        }
        let ([low, high], [is_lower, is_higher]) = (stretch.ends.map(u64::from), stretch.is_passed);
        let tick = |(half, sign): (u64, Option<&str>)| {
            let share: String =
                numerals::percent(2 * low + half * (high - low), 2 * u64::from(WHITE));
            (half as f64 / 2.0, sign.unwrap_or_default().to_owned() + &share)
        };
        let signs = [is_lower.then_some("≤\u{a0}"), None, is_higher.then_some("≥\u{a0}")];
        let axis = Axis::of_labels("", (0..).zip(signs).map(tick));
        let bar = Bar { colors: vec![colors::BLACK, colors::WHITE], axis };
        Key { bar: Some(bar), ..Key::new(style.say("Losing cells", "𝑓 = 0"), []) }
    }

    pub(crate) fn figure(&self, keys: Vec<Key>) -> Figure<'a> {
        let grid: &Grid = self.grid;
        let panels = grid.origins.iter().zip(keys).map(|(&origin, key)| {
            let [origin, size] = [origin, grid.size].map(|pair| grid.oriented(pair));
            panel(grid.oriented(["n₁", "n₂"]), origin, size, self.block(), key)
        });
        let caption: String = match (self.block(), self.resize) {
            (1, _) => String::new(),
            (block, Resize::Smooth(_)) => smooth_caption(block),
            (block, _) => {
                format!("Each grey is the share of losing cells in a block of {block} × {block}.")
            }
        };
        let marked: Option<String> = grid.mark_in_view().map(|[x, y]| {
            format!("Marked: the position ({x}, {y}). An arrow is a move that wins.")
        });
        let caption: String = numerals::joined(
            [caption].into_iter().chain(marked).filter(|text| !text.is_empty()),
            " ",
        );
        let greys: usize = grid.size[0].max(grid.size[1]) as usize / self.block();
        let sizing: Sizing = match grid.resize {
            Some(Resize::Scale(pixels)) => Sizing::Scale(pixels.min(u32::MAX.into()) as usize),
            // Blocks that were asked for are never averaged further.
            Some(_) if greys > self.style.map_width(1) => Sizing::Scale(1),
            _ => Sizing::SquareCells,
        };
        Figure {
            style: self.style,
            title: title(&grid.moves),
            panels: panels.collect(),
            columns: None,
            sizing,
            caption,
        }
    }
}
