//! No verdict is quietly wrong, and no flag quietly ignored.

use super::run;

const RING: &str = "1 4 7\n6 X 2\n3 8 5\n";

#[test]
fn a_square_without_a_number_is_a_hole_only_if_that_is_said() {
    let gave_up = RING.replace('X', "-1");
    let ran = run("check-tour -", &gave_up);
    assert!(ran.code == 1 && ran.out.contains("b2") && ran.out.contains("--holes"));
    assert_eq!(run("check-tour - --holes", &gave_up).code, 0);
    assert_eq!(run("check-tour - --board 3x3 --block b2", &gave_up).code, 0);
    assert_eq!(run("check-tour -", RING).code, 0);
    assert_eq!(run("check-tour - --board 3x3", RING).code, 1);
}

#[test]
fn queries_may_be_pairs_in_brackets() {
    let queries = "(0, 0) -> (2, 1)\n[3, 3] [3, 4]\na1->h8\n";
    assert_eq!(run("solve 8x8 --queries -", queries).out, "1\n3\n6\n");
}

#[test]
fn a_tour_is_held_to_its_ends() {
    let table = "765\n0X4\n123";
    for (flags, text, code) in [
        ("--from a3 --to b1", RING, 0),
        ("--from c2", RING, 1),
        ("--to c2", RING, 1),
        ("--from b2", RING, 2),
        ("--from c2", table, 0),
        ("--from c2 --to a1", table, 0),
        ("--from c2 --to a3", table, 0),
        ("--from c2 --to c1", table, 1),
    ] {
        assert_eq!(
            run(&format!("check-tour - {flags}"), text).code,
            code,
            "{flags}"
        );
    }
    let tour = run("tour 6x6 --open --from a1 --to b3 --format squares", "").out;
    assert!(tour.starts_with("a1 ") && tour.ends_with(" b3\n"));
    let none = run("tour 6x6 --open --from a1 --to c3", "");
    assert!(none.code == 1 && none.err.contains("one colour"));
}

#[test]
fn two_grids_are_refused() {
    for text in [
        format!("{RING}\n{RING}"),
        RING.repeat(2),
        format!("{RING}Another one\n{RING}"),
        "765\n0X4\n123\n\n765\n0X4\n123".into(),
    ] {
        let ran = run("check-tour -", &text);
        assert!(
            ran.code == 2 && ran.err.contains("second grid"),
            "{text}: {}",
            ran.err
        );
    }
}

#[test]
fn pairs_may_count_from_one() {
    let path = run("check-path detour.txt -", "(2,1) (4,2) (2,3) (4,4) (2,5)");
    let tour = run(
        "check-tour - --board 3x3 --block b2",
        "1,1 2,3 3,1 1,2 3,3 2,1 1,3 3,2",
    );
    for ran in [path, tour] {
        assert!(ran.code == 0 && ran.err.contains("from 1"), "{}", ran.out);
    }
}

#[test]
fn a_board_that_is_all_numbers_reads_back() {
    for board in [
        "2x1 --from a1 --to b1",
        "1x3 --from a1 --to a3",
        "12x1 --from l1 --to a1",
    ] {
        let shown = run(&format!("solve {board} --piece 0,1 --show board"), "").out;
        assert_eq!(
            run(&format!("check-path {board} - --piece 0,1"), &shown).code,
            0,
            "{shown}"
        );
    }
}

#[test]
fn another_question_is_never_answered_in_place_of_the_one_asked() {
    for (line, flag) in [
        ("tour 5x5 --tourney --count", "--tourney"),
        ("tour 5x5 --open --symmetric", "--open"),
        ("tour 6x6 --to c3", "--open"),
        ("tour 6x6 --count --to c3", "--open"),
        ("stats 6x6 --to c3", "--open"),
        ("tour 6x6 --symmetric --obfuscate", "--obfuscate"),
        ("tour 6x6 --begin - --obfuscate", "--obfuscate"),
        ("tour 6x6 --begin - --from c3", "--from"),
        ("solve --problem uva-439 --piece camel", "--piece"),
        ("stress --problem uva-439 --piece camel -- true", "--piece"),
        (
            "stress --problem uva-439 --max-size 4x4 -- true",
            "--max-size",
        ),
        ("explain 8x8 --from a1 --what-if", "--what-if"),
        ("generate 9x9 --maze --density 40", "--density"),
    ] {
        let ran = run(line, "a1 b3");
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(flag),
            "{line}: {}",
            ran.err
        );
    }
}

#[test]
fn a_flag_without_effect_says_so() {
    for (line, flag) in [
        ("tour 6x6 --from c3 --format table", "--from"),
        ("tour 6x6 --time-limit 5", "--time-limit"),
        ("tour 8x8 --method four-cover --tourney --seed 1", "--seed"),
        ("tour 6x6 --legend open=0", "--legend"),
        ("stats 6x6 --samples 1 --from a1", "--from"),
        ("solve 8x8 --queries - --from a1", "--from"),
        (
            "solve infinite --from 0,0 --to 1,2 --legend open=0",
            "--legend",
        ),
    ] {
        let ran = run(line, "a1 b3");
        assert!(
            ran.code == 0 && ran.err.contains(&format!("{flag} has no effect")),
            "{line}: {}",
            ran.err
        );
    }
}

#[test]
fn messages_name_the_cause() {
    for (line, input, words) in [
        ("solve 4x7 --from 0,0 --to 3,6", "", "WIDTHxHEIGHT"),
        ("solve", "Sxx\nxxx\nxxD", "--legend open=x"),
        ("solv detour.txt", "", "`knightpath solve`"),
        ("check_tour", "", "`knightpath check-tour`"),
        ("--piece camel solve detour.txt", "", "before its flags"),
        ("generate 2x2", "", "cannot move"),
        (
            "tour 6x40 --count --time-limit 0.1",
            "",
            "longer --time-limit",
        ),
        (
            "tour 8x8 --count --time-limit 0.1",
            "",
            "too large to count",
        ),
    ] {
        assert!(run(line, input).err.contains(words), "{line}");
    }
    assert_eq!(run("solve 8x8 --queries -", "a1 h8\rb1 c3\r").out, "6\n1\n");
}

#[test]
fn help_offers_stops_only_where_they_are_taken() {
    for (command, takes_stops) in [("solve", true), ("explain", false), ("search", false)] {
        let help = run(&format!("{command} --help"), "").out;
        assert_eq!(
            [help.contains("--via"), help.contains("--target")],
            [takes_stops; 2]
        );
    }
}
