//! The columns and rows of a game, tinted from where they repeat.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Repeats;
use crate::error::Result;
use crate::figure::colors::{self, Color};
use crate::figure::{Cells, Figure, Key, Sizing, Style, Swatch, whole_factor};
use crate::files::Output;
use crate::numerals;
use crate::one_pile::Cycle;
use crate::plots::grid::figure as grid_figure;
use crate::plots::grid::greys::Greys;
use crate::two_pile::grey::level;
use crate::two_pile::{Bell, Field, Filter, Window};

/// For the commonest periods, and last for all others. Each has a grey for print.
const TINTS: [(Color, u8); 6] = [
    (colors::SKY, 190),
    (colors::ORANGE, 90),
    (colors::GREEN, 140),
    (colors::PURPLE, 45),
    (colors::YELLOW, 225),
    (colors::VERMILION, 10),
];

/// Periods that make the key as large as it gets.
const LONGEST: [u128; TINTS.len()] = [u32::MAX as u128; TINTS.len()];

impl Repeats {
    pub(super) fn write_figure(&self, lines: &[Vec<Cycle>; 2], output: Output) -> Result<()> {
        let block: usize = self.block();
        let greys = Greys::new(&self.field()?, self.filter(), output.job)?;
        let counts: BTreeMap<u128, u64> = super::periods(lines.iter().flatten());
        let mut periods: Vec<u128> = counts.keys().copied().collect();
        periods.sort_by_key(|period| Reverse(counts[period]));
        let tint = |cycles: &[Cycle], index: usize, along: usize| -> Option<Color> {
            let cycle: &Cycle =
                cycles.get(index).filter(|cycle| cycle.preperiod <= along as u128)?;
            let commoner =
                periods.iter().take(TINTS.len()).take_while(|&&period| period != cycle.period);
            Some(self.tint(commoner.count()))
        };
        let color = |x: usize, y: usize| -> Color {
            let grey: Color = colors::grey(level(greys.row(y)[x]));
            // The diagonal of the block meets each of its columns and rows once.
            let cells = (0..block)
                .map(|step| [x, y].map(|start| (start * block + step).min(self.size as usize - 1)));
            let shades = cells.map(|[x, y]| {
                let (down, across) = (tint(&lines[0], x, y), tint(&lines[1], y, x));
                let tint: Option<Color> = if y >= x { down.or(across) } else { across.or(down) };
                tint.map_or(grey, |tint| colors::mean([tint, tint, tint, grey].into_iter()))
            });
            colors::mean(shades)
        };
        let contents = [Cells::new(greys.size, color).into()];
        self.figure(&periods, block).write(&contents, output)
    }

    fn block(&self) -> usize {
        let block: usize = whole_factor(self.size as usize, self.style.map_width(1));
        grid_figure::even_block(block, |block| self.figure(&LONGEST, block))
    }

    fn filter(&self) -> Filter {
        Filter::bell(Bell::NARROW, [0, 0], [self.size; 2], self.block() as u64)
    }

    fn field(&self) -> Result<Field> {
        let [origin, size] = self.filter().reach([0, 0], [self.size; 2]);
        Ok(self.filter().suit(Field::new(&self.moves, Window::new(origin, size)?)?))
    }

    pub(super) fn check_figure(&self) -> Result<()> {
        self.figure(&LONGEST, self.block()).check()?;
        self.field().map(drop)
    }

    fn tint(&self, rank: usize) -> Color {
        let (color, grey) = TINTS[rank.min(TINTS.len() - 1)];
        self.style.palette.pick(color, grey)
    }

    /// The `periods` come commonest first.
    fn figure(&self, periods: &[u128], block: usize) -> Figure<'_> {
        let style: &Style = &self.style;
        let has_others: bool = periods.len() > TINTS.len();
        let mut named: Vec<(usize, u128)> = periods
            .iter()
            .copied()
            .take(TINTS.len() - usize::from(has_others))
            .enumerate()
            .collect();
        named.sort_by_key(|&(_, period)| period);
        let names = named.into_iter().map(|(rank, period)| {
            (rank, format!("{}{}", style.say("", "𝑝 = "), numerals::spaced(period)))
        });
        let others = has_others.then(|| (TINTS.len(), style.say("others", "…").to_owned()));
        let swatch = |(rank, label)| Swatch { color: self.tint(rank), label, count: None };
        let swatches: Vec<Swatch> = names.chain(others).map(swatch).collect();
        let key = Key::new(style.say("Repeats with period", ""), swatches);
        let panels = vec![grid_figure::panel(["n₁", "n₂"], [0, 0], [self.size; 2], block, key)];
        let caption = "A column is tinted from where it is proved to repeat downward, and a row from where it repeats to the right. Darker cells win.";
        let greys = (block > 1).then(|| format!(" {}", grid_figure::smooth_caption(block)));
        let caption: String = caption.to_owned() + &greys.unwrap_or_default();
        Figure {
            style,
            title: grid_figure::title(&self.moves),
            panels,
            columns: None,
            sizing: Sizing::SquareCells,
            caption,
        }
    }
}
