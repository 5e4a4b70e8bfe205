//! Tour files: move tables, numbered grids, lists of squares and JSON.

mod table;

use self::table::{as_move_table, read_table, table_rows};
use super::board::check_size;
use super::json::Record;
use super::layout::{Grid, LAYOUTS, size_line};
use super::list::{self, FROM_ONE, Style};
use super::numbers::Numbered;
use super::reading::{Attempt, Fault, Notes, choose};
use super::scan::{Line, Scan};
use super::text::{filled_lines, is_separator, lines, offset, unfenced};
use super::vocabulary::Vocabulary;
use super::{Cause, Pairs, ReadError};
use crate::board::{Board, Size, Square, file_name};
use crate::tour::{Flaw, Tour, TourKind, verify_order};
use crate::words::excerpt;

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
    /// How the text was read, if that needs saying.
    pub note: Option<String>,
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
        let description = flaw.describe(&|square| place_in_grid(self.board.size(), square));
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
    read_tour_in(Pairs::default(), text, board)
}

/// Like [`read_tour`], where a list would be in someone else's `pairs`.
pub fn read_tour_in(
    pairs: Pairs,
    text: &str,
    board: Option<&Board>,
) -> Result<TourFile, ReadError> {
    let read = || {
        // The short cut, for a move table alone.
        if lines(text.trim())
            .take(2)
            .all(|row| Vocabulary::MoveTable.spells(row))
            && filled_lines(text).count() == text.trim().lines().count()
            && let Ok(file @ TourFile { verdict: Ok(_), .. }) = read_table(table_rows(text), board)
        {
            return Ok(Ok(file));
        }
        let body = unfenced(text, |line| {
            line.split(is_separator)
                .all(|word| Vocabulary::Numbers.spells(word))
                && line.contains(char::is_numeric)
        })?;
        if let Some(record) = Record::read(body) {
            return Ok(record.and_then(|record| from_json(record, board)));
        }
        let scan = Scan::new(body, Vocabulary::Numbers)?;
        read_scan(body, &scan, board, pairs)
            .map(Ok)
            .map_err(|fault| fault.within(text))
    };
    read().unwrap_or_else(|fault: Fault| Err(fault.in_text(text)))
}

fn read_scan<'a>(
    text: &'a str,
    scan: &'a Scan,
    board: Option<&Board>,
    pairs: Pairs,
) -> Result<TourFile, Fault<'a>> {
    let lines = scan.lines(Vocabulary::Numbers);
    let grids = LAYOUTS.iter().map(|layout| {
        Some(layout(&lines, Vocabulary::Numbers)?.and_then(|grid| as_grid(text, grid, board)))
    });
    let list = std::iter::once_with(|| as_list(&lines, board, pairs));
    let table =
        std::iter::once_with(|| as_move_table(text, &scan.lines(Vocabulary::MoveTable), board));
    let mut attempts = Vec::new();
    for attempt in list.chain(table).chain(grids) {
        match attempt {
            // No text is a tour by chance.
            Some(Ok(Read { file, .. })) if file.verdict.is_ok() => return Ok(file),
            other => attempts.push(other),
        }
    }
    // Of two faults at one place, a grid's says more than the list's.
    attempts.rotate_left(1);
    let flaw = |read: &Read| {
        read.file
            .verdict
            .as_ref()
            .err()
            .map(|fault| fault.flaw.clone())
    };
    let chosen = choose(
        attempts,
        |a, b| flaw(a) == flaw(b),
        |read| format!("{} in {}", read.file.board.size(), read.form),
    );
    let unreadable = || match lines.iter().find_map(|line| line.tokens.first()) {
        Some(word) => Fault::at(word, Cause::NotANumber(excerpt(word))),
        None => Fault::whole(Cause::EmptyTour),
    };
    Ok(chosen.ok_or_else(unreadable)??.file)
}

/// What one reading makes of a text.
struct Read {
    file: TourFile,
    form: &'static str,
}

impl Read {
    fn of(file: TourFile, form: &'static str, notes: &Notes, what: &str) -> Self {
        let note = notes.told(&format!("{what} on {}", file.board.size()));
        Self {
            file: TourFile { note, ..file },
            form,
        }
    }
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
    let mut notes = Notes::default();
    let file = from_list(order, Style::Pairs, board.or(own.as_ref()), &mut notes)
        .map_err(ReadError::whole)?;
    Ok(Read::of(file, "JSON", &notes, "JSON").file)
}

fn as_list<'a>(lines: &[Line<'a>], board: Option<&Board>, pairs: Pairs) -> Attempt<'a, Read> {
    // A table's row such as `XX3` is a square's name too, but its neighbours are no sentences.
    let is_table_row =
        |line: &&str| Vocabulary::MoveTable.spells(line.trim()) && size_line(line).is_none();
    let list = list::read(lines).filter(|list| {
        !list
            .as_ref()
            .is_ok_and(|list| list.sentences.iter().any(is_table_row))
    })?;
    Some(list.and_then(|mut list| {
        if list.style == Style::Pairs {
            pairs.place(&mut list.squares);
        }
        let file =
            from_list(list.squares, list.style, board, &mut list.notes).map_err(Fault::whole)?;
        Ok(Read::of(
            file,
            "a list of squares",
            &list.notes,
            "a list of squares",
        ))
    }))
}

fn check_size_lines<'a>(grid: &Grid<'a>, size: Size) -> Result<(), Fault<'a>> {
    for line in grid.above.iter().map(|line| line.text.trim()) {
        if let Some(numbers) = size_line(line) {
            check_size(line, &numbers, size)?;
        }
    }
    Ok(())
}

/// Whether a blank line stands above the line that `part` is on.
fn is_after_break(text: &str, part: &str) -> bool {
    let before = &text[..offset(text, part)];
    let above = &before[..before.rfind(['\n', '\r']).map_or(0, |end| end + 1)];
    let gap = &above[above.trim_end().len()..];
    gap.matches('\n').count().max(gap.matches('\r').count()) > 1
}

fn as_grid<'a>(
    text: &'a str,
    mut grid: Grid<'a>,
    board: Option<&Board>,
) -> Result<Read, Fault<'a>> {
    let mut numbered = Numbered::of_tour(&mut grid)?;
    let size = numbered.size;
    // No board so narrow has a tour, so these are pairs, or squares by their numbers.
    let is_pair = |word: &str| Square::from_pair(word.trim_matches([',', ';'])).is_some();
    let first_line = text[offset(text, grid.rows[0].place)..]
        .lines()
        .next()
        .unwrap_or_default();
    if size.area() > 1
        && !numbered.cells.contains(&None)
        && (size.width <= 2 || size.height == 1 || first_line.split_whitespace().all(is_pair))
    {
        return Err(Fault::at(grid.rows[0].place, Cause::NoGrid));
    }
    check_size_lines(&grid, size)?;
    if let Some(at) = numbered.second_grid(|at| is_after_break(text, grid.rows[at].place)) {
        return Err(Fault::at(grid.rows[at].place, Cause::SecondGrid));
    }
    let board = covered(size, board, |square| {
        numbered.cells[size.index(square)].is_none()
    })
    .map_err(Fault::whole)?;
    let (order, verdict) = match unreached(&mut numbered, &board).and_then(|()| numbered.order()) {
        Ok(order) => {
            let verdict = verify_order(&board, &order);
            (order, verdict)
        }
        Err(flaw) => (Vec::new(), Err(flaw)),
    };
    grid.note_surroundings();
    let file = judged(board, order, verdict, &|square| place_in_grid(size, square));
    Ok(Read::of(file, grid.layout, &grid.notes, "a numbered grid"))
}

/// A repeated 0 marks the squares that a program never reached. On a blocked square it is a hole.
fn unreached(numbered: &mut Numbered, board: &Board) -> Result<(), Flaw> {
    let size = numbered.size;
    let zeros: Vec<Square> = size
        .squares()
        .filter(|&square| numbered.cells[size.index(square)] == Some(0))
        .collect();
    let (open, blocked): (Vec<Square>, Vec<Square>) =
        zeros.into_iter().partition(|&square| board.is_open(square));
    for square in blocked {
        numbered.cells[size.index(square)] = None;
    }
    match open[..] {
        [first, _, ..] => Err(Flaw::Unreached(first, open.len())),
        _ => Ok(()),
    }
}

fn judged(
    board: Board,
    order: Vec<Square>,
    verdict: Result<Tour, Flaw>,
    name: &dyn Fn(Square) -> String,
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
        note: None,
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
) -> Result<Board, Cause> {
    match board {
        Some(board) if board.size() == size => Ok(board.clone()),
        Some(board) => Err(Cause::OtherSize {
            grid: size,
            board: board.size(),
        }),
        None => {
            let mut own = Board::new(size)?;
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
    notes: &mut Notes,
) -> Result<TourFile, Cause> {
    if let (Style::Algebraic, Some(board)) = (style, board) {
        order = order
            .into_iter()
            .map(|square| square.offset((board.size().height, 0)))
            .collect();
    }
    let is_from_one = style == Style::Pairs
        && board.is_some_and(|board| {
            list::shift_if_from_one(&mut order, |squares| {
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
        None => (Board::new(Size::new(width, height))?, (top, left), 0),
    };
    for square in &mut order {
        *square = square.offset((-origin.0, -origin.1));
    }
    let verdict = verify_order(&board, &order);
    let file = judged(
        board,
        order,
        verdict,
        &|square| match (style, square.offset(origin)) {
            (Style::Algebraic, square) => {
                format!("{}{}", file_name(square.col), last_rank - square.row)
            }
            (Style::Pairs, square) if is_from_one => format!("({})", square.offset((1, 1))),
            (Style::Pairs, square) => format!("({square})"),
        },
    );
    if is_from_one {
        notes.infer(FROM_ONE);
    }
    Ok(file)
}
