//! The explorer's routes as a WebAssembly module. `worker.js` is its one caller.
//!
//! A request and its reply pass through one buffer, which Rust owns. So the only `unsafe` is the naming
//! of the exports, and they are the only symbols with their names.

use std::cell::RefCell;

use pebbleplot::Explorer;

/// As in HTTP.
const DONE: u32 = 200;
const REFUSED: u32 = 400;

thread_local! {
    static EXPLORER: Explorer = Explorer::default();
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Makes room for a request of this `length`, and gives its place.
#[unsafe(no_mangle)]
extern "C" fn pebbleplot_room(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = vec![0; length];
        buffer.as_mut_ptr()
    })
}

/// Replaces the request, which is the JSON `[path, pairs]`, by its reply. Gives the status.
#[unsafe(no_mangle)]
extern "C" fn pebbleplot_answer() -> u32 {
    let (path, pairs): (String, Vec<(String, String)>) =
        serde_json::from_slice(&BUFFER.take()).expect("the page sends only requests");
    let outcome = EXPLORER.with(|explorer| explorer.answer(&path, pairs, &()));
    let (status, body): (u32, Vec<u8>) = match outcome.expect("the page asks only for routes") {
        Ok(reply) => (DONE, reply.body),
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
