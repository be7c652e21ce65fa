//! The program as its users run it.

mod article;
mod bad_input;
mod census;
mod explore;
mod family;
mod figures;
mod fractal;
mod grid;
mod harness;
mod manual;
mod paper;
mod period;
mod releases;
mod repeats;
#[cfg(unix)]
mod safety;
mod server;
mod zones;
