//! Any board, tour or answer, under any stack of decorations, gives the clean result or an error.

use knightpath::{
    Board, Leaper, Size, Square,
    board::Pairs,
    format::{Holes, Legend, Question, read_answer, read_board, read_tour},
    shortest_path,
};
use proptest::{prelude::*, sample::select};

use crate::boards::{boards, cases};

const TITLES: [&str; 12] = [
    "",
    "",
    "Puzzle of the week",
    "From a1 to c3 in style",
    "Sheet1",
    "Week 3",
    "Puzzle 1",
    "Case #2",
    "Maze",
    "# what the program printed",
    "Here is my attempt:",
    "Knight's walk (hard)",
];
const CLOSINGS: [&str; 6] = [
    "",
    "",
    "Thanks for any help!",
    "The knight begins in the corner.",
    "Is this the right way to write it?",
    "Good luck, and mind the walls.",
];
const REMARKS: [&str; 5] = [
    "  // last row",
    "  # the tricky one",
    " <- here",
    "\tnote",
    "  (mind this)",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ranks {
    Down(usize),
    Up,
}

#[derive(Clone, Debug)]
struct Dress {
    gap: &'static str,
    has_bars: bool,
    has_rules: bool,
    has_blanks: bool,
    ending: &'static str,
    title: &'static str,
    closing: &'static str,
    ranks: Option<(Ranks, &'static str)>,
    files: Option<char>,
    remark: Option<(usize, &'static str)>,
    is_fenced: bool,
    /// The symbol that is printed in red.
    coloured: Option<&'static str>,
}

/// Separators, bars, blank cells, line endings, a title and a closing sentence.
fn plain_dresses() -> impl Strategy<Value = Dress> {
    let gaps = select(&[" ", "  ", ",", ", ", ";", "\t", "|", " | "][..]);
    let round = (
        select(&["\n", "\r\n", "\r"][..]),
        select(&TITLES[..]),
        select(&CLOSINGS[..]),
    );
    (gaps, any::<[bool; 2]>(), round).prop_map(
        |(gap, [has_bars, has_blanks], (ending, title, closing))| Dress {
            gap,
            has_bars: has_bars && gap.contains('|'),
            has_rules: false,
            has_blanks: has_blanks
                && !gap.trim_matches(' ').is_empty()
                && (has_bars || !gap.contains('|')),
            ending,
            title,
            closing,
            ranks: None,
            files: None,
            remark: None,
            is_fenced: false,
            coloured: has_bars.then_some("X"),
        },
    )
}

fn ranks() -> impl Strategy<Value = (Ranks, &'static str)> {
    (
        select(&[Ranks::Down(0), Ranks::Down(1), Ranks::Up][..]),
        select(&["", ":"][..]),
    )
}

fn any_dresses() -> impl Strategy<Value = Dress> {
    let labels = (
        prop::option::of(ranks()),
        prop::option::of(select(&['a', 'A', '0', '1'][..])),
    );
    let remark = prop::option::weighted(0.3, (0..9usize, select(&REMARKS[..])));
    (plain_dresses(), labels, remark, any::<[bool; 4]>()).prop_map(
        |(dress, (ranks, files), remark, [has_bars, has_rules, has_blanks, is_fenced])| Dress {
            has_bars: has_bars && dress.gap != "\t",
            has_rules,
            // Without a frame, bars round two blank columns would be one.
            has_blanks: has_blanks
                && !dress.gap.trim_matches(' ').is_empty()
                && (has_bars || !dress.gap.contains('|')),
            ranks,
            files,
            remark,
            is_fenced,
            ..dress
        },
    )
}

impl Dress {
    /// `blank` is the cell that may be left empty.
    fn on(&self, grid: &[Vec<String>], blank: &str) -> String {
        let line = |label: String, cells: Vec<String>| {
            let cells = cells.join(self.gap);
            match (self.ranks.is_some(), self.has_bars) {
                (true, true) => format!("{label:>2} | {cells} |"),
                (true, false) => format!("{label}{}{cells}", self.gap),
                (false, true) => format!("| {cells} |"),
                (false, false) => cells,
            }
        };
        let rule = self.has_rules.then(|| "+---".repeat(grid[0].len()) + "+");
        let mut lines = vec![self.title.to_owned()];
        lines.extend(self.is_fenced.then(|| "```".into()));
        if let Some(first) = self.files {
            lines.push(line(
                String::new(),
                (first..).take(grid[0].len()).map(String::from).collect(),
            ));
        }
        lines.extend(rule.clone());
        for (at, row) in grid.iter().enumerate() {
            let label = match self.ranks {
                Some((Ranks::Down(first), mark)) => format!("{}{mark}", first + at),
                Some((Ranks::Up, mark)) => format!("{}{mark}", grid.len() - at),
                None => String::new(),
            };
            let shown = |cell: &String| {
                if self.has_blanks && cell == blank && (row.len() > 1 || self.has_bars) {
                    " ".into()
                } else {
                    cell.clone()
                }
            };
            let remark = self
                .remark
                .filter(|(row, _)| (*row).min(grid.len() - 1) == at);
            lines.push(
                line(label, row.iter().map(shown).collect())
                    + remark.map_or("", |(_, remark)| remark),
            );
            lines.extend(rule.clone());
        }
        lines.extend(self.is_fenced.then(|| "```".into()));
        lines.push(self.closing.to_owned());
        let text = lines.join(self.ending);
        match self.coloured {
            Some(symbol) => text.replace(symbol, &format!("\x1b[1;31m{symbol}\x1b[0m")),
            None => text,
        }
    }
}

fn grid(size: Size, cell: impl Fn(Square) -> String) -> Vec<Vec<String>> {
    (0..size.height)
        .map(|row| {
            (0..size.width)
                .map(|col| cell(Square::new(row, col)))
                .collect()
        })
        .collect()
}

fn symbols(board: &Board) -> Vec<Vec<String>> {
    board
        .to_string()
        .lines()
        .map(|row| row.chars().map(String::from).collect())
        .collect()
}

/// At least 3×3, with its ends apart.
fn full_boards() -> impl Strategy<Value = Board> {
    boards(9, 70).prop_filter("too thin", |board| {
        board.size().width.min(board.size().height) >= 3 && board.start() != board.destination()
    })
}

/// Of under twenty squares, where a label or a title is most like a row.
fn small_boards() -> impl Strategy<Value = Board> {
    boards(6, 70).prop_filter("too large", |board| {
        board.size().area() < 20 && board.start() != board.destination()
    })
}

fn any_boards() -> impl Strategy<Value = Board> {
    prop_oneof![full_boards(), small_boards()]
}

/// A list of lists, as Python prints each row, or all at once.
fn as_lists(grid: &[Vec<String>], is_nested: bool) -> String {
    let rows = grid.iter().map(|row| format!("{row:?}").replace('"', "'"));
    let rows = Vec::from_iter(rows);
    if is_nested {
        format!("[{}]", rows.join(", "))
    } else {
        rows.join("\n")
    }
}

/// Each with its holes as 0.
const TOURS: [&[&[usize]]; 7] = [
    &[&[1, 0, 0], &[0, 0, 2]],
    &[&[1, 4, 0, 0], &[0, 0, 2, 5], &[3, 0, 0, 0]],
    &[&[0, 1, 0], &[3, 0, 0], &[0, 0, 2]],
    &[&[1, 4, 7], &[6, 0, 2], &[3, 8, 5]],
    &[&[1, 4, 7, 10], &[12, 9, 2, 5], &[3, 6, 11, 8]],
    &[&[1, 12, 3], &[4, 9, 6], &[7, 2, 11], &[10, 5, 8]],
    &[
        &[1, 14, 9, 20, 3],
        &[24, 19, 2, 15, 10],
        &[13, 8, 25, 4, 21],
        &[18, 23, 6, 11, 16],
        &[7, 12, 17, 22, 5],
    ],
];

/// Its cells and its order, with numbers from `first`.
fn tour(rows: &[&[usize]], first: usize) -> (Vec<Vec<String>>, Vec<Square>) {
    let size = Size::new(rows[0].len() as i64, rows.len() as i64);
    let number = |square: Square| rows[square.row as usize][square.col as usize];
    let mut order: Vec<Square> = size
        .squares()
        .filter(|&square| number(square) > 0)
        .collect();
    order.sort_by_key(|&square| number(square));
    let cell = |square| {
        number(square)
            .checked_sub(1)
            .map_or("X".into(), |place| (place + first).to_string())
    };
    (grid(size, cell), order)
}

fn tour_order(text: &str) -> Result<Result<Vec<Square>, String>, String> {
    let file = read_tour(text, Holes::Crossed, Pairs::default())
        .map_err(|error| error.to_string())?
        .check(None, None);
    Ok(match &file.verdict {
        Ok(tour) => Ok(tour.visits().map(|visit| visit.square).collect()),
        Err(error) => Err(file.describe(error)),
    })
}

fn numbered(board: &Board, path: &[Square]) -> Vec<Vec<String>> {
    grid(board.size(), |square| {
        match path.iter().position(|&own| own == square) {
            Some(number) => number.to_string(),
            None if board.is_open(square) => ".".into(),
            None => "X".into(),
        }
    })
}

fn answer_path(text: &str, board: &Board) -> Result<Option<Vec<Square>>, String> {
    let answer = read_answer(text, Question::on(board, Leaper::KNIGHT))
        .map_err(|error| error.to_string())?;
    Ok(answer
        .path
        .and_then(Result::ok)
        .filter(|_| answer.moves.is_none()))
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn a_board_is_itself_or_an_error(board in any_boards(), dress in any_dresses()) {
        let text = dress.on(&symbols(&board), ".");
        if let Ok(reading) = read_board(&text, &Legend::default()) {
            prop_assert_eq!(reading.board, board, "\n{}", text);
        }
    }

    #[test]
    fn a_plainly_dressed_board_is_read(board in full_boards(), dress in plain_dresses(), ranks in prop::option::of(ranks())) {
        let text = Dress { ranks: ranks.filter(|_| !dress.has_blanks), ..dress }.on(&symbols(&board), ".");
        prop_assert_eq!(text.parse::<Board>().map_err(|error| error.to_string()), Ok(board), "\n{}", text);
    }

    #[test]
    fn a_wrong_symbol_is_never_passed_over(board in full_boards(), dress in any_dresses(), at in 0..81usize, wrong in select(&["?", "o", "Q", "0"][..])) {
        let mut cells = symbols(&board);
        let (height, width) = (cells.len(), cells[0].len());
        cells[at / 9 % height][at % width] = wrong.into();
        let text = dress.on(&cells, ".");
        prop_assert!(text.parse::<Board>().is_err(), "\n{}", text);
    }

    #[test]
    fn a_tour_is_itself_or_an_error(rows in select(&TOURS[..]), first in 0..2usize, dress in any_dresses()) {
        let (cells, order) = tour(rows, first);
        let text = dress.on(&cells, "");
        if let Ok(read) = tour_order(&text) {
            prop_assert_eq!(read, Ok(order), "\n{}", text);
        }
    }

    #[test]
    fn a_wrong_number_is_never_passed_over(rows in select(&TOURS[3..]), dress in any_dresses(), at in 0..25usize, wrong in select(&["?", "NaN", "n/a", "2.5"][..])) {
        let (mut cells, _) = tour(rows, 1);
        cells[at / 5 % rows.len()][at % rows[0].len()] = wrong.into();
        let text = dress.on(&cells, "X");
        prop_assert!(tour_order(&text).is_err(), "\n{}", text);
    }

    #[test]
    fn a_plainly_dressed_tour_is_read(rows in select(&TOURS[3..]), first in 0..2usize, dress in plain_dresses()) {
        let (cells, order) = tour(rows, first);
        let text = dress.on(&cells, "");
        prop_assert_eq!(tour_order(&text), Ok(Ok(order)), "\n{}", text);
    }

    #[test]
    fn an_answer_is_itself_or_an_error(board in any_boards(), dress in any_dresses()) {
        let Some(path) = shortest_path(&board, Leaper::KNIGHT) else { return Ok(()) };
        let text = dress.on(&numbered(&board, &path), ".");
        if let Ok(read) = answer_path(&text, &board) {
            prop_assert_eq!(read.as_ref(), Some(&path), "\n{}", text);
        }
    }

    #[test]
    fn a_plainly_dressed_answer_is_read(board in full_boards(), dress in plain_dresses()) {
        let Some(path) = shortest_path(&board, Leaper::KNIGHT) else { return Ok(()) };
        let cells = numbered(&board, &path);
        let pairs = Vec::from_iter(path.iter().map(|square| [square.row, square.col]));
        let call = format!("route({:?}, {:?})", pairs[0], pairs[pairs.len() - 1]);
        let each = Vec::from_iter(pairs.iter().map(|pair| format!("{pair:?}"))).join("\n");
        for text in [
            dress.on(&cells, "."),
            as_lists(&cells, false),
            as_lists(&cells, true),
            format!("{call}\n{pairs:?}"),
            format!("{call} == {pairs:?}"),
            format!("{call} -> {pairs:?}"),
            format!("> {call}\nHere is your path:\n{each}"),
            format!("Path: {pairs:?}"),
        ] {
            prop_assert_eq!(answer_path(&text, &board), Ok(Some(path.clone())), "\n{}", text);
        }
    }

    #[test]
    fn a_row_of_other_signs_never_vanishes(board in any_boards(), sign in select(&["-", "+", "=", "_", "~"][..]), gap in select(&["", " ", ","][..])) {
        let mut rows = Vec::from_iter(symbols(&board).iter().map(|row| row.join(gap)));
        if rows.len() == 1 { return Ok(()) }
        rows.insert(1, vec![sign; board.size().width as usize].join(gap));
        prop_assert!(rows.join("\n").parse::<Board>().is_err(), "{:?}", rows);
    }

    #[test]
    fn a_tour_in_a_comment_is_read(rows in select(&TOURS[1..]), sign in select(&["# ", "// ", "  #"][..])) {
        let (cells, order) = tour(rows, 1);
        let text: String = cells.iter().map(|row| format!("{sign}{}\n", row.join(" "))).collect();
        if let Ok(read) = tour_order(&text) {
            prop_assert_eq!(read, Ok(order), "\n{}", text);
        }
    }

    #[test]
    fn an_unfinished_tour_is_none(rows in select(&TOURS[3..]), last in 1..7usize, mark in select(&["-1", ".", "_", "-", "#", "*", "0", " ", "None"][..]), dress in plain_dresses()) {
        let (mut cells, _) = tour(rows, 1);
        for cell in cells.iter_mut().flatten().filter(|cell| cell.parse::<usize>().is_ok_and(|number| number > last)) {
            *cell = mark.into();
        }
        // Nothing shows a blank row or column at the edge, where only spaces divide the cells.
        prop_assume!(mark != " " || !dress.gap.trim_matches(' ').is_empty());
        let text = dress.on(&cells, "");
        prop_assert!(!matches!(tour_order(&text), Ok(Ok(_))), "\n{}", text);
    }
}
