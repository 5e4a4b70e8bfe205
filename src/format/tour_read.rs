//! Tour files: move tables, numbered grids, lists of squares and JSON.

use std::str::FromStr;

use super::json::Record;
use super::notation::{self, Style};
use super::text::{filled_lines, is_separator, offset};
use super::tidy::{Data, tidy};
use super::{Cause, ReadError};
use crate::board::{Board, Size, Square, file_and_rank, file_name};
use crate::tour::{
    Entry, Flaw, Move, MoveTable, Tour, TourKind, verify_cover, verify_moves, verify_order,
};

/// What a tour file holds.
#[derive(Debug)]
pub struct TourFile {
    /// The squares that had to be covered.
    pub board: Board,
    /// The visiting order, if the file gives one and it is no tour.
    pub order: Vec<Square>,
    pub verdict: Result<Tour, TourFault>,
    /// The square on which the file ends, if it says. A closed move table has no ends.
    pub last: Option<Square>,
    /// Whether its pairs were read as counting from 1.
    pub is_from_one: bool,
}

impl TourFile {
    /// Refuses a tour that begins or ends elsewhere.
    pub fn require_ends(&mut self, from: Option<Square>, to: Option<Square>) {
        let Ok(tour) = &self.verdict else { return };
        let (first, last) = match (self.last, from, to) {
            (Some(last), ..) => (tour.first(), Some(last)),
            // A closed move table may be read from any square, either way round.
            (None, Some(from), Some(to)) if !tour.table().has_move(from, to) => (
                from,
                self.board
                    .open_squares()
                    .find(|&square| tour.next(square) == Some(from)),
            ),
            (None, ..) => (from.unwrap_or(tour.first()), to),
        };
        let flaw = match (from, last.zip(to)) {
            (Some(from), _) if from != first => Flaw::BeginsElsewhere(first, from),
            (_, Some((last, to))) if last != to => Flaw::EndsElsewhere(last, to),
            _ => return,
        };
        self.order = tour.visits().map(|visit| visit.square).collect();
        let description = flaw.describe(|square| place_in_grid(self.board.size(), square));
        self.verdict = Err(TourFault { flaw, description });
    }
}

#[derive(Debug)]
pub struct TourFault {
    pub flaw: Flaw,
    pub description: String,
}

/// Without `board`, the squares to cover are a grid's own, or a list's bounding rectangle.
pub fn read_tour(text: &str, board: Option<&Board>) -> Result<TourFile, ReadError> {
    let plain = read_as_it_is(text, board);
    let flaw = match plain.as_ref().map(|file| &file.verdict) {
        Ok(Ok(_)) => return plain,
        Ok(Err(fault)) => Some(&fault.flaw),
        Err(_) => None,
    };
    let Some(tidied) = tidy(text, Data::Tour) else {
        return plain;
    };
    let tidied = read_as_it_is(&tidied.text, board);
    // Axis labels that are read as moves repeat a number. Any other flaw is the tour's own.
    match (flaw, &tidied) {
        (None, _)
        | (Some(Flaw::NumberRepeated(..)), Ok(_))
        | (_, Ok(TourFile { verdict: Ok(_), .. })) => tidied,
        // Cells in brackets of their own look like one column.
        (_, Ok(_))
            if plain
                .as_ref()
                .is_ok_and(|file| file.board.size().width == 1) =>
        {
            tidied
        }
        (Some(_), _) => plain,
    }
}

/// It is given the text and the data in it. `None` if that is in another format.
type Format = fn(&str, &str, Option<&Board>) -> Option<Result<TourFile, ReadError>>;

/// What is in none of these is a numbered grid.
const FORMATS: [Format; 2] = [as_move_table, as_list];

fn read_as_it_is(text: &str, board: Option<&Board>) -> Result<TourFile, ReadError> {
    let body = notation::unwrapped(text)?;
    if let Some(record) = Record::read(body) {
        return from_json(record?, board);
    }
    let body = notation::below_title(body);
    FORMATS
        .iter()
        .find_map(|format| format(text, body, board))
        .unwrap_or_else(|| as_grid(text, body, board))
}

fn from_json(record: Record, board: Option<&Board>) -> Result<TourFile, ReadError> {
    let size = record
        .width
        .zip(record.height)
        .map(|(width, height)| Size::new(width, height));
    let mut own = size.map(Board::new).transpose().map_err(ReadError::whole)?;
    if let Some(own) = &mut own {
        for square in record.blocked() {
            own.set_blocked(square, true);
        }
    }
    let order = record
        .into_path()
        .ok_or_else(|| ReadError::whole(Cause::JsonWithoutPath))?;
    from_list(order, Style::Pairs, board.or(own.as_ref()))
}

fn as_move_table(
    text: &str,
    body: &str,
    board: Option<&Board>,
) -> Option<Result<TourFile, ReadError>> {
    is_move_table(body).then(|| {
        if let Some(second) = second_table(body) {
            return Err(ReadError::at(text, second, Cause::SecondGrid));
        }
        let (size, entries) = read_entries(text, body)?;
        let board = covered(size, board, |square| {
            entries[size.index(square)] == Entry::Hole
        })?;
        let verdict =
            verify_moves(&board, |square| entries[size.index(square)]).and_then(verify_cover);
        Ok(judged(board, Vec::new(), verdict, |square| {
            place_in_grid(size, square)
        }))
    })
}

fn as_list(text: &str, body: &str, board: Option<&Board>) -> Option<Result<TourFile, ReadError>> {
    let style = notation::list_style(body)?;
    let height = board.map_or(0, |board| board.size().height);
    Some(
        notation::read_list(text, body, style, height)
            .and_then(|order| from_list(order, style, board)),
    )
}

fn as_grid(text: &str, body: &str, board: Option<&Board>) -> Result<TourFile, ReadError> {
    let file = from_grid(text, body, board);
    match &file {
        Ok(TourFile { verdict: Ok(_), .. }) => file,
        _ => match notation::second_grid(body) {
            Some(second) => Err(ReadError::at(text, second, Cause::SecondGrid)),
            None => file,
        },
    }
}

/// Where a second move table begins, below a whole one and a blank line.
fn second_table(body: &str) -> Option<&str> {
    let gap = body.lines().find(|line| line.trim().is_empty())?;
    let (first, rest) = body.split_at(offset(body, gap));
    let is_whole = first.parse().is_ok_and(|table| verify_cover(table).is_ok());
    filled_lines(rest)
        .next()
        .filter(|_| is_whole && first.lines().count() > 1)
}

fn from_grid(text: &str, body: &str, board: Option<&Board>) -> Result<TourFile, ReadError> {
    let (size, cells) = notation::read_grid(text, body)?;
    let board = covered(size, board, |square| cells[size.index(square)].is_none())?;
    let (order, verdict) = match notation::in_number_order(size, &cells) {
        Ok(order) => {
            let verdict = verify_order(&board, &order);
            (order, verdict)
        }
        Err(flaw) => (Vec::new(), Err(flaw)),
    };
    Ok(judged(board, order, verdict, |square| {
        place_in_grid(size, square)
    }))
}

fn judged(
    board: Board,
    order: Vec<Square>,
    verdict: Result<Tour, Flaw>,
    name: impl Fn(Square) -> String,
) -> TourFile {
    let verdict = verdict.map_err(|flaw| TourFault {
        description: flaw.describe(name),
        flaw,
    });
    let last = match (&verdict, &order[..]) {
        (Ok(tour), []) if tour.kind() == TourKind::Open => {
            tour.visits().last().map(|visit| visit.square)
        }
        // A list may name its first square again.
        (_, [first, .., last, again]) if first == again => Some(*last),
        _ => order.last().copied(),
    };
    TourFile {
        board,
        last,
        is_from_one: false,
        order: if verdict.is_ok() { Vec::new() } else { order },
        verdict,
    }
}

fn place_in_grid(size: Size, square: Square) -> String {
    format!("{} ({square})", size.name(square))
}

fn covered(
    size: Size,
    board: Option<&Board>,
    is_hole: impl Fn(Square) -> bool,
) -> Result<Board, ReadError> {
    match board {
        Some(board) if board.size() == size => Ok(board.clone()),
        Some(board) => Err(ReadError::whole(Cause::OtherSize {
            grid: size,
            board: board.size(),
        })),
        None => {
            let mut own = Board::new(size).map_err(ReadError::whole)?;
            for square in size.squares().filter(|&square| is_hole(square)) {
                own.set_blocked(square, true);
            }
            Ok(own)
        }
    }
}

fn from_list(
    mut order: Vec<Square>,
    style: Style,
    board: Option<&Board>,
) -> Result<TourFile, ReadError> {
    let is_from_one = style == Style::Pairs
        && board.is_some_and(|board| {
            notation::shift_if_from_one(&mut order, |squares| {
                squares.iter().all(|&square| board.size().contains(square))
            })
        });
    let span = |axis: fn(&Square) -> i64| {
        let low = order.iter().map(axis).min().unwrap_or(0);
        let high = order.iter().map(axis).max().unwrap_or(0);
        (low, high - low + 1)
    };
    let (top, height) = span(|square| square.row);
    let (left, width) = span(|square| square.col);
    // Faults are named as the file names them, wherever its rectangle lies.
    let (board, origin, last_rank) = match board {
        Some(board) => (board.clone(), (0, 0), board.size().height),
        None => (
            Board::new(Size::new(width, height)).map_err(ReadError::whole)?,
            (top, left),
            0,
        ),
    };
    for square in &mut order {
        *square = square.offset((-origin.0, -origin.1));
    }
    let verdict = verify_order(&board, &order);
    let file = judged(board, order, verdict, |square| {
        match (style, square.offset(origin)) {
            (Style::Algebraic, square) => {
                format!("{}{}", file_name(square.col), last_rank - square.row)
            }
            (Style::Pairs, square) if is_from_one => format!("({})", square.offset((1, 1))),
            (Style::Pairs, square) => format!("({square})"),
        }
    });
    Ok(TourFile {
        is_from_one,
        ..file
    })
}

fn table_rows(body: &str) -> impl Iterator<Item = &str> {
    filled_lines(body)
        .map(|line| line.trim_matches(is_separator))
        .filter(|row| !row.is_empty())
}

/// A table's rows have no separators. Neither have a column of numbers and a column of names such as `e4`.
fn is_move_table(body: &str) -> bool {
    let is_solid = |row: &str| {
        row.chars()
            .all(|symbol| symbol.is_alphanumeric() || "._#".contains(symbol))
    };
    let is_number = |row: &str| row.len() == 1 && !row.eq_ignore_ascii_case("E");
    let is_name = |row: &str| file_and_rank(row).is_some();
    let all = |test: &dyn Fn(&str) -> bool| table_rows(body).all(test);
    table_rows(body).take(2).all(is_solid) && !all(&is_number) && !all(&is_name)
}

fn read_entries(text: &str, body: &str) -> Result<(Size, Vec<Entry>), ReadError> {
    let (mut entries, mut width) = (Vec::new(), None);
    for row in table_rows(body) {
        for (at, byte) in row.bytes().enumerate() {
            entries.push(match byte {
                b'0'..=b'7' => Entry::Step(Move::ALL[usize::from(byte - b'0')]),
                b'E' | b'e' => Entry::End,
                b'X' | b'x' | b'.' | b'_' | b'#' => Entry::Hole,
                _ => {
                    let symbol = row[at..].chars().next().unwrap_or_default();
                    let cause = Cause::NotADigit(symbol);
                    return Err(ReadError::at(text, &row[at..], cause));
                }
            });
        }
        notation::check_width(text, row, row.len(), &mut width)?;
    }
    let width = width.ok_or_else(|| ReadError::whole(Cause::EmptyTour))?;
    let size = Size::new(width as i64, (entries.len() / width) as i64);
    Ok((size.storable().map_err(ReadError::whole)?, entries))
}

impl FromStr for MoveTable {
    type Err = ReadError;

    /// Reads a one-way table. It may be unfinished: any number of squares may have `E`, for no move.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let (size, entries) = read_entries(text, text)?;
        let board = covered(size, None, |square| {
            entries[size.index(square)] == Entry::Hole
        })?;
        verify_moves(&board, |square| entries[size.index(square)])
            .map_err(|flaw| ReadError::whole(Cause::IllegalTable(flaw, size)))
    }
}
