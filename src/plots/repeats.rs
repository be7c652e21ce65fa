//! Where the columns and rows of a two-pile game repeat.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Write;

use super::command::Command;
use super::greys::Greys;
use super::grid_figure;
use crate::error::{Result, refuse};
use crate::figure::colors::{self, Color};
use crate::figure::{Cells, Figure, Key, Style, Swatch, whole_factor};
use crate::files::Format;
use crate::limits;
use crate::numerals;
use crate::one_pile::{Cycle, Effort};
use crate::setting::Setting;
use crate::two_pile::{Columns, Field, Region, Vectors};
use crate::watch::Job;

/// For the commonest periods, and last for all others. Each has a grey for print.
const TINTS: [(Color, u8); 6] = [
    (colors::SKY, 190),
    (colors::ORANGE, 90),
    (colors::GREEN, 140),
    (colors::PURPLE, 45),
    (colors::YELLOW, 225),
    (colors::VERMILION, 10),
];

/// The cycles of the first columns or rows. Those after them are undecided.
pub(crate) struct Lines(pub(crate) Vec<Cycle>);

impl Lines {
    /// How many have each period.
    pub(crate) fn periods(&self) -> BTreeMap<u128, u64> {
        let mut periods: BTreeMap<u128, u64> = BTreeMap::new();
        self.0.iter().for_each(|cycle| *periods.entry(cycle.period).or_default() += 1);
        periods
    }

    /// A least-squares line from the corner through the longest preperiod so far. It proves nothing.
    pub(crate) fn slope(&self) -> Option<f64> {
        let (mut edge, mut products, mut squares): (u128, f64, f64) = (0, 0.0, 0.0);
        for (index, cycle) in self.0.iter().enumerate() {
            edge = edge.max(cycle.preperiod);
            products += index as f64 * edge as f64;
            squares += (index as f64).powi(2);
        }
        (self.0.len() >= 10).then(|| products / squares)
    }
}

pub(crate) struct RepeatsPlan {
    pub(crate) moves: Vectors,
    pub(crate) size: usize,
    effort: Effort,
    style: Style,
}

impl RepeatsPlan {
    pub(crate) fn new(
        moves: Vec<[u64; 2]>,
        size: u64,
        effort: Effort,
        style: Style,
    ) -> Result<Self> {
        if !(1..=limits::REPEATS).contains(&size) {
            refuse!(
                [Another(Setting::Size)],
                "the size must be from 1 to {}, not '{size}'",
                limits::REPEATS
            );
        }
        Ok(Self { moves: Vectors::new(moves)?, size: size as usize, effort, style })
    }

    pub(crate) fn check_figure(&self) -> Result<()> {
        self.style.check()?;
        self.field().map(drop)
    }

    /// The columns, and then the rows.
    pub(crate) fn lines(&self, job: &Job) -> Result<[Lines; 2]> {
        let lines = |moves: &Vectors| -> Result<Lines> {
            let columns = Columns::new(moves, self.size);
            columns.cycles(columns.repeat(self.effort, job)?, job).map(Lines)
        };
        Ok([lines(&self.moves)?, lines(&self.moves.transposed())?])
    }

    pub(crate) fn write(
        &self,
        lines: &[Lines; 2],
        format: Format,
        out: impl Write,
        job: &Job,
    ) -> Result<()> {
        let block: usize = self.block();
        let greys = Greys::new(&self.field()?, block, false, job)?;
        let mut counts: BTreeMap<u128, u64> = lines[0].periods();
        lines[1]
            .periods()
            .into_iter()
            .for_each(|(period, count)| *counts.entry(period).or_default() += count);
        let mut periods: Vec<u128> = counts.keys().copied().collect();
        periods.sort_by_key(|period| Reverse(counts[period]));
        let tint = |line: &Lines, index: usize, along: usize| -> Option<Color> {
            let cycle: &Cycle =
                line.0.get(index).filter(|cycle| cycle.preperiod <= along as u128)?;
            Some(
                self.tint(
                    periods
                        .iter()
                        .take(TINTS.len())
                        .take_while(|&&period| period != cycle.period)
                        .count(),
                ),
            )
        };
        let color = |x: usize, y: usize| -> Color {
            let grey: Color = colors::grey(greys.row(y)[x]);
            // The diagonal of the block meets each of its columns and rows once.
            let cells = (0..block)
                .map(|step| [x, y].map(|start| (start * block + step).min(self.size - 1)));
            let shades = cells.map(|[x, y]| {
                let (down, across) = (tint(&lines[0], x, y), tint(&lines[1], y, x));
                let tint: Option<Color> = if y >= x { down.or(across) } else { across.or(down) };
                tint.map_or(grey, |tint| colors::mean([tint, tint, tint, grey].into_iter()))
            });
            colors::mean(shades)
        };
        let contents = [Cells::new(greys.size, color).into()];
        self.figure(&periods).write(&contents, format, &self.command().line(), out, job)
    }

    pub(crate) fn command(&self) -> Command {
        let mut command =
            Command::new("repeats", self.moves.as_slice().iter().map(|[x, y]| format!("{x},{y}")));
        command.option(Setting::Size, Some(self.size));
        command.resolved(Setting::Effort, [self.effort], self.effort == Effort::DEFAULT);
        command.style(&self.style);
        command
    }

    fn block(&self) -> usize {
        whole_factor(self.size, self.style.map_width(1))
    }

    fn field(&self) -> Result<Field> {
        let mut field = Field::new(&self.moves, Region::new([0, 0], [self.size as u64; 2])?);
        let bytes: u128 = self.figure(&[u32::MAX.into(); TINTS.len()]).check()?;
        field.share_memory(bytes, Some(self.block())).map(|()| field)
    }

    fn tint(&self, rank: usize) -> Color {
        let (color, grey) = TINTS[rank.min(TINTS.len() - 1)];
        self.style.palette.pick(color, grey)
    }

    /// The `periods` come commonest first.
    fn figure(&self, periods: &[u128]) -> Figure<'_> {
        let style: &Style = &self.style;
        let swatch = |(rank, &period): (usize, &u128)| {
            let is_rest: bool = rank == TINTS.len() - 1 && periods.len() > TINTS.len();
            let name = format!("{}{}", style.say("", "𝑝 = "), numerals::grouped(period));
            let label: String = if is_rest { style.say("others", "…").into() } else { name };
            Swatch { color: self.tint(rank), label, count: None }
        };
        let swatches: Vec<Swatch> =
            periods.iter().take(TINTS.len()).enumerate().map(swatch).collect();
        let key = Key { heading: style.say("Repeats with period", ""), bar: None, swatches };
        let panels = vec![grid_figure::panel(
            ["n₁", "n₂"],
            [0, 0],
            [self.size as u64; 2],
            self.block(),
            key,
        )];
        let caption = "A column is tinted from where it is proved to repeat downward, and a row from where it repeats to the right. Darker cells win.";
        Figure {
            style,
            title: grid_figure::title(&self.moves),
            panels,
            columns: None,
            scale: None,
            caption: caption.into(),
        }
    }
}
