//! What one tile says about a sector that repeats in two directions: all its periods, and its share
//! of losers.

use num_integer::Integer;

use super::edge::ProvedEdge;
use super::fan::ProvedFan;
use super::offset::Offset;
use super::periods::Periods;
use super::triangle::Triangle;
use crate::error::Result;
use crate::watch::Job;

const CELLS_PER_LOOK: i64 = 1 << 16;

/// Outcomes that repeat over the whole plane.
pub(super) struct Pattern {
    /// All its periods, however long.
    pub(super) periods: Periods,
    /// The losers among the cells, as a fraction in lowest terms.
    pub(super) share: [u64; 2],
}

impl Pattern {
    /// Of the sector between two neighbouring vectors of a fan. It is read from the tile to which
    /// the positions deep in that sector reduce.
    pub(super) fn of_fan(fan: &ProvedFan, [u, w]: [Offset; 2], job: &Job) -> Result<Self> {
        let half: i64 = fan.certificate().size * u.cross(w);
        let ends: [i64; 2] = [u, w].map(|vector| Integer::div_ceil(&half, &(2 * vector.t())));
        Self::of_tile(fan.triangle(), [u, w], ends, job)
    }

    /// Of the tile with the sides `u` and `w` that lies on a ray, as far out as it fits.
    pub(super) fn on_ray(
        triangle: &Triangle,
        [u, w]: [Offset; 2],
        ray: f64,
        job: &Job,
    ) -> Result<Self> {
        let t: i64 = triangle.size() - 1 - (u + w).t();
        let centre = Offset::on_diagonal(t, (ray * t as f64) as i64);
        let ends: [i64; 2] = [centre.cross(w), u.cross(centre)].map(|part| part + u.cross(w) / 2);
        Self::of_tile(triangle, [u, w], ends, job)
    }

    /// Of the rows that an edge proof covers. With `transposed`, they are the game's columns.
    pub(super) fn of_edge(edge: &ProvedEdge, transposed: bool, job: &Job) -> Result<Self> {
        let turned = |vector: Offset| if transposed { vector.transposed() } else { vector };
        let (rows, v) = (edge.certificate().rows as i64, edge.certificate().v);
        let periods = Periods::of([Offset::new(1, 0), Offset::new(0, v)].map(turned));
        Self::new(periods, |z| edge.row_loses(rows + turned(z).y.rem_euclid(v)), job)
    }

    /// The tile is where cross(z, w) and cross(u, z) are each at most its area below their `ends`.
    fn of_tile(
        triangle: &Triangle,
        [u, w]: [Offset; 2],
        ends: [i64; 2],
        job: &Job,
    ) -> Result<Self> {
        let area: i64 = u.cross(w);
        let times = |part: i64, end: i64| (part - end).div_euclid(area) + 1;
        let folded =
            |z: Offset| z - times(z.cross(w), ends[0]) * u - times(u.cross(z), ends[1]) * w;
        Self::new(Periods::of([u, w]), |z| triangle.loses(folded(z)), job)
    }

    /// From the outcomes, and some of their periods, of rank 2.
    fn new(known: Periods, loses: impl Fn(Offset) -> bool, job: &Job) -> Result<Self> {
        let torus = Torus::new(known, loses, job)?;
        // The least period within a diagonal divides the known one, and so does the least climb.
        let within = divisors(known.width).map(|y| Offset::on_diagonal(0, y));
        let periods: Periods = torus.first_period(within, job)?.map_or(known, |v| known.with(v));
        let climbs = divisors(known.climb.t())
            .flat_map(|t| (0..periods.width).map(move |y| Offset::on_diagonal(t, y)));
        let periods: Periods =
            torus.first_period(climbs, job)?.map_or(periods, |v| periods.with(v));

        let losers: usize = torus.cells.iter().filter(|&&loses| loses).count();
        let divisor: usize = losers.gcd(&torus.cells.len());
        Ok(Self { periods, share: [losers, torus.cells.len()].map(|n| (n / divisor) as u64) })
    }
}

/// Those below the `number` itself, in rising order.
fn divisors(number: i64) -> impl Iterator<Item = i64> {
    let small = (1..=number.isqrt()).filter(move |divisor| number % divisor == 0);
    let large = small.clone().rev().map(move |divisor| number / divisor);
    small.chain(large).filter(move |&divisor| divisor < number)
}

/// One outcome for each class of positions that differ by a known period.
struct Torus {
    periods: Periods,
    /// The first `width` cells of each diagonal below the `climb`.
    cells: Vec<bool>,
}

impl Torus {
    fn new(periods: Periods, loses: impl Fn(Offset) -> bool, job: &Job) -> Result<Self> {
        let mut cells: Vec<bool> = Vec::with_capacity((periods.climb.t() * periods.width) as usize);
        for t in 0..periods.climb.t() {
            for start in (0..periods.width).step_by(CELLS_PER_LOOK as usize) {
                job.check()?;
                let ys = start..periods.width.min(start + CELLS_PER_LOOK);
                cells.extend(ys.map(|y| loses(Offset::on_diagonal(t, y))));
            }
        }
        Ok(Self { periods, cells })
    }

    fn first_period(
        &self,
        vectors: impl Iterator<Item = Offset>,
        job: &Job,
    ) -> Result<Option<Offset>> {
        for vector in vectors {
            job.check()?;
            if self.repeats_by(vector) {
                return Ok(Some(vector));
            }
        }
        Ok(None)
    }

    fn repeats_by(&self, vector: Offset) -> bool {
        let Periods { climb, width } = self.periods;
        let diagonal = |t: i64| &self.cells[(t * width) as usize..][..width as usize];
        (0..climb.t()).all(|t| {
            let start: Offset = Offset::on_diagonal(t, 0) + vector;
            let start: Offset = if start.t() < climb.t() { start } else { start - climb };
            let (late, early) = diagonal(start.t()).split_at(start.y.rem_euclid(width) as usize);
            diagonal(t).split_at(early.len()) == (early, late)
        })
    }
}
