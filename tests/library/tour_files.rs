use knightpath::{
    Board, ReadError, Square,
    board::Pairs,
    format::{Holes, read_tour, write_tour_json, write_tour_numbers, write_tour_squares},
    tour::{Checked, Goal, Method, TourError, TourKind},
};
use proptest::prelude::*;

use crate::{
    boards::{blank, cases},
    tours::{request, verified},
};

#[derive(Debug, PartialEq)]
enum Verdict {
    Is(TourKind),
    Flawed(TourError),
    /// The place, and the beginning of the message.
    Unread(String),
}

pub fn checked(text: &str, board: Option<&Board>) -> Result<Checked, ReadError> {
    let holes = board.map_or(Holes::Crossed, Holes::Of);
    Ok(read_tour(text, holes, Pairs::default())?.check(None, None))
}

fn verdict(text: &str, board: Option<&Board>) -> Verdict {
    match checked(text, board).map(|file| file.verdict) {
        Ok(Ok(tour)) => Verdict::Is(tour.kind()),
        Ok(Err(error)) => Verdict::Flawed(error),
        Err(error) => Verdict::Unread(error.to_string().split([';', '(']).next().unwrap().into()),
    }
}

#[test]
fn every_format_reads_back() {
    let holed = ".X......\n........\n...X....\n...X....\n........\n.X......"
        .parse()
        .unwrap();
    let tiny = ["...\n.X.\n...", ".", "X.", "XX\nX.", ".XX\nXX.", "X\n."]
        .map(|rows| rows.parse().unwrap());
    let mut count = 0;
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
                tour.table.to_string().into_bytes(),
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
                let file = checked(text, (format == 3).then_some(board))
                    .unwrap_or_else(|error| panic!("{error}\n{text}"));
                let back = file
                    .verdict
                    .unwrap_or_else(|fault| panic!("{fault:?}\n{text}"));
                assert_eq!(
                    (&back.table, back.kind(), back.cycles),
                    (&tour.table, tour.kind(), tour.cycles),
                    "{text}"
                );
                count += 1;
            }
        }
    }
    assert!(count > 500);
}

/// Every board of up to 4×3, whatever its holes.
#[test]
fn the_smallest_tours_read_back() {
    for (width, height) in [
        (1, 1),
        (2, 1),
        (1, 3),
        (2, 3),
        (3, 2),
        (3, 3),
        (4, 3),
        (3, 4),
        (2, 5),
    ] {
        for holes in 0..1 << (width * height) {
            let mut board = blank(width, height);
            for (at, square) in board.size().squares().enumerate() {
                board.set_blocked(square, holes >> at & 1 == 1);
            }
            let Some(tour) = verified(&board, request(Method::Warnsdorff, Goal::Open, holes))
            else {
                continue;
            };
            let mut numbers = Vec::new();
            write_tour_numbers(&mut numbers, &tour).unwrap();
            for text in [tour.table.to_string(), String::from_utf8(numbers).unwrap()] {
                let file = checked(&text, None).unwrap_or_else(|error| panic!("{error}\n{text}"));
                assert_eq!(
                    file.verdict.as_ref().map(|back| &back.table),
                    Ok(&tour.table),
                    "\n{text}"
                );
            }
        }
    }
}

#[test]
fn only_crosses_are_holes_unless_it_is_said() {
    for text in [
        "1 4 7\n6 . 2\n3 8 5",
        "0 3 6\n5 -1 1\n2 7 4",
        "765\n0.4\n123",
        "1 4 7\n6   2\n3 8 5",
        "0,3,6\r\n5,,1\r\n2,7,4",
    ] {
        assert_eq!(
            verdict(text, None),
            Verdict::Flawed(TourError::Unreached(Square::new(1, 1), 1))
        );
        let claim = read_tour(text, Holes::Unnumbered, Pairs::default()).unwrap();
        assert_eq!(
            claim.check(None, None).verdict.unwrap().kind(),
            TourKind::Closed
        );
    }
}

#[test]
fn tours_are_read_as_people_write_them() {
    let grids = [
        "1 4 7\n6 X 2\n3 8 5",
        "0,3,6,\r\n5,X,1,\r\n2,7,4,",
        "Exported today\n1.0,4.0,7.0\n6.0,X,2.0\n3.0,8.0,5.0",
        "Look:\n```text\n765\n0X4\n123\n```",
        "[[1,4,7],[6,'X',2],[3,8,5]]",
        "My tour\n+--+\n| 1 | 4 | 7 |\n| 6 | X | 2 |\n| 3 | 8 | 5 |",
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
        "1.a3 2.c2 3.a1 4.b3 5.c1 6.a2 7.c3 8.b1",
        "Na3-c2xa1-b3 Nxc1 Na2+ c3 b1",
        "x y\n0 0\n1 2\n2 0\n0 1\n2 2\n1 0\n0 2\n2 1",
        "step 1 -> 0,0\nstep 2 -> 1,2\nstep 3 -> 2,0\nstep 4 -> 0,1\nstep 5 -> 2,2\nstep 6 -> 1,0\nstep 7 -> 0,2\nstep 8 -> 2,1",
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
    let unread = |line, column, cause| Unread(format!("line {line}, column {column}: {cause}"));
    let faults = [
        (
            "765\n0X4\n12",
            unread(3, 3, "this row has 2 squares, but the first has 3"),
        ),
        (
            "765\n0X9\n123",
            unread(
                2,
                3,
                "\"9\" has no place in a move table, which holds 0 to 7, X and E",
            ),
        ),
        ("165\n0X4\n123", Flawed(TourError::Strays(at(0, 0)))),
        ("665\n0X4\n123", Flawed(TourError::Repeated(at(2, 1)))),
        (
            "7XX\nXX3",
            Flawed(TourError::ThereAndBack(at(0, 0), at(1, 2))),
        ),
        ("E65\n0X4\n12E", Flawed(TourError::SecondEnd(at(2, 2)))),
        ("765X\n0X4X\n123E", Flawed(TourError::Detached(at(0, 0)))),
        (
            "1 4 7\n6 X 2\n3 4 5",
            Flawed(TourError::NumberRepeated(at(2, 1), 4)),
        ),
        (
            "1 4 7\n6 X 2\n3 9 5",
            Flawed(TourError::NumberSkipped(at(2, 1), 8)),
        ),
        (
            "1 3 7\n6 X 2\n4 8 5",
            Flawed(TourError::NotAMove(at(1, 2), at(0, 1))),
        ),
        (
            "1 4 7\n6 ? 2\n3 8 5",
            unread(
                2,
                3,
                "\"?\" is neither a move number nor a hole, which is X",
            ),
        ),
        (
            "c5 e4 c3 d5 e3 c4 e5 d3",
            Flawed(TourError::Missed(at(1, 1))),
        ),
        (
            "1 4.5 7\n6 X 2\n3 8 5",
            unread(
                1,
                3,
                "\"4.5\" is neither a move number nor a hole, which is X",
            ),
        ),
        (
            "1 4 NaN 7 9\n6 X 2 X X\n3 8 5 X X",
            unread(
                1,
                5,
                "\"NaN\" is neither a move number nor a hole, which is X",
            ),
        ),
        ("a1 b3 a1", Flawed(TourError::Repeated(at(2, 0)))),
        (
            "(0,0) (99999999,99999999)",
            Unread("100000000x100000000 is past the limit of 67,108,864 squares ".into()),
        ),
        ("", Unread("the text is empty".into())),
    ];
    for (text, expected) in faults {
        assert_eq!(verdict(text, None), expected, "{text}");
    }
    assert_eq!(
        verdict("765\n0X4\n123", Some(&blank(3, 3))),
        Flawed(TourError::Missed(at(1, 1)))
    );
    assert_eq!(
        verdict("a1 b3 c5", Some(&blank(3, 3))),
        Flawed(TourError::OffBoard(at(-2, 2)))
    );
    // A square is named as the file names it, wherever its rectangle lies.
    let file = checked("c5 e4 c3 d5 e3 c4 e5 d3", None).unwrap();
    assert!(
        file.describe(file.verdict.as_ref().unwrap_err())
            .starts_with("d4 ")
    );
}

proptest! {
    #![proptest_config(cases(5_000))]

    #[test]
    fn whatever_is_accepted_is_a_tour(text in "([0-7]{3}\n){2,4}|([0-9XE.a-c ,()>é\n-]|\\[|\\]|999999999999999999|\\{\"path\":){0,30}") {
        if let Ok(file) = checked(&text, None) && let Ok(tour) = file.verdict {
            prop_assert_eq!(crate::oracle::walk_table(&tour.table.to_string(), &file.board).0, tour.cycles);
        }
    }
}
