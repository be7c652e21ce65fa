//! Numbers against a whole-number parameter, as dots.

use crate::error::Result;
use crate::figure::colors::Color;
use crate::figure::{Axis, Content, Extent, Figure, Key, Mark, Panel, Sizing, Style, Swatch};
use crate::files::Output;

/// A scale is logarithmic once its largest value is so many times the median.
const STEEP: u128 = 1000;

pub(crate) struct Series {
    /// For the key. May be empty if it is alone in its panel.
    pub(crate) name: String,
    pub(crate) color: Color,
    pub(crate) points: Vec<(u64, u128)>,
}

pub(crate) struct Plot {
    pub(crate) heading: String,
    /// The label of the vertical axis.
    pub(crate) unit: String,
    pub(crate) series: Vec<Series>,
}

pub(crate) struct Chart<'a> {
    pub(crate) style: &'a Style,
    pub(crate) title: String,
    pub(crate) parameter: String,
    pub(crate) ends: [u64; 2],
    pub(crate) plots: Vec<Plot>,
    pub(crate) notes: Vec<String>,
}

impl Chart<'_> {
    pub(crate) fn check(&self) -> Result<()> {
        self.style.check()?;
        self.figure().0.check()
    }

    pub(crate) fn write(&self, output: Output) -> Result<()> {
        let (figure, contents) = self.figure();
        figure.write(&contents, output)
    }

    fn figure(&self) -> (Figure<'_>, Vec<Content<'static>>) {
        let mut notes: Vec<String> = self.notes.clone();
        let (panels, contents) = self.plots.iter().map(|plot| self.panel(plot, &mut notes)).unzip();
        notes.dedup();
        let (style, title) = (self.style, self.title.clone());
        (
            Figure {
                style,
                title,
                panels,
                columns: None,
                sizing: Sizing::Free,
                caption: notes.join(" "),
            },
            contents,
        )
    }

    fn panel(&self, plot: &Plot, notes: &mut Vec<String>) -> (Panel, Content<'static>) {
        let padded = |ends: [u64; 2]| Extent {
            ends,
            margins: [((ends[1] - ends[0]) as f64 / 30.0).max(0.5); 2],
        };
        let across: Extent = padded(self.ends);
        let mut values: Vec<u128> =
            plot.series.iter().flat_map(|series| &series.points).map(|point| point.1).collect();
        let has_zero: bool = values.contains(&0);
        let rules: f64 = (60.0 / (values.len() as f64).sqrt()).clamp(2.5, 7.0);
        values.retain(|&value| value > 0);
        values.sort_unstable();
        let [least, median, most] = [0, values.len() / 2, values.len().saturating_sub(1)]
            .map(|rank| values.get(rank).map_or(1, |&value| value));
        let linear: Option<Extent> =
            (most < 1 << 60 && most / median < STEEP).then(|| padded([0, most as u64]));
        let logs = (least as f64).log10() - 0.2..(most as f64).log10() + 0.2;
        let share = |log: f64| (log - logs.start) / (logs.end - logs.start);
        let height = |value: u128| match linear {
            Some(extent) => Some(extent.place(value as i128, 1)),
            None => (value > 0).then(|| share((value as f64).log10())),
        };
        notes
            .extend((has_zero && linear.is_none()).then(|| "A log scale leaves out 0.".to_owned()));

        let dots = |series: &Series| {
            let points = series
                .points
                .iter()
                .filter_map(|&(x, y)| Some([across.place(x.into(), 1), height(y)?]));
            Mark::Dots(points.collect(), series.color, rules)
        };
        let named = plot.series.iter().filter(|series| !series.name.is_empty());
        let swatches = named.map(|series| Swatch {
            color: series.color,
            label: series.name.clone(),
            count: None,
        });
        let width: usize = self.style.map_width(self.plots.len());
        let panel = Panel {
            heading: plot.heading.clone(),
            across: Axis::of_integers(&self.parameter, across),
            vertical: match linear {
                Some(extent) => Axis::of_integers(&plot.unit, extent),
                None => Axis::of_logarithms(&plot.unit, logs.clone(), share),
            },
            upward: true,
            cells: [width, (3 * width).div_ceil(4)],
            blank: None,
            key: Key { swatches: swatches.collect(), ..Key::default() },
        };
        (panel, Content { cells: None, marks: plot.series.iter().map(dots).collect() })
    }
}
