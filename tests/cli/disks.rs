//! A census is never lost, whatever the disk does.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::harness::{Folder, PROGRAM, wait_until};

/// A folder with `calls.so`.
fn tools() -> Folder {
    let tools = Folder::new();
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/failing.rs");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "--crate-type=cdylib", source, "-o"]).arg(tools.path("calls.so"));
    assert!(rustc.status().unwrap().success());
    tools
}

#[test]
fn with_failing_calls_a_census_is_saved_or_stays_as_it_was() {
    let (tools, folder) = (tools(), Folder::new());
    tools.run("census 3..9 -o whole.csv");

    for (failing, is_saved) in [
        ("flock", true),
        ("windows", true),
        ("share", true),
        ("fsync", false),
        ("close", false),
        ("rename", false),
    ] {
        folder.run("census 3..5 -o census.csv");
        let earlier = folder.read("census.csv");
        let mut command = folder.command("census 3..9 -o census.csv");
        command.env("LD_PRELOAD", tools.path("calls.so")).env("FAILING", failing);
        let output = command.output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(i32::from(!is_saved)), "{failing}: {message}");
        assert_eq!(message.contains("cannot write census.csv: Input/output error"), !is_saved);
        assert!(
            folder.read("census.csv") == if is_saved { tools.read("whole.csv") } else { earlier }
        );
        assert_eq!(folder.names(""), ["census.csv"]);
        fs::remove_file(folder.path("census.csv")).unwrap();
    }
}

#[test]
fn a_census_with_no_room_leaves_no_file() {
    let folder = Folder::new();
    let output = folder.in_shell("ulimit -f 0", "census 3..9 -o census.csv").output().unwrap();
    assert_eq!((output.status.code(), folder.names("")), (Some(1), vec![]));
}

#[test]
fn a_complete_census_that_is_read_only_is_plotted() {
    let folder = Folder::new();
    folder.run("census 3..9 -o kept/census.csv");
    fs::copy(PROGRAM, folder.path("program")).unwrap();
    for (name, mode) in [("", 0o777), ("kept/census.csv", 0o444), ("kept", 0o555)] {
        fs::set_permissions(folder.path(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    let is_root = fs::File::options().write(true).open(folder.path("kept/census.csv")).is_ok();
    let status = |range: &str| {
        let mut command = Command::new(folder.path("program"));
        command.args(["census", range, "-o", "kept/census.csv", "--plot", "census.png"]);
        if is_root {
            command.uid(65_534);
        }
        // The copy cannot run while a child that another test has just forked still holds it open.
        (0..100).find_map(|_| command.current_dir(folder.path("")).output().ok()).unwrap().status
    };
    assert!(status("3..9").success() && folder.path("census.png").exists());
    assert_eq!(status("3..10").code(), Some(1));
    fs::set_permissions(folder.path("kept"), fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn the_first_process_of_a_container_ends_with_the_status_of_its_signal() {
    let (tools, folder) = (tools(), Folder::new());
    let mut command = folder.command("census 3..30000 -o census.csv -q");
    let mut child = command
        .env("LD_PRELOAD", tools.path("calls.so"))
        .env("FAILING", "container")
        .spawn()
        .unwrap();
    wait_until(|| folder.path("census.csv").exists());
    Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(143));
}

/// Only root can act as a second user. For others, the lock is their own and read-only.
#[test]
fn a_second_user_waits_for_the_lock() {
    let folder = Folder::new();
    folder.run("census 3..5 -o census.csv");
    fs::copy(PROGRAM, folder.path("program")).unwrap();
    let name = format!(".pebbleplot-{:08x}.lock", zlib_rs::crc32::crc32(0, b"census.csv"));
    let lock = fs::File::create(folder.path(&name)).unwrap();
    lock.lock().unwrap();
    for (name, mode) in [("", 0o777), ("census.csv", 0o666), (&name, 0o444)] {
        fs::set_permissions(folder.path(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    let mut command = Command::new(folder.path("program"));
    command.args(["census", "3..9", "-qo", "census.csv"]).current_dir(folder.path(""));
    if fs::File::options().write(true).open(folder.path(&name)).is_ok() {
        command.uid(65_534);
    }
    let mut child = (0..100).find_map(|_| command.spawn().ok()).unwrap();
    wait_until(|| {
        assert!(child.try_wait().unwrap().is_none());
        let waiting = format!("-> FLOCK  ADVISORY  WRITE {} ", child.id());
        fs::read_to_string("/proc/locks").unwrap().contains(&waiting)
    });
    lock.unlock().unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(folder.json("census 3..9 -o census.csv")[0]["reused"], 7);
}
