use knightpath::format::{
    Cause, cause_of, read_tour, write_tour_json, write_tour_numbers, write_tour_squares,
};
use knightpath::tour::{Flaw, Goal, Method, TourKind};
use knightpath::{Board, BoardError, Square};
use proptest::prelude::*;

use crate::boards::{blank, cases};
use crate::tours::{request, verified};

#[derive(Debug, PartialEq)]
enum Verdict {
    Is(TourKind),
    Flawed(Flaw),
    Unread(Option<(usize, usize)>, Cause),
}

fn verdict(text: &str, board: Option<&Board>) -> Verdict {
    match read_tour(text, board).map(|file| file.verdict) {
        Ok(Ok(tour)) => Verdict::Is(tour.kind()),
        Ok(Err(fault)) => Verdict::Flawed(fault.flaw),
        Err(error) => Verdict::Unread(error.line_and_column(), cause_of(&error).clone()),
    }
}

#[test]
fn every_format_reads_back() {
    let holed = ".X......\n........\n...X....\n...X....\n........\n.X......"
        .parse()
        .unwrap();
    let tiny = ["...\n.X.\n...", ".", "X.", "XX\nX.", ".XX\nXX.", "X\n."]
        .map(|rows| rows.parse().unwrap());
    let mut checked = 0;
    for board in [blank(8, 8), blank(5, 5), blank(3, 4), blank(28, 6), holed]
        .iter()
        .chain(&tiny)
    {
        for (seed, goal) in (0..30).zip(
            [Goal::Closed, Goal::Open, Goal::Tourney]
                .into_iter()
                .cycle(),
        ) {
            let Some(tour) = verified(board, request(Method::Warnsdorff, goal, seed)) else {
                continue;
            };
            let mut texts = [
                tour.table().to_string().into_bytes(),
                Vec::new(),
                Vec::new(),
                Vec::new(),
            ];
            write_tour_numbers(&mut texts[1], &tour).unwrap();
            write_tour_json(&mut texts[2], &tour).unwrap();
            write_tour_squares(&mut texts[3], &tour).unwrap();
            for (format, text) in texts
                .iter()
                .map(|text| str::from_utf8(text).unwrap())
                .enumerate()
            {
                let file = read_tour(text, (format == 3).then_some(board))
                    .unwrap_or_else(|error| panic!("{error}\n{text}"));
                let back = file
                    .verdict
                    .unwrap_or_else(|fault| panic!("{fault:?}\n{text}"));
                assert_eq!(
                    (back.table(), back.kind(), back.cycles()),
                    (tour.table(), tour.kind(), tour.cycles()),
                    "{text}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 500);
}

#[test]
fn tours_are_read_as_people_write_them() {
    let grids = [
        "1 4 7\n6 X 2\n3 8 5",
        "0,3,6\r\n5,_,1\r\n2,7,4",
        "Exported today\n1.0,4.0,7.0\n6.0,X,2.0\n3.0,8.0,5.0",
        "Look:\n```text\n765\n0X4\n123\n```",
        "[[1,4,7],[6,-1,2],[3,8,5]]",
        "My tour\n+--+\n| 1 | 4 | 7 |\n| 6 | - | 2 |\n| 3 | 8 | 5 |",
        "Saved table\n 765\r\n 0x4\r\n 123",
    ];
    for grid in grids {
        assert_eq!(verdict(grid, None), Verdict::Is(TourKind::Closed), "{grid}");
    }
    let ring = "...\n.X.\n...".parse().unwrap();
    let lists = [
        "a3 c2 a1 b3 c1 a2 c3 b1",
        "A3-C2-A1-B3-C1-A2-C3-B1-A3",
        "a3 → c2 => a1 -> b3, c1, a2\nc3 --> b1",
        "a3\nc2\na1\nb3\nc1\na2\nc3\nb1",
        "(0, 0) -> (1, 2) -> (2, 0) -> (0, 1) -> (2, 2) -> (1, 0) -> (0, 2) -> (2, 1)",
        "0,0 1,2 2,0 0,1 2,2 1,0 0,2 2,1",
        "0 0\n1 2\n2 0\n0 1\n2 2\n1 0\n0 2\n2 1",
        "[\"a3\", \"c2\", \"a1\", \"b3\", \"c1\", \"a2\", \"c3\", \"b1\"]",
    ];
    for list in lists {
        assert_eq!(
            verdict(list, Some(&ring)),
            Verdict::Is(TourKind::Closed),
            "{list}"
        );
    }
}

#[test]
fn faults_name_their_square_or_line() {
    use Verdict::*;
    let at = Square::new;
    let unread = |line, column, cause| Unread(Some((line, column)), cause);
    let faults = [
        (
            "765\n0X4\n12",
            unread(3, 1, Cause::Ragged { found: 2, width: 3 }),
        ),
        ("765\n0X9\n123", unread(2, 3, Cause::NotADigit('9'))),
        ("165\n0X4\n123", Flawed(Flaw::Strays(at(0, 0)))),
        ("665\n0X4\n123", Flawed(Flaw::Repeated(at(2, 1)))),
        ("7XX\nXX3", Flawed(Flaw::ThereAndBack(at(0, 0), at(1, 2)))),
        ("E65\n0X4\n12E", Flawed(Flaw::SecondEnd(at(2, 2)))),
        ("765X\n0X4X\n123E", Flawed(Flaw::Detached(at(0, 0)))),
        (
            "1 4 7\n6 X 2\n3 4 5",
            Flawed(Flaw::NumberRepeated(at(2, 1), 4)),
        ),
        (
            "1 4 7\n6 X 2\n3 9 5",
            Flawed(Flaw::NumberSkipped(at(2, 1), 8)),
        ),
        (
            "1 3 7\n6 X 2\n4 8 5",
            Flawed(Flaw::NotAMove(at(1, 2), at(0, 1))),
        ),
        (
            "1 4 7\n6 ? 2\n3 8 5",
            unread(2, 3, Cause::NotANumber("?".into())),
        ),
        ("c5 e4 c3 d5 e3 c4 e5 d3", Flawed(Flaw::Missed(at(1, 1)))),
        (
            "1 4.5 7\n6 X 2\n3 8 5",
            unread(1, 3, Cause::NotANumber("4.5".into())),
        ),
        (
            "1 4 NaN 7 9\n6 X 2 X X\n3 8 5 X X",
            unread(1, 5, Cause::NotANumber("NaN".into())),
        ),
        ("a1 b3 a1", Flawed(Flaw::Repeated(at(2, 0)))),
        (
            "(0,0) (99999999,99999999)",
            Unread(
                None,
                BoardError::TooManySquares("100000000x100000000".into()).into(),
            ),
        ),
        ("", Unread(None, Cause::EmptyTour)),
    ];
    for (text, expected) in faults {
        assert_eq!(verdict(text, None), expected, "{text}");
    }
    assert_eq!(
        verdict("765\n0X4\n123", Some(&blank(3, 3))),
        Flawed(Flaw::Missed(at(1, 1)))
    );
    assert_eq!(
        verdict("a1 b3 c5", Some(&blank(3, 3))),
        Flawed(Flaw::OffBoard(at(-2, 2)))
    );
    // A square is named as the file names it, wherever its rectangle lies.
    let missed = read_tour("c5 e4 c3 d5 e3 c4 e5 d3", None)
        .unwrap()
        .verdict
        .unwrap_err();
    assert!(missed.description.starts_with("d4 "));
}

proptest! {
    #![proptest_config(cases(20_000))]

    #[test]
    fn whatever_is_accepted_is_a_tour(text in "([0-7]{3}\n){2,4}|([0-9XE.a-c ,()>é\n-]|\\[|\\]|999999999999999999|\\{\"path\":){0,30}") {
        if let Ok(file) = read_tour(&text, None) && let Ok(tour) = file.verdict {
            prop_assert_eq!(crate::oracle::walk_table(&tour.table().to_string(), &file.board).0, tour.cycles());
        }
    }
}
