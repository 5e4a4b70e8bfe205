//! Several boards in one text, and several searches of one board.

use std::fs;

use super::{DETOUR, folder, opens::opens, run, run_in};

const THREE: &str =
    "One\n\nS..\n..D\n\n\n..X..\nS...D\n..X..\n.....\n \nLast\nS.\n.D\n\nThat is all\n";

#[test]
fn each_board_gets_the_answer_that_it_gets_alone() {
    let made = run("generate 6x6 --puzzles 5 --seed 3", "").out;
    for flags in ["", "--json", "--show board", "--piece camel --show squares"] {
        let line = format!("solve {flags}");
        let alone: String = made
            .split("\n\n")
            .map(|board| run(&line, board).out)
            .collect();
        assert_eq!(run(&line, &made).out, alone);
        assert_eq!(run(&line, &made.replace('\n', "\r\n")).out, alone);
    }
    assert_eq!(
        run("solve detour.txt - detour.txt", THREE).out,
        "4\n1\n4\n-1\n4\n"
    );
}

#[test]
fn fields_under_a_blank_line_stay_with_their_board() {
    let walled = "S..\n..D\n\nversion: 2\nblack: Kc2\n";
    assert_eq!(run("solve", &format!("{walled}\n{DETOUR}")).out, "-1\n4\n");
}

#[test]
fn one_bad_board_stops_them_all_and_is_named() {
    let many = "S..\n..D\n\n".repeat(1001);
    for (line, text, words) in [
        ("solve", format!("{DETOUR}\nS.?\n..D\n"), "line 6, column 3"),
        (
            "solve",
            format!("{THREE}\nS..\n...\n"),
            "lacks its start or its destination",
        ),
        (
            "solve detour.txt -",
            "S..\n...\n".into(),
            "standard input: the board has no destination",
        ),
        (
            "solve",
            format!("{DETOUR}\n8/8/8/8/8/8/8/1N6 w\n\n{DETOUR}"),
            "line 6",
        ),
        (
            "search 21x5 --from a1 --to b3 --unsolved --picture h.pdf",
            String::new(),
            "limit of 20",
        ),
        (
            "search 20x20 --from a1 --to t20 --unsolved --picture h.pdf",
            String::new(),
            "limit of 100",
        ),
        ("solve --from e1", THREE.into(), "board 1"),
        ("solve - -", DETOUR.into(), "only once"),
        ("solve --picture all.png", THREE.into(), "PDF"),
        (
            "solve --unsolved --picture all.pdf",
            THREE.into(),
            "board 3 has no path",
        ),
        ("tour", THREE.into(), "3 boards"),
        ("solve", many, "limit of 1,000"),
    ] {
        let ran = run(line, &text);
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(words),
            "{line}: {}",
            ran.err
        );
    }
}

#[test]
fn a_comparison_has_the_figures_that_each_search_gives_alone() {
    let board = run("generate 9x9 --seed 5", "").out;
    let names = ["bfs", "bidirectional", "astar", "greedy", "dfs"];
    let table = run(&format!("search --algorithm {}", names.join(",")), &board).out;
    assert_eq!(table.lines().count(), 6);
    for (name, row) in names.into_iter().zip(table.lines().skip(1)) {
        let alone = run(&format!("search --algorithm {name}"), &board).out;
        let [_, moves, expanded, seen] = Vec::from_iter(row.split_whitespace())[..] else {
            panic!("{row}");
        };
        assert!(alone.contains(&format!("\n{moves} moves: ")), "{row}");
        assert!(
            alone.contains(&format!("\n{expanded} expanded, {seen} seen")),
            "{row}"
        );
    }
}

#[test]
fn every_picture_of_every_command_opens() {
    let folder = folder();
    let chess = "S...\n....\n...D\nversion: 2\nblack: Pd2\n";
    fs::write(folder.path().join("chess.txt"), chess).unwrap();
    fs::write(folder.path().join("wrong.txt"), "a3 b1 b2").unwrap();
    let any = ["svg", "png", "gif", "pdf"];
    let commands: [(&str, &[&str]); 14] = [
        ("solve detour.txt", &any),
        ("solve 1x1 --from a1 --to a1", &any),
        ("solve chess.txt --unsolved", &any),
        ("solve detour.txt --show distances", &any),
        ("search detour.txt --algorithm astar", &any),
        (
            "search 2x2 --from a1 --to b2 --algorithm bfs,dfs",
            &["png", "gif", "pdf"],
        ),
        ("tour 4x3 --open", &any),
        ("tour 3x3", &any),
        ("generate 5x5 --seed 1", &any),
        ("check-path detour.txt wrong.txt", &any),
        ("solve detour.txt chess.txt", &["pdf"]),
        ("solve detour.txt chess.txt --unsolved", &["pdf"]),
        ("search detour.txt --algorithm astar --unsolved", &["pdf"]),
        ("search 2x2 --from a1 --to b2 --unsolved", &["pdf"]),
    ];
    let options: [&[&str]; 3] = [
        &[],
        &["--animate", "--title", " "],
        &["--mono", "--view", "black", "--title", "<&>"],
    ];
    for ((command, endings), options) in itertools::iproduct!(commands, options) {
        for ending in endings {
            let path = folder.path().join(format!("picture.{ending}"));
            let picture = ["--pixels", "120", "--picture", path.to_str().unwrap()];
            let args = [&Vec::from_iter(command.split(' ')), options, &picture].concat();
            let ran = run_in(folder.path(), &args, "");
            assert!(ran.code <= 1 && opens(&path) > 0, "{args:?}: {}", ran.err);
            fs::remove_file(path).unwrap();
        }
    }
}

#[test]
fn open_tours_are_counted_once_and_the_note_says_which() {
    let all = run("tour 5x5 --open --count", "");
    assert!(
        all.out == "864\n" && all.err.contains("1,728"),
        "{}",
        all.err
    );
    // Books give 304 tours from a corner of this board.
    let from = run("tour --open --count", "S....\n.....\n.....\n.....\n....D\n");
    assert!(
        from.out == "304\n" && from.err.contains("from a5."),
        "{}",
        from.err
    );
    let seeded = run("tour 3x4 --count --seed 1", "").err;
    assert!(
        seeded.contains("--seed") && !seeded.contains("--from"),
        "{seeded}"
    );
}
