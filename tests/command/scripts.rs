use serde_json::{Value, json};

use super::{DETOUR, folder, run, run_in};

#[track_caller]
fn answer(line: &str, input: &str) -> String {
    let ran = run(line, input);
    assert_eq!(ran.code, 0, "{line}: {}", ran.err);
    ran.out
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn solve_prints_each_form() {
    assert_eq!(answer("solve", DETOUR), "4\n");
    assert_eq!(
        answer("solve detour.txt --show squares --to C3", ""),
        "2\na3 b1 c3\n"
    );
    assert_eq!(
        answer("solve - --show board --block b1", DETOUR),
        "-1\n..X..\nS...D\n..X..\n.X...\n"
    );
    assert_eq!(
        answer("solve --show distances", "S..\n...\n.X."),
        "036\n5.1\n2X4\n"
    );
    assert_eq!(
        parsed(&answer("solve 3x2 --from 0,0 --to c1 --json", "")),
        json!({"moves": 1, "path": [[0, 0], [1, 2]]})
    );
    assert_eq!(
        answer("solve 11x1 --from a1 --to k1 --piece 0,1 --show board", ""),
        "10\n 0  1  2  3  4  5  6  7  8  9 10\n"
    );
}

#[test]
fn open_boards_may_be_vast() {
    assert_eq!(
        answer("solve infinite --from -1,-2 --to 1,2 --show squares", ""),
        "2\n-1,-2 0,0 1,2\n"
    );
    assert_eq!(
        answer(
            "solve 1000000000000000000x2 --from 0,0 --to 0,999999999999999996",
            ""
        ),
        "499999999999999998\n"
    );
    assert_eq!(
        parsed(&answer(
            "solve infinite --from 0,0 --to 0,8000000 --json",
            ""
        )),
        json!({"moves": 4_000_000, "path": null})
    );
    assert_eq!(
        answer(
            "solve 8x8 --queries -",
            "a1 h8\r\n\r\n(0, 0) (1, 1)\n0,0 a8\n"
        ),
        "6\n4\n0\n"
    );
    assert_eq!(
        answer("solve detour.txt --queries -", "a3 e3\nb1 d1\na3 b1\n"),
        "4\n2\n1\n"
    );
}

#[test]
fn bad_input_is_exit_2_with_its_cause_and_no_output() {
    let refusals = [
        ("solve", "S..\n.?D", "standard input: line 2, column 2: '?'"),
        ("solve", "...\n..D", "no start"),
        ("solve 8x8 --from a1", "", "no destination"),
        ("solve gone.txt", "", "cannot read gone.txt"),
        ("solve detour.txt --from c4", "", "c4 is blocked"),
        ("solve detour.txt --block a3", "", "a3 is the start"),
        ("solve 8x8 --from a1 --to a9", "", "a9 is off the 8x8 board"),
        ("solve 0x8", "", "not a size"),
        (
            "solve 8193x8192 --from a1 --to b3 --piece camel",
            "",
            "limit of 67,108,864",
        ),
        (
            "solve infinite --from 0,0 --to 1,3 --piece camel",
            "",
            "limit",
        ),
        ("tour 99999999999999999999999x9", "", "limit"),
        ("generate 9000x9000", "", "limit"),
        ("solve 8x8 --queries -", "a1 h8\na1", "line 2"),
        ("solve - --queries -", DETOUR, "both"),
        (
            "solve detour.txt --picture no/folder.svg",
            "",
            "cannot write",
        ),
        ("tour 8x10 --method braid", "", "square board"),
        ("tour 8x8 --time-limit nan", "", "seconds"),
        ("check-path detour.txt -", "dunno", "cannot read"),
        ("check-tour -", "765\n0X9\n123", "line 2, column 3"),
        ("", DETOUR, "knightpath solve"),
    ];
    for (line, input, words) in refusals {
        let ran = run(line, input);
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(words),
            "{line}: {} {}{}",
            ran.code,
            ran.out,
            ran.err
        );
    }
    assert!(
        run_in(folder().path(), &["solve", "a\x1b[31mb"], "")
            .err
            .contains("a\\u{1b}[31mb")
    );
}

#[cfg(unix)]
#[test]
fn endless_input_a_closed_pipe_and_a_full_disk() {
    let shell = |line: &str| {
        let output = std::process::Command::new("sh")
            .args(["-c", line])
            .env("KP", env!("CARGO_BIN_EXE_knightpath"))
            .output()
            .unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(shell("ulimit -v 2097152; $KP solve /dev/zero").contains("limit of 256 MiB"));
    assert_eq!(
        shell("($KP tour 600x600 --seed 1; echo $? >&2) | head -c 1"),
        "0\n"
    );
    if std::path::Path::new("/dev/full").exists() {
        assert!(shell("$KP tour 8x8 --seed 1 >/dev/full; echo $? >&2").ends_with("2\n"));
    }
}

#[test]
fn explain_speaks_to_people_and_to_scripts() {
    let expected = json!({"moves": 1, "shortest_paths": "1", "forced": [], "reachable": 2, "farthest": 1, "unblock": [], "cut": null, "farthest_squares": [[1, 2]], "forks": 0});
    assert_eq!(parsed(&answer("explain --json", "S..\n..D")), expected);
    let words = answer("explain 8x8 --from a1 --to h8", "");
    assert!(
        words.contains("108 shortest paths")
            && words.contains("Blocking b3 and c2")
            && words.contains("S . o . o . . .")
    );
    assert!(answer("explain", "S.X.D\n..X..").contains("Opening c1 would give one"));
}

#[test]
fn explain_needs_no_destination_and_can_ask_what_if() {
    assert_eq!(
        parsed(&answer("explain --json", "S..\n...")),
        json!({"reachable": 2, "farthest": 1, "farthest_squares": [[1, 2]]})
    );
    assert_eq!(
        parsed(&answer("explain --what-if --json", "S.X.D\n..X.."))["what_if"],
        json!([[1, 2, 2]])
    );
    assert!(answer("explain 900x8 --from a1 --to 0,899", "").contains("about"));
    assert_eq!(
        run("explain 900x900 --from a1 --to b9 --time-limit 0", "").code,
        3
    );
}

/// People share their seeds, so these are the boards of the first release.
#[test]
fn a_seed_keeps_its_board() {
    assert_eq!(
        answer("generate 6x4 --moves 9 --unique --seed 3", ""),
        "..X.X.\n.XX.S.\nD.X...\n..XXX.\n"
    );
    assert_eq!(
        answer("generate 6x4 --density 30 --seed 3", ""),
        "X..X.X\nS....X\n.X..D.\n.X..X.\n"
    );
}

#[test]
fn tours_go_through_a_pipe_into_the_checker() {
    for (options, kind, code) in [
        ("8x8", "closed", 0),
        ("5x5 --open --format squares", "open", 0),
        ("8x8 --tourney --method four-cover", "tourney", 1),
    ] {
        let tour = answer(&format!("tour {options} --seed 4"), "");
        let checked = run("check-tour - --json", &tour);
        assert_eq!(
            (parsed(&checked.out)["kind"].as_str(), checked.code),
            (Some(kind), code)
        );
        assert_eq!(run("check-tour - --tourney", &tour).code, 0);
    }
    let none = run("tour 7x7 --format json", "");
    assert!(
        none.code == 1
            && none.err.contains("24 light and 25 dark")
            && parsed(&none.out)["kind"] == "none"
    );
    assert_eq!(run("tour 30x30 --method neural --time-limit 0", "").code, 3);
}

#[test]
fn a_drawn_seed_is_reported_and_repeats_the_output() {
    for line in [
        "tour 10x10 --obfuscate",
        "generate 9x9 --moves 12 --unique",
        "stats 8x8 --samples 5",
    ] {
        let first = run(line, "");
        assert_eq!(
            answer(&format!("{line} --{}", first.err.trim()), ""),
            first.out
        );
    }
}

#[test]
fn a_tall_board_is_obfuscated_alike_on_any_number_of_threads() {
    let plain = "tour 20x400 --seed 5 --format table";
    let [one, three] = ["1", "3"].map(|threads| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_knightpath"));
        command
            .args(plain.split(' '))
            .arg("--obfuscate")
            .env("RAYON_NUM_THREADS", threads);
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    });
    assert_eq!(one, three);
    assert!(answer("check-tour -", &one).starts_with("A closed tour of 8,000 squares"));
    let unscrambled = answer(plain, "");
    assert!(
        one.lines()
            .zip(unscrambled.lines())
            .all(|(row, before)| row != before)
    );
}

#[test]
fn the_thread_count_does_not_change_statistics() {
    let [one, three] = ["1", "3"].map(|threads| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_knightpath"));
        command
            .args("stats 10x10 --method warnsdorff --samples 300 --seed 5 --json".split(' '))
            .env("RAYON_NUM_THREADS", threads);
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    });
    assert_eq!(one, three);
    let total: f64 = parsed(&one)["moves"]["mean"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(Value::as_f64)
        .sum();
    assert!((total - 1.0).abs() < 1e-9);
}

#[test]
fn answers_are_judged_and_hopeless_puzzles_given_up() {
    assert!(
        answer(
            "check-path detour.txt -",
            &answer("solve --show board", DETOUR)
        )
        .starts_with("Right")
    );
    let wrong = run("check-path detour.txt -", "a3 b1 c2");
    assert!(wrong.code == 1 && wrong.out.contains("move 2, b1 to c2"));
    assert_eq!(run("generate 4x4 --moves 15 --time-limit 0.05", "").code, 3);
}

#[test]
fn sentences_round_only_a_count_of_over_a_hundred_digits() {
    // A piece that steps one square has the binomial coefficients C(100, 50) and C(1000, 500).
    let explain = |side| {
        answer(
            &format!(
                "explain {side}x{side} --piece 0,1 --from a1 --to 0,{}",
                side - 1
            ),
            "",
        )
    };
    assert!(explain(51).contains("are 100,891,344,545,564,193,334,812,497,256 shortest"));
    assert!(explain(501).contains("are about 2.7 × 10^299 shortest"));
}

#[test]
fn there_is_a_man_page_for_each_command() {
    let folder = tempfile::tempdir().unwrap();
    let pages = folder.path().join("man1");
    assert_eq!(super::run_in(folder.path(), &["--man", "man1"], "").code, 0);
    let page = |name| std::fs::read_to_string(pages.join(name)).unwrap();
    assert!(page("knightpath.1").contains(r"knightpath\-solve(1)"));
    assert!(page("knightpath-tour.1").contains(r"\-\-obfuscate"));
}

#[test]
fn help_version_and_completions() {
    assert!(answer("--help", "").contains("Examples:"));
    assert_eq!(
        answer("--version", ""),
        format!("knightpath {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(answer("completions zsh", "").contains("check-tour"));
}

#[test]
fn the_questions_about_tours_stand_alone() {
    for flags in [
        "--count --symmetric",
        "--begin - --tourney",
        "--count --method divide",
    ] {
        assert_eq!(run(&format!("tour 6x6 {flags}"), "a1").code, 2, "{flags}");
    }
    assert_eq!(answer("tour 41x41 --count", ""), "0\n");
    let wide = run("tour 40x40 --count", "");
    assert!(wide.code == 2 && wide.err.contains("limit"));
    assert!(answer("tour 5x5 --open --begin - --format squares", "a1 b3").starts_with("a1 b3 "));
    assert!(answer("tour 6x6 --begin - --format squares", "c3").starts_with("c3 "));
    assert_eq!(run("tour 6x6 --begin -", "a1 b2").code, 2);
    let lost = run("tour 8x8 --begin -", "c1 b3 d4 c2 e1");
    assert!(
        lost.code == 1 && lost.err.contains("a1") && lost.err.contains("square 2, b3"),
        "{}",
        lost.err
    );
}
