//! Advice names only what the running command offers, and only where it could help.

use crate::harness::Folder;

fn flags(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
    words.filter(|word| word.starts_with("--"))
}

/// Every refusal in these tests passes through here.
#[track_caller]
pub fn assert_can_be_followed(line: &str, message: &str) {
    let help = Folder::new().run(&format!("{} --help", line.split(' ').next().unwrap()));
    for flag in flags(message) {
        assert!(flags(&help).any(|offered| offered == flag), "{line}: {message}");
    }
}

#[test]
fn each_command_gives_its_own_advice_and_following_it_helps() {
    let folder = Folder::new();
    // With the advice, and what to add to the line or to change in it.
    for (line, advice, [old, new]) in [
        ("fractal 10^15 --raw", "try --samples", ["10^15", "10^15 --samples 30"]),
        ("fractal 10^15 --step 9", "a larger --step", ["9", "10^14"]),
        ("compare 30 10^15 --samples 10^6", "a smaller --samples", ["10^6", "30"]),
        ("fractal 70 --labels", "leave out --labels", [" --labels", ""]),
        ("period 1,2 --terms 2000000", "a smaller --terms", ["2000000", "20"]),
        ("family s,2s --for s=1..3 --terms 2000000", "a smaller --terms", ["2000000", "20"]),
        ("repeats 1,500000 --size 10^6", "a smaller window", ["10^6", "3"]),
        ("grid 1,500000 --size 10^6", "a smaller window", ["10^6", "30"]),
        ("grid 1,1 --size 2000000x1", "--shrink", ["x1", "x1 --shrink 9"]),
        ("grid 1,1 -o g.pdf", "add --axes", ["-o", "--axes -o"]),
        ("zones --top 3 --a1 0.3..0.3", "widen it", ["..0.3", "..0.4"]),
        (
            "census 3..9 --plot c.png --width 10^5",
            "--width must be from 1 to 16384",
            ["10^5", "300"],
        ),
        (
            "article --font-size 90pt --print-width 2cm",
            "a larger --print-width or a smaller --font-size",
            ["90pt --print-width 2cm", "6pt --print-width 12cm --dpi 72"],
        ),
    ] {
        let message = String::from_utf8(folder.output(line).stderr).unwrap();
        assert!(message.contains(advice), "{line}: {message}");
        assert_can_be_followed(line, &message);
        folder.run(&line.replacen(old, new, 1));
    }
}

#[test]
fn more_effort_is_advised_only_where_effort_is_what_lacks() {
    let says = |line: &str| {
        let output = Folder::new().output(line);
        assert_eq!(output.status.code(), Some(1), "{line}");
        let message = String::from_utf8(output.stderr).unwrap();
        ["--effort", "memory"].map(|part| message.contains(part))
    };
    assert_eq!(
        says("grid 3,0 0,3 2,5 5,2 5,5 --origin 900,10^18 --size 10 --effort 1"),
        [true, false]
    );
    assert_eq!(
        says("grid 1,10^6 3,0 --origin 5,10^18 --size 10 --effort unlimited"),
        [false, true]
    );
    assert_eq!(says("period 13,24,42,53,66 --effort 9"), [true, false]);
    assert_eq!(says("period 3,10,10^18"), [false, true]);
}
