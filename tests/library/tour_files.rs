use knightpath::Board;
use knightpath::internal::format::{
    read_tour, write_tour_json, write_tour_numbers, write_tour_squares,
};
use knightpath::internal::tour::{Goal, Method};
use proptest::prelude::*;

use crate::boards::{blank, cases};
use crate::tours::{request, verified};

fn verdict(text: &str, board: Option<&Board>) -> String {
    match read_tour(text, board).map(|file| file.verdict) {
        Ok(Ok(tour)) => tour.kind().name().into(),
        Ok(Err(fault)) => fault.description,
        Err(error) => error.to_string(),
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
        assert_eq!(verdict(grid, None), "closed", "{grid}");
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
        assert_eq!(verdict(list, Some(&ring)), "closed", "{list}");
    }
}

#[test]
fn faults_name_their_square_or_line() {
    let faults = [
        ("765\n0X4\n12", "line 3, column 1: this row has 2 squares"),
        ("765\n0X9\n123", "line 2, column 3: '9'"),
        (
            "165\n0X4\n123",
            "the move from a3 (0,0) lands on no open square",
        ),
        ("665\n0X4\n123", "b1 (2,1) is entered twice"),
        ("7XX\nXX3", "a2 (0,0) and c1 (1,2) only move to each other"),
        ("E65\n0X4\n12E", "c1 (2,2) is a second last square"),
        (
            "765X\n0X4X\n123E",
            "a3 (0,0) lies on a cycle that the open tour never reaches",
        ),
        ("1 4 7\n6 X 2\n3 4 5", "b1 (2,1) repeats the number 4"),
        ("1 4 7\n6 X 2\n3 9 5", "no square is numbered 8"),
        (
            "1 3 7\n6 X 2\n4 8 5",
            "c2 (1,2) to b3 (0,1) is not a knight's move",
        ),
        ("1 4 7\n6 ? 2\n3 8 5", "line 2, column 3"),
        ("c5 e4 c3 d5 e3 c4 e5 d3", "d4 is never visited"),
        (
            "1,4,7\n6,,2\n3,8,5",
            "line 2, column 2: this row has an empty cell",
        ),
        ("1 4.5 7\n6 X 2\n3 8 5", "line 1, column 3"),
        ("1 4 NaN 7 9\n6 X 2 X X\n3 8 5 X X", "line 1, column 5"),
        ("a1 b3 a1", "a1 is entered twice"),
        ("(0,0) (99999999,99999999)", "limit"),
        ("", "empty"),
    ];
    for (text, words) in faults {
        assert!(
            verdict(text, None).contains(words),
            "{text}: {}",
            verdict(text, None)
        );
    }
    assert!(verdict("765\n0X4\n123", Some(&blank(3, 3))).contains("b2 (1,1) is never visited"));
    assert!(verdict("a1 b3 c5", Some(&blank(3, 3))).contains("c5 is off the board"));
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
