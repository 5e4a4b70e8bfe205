use knightpath::format::{Question, implied_board, read_answer, write_numbered, write_squares};
use knightpath::judge::{Leap, Mistake, judge};
use knightpath::tour::TourError;
use knightpath::{Board, Leaper, Square};
use proptest::prelude::*;

use crate::boards::{boards, cases};
use crate::oracle;

#[derive(Debug, PartialEq)]
enum Verdict {
    Right,
    Wrong(Mistake),
    Unread,
}

fn verdict(board: &Board, text: &str) -> Verdict {
    match read_answer(text, Question::on(board, Leaper::KNIGHT)) {
        Ok(answer) => match judge(
            board,
            Leaper::KNIGHT,
            oracle::moves(board, Leaper::KNIGHT),
            &answer,
        ) {
            Ok(()) => Verdict::Right,
            Err(mistake) => Verdict::Wrong(mistake),
        },
        Err(_) => Verdict::Unread,
    }
}

#[test]
fn the_first_fault_is_named() {
    use Verdict::*;
    let board: Board = "..X..\nS...D\n..X..\n.....".parse().unwrap();
    let at = |name| board.size().parse_square(name).unwrap();
    let leap = |number, from, to| Leap {
        number,
        from: at(from),
        to: at(to),
    };
    let count = |said| {
        Wrong(Mistake::Count {
            said,
            fewest: Some(4),
        })
    };
    let answers = [
        (" 4\r\n", Right),
        ("4\n..X..\nS.2.D\n..X..\n.1.3.", Right),
        (
            r#"{"moves": 4, "path": [[1,0],[3,1],[1,2],[3,3],[1,4]]}"#,
            Right,
        ),
        ("6", count(6)),
        ("3\na3 b1 c3 d1 e3", count(3)),
        ("-1", count(-1)),
        ("b1 c3 d1 e3", Right),
        (
            "c3 d1 e3",
            Wrong(Mistake::Begins {
                at: at("c3"),
                start: at("a3"),
            }),
        ),
        (
            "a3 b1 c3",
            Wrong(Mistake::Ends {
                at: at("c3"),
                destination: at("e3"),
                moves: 2,
            }),
        ),
        (
            "a3 b1 c2 d1 e3",
            Wrong(Mistake::NotALeap(leap(2, "b1", "c2"))),
        ),
        ("a3 c2 e3", Wrong(Mistake::Blocked(leap(1, "a3", "c2")))),
        (
            "1,0 -1,1",
            Wrong(Mistake::OffBoard(Leap {
                number: 1,
                from: at("a3"),
                to: Square::new(-1, 1),
            })),
        ),
        (
            "a3 b1 d2 b1 c3 d1 e3",
            Wrong(Mistake::TooLong {
                leap: leap(2, "b1", "d2"),
                moves: 6,
                fewest: 4,
            }),
        ),
        (
            "..X..\n0.2.4\n..X..\n.1.1.",
            Wrong(Mistake::Numbering(TourError::NumberRepeated(at("d1"), 1))),
        ),
        ("four", Unread),
        ("", Unread),
    ];
    for (text, expected) in answers {
        assert_eq!(verdict(&board, text), expected, "{text}");
    }
    let walled = "S.\n.D".parse().unwrap();
    assert_eq!(verdict(&walled, "-1\nS.\n.D"), Right);
    assert_eq!(
        verdict(&walled, "0"),
        Wrong(Mistake::Count {
            said: 0,
            fewest: None
        })
    );
}

#[test]
fn a_numbered_board_implies_its_board() {
    assert_eq!(
        implied_board("4\n..X..\n0.2.4\n..X..\n.1.3.")
            .unwrap()
            .to_string(),
        "..X..\nS...D\n..X..\n.....\n"
    );
    assert_eq!(implied_board("a1 b3").unwrap().size().to_string(), "8x8");
    assert_eq!(implied_board("765\n0X4\n123"), None);
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn every_shortest_path_passes_in_every_form(board in boards(24, 45)) {
        for path in oracle::shortest_paths(&board, Leaper::KNIGHT, 12) {
            let (mut numbered, mut named) = (Vec::new(), Vec::new());
            write_numbered(&mut numbered, &board.clone().into(), &path).unwrap();
            write_squares(&mut named, Some(board.size()), path.iter().copied()).unwrap();
            let pairs: String = path.iter().map(|square| format!("{} {}\n", square.row, square.col)).collect();
            for text in [String::from_utf8(numbered).unwrap(), String::from_utf8(named).unwrap(), pairs] {
                prop_assert_eq!(verdict(&board, &text), Verdict::Right, "{}", text);
                prop_assert_eq!(verdict(&board, &format!("{}\n{text}", path.len() - 1)), Verdict::Right, "{}", text);
            }
        }
    }

    #[test]
    fn no_answer_panics(texts in prop::collection::vec("([0-9XSD.a-c ,()>é\n-]|999999999999999999){0,16}", 30), board in boards(3, 20)) {
        for text in texts {
            if let Verdict::Wrong(mistake) = verdict(&board, &text) {
                prop_assert!(!mistake.describe(board.size(), Leaper::KNIGHT).is_empty());
            }
            prop_assert!(implied_board(&text).is_none_or(|board| board.start().is_some()));
        }
    }
}
