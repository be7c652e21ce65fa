//! `fractal -o F.gif`.

use std::collections::BTreeSet;

use crate::harness::Folder;

/// Those of the command in its comment.
pub fn arguments(gif: &[u8]) -> String {
    let start = gif.windows(11).position(|part| part == b"pebbleplot ").unwrap();
    let (mut rest, mut command) = (&gif[start - 1..], String::new());
    while let [length @ 1..=255, blocks @ ..] = rest {
        let (block, later) = blocks.split_at(usize::from(*length));
        command += std::str::from_utf8(block).unwrap();
        rest = later;
    }
    command.split_off(11)
}

#[test]
fn each_a3_has_a_frame_in_which_only_the_map_and_the_heading_change() {
    let folder = Folder::new();
    let results = folder.json("fractal 9 99..101 10^6 --width 300 --fps 4 -o a3.gif");
    assert_eq!(results.len(), 5);
    let bytes = folder.read("a3.gif");
    let mut gif = gif::Decoder::new(&bytes[..]).unwrap();
    let (width, palette) = (usize::from(gif.width()), gif.global_palette().unwrap().to_vec());
    let mut frames = Vec::new();
    while let Some(frame) = gif.read_next_frame().unwrap() {
        assert_eq!((frame.delay, usize::from(frame.width), &frame.palette), (25, width, &None));
        let color = |&index: &u8| palette.as_chunks::<3>().0[usize::from(index)];
        frames.push(Vec::from_iter(frame.buffer.iter().map(color)));
    }
    assert_eq!(BTreeSet::from_iter(&frames).len(), 5);

    let raw = folder.draw("fractal 9 --raw").palette;
    let classes = &raw.as_chunks::<3>().0[..8];
    for frame in &frames {
        let colored = frame.iter().filter(|[red, green, blue]| red != green || green != blue);
        assert!(colored.clone().count() > 20_000);
        assert_eq!(colored.filter(|pixel| !classes.contains(pixel)).count(), 0);
    }
    // The axes lie to the left of all colour, and the legend in the lower right.
    let height = frames[0].len() / width;
    let is_still =
        |at: &usize| at % width < 40 || at % width > width * 3 / 5 && at / width > height * 3 / 5;
    for at in (0..width * height).filter(is_still) {
        assert!(frames.iter().all(|frame| frame[at] == frames[0][at]), "{at} of {width}");
    }
}

#[test]
fn its_comment_draws_it_again_on_any_threads() {
    let folder = Folder::new();
    folder.run("fractal 30..33 --a1 0.1..0.4 --width 200 --threads 1 -o a3.gif");
    let bytes = folder.read("a3.gif");
    let command = arguments(&bytes);
    assert!(command.contains(" 30..33 --a1 "), "{command}");
    folder.run(&format!("{command} --threads 3 -o again.gif"));
    assert!(folder.read("again.gif") == bytes);
}

#[test]
fn the_black_line_is_steady() {
    let folder = Folder::new();
    folder.run("fractal 1800..1805 --no-legend -o a3.gif");
    let bytes = folder.read("a3.gif");
    let mut gif = gif::Decoder::new(&bytes[..]).unwrap();
    let black = gif.global_palette().unwrap().chunks(3).position(|color| color == [0; 3]).unwrap();
    while let Some(frame) = gif.read_next_frame().unwrap() {
        let count = frame.buffer.iter().filter(|&&index| usize::from(index) == black).count();
        assert!((550..650).contains(&count), "{count}");
    }
}
