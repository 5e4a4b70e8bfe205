//! Data with things round it reads as the bare data does.

use knightpath::{
    Board, Leaper, Square,
    format::{Holes, Legend, Question, read_answer, read_board, read_tour},
    tour::TourError,
};
use proptest::prelude::*;

use crate::tour_files::checked;

const BARE: &str = "..X..\nS...D\n..X..\n.....";
const RING: [[&str; 3]; 3] = [["1", "4", "7"], ["6", "", "2"], ["3", "8", "5"]];
const DETOUR: [[&str; 5]; 4] = [
    ["", "", "X", "", ""],
    ["S", "", "", "", "D"],
    ["", "", "X", "", ""],
    ["", "", "", "", ""],
];

/// Many ways to print a grid. `blank` is the symbol for an empty cell, where there must be one.
fn dressed<const WIDTH: usize>(grid: &[[&str; WIDTH]], blank: &str) -> Vec<String> {
    let rows = |blank: &str, gap: &str| -> Vec<String> {
        grid.iter()
            .map(|row| {
                row.map(|cell| format!("{:>2}", if cell.is_empty() { blank } else { cell }))
                    .join(gap)
            })
            .collect()
    };
    let each = |rows: Vec<String>, dress: &dyn Fn(usize, String) -> String| -> String {
        rows.into_iter()
            .enumerate()
            .map(|(at, row)| dress(at, row) + "\n")
            .collect()
    };
    let axis = |labels: &str| {
        labels
            .chars()
            .take(WIDTH)
            .map(|label| format!("  {label}"))
            .collect::<String>()
    };
    let (letters, digits, rule) = (axis("abcde"), axis("01234"), "+---".repeat(WIDTH) + "+");
    let plain = each(rows(blank, " "), &|_, row| row);
    vec![
        format!("Here it comes:\n\n{plain}\nThat took about 3 seconds.\n"),
        format!("{letters}\n{plain}"),
        format!("{plain}{digits}\n"),
        format!(
            "|   |{}|\n|---|---|\n{}",
            letters.trim().replace("  ", " | "),
            each(rows("", " |"), &|at, row| format!(
                "| {} |{row} |",
                grid.len() - at
            ))
        ),
        each(rows(blank, " "), &|at, row| format!("{at}: {row}")),
        format!(
            "{digits}\n{}",
            each(rows(blank, " "), &|at, row| format!("{at} {row}"))
        ),
        format!(
            "{letters}\n{}{letters}",
            each(rows(blank, " "), &|at, row| format!(
                "{0} |{row} | {0}",
                grid.len() - at
            ))
        ),
        format!(
            "{rule}\n{}",
            each(rows("", " |"), &|_, row| format!("|{row} |\n{rule}"))
        ),
        format!(
            "╔═══╤═══╗\n{}╚═══╧═══╝",
            each(rows("", " │"), &|_, row| format!("║{row} ║"))
        ),
        format!(
            "┌──────┐\r\n{}└──────┘",
            each(rows(blank, " "), &|_, row| format!("│{row} │\r"))
        ),
    ]
}

#[test]
fn boards() {
    let bare: Board = BARE.parse().unwrap();
    for text in dressed(&DETOUR, ".") {
        assert_eq!(text.parse().as_ref(), Ok(&bare), "\n{text}");
    }
}

#[test]
fn tours() {
    let lists = [
        " 1  4  7\n 6     2\n 3  8  5",
        "1  4  7\n6     2\n3  8  5",
        "   a  b  c\n3  1  4  7\n2  6     2\n1  3  8  5",
        "1,4,7\n6,,2\n3,8,5",
        "$ ./a 3\n[ 1][ 4][ 7]\n[ 6][  ][ 2]\n[ 3][ 8][ 5]\n$",
        "val it = [[1,4,7],[6,X,2],[3,8,5]] : int list list",
        "let tour = vec![vec![1, 4, 7], vec![6, X, 2], vec![3, 8, 5]];",
        "board = np.array([[1, 4, 7],\n [6, X, 2],\n [3, 8, 5]])",
    ];
    let table = |text: &str| {
        let claim = read_tour(text, Holes::Unnumbered, Default::default());
        claim.map(|claim| {
            claim
                .check(None, None)
                .verdict
                .ok()
                .map(|tour| tour.table.to_string())
        })
    };
    for text in dressed(&RING, "X").iter().map(String::as_str).chain(lists) {
        assert_eq!(table(text), Ok(Some("765\n0X4\n123\n".into())), "\n{text}");
    }
}

#[test]
fn answers() {
    let board: Board = BARE.parse().unwrap();
    let path = read_answer("a3 b1 c3 d1 e3", Question::on(&board, Leaper::KNIGHT))
        .unwrap()
        .path;
    let numbered = [
        ["", "", "X", "", ""],
        ["0", "", "2", "", "4"],
        ["", "", "X", "", ""],
        ["", "1", "", "3", ""],
    ];
    let lists = [
        "Path: a3 b1 c3 d1 e3",
        "a3 b1 c3 d1 e3\n(5 rows)\nNone",
        "((1 . 0) (3 . 1) (1 . 2) (3 . 3) (1 . 4))",
        "0. a3\n1. b1\n2. c3\n3. d1\n4. e3",
        "Route found\n1 0\n3 1\n1 2\n3 3\n1 4\ndone in 12 ms",
    ];
    for text in dressed(&numbered, ".")
        .iter()
        .map(String::as_str)
        .chain(lists)
    {
        let answer = read_answer(text, Question::on(&board, Leaper::KNIGHT))
            .unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!((answer.moves, &answer.path), (None, &path), "\n{text}");
    }
    for text in [
        "From a3 to e3 takes 5 moves.",
        "Case 2: the answer is 5",
        "distance=5",
        "From (1, 0) on the 5x4 board the distance is 5!",
        "5 moves (found in 3 ms)",
        "Fewest moves: 5\npath = a3 b1 c3 d1 e3",
    ] {
        assert_eq!(
            read_answer(text, Question::on(&board, Leaper::KNIGHT)).map(|answer| answer.moves),
            Ok(Some(5)),
            "{text}"
        );
    }
    let two = read_answer(
        "It takes 4 moves or 5 steps",
        Question::on(&board, Leaper::KNIGHT),
    );
    assert!(two.unwrap_err().to_string().contains("4 or 5"));
}

#[test]
fn what_programs_print_is_read() {
    let legend =
        Legend::merged(&["open=0⬜".parse().unwrap(), "blocked=1⬛".parse().unwrap()]).unwrap();
    for text in [
        "array([[0, 1, 0],\n       [0, 0, 1]], dtype=int8)",
        "[[0. 1. 0.]\n [0. 0. 1.]]",
        ",0,1,2\n0,0,1,0\n1,0,0,1\n",
        "┌─────────┬───┬───┬───┐\n│ (index) │ 0 │ 1 │ 2 │\n├─────────┼───┼───┼───┤\n│ 0       │ 0 │ 1 │ 0 │\n│ 1       │ 0 │ 0 │ 1 │\n└─────────┴───┴───┴───┘",
        "⬜\u{fe0f}⬛\u{fe0f}⬜\n⬜⬜\u{fe0f}⬛",
        ".X.\n..X  // last row",
    ] {
        let board = read_board(text, &legend).map(|reading| reading.board.to_string());
        assert_eq!(board, Ok(".X.\n..X\n".into()), "\n{text}");
    }
    let pairs = [
        (0, 0),
        (1, 2),
        (2, 0),
        (0, 1),
        (2, 2),
        (1, 0),
        (0, 2),
        (2, 1),
    ];
    let each = |write: &dyn Fn(usize, i64, i64) -> String| -> String {
        pairs
            .iter()
            .enumerate()
            .map(|(at, &(row, col))| write(at + 1, row, col))
            .collect()
    };
    let ring: Board = "...\n.X.\n...".parse().unwrap();
    for text in [
        format!(
            "[\n{}]",
            each(&|at, row, col| format!(
                " [ {row}, {col} ],{}",
                if at % 3 == 0 { "\n" } else { "" }
            ))
        ),
        format!(
            "[{}]",
            each(&|_, row, col| format!("(np.int64({row}), np.int64({col})), "))
        ),
        each(&|at, row, col| format!("Move {at}: ({row}, {col})\n")),
        each(&|at, row, col| format!("{at}. {row} {col}\n")),
        "[[ 1  4\n   7]\n [ 6 -1\n   2]\n [ 3  8\n   5]]".into(),
    ] {
        let is_tour = checked(&text, Some(&ring)).map(|file| file.verdict.is_ok());
        assert_eq!(is_tour, Ok(true), "\n{text}");
    }
}

#[test]
fn zeros_are_squares_never_reached() {
    let error = checked("1 4 0\n0 0 2\n3 0 5", None)
        .unwrap()
        .verdict
        .unwrap_err();
    assert_eq!(error, TourError::Unreached(Square::new(0, 2), 4));
}

#[test]
fn a_slip_in_a_field_is_refused() {
    for (line, field) in [
        ("black Qb3", "black"),
        ("target: b3", "targets"),
        ("Via = b3", "via"),
    ] {
        let error = read_board(&format!("{BARE}\n{line}"), &Legend::default()).unwrap_err();
        assert!(
            error.to_string().contains(&format!("\"{field}:\"")),
            "{line}"
        );
    }
}

#[test]
fn complaints_and_denials_are_no_answers_and_a_sentence_has_its_path() {
    let board: Board = BARE.parse().unwrap();
    let read = |text| read_answer(text, Question::on(&board, Leaper::KNIGHT));
    for text in [
        "IndexError on line 4",
        "exit status 4",
        "Killed after 4 seconds",
        "Output written in 4 ms",
        "It isn't 4 moves",
        "No path\n4",
        "It takes 4 moves, by way of b2 and then the square d2.",
        "4 moves, checked by test a1",
    ] {
        assert!(read(text).is_err(), "{text}");
    }
    assert_eq!(read("There is no path: -1").unwrap().moves, Some(-1));
    let path = read("From a3 to e3 takes 4 moves: first a3, then b2, then d2 and at last e3.")
        .unwrap()
        .path;
    assert_eq!(
        path.unwrap().unwrap()[1..3],
        [Square::new(2, 1), Square::new(2, 3)]
    );
}

#[test]
fn what_was_passed_over_or_inferred_is_told() {
    let note = |text: &str| read_board(text, &Legend::default()).unwrap().note;
    assert_eq!(note("Detour\n2 3\nS..\n..D"), None);
    assert_eq!(
        note("2 S . .\n1 . . D\nThat is all").unwrap(),
        "Read as a board of 3x2, passing over labels and the text below it."
    );
    assert_eq!(
        note("S,,\n,,D").unwrap(),
        "Blank cells were taken as open squares."
    );
    assert!(
        note("8/8/8/8/8/8/8/N6k w - - 0 1 moves a1b3")
            .unwrap()
            .contains("not played")
    );
}

#[test]
fn a_link_gives_its_position() {
    let setup = |text: &str| read_board(text, &Legend::default()).unwrap().setup;
    for link in [
        "https://example.org/editor/8/8/8/3q4/8/8/8/N6n_b_-_-_0_1?color=white",
        "https://example.org/analysis?fen=8%2F8%2F8%2F3q4%2F8%2F8%2F8%2FN6n+b+-+-+0+1&flip=true",
    ] {
        assert_eq!(setup(link), setup("8/8/8/3q4/8/8/8/N6n b"), "{link}");
    }
}

#[test]
fn errors_keep_their_place_and_no_row_is_dropped() {
    let place = |text: &str| text.parse::<Board>().unwrap_err().line_and_column();
    assert_eq!(
        place("  ┌─────┐\n2 │S . .│\n1 │. ? D│\n  └─────┘\n   a b c"),
        Some((3, 6))
    );
    assert_eq!(place("S....\n....D\nooooo"), Some((3, 1)));
    assert_eq!(place("S....\n-----\n....D"), Some((2, 1)));
    assert_eq!(place("3 in the way\n2 S..\n1 ..D"), Some((1, 1)));
    let short = checked("1 4 7\n6 2\n3 8 5", None).err().unwrap();
    assert!(short.to_string().contains("this row has 2 squares"));
}

#[test]
fn what_is_no_board_is_told_the_way_out() {
    for (text, advice) in [
        ("S.o\n.oD", "--legend"),
        ("0 0 1\n1 0 0\n0 1 0", "--legend"),
        ("2\n6\n0 0\n5 5\n20", "--problem"),
        ("1 4 7\n6 X 2\n3 8 5", "replay"),
        ("765\n0X4\n123", "replay"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
}

#[test]
fn an_empty_string_under_a_title_is_no_table() {
    assert!(checked("Why is this 3?\n``", None).is_err());
}

proptest! {
    #![proptest_config(crate::boards::cases(400))]

    #[test]
    fn no_framed_text_panics(text in "([ |│]{0,3}([0-3abSDX.]|the|12|[(:=)]|--+|┼)? ?){0,5}(\n([ |]{0,3}[0-3abSDX.]?){0,5}){0,5}") {
        let board: Board = BARE.parse().unwrap();
        let errors = [text.parse::<Board>().err(), checked(&text, None).err(), read_answer(&text, Question::on(&board, Leaper::KNIGHT)).err()];
        for (line, _) in errors.into_iter().flatten().filter_map(|error| error.line_and_column()) {
            prop_assert!(line <= text.split('\n').count());
        }
    }
}
