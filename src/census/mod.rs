//! Counts, records and counterexamples over a range of a₃, kept in a file as they are found.

mod entry;
mod row;
mod store;
mod summary;
mod table;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub(crate) use self::entry::{Entry, Records};
use self::store::Store;
pub use self::summary::{CensusSummary, Longest};
use crate::error::Result;
use crate::one_pile::Triple;
use crate::watch::{Job, Part};

/// A finished a₃ is saved at once, unless the last save was more recent than this.
const SAVE_EVERY: Duration = Duration::from_secs(1);

/// One of `count` parts of a range that cost about the same, from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shard {
    pub(crate) index: u64,
    pub(crate) count: u64,
}

impl Shard {
    /// The cost grows with a₃, so the values are dealt from the `largest` down, to and fro. Shards
    /// that were started by different releases must fit together, so this must not change.
    pub(crate) fn has(self, a3: u64, largest: u64) -> bool {
        let (round, place) = ((largest - a3) / self.count, (largest - a3) % self.count);
        self.index == if round % 2 == 0 { place + 1 } else { self.count - place }
    }
}

/// Which rows a census is to have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scope {
    /// Of a₃.
    pub(crate) ends: [u64; 2],
    pub(crate) shard: Option<Shard>,
    pub(crate) with_records: bool,
}

/// All rows of a [`Scope`].
pub(crate) struct Completed {
    pub(crate) entries: Vec<Entry>,
    pub(crate) summary: CensusSummary,
    /// Whether the last save worked. If not, the rows are still worth reporting.
    pub(crate) saved: Result<()>,
}

impl Completed {
    pub(crate) fn into_summary(self) -> Result<CensusSummary> {
        self.saved.map(|()| self.summary)
    }
}

/// Computes the rows that neither the `file` nor the `others` have, and saves all to the `file` as it goes.
pub(crate) fn complete(
    scope: Scope,
    file: &Path,
    others: &[PathBuf],
    job: &Job,
) -> Result<Completed> {
    let Scope { ends: [low, high], shard, with_records } = scope;
    let mut store = Store::default();
    others.iter().try_for_each(|other| store.load(other).map(drop))?;
    let has_all_known: bool = file.is_file() && store.load(file)?;
    let values = (low..=high).filter(|&a3| shard.is_none_or(|shard| shard.has(a3, high)));
    let known = |store: &Store, a3: u64| -> Option<Entry> {
        store.get(a3).filter(|entry| !with_records || entry.records.is_some()).cloned()
    };

    // A file that lacks nothing is only read, so it may be read-only.
    let is_complete: bool = has_all_known && values.clone().all(|a3| known(&store, a3).is_some());
    let save = |store: &mut Store| if is_complete { Ok(()) } else { store.save(file) };
    save(&mut store)?;
    // The cost of playing a game grows about as a₃ does.
    let weight = |a3: u64| -> u64 { if with_records { a3 } else { 1 } };
    let missing = values.clone().filter(|&a3| known(&store, a3).is_none());
    job.watch.stage(Some(missing.map(|a3| (a3 - 1) * (a3 - 2) / 2 * weight(a3)).sum()));

    let (mut entries, mut disagreements): (Vec<Entry>, Vec<Triple>) = Default::default();
    let (mut computed, mut last_save): (usize, Instant) = (0, Instant::now());
    for a3 in values {
        if let Some(entry) = known(&store, a3) {
            entry.exceptions.iter().for_each(|&(a1, a2)| job.watch.counterexample([a1, a2, a3]));
            entries.push(entry);
            continue;
        }
        if last_save.elapsed() >= SAVE_EVERY {
            save(&mut store)?;
            last_save = Instant::now();
        }
        let part = Part { whole: job.watch, weight: weight(a3) };
        let (entry, pairs) = Entry::take(a3, with_records, &Job::new(&part))?;
        disagreements.extend(pairs.iter().map(|&(a1, a2)| [a1, a2, a3]));
        store.add(entry.clone(), "this run".into())?;
        entries.push(entry);
        computed += 1;
    }
    let summary = CensusSummary::new(&entries, computed, disagreements, is_complete);
    Ok(Completed { entries, summary, saved: save(&mut store) })
}
