//! A signal skips destructors, so drafts are deleted and held results printed here before the
//! process ends.
//!
//! If a handler cannot be set, the run goes on without it: the files asked for are safe either way.

use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use super::held::held;
use crate::files::target::drafts;

fn clean_up_and(exit: impl FnOnce()) {
    // While this lock is held, no other draft can be made or put in its place.
    let mut drafts = drafts();
    drafts.clear();
    // A reader that has stalled must not keep the process alive.
    let (done, wait) = channel();
    drop(thread::Builder::new().spawn(move || done.send(held().print().is_ok())));
    let _ = wait.recv_timeout(Duration::from_secs(1));
    exit();
}

#[cfg(unix)]
pub(super) fn clean_up_on_exit() {
    use signal_hook::consts::{
        SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU, SIGXFSZ,
    };
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    // Batch systems send the later ones. Once SIGXFSZ is caught, a file that grows past its limit is
    // an ordinary write error.
    let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGVTALRM, SIGUSR1, SIGUSR2, SIGXCPU];
    let ignored: u128 = ignored_signals();
    let caught =
        fatal.into_iter().filter(move |signal| ignored >> (signal - 1) & 1 == 0).chain([SIGXFSZ]);
    let (ready, wait) = channel::<()>();
    // The handlers are set on the thread that serves them, so that none is set without it.
    drop(thread::Builder::new().spawn(move || {
        let Ok(mut signals) = Signals::new(caught) else { return };
        drop(ready);
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            clean_up_and(|| {
                // Dying of the signal also stops a shell loop around the program, but the first
                // process of a container cannot.
                if std::process::id() != 1 {
                    drop(emulate_default_handler(signal));
                }
                std::process::exit(128 + signal);
            });
        }
    }));
    wait.iter().for_each(drop);
}

/// A bit for each signal that the parent ignored, as `nohup` and a shell's `&` do. A handler would
/// undo that. Only Linux tells; elsewhere, `nohup` shows by taking stderr off the terminal.
#[cfg(unix)]
fn ignored_signals() -> u128 {
    use std::io::IsTerminal;

    let status: String = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = |line: &str| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok();
    status.lines().find_map(mask).unwrap_or_else(|| (!std::io::stderr().is_terminal()).into())
}

#[cfg(not(unix))]
pub(super) fn clean_up_on_exit() {
    drop(ctrlc::set_handler(|| clean_up_and(|| std::process::exit(130))));
}
