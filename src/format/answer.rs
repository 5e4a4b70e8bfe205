//! Someone's answer to a board: a number, a path, or both, perhaps in sentences.

use unicode_segmentation::UnicodeSegmentation;

use super::atoms::is_prose;
use super::json::Record;
use super::layout::{Grid, LAYOUTS};
use super::list::{self, FROM_ONE, List, Style};
use super::numbers::{Numbered, check_width};
use super::reading::{Attempt, Fault, Notes, choose};
use super::scan::{Line, Scan};
use super::text::{filled_lines, unfenced};
use super::vocabulary::{Vocabulary, is_figurine};
use super::{Cause, Pairs, ReadError, sentence};
use crate::board::{Board, Leaper, Size, Square};
use crate::tour::Flaw;
use crate::words::excerpt;

#[derive(Debug)]
pub struct Answer {
    pub moves: Option<i64>,
    /// A numbered board may be legible and yet spell no path.
    pub path: Option<Result<Vec<Square>, Flaw>>,
    /// How the text was read, if that needs saying.
    pub note: Option<String>,
}

/// What was asked.
#[derive(Clone, Copy)]
pub struct Asked {
    /// `None` for the infinite board.
    pub size: Option<Size>,
    pub start: Square,
    pub destination: Square,
    pub leaper: Leaper,
    pub pairs: Pairs,
}

impl Asked {
    /// `board` has both its ends.
    pub fn on(board: &Board, leaper: Leaper) -> Self {
        let (start, destination) = (
            board.start().unwrap_or_default(),
            board.destination().unwrap_or_default(),
        );
        Self {
            size: Some(board.size()),
            start,
            destination,
            leaper,
            pairs: Pairs::default(),
        }
    }
}

/// A path as one reading has it, and the text round it.
struct Found<'a> {
    path: Option<Result<Vec<Square>, Flaw>>,
    form: &'static str,
    sentences: Vec<&'a str>,
    notes: Notes,
}

pub fn read_answer(text: &str, asked: Asked) -> Result<Answer, ReadError> {
    if let Some(record) = Record::read(text) {
        return from_json(record?, asked);
    }
    let read = || {
        let body = unfenced(text, |_| false)?;
        let scan = Scan::new(body, Vocabulary::Path)?;
        read_lines(&scan.lines(Vocabulary::Path), asked).map_err(|fault| fault.within(text))
    };
    read().map_err(|fault: Fault| fault.in_text(text))
}

fn from_json(record: Record, asked: Asked) -> Result<Answer, ReadError> {
    let (moves, mut notes) = (record.moves, Notes::default());
    let path = record.into_path().filter(|path| !path.is_empty());
    if moves.is_none() && path.is_none() {
        return Err(ReadError::whole(Cause::JsonWithoutAnswer));
    }
    let path = path.map(|path| Ok(placed(path, Style::Pairs, asked, &mut notes)));
    Ok(Answer {
        moves,
        path,
        note: notes.told("JSON"),
    })
}

fn read_lines<'a>(lines: &[Line<'a>], asked: Asked) -> Result<Answer, Fault<'a>> {
    let first = lines
        .iter()
        .find(|line| !line.is_blank())
        .ok_or(Fault::whole(Cause::EmptyAnswer))?
        .text
        .trim();
    let unreadable = || Fault::at(first, Cause::NotAnAnswer(excerpt(first), asked.size));
    let drawings = asked
        .size
        .into_iter()
        .flat_map(|size| LAYOUTS.map(|layout| as_drawing(layout(lines, Vocabulary::Path), size)));
    // No list has the shape of the board by chance, though a row such as `X1` is a square's name.
    let found = choose(drawings, |a, b| a.path == b.path, |found| found.form.into())
        .or_else(|| as_list(lines, asked));
    let Found {
        mut path,
        form,
        sentences,
        mut notes,
    } = match found {
        Some(found) => found?,
        None => as_sentences(lines, asked)?,
    };
    let moves = sentence::claim(&sentences, path.is_some())?;
    if sentences.iter().any(|line| !sentence::is_number(line)) && path.is_none() {
        notes.pass_over("the words round it");
        path = path_in(&sentences, asked)
            .filter(|_| moves.is_some_and(|moves| moves >= 0))
            .map(Ok);
        if path.is_some() {
            notes.infer("The squares that it names were taken as its path.");
        }
    }
    match (moves, &path) {
        (None, None) if form == DRAWING => Err(Fault::whole(Cause::Unnumbered)),
        (None, None) => Err(unreadable()),
        _ => Ok(Answer {
            moves,
            path,
            note: notes.told(form),
        }),
    }
}

/// What is neither a drawing nor a list must be all numbers and prose, with nothing like a grid among them.
fn as_sentences<'a>(lines: &[Line<'a>], asked: Asked) -> Result<Found<'a>, Fault<'a>> {
    let is_empty = |line: &&Line| line.is_blank() || line.tokens == ["[", "]"];
    let sentences: Vec<&str> = lines
        .iter()
        .filter(|line| !is_empty(line))
        .map(|line| line.text)
        .collect();
    let is_said = |line: &&str| sentence::is_number(line) || is_prose(line) || line.contains('=');
    let grids = LAYOUTS
        .iter()
        .filter_map(|layout| layout(lines, Vocabulary::Path)?.ok());
    let mut rows = grids
        .filter(|grid| grid.rows.len() > 1)
        .flat_map(|grid| grid.rows);
    let stray = sentences.iter().copied().find(|line| !is_said(line));
    match stray
        .or_else(|| rows.find(|row| row.cells.len() > 2).map(|row| row.place))
        .map(str::trim)
    {
        Some(stray) => Err(Fault::at(
            stray,
            Cause::NotAnAnswer(excerpt(stray), asked.size),
        )),
        None => Ok(Found {
            path: None,
            form: "a number",
            sentences,
            notes: Notes::default(),
        }),
    }
}

/// The path through the squares that sentences name, unless they are only the ends.
fn path_in(sentences: &[&str], asked: Asked) -> Option<Vec<Square>> {
    let sentence::Named {
        by_name,
        mut as_pairs,
    } = sentence::squares(sentences, asked.size);
    asked.pairs.place(&mut as_pairs);
    let ends = [asked.start, asked.destination];
    // People write a pair in either order, from 0 or from 1, and upward or downward.
    let is_an_end = |pair: &Square| {
        let rows = |end: Square| {
            [
                end.row,
                asked.size.map_or(end.row, |size| size.height - 1 - end.row),
            ]
        };
        let forms = |end: Square| {
            rows(end)
                .into_iter()
                .flat_map(move |row| [Square::new(row, end.col), Square::new(end.col, row)])
        };
        ends.into_iter()
            .flat_map(forms)
            .any(|form| form == *pair || form.offset((1, 1)) == *pair)
    };
    if as_pairs.len() <= 2 && as_pairs.iter().all(is_an_end) {
        as_pairs.clear();
    }
    list::shift_if_from_one(&mut as_pairs, |pairs| {
        ends.iter().all(|end| pairs.contains(end))
    });
    let between: Vec<Square> = by_name
        .into_iter()
        .chain(as_pairs)
        .filter(|square| !ends.contains(square))
        .collect();
    (!between.is_empty()).then(|| [&[asked.start][..], &between, &[asked.destination]].concat())
}

fn as_list<'a>(lines: &[Line<'a>], asked: Asked) -> Attempt<'a, Found<'a>> {
    let List {
        style,
        squares,
        sentences,
        mut notes,
    } = match list::read(lines)? {
        Ok(list) if list.style == Style::Algebraic && asked.size.is_none() => return None,
        Ok(list) => list,
        Err(fault) => return Some(Err(fault)),
    };
    // Beside part of a drawing, it is the rest of one.
    if sentences
        .iter()
        .any(|line| Vocabulary::Path.resembles_row(line) && !sentence::is_number(line))
    {
        return None;
    }
    let path = Some(Ok(placed(squares, style, asked, &mut notes)));
    Some(Ok(Found {
        path,
        form: "a list of squares",
        sentences,
        notes,
    }))
}

/// A list's squares on the board.
fn placed(mut path: Vec<Square>, style: Style, asked: Asked, notes: &mut Notes) -> Vec<Square> {
    let fits = |path: &[Square]| {
        asked
            .size
            .is_some_and(|size| path.iter().all(|&square| size.contains(square)))
            && (path.first() == Some(&asked.start) || path.last() == Some(&asked.destination))
    };
    match style {
        Style::Algebraic => {
            path = path
                .iter()
                .map(|square| square.offset((asked.size.map_or(0, |size| size.height), 0)))
                .collect()
        }
        Style::Pairs => {
            asked.pairs.place(&mut path);
            if list::shift_if_from_one(&mut path, fits) {
                notes.infer(FROM_ONE);
            }
        }
    }
    if path
        .first()
        .is_some_and(|&first| asked.leaper.joins(asked.start, first))
        && !path.contains(&asked.start)
    {
        path.insert(0, asked.start);
        notes.infer("The path was taken to leave out its start.");
    }
    path
}

const DRAWING: &str = "a numbered board";

fn as_drawing<'a>(grid: Attempt<'a, Grid<'a>>, size: Size) -> Attempt<'a, Found<'a>> {
    let mut grid = grid?.ok()?;
    let mut sentences: Vec<&str> = grid
        .above
        .iter()
        .chain(&grid.below)
        .map(|line| line.text)
        .collect();
    // The number of moves may look like a row.
    if grid.rows.len() as i64 == size.height + 1
        && grid.rows[0].cells.len() == 1
        && sentence::is_number(grid.rows[0].place)
    {
        sentences.push(grid.rows.remove(0).place);
    }
    let drawing =
        Drawing::read(&grid, Some(size)).filter(|drawing| drawing.numbered.size == size)?;
    if sentences
        .iter()
        .filter(|line| !sentence::is_number(line))
        .count()
        > 1
    {
        grid.notes.pass_over("the text round it");
    }
    Some(Ok(Found {
        path: drawing.path(),
        form: DRAWING,
        sentences,
        notes: grid.notes,
    }))
}

/// The board that an answer implies, for when none is given: a numbered board's own, or an open one, at least
/// 8×8, under a list of squares. The path's ends become the start and destination.
pub fn implied_board(text: &str) -> Option<Board> {
    let (mut board, path) = match Record::read(text) {
        Some(record) => board_round(
            record
                .ok()
                .filter(|record| record.moves.is_some())?
                .into_path()?,
            Style::Pairs,
        )?,
        None => {
            let scan = Scan::new(text, Vocabulary::Path).ok()?;
            let lines = scan.lines(Vocabulary::Path);
            let lines = &lines[usize::from(sentence::is_number(filled_lines(text).next()?))..];
            match list::read(lines).and_then(Result::ok) {
                Some(list) => board_round(list.squares, list.style)?,
                None => LAYOUTS
                    .iter()
                    .find_map(|layout| {
                        Drawing::read(&layout(lines, Vocabulary::Path)?.ok()?, None)
                    })?
                    .into_board()?,
            }
        }
    };
    board.set_start(path.first().copied());
    board.set_destination(path.last().copied());
    board.start().and(board.destination()).map(|_| board)
}

fn board_round(path: Vec<Square>, style: Style) -> Option<(Board, Vec<Square>)> {
    let reach = |size: Size, square: &Square| {
        Size::new(
            size.width.max(square.col + 1),
            size.height.max(square.row + 1).max(-square.row),
        )
    };
    let size = path.iter().fold(Size::new(8, 8), reach);
    let height = if style == Style::Algebraic {
        size.height
    } else {
        0
    };
    Some((
        Board::new(size).ok()?,
        path.into_iter()
            .map(|square| square.offset((height, 0)))
            .collect(),
    ))
}

/// A board as `solve` prints it. Its ends may keep their letters instead of bearing numbers.
struct Drawing {
    numbered: Numbered,
    blocked: Vec<Square>,
    ends: [Option<Square>; 2],
    has_dots: bool,
}

impl Drawing {
    fn read(grid: &Grid, expected: Option<Size>) -> Option<Self> {
        let numbered = Numbered {
            size: Size::new(0, 0),
            cells: Vec::new(),
        };
        let mut drawing = Self {
            numbered,
            blocked: Vec::new(),
            ends: [None; 2],
            has_dots: false,
        };
        let mut width = None;
        for (row, line) in (0..).zip(&grid.rows) {
            let cells: Vec<&str> = match line.cells[..] {
                [run] if expected.is_none_or(|size| size.width > 1) => {
                    Vocabulary::Path.content(run).graphemes(true).collect()
                }
                ref cells => cells
                    .iter()
                    .map(|cell| Vocabulary::Path.content(cell))
                    .collect(),
            };
            check_width(line.place, cells.len(), &mut width).ok()?;
            for (col, cell) in (0..).zip(cells) {
                let (square, number) = (Square::new(row, col), cell.parse().ok());
                match cell {
                    "." | "" => drawing.has_dots = true,
                    "S" | "D" => drawing.ends[usize::from(cell == "D")] = Some(square),
                    _ if matches!(cell, "X" | "x" | "#") || cell.starts_with(is_figurine) => {
                        drawing.blocked.push(square)
                    }
                    _ => _ = number?,
                }
                drawing.numbered.cells.push(number);
            }
        }
        let size = Size::new(width? as i64, grid.rows.len() as i64)
            .storable()
            .ok()?;
        drawing.numbered.size = size;
        // A shortest path covers only a board of one line. Elsewhere, numbers alone are a count or pairs.
        let is_all_path = || {
            size.width.min(size.height) == 1
                && drawing.numbered.cells.contains(&Some(0))
                && drawing.numbered.order().is_ok()
        };
        (drawing.numbered.cells.contains(&None) || (expected.is_some() && is_all_path()))
            .then_some(drawing)
    }

    /// `None` if it has no numbers.
    fn path(&self) -> Option<Result<Vec<Square>, Flaw>> {
        self.numbered.cells.iter().flatten().next()?;
        Some(self.numbered.order().map(|order| {
            self.ends[0]
                .into_iter()
                .chain(order)
                .chain(self.ends[1])
                .collect()
        }))
    }

    fn into_board(self) -> Option<(Board, Vec<Square>)> {
        let mut board = Board::new(self.numbered.size).ok()?;
        for &square in &self.blocked {
            board.set_blocked(square, true);
        }
        Some((
            board,
            self.numbered
                .order()
                .ok()
                .filter(|_| self.has_dots && self.numbered.cells.contains(&Some(0)))?,
        ))
    }
}
