//! An error as the program words it: the library says what is wrong, and this adds which flag to change.

use crate::error::Error;
use crate::setting::{Remedy, Setting};

fn flag(remedy: Remedy) -> String {
    match remedy {
        Remedy::Use(setting) => format!("--{}", setting.name()),
        Remedy::Without(setting) => format!("it without --{}", setting.name()),
        Remedy::Another(setting @ (Setting::A1 | Setting::A2)) => {
            format!("another --{}, or for shares of A3, fractions such as 0.0..0.5", setting.name())
        }
        Remedy::Another(setting) => format!("another --{}", setting.name()),
        Remedy::Smaller(setting) => format!("a smaller --{}", setting.name()),
        Remedy::Larger(setting) => format!("a larger --{}", setting.name()),
    }
}

pub(super) fn with_advice(error: &Error) -> String {
    let remedies: &[Remedy] = match error {
        Error::Input { remedies, .. } => remedies,
        Error::Undecided { .. } => &[Remedy::Larger(Setting::Effort)],
        _ => &[],
    };
    let flags: Vec<String> = remedies.iter().copied().map(flag).collect();
    match &flags[..] {
        [] => error.to_string(),
        [only] => format!("{error}; try {only}"),
        [others @ .., last] => format!("{error}; try {} or {last}", others.join(", ")),
    }
}
