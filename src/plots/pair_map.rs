//! The panels that show a sweep: their axes, keys and cells.

use crate::figure::colors::{self, Color};
use crate::figure::{Axis, Key, Panel, Raster, Style, Swatch, Zoom, text};
use crate::one_pile::Effort;
use crate::sweep::{Class, ClassMap, Lattice};

const SUMS: [&str; 3] = ["a₁+a₂", "a₁+a₃", "a₂+a₃"];

/// The pairs of each class by mask, and then the undecided ones.
pub(super) type Counts = [u64; 9];

pub(super) fn counts(map: &ClassMap) -> Counts {
    std::array::from_fn(|index| {
        Class::ALL.get(index).map_or(map.undecided(), |&class| map.count(class))
    })
}

/// Counts that make a key as large as it can get, to check a figure's size before the sweep.
pub(super) fn largest_counts(lattice: &Lattice) -> Counts {
    [lattice.pairs(); 9]
}

/// A lattice at the size it is drawn.
pub(super) struct PairMap<'a> {
    pub(super) lattice: &'a Lattice,
    zoom: Zoom,
}

impl<'a> PairMap<'a> {
    /// The maps of one figure.
    pub(super) fn all(lattices: &'a [Lattice], style: &Style) -> Vec<Self> {
        let sides: Vec<usize> =
            lattices.iter().map(|lattice| lattice.a1.len().max(lattice.a2.len())).collect();
        let zooms: Vec<Zoom> = Zoom::fit_together(&sides, style.map_width());
        lattices.iter().zip(zooms).map(|(lattice, zoom)| Self { lattice, zoom }).collect()
    }

    pub(super) fn heading(&self) -> String {
        format!("a₃ = {}", text::exact(self.lattice.a3))
    }

    /// With axes in pebbles, or `in_shares` of a₃.
    pub(super) fn panel(&self, heading: String, key: Key, in_shares: bool) -> Panel {
        let axis = |index: usize, cells: usize| -> Axis {
            Axis {
                label: if in_shares { ["a₁/a₃", "a₂/a₃"] } else { ["a₁", "a₂"] }[index],
                ends: self.lattice.ends()[index],
                cells,
                zoom: self.zoom,
                shares_of: in_shares.then_some(self.lattice.a3),
            }
        };
        let (across, vertical): (Axis, Axis) =
            (axis(0, self.lattice.a1.len()), axis(1, self.lattice.a2.len()));
        Panel { heading, across, vertical, of_pairs: true, key }
    }

    pub(super) fn sum_panel(&self, counts: Counts, sum: usize) -> Panel {
        self.panel(format!("{}: {}", self.heading(), SUMS[sum]), sum_key(counts, sum), false)
    }

    /// From the colour of each pair by its indices, or `None` outside a₁ < a₂.
    pub(super) fn raster(&self, color: impl Fn(usize, usize) -> Option<Color> + Sync) -> Raster {
        let size: [usize; 2] = [self.lattice.a1.len(), self.lattice.a2.len()];
        Raster::new(size, self.zoom, true, |column, row| {
            color(column, row).unwrap_or(colors::WHITE)
        })
    }

    pub(super) fn class_raster(&self, map: &ClassMap) -> Raster {
        self.raster(|column, row| map.row(row).get(column).copied().map(colors::of_class))
    }

    /// Where the period divides the sum with this index.
    pub(super) fn sum_raster(&self, map: &ClassMap, sum: usize) -> Raster {
        let elsewhere: Color = colors::tint(colors::SUMS[sum]);
        self.raster(|column, row| {
            map.row(row).get(column).map(|&class| match class {
                Some(class) if class.divides(sum) => colors::SUMS[sum],
                Some(class) if class != Class::NONE => elsewhere,
                none_or_undecided => colors::of_class(none_or_undecided),
            })
        })
    }
}

pub(super) fn swatch(color: Color, label: &str, count: u64) -> Swatch {
    Swatch { color, label: label.to_owned(), count }
}

/// A swatch for the undecided pairs, if there are any.
pub(super) fn undecided_swatch(counts: Counts) -> Option<Swatch> {
    (counts[8] > 0).then(|| swatch(colors::UNDECIDED, "undecided", counts[8]))
}

fn divides_key(swatches: impl IntoIterator<Item = Swatch>, counts: Counts) -> Key {
    let swatches: Vec<Swatch> = swatches.into_iter().chain(undecided_swatch(counts)).collect();
    Key { heading: "The period divides", bar: None, swatches }
}

pub(super) fn class_key(counts: Counts) -> Key {
    let mut classes: [Class; 8] = Class::listed();
    // "The period divides none" reads best last.
    classes.rotate_left(1);
    let swatches = classes.map(|class| {
        let sums: Vec<&str> =
            (0..3).filter(|&sum| class.divides(sum)).map(|sum| SUMS[sum]).collect();
        let label: String = match sums.len() {
            0 => "none".into(),
            3 => "all three".into(),
            _ => sums.join(", "),
        };
        swatch(colors::of_class(Some(class)), &label, counts[class.index()])
    });
    divides_key(swatches, counts)
}

fn sum_key(counts: Counts, sum: usize) -> Key {
    let total = |divides: bool| -> u64 {
        Class::ALL[1..]
            .iter()
            .filter(|class| class.divides(sum) == divides)
            .map(|class| counts[class.index()])
            .sum()
    };
    let swatches: [Swatch; 3] = [
        swatch(colors::SUMS[sum], SUMS[sum], total(true)),
        swatch(colors::tint(colors::SUMS[sum]), "only other sums", total(false)),
        swatch(colors::of_class(Some(Class::NONE)), "none", counts[0]),
    ];
    divides_key(swatches, counts)
}

/// What a reader must know about one map: that it is a sample, or has undecided pairs.
pub(super) fn caption(
    lattice: &Lattice,
    counts: Counts,
    is_one_of_several: bool,
) -> Option<String> {
    let mut notes: Vec<String> = Vec::new();
    if lattice.is_sampled() {
        let [columns, rows]: [usize; 2] = [lattice.a1.len(), lattice.a2.len()];
        notes.push(format!("sampled at {columns} × {rows} values, so thin lines may be missed; counts are of the sample"));
    }
    if counts[8] > 0 {
        let bound: String = match lattice.effort {
            Effort::UNLIMITED => "the memory limit".into(),
            effort => format!("an effort of {} steps", text::grouped(effort.count())),
        };
        notes.push(format!(
            "{} of the pairs are undecided within {bound}",
            text::percent(counts[8], lattice.pairs())
        ));
    }
    let subject: String = if is_one_of_several {
        format!("a₃ = {}", text::exact(lattice.a3))
    } else {
        "Note".into()
    };
    (!notes.is_empty()).then(|| format!("{subject}: {}.", notes.join("; ")))
}
