//! The program as its users run it.

mod advice;
mod animation;
mod article;
mod bad_input;
mod census;
#[cfg(target_os = "linux")]
mod compare;
mod disks;
mod explore;
mod family;
mod figures;
mod fractal;
mod grid;
mod harness;
mod legibility;
mod manual;
#[cfg(target_os = "linux")]
mod memory;
mod paper;
mod period;
mod releases;
mod repeats;
#[cfg(unix)]
mod safety;
mod sectors;
mod server;
mod zones;
