//! `/v1/approach`: one leg of the way to a far window of two piles.
//!
//! Each leg leaves a checkpoint. So the page can show how far it has come, stop, and go on later.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde_json::json;

use super::piles::Piles;
use super::query::Query;
use super::reply::{Outcome, Reply};
use super::subject;
use crate::error::Error;
use crate::plots::Picture;
use crate::plots::grid::Grid;
use crate::watch::{Job, Watch};

/// Counts the rows of a job's first stage, and stops it when its second begins.
struct OneLeg<'a> {
    whole: &'a dyn Watch,
    stages: AtomicU64,
    rows: AtomicU64,
}

impl Watch for OneLeg<'_> {
    fn stage(&self, _total: Option<u64>) {
        self.stages.fetch_add(1, Relaxed);
    }

    fn advance(&self, rows: u64) {
        if !self.cancelled() {
            self.rows.fetch_add(rows, Relaxed);
        }
    }

    fn cancelled(&self) -> bool {
        self.stages.load(Relaxed) > 1 || self.whole.cancelled()
    }
}

pub(super) fn approach(mut query: Query, piles: &Piles, job: &Job) -> Outcome {
    let grid: Grid = subject::grid(&mut query)?;
    query.finish()?;
    grid.check()?;
    let [origin, size] = grid.filter(grid.origins[0]).reach(grid.origins[0], grid.size);
    let leg = OneLeg { whole: job.watch, stages: 0.into(), rows: 0.into() };
    let arrived: bool = piles.certified(&grid.moves, origin, size, job)?.is_some()
        || match piles.played(&grid.moves, origin, size, &Job::new(&leg)) {
            Ok(_) => true,
            Err(Error::Cancelled) => job.check().map(|()| false)?,
            Err(error) => return Err(error.into()),
        };
    Ok(Reply::json(&json!({ "rows": leg.rows.into_inner(), "arrived": arrived })))
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use crate::explorer::Explorer;

    #[test]
    fn the_legs_add_up_to_the_way_which_is_gone_once() {
        let explorer = Explorer::default();
        let leg = || -> (u64, bool) {
            let keys = [("moves", "1,9 8,3 9,1"), ("size", "64"), ("origin", "9000,7168")];
            let pairs = keys.map(|(key, text)| (key.into(), text.into())).into();
            let reply = explorer.answer("/v1/approach", pairs, &()).unwrap().unwrap();
            let reply: Value = serde_json::from_slice(&reply.body).unwrap();
            (reply["rows"].as_u64().unwrap(), reply["arrived"] == true)
        };
        // A leg may count a few rows more than it goes down.
        for (rows, has_arrived) in [(4096, false), (2048, false), (1024, true), (0, true)] {
            let (played, arrived) = leg();
            assert!((rows..=2 * rows).contains(&played) && arrived == has_arrived, "{played}");
        }
    }
}
