//! The explorer's routes as a WebAssembly module. `worker.js` is its one caller.
//!
//! A request and its reply pass through one buffer, which Rust owns. So the only `unsafe` is the naming
//! of the exports, and they are the only symbols with their names.

use std::cell::RefCell;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use pebbleplot::{Explorer, Watch};

/// As in HTTP.
const DONE: u32 = 200;
const ASK_AGAIN: u32 = 202;
const REFUSED: u32 = 400;

thread_local! {
    static EXPLORER: Explorer = Explorer::default();
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Stops a job when its second stage begins.
///
/// Nothing can interrupt a worker. But each stage on the way to a far window of two piles leaves a
/// checkpoint, so the same request goes on from there, if the page still wants it.
#[derive(Default)]
struct OneStage(AtomicU32);

impl Watch for OneStage {
    fn stage(&self, _total: Option<u64>) {
        self.0.fetch_add(1, Relaxed);
    }

    fn cancelled(&self) -> bool {
        self.0.load(Relaxed) > 1
    }
}

/// Makes room for a request of this `length`, and gives its place.
#[unsafe(no_mangle)]
extern "C" fn pebbleplot_room(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = vec![0; length];
        buffer.as_mut_ptr()
    })
}

/// Replaces the request, which is the JSON `[path, pairs, in stages]`, by its reply. Gives the status.
#[unsafe(no_mangle)]
extern "C" fn pebbleplot_answer() -> u32 {
    let (path, pairs, in_stages): (String, Vec<(String, String)>, bool) =
        serde_json::from_slice(&BUFFER.take()).expect("the page sends only requests");
    let one_stage = OneStage::default();
    let watch: &dyn Watch = if in_stages { &one_stage } else { &() };
    let outcome = EXPLORER.with(|explorer| explorer.answer(&path, pairs, watch));
    let (status, body): (u32, Vec<u8>) = match outcome.expect("the page asks only for routes") {
        Ok(reply) => (DONE, reply.body),
        Err(_) if watch.cancelled() => (ASK_AGAIN, Vec::new()),
        Err(refusal) => (REFUSED, refusal.reply().body),
    };
    BUFFER.set(body);
    status
}

#[unsafe(no_mangle)]
extern "C" fn pebbleplot_reply() -> *const u8 {
    BUFFER.with_borrow(|buffer| buffer.as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn pebbleplot_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}
