use crate::advice::assert_can_be_followed;
use crate::harness::Folder;

/// Each line must give status 2, say its part, advise only what its command has, and leave nothing behind.
#[track_caller]
fn assert_refused(cases: &[(&str, &str)]) {
    let folder = Folder::new();
    for (line, part) in cases {
        let output = folder.output(line);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{line}: {message}");
        assert!(message.contains(part), "{line}: {message}");
        assert_can_be_followed(line, &message);
        assert!(output.stdout.is_empty() && folder.names("").is_empty(), "{line}");
    }
}

#[test]
fn bad_moves_and_numbers() {
    assert_refused(&[
        ("period {}", "empty"),
        ("period 0,3", "'0'"),
        ("period 2 -5", "'-5' is negative, and moves which add pebbles are not supported"),
        ("grid '(2,-1),(1,2)'", "add pebbles"),
        ("grid 1,2 -1,2", "add pebbles"),
        (
            "period 2,5 --pile 5 12",
            "'12' after '--pile 5' could be one of the moves or another --pile",
        ),
        ("grid 1,2 --axes --origin 5,5 7,7", "another --origin"),
        ("fractal 100 200 --step 2 3", "another --step"),
        ("fractal 300 --print-width 8.5", "8.5cm"),
        ("fractal 300 --print-width infcm", "--print-width"),
        ("fractal 300 --dpi 0", "--dpi"),
        ("fractal 300 --columns 0", "--columns"),
        (
            "fractal 300 --print-width 2cm --font-size 12pt",
            "a larger --print-width or a smaller --font-size",
        ),
        ("fractal 30..40 --print-width 8cm --columns 9 -o f.pdf", "a smaller --columns"),
        ("fractal 300 --center 0.3,0.5", "--zoom"),
        ("fractal 300 --outlines 0", "'0'"),
        ("zones --top 20001", "20000"),
        ("period 1,2 --pile 1,000", "one pile or several"),
        ("period 1,2 --pile 3,4 --misere", "ordinary rules"),
        ("period 1,2 --title x", "add -o"),
        ("period 1,2 --terms 2001 -o f.png", "--terms"),
        ("period 2,5,7 --print-width 5cm --pile 10^15 --terms 10 -o p.png", "--print-width"),
        ("period - -o f.png", "one game"),
        ("family s,2t --for s=1..9", "'2t'"),
        ("family s,s2 --for s=1..9", "'s2'"),
        ("family s,1,050 --for s=1..9", "'050'"),
        ("family 2,5 --for s=1..9", "no s"),
        ("family s,s^30 --for s=1..9", "s = 4"),
        ("family s-9 --for s=1..9", "below 1"),
        ("family s --for s=1..10^6", "100000"),
        ("family s --for 1..9", "s=2..50"),
        ("census 2..9", "'2'"),
        ("census 3..40000", "32769"),
        ("census 3..9 --shard 0/4", "'0/4'"),
        ("census 3..9 -o census.txt", ".csv"),
        ("census 3..9 --from missing.csv", "missing.csv"),
        ("repeats 1,2 --size 0", "'0'"),
        ("grid 1,1 --origin 10^19,10^18", "10^18"),
        ("grid 1,1 --origin 10^9,10^9 --size 10^8 --shrink 10^6", "10^6"),
        ("grid 1,1 --size 10^9 --shrink 10^6", "10^8"),
        ("sectors - --size 0", "--size"),
        ("sectors 1,257", "256"),
        ("sectors 1,2 --size 20001", "20000"),
        ("sectors 1,2 --at 5,10^19", "10^18"),
        ("sectors 10^9,1 1,10^9 --at 10^10,10^10", "2^30"),
        ("sectors 1,2 --at 5,5 -o f.png", "--at"),
        ("sectors 1,2 -1,2", "add pebbles"),
        ("sectors - -o f.png", "one game"),
        ("zones --a1 0.3..0.3", "10^-9"),
        ("zones --a1 0.6..0.7 --a2 0.1..0.2", "a1 < a2"),
        ("zones --a1 0..50", "'0..50'"),
        ("period -2,5", "'-2,5' is negative"),
        ("period 1,6,7 --seed 012", "'012'"),
        ("period 1,2 --seed 000", "3 bits"),
        ("period 1,2 --effort 0", "'0'"),
        ("period 1,2 --threads 0", "'0'"),
        ("grid ''", "empty"),
        ("grid 0,0 1,1", "'(0,0)'"),
        ("grid 1,1 --size 0x5", "'0'"),
        ("grid 1,1 --size 16,000", "'16,000'"),
        ("grid 1,1 --origin -1,0", "negative"),
        ("grid 1,1 --scale 0", "'0'"),
        ("grid 1,1 --shrink 0 --axes", "'0'"),
        ("fractal 300 2", "'2'"),
        ("fractal 300 --a1 0..10", "'0..10'"),
        ("fractal 300 --a2 10..300", "1..299"),
        ("fractal 300 --a1 200..250 --a2 10..200", "no pair"),
        ("fractal 300 --step 0", "'0'"),
        ("fractal 300 --samples 0", "'0'"),
        ("fractal 300 --font-scale nan", "NaN"),
        ("fractal 300 --title 石", "'石'"),
        ("compare 300 0", "'0'"),
        ("fractal 30 --palette '#123456,#abcdef'", "2 colours"),
        ("fractal 30 --palette sepia", "'sepia'"),
    ]);
}

#[test]
fn unknown_extensions() {
    assert_refused(&[
        ("fractal 30 -o new/map.jpg", ".png or .svg or .pdf"),
        ("fractal 30 -o map.png/", "'map.png/'"),
        ("fractal 30 --raw -o map.svg", "'map.svg'"),
        ("fractal 30 --data map.txt", ".csv"),
        ("compare 30 31 -o both", "'both'"),
        ("grid 1,1 -o grid.pdf", "--axes"),
        ("grid 1,1 --axes -o grid.pbm", "'grid.pbm'"),
        ("article --format pbm", "'pbm'"),
    ]);
}

#[test]
fn options_that_contradict_each_other() {
    assert_refused(&[
        ("fractal 30 --raw --split", "--split"),
        ("fractal 30 --raw --title x", "--title"),
        ("fractal 30 --raw --color-by period", "--color-by"),
        ("fractal 30 --split --color-by period", "--color-by"),
        ("fractal 30 31 --raw -o both.png", "one raw map"),
        ("fractal 30 --step 2 --samples 9", "--samples"),
        ("fractal 30 --step 2 --step 3", "--step"),
        ("fractal 30 --no-image -o map.png", "--no-image"),
        ("grid 1,1 --shrink 2 --scale 2", "--scale"),
        ("grid 1,1 --shrink 2 -o grid.pbm", "--shrink"),
        ("grid 1,1 --contrast", "--shrink"),
        ("grid 1,1 --title x", "--axes"),
        ("grid 1,1 --origin 1,1 --origin 2,2", "--axes"),
        ("period 1,2 --seed 0 --nim", "--nim"),
        ("grid 1,1 --smooth 2 --shrink 2", "--shrink"),
        ("fractal 30 31 --fps 3", ".gif"),
        ("fractal 30 31 --fps 0 -o a3.gif", "0.01"),
        ("fractal 30 31 --color-by period -o a3.gif", "classes"),
        ("fractal 30 --data - --json", "stdout"),
        ("fractal 30 -o - --json", "stdout"),
        ("fractal 30 -o - --data -", "stdout"),
        ("article -o -", "folder"),
    ]);
}

#[test]
fn requests_beyond_the_limits() {
    let too_many: Vec<_> = (1..=4097).map(|x| (2 * x).to_string()).collect();
    assert_refused(&[
        (&format!("period {}", too_many.join(",")), "4096"),
        ("period 5..2000000", "2000005"),
        ("period 1..5000 --seed 0", "4096"),
        ("fractal 3..2003 -o a3.gif", "2000"),
        ("fractal 62 --labels", "60"),
        ("period 10^18+1", "10^18"),
        ("period 1 --pile 10^18+1", "10^18"),
        ("period 1 --terms 10^18", "1000000"),
        ("period 1 --threads 10^18", "1024"),
        ("fractal 10^18+1", "10^18"),
        ("fractal 32770 --raw", "--samples"),
        ("fractal 32770 --data all.csv", "--samples"),
        ("fractal 10^18 --samples 10^19", "32768"),
        ("fractal 32769 --step 1 --color-by period", "322000000"),
        ("fractal 32769 32768 32767 32766 --step 1 -o all.png", "1610000000"),
        ("fractal 300 --width 16384", "16384"),
        ("fractal 300 --width 10^19", "16384"),
        ("grid 1,1 --size 1000001x1", "--shrink"),
        ("grid 1,1 --scale 10^19", "1000000"),
        ("grid 1,1 --scale 10^19 --axes", "16384"),
        ("grid 1,1 --size 10^8 --scale 10^8 --axes", "16384"),
        ("grid 1,1 --size 10^19 --origin 10^19,0", "10^18"),
        ("grid 1,1 --size 20000 --shrink 1 --axes", "16384"),
        ("grid 1,500000 --size 10^6", "13000000000"),
        ("grid 1,1 --size 10^6 --shrink 2 --contrast", "810000000"),
    ]);
}

#[test]
fn every_spelling_gives_the_same_bytes() {
    let folder = Folder::new();
    folder.run("grid 3,0 0,3 --size 100x20 -o clean.png");
    folder.run(r"grid '\(A=\{(0,3),(3,0),(0,3)\}\)' --size 1e2×2_0 -o pasted.png");
    assert_eq!(folder.read("clean.png"), folder.read("pasted.png"));
    assert_eq!(folder.run("period S=7 S=2 S=5 S=5"), folder.run("period 2,5,7"));
}

#[test]
fn a_word_after_an_option_is_taken_where_it_has_one_reading() {
    let folder = Folder::new();
    assert_eq!(folder.json("fractal 50 --step 2 60 --no-image").len(), 2);
    assert_eq!(folder.json("fractal 50 51 --a1 1..10 60 --no-image").len(), 3);
    assert_eq!(folder.json("grid 1,2 --origin 5,5 2,1 --size 9")[0]["moves"][1][0], 2);
    assert_eq!(folder.json("period --pile 5 2 7")[0]["moves"][1], 7);
}
