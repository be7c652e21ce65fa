//! A file appears whole or not at all, whatever stops the run.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Output, Stdio};

use crate::harness::{Folder, PROGRAM, wait_until};

/// Takes hours, with its draft open from the start.
const ENDLESS: &str = "grid 3,0 0,3 2,5 5,2 5,5 --origin 9e7,9e7 -q";

#[track_caller]
fn assert_untouched(folder: &Folder, name: &str) {
    assert_eq!(folder.names(""), [name]);
    assert_eq!(folder.read(name), b"earlier");
}

#[track_caller]
fn assert_write_failed(output: &Output, name: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains(&format!("cannot write {name}")), "{message}");
}

#[test]
fn a_write_that_fails_in_the_middle_or_in_its_last_bytes_leaves_the_earlier_file() {
    for (line, name) in [
        ("grid 1,9 8,3 9,1 2,7 10,10 --size 5000 -o", "out.png"),
        ("grid 1,9 8,3 9,1 2,7 10,10 --size 5000 -o", "out.pbm"),
        ("grid 1,9 8,3 9,1 2,7 10,10 --size 5000 --shrink 3 -o", "out.png"),
        ("fractal 200 --raw -o", "out.png"),
        ("fractal 50 -o", "out.png"),
        ("fractal 50 -o", "out.svg"),
        ("fractal 50 -o", "out.pdf"),
        ("fractal 200 --no-image --data", "out.csv"),
    ] {
        let (folder, line) = (Folder::new(), format!("{line} {name}"));
        folder.run(&line);
        // `ulimit` counts blocks of 512 bytes.
        let whole_blocks = (folder.read(name).len() - 1) / 512;
        for blocks in [whole_blocks / 2, whole_blocks] {
            fs::write(folder.path(name), "earlier").unwrap();
            assert_write_failed(
                &folder.in_shell(&format!("ulimit -f {blocks}"), &line).output().unwrap(),
                name,
            );
            assert_untouched(&folder, name);
        }
    }
}

#[test]
fn failing_data_leaves_the_earlier_image_too() {
    let folder = Folder::new();
    fs::write(folder.path("out.png"), "earlier").unwrap();
    let output = folder
        .in_shell("ulimit -f 8", "fractal 60 --raw -o out.png --data out.csv")
        .output()
        .unwrap();
    assert_write_failed(&output, "out.csv");
    assert_untouched(&folder, "out.png");
}

#[test]
fn a_path_that_cannot_be_written_is_reported_before_the_work() {
    let folder = Folder::new();
    fs::write(folder.path("file"), "").unwrap();
    fs::create_dir(folder.path("folder.png")).unwrap();
    for name in ["file/out.png", "folder.png", &format!("{}.png", "x".repeat(300))] {
        for line in [ENDLESS, "fractal 30000", "compare 30000 3"] {
            assert_write_failed(&folder.output(&format!("{line} -o {name}")), name);
        }
    }
    assert_write_failed(
        &folder.output("fractal 30000 --no-image --data file/out.csv"),
        "file/out.csv",
    );
    assert_eq!(folder.names(""), ["file", "folder.png"]);
}

fn wait_for_a_draft(folder: &Folder, child: &mut Child) {
    wait_until(|| {
        assert!(child.try_wait().unwrap().is_none());
        folder.names("").iter().any(|name| name.starts_with(".pebbleplot-"))
    });
}

fn send(signal: &str, child: &Child) {
    Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
}

#[test]
fn a_signal_leaves_the_earlier_file_and_no_draft() {
    for signal in ["TERM", "XCPU", "USR1", "USR2", "ALRM"] {
        let folder = Folder::new();
        fs::write(folder.path("out.png"), "earlier").unwrap();
        let mut child =
            folder.in_shell("ulimit -c 0", &format!("{ENDLESS} -o out.png")).spawn().unwrap();
        wait_for_a_draft(&folder, &mut child);
        send(signal, &child);
        assert!(child.wait().unwrap().signal().is_some());
        assert_untouched(&folder, "out.png");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_ignored_signal_stays_ignored() {
    let folder = Folder::new();
    let mut child =
        folder.in_shell("trap '' INT QUIT HUP", &format!("{ENDLESS} -o out.png")).spawn().unwrap();
    wait_for_a_draft(&folder, &mut child);
    ["INT", "QUIT", "HUP", "TERM"].iter().for_each(|signal| send(signal, &child));
    assert_eq!(child.wait().unwrap().signal(), Some(15));
}

#[test]
fn a_map_is_reported_when_it_is_done_and_no_signal_loses_it() {
    let folder = Folder::new();
    let start = |options: &str| {
        let mut command =
            folder.command(&format!("fractal 30 30000 --cycles -o both.png {options}"));
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let first_line =
        |stream: &mut dyn Read| BufReader::new(stream).lines().next().unwrap().unwrap();
    let mut child = start("");
    assert_eq!(first_line(child.stdout.as_mut().unwrap()), "a3 = 30: 406 pairs");
    child.kill().and_then(|()| child.wait()).unwrap();

    let mut child = start("--json");
    assert_eq!(first_line(child.stderr.as_mut().unwrap()), "a3 = 30: 406 pairs");
    send("TERM", &child);
    let result: serde_json::Value =
        serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(serde_json::json!([result["pairs"], result["files"]]), serde_json::json!([406, []]));
}

#[test]
fn a_full_disk_loses_no_result() {
    let output =
        Folder::new().in_shell("ulimit -f 1", "fractal 30 -o out.png --json").output().unwrap();
    assert_write_failed(&output, "out.png");
    assert!(
        String::from_utf8(output.stdout).unwrap().ends_with("\"exceptions\":[],\"files\":[]}\n")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_stdout_is_a_failure_but_costs_no_file() {
    let folder = Folder::new();
    for line in ["--help", "--version", "fractal 9 -o out.png"] {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        assert_write_failed(&folder.command(line).stdout(full).output().unwrap(), "stdout");
    }
    assert_eq!(folder.names(""), ["out.png"]);
}

#[test]
fn an_overwritten_file_keeps_its_mode_and_a_chain_of_links_its_end() {
    let folder = Folder::new();
    symlink("second.pbm", folder.path("first.pbm")).unwrap();
    symlink("real.pbm", folder.path("second.pbm")).unwrap();
    folder.run("grid 1,1 -o first.pbm");
    fs::set_permissions(folder.path("real.pbm"), fs::Permissions::from_mode(0o600)).unwrap();
    folder.run("grid 1,1 -o first.pbm");
    assert!(folder.path("first.pbm").is_symlink() && folder.path("second.pbm").is_symlink());
    assert_eq!(fs::metadata(folder.path("real.pbm")).unwrap().mode() & 0o777, 0o600);
    symlink("ring.pbm", folder.path("ring.pbm")).unwrap();
    assert_write_failed(&folder.output("grid 1,1 -o ring.pbm"), "ring.pbm");
}

/// Only root can act as a second user, so for others there is nothing to see.
#[test]
fn another_users_file_in_a_sticky_folder_is_refused_before_the_work() {
    let folder = Folder::new();
    fs::write(folder.path("out.png"), "earlier").unwrap();
    if fs::metadata(folder.path("out.png")).unwrap().uid() != 0 {
        return;
    }
    fs::copy(PROGRAM, folder.path("program")).unwrap();
    for (name, mode) in [("", 0o1777), ("out.png", 0o666)] {
        fs::set_permissions(folder.path(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    let mut command = Command::new(folder.path("program"));
    command
        .args(ENDLESS.split(' '))
        .args(["-o", "out.png"])
        .current_dir(folder.path(""))
        .uid(65_534);
    // The copy cannot run while a child that another test has just forked still holds it open.
    let output = (0..100).find_map(|_| command.output().ok()).unwrap();
    assert_write_failed(&output, "out.png");
}

#[test]
fn a_closed_stdout_is_no_panic_and_the_files_are_still_written() {
    let folder = Folder::new();
    for line in ["fractal 20 21", "period 2,5,7 --json", "completions bash", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(line).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{line}");
    }
    assert_eq!(folder.names("output"), ["fractal-20.png", "fractal-21.png"]);
}

#[test]
fn files_have_ordinary_permissions_and_links_are_followed() {
    let folder = Folder::new();
    symlink("real.pbm", folder.path("link.pbm")).unwrap();
    // The link dangles the first time, and not the second.
    for _ in 0..2 {
        assert!(
            folder.in_shell("umask 022", "grid 1,1 -q -o link.pbm").status().unwrap().success()
        );
    }
    assert!(folder.path("link.pbm").is_symlink() && folder.read("real.pbm").starts_with(b"P4"));
    assert_eq!(fs::metadata(folder.path("real.pbm")).unwrap().permissions().mode() & 0o777, 0o644);
}
