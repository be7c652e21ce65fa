use sha2::{Digest, Sha256};

use crate::harness::Folder;

#[test]
fn the_article_has_every_figure_and_its_bitmaps_have_the_known_hashes() {
    let folder = Folder::new();
    let results = folder.json("article");
    let games = [
        (58_480_146, "a2f946f933c041948760f73a2babfa7bff6248df66d1996b3eff50bb59868ecb"),
        (58_150_833, "966996df7d12ee32beeb9c48298880d7ce41d79fa57273ef8211a7ce53b7df12"),
        (61_987_676, "0e88a42b39c036f65c88d997059edde745cc439416098c4c35e870f36f45eafe"),
    ];
    for (number, (losing, hash)) in (1..).zip(games) {
        let name = format!("output/game-{number}.png");
        let mut hasher = Sha256::new();
        for row in folder.png(&name).black() {
            hasher.update(row.into_iter().map(u8::from).collect::<Vec<_>>());
        }
        assert_eq!(format!("{:x}", hasher.finalize()), hash);
        let is_bitmap = |result: &&serde_json::Value| {
            result["files"][0].as_str().unwrap().ends_with(&name[7..])
        };
        assert_eq!(results.iter().find(is_bitmap).unwrap()["losing"], losing);
        assert_eq!(folder.png(&format!("output/game-{number}-preview.png")).size, [1000, 1000]);
        let corner = folder
            .png(&name)
            .black()
            .take(1000)
            .map(|row| row[..1000].to_vec())
            .collect::<Vec<_>>();
        assert!(folder.png(&format!("output/game-{number}-preview.png")).black().eq(corner));
    }
    for figure in ["1", "1-by-sum", "1-zones", "2", "3", "3-repeats"] {
        let name = format!("output/figure-{figure}.png");
        folder.run(&format!("{} -o again.png", folder.png(&name).arguments()));
        assert!(folder.read("again.png") == folder.read(&name), "{name}");
    }
    assert_eq!(folder.names("output").len(), 18);
}

#[test]
fn the_format_applies_to_the_labelled_figures() {
    let folder = Folder::new();
    folder.run("article -o paper/figures --format PDF");
    let names = folder.names("paper/figures");
    assert_eq!(
        names[..6],
        [
            "figure-1-by-sum.pdf",
            "figure-1-zones.pdf",
            "figure-1.pdf",
            "figure-2.pdf",
            "figure-3-repeats.pdf",
            "figure-3.pdf"
        ]
    );
    assert!(names[6..].iter().all(|name| name.ends_with(
        if name.contains("whole") || name.contains("sectors") { ".pdf" } else { ".png" }
    )));
}

#[test]
fn the_labelled_figures_take_a_style() {
    let folder = Folder::new();
    folder.run("article --no-words --print-width 12cm");
    for name in
        ["figure-1", "figure-1-by-sum", "figure-2", "figure-3", "figure-3-repeats", "game-2-whole"]
    {
        let png = folder.png(&format!("output/{name}.png"));
        assert!(
            png.size[0] == 1417
                && png.command.ends_with("--no-words")
                && !png.command.contains("--title"),
            "{name}"
        );
    }
}

#[test]
fn no_map_is_summed_up_twice() {
    let summary = Folder::new().run("article --width 200");
    for part in ["a3 = 293", "a3 = 300", "58,480,146"] {
        assert_eq!(summary.matches(part).count(), 1, "{summary}");
    }
}
