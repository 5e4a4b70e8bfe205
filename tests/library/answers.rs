use knightpath::{
    Board, Leaper,
    format::{Question, implied_board, read_answer, write_numbered, write_squares},
    judge::judge,
};
use proptest::prelude::*;

use crate::{
    boards::{boards, cases},
    oracle,
};

/// "Right", "Unread", or what is wrong.
fn verdict(board: &Board, text: &str) -> String {
    let question = Question::on(board, Leaper::KNIGHT);
    let Ok(answer) = read_answer(text, question) else {
        return "Unread".into();
    };
    match judge(Some(&board.clone().into()), question, answer, &|square| {
        board.size().name(square)
    }) {
        Ok(fewest) => {
            assert_eq!(fewest, oracle::moves(board, Leaper::KNIGHT));
            "Right".into()
        }
        Err(error) => error.description,
    }
}

#[test]
fn the_first_fault_is_named() {
    let board: Board = "..X..\nS...D\n..X..\n.....".parse().unwrap();
    for (text, expected) in [
        (" 4\r\n", "Right"),
        ("4\n..X..\nS.2.D\n..X..\n.1.3.", "Right"),
        (
            r#"{"moves": 4, "path": [[1,0],[3,1],[1,2],[3,3],[1,4]]}"#,
            "Right",
        ),
        ("b1 c3 d1 e3", "Right"),
        ("6", "6, which is 2 moves too long"),
        ("3\na3 b1 c3 d1 e3", "3, which is 1 move too short"),
        ("a3 b1 c3 d1 e3 (5 moves)", "5, which is 1 move too long"),
        ("-1", "-1, but there is a path of 4 moves"),
        ("[]", "-1, but there is a path of 4 moves"),
        ("c3 d1 e3", "begins at c3, but the start is a3"),
        ("a3 b1 c3", "ends at c3, but the destination is e3"),
        ("a3 b1 c2 d1 e3", "move 2, b1 to c2, is not a knight's move"),
        ("a3 c2 e3", "move 1, a3 to c2, lands on a blocked square"),
        ("1,0 -1,1", "move 1, a3 to -1,1, leaves the board"),
        (
            "a3 b1 d2 b1 c3 d1 e3",
            "6 where 4 will do. Move 2, b1 to d2, is the first",
        ),
        ("..X..\n0.2.4\n..X..\n.1.1.", "d1 repeats the number 1"),
        ("four", "Unread"),
        ("", "Unread"),
    ] {
        let found = verdict(&board, text);
        assert!(found.contains(expected), "{text}: {found}");
    }
    let walled = "S.\n.D".parse().unwrap();
    assert_eq!(verdict(&walled, "-1\nS.\n.D"), "Right");
    assert!(verdict(&walled, "0").contains("there is no path"));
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
    #![proptest_config(cases(80))]

    #[test]
    fn every_shortest_path_passes_in_every_form(board in boards(24, 45)) {
        for path in oracle::shortest_paths(&board, Leaper::KNIGHT, 12) {
            let (mut numbered, mut named) = (Vec::new(), Vec::new());
            write_numbered(&mut numbered, &board.clone().into(), &path).unwrap();
            write_squares(&mut named, Some(board.size()), path.iter().copied()).unwrap();
            let pairs: String = path.iter().map(|square| format!("{} {}\n", square.row, square.col)).collect();
            for text in [String::from_utf8(numbered).unwrap(), String::from_utf8(named).unwrap(), pairs] {
                prop_assert_eq!(verdict(&board, &text), "Right", "{}", text);
                prop_assert_eq!(verdict(&board, &format!("{}\n{text}", path.len() - 1)), "Right", "{}", text);
            }
        }
    }

    #[test]
    fn no_answer_panics(texts in prop::collection::vec("([0-9XSD.a-c ,()>é\n-]|999999999999999999){0,16}", 30), board in boards(3, 20)) {
        for text in texts {
            prop_assert!(!verdict(&board, &text).is_empty());
            prop_assert!(implied_board(&text).is_none_or(|board| board.start().is_some()));
        }
    }
}
