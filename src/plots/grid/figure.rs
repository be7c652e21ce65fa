//! Windows of a two-pile game as a labelled figure.

use super::greys::{Greys, block_size};
use super::{Grid, Resize};
use crate::error::Result;
use crate::figure::{
    Axis, Bar, Cells, Content, Extent, Figure, Key, Panel, Style, colors, whole_factor,
};
use crate::files::Output;
use crate::numerals;
use crate::plots::shared::classes::swatch;
use crate::two_pile::{Field, Vectors};

/// The moves that a title lists before it trails off.
const TITLE_MOVES: usize = 10;

pub(crate) struct GridFigure<'a> {
    grid: &'a Grid,
    style: &'a Style,
    /// The cells on a side of each grey.
    pub(crate) block: usize,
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
    let [across, vertical] = [0, 1].map(|axis| {
        let spare: u64 = size[axis].next_multiple_of(block as u64) - size[axis];
        let ends: [u64; 2] = [origin[axis], origin[axis] + size[axis] - 1];
        // A side shorter than one block is drawn as it is.
        let spare: f64 = if size[axis] > block as u64 { spare as f64 } else { 0.0 };
        Axis::of_integers(names[axis], Extent { ends, margins: [0.5, 0.5 + spare] })
    });
    let cells: [usize; 2] = size.map(|cells| (cells as usize).div_ceil(block));
    Panel { heading: String::new(), across, vertical, upward: false, cells, blank: None, key }
}

impl<'a> GridFigure<'a> {
    pub(crate) fn new(grid: &'a Grid, style: &'a Style) -> Self {
        let longer = grid.size[0].max(grid.size[1]) as usize;
        let block: usize = match grid.resize {
            None => whole_factor(longer, style.map_width(grid.origins.len())),
            Some(Resize::Scale(_)) => 1,
            Some(Resize::Shrink(block)) => block_size(block).min(longer),
        };
        Self { grid, style, block }
    }

    /// The bytes that drawing takes, or an error if the figure is too large.
    pub(crate) fn check(&self) -> Result<u128> {
        let keys = self.grid.origins.iter().map(|_| self.key([0, u8::MAX], self.cells() / 2));
        let figure: Figure = self.figure(keys.collect());
        let greys =
            figure.panels.iter().map(|panel| panel.cells[0] as u128 * panel.cells[1] as u128);
        Ok(figure.check()? + greys.sum::<u128>())
    }

    /// Returns the losing positions of each window.
    pub(crate) fn write(&self, fields: &[Field], output: Output) -> Result<Vec<u64>> {
        let greys = fields
            .iter()
            .map(|field| Greys::new(field, self.block, self.grid.contrast, output.job));
        let greys: Vec<Greys> = greys.collect::<Result<_>>()?;
        let cells =
            greys.iter().map(|greys| Cells::new(greys.size, |x, y| colors::grey(greys.row(y)[x])));
        let contents: Vec<Content> = cells.map(Content::from).collect();
        let keys = greys.iter().map(|greys| self.key(greys.range, greys.losing));
        self.figure(keys.collect()).write(&contents, output)?;
        Ok(greys.iter().map(|greys| greys.losing).collect())
    }

    fn cells(&self) -> u64 {
        self.grid.size[0] * self.grid.size[1]
    }

    /// `range` gives the levels that black and white stand for.
    pub(crate) fn key(&self, range: [u8; 2], losing: u64) -> Key {
        let style: &Style = self.style;
        if self.block == 1 {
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
        let [low, high] = range.map(u64::from);
        let share = |half: u64| numerals::percent(2 * low + half * (high - low), 2 * 255);
        let axis = Axis::of_labels("", (0..=2).map(|half| (half as f64 / 2.0, share(half))));
        let bar = Bar { colors: vec![colors::BLACK, colors::WHITE], axis };
        Key { heading: style.say("Losing cells", "𝑓 = 0"), bar: Some(bar), ..Key::default() }
    }

    pub(crate) fn figure(&self, keys: Vec<Key>) -> Figure<'_> {
        let grid: &Grid = self.grid;
        let panels = grid.origins.iter().zip(keys).map(|(&origin, key)| {
            let [origin, size] = [origin, grid.size].map(|pair| grid.oriented(pair));
            panel(grid.oriented(["n₁", "n₂"]), origin, size, self.block, key)
        });
        let caption: String = match self.block {
            1 => String::new(),
            block => {
                format!("Each grey is the share of losing cells in a block of {block} × {block}.")
            }
        };
        let (mut scale, longer) = (None, grid.size[0].max(grid.size[1]) as usize);
        match grid.resize {
            Some(Resize::Scale(pixels)) => scale = Some(block_size(pixels)),
            // Blocks that were asked for are never averaged further.
            Some(Resize::Shrink(_)) if longer / self.block > self.style.map_width(1) => {
                scale = Some(1)
            }
            _ => {}
        }
        Figure {
            style: self.style,
            title: title(&grid.moves),
            panels: panels.collect(),
            columns: None,
            scale,
            caption,
        }
    }
}
