//! Memory follows the work in hand, and all that is read has a limit.

use std::process::Output;

use crate::harness::Folder;

/// In 100 MB.
fn capped(folder: &Folder, line: &str) -> Output {
    folder.in_shell("ulimit -d 100000", &format!("--threads 2 {line}")).output().unwrap()
}

#[test]
fn what_writes_a_line_or_a_frame_for_each_game_streams() {
    let folder = Folder::new();
    std::fs::write(folder.path("games.txt"), "1,3\n".repeat(700)).unwrap();
    // Each of these writes or draws over 100 MB.
    for line in [
        "family s,2s+1 --for s=1..700 --terms 100000 --json --data x.csv",
        "period - --terms 100000 --json <games.txt",
        "fractal 3500 --no-image --data -",
        "fractal 3..130 --width 500 -o a3.gif",
        "grid 1,9 8,3 9,1 --size 40000 --axes",
    ] {
        let output = capped(&folder, &format!("{line} -q >/dev/null"));
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
fn endless_input_is_refused_and_little_of_it_is_quoted() {
    let folder = Folder::new();
    std::fs::write(folder.path("long.txt"), "x".repeat(20_000_000)).unwrap();
    std::fs::write(folder.path("bad.txt"), format!("1,{}\n", "x".repeat(900_000))).unwrap();
    let word = "x".repeat(100_000);
    for (line, part) in [
        ("period - </dev/zero", "1 MiB"),
        ("period - <long.txt", "1 MiB"),
        ("period - <bad.txt", "not a number"),
        ("census 3..5 --from /dev/zero", "32 MiB"),
        ("census 3..5 --from long.txt", "1 MiB"),
        (&format!("family s,{word} --for s=1..2"), "xxx"),
        (&format!("fractal 30 --step {word}"), "xxx"),
    ] {
        let output = capped(&folder, line);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{message}");
        assert!(message.contains(part) && message.len() < 1000, "{message}");
    }
}

#[test]
fn what_is_beyond_a_limit_is_refused_before_it_is_held() {
    let folder = Folder::new();
    for line in [
        "fractal 32769 --step 1 --color-by period",
        "fractal 30000..32000 --step 1 -o all.png",
        "fractal 300 --width 16384",
        "grid 1,500000 --size 10^6",
        "grid 0,90000000 --size 1x10^8 --shrink 1000",
        "grid 1,1 --size 10^6 --shrink 2 --contrast",
        "repeats 1,500000 --size 10^6",
    ] {
        let output = capped(&folder, line);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains("limit"), "{line}: {message}");
    }
}
