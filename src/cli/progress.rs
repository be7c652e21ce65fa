//! What a job shows on stderr: a bar on a terminal, elsewhere estimates, and any counterexample.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

use super::stderr::{announce_counterexample, announce_disagreement, warn};
use crate::watch::Watch;

/// In seconds: when the first estimate comes, if as much is left, and the longest wait for another.
const FIRST_ESTIMATE: u64 = 2;
const LONGEST_SILENCE: u64 = 600;

pub(super) struct Indicator {
    pub(super) bar: ProgressBar,
    /// Qualifies an estimate: "about", say.
    left: &'static str,
    /// If estimates stand in for the bar, the second of the stage at which the next is due.
    due: Option<AtomicU64>,
}

impl Indicator {
    pub(super) fn new(quiet: bool, left: &'static str) -> Self {
        // It hides by itself from a pipe, and from a terminal that cannot redraw a line.
        let bar = if quiet { ProgressBar::hidden() } else { ProgressBar::no_length() };
        let due: Option<AtomicU64> = (bar.is_hidden() && !quiet).then(AtomicU64::default);
        Self { bar: bar.with_finish(ProgressFinish::AndClear), left, due }
    }
}

/// After an estimate at this second, the next comes when the job has run twice as long.
fn next_estimate(now: u64) -> u64 {
    now + now.min(LONGEST_SILENCE)
}

impl Watch for Indicator {
    fn stage(&self, total: Option<u64>) {
        let template: String = match total {
            None => "{spinner} {elapsed}".into(),
            Some(_) => format!("{{bar:40}} {{percent:>3}}%, {} {{eta}} left", self.left),
        };
        self.bar.set_style(ProgressStyle::with_template(&template).expect("the template is valid"));
        total.map_or_else(|| self.bar.unset_length(), |total| self.bar.set_length(total));
        self.bar.reset();
        self.due.iter().for_each(|due| due.store(FIRST_ESTIMATE, Relaxed));
    }

    fn advance(&self, units: u64) {
        self.bar.inc(units);
        let Some(due) = &self.due else { return };
        let now: u64 = self.bar.elapsed().as_secs();
        if due
            .fetch_update(Relaxed, Relaxed, |due| (due <= now).then(|| next_estimate(now)))
            .is_ok()
            && self.bar.eta() > Duration::from_secs(FIRST_ESTIMATE)
        {
            warn(format_args!("{} {} left", self.left, HumanDuration(self.bar.eta())));
        }
    }

    fn disagreement(&self, moves: [u64; 3]) {
        self.bar.suspend(|| announce_disagreement(moves));
    }

    fn counterexample(&self, moves: [u64; 3]) {
        self.bar.suspend(|| announce_counterexample(moves));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn estimates_are_renewed_ever_less_often_but_never_stop() {
        assert_eq!([2, 4, 512, 1024, 9000].map(next_estimate), [4, 8, 1024, 1624, 9600]);
    }

    /// No real counterexample is known, so this one is made up.
    #[test]
    fn a_counterexample_goes_to_stderr_even_when_quiet() {
        if let Some(notice) =
            crate::testing::alone(|| Indicator::new(true, "about").counterexample([1, 7, 10]))
        {
            assert!(
                notice.contains("COUNTEREXAMPLE") && notice.contains("pebbleplot period 1,7,10")
            );
        }
    }

    #[test]
    fn a_long_job_with_no_bar_gets_estimates() {
        let job = || {
            let indicator = Indicator::new(false, "about");
            indicator.stage(Some(1_000_000));
            for due in [FIRST_ESTIMATE, 0, 0] {
                std::thread::sleep(Duration::from_millis(10));
                indicator.due.as_ref().unwrap().store(due, Relaxed);
                indicator.advance(1);
            }
        };
        crate::testing::alone(job)
            .inspect(|lines| assert_eq!(lines.matches(" left\n").count(), 2, "{lines}"));
    }
}
