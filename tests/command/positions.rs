//! Chess positions and stops from the command line.

use super::run;

/// A knight on a1, and a queen on d5.
const QUEEN: &str = "8/8/8/3q4/8/8/8/N7";

#[test]
fn a_fen_comes_by_flag_pipe_or_name() {
    let flags = "--to b4 --show notation";
    for (line, input) in [
        (format!("solve --fen {QUEEN} {flags}"), ""),
        (format!("solve {flags}"), QUEEN),
        (format!("solve {QUEEN} {flags}"), ""),
    ] {
        assert_eq!(run(&line, input).out, "2\nNa1-c2-b4\n");
    }
    assert_eq!(
        run("solve --to d5 --show notation", QUEEN).out,
        "3\nNa1-c2-b4xd5\n"
    );
}

#[test]
fn an_attacked_destination_has_no_path_and_a_reason() {
    let ran = run("solve --to b3", QUEEN);
    assert!(ran.out == "-1\n" && ran.err.contains("queen on d5"));
    assert_eq!(run("solve --to b3 --allow-attacked", QUEEN).out, "1\n");
    assert!(
        run("explain --to b3", QUEEN)
            .out
            .contains("black queen on d5. Without it, 1 move")
    );
    for algorithm in ["bfs", "bidirectional", "astar", "greedy", "dfs"] {
        assert!(
            run(
                &format!("search --to b3 --json --algorithm {algorithm}"),
                QUEEN
            )
            .out
            .contains("\"moves\": -1")
        );
    }
}

#[test]
fn answers_are_judged_among_the_pieces() {
    let check = |answer: &str| run(&format!("check-path {QUEEN} - --to d5"), answer);
    assert_eq!(check("Na1-c2-e3xd5").code, 0);
    assert_eq!(check(&run("solve --to d5 --show board", QUEEN).out).code, 0);
    assert!(
        check("a1 b3 c1")
            .out
            .contains("attacked by the queen on d5")
    );
}

#[test]
fn the_knight_must_be_clear() {
    let two = "8/8/8/3q4/8/8/8/NN6";
    assert!(run("solve --to c2", two).err.contains("a1 and b1"));
    assert_eq!(run("solve --to c2 --from a1", two).out, "1\n");
    assert_eq!(run("solve --to c2 --from d5", two).code, 2);
    assert_eq!(run("solve --to c2 --from a1 --block b1", two).code, 2);
}

#[test]
fn stops_count_on_an_open_board_too() {
    assert_eq!(run("solve 8x8 --from a1 --via h8 --to a1", "").out, "12\n");
    assert_eq!(
        run("solve 8x8 --from a1 --target c5 --target b3", "").out,
        "2\n"
    );
    assert_eq!(run("solve 8x8 --from a1 --via c5 --via b3", "").out, "3\n");
    assert_eq!(
        run("solve infinite --from 0,0 --to 1,2 --via 5,5", "").code,
        2
    );
}

#[test]
fn what_cannot_take_pieces_or_stops_says_so() {
    let stops = "S..$.\n.....\n.....\n.....\n....D\n";
    let plain_only = [
        "tour",
        "stats",
        "generate --unique",
        "solve --queries detour.txt",
        "check-tour detour.txt --board -",
    ];
    let refusals = plain_only
        .iter()
        .flat_map(|&line| [(line, QUEEN), (line, stops)]);
    for (line, input) in
        refusals.chain(["explain", "search", "check-path - detour.txt"].map(|line| (line, stops)))
    {
        let ran = run(line, input);
        assert!(
            ran.code == 2 && ran.err.contains("cannot take"),
            "{line}: {}",
            ran.err
        );
    }
    assert_eq!(run("explain --to b4 --what-if", QUEEN).code, 2);
    assert!(
        run("solve detour.txt --allow-attacked", "")
            .err
            .contains("no effect")
    );
}
