//! An error as the program words it: the library says what is wrong, and this adds which flag to change.

use crate::error::{Cause, Error};

fn remedies(cause: Cause) -> Vec<String> {
    let window = |axis: usize| format!("--a{}", axis + 1);
    let remedies: &[&str] = match cause {
        Cause::Value(name) => &[&format!("another --{}", name.replace(' ', "-"))],
        Cause::ManyTerms => &["--pile"],
        Cause::ManyCards => &["a smaller --terms", "a smaller --width"],
        Cause::WindowOffTheMap(axis) => {
            &[&format!("another {}, or for shares of A3, fractions such as 0.0..0.5", window(axis))]
        }
        Cause::ManyValues(axis) => &["--samples", &window(axis)],
        Cause::ManyLabels => &["--a1", "--a2"],
        Cause::EmptyZoom => &["a smaller --zoom"],
        Cause::NarrowWindow => &["a larger --a1", "a larger --a2"],
        Cause::WindowOutsideTheTriangle => &["a smaller --a1", "a larger --a2"],
        Cause::FarWindow => &["a smaller --origin", "a smaller --size"],
        Cause::MemoryForMaps => &["--samples", "--a1"],
        Cause::MemoryForMapsAndFigure => &["--samples", "--a1", "a smaller --width"],
        Cause::MemoryForRows => &["--transpose", "a smaller --size"],
        Cause::MemoryForPicture => &["a larger --shrink", "a smaller --size", "a smaller --width"],
        Cause::LargeOnScreen => {
            &["a smaller --width", "a smaller --font-scale", "another --columns"]
        }
        Cause::LargeOnPaper => &["a smaller --dpi", "a smaller --print-width", "another --columns"],
        Cause::LargeAtScale => {
            &["a smaller --scale", "a larger --shrink", "a smaller --font-scale"]
        }
        Cause::LargeBitmap => &["--shrink", "a smaller --size", "a smaller --scale"],
        Cause::WideWords => {
            &["a larger --print-width", "a smaller --font-size", "another --title", "--no-legend"]
        }
        Cause::NoRoom => &["a larger --print-width", "a smaller --font-size"],
        Cause::NoRoomInARow => {
            &["a larger --print-width", "a smaller --font-size", "a smaller --columns"]
        }
        Cause::SeveralRawMaps => &["it without --output"],
        Cause::NeedsFigure => &["--axes"],
        Cause::NeedsGreys => &["--shrink", "--axes"],
        Cause::HasGreys => &["it without --shrink", "--axes"],
    };
    remedies.iter().map(|&remedy| remedy.to_owned()).collect()
}

pub(super) fn with_advice(error: &Error) -> String {
    let remedies: Vec<String> = match error {
        Error::Input { cause: Some(cause), .. } => remedies(*cause),
        Error::Undecided { .. } => vec!["a larger --effort".to_owned()],
        _ => Vec::new(),
    };
    match &remedies[..] {
        [] => error.to_string(),
        [only] => format!("{error}; try {only}"),
        [others @ .., last] => format!("{error}; try {} or {last}", others.join(", ")),
    }
}
