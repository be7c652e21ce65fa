//! The panel that shows a sweep: its axes, cells and caption.

use crate::figure::colors::{self, Color};
use crate::figure::{Axis, Cells, Coverage, Extent, Hairline, Key, Panel};
use crate::numerals;
use crate::one_pile::{Class, Effort};
use crate::sweep::{ClassMap, Counts, Lattice};

pub(crate) fn heading(lattice: &Lattice) -> String {
    format!("a₃ = {}", numerals::exact(lattice.a3())).replace(' ', "\u{a0}")
}

/// Counts that make a key as large as it can get, to check a figure's size before the sweep.
pub(crate) fn largest_counts(lattice: &Lattice) -> Counts {
    let pairs: u64 = lattice.pairs();
    Counts::from_fn(|_| pairs)
}

/// What the axes of a map cover. Where it has all values, or a sample of all, shares go from 0 to 1.
pub(crate) fn extents(lattice: &Lattice, in_shares: bool) -> [Extent; 2] {
    [0, 1].map(|axis| {
        let cells @ Extent { ends, margins } = of_cells(lattice, axis);
        let beyond: [f64; 2] = [ends[0], lattice.a3() - ends[1]].map(|pebbles| pebbles as f64);
        let is_whole: bool = beyond.iter().all(|&beyond| beyond < 2.0 * margins[0] + 1.0);
        let margins: [f64; 2] = [0, 1].map(|end| margins[end].max(beyond[end]));
        if in_shares && is_whole { Extent { ends, margins } } else { cells }
    })
}

fn of_cells(lattice: &Lattice, axis: usize) -> Extent {
    Extent::of_cells(lattice.ends()[axis], lattice.size()[axis])
}

/// Where the cells lie on axes with these `extents`, which have the ends of the `lattice`.
pub(crate) fn span(lattice: &Lattice, extents: [Extent; 2]) -> Coverage {
    [0, 1].map(|axis| {
        let (cells, whole) = (of_cells(lattice, axis), extents[axis]);
        let start: f64 = whole.margins[0] - cells.margins[0];
        [start, start + cells.length()].map(|pebbles| pebbles / whole.length())
    })
}

/// The axes a₁ and a₂, in pebbles or as `shares_of` a₃. The map is blank where a₁ ≥ a₂, but for cells
/// with this `side`.
pub(crate) fn plane(
    extents: [Extent; 2],
    shares_of: Option<u64>,
    cells: [usize; 2],
    side: f64,
) -> Panel {
    let [across, vertical] = [0, 1].map(|axis| match shares_of {
        Some(a3) => Axis::of_shares(["a₁/a₃", "a₂/a₃"][axis], extents[axis], a3),
        None => Axis::of_integers(["a₁", "a₂"][axis], extents[axis]),
    });
    let [x, y] = extents;
    let apart = (i128::from(x.ends[0]) - i128::from(y.ends[0])) as f64;
    // The half-plane a₁ − a₂ ≥ side, in coordinates that run from 0 to 1 along the axes.
    let blank = Some([x.length(), -y.length(), apart - x.margins[0] + y.margins[0] - side]);
    Panel {
        heading: String::new(),
        across,
        vertical,
        upward: true,
        cells,
        blank,
        key: Key::default(),
    }
}

pub(crate) fn panel(lattice: &Lattice, key: Key, in_shares: bool) -> Panel {
    let extents: [Extent; 2] = extents(lattice, in_shares);
    let sides: [f64; 2] = [0, 1].map(|axis| 2.0 * of_cells(lattice, axis).margins[0]);
    let cells: [usize; 2] =
        [0, 1].map(|axis| (extents[axis].length() / sides[axis]).round() as usize);
    let plane: Panel = plane(extents, in_shares.then_some(lattice.a3()), cells, sides[0]);
    Panel { heading: heading(lattice), key, ..plane }
}

/// From the colour of each pair by its indices, or `None` outside a₁ < a₂.
pub(crate) fn cells<'a>(
    lattice: &Lattice,
    color: impl Fn(usize, usize) -> Option<Color> + Sync + 'a,
) -> Cells<'a> {
    Cells::new(lattice.size(), move |column, row| color(column, row).unwrap_or(colors::WHITE))
        .bordered(Some(colors::WHITE))
}

pub(crate) fn class_cells<'a>(
    map: &'a ClassMap,
    color: impl Fn(Class) -> Color + Sync + 'a,
) -> Cells<'a> {
    let hairline: Option<Hairline> = hairline(&map.lattice, vec![color(Class::NONE)]);
    cells(&map.lattice, move |column, row| map.row(row).get(column).map(|&class| color(class)))
        .with_hairline(hairline)
}

/// The games of class `none`, from the corner of the first to that of the last.
pub(crate) fn hairline(lattice: &Lattice, colors: Vec<Color>) -> Option<Hairline> {
    let [first, last] = lattice.none_ends()?.map(i128::from);
    let point = |halves: i128| {
        let both: [i128; 2] = [halves, 2 * i128::from(lattice.a3()) - halves];
        [0, 1].map(|axis| of_cells(lattice, axis).place(both[axis], 2).clamp(0.0, 1.0))
    };
    let ends = [2 * first - 1, 2 * last + 1].map(point);
    Some(Hairline { ends, colors, has_cells: !lattice.is_sampled() })
}

/// A sample says nothing of how many games have the class `none`, so its count is left out of a `key`,
/// where it comes last.
pub(crate) fn hide_none_count(mut key: Key, lattice: &Lattice) -> Key {
    if lattice.is_sampled() && lattice.none_ends().is_some() {
        key.swatches.last_mut().expect("it has that class").count = None;
    }
    key
}

/// What a reader must know about one map: that it is a sample, or has `undecided` cycles.
pub(crate) fn caption(
    lattice: &Lattice,
    undecided: u64,
    is_one_of_several: bool,
) -> Option<String> {
    let mut notes: Vec<String> = Vec::new();
    if lattice.is_sampled() {
        let [columns, rows] = lattice.size();
        notes.push(format!("sampled at {columns} × {rows} values; counts are of the sample"));
    }
    if undecided > 0 {
        let bound: String = match lattice.question.effort {
            Effort::UNLIMITED => "the memory limit".into(),
            effort => format!("an effort of {} steps", numerals::spaced(effort.count())),
        };
        let share: String = numerals::percent(undecided, lattice.pairs());
        notes.push(format!("{share} of the pairs are undecided within {bound}"));
    }
    let subject: String = if is_one_of_several { heading(lattice) } else { "Note".into() };
    (!notes.is_empty()).then(|| format!("{subject}: {}.", notes.join("; ")))
}
