//! Starts the user's browser.

use std::path::Path;
use std::process::{Command, Stdio};

/// Tries those in `BROWSER`, which may mark the place of the `url` with `%s`, and then the system's own.
pub(super) fn open(url: &str) -> bool {
    let chosen: String = std::env::var("BROWSER").unwrap_or_default();
    let chosen = std::env::split_paths(&chosen).filter_map(|line| {
        let (program, rest): (&str, &str) = program_of(line.to_str()?.trim());
        let mut command = Command::new(program);
        command.args(rest.split_whitespace().map(|argument| argument.replace("%s", url)));
        command.args((!rest.contains("%s")).then_some(url));
        (!program.is_empty()).then_some(command)
    });
    chosen.chain(open::commands(url)).any(|mut command| {
        // In the program's own group, Ctrl-C would end the browser too.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command.status().is_ok_and(|status| status.success())
    })
}

/// The program that a `line` starts with, and the rest. Its path may have spaces, with or without quotes.
fn program_of(line: &str) -> (&str, &str) {
    let ends = line.match_indices(' ').map(|(end, _)| end).chain([line.len()]);
    let splits: Vec<(&str, &str)> =
        ends.map(|end| (line[..end].trim_matches(['"', '\'']), &line[end..])).collect();
    *splits.iter().rfind(|(program, _)| Path::new(program).is_file()).unwrap_or(&splits[0])
}
