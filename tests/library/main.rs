//! The library as other programs use it. None of this needs the feature `cli`.

mod known_values;
mod streams;
mod version_1;
mod version_2;
mod watching;
