//! A played game that goes against the theorems. Lean has checked those, so the program is at fault.

use std::fmt;

use crate::numerals::joined;
use crate::one_pile::Triple;

/// The lines of a summary, if there are any such games.
pub(crate) fn list(
    out: &mut fmt::Formatter<'_>,
    exceptions: &[Triple],
    disagreements: &[Triple],
) -> fmt::Result {
    for (claim, games) in [("conjecture", exceptions), ("formula", disagreements)] {
        if !games.is_empty() {
            let games = games.iter().map(|moves| format!("{{{}}}", joined(moves, ", ")));
            writeln!(out, "  The {claim} FAILED, at {}.", joined(games, ", "))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::testing::{PLANTED, alone};

    /// Runs the program with a formula that is wrong on purpose for {1, 3, 4}.
    fn assert_announced(line: &str, summary: &str) {
        let folder = tempfile::tempdir().unwrap();
        let printed = alone(|| {
            PLANTED.set([1, 3, 4]).unwrap();
            std::env::set_current_dir(folder.path()).unwrap();
            crate::cli::run_with(&Vec::from_iter(line.split(' ').map(Into::into)));
        });
        let Some(printed) = printed else { return };
        let notice = "COUNTEREXAMPLE to the formula: play gives {1, 3, 4}";
        assert!(printed.matches(notice).count() == 1 && printed.contains(summary), "{printed}");
    }

    #[test]
    fn a_map_announces_a_planted_fault() {
        assert_announced(
            "pebbleplot fractal 4 --cycles --no-image",
            "formula FAILED, at {1, 3, 4}.",
        );
    }

    #[test]
    fn a_census_announces_a_planted_fault() {
        assert_announced("pebbleplot census 3..9 --records", "formula FAILED, at {1, 3, 4}.");
    }

    #[test]
    fn a_game_announces_a_planted_fault() {
        assert_announced("pebbleplot period 1,3,4", "23, by play; the formula FAILED, with 12+13");
    }

    #[test]
    fn a_family_announces_a_planted_fault() {
        assert_announced("pebbleplot family 1,3,k --for k=4..9", "{1, 3, 4}  the formula FAILED");
    }

    #[test]
    fn a_quiet_run_announces_a_planted_fault() {
        assert_announced(
            "pebbleplot fractal 4 --cycles --no-image -q --json",
            r#""disagreements":[[1,3]]"#,
        );
    }
}
