//! The program as its users run it.

mod article;
mod bad_input;
mod figures;
mod fractal;
mod grid;
mod harness;
mod manual;
mod paper;
mod period;
#[cfg(unix)]
mod safety;
mod version_1;
mod zones;
