//! A rectangle of pairs, what is asked of them, and what is known so far.

use std::ops::Range;

use num_integer::Integer;

use crate::one_pile::class::{Class, Triple};
use crate::one_pile::effort::Effort;
use crate::one_pile::engine::Cycle;
use crate::one_pile::walks::Label;
use crate::plane::{Convex, Vector};

/// What a sweep asks of each pair below one a₃, besides its class.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Question {
    pub(crate) a3: u64,
    pub(crate) effort: Effort,
    /// If so, a pair is decided only once its cycle is known.
    pub(crate) cycles: bool,
    pub(crate) zones: bool,
}

/// What was proved of one pair.
#[derive(Clone, Copy)]
pub(crate) struct Answer {
    pub(crate) class: Class,
    pub(crate) cycle: Option<Cycle>,
    pub(crate) zone: Option<Label>,
}

/// What was proved of some pairs. `None` is undecided, and a list that was not asked for is empty.
#[derive(Debug, Default)]
pub(crate) struct Answers {
    pub(crate) classes: Vec<Option<Class>>,
    pub(crate) cycles: Vec<Option<Cycle>>,
    pub(crate) zones: Vec<Option<Label>>,
}

impl Answers {
    pub(crate) fn get(&self, index: usize) -> Option<Answer> {
        Some(Answer {
            class: self.classes[index]?,
            cycle: self.cycles.get(index).copied().flatten(),
            zone: self.zones.get(index).copied().flatten(),
        })
    }

    pub(crate) fn clear(&mut self) {
        self.classes.clear();
        self.cycles.clear();
        self.zones.clear();
    }

    pub(crate) fn extend(&mut self, other: &Self, range: Range<usize>) {
        self.classes.extend_from_slice(&other.classes[range.clone()]);
        self.cycles.extend_from_slice(other.cycles.get(range.clone()).unwrap_or_default());
        self.zones.extend_from_slice(other.zones.get(range).unwrap_or_default());
    }
}

/// The pairs a₁ < a₂ from two lists, neither empty nor descending.
pub(crate) struct Tile<'a> {
    pub(super) question: Question,
    pub(super) a1: &'a [u64],
    pub(super) a2: &'a [u64],
    /// A row of `a1.len()` for each a₂, of which those with a₁ ≥ a₂ stay `None`.
    pub(crate) answers: Answers,
    /// For each row, how many pairs it has.
    lengths: Vec<usize>,
    /// How many pairs are undecided.
    pub(crate) open: usize,
}

impl<'a> Tile<'a> {
    pub(crate) fn new(question: Question, a1: &'a [u64], a2: &'a [u64]) -> Self {
        let cells = |asked: bool| if asked { a1.len() * a2.len() } else { 0 };
        let answers = Answers {
            classes: vec![None; cells(true)],
            cycles: vec![None; cells(question.cycles)],
            zones: vec![None; cells(question.zones)],
        };
        let lengths: Vec<usize> = a2.iter().map(|&a2| a1.partition_point(|&a1| a1 < a2)).collect();
        Self { question, a1, a2, answers, open: lengths.iter().sum(), lengths }
    }

    /// The cells of the pairs in the row with this index.
    pub(crate) fn row(&self, row: usize) -> Range<usize> {
        row * self.a1.len()..row * self.a1.len() + self.lengths[row]
    }

    pub(crate) fn moves(&self, cell: usize) -> Triple {
        [self.a1[cell % self.a1.len()], self.a2[cell / self.a1.len()], self.question.a3]
    }

    pub(super) fn is_open(&self, cell: usize) -> bool {
        self.answers.classes[cell].is_none()
    }

    /// The game in a `cell`, if there is one and it is undecided.
    pub(super) fn open_pair(&self, cell: usize) -> Option<Triple> {
        self.is_open(cell).then(|| self.moves(cell)).filter(|[a1, a2, _]| a1 < a2)
    }

    /// Every cell once, each far from those just before it.
    pub(super) fn scattered(&self) -> impl Iterator<Item = usize> + use<> {
        let count = self.answers.classes.len();
        let stride: usize =
            (count * 618 / 1000..).find(|stride| stride.gcd(&count) == 1).unwrap_or(1);
        let next = move |&cell: &usize| {
            Some(cell + stride - if cell + stride < count { 0 } else { count })
        };
        std::iter::successors(Some(count / 2), next).take(count)
    }

    /// The cells of the undecided pairs.
    pub(crate) fn open_cells(&self) -> impl Iterator<Item = usize> {
        let rows = 0..if self.open > 0 { self.a2.len() } else { 0 };
        rows.flat_map(|row| self.row(row)).filter(|&cell| self.is_open(cell))
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: usize, Answer { class, cycle, zone }: Answer) {
        self.open -= usize::from(self.answers.classes[cell].replace(class).is_none());
        if self.question.cycles {
            self.answers.cycles[cell] = cycle;
        }
        if self.question.zones {
            self.answers.zones[cell] = zone;
        }
    }

    /// Decides the open pairs within a `piece` of the zone with this `label`.
    pub(super) fn fill(&mut self, piece: &Convex, label: Label) {
        let a3: u64 = self.question.a3;
        let [left, right] = [self.a1[0], self.a1[self.a1.len() - 1]];
        let [bottom, top] = [self.a2[0], self.a2[self.a2.len() - 1]];
        let corners = [[left, bottom], [left, top], [right, bottom], [right, top]]
            .map(|[a1, a2]| Vector::from([a1, a2, a3]));
        // Only the lines that meet the tile matter, and the class changes only on a spoke.
        let meets = |line: &Vector| {
            let sides = corners.map(|corner| line.dot(corner).signum());
            sides != [1; 4] && sides != [-1; 4]
        };
        let edges: Vec<Vector> = piece.edges().iter().map(|edge| edge.line).filter(meets).collect();
        let spokes: Vec<Vector> = label.spokes().into_iter().filter(meets).collect();
        let above = |a2: u64, Vector([_, y, z]): Vector| {
            (i128::from(a2) * i128::from(z)).cmp(&(i128::from(y) * i128::from(a3)))
        };
        let first = self.a2.partition_point(|&a2| piece.corners().all(|at| above(a2, at).is_lt()));
        let end = self.a2.partition_point(|&a2| piece.corners().any(|at| above(a2, at).is_le()));

        for row in first..end {
            let (a1, a2): (&[u64], u64) = (self.a1, self.a2[row]);
            let side = |line: Vector, a1: u64| line.dot(Vector([a1, a2, a3].map(|x| x as i64)));
            let (mut start, mut end): (usize, usize) = (0, self.lengths[row]);
            for &edge in &edges {
                if edge.0[0] > 0 {
                    start += a1[start..end].partition_point(|&a1| side(edge, a1) < 0);
                } else {
                    end = start + a1[start..end].partition_point(|&a1| side(edge, a1) >= 0);
                }
            }
            while start < end {
                let alike: usize = spokes.iter().fold(end - start, |alike, &spoke| {
                    let sign: i128 = side(spoke, a1[start]).signum();
                    a1[start..][..alike].partition_point(|&a1| side(spoke, a1).signum() == sign)
                });
                if let Some(class) = label.class([a1[start], a2, a3]) {
                    let first: usize = self.row(row).start + start;
                    self.fill_cells(first..first + alike, class, label);
                }
                start += alike;
            }
        }
    }

    fn fill_cells(&mut self, cells: Range<usize>, class: Class, label: Label) {
        let classes: &mut [Option<Class>] = &mut self.answers.classes[cells.clone()];
        self.open -= classes.iter().filter(|class| class.is_none()).count();
        classes.fill(Some(class));
        for zone in self.answers.zones.get_mut(cells).unwrap_or_default() {
            zone.get_or_insert(label);
        }
    }
}
