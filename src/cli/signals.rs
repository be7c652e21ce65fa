//! A signal skips destructors, so drafts are deleted here before the process ends.
//!
//! If a handler cannot be set, the run goes on without it: the files asked for are safe either way.

use crate::files::discard_drafts_and;

#[cfg(unix)]
pub(super) fn discard_drafts_on_exit() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    // Once SIGXFSZ is caught, a file that grows past its limit is an ordinary write error.
    let caught =
        [SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().chain(hangup_is_fatal().then_some(SIGHUP));
    let (ready, wait) = std::sync::mpsc::channel::<()>();
    // The handlers are set on the thread that serves them, so that none is set without it.
    drop(std::thread::Builder::new().spawn(move || {
        let Ok(mut signals) = Signals::new(caught) else { return };
        drop(ready);
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            // Dying of the signal, rather than exiting, also stops a shell loop around the program.
            discard_drafts_and(|| drop(emulate_default_handler(signal)));
        }
    }));
    wait.iter().for_each(drop);
}

/// Not under `nohup`, whose work a handler would undo. Only Linux tells; elsewhere, `nohup` shows
/// by taking stderr off the terminal.
#[cfg(unix)]
fn hangup_is_fatal() -> bool {
    use std::io::IsTerminal;

    let status: String = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored: Option<u128> = status
        .lines()
        .find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    ignored.map_or_else(|| std::io::stderr().is_terminal(), |signals| signals & 1 == 0)
}

#[cfg(not(unix))]
pub(super) fn discard_drafts_on_exit() {
    drop(ctrlc::set_handler(|| discard_drafts_and(|| std::process::exit(130))));
}
