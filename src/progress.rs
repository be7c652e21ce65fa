//! How an engine reports its progress without knowing who listens.

/// Listens to a job that runs in one or more stages.
pub(crate) trait Progress: Sync {
    /// A stage of at most `total` units of work begins.
    fn start(&self, total: u64);
    /// Another `units` of the stage are done.
    fn advance(&self, units: u64);
}

/// Nobody listens.
pub(crate) struct Silent;

impl Progress for Silent {
    fn start(&self, _total: u64) {}
    fn advance(&self, _units: u64) {}
}
