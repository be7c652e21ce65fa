//! The library as other programs use it. None of this needs the feature `cli`.

mod known_values;
mod streams;

mod watching;
