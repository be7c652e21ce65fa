//! The panel that shows a sweep: its axes, cells and caption.

use crate::figure::colors::{self, Color};
use crate::figure::{Axis, Cells, Extent, Key, Panel};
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

pub(crate) fn extents(lattice: &Lattice) -> [Extent; 2] {
    [0, 1].map(|axis| Extent::of_cells(lattice.ends()[axis], lattice.size()[axis]))
}

/// The axes a₁ and a₂, in pebbles or as `shares_of` a₃. The map is blank where a₁ ≥ a₂.
pub(crate) fn plane(extents: [Extent; 2], shares_of: Option<u64>, cells: [usize; 2]) -> Panel {
    let [across, vertical] = [0, 1].map(|axis| match shares_of {
        Some(a3) => Axis::of_shares(["a₁/a₃", "a₂/a₃"][axis], extents[axis], a3),
        None => Axis::of_integers(["a₁", "a₂"][axis], extents[axis]),
    });
    let [x, y] = extents;
    // Each cell reaches a margin beyond the value at its centre.
    let apart = (i128::from(x.ends[0]) - i128::from(y.ends[0])) as f64 - 2.0 * x.margins[0];
    let blank = Some([x.length(), -y.length(), apart]);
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
    let plane: Panel = plane(extents(lattice), in_shares.then_some(lattice.a3()), lattice.size());
    Panel { heading: heading(lattice), key, ..plane }
}

/// From the colour of each pair by its indices, or `None` outside a₁ < a₂.
pub(crate) fn cells<'a>(
    lattice: &Lattice,
    color: impl Fn(usize, usize) -> Option<Color> + Sync + 'a,
) -> Cells<'a> {
    Cells::new(lattice.size(), move |column, row| color(column, row).unwrap_or(colors::WHITE))
}

pub(crate) fn class_cells<'a>(
    map: &'a ClassMap,
    color: impl Fn(Class) -> Color + Sync + 'a,
) -> Cells<'a> {
    cells(&map.lattice, move |column, row| map.row(row).get(column).map(|&class| color(class)))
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
        notes.push(format!("sampled at {columns} × {rows} values, so thin lines may be missed; counts are of the sample"));
    }
    if undecided > 0 {
        let bound: String = match lattice.question.effort {
            Effort::UNLIMITED => "the memory limit".into(),
            effort => format!("an effort of {} steps", numerals::grouped(effort.count())),
        };
        let share: String = numerals::percent(undecided, lattice.pairs());
        notes.push(format!("{share} of the pairs are undecided within {bound}"));
    }
    let subject: String = if is_one_of_several { heading(lattice) } else { "Note".into() };
    (!notes.is_empty()).then(|| format!("{subject}: {}.", notes.join("; ")))
}
