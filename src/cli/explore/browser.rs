//! Starts the user's browser.

use std::process::{Command, Stdio};

/// Tries those in `BROWSER`, which may mark the place of the `url` with `%s`, and then the system's own.
pub(super) fn open(url: &str) -> bool {
    let chosen: String = std::env::var("BROWSER").unwrap_or_default();
    let chosen = std::env::split_paths(&chosen).filter_map(|line| {
        let line: &str = line.to_str()?;
        let mut arguments = line.split_whitespace().map(|argument| argument.replace("%s", url));
        let mut command = Command::new(arguments.next()?);
        command.args(arguments).args((!line.contains("%s")).then_some(url));
        Some(command)
    });
    chosen.chain(open::commands(url)).any(|mut command| {
        // In the program's own group, Ctrl-C would end the browser too.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command.status().is_ok_and(|status| status.success())
    })
}
