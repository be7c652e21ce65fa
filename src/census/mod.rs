//! Counts, records and counterexamples over a range of a₃, kept in a file as they are found.

mod entry;
mod store;
mod summary;
mod table;

use std::path::PathBuf;
use std::time::{Duration, Instant};

pub(crate) use self::entry::{Entry, Records};
use self::store::Store;
pub(crate) use self::summary::{Longest, Summary};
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
#[derive(Clone, Copy)]
pub(crate) struct Scope {
    /// Of a₃.
    pub(crate) ends: [u64; 2],
    pub(crate) shard: Option<Shard>,
    pub(crate) with_records: bool,
}

/// A census with the rows that its files already have.
pub(crate) struct Census {
    pub(crate) scope: Scope,
    pub(crate) path: PathBuf,
    store: Store,
    /// Whether the file has all of those.
    is_saved: bool,
}

/// All rows of a [`Scope`].
pub(crate) struct Completed {
    pub(crate) entries: Vec<Entry>,
    pub(crate) summary: Summary,
    /// Whether the last save worked. If not, the rows are still worth reporting.
    pub(crate) saved: Result<()>,
    /// Whether the file lacked nothing, and so was not written.
    pub(crate) was_complete: bool,
}

impl Census {
    /// Reads the file at `path`, if there is one, and the `others`.
    pub(crate) fn open(scope: Scope, path: PathBuf, others: &[PathBuf]) -> Result<Self> {
        scope.ends.into_iter().try_for_each(Entry::check_a3)?;
        let mut store = Store::default();
        others.iter().try_for_each(|file| store.load(file).map(drop))?;
        let is_saved: bool = path.is_file() && store.load(&path)?;
        Ok(Self { scope, path, store, is_saved })
    }

    /// Computes the rows that are missing, and saves as it goes.
    pub(crate) fn complete(&self, job: &Job) -> Result<Completed> {
        let Scope { ends: [low, high], shard, with_records } = self.scope;
        let values = (low..=high).filter(|&a3| shard.is_none_or(|shard| shard.has(a3, high)));
        let known = |store: &Store, a3: u64| -> Option<Entry> {
            store.get(a3).filter(|entry| !with_records || entry.records.is_some()).cloned()
        };
        let mut store: Store = self.store.clone();
        // A file that lacks nothing is only read, so it may be read-only.
        let is_complete: bool =
            self.is_saved && values.clone().all(|a3| known(&store, a3).is_some());
        let save = |store: &mut Store| if is_complete { Ok(()) } else { store.save(&self.path) };
        save(&mut store)?;
        // The cost of playing a game grows about as a₃ does.
        let weight = |a3: u64| -> u64 { if with_records { a3 } else { 1 } };
        let missing = values.clone().filter(|&a3| known(&store, a3).is_none());
        job.watch.stage(Some(missing.map(|a3| (a3 - 1) * (a3 - 2) / 2 * weight(a3)).sum()));

        let (mut entries, mut disagreements): (Vec<Entry>, Vec<Triple>) = Default::default();
        let (mut computed, mut last_save): (usize, Instant) = (0, Instant::now());
        for a3 in values {
            if let Some(entry) = known(&store, a3) {
                entry
                    .exceptions
                    .iter()
                    .for_each(|&(a1, a2)| job.watch.counterexample([a1, a2, a3]));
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
        let summary = Summary::new(&entries, computed, disagreements);
        Ok(Completed { entries, summary, saved: save(&mut store), was_complete: is_complete })
    }
}
