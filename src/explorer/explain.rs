//! `/v1/explain` and `/v1/outlines`: why a pixel looks as it does.

use std::ops::Range;

use serde::Serialize;

use super::piles::Piles;
use super::query::Query;
use super::reply::{Exact, Outcome, Reply};
use super::subject;
use crate::error::{Result, refuse};
use crate::notation;
use crate::numerals::joined;
use crate::one_pile::{Class, Classified, Cycle, Effort, Excerpt, Game, Solution, Triple};
use crate::plots::Picture;
use crate::plots::command::Command;
use crate::sweep::{UNLIMITED_UP_TO, matching_game};
use crate::two_pile::{Choices, Vectors};
use crate::watch::Job;
use crate::zones::{Zone, ZoneReport};

/// With large moves, more effort would need much memory.
const EFFORT_ON_SMALL_MOVES: Effort = Effort::steps(60_000_000);
const EFFORT_ON_LARGE_MOVES: Effort = Effort::steps(2_000_000);
/// More losing intervals would blur in a picture.
const MOST_INTERVALS: usize = 60;

pub(super) fn explain(mut query: Query, piles: &Piles, job: &Job) -> Outcome {
    let at: [u64; 2] = query.required("at", notation::position)?;
    if let Some(moves) = query.optional("moves", subject::moves)? {
        query.finish()?;
        return Ok(Reply::json(&PositionReport::new(&moves, at, piles, job)?));
    }
    let a3: u64 = query.required("a3", subject::a3)?;
    let against: Option<u64> = query.optional("against", subject::a3)?;
    query.finish()?;
    let moves: Triple = [at[0], at[1], a3];
    let report = PairReport::new(moves, job)?;
    let matching = against.and_then(|other| matching_game(moves, other));
    Ok(Reply::json(&PairReport {
        matching: matching.map(|[a1, a2, _]| [a1, a2].map(Exact)),
        ..report
    }))
}

pub(super) fn outlines(mut query: Query, job: &Job) -> Outcome {
    query.need("outlines")?;
    let fractal = subject::labelled_fractal(&mut query)?;
    fractal.check()?;
    query.finish()?;
    let (mut zones, mut largest): (Vec<Zone>, bool) = (Vec::new(), true);
    for search in fractal.searches(&fractal.lattices()?)? {
        let mut ranking = search.run(job)?;
        ranking.zones.retain(|zone| zones.iter().all(|other| other.label != zone.label));
        zones.append(&mut ranking.zones);
        largest &= ranking.are_largest;
    }
    let zones: Vec<ZoneReport<Exact<i64>>> = zones.iter().map(ZoneReport::new).collect();
    Ok(Reply::json(&serde_json::json!({ "zones": zones, "largest": largest })))
}

/// Each range is its first pile, and the one after its last.
#[derive(Serialize)]
struct ExcerptReport {
    piles: [Exact<u128>; 2],
    losing: Vec<[Exact<u128>; 2]>,
}

impl ExcerptReport {
    fn new(solution: &Solution, piles: Range<u128>, job: &Job) -> Option<Self> {
        let Excerpt { piles, losing } = solution.excerpt(piles, MOST_INTERVALS, job)?;
        let ends = |range: Range<u128>| [range.start, range.end].map(Exact);
        Some(Self { piles: ends(piles), losing: losing.into_iter().map(ends).collect() })
    }
}

/// `None` is undecided.
#[derive(Serialize)]
struct PairReport {
    class: Exact<Class>,
    /// Present only if play gave another.
    #[serde(skip_serializing_if = "Option::is_none")]
    class_by_formula: Option<Exact<Class>>,
    /// Whether play gave another class or period than the theorems.
    disagrees: bool,
    preperiod: Option<Exact<u128>>,
    period: Option<Exact<u128>>,
    /// Why there is no period, if so.
    undecided: Option<String>,
    zone: Option<ZoneReport<Exact<i64>>>,
    /// From pile 0, and from the preperiod.
    opening: Option<ExcerptReport>,
    cycle: Option<ExcerptReport>,
    command: String,
    /// The nearest pair of another map, if that was asked for.
    matching: Option<[Exact<u64>; 2]>,
}

impl PairReport {
    fn new(moves: Triple, job: &Job) -> Result<Self> {
        let [a1, a2, a3] = moves;
        if !(0 < a1 && a1 < a2 && a2 < a3) {
            refuse!("the pair '{a1},{a2}' does not have 0 < a1 < a2 < {a3}");
        }
        let effort: Effort =
            if a3 <= UNLIMITED_UP_TO { EFFORT_ON_SMALL_MOVES } else { EFFORT_ON_LARGE_MOVES };
        let solution: Solution = Game::new(moves)?.solve_watched(effort, job.watch)?;
        let Classified { class, by_formula, label, .. } = solution.classified.expect("three moves");
        let cycle: Option<Cycle> = solution.cycle();
        let report = Self {
            class: Exact(class),
            class_by_formula: (class != by_formula).then_some(Exact(by_formula)),
            disagrees: solution.disagrees(),
            preperiod: cycle.map(|cycle| Exact(cycle.preperiod)),
            period: solution.period().map(Exact),
            undecided: solution.period().is_none().then(|| solution.why_undecided()),
            zone: label.map(|label| ZoneReport::new(&Zone::of(label))),
            opening: ExcerptReport::new(&solution, 0..4 * u128::from(a3), job),
            cycle: cycle.and_then(|Cycle { preperiod, period }| {
                ExcerptReport::new(&solution, preperiod..preperiod + 2 * period, job)
            }),
            command: Command::new("period", [joined(moves, ",")]).line(),
            matching: None,
        };
        job.check().map(|()| report)
    }
}

#[derive(Serialize)]
struct PositionReport {
    first_player_wins: bool,
    legal_moves: Vec<[Exact<u64>; 2]>,
    winning_moves: Vec<[Exact<u64>; 2]>,
}

impl PositionReport {
    fn new(moves: &Vectors, at: [u64; 2], piles: &Piles, job: &Job) -> Result<Self> {
        let Choices { legal_moves, winning_moves } = Choices::new(moves, at, |origin, size| {
            piles.field(moves, origin, size, job)?.rows(job)
        })?;
        let exact =
            |moves: Vec<[u64; 2]>| moves.into_iter().map(|vector| vector.map(Exact)).collect();
        Ok(Self {
            first_player_wins: !winning_moves.is_empty(),
            legal_moves: exact(legal_moves),
            winning_moves: exact(winning_moves),
        })
    }
}
