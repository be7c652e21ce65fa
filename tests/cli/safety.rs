//! A file appears whole or not at all, whatever stops the run.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use crate::harness::{Folder, PROGRAM};

/// Takes hours, with its draft open from the start.
const ENDLESS: &str = "grid 1,9 8,3 --origin 9e7,9e7 -q";

/// Runs the program from a shell, after a `setup` command.
fn in_shell(folder: &Folder, setup: &str, line: &str) -> Command {
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("{setup}; exec \"$0\" {line}"), PROGRAM])
        .current_dir(folder.path(""));
    command
}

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
                &in_shell(&folder, &format!("ulimit -f {blocks}"), &line).output().unwrap(),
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
    let output = in_shell(&folder, "ulimit -f 8", "fractal 60 --raw -o out.png --data out.csv")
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

#[test]
fn a_signal_leaves_the_earlier_file_and_no_draft() {
    for signal in ["-INT", "-TERM"] {
        let folder = Folder::new();
        fs::write(folder.path("out.png"), "earlier").unwrap();
        let mut child = folder.command(&format!("{ENDLESS} -o out.png")).spawn().unwrap();
        while folder.names("").len() == 1 {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(5));
        }
        Command::new("sh").args(["-c", &format!("kill {signal} {}", child.id())]).status().unwrap();
        assert!(!child.wait().unwrap().success());
        assert_untouched(&folder, "out.png");
    }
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
            in_shell(&folder, "umask 022", "grid 1,1 -q -o link.pbm").status().unwrap().success()
        );
    }
    assert!(folder.path("link.pbm").is_symlink() && folder.read("real.pbm").starts_with(b"P4"));
    assert_eq!(fs::metadata(folder.path("real.pbm")).unwrap().permissions().mode() & 0o777, 0o644);
}
