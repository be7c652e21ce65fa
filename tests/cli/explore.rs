//! The explorer's routes, against the commands. `assets/explorer/tests` drives its page.

use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};

use crate::harness::Folder;
use crate::server::Server;

const GAME_1: &str = "3,0;0,3;2,5;5,2;5,5";
/// By their indices in a raw map.
const RAW: [&str; 10] =
    ["none", "12", "13", "12+13", "23", "12+23", "13+23", "all", "outside", "undecided"];

/// A query as the flags of a command.
fn flags(query: &str) -> String {
    format!("--{}", query.replace('&', " --").replace('=', " "))
}

fn raw_map(a3: &str, query: &str) -> Vec<&'static str> {
    let folder = Folder::new();
    folder.run(&format!("fractal {a3} {} --raw -o raw.png", flags(query)));
    folder.png("raw.png").rows.concat().into_iter().map(|index| RAW[usize::from(index)]).collect()
}

#[test]
fn a_tile_has_the_pixels_of_the_raw_map() {
    let server = Server::new();
    for (a3, window) in [
        ("300", "a1=1..200&a2=100..299&effort=1000"),
        ("4001", "a1=3..4000&a2=7..4000&step=37&effort=4000"),
        ("1e18", "a1=0.001..1/2&a2=0.3..1&step=7000000000000003&effort=300"),
        // Single pairs round a point where zones meet. A double would make one of every 32 to 128.
        (
            "1e18",
            "a1=249999999999999970..250000000000000030&a2=499999999999999970..500000000000000030&effort=4000",
        ),
    ] {
        let expected = raw_map(a3, window);
        assert!(RAW.iter().filter(|value| expected.contains(value)).count() > 2);
        assert!(server.tile(&format!("a3={a3}&{window}")) == expected, "{a3} {window}");
    }
}

#[test]
fn cells_that_are_tried_harder_complete_a_tile() {
    let server = Server::new();
    for (a3, step) in [("1e18", "15000000000000007"), ("4096", "59")] {
        let window = format!("a3={a3}&a1=0.01..1/2&a2=1/2..1&step={step}&color-by=period");
        let mut tile = server.tile(&format!("{window}&effort=10"));
        let open: Vec<usize> = (0..tile.len()).filter(|&cell| tile[cell] == "undecided").collect();
        assert!(open.len() > 100);
        for cells in open.chunks(60) {
            let list = cells.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
            let values = server.tile(&format!("{window}&effort=50000&only={list}"));
            cells.iter().zip(values).for_each(|(&cell, value)| tile[cell] = value);
        }
        assert!(tile == server.tile(&format!("{window}&effort=50000")));
    }
}

#[test]
fn classes_need_no_effort() {
    let server = Server::new();
    let tile = server.tile("a3=1e18&a1=1..9&a2=999999999999999990..999999999999999998");
    assert!(tile.contains(&"none".to_owned()) && !tile.contains(&"undecided".to_owned()));
    assert_eq!(server.tile("a3=7&effort=1&only=1,7"), ["23", "none"]);
}

#[test]
fn a_tile_gives_lengths_and_zones() {
    let server = Server::new();
    let of = |what: &str| {
        server.tile(&format!("a3=300&a1=86..86&a2=215..215&effort=1e6&color-by={what}"))
    };
    assert_eq!([of("preperiod"), of("period")], [["35491"], ["386"]]);
    let tile = server.json("/v1/tile?a3=1000&a1=600..601&a2=801..801&color-by=zone&effort=999");
    assert_eq!((&tile["size"], &tile["values"]), (&json!([2, 1]), &json!(["1,1,1"])));
    assert_eq!(tile["colors"]["1,1,1"].as_str().unwrap().len(), "#rrggbb".len());
}

#[test]
fn a_tile_of_two_piles_has_the_pixels_of_the_grid() {
    let (server, folder) = (Server::new(), Folder::new());
    // In this order, they start from the top, from a checkpoint above, and from a wider one.
    for window in [
        "origin=15000,14000&size=200x90",
        "origin=15990,15977&size=70x30",
        "origin=77,14001&size=64",
    ] {
        folder.run(&format!("grid '{GAME_1}' {} -o bits.png", flags(window)));
        let expected: Vec<_> = folder
            .png("bits.png")
            .black()
            .flatten()
            .map(|wins| if wins { "0" } else { "255" })
            .collect();
        assert!(server.tile(&format!("moves={GAME_1}&{window}")) == expected, "{window}");
    }
    // The rows that this move reaches are too many to keep.
    let deep = server.tile("moves=0,1;1,40001&origin=1,40000&size=1x3");
    assert_eq!(deep, ["255", "0", "255"]);
    for key in ["shrink", "smooth"] {
        let window = format!("origin=4096,8192&size=12000x3000&{key}=32");
        let greys = folder.draw(&format!("grid '{GAME_1}' {}", flags(&window))).rows.concat();
        let expected: Vec<_> = greys.iter().map(u8::to_string).collect();
        assert!(server.tile(&format!("moves={GAME_1}&{window}")) == expected, "{key}");
    }
}

#[test]
fn a_pair_is_explained() {
    let server = Server::new();
    let pair = server.json("/v1/explain?a3=15&at=6,12");
    assert_eq!([&pair["class"], &pair["preperiod"], &pair["period"]], ["13", "0", "21"]);
    assert_eq!(pair["cycle"], json!({"piles": ["0", "42"], "losing": [["0", "6"], ["21", "27"]]}));
    assert_eq!(pair["opening"]["piles"], json!(["0", "60"]));
    assert_eq!(pair["command"], "pebbleplot period 6,12,15");

    let zone = &server.json("/v1/explain?a3=1e18&at=300000000000000001,400000000000000003")["zone"];
    assert_eq!((&zone["label"], &zone["closed"]), (&json!(["1", "1", "3"]), &json!(true)));
    let corners = zone["polygons"][0].as_array().unwrap();
    assert!(corners.len() == 4 && corners.contains(&json!(["1", "2", "6"])));

    let far = server.json("/v1/explain?a3=1e18&at=1,2");
    assert_eq!([&far["preperiod"], &far["cycle"], &far["undecided"]], [&Value::Null; 3]);
    assert!(far["period"] == "3" && far["class"] == "12+23" && far["zone"]["label"][0] == "1");
    assert_eq!(far["opening"]["losing"][1], json!(["3", "4"]));
    let hard = server.json("/v1/explain?a3=1e18&at=3,10");
    assert!(hard["period"].is_null() && hard["undecided"].as_str().unwrap().contains("memory"));
}

#[test]
fn the_winning_moves_are_those_to_a_white_cell() {
    let (server, folder) = (Server::new(), Folder::new());
    folder.run(&format!("grid '{GAME_1};70,1' --size 3000 -o bits.png"));
    let wins: Vec<_> = folder.png("bits.png").black().collect();
    for [n1, n2] in [[0, 0], [4, 2], [70, 1], [2999, 2990], [2998, 2990], [64, 2000], [1, 2999]] {
        let moves = [[0, 3], [2, 5], [3, 0], [5, 2], [5, 5], [70, 1]];
        let legal: Vec<_> = moves.into_iter().filter(|&[x, y]| x <= n1 && y <= n2).collect();
        let winning = legal.iter().copied().filter(|[x, y]| !wins[n2 - y][n1 - x]).collect();
        let strings = |moves: Vec<[usize; 2]>| {
            Vec::from_iter(moves.iter().map(|xy| xy.map(|x| x.to_string())))
        };
        assert_eq!(
            server.json(&format!("/v1/explain?moves={GAME_1};70,1&at={n1},{n2}")),
            json!({"first_player_wins": wins[n2][n1], "winning_moves": strings(winning), "legal_moves": strings(legal)})
        );
    }
}

#[test]
fn an_export_is_the_file_that_its_command_writes() {
    let (server, folder) = (Server::new(), Folder::new());
    for view in [
        "a3=1e18&a1=0.2..0.3&a2=0.4..0.5&step=1000000000000037&color-by=zone&outlines=5&shares",
        "a3=59&a3=60&a1=5..40&a1=6..41&color-by=preperiod",
        "a3=59&a3=60&a1=5..40&a1=6..41&differences&outlines=3&mark=10,30,60",
        "a3=59&color-by=period&color-range=20..100..2e6&mark=10,30",
        "moves=1,2;2,1&origin=50,60&size=30x20&scale=8&mark=60,70",
        "moves=1,2;2,1&origin=1e18,1e17&size=30x20&scale=8",
        "moves=1,2;2,3;3,1&color-by=sector&size=500",
        "moves=1,2;2,1;0,3&size=400&shrink=4&contrast",
    ] {
        let report = server.json(&format!("/v1/figure?{view}"));
        let command = report["command"].as_str().unwrap().strip_prefix("pebbleplot ").unwrap();
        let written = &folder.json(command)[0]["files"][0];
        assert!(
            written == "both.png"
                || *written == format!("output/{}.png", report["name"].as_str().unwrap())
        );
        for format in ["png", "svg", "pdf"] {
            folder.run(&format!("{} -o view.{format}", command.trim_end_matches(" -o both.png")));
            let export = server.get(&format!("/v1/figure?{view}&format={format}"));
            assert!(export.body == folder.read(&format!("view.{format}")), "{view} {format}");
        }
    }
    assert!(server.folder.names("").is_empty());
}

#[test]
fn outlines_are_the_largest_zones_in_view() {
    let zones = Server::new().json("/v1/outlines?a3=300&outlines=2")["zones"].take();
    assert_eq!(
        [&zones[0]["label"], &zones[1]["label"]],
        [&json!(["1", "1", "1"]), &json!(["1", "1", "3"])]
    );
}

#[test]
fn fields_are_read_as_on_the_command_line() {
    let server = Server::new();
    assert_eq!(
        server.json("/v1/read?a3=10%5E18-11&center=1/4,0.5&zoom=1.5e3&at=(3,4)"),
        json!({"a3": "999999999999999989", "b3": null, "moves": null, "searchable": null, "go": null,
            "center": [["1", "4"], ["5", "10"]], "zoom": ["1500", "1"], "at": ["3", "4"]})
    );
    let far = server.json("/v1/read?moves=(3,0),(0,3)&center=8000,2.5");
    assert_eq!(
        (&far["moves"], &far["center"][1]),
        (&json!([["0", "3"], ["3", "0"]]), &json!(["25", "10"]))
    );
    for (key, command, text) in
        [("a3", "fractal", "1.000"), ("a3", "fractal", "2"), ("moves", "grid", "0,0")]
    {
        let refusal = server.get(&format!("/v1/read?{key}={text}")).json();
        let printed = Folder::new().output(&format!("{command} {text}")).stderr;
        assert_eq!(
            String::from_utf8(printed).unwrap(),
            format!("error: {}\n", refusal["error"].as_str().unwrap())
        );
        assert_eq!(refusal["key"], key);
    }
}

#[test]
fn bad_input_gets_a_message_that_names_the_fault() {
    let server = Server::new();
    for (address, fault) in [
        ("tile", "'a3' is missing"),
        ("tile?a3=30&a3=31", "the number of A3"),
        ("tile?a3=30&effort=1&effort=2", "twice"),
        ("tile?a3=30&effort=9&output=x.png", "'output' is not a key"),
        ("tile?a3=30&effort=9&step=0", "'0'"),
        ("tile?a3=30&effort=9&a1=0..5", "within 1..29"),
        ("tile?a3=30&color-by=%FF", "nothing to colour by"),
        ("tile?a3=30&effort=9&only=", "not a number"),
        ("tile?a3=30&effort=9&only=840", "no pair"),
        ("tile?a3=30&effort=9&only=18446744073709551615", "no pair"),
        ("tile?a3=300&effort=9", "cells of a tile"),
        ("tile?a3=1e18&effort=9", "above the limit"),
        ("tile?a3=200&color-by=period", "'effort' is missing"),
        ("tile?a3=200&effort=unlimited&color-by=period", "cells times effort"),
        ("tile?a3=1e18&a1=1..1&a2=2..2&effort=1e6&color-by=period", "the effort"),
        ("tile?moves=1,1", "'size' is missing"),
        ("tile?moves=1,1&size=0", "empty"),
        ("tile?moves=1,1&size=9&shrink=0", "'0'"),
        ("tile?moves=1,1&size=1000", "cells of a tile"),
        ("tile?moves=1,1&size=9&origin=18446744073709551615,0", "above the limit of 10^18"),
        ("tile?moves=1,2000;7,3;2000,1&size=9&origin=1e6,1e6", "cannot be kept"),
        ("explain?a3=30&at=7,7", "0 < a1 < a2 < 30"),
        ("explain?moves=1,1&at=2e18,0", "a pile"),
        ("explain?moves=3,0;0,3;2,5;5,2;5,5&at=1e18,1e18", "no proof of order"),
        ("sectors?moves=1,300", "too large to search"),
        ("figure?moves=1,1&color-by=zone", "type sector"),
        ("outlines?a3=30", "'outlines' is missing"),
        ("outlines?a3=30&outlines=0", "'0'"),
        ("outlines?a3=30&outlines=20000", "limit is 1000"),
        ("figure?a3=30&format=pbm", "png, svg or pdf"),
        ("figure?a3=30&shares=no", "takes no value"),
        ("figure?a3=6000&format=png", "pixels of the maps"),
        ("figure?moves=1,1&size=6000&format=png", "pixels of the maps"),
        ("figure?moves=1,2000;7,3;2000,1&size=9&origin=1e6,1e6&format=png", "cannot be kept"),
        ("figure?moves=1,1&size=50&scale=2&shrink=2", "either"),
        ("read?center=2,2", "above 1"),
        ("read?a3=30&go=5,30", "not on the map"),
        ("read?moves=1,1&go=1,2,3", "no position"),
    ] {
        let response = server.get(&format!("/v1/{address}"));
        let error = response.json()["error"].take();
        assert!(
            response.status == 400 && error.as_str().unwrap().contains(fault),
            "{address}: {error}"
        );
        assert!(!error.as_str().unwrap().contains("--"), "the page has no flags: {error}");
    }
    let long = server.get(&format!("/v1/tile?a3=30&only={}", "1,".repeat(300_000)));
    assert!(long.status == 414 && long.json()["error"].as_str().unwrap().contains("too long"));
    for address in ["/v1/none", "/Cargo.toml", "/../Cargo.toml"] {
        assert_eq!(server.get(address).status, 404);
    }
    let posted = server.ask("POST /v1/read", &format!("Host: {}", server.host));
    assert!(posted.status == 405 && posted.json()["error"].is_string());
}

#[test]
fn far_tiles_and_positions_are_those_of_the_commands() {
    let (server, folder) = (Server::new(), Folder::new());
    for (moves, place) in [
        ("1,2;2,3;3,1", "1e17,1e17"),
        ("1,2;2,3;3,1", "9e5,8e5"),
        ("1,9;2,7;8,3;9,1;10,10", "1e18,1e17"),
    ] {
        let game = moves.replace(';', " ");
        folder.run(&format!("grid {game} --origin {place} --size 70x40 --shrink 1 -o far.png"));
        let expected =
            Vec::from_iter(folder.png("far.png").rows.concat().iter().map(u8::to_string));
        assert!(expected.contains(&"0".into()) && expected.contains(&"255".into()));
        let window = format!("moves={moves}&origin={place}&size=70x40");
        assert_eq!(
            server.json(&format!("/v1/approach?{window}")),
            json!({"rows": 0, "arrived": true})
        );
        assert!(server.tile(&window) == expected, "{window}");
        let explained = server.json(&format!("/v1/explain?moves={moves}&at={place}"));
        assert_eq!(explained["first_player_wins"], expected[0] == "0");
    }
}

#[test]
fn the_sectors_come_with_their_legend_and_a_map_of_tested_cells() {
    let report = Server::new().json("/v1/sectors?moves=1,2;2,3;3,1&map");
    assert_eq!((&report["proved"], &report["slopes"][0]), (&json!(true), &json!(0.8)));
    assert_eq!(
        report["legend"][1],
        json!({"text": "border A|B: slope 4/5; proved", "sector": null})
    );
    let runs = report["map"]["runs"].as_array().unwrap().iter();
    let map = Vec::from_iter(runs.flat_map(|run| vec![&run[0]; run[1].as_u64().unwrap() as usize]));
    assert_eq!(map.len(), 1000 * 1000);
    assert_eq!([map[700 * 1000 + 999], map[820 * 1000 + 999]], [0, 1]);
}

#[test]
fn only_its_own_page_is_answered() {
    let server = Server::new();
    let (host, port) = (&server.host, server.host.strip_prefix("127.0.0.1:").unwrap());
    for (address, headers, status) in [
        ("/", format!("Host: localhost:{port}"), 200),
        ("/", format!("Host: {host}\r\nSec-Fetch-Site: cross-site"), 200),
        ("/v1/read", format!("Host: {host}\r\nOrigin: http://{host}"), 200),
        ("/", format!("Host: other.invalid:{port}"), 403),
        ("/", format!("Host: localhost.other.invalid:{port}"), 403),
        ("/", "Host: 127.0.0.1".to_owned(), 403),
        ("/", "Accept: */*".to_owned(), 403),
        ("/v1/read", format!("Host: {host}\r\nOrigin: http://other.invalid"), 403),
        ("/v1/read", format!("Host: {host}\r\nOrigin: http://127.0.0.1:1"), 403),
        ("/v1/read", format!("Host: {host}\r\nOrigin: null"), 403),
        ("/v1/read", format!("Host: {host}\r\nSec-Fetch-Site: cross-site"), 403),
    ] {
        let response = server.ask(&format!("GET {address}"), &headers);
        assert_eq!(response.status, status, "{headers}");
        assert!(response.head.contains("default-src 'self'") && response.head.contains("nosniff"));
    }
}

/// Each of these would keep its place for two minutes, and there are six places.
#[test]
fn work_ends_when_its_connection_closes() {
    let server = Server::with("--no-open --threads 1");
    let endless =
        "/v1/figure?a3=1e18&a1=1e11..2e11&a2=5e17..500000100000000000&step=1e8&color-by=period";
    assert_eq!(server.get(endless).status, 200);
    let send =
        |address: &str| server.send(&format!("GET {address}"), &format!("Host: {}", server.host));
    for _ in 0..12 {
        let mut abandoned = send(&format!("{endless}&format=png"));
        let mut next = send("/v1/read");
        next.set_read_timeout(Some(Duration::from_secs(100))).unwrap();
        assert!(next.read(&mut [0]).unwrap() > 0);
        abandoned.set_read_timeout(Some(Duration::from_millis(20))).unwrap();
        assert!(abandoned.read(&mut [0]).is_err());
    }
}

#[test]
fn even_a_quiet_run_prints_its_address() {
    let folder = Folder::new();
    let mut child =
        folder.command("explore --no-open --quiet").stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(line.unwrap().unwrap().starts_with("exploring at http://127.0.0.1:"));
}

#[test]
fn a_port_that_cannot_be_had_is_refused() {
    let server = Server::new();
    for port in [server.host.rsplit(':').next().unwrap(), "65536"] {
        let output = server.folder.output(&format!("explore --no-open --port {port}"));
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8(output.stderr).unwrap().contains(&format!("'{port}'")));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_is_opened_at_the_address_and_out_of_reach_of_ctrl_c() {
    let server = Server::with("");
    let opened = server.folder.path("opened");
    crate::harness::wait_until(|| {
        std::fs::read_to_string(&opened).is_ok_and(|url| url.contains(&server.host))
    });
    let [own, group] = ["pid", "group"].map(|name| server.folder.read(name));
    assert_eq!(own, group);
}

#[test]
fn a_game_to_go_to_is_typed_as_for_period() {
    let server = Server::new();
    for text in ["86,215", "%7B86,%20215,%20300%7D", "S(300,215,86)", "86;215;3e2"] {
        assert_eq!(
            server.json(&format!("/v1/read?a3=300&go={text}"))["go"],
            json!(["86", "215", "300"])
        );
    }
    assert_eq!(server.json("/v1/read?a3=1,000")["a3"], "1000");
}

#[test]
fn two_maps_are_matched_as_by_compare() {
    let server = Server::new();
    let same = server.tile("a3=200&against=193").iter().filter(|value| *value == "same").count();
    assert_eq!(Folder::new().json("compare 193 200 --width 99")[0]["identical"], same);
    assert_eq!(
        server.json("/v1/explain?a3=300&at=86,215&against=293")["matching"],
        json!(["84", "210"])
    );
}
