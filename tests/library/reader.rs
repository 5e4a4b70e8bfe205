use knightpath::{
    Board, ReadError,
    format::{Legend, decode, read_board},
};
use proptest::prelude::*;

use crate::boards::{boards, cases};

const PLAIN: &str = "S.X.\n..X.\n.X.D\n";

fn read(text: &str, legend: &[&str]) -> Result<String, ReadError> {
    let legend = Legend::merged(
        &legend
            .iter()
            .map(|entry| entry.parse().unwrap())
            .collect::<Vec<_>>(),
    )
    .unwrap();
    read_board(text, &legend).map(|reading| reading.board.to_string())
}

#[test]
fn every_form_gives_the_same_board() {
    let forms = [
        "k.#.\r\n..*.\r\n.x.h",
        "S.X.\r..X.\r.X.E\r",
        "\n  S.X. \n\n\t..X.\n\u{a0}.X.D\u{200b}\n",
        "S . X .\n. . X .\n. X . D",
        "S;.;X;.;\n.;.;X;.;\n.;X;.;D;\n;;;;\n",
        ",S,.,X,.\n,.,.,X,.\n,.,X,.,D\n",
        "| S | . | X | . |\n| . | . | X | . |\n| . | X | . | D |",
        "3 4\nS.X.\n..X.\n.X.D",
        "4x3\nS.X.\n..X.\n.X.D",
        "3\nS.X.\n..X.\n.X.D",
        "['S.X.', '..X.', '.X.D']\nTrue",
        "0: S.X.\n1: ..X.\n2: .X.D\nTime: 0.3s",
        "Maze 1\n0: S.X.\n1: ..X.\n2: .X.D",
        "Sheet1\nS.X.\n..X.\n.X.D",
        "Ann's board [hard]\nfrom week 3\n4 3\nS.X.\n..X.\n.X.D",
        "# a comment as title\nS.X.\n..X.\n.X.D",
        "Puzzle one,,,\nS,.,X,.\n.,.,X,.\n.,X,.,D",
        r#"{"S.X.","..X.",".X.D"}"#,
        "0)\n{\"S.X.\",\n \"..X.\",\n \".X.D\"}\nReturns: 3",
        "{“S.X.”, “..X.”, “.X.D”}",
        "3 4\n[\"S.X.\", \"..X.\", \".X.D\"]",
        r#"String[] board = new String[] {"S.X.", "..X.", ".X.D"};"#,
        "char grid[3][5] = {\n  \"S.X.\", // it's the top\n  /* \"XXXX\", */ \"..X.\",\n  \".X.D\",\n};",
        r#"let d = vec![b"S.X.", b"..X.", b".X.D"];"#,
        r#"var rows = List.of("S.X.", "..X.", ".X.D");"#,
        r#"char[][] g = {"S.X.".toCharArray(), "..X.".toCharArray(), ".X.D".toCharArray()};"#,
        "board = [\n    list('S.X.'),  # knight's row\n    list('..X.'),\n    list('.X.D'),\n]",
        "[['S','.','X','.'],['.','.','X','.'],['.','X','.','D']]",
        "[['S' '.' 'X' '.']\n ['.' '.' 'X' '.']\n ['.' 'X' '.' 'D']]",
        "[\n [\n  \"S\",\n  \".\",\n  \"X\",\n  \".\"\n ],\n [\".\", \".\",\n \"X\", \".\"],\n [\".\", \"X\", \".\", \"D\"]\n]",
        "[[S, ., #, .], [., ., #, .], [., #, ., D]]",
        "[S.X., ..X., .X.D]",
        "[S.X. ..X. .X.D]",
        "0: [S, ., X, .]\n1: [., ., X, .]\n2: [., X, ., D]",
        "[S][.][X][.]\n[.][.][X][.]\n[.][X][.][D]",
        "Maze\nS.X.\n..X.\n.X.D",
        "No 3\nS.X.\n..X.\n.X.D",
        "[[S, ., #, .], # the first of them\n [., ., #, .], # another one here\n [., #, ., D]]",
        "b[0] = 'S.X.'\nb[1] = '..X.'\nb[2] = '.X.D'",
        "{\nS.X.\n..X.\n.X.D\n}",
        r#"{"name": "small", "size": 3, "rows": ["S.X.", "..X.", ".X.D"]}"#,
        r#"text = "S.X.\n..X.\n.X.D\n""#,
        "\"S\",\".\",\"X\",\".\"\r\n\".\",\".\",\"X\",\".\"\r\n\".\",\"X\",\".\",\"D\"\r\n",
        "\"My board\"\n\"S.X.\"\n\"..X.\"\n\".X.D\"\n",
        "Why is this 3?\n```text\nS.X.\n..X.\n.X.D\n```\nThanks!",
        "```python\nb = ['S.X.', '..X.', '.X.D']\n```",
        "BOARD = \"\"\"\\\nS.X.\n..X.\n.X.D\n\"\"\"",
    ];
    let wrong: Vec<_> = forms
        .iter()
        .map(|form| (form, read(form, &[])))
        .filter(|(_, got)| got.as_deref() != Ok(PLAIN))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn byte_order_marks_choose_the_encoding() {
    let marked = format!("\u{feff}{PLAIN}");
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [marked.as_bytes(), &little, &big] {
        assert_eq!(read(&decode(bytes), &[]).unwrap(), PLAIN);
    }
}

#[test]
fn legends_win_over_the_usual_symbols() {
    let binary = ["open=0", "blocked=1"];
    for form in [
        "010\n001",
        "2 3\n0 1 0\n0 0 1",
        "int g[2][3] = {{0,1,0},\n{0,0,1}};",
        "np.array([[0 1 0]\n [0 0 1]])",
    ] {
        assert_eq!(read(form, &binary).as_deref(), Ok(".X.\n..X\n"), "{form}");
        assert!(
            read(form, &[])
                .unwrap_err()
                .to_string()
                .contains("--legend open=0"),
            "{form}"
        );
    }
    assert_eq!(read("1 1\n0 1", &binary).unwrap(), "XX\n.X\n");
    assert_eq!(
        read("X.♞\n⬛X⚑", &["open=X", "blocked=.⬛", "start=♞", "dest=⚑"]).unwrap(),
        ".XS\nX.D\n"
    );
    assert_eq!(
        read("#  \nS D\n   \n  #", &["open= "]).unwrap(),
        "X..\nS.D\n...\n..X\n"
    );
    assert!(Legend::merged(&["open=1".parse().unwrap(), "blocked=1".parse().unwrap()]).is_err());
}

#[test]
fn a_spreadsheet_may_leave_its_open_squares_empty() {
    for form in [
        "S,,\r\n,,\r\n,X,D\r\n",
        "S\t\t\n\t\t\n\tX\tD",
        "Week 3;;\n3;3;\n\"S\";;\n;;\n; X;D\n\n",
    ] {
        assert_eq!(read(form, &[]).as_deref(), Ok("S..\n...\n.XD\n"), "{form}");
    }
    assert_eq!(read(",,,\n,S,D,\n,,,", &[]).unwrap(), "....\n.SD.\n....\n");
    assert!(
        read("S,,\n,\n,,D", &[])
            .unwrap_err()
            .to_string()
            .contains("line 2")
    );
}

#[test]
fn maps_have_their_own_symbols() {
    assert_eq!(
        read("type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n", &[]).unwrap(),
        "...X\nXXX.\n"
    );
}

#[test]
fn a_saved_board_of_very_many_rows_reads_back() {
    let text = format!("S$D\n{}version: 2\nvia: a1\n", "...\n".repeat(100_000));
    let reading = read_board(&text, &Legend::default()).unwrap();
    assert_eq!(
        knightpath::format::saved_form(&reading.board, &reading.setup),
        text
    );
}

#[test]
fn thin_boards_keep_their_shape() {
    assert_eq!(read(r#"{"S", ".", "D"}"#, &[]).unwrap(), "S\n.\nD\n");
    assert_eq!(read("[['S', '.', 'D']]", &[]).unwrap(), "S.D\n");
    assert_eq!(read(r#""S",".","D""#, &[]).unwrap(), "S.D\n");
    assert_eq!(read("2 1\nS\nD", &[]).unwrap(), "S\nD\n");
}

#[test]
fn what_is_wrong_or_ambiguous_is_named_where_it_stands() {
    // Line 0 is the whole text.
    let refusals: [(&str, _, _); _] = [
        ("S.Q.\n..X.\n.X.D", (1, 3), "'Q' is not a square"),
        ("oo.o\n..X.\nSX.D", (1, 1), "'o' is not a square"),
        ("..Q\nS.X.\n.X.D", (1, 3), "'Q' is not a square"),
        ("..X\nS.X.\n.X.D", (2, 4), "has 4 squares"),
        (
            "Title here\r\n\r\n  S.X.\r\n  ..é.",
            (4, 5),
            "'é' is not a square",
        ),
        ("[\"S.X.\", \"..?.\"]", (1, 13), "'?' is not a square"),
        ("S.X.\n..X.\nthe end\n.X.D", (3, 1), "between rows"),
        ("S.X.\n.KX.", (2, 2), "second start"),
        ("4 4\nS.X.\n..X.\n.X.D", (1, 1), "size line says 4 4,"),
        ("4\nS.X.\n..X.\n.X.D", (1, 1), "size line says 4,"),
        ("S,.,.\n.,D,low", (2, 5), "more than one square"),
        ("S,,X\n.,X,D", (1, 3), "empty cell"),
        ("2 3 1 3\nS..\n..D", (1, 1), "--problem"),
        ("2 3\n1 3\nS..\n..D", (2, 1), "--problem"),
        ("S,.,\n,.,D", (1, 5), "empty cell"),
        ("S.X. ..X. .X.D", (1, 6), "groups"),
        ("[\"S.X.\",\n ..Q.,\n \".X.D\"]", (2, 4), "not a square"),
        ("[\"S.X.\",\n ..Q.\",\n \".X.D\"]", (2, 4), "not a square"),
        (
            "\"S.X.\"\n\"....\"\n..Q.\n\".X.D\"",
            (3, 3),
            "'Q' is not a square",
        ),
        ("[\"S.X.\", \"..X.\"]\n.X.D\n[]", (2, 1), "second grid"),
        ("[\"S.X.\", \"..X.\",", (1, 1), "never closed"),
        ("a = ['S.', '..']\nb = ['..', '.D']", (2, 7), "second grid"),
        ("```\nS.\n```\n```\n.D\n```", (4, 1), "second grid"),
        ("```\nS.X.\n..X.", (1, 1), "never closed"),
        (&"[".repeat(100), (1, 65), "limit of 64"),
        ("S…\n...D", (1, 2), "three dots"),
        (
            "\"QQ.Q\"\n\"S.X.\"\n\".X.D\"",
            (1, 2),
            "'Q' is not a square",
        ),
        ("\"S.X.\"\n\"....\"\noops\n\".X.D\"", (3, 1), "between rows"),
        (
            "type octile\nheight 3\nwidth 2\nmap\n..\n..",
            (1, 1),
            "the header says 2x3",
        ),
        (
            "type octile\nheight 99999999\nwidth 99999999\nmap\n..",
            (3, 7),
            "limit",
        ),
        (" \n\n", (0, 0), "empty"),
        ("[]", (0, 0), "empty"),
        (
            "b[0] = 'S.X.'\nb[1] = '..Q.'\nb[2] = '.X.D'",
            (2, 11),
            "'Q' is not a square",
        ),
        ("\"S.X.\",\n\".X.D\"}", (2, 7), "never opened"),
        ("S\0.\0D\0", (1, 2), "UTF-8"),
    ];
    let wrong: Vec<_> = refusals
        .into_iter()
        .map(|(text, place, cause)| (text, place, cause, read(text, &[])))
        .filter(|(_, place, cause, found)| {
            !found.as_ref().is_err_and(|error| {
                error.line_and_column().unwrap_or_default() == *place
                    && error.to_string().contains(cause)
            })
        })
        .collect();
    assert!(
        wrong.is_empty(),
        "{}",
        wrong
            .iter()
            .map(|one| format!("{one:?}\n"))
            .collect::<String>()
    );
}

fn joined(rows: &[String], each: impl Fn(&str) -> String, between: &str) -> String {
    rows.iter()
        .map(|row| each(row))
        .collect::<Vec<_>>()
        .join(between)
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn any_board_reads_back_from_any_form(board in prop_oneof![boards(4, 90), boards(70, 60)]) {
        prop_assume!(board.start() != board.destination());
        let rows: Vec<String> = board.to_string().lines().map(String::from).collect();
        let cells = |row: &str, each: &str, between| row.chars().map(|cell| each.replace('_', &cell.to_string())).collect::<Vec<_>>().join(between);
        let forms = [
            board.to_string(),
            format!("{} {}\n{}", rows.len(), rows[0].len(), board.to_string().replace('X', "#").to_lowercase()),
            joined(&rows, |row| cells(row, "_", "\t"), "\r\n"),
            joined(&rows, |row| cells(row, "\"_\"", ","), "\n"),
            format!("{{{}}}", joined(&rows, |row| format!("\"{row}\""), ",\n ")),
            format!("grid = [{}]", joined(&rows, |row| format!("[{}]", cells(row, "'_'", ", ")), ", ")),
        ];
        for form in forms {
            prop_assert_eq!(form.parse::<Board>(), Ok(board.clone()), "{}", form);
        }
    }
}

proptest! {
    #![proptest_config(cases(2_000))]

    #[test]
    fn no_text_panics(text in "([SDX.#0 1,;\t\r\n\"'`{}()=:/*|é“”-]|\\[|\\]|```|\\\\n|type octile\n|height 1\n|width 2\n|map\n|\\PC){0,24}") {
        for legend in [&[][..], &["open=0 é", "blocked=1[,"]] {
            if let Ok(rows) = read(&text, legend) {
                prop_assert_eq!(read(&rows, &[]), Ok(rows));
            }
        }
    }
}

#[test]
fn a_large_board_with_spaces_is_the_same_board_and_its_slips_are_found() {
    let mut board = crate::boards::blank(801, 700);
    let random = &mut knightpath::Random::new(1);
    for square in board.size().squares().skip(70) {
        board.set_blocked(square, random.below(4) == 0);
    }
    board.set_start(board.size().squares().nth(69));
    let spaced = |row: &str| Vec::from_iter(row.matches(|_| true)).join(" ") + " \n";
    let text: String = board.to_string().lines().map(spaced).collect();
    assert_eq!(text.parse(), Ok(board));
    let slip = text.replacen('S', "?", 1).parse::<Board>().unwrap_err();
    assert_eq!(slip.line_and_column(), Some((1, 139)));
}
