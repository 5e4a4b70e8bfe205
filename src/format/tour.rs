//! Tours, and beginnings of tours: move tables, numbered grids, lists of squares and JSON.

use std::{borrow::Cow, str::FromStr};

use itertools::chain;

use super::{
    atoms::Style,
    error::{ReadError, Result, refuse, require},
    grid::Grid,
    list::List,
    notes::Notes,
    scan::{MOST_IN_A_HEADING, STRAY_NUMBERS, Scan, split_headings},
    source::{SECOND_GRID, check_brackets, erase, read_clean},
    text::{filled_lines, sample},
    vocabulary::{Sign, Vocabulary},
};
use crate::{
    Board, Size, Square,
    board::{Pairs, Rectangle},
    tour::{Claim, Entry, Move, MoveTable, Notation, Visits, verify_moves},
    words::excerpt,
};

const NO_TOUR: &str = "this is a size or a heading, with no tour under it; give a move table, a numbered grid or a list of squares";

/// Which squares a tour need not visit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holes<'a> {
    /// Those that a grid marks with `X`.
    Crossed,
    /// Those of a grid that have no number, whatever their mark.
    Unnumbered,
    /// The blocked squares of a board.
    Of(&'a Board),
}

impl<'a> Holes<'a> {
    fn board(self) -> Option<&'a Board> {
        match self {
            Self::Of(board) => Some(board),
            Self::Crossed | Self::Unnumbered => None,
        }
    }
}

/// Without a board, a list is a tour of the rectangle round it. `pairs` says how it counts its rows and columns.
pub fn read_tour(text: &str, holes: Holes, pairs: Pairs) -> Result<Claim, ReadError> {
    let text = uncommented(text);
    read_clean(&text, Vocabulary::Numbers, |text, mut notes| {
        let Some(mut list) = List::find(text, &mut notes)? else {
            return read_grid(text, holes, notes);
        };
        if list.style != Style::Name {
            pairs.place(&mut list.squares);
        }
        let is_size = list.style == Style::Bare && list.squares.len() == 1;
        let is_heading = list.has_words && list.squares.len() <= MOST_IN_A_HEADING;
        require!(
            holes.board().is_some() || !(is_size || is_heading),
            text.trim_start(),
            "{NO_TOUR}"
        );
        listed(list, holes.board(), notes)
    })
}

fn read_grid(text: &str, holes: Holes, mut notes: Notes) -> Result<Claim> {
    let [top, middle, bottom] = split_headings(text);
    notes.pass_over(middle.len() < text.len(), "the words round it");
    let mut grid = find_grid(middle, &mut notes)?;
    let width = grid.cells(grid.model).count() as i64;
    let may_have_margins = holes.board().is_none_or(|board| width > board.size().width);
    if may_have_margins && let Some(margin) = grid.trim_margins() {
        require!(
            holes != Holes::Crossed,
            margin,
            "a row or a column at the edge is blank, and could be a margin or squares that were never reached; remove it, or give --holes or --board"
        );
    }
    let is_table = grid.is_solid()
        && grid
            .rows()
            .any(|row| row.trim().len() > 1 || row.trim() == "E");
    let (own, visits) = if is_table {
        read_table(&grid, holes).map(|(own, entries)| (own, Visits::Table(entries)))?
    } else {
        read_numbers(&grid, holes)?
    };
    let size = own.size();
    let board = holes.board().cloned().unwrap_or(own);
    require!(
        size == board.size(),
        text,
        "the grid is {size}, but the board is {}",
        board.size()
    );
    grid.check_surroundings(size, &mut notes)?;
    // The lines round a grid may be words, but no list; and round one square, not even words.
    for line in chain!(grid.surroundings(), filled_lines(top), filled_lines(bottom)) {
        let mut scan = Scan::new(text, 26);
        scan.add(line, |_| Ok(()))?;
        require!(
            scan.squares.len() <= MOST_IN_A_HEADING,
            line,
            "{STRAY_NUMBERS}"
        );
        require!(board.open_count() > 1 || !scan.has_words, line, "{NO_TOUR}");
    }
    notes.infer(
        holes == Holes::Unnumbered && grid.has_cell(str::is_empty),
        "Blank cells were taken as holes.",
    );
    Ok(Claim {
        board,
        visits,
        notation: Notation::Grid,
        note: notes.told(&format!("a grid of {size}")),
    })
}

/// Takes off a `#` or `//` that stands before every row, as in a comment of source code.
fn uncommented(text: &str) -> Cow<'_, str> {
    let lines = filled_lines(sample(text)).map(str::trim_start);
    let rows: Vec<&str> = lines
        .filter(|line| Vocabulary::Numbers.is_row(line.trim_start_matches('/')))
        .collect();
    let mut plain = Cow::from(text);
    for sign in ["#", "//"] {
        if rows.len() > 1 && rows.iter().all(|row| row.starts_with(sign)) {
            for line in filled_lines(text)
                .map(str::trim_start)
                .filter(|line| line.starts_with(sign))
            {
                erase(plain.to_mut(), text, &line[..sign.len()]);
            }
        }
    }
    plain
}

fn find_grid<'a>(text: &'a str, notes: &mut Notes) -> Result<Grid<'a>> {
    const FORMS: &str = "give a move table, a numbered grid or a list of squares";
    if let Some(grid) = Grid::find(text, Vocabulary::Numbers, notes)? {
        return Ok(grid);
    }
    check_brackets(text)?;
    let first = filled_lines(text)
        .next()
        .ok_or(format!("the text is empty; {FORMS}"))?;
    refuse!(
        first,
        "cannot read \"{}\" as a tour; {FORMS}",
        excerpt(first)
    )
}

/// A digit for each square says where the knight goes next. The board has the table's own holes.
fn read_table(grid: &Grid, holes: Holes) -> Result<(Board, Vec<Entry>)> {
    // No move leads down from the last row of a table.
    if let Some(second) = grid.after_break() {
        let above = grid
            .rows()
            .take_while(|row| row.as_ptr() < second.as_ptr())
            .last();
        require!(
            above.is_some_and(|row| row.contains(['4', '5', '6', '7'])),
            second,
            "{SECOND_GRID}"
        );
    }
    let (size, entries) = grid.read_each(
        true,
        "has no place in a move table, which holds 0 to 7, X and E",
        |symbol| match symbol.as_bytes() {
            [digit @ b'0'..=b'7'] => Some(Entry::Step(Move::ALL[usize::from(digit - b'0')])),
            b"E" | b"e" => Some(Entry::End),
            b"X" | b"x" => Some(Entry::Hole),
            b"." | b"_" | b"#" if holes == Holes::Crossed => Some(Entry::Unreached),
            b"." | b"_" | b"#" => Some(Entry::Hole),
            _ => None,
        },
    )?;
    let blocked = entries.iter().map(|&entry| entry == Entry::Hole);
    Ok((Board::from_bits(size, blocked.collect()), entries))
}

fn read_numbers(grid: &Grid, holes: Holes) -> Result<(Board, Visits)> {
    let parse =
        |cell: &str| Sign::of(cell).filter(|sign| !matches!(sign, Sign::Start | Sign::Destination));
    let (size, mut signs) = grid.read_each(
        false,
        "is neither a move number nor a hole, which is X",
        parse,
    )?;
    let numbers = signs.iter().filter_map(|sign| sign.number());
    // No board so narrow has a tour, so these are squares by their numbers, or pairs run together.
    let is_narrow = size.area() > 1 && (size.width <= 2 || size.height == 1);
    require!(
        !is_narrow || numbers.clone().count() < size.area(),
        grid.model,
        "these numbers are no grid and no pairs; write the board's rows on separate lines, or put each pair in brackets"
    );
    // In two grids, the numbers begin again under a blank line, or all come as often as the first.
    let ones = numbers.clone().filter(|&number| number == 1).count();
    if ones > 1 {
        let positive = numbers.clone().filter(|&number| number > 0).count();
        let is_even = positive == ones * numbers.max().unwrap_or(0) as usize;
        let row_after_first = grid.rows().nth(grid.height / ones).filter(|_| is_even);
        if let Some(second) = grid.after_break().or(row_after_first) {
            refuse!(second, "{SECOND_GRID}");
        }
    }
    // Programs leave 0 on the squares that they never reach, and on blocked ones.
    let is_blocked = |at| matches!(holes, Holes::Of(board) if !board.is_open(size.square(at)));
    let zeros = (0..signs.len()).filter(|&at| signs[at] == Sign::Number(0) && !is_blocked(at));
    let is_filler = zeros.count() > 1;
    for (at, sign) in signs.iter_mut().enumerate() {
        if *sign == Sign::Number(0) && (is_filler || is_blocked(at)) {
            *sign = Sign::Empty;
        }
    }
    let is_hole = |sign: &Sign| {
        *sign == Sign::Hole || (holes == Holes::Unnumbered && sign.number().is_none())
    };
    let board = Board::from_bits(size, signs.iter().map(is_hole).collect());
    Ok((
        board,
        Visits::Numbered(signs.into_iter().map(Sign::number).collect()),
    ))
}

fn listed(mut list: List, board: Option<&Board>, mut notes: Notes) -> Result<Claim> {
    // The top-left square, as the list would write it.
    let mut origin = Square::default();
    let board = match board.cloned().or(list.board.take()) {
        Some(board) if list.style == Style::Name => {
            origin.row = -board.size().height;
            list.shift(-origin.row, 0);
            board
        }
        Some(board) => {
            let fits =
                |squares: &[Square]| squares.iter().all(|&square| board.size().contains(square));
            if list.shift_if_from_one(&mut notes, fits) {
                origin = Square::new(1, 1);
            }
            board
        }
        None => {
            origin = *list.squares.first().ok_or("this JSON has no \"path\"")?;
            let mut last = origin;
            for &square in &list.squares {
                origin = Rectangle::between(origin, square).first;
                last = Rectangle::between(last, square).last;
            }
            list.shift(-origin.row, -origin.col);
            Board::new(Rectangle::between(origin, last).size())?
        }
    };
    let Size { width, height } = board.size();
    if let Some([one, other]) = list.sides {
        require!(
            [(width, height), (height, width)].contains(&(one, other)),
            "",
            "the size line says {one}x{other}, but the list is on {width}x{height}; correct it, or give --board"
        );
    }
    Ok(Claim {
        note: notes.told(&format!("a list of squares on {}", board.size())),
        board,
        visits: Visits::Listed(list.squares),
        notation: match list.style {
            Style::Name => Notation::Names { origin },
            Style::Bracketed | Style::Bare => Notation::Pairs { origin },
        },
    })
}

impl FromStr for MoveTable {
    type Err = ReadError;

    /// Reads a one-way table. It may be unfinished: any number of squares may have `E`, for no move.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_clean(text, Vocabulary::Numbers, |text, mut notes| {
            let (board, entries) = read_table(&find_grid(text, &mut notes)?, Holes::Unnumbered)?;
            let name = |square| Notation::Grid.name(board.size(), square);
            Ok(verify_moves(&board, &entries).map_err(|error| error.describe(&name))?)
        })
    }
}
