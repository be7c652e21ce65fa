//! Preloaded into the program by `tests/cli/disks.rs`, it makes the calls fail that `FAILING` names.
//!
//! Each function has the signature of the C function that it hides, and passes its arguments on.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::fs;

const EIO: c_int = 5;
const EACCES: c_int = 13;
const ENOSYS: c_int = 38;
/// As macOS numbers it.
const ENOTSUP: c_int = 45;
const AT_FDCWD: c_int = -100;
const RTLD_NEXT: *mut c_void = usize::MAX as _;

unsafe extern "C" {
    fn dlsym(
        handle: *mut c_void,
        name: *const c_char,
    ) -> Option<extern "C" fn(c_int, c_int) -> c_int>;
    safe fn renameat(at: c_int, from: *const c_char, to_at: c_int, to: *const c_char) -> c_int;
    safe fn __errno_location() -> *mut c_int;
}

fn is_failing(what: &str) -> bool {
    std::env::var("FAILING").is_ok_and(|failing| failing == what)
}

fn path(file: c_int) -> String {
    fs::read_link(format!("/proc/self/fd/{file}")).unwrap_or_default().display().to_string()
}

fn call(name: &CStr, file: c_int, operation: c_int, error: Option<c_int>) -> c_int {
    let Some(error) = error else {
        return unsafe { dlsym(RTLD_NEXT, name.as_ptr()) }.unwrap()(file, operation);
    };
    unsafe { *__errno_location() = error };
    -1
}

#[unsafe(no_mangle)]
extern "C" fn flock(file: c_int, operation: c_int) -> c_int {
    assert!(!(is_failing("windows") && path(file).ends_with(".csv")));
    call(c"flock", file, operation, is_failing("flock").then_some(ENOSYS))
}

#[unsafe(no_mangle)]
extern "C" fn fsync(file: c_int) -> c_int {
    let error = is_failing("fsync").then_some(EIO).or(is_failing("share").then_some(ENOTSUP));
    call(c"fsync", file, 0, error)
}

#[unsafe(no_mangle)]
extern "C" fn rename(from: *const c_char, to: *const c_char) -> c_int {
    if is_failing("rename") {
        return call(c"rename", 0, 0, Some(EIO));
    }
    renameat(AT_FDCWD, from, AT_FDCWD, to)
}

#[unsafe(no_mangle)]
extern "C" fn getpid() -> c_int {
    if is_failing("container") { 1 } else { call(c"getpid", 0, 0, None) }
}

/// A draft is closed just before it replaces its file, which on Windows must not be open.
#[unsafe(no_mangle)]
extern "C" fn close(file: c_int) -> c_int {
    let is_draft = path(file).contains("/.pebbleplot-") && !path(file).contains(".lock");
    let is_held = is_failing("windows") && (0..64).any(|other| path(other).ends_with(".csv"));
    let error = is_failing("close").then_some(EIO).or(is_held.then_some(EACCES));
    call(c"close", file, 0, error.filter(|_| is_draft))
}
