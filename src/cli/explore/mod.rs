//! `explore`: serves the page in `assets/explorer`, and the routes of [`crate::explorer`].

mod browser;
mod guard;
mod page;
mod response;
mod server;
mod socket;
mod work;

use std::fmt;
use std::net::{Ipv4Addr, TcpListener};
use std::thread;

use serde::Serialize;

use super::console::Console;
use super::stderr::warn;
use crate::error::{Result, refuse};
use crate::notation;

const EXAMPLES: &str = "\
Examples:
  pebbleplot explore
  pebbleplot explore --port 8293 --no-open";

/// Pan and zoom through the fractal and two-pile games in a browser, until interrupted
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The port on this machine's loopback address [default: a free one]
    #[arg(long, value_name = "N", value_parser = notation::integer)]
    port: Option<u64>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let port: u64 = self.port.unwrap_or(0);
        let Ok(port) = u16::try_from(port) else {
            refuse!("--port '{port}' is above 65535; leave it out to use a free one");
        };
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Ok(listener) => listener,
            Err(error) => {
                refuse!(
                    "cannot listen on port '{port}' ({error}); leave out --port to use a free one"
                )
            }
        };
        let report = Address { url: format!("http://{}/", listener.local_addr()?) };
        console.report(&report);
        if !self.no_open {
            // A browser in the terminal returns only once it is closed.
            drop(thread::Builder::new().spawn(move || {
                if !browser::open(&report.url) {
                    warn(format_args!("note: no browser could be started; open {}", report.url));
                }
            }));
        }
        Ok(server::serve(listener)?)
    }
}

#[derive(Serialize)]
struct Address {
    url: String,
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "exploring at {} until Ctrl-C", self.url)
    }
}
