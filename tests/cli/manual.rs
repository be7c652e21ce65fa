//! What the README and `--help` say holds.

use crate::harness::{Folder, PROGRAM};

#[test]
fn the_examples_of_the_readme_print_what_it_shows() {
    // A copy beside a folder `README.in` makes `trycmd` run the examples in that folder.
    let folder = Folder::new();
    std::fs::write(folder.path("README.md"), include_str!("../../README.md")).unwrap();
    std::fs::create_dir(folder.path("README.in")).unwrap();
    let cases = trycmd::TestCases::new();
    cases
        .register_bin("pebbleplot", std::path::Path::new(PROGRAM))
        .case(folder.path("README.md"))
        .run();
    assert!(folder.path("README.in/300.pdf").exists());
}

#[test]
fn the_examples_in_the_help_of_every_command_run_and_it_is_completed() {
    let folder = Folder::new();
    let script = folder.run("completions zsh");
    for command in [
        "article", "explore", "fractal", "compare", "zones", "grid", "sectors", "repeats",
        "period", "family", "census",
    ] {
        let help = folder.run(&format!("{command} --help"));
        // Long examples are wrapped.
        let examples = help
            .split_once("Examples:")
            .unwrap()
            .1
            .split("\n\n")
            .next()
            .unwrap()
            .replace('\n', " ");
        let examples: Vec<_> = examples.split("pebbleplot ").skip(1).collect();
        assert!(examples.len() > 1 && script.contains(command));
        for example in examples {
            // A server would never end, so its flags are only read.
            let ending = if command == "explore" { "--help" } else { "" };
            assert!(
                example.starts_with(command)
                    && !folder.run(&format!("{example} {ending}")).is_empty()
            );
        }
    }
    assert_eq!(folder.run("--version"), format!("pebbleplot {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn quiet_prints_nothing() {
    let output = Folder::new().output("fractal 30 --quiet");
    assert_eq!((output.status.code(), output.stdout, output.stderr), (Some(0), vec![], vec![]));
}
