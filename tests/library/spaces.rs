//! Boards whose open squares are spaces. No space is lost: such a text is read as its board, or refused.

use itertools::Itertools;
use knightpath::{
    Board, Random,
    format::{Legend, read_board},
};

use crate::{boards::effort, whole::assert_none};

/// What stands above the rows, each row, and what stands below. `{rule}` is as wide as a row.
const LAYOUTS: [[&str; 3]; 12] = [
    ["", "|{}|", ""],
    ["+{rule}+", "|{}|", "+{rule}+"],
    ["Level 2", "  │{}│", "Took 3 ms"],
    ["", "{at} |{}|", ""],
    ["[", "  \"{}\",", "]"],
    ["rows = {", "'{}',", "};"],
    ["", "\"{}\"", ""],
    ["", "[{}]", ""],
    ["grid = [", "[\"{}\"],", "]"],
    ["", "{}", ""],
    ["", "{at} {}", ""],
    ["", "{at}: {}", ""],
];
/// What stands between squares, and what stands at both ends of a row.
const SPACINGS: [[&str; 2]; 10] = [
    ["", ""],
    ["", " "],
    [" ", ""],
    [" ", " "],
    [",", ""],
    [", ", ""],
    ["\t", ""],
    ["|", ""],
    [" | ", " "],
    ["', '", "'"],
];

fn written(rows: &[String], [above, row, below]: [&str; 3], [gap, pad]: [&str; 2]) -> String {
    let rows = Vec::from_iter(
        rows.iter()
            .map(|row| format!("{pad}{}{pad}", row.chars().format(gap))),
    );
    let lines = rows
        .iter()
        .enumerate()
        .map(|(at, squares)| row.replace("{at}", &at.to_string()).replace("{}", squares));
    let text = format!("{above}\n{}\n{below}", lines.format("\n"));
    text.replace("{rule}", &"-".repeat(rows[0].len()))
        .replace('.', " ")
}

fn rows_of(board: &Board) -> Vec<String> {
    Vec::from_iter(board.to_string().lines().map(String::from))
}

fn random_rows(random: &mut Random) -> Vec<String> {
    let (width, height) = (1 + random.below(5), 2 + random.below(3));
    let walls = random.below(10);
    let mut squares = Vec::from_iter(
        (0..width * height).map(|_| if random.below(10) < walls { 'X' } else { '.' }),
    );
    let start = random.below(squares.len());
    let destination = (start + 1 + random.below(squares.len() - 1)) % squares.len();
    (squares[start], squares[destination]) = ('S', 'D');
    squares.chunks(width).map(String::from_iter).collect()
}

/// With nothing round the rows, a blank row or column at the edge cannot be seen.
fn has_blank_edge(rows: &[String]) -> bool {
    let is_blank = |row: &String| row.chars().all(|square| square == '.');
    is_blank(&rows[0])
        || is_blank(&rows[rows.len() - 1])
        || rows.iter().all(|row| row.starts_with('.'))
        || rows.iter().all(|row| row.ends_with('.'))
}

#[test]
fn a_board_of_spaces_is_never_read_as_another() {
    let mut faults = Vec::new();
    for seed in 0..effort(3000) {
        let random = &mut Random::new(seed);
        let rows = random_rows(random);
        let (layout, spacing) = (
            random.pick(&LAYOUTS).unwrap(),
            random.pick(&SPACINGS).unwrap(),
        );
        if layout[1].ends_with("{}") && has_blank_edge(&rows) {
            continue;
        }
        let text = written(&rows, layout, spacing);
        if spacing[1] == "'" && layout[1].contains(['"', '\'']) {
            continue;
        }
        let Ok(read) = text.parse::<Board>() else {
            continue;
        };
        // Two boards may be written alike, as `S X` is with a gap and without.
        let mut ways = LAYOUTS.into_iter().cartesian_product(SPACINGS);
        if !ways.any(|(layout, spacing)| written(&rows_of(&read), layout, spacing) == text) {
            faults.push(format!("{text:?}: {:?}", read.to_string()));
        }
    }
    assert_none(faults);
}

#[test]
fn a_walled_maze_is_read_in_every_layout_that_encloses_its_rows() {
    let enclosing = LAYOUTS
        .into_iter()
        .filter(|layout| !layout[1].ends_with("{}"));
    for layout in enclosing {
        for board in [
            "XD\n..\nSX\n",
            "SXX\n...\nXDX\n",
            "...\n.SX\nD..\n...\n",
            "S\n.\nD\n",
        ] {
            let board: Board = board.parse().unwrap();
            let text = written(&rows_of(&board), layout, ["", ""]);
            let read = text.parse::<Board>().map_err(|error| error.to_string());
            assert_eq!(read, Ok(board), "{text}");
        }
    }
}

#[test]
fn what_is_passed_over_leaves_no_squares_behind() {
    let board: Board = "XXXX\nXS.X\nX.DX\n".parse().unwrap();
    let space_is_open: Legend = "open= ".parse().unwrap();
    assert!("####\n#S #\n# [#\n# D#\n".parse::<Board>().is_err());
    for text in [
        "####\n#S #\n// a note\n# D#\n",
        "####\n#S #\n  # a note\n# D#\n",
        "####\n#S #\n2026-03-04\n# D#\n",
        "$ ls\n####\n#S #\n# D#\n// x\n",
        "####// 1\n#S #// 2\n# D#// 3\n",
        "#### // 1\n#S # // 2\n# D# // 3\n",
        "rows = '''\n####\n#S #\n# D#\n''';\n",
        "```\n####\n#S #\n# D#\n```\n",
        "0: XXXX\n   // a note\n1: XS.X\n2: X.DX\n",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&board), "{text}");
        let read = read_board(text, &space_is_open);
        assert!(read.ok().is_none_or(|read| read.board == board), "{text}");
    }
}
