//! What a request can set, by name.
//!
//! A name is spelt here alone. Stored commands write it as a flag, and errors point at it, so that a
//! front end can say what to change in its own terms.

/// Lists each setting once, with its name.
macro_rules! settings {
    ($($setting:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting {
            $($setting,)*
        }

        impl Setting {
            #[cfg(test)]
            pub(crate) const ALL: &[Self] = &[$(Self::$setting,)*];

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$setting => $name,)*
                }
            }
        }
    };
}

settings! {
    A1 "a1",
    A2 "a2",
    Axes "axes",
    ColorBy "color-by",
    Columns "columns",
    Contrast "contrast",
    Dpi "dpi",
    Effort "effort",
    FontScale "font-scale",
    FontSize "font-size",
    For "for",
    Labels "labels",
    Misere "misere",
    Nim "nim",
    NoLegend "no-legend",
    NoPeriod "no-period",
    NoWords "no-words",
    Origin "origin",
    Outlines "outlines",
    Output "output",
    Palette "palette",
    Pile "pile",
    Plot "plot",
    PrintWidth "print-width",
    Raw "raw",
    Records "records",
    Samples "samples",
    Scale "scale",
    Seed "seed",
    Shard "shard",
    Shares "shares",
    Shrink "shrink",
    Size "size",
    Split "split",
    Step "step",
    Terms "terms",
    Title "title",
    Top "top",
    Transpose "transpose",
    Width "width",
}

/// A change that may get a refused request taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Use(Setting),
    Without(Setting),
    Another(Setting),
    Smaller(Setting),
    Larger(Setting),
}
