//! Someone's answer to a board: a number, a path, or both, perhaps in sentences.

use super::{
    atoms::Style,
    drawing::Drawing,
    error::{ReadError, Result, refuse, require},
    list::List,
    scan::{IN_A_SENTENCE, Parting, Scan, is_list},
    sentence::Claims,
    source::{Notes, read_clean},
    text::filled_lines,
    vocabulary::{Sign, Vocabulary},
};
use crate::{
    Board, Leaper, Size, Square,
    board::{CHESSBOARD, End, Pairs},
    tour::TourError,
    words::excerpt,
};

const FORMS: &str = "give a number, a numbered board or a list of squares";
const QUESTION_OR_PATH: &str = "these two squares could be the question or the path";

#[derive(Debug, Default)]
pub struct Answer {
    pub moves: Option<i64>,
    /// A numbered board may be legible and yet spell no path.
    pub path: Option<Result<Vec<Square>, TourError>>,
    /// How the text was read, if that needs saying.
    pub note: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Question {
    /// `None` for the infinite board.
    pub size: Option<Size>,
    pub start: Square,
    pub destination: Square,
    pub leaper: Leaper,
    pub pairs: Pairs,
}

impl Question {
    /// `board` has both its ends.
    pub fn on(board: &Board, leaper: Leaper) -> Self {
        Self {
            size: Some(board.size()),
            start: board.start().unwrap_or_default(),
            destination: board.destination().unwrap_or_default(),
            leaper,
            pairs: Pairs::default(),
        }
    }

    /// How many files a name may have: all those of one letter, or of as many as the board's last.
    fn files(self) -> i64 {
        let width = self.size.map_or(0, |size| size.width);
        let mut files: i64 = 26;
        while files < width {
            files = files.saturating_add(1).saturating_mul(26);
        }
        files
    }

    /// Whether the square at `place` of a scan could be `end`. Its pairs may yet turn out to count from 1.
    fn could_be(self, end: End, scan: &Scan, place: usize) -> bool {
        let end = match end {
            End::Start => self.start,
            End::Destination => self.destination,
        };
        let square = scan.squares[place];
        if scan.mentions[place].style == Style::Name {
            return self
                .size
                .is_some_and(|size| square.offset((size.height, 0)) == end);
        }
        let square = self.pairs.square([square.row, square.col]);
        square == end || (self.is_from_one(scan) && square.offset((-1, -1)) == end)
    }

    /// Whether the first pair is an end only when counted from 1.
    fn is_from_one(self, scan: &Scan) -> bool {
        let first = self
            .pairs
            .square([scan.squares[0].row, scan.squares[0].col]);
        first != self.start && self.size.is_some() && first.offset((-1, -1)) == self.start
    }

    fn is_an_end(self, scan: &Scan, place: usize) -> bool {
        self.could_be(End::Start, scan, place) || self.could_be(End::Destination, scan, place)
    }

    /// How many of the first squares only repeat the question, as in `route(a1, d4)` or `Start: a1`.
    fn asked_in(self, scan: &Scan, has_count: bool) -> Result<usize> {
        /// It may be put twice.
        const LONGEST: usize = 4;
        let count = scan.squares.len();
        let is_asking =
            |&place: &usize| scan.mentions[place].is_in_prose && self.is_an_end(scan, place);
        let asking = (0..count.min(LONGEST)).take_while(is_asking).count();
        let is_path_next = |&length: &usize| {
            length < count
                && !scan.goes_on(length)
                && self.could_be(End::Start, scan, length)
                && !scan.ends_move(length)
        };
        if let Some(length) = (1..=asking).rev().find(is_path_next) {
            return Ok(length);
        }
        let is_one_move = self.leaper.joins(self.start, self.destination);
        if asking == 1 && count == 1 {
            let is_a_path = scan.is_called_a_path(0)
                || (self.could_be(End::Destination, scan, 0)
                    && (is_one_move || self.start == self.destination));
            return Ok(usize::from(!is_a_path));
        }
        let is_above_count =
            count == 2 && has_count && filled_lines(scan.text_at(1)).nth(1).is_some();
        require!(
            !(is_above_count
                && asking == 0
                && !is_one_move
                && (0..2).all(|place| self.is_an_end(scan, place))),
            scan.text_at(0),
            "{QUESTION_OR_PATH}; {FORMS}"
        );
        let is_doubled = || scan.squares[0] == scan.squares[1] && self.start != self.destination;
        if asking < 2 || is_doubled() || (count > 2 && scan.mentions[2].parting == Parting::Nothing)
        {
            return Ok(0);
        }
        if is_one_move && self.could_be(End::Start, scan, 0) {
            // They are the path, unless the destination alone follows them.
            let is_repeated =
                count == 3 && self.could_be(End::Destination, scan, 2) && !scan.goes_on(2);
            return Ok(if is_repeated { 2 } else { 0 });
        }
        let is_list = scan.mentions[1].parting == Parting::Nothing && !scan.is_heading(1);
        require!(
            !(is_list && count == 2 && has_count),
            scan.text_at(0),
            "{QUESTION_OR_PATH}; {FORMS}"
        );
        Ok(if is_list { 0 } else { 2 })
    }

    /// Leaves in `scan` only the squares of the path.
    fn leave_path(self, scan: &mut Scan, has_count: bool) -> Result<()> {
        let is_last_square = self
            .size
            .is_some_and(|size| self.start == Square::new(size.height - 1, size.width - 1));
        let is_unlike = scan
            .mentions
            .get(1)
            .is_none_or(|next| next.style != Style::Bare);
        scan.drop_size_line(|pair| {
            let sides = [Size::new(pair.row, pair.col), Size::new(pair.col, pair.row)];
            self.size.is_some_and(|size| sides.contains(&size)) && (is_unlike || !is_last_square)
        });
        let asked = self.asked_in(scan, has_count)?;
        scan.keep(asked..scan.squares.len());
        if let Some(first) = scan.last_sentence() {
            let last = scan.squares.len() - 1;
            let has_arrived = self.could_be(End::Destination, scan, first - 1);
            let is_summary = (first..=last).all(|place| self.is_an_end(scan, place))
                && self.could_be(End::Destination, scan, last);
            // `Target: d4` must not finish a list that stops short of it.
            let would_finish = scan.stands_apart(first)
                && self
                    .leaper
                    .joins(scan.squares[first - 1], scan.squares[first]);
            let is_clear = if has_arrived {
                is_summary
            } else {
                !would_finish
            };
            require!(is_clear, scan.text_at(first), "{IN_A_SENTENCE}");
            if has_arrived {
                scan.keep(0..first);
            }
        }
        // Some languages show a function's value under what it has printed.
        let half = scan.squares.len() / 2;
        if half > 2 && scan.squares[..half] == scan.squares[half..] && !scan.goes_on(half) {
            scan.keep(0..half);
        }
        let count = scan.squares.len();
        let begins_anew = |place| !scan.goes_on(place) && self.could_be(End::Start, scan, place);
        let follows_a_path = |&place: &usize| {
            scan.mentions[place].parting == Parting::Line
                && begins_anew(place)
                && self.could_be(End::Destination, scan, place - 1)
        };
        if let Some(second) = (3..count).find(follows_a_path) {
            refuse!(scan.text_at(second), "a second path begins here; keep one");
        }
        let in_prose = scan.mentions.iter().take_while(|own| own.is_in_prose);
        let is_in_a_title = (1..count.min(in_prose.count() + 1)).any(begins_anew);
        // As in "2 moves, by way of b3".
        let is_on_the_way = count > 0
            && (count == 1
                || (has_count
                    && scan.mentions[0].is_in_prose
                    && !self.could_be(End::Start, scan, 0)))
            && !self.could_be(End::Destination, scan, count - 1);
        require!(
            !is_on_the_way && !is_in_a_title,
            scan.text_at(0),
            "this square is named, but does not seem to be part of a path; {FORMS}"
        );
        Ok(())
    }

    /// Where a list's squares lie on the board, with the start if the list leaves that out.
    fn placed(self, mut list: List, notes: &mut Notes) -> Result<Option<Vec<Square>>> {
        if list.squares.is_empty() {
            return Ok(None);
        }
        if list.style == Style::Name {
            let size = self
                .size
                .ok_or("the squares of the infinite board have no names; write ROW,COL")?;
            list.shift(size.height, 0);
        } else {
            self.pairs.place(&mut list.squares);
            list.shift_if_from_one(notes, |path| {
                self.size
                    .is_some_and(|size| path.iter().all(|&square| size.contains(square)))
                    && (path.starts_with(&[self.start]) || path.ends_with(&[self.destination]))
            });
        }
        let mut path = list.squares;
        if self.leaper.joins(self.start, path[0]) && !path.contains(&self.start) {
            path.insert(0, self.start);
            notes.infer(true, "The path was taken to leave out its start.");
        }
        Ok(Some(path))
    }
}

pub fn read_answer(text: &str, question: Question) -> Result<Answer, ReadError> {
    read_clean(text, Vocabulary::Numbers, |text, mut notes| {
        let first = filled_lines(text)
            .next()
            .ok_or(format!("the answer is empty; {FORMS}"))?
            .trim();
        let (mut answer, form) = match List::of_json(text)? {
            Some(list) => {
                let moves = list.moves;
                let path = question.placed(list, &mut notes)?.map(Ok);
                (
                    Answer {
                        moves,
                        path,
                        note: None,
                    },
                    "JSON",
                )
            }
            None => read_text(text, question, &mut notes)?,
        };
        require!(
            answer.moves.is_some() || answer.path.is_some(),
            first,
            "cannot read \"{}\" as an answer; {FORMS}",
            excerpt(first)
        );
        answer.note = notes.told(form);
        Ok(answer)
    })
}

/// The answer, and what it was read as.
fn read_text(text: &str, question: Question, notes: &mut Notes) -> Result<(Answer, &'static str)> {
    let drawing = if is_list(text, question.files()) {
        None
    } else {
        Drawing::find(text, question.size, notes)?
    };
    let mut scan = Scan::new(text, question.files());
    let mut claims = Claims::default();
    let whole = [text];
    for part in drawing
        .as_ref()
        .map_or(&whole[..], |drawing| &drawing.sentences)
    {
        scan.add(part, |line| claims.add(line))?;
    }
    let named = scan.squares.len();
    // A numbered board is the path, so the squares in its title are only words.
    if drawing.is_some() && named <= 2 && scan.mentions.iter().all(|mention| mention.is_in_prose) {
        scan.keep(0..0);
    }
    question.leave_path(&mut scan, claims.has_count())?;
    scan.tell(scan.squares.len() < named, notes);
    let list = List {
        style: scan.style()?,
        squares: scan.squares,
        ..List::default()
    };
    let listed = question.placed(list, notes)?.map(Ok);
    let mut form = if listed.is_some() {
        "a list of squares"
    } else {
        "a number"
    };
    let mut path = listed;
    if let Some(drawing) = drawing {
        require!(
            Some(drawing.size) == question.size,
            text.trim_start(),
            "this grid is {}, which is not the board's size; {FORMS}",
            drawing.size
        );
        match (drawing.path(), &path) {
            (Some(drawn), Some(listed)) if drawn != *listed => refuse!(
                text.trim_start(),
                "the numbered board and the list give two paths; keep one"
            ),
            (drawn, _) => path = drawn.or(path),
        }
        form = "a numbered board";
    }
    let squares = path.as_ref().map(|path| path.as_ref().map_or(0, Vec::len));
    Ok((
        Answer {
            moves: claims.moves(squares)?,
            path,
            note: None,
        },
        form,
    ))
}

/// The board that an answer implies, for when none is given: a numbered board's own, or an open one, at least
/// 8×8, under a list of squares. The path's ends become the start and destination.
pub fn implied_board(text: &str) -> Option<Board> {
    let read = read_clean(text, Vocabulary::Numbers, |text, mut notes| {
        if let Some(mut list) = List::find(text, &mut notes)? {
            let mut size = CHESSBOARD;
            for square in &list.squares {
                size.width = size.width.max(square.col + 1);
                size.height = size.height.max(square.row + 1).max(-square.row);
            }
            if list.style == Style::Name {
                list.shift(size.height, 0);
            }
            return Ok(Some((Board::new(size)?, list.squares)));
        }
        // A tour may count from 0 too, but leaves no square empty.
        let is_path = |drawing: &Drawing| {
            drawing.signs.contains(&Sign::Number(0)) && drawing.signs.contains(&Sign::Empty)
        };
        Ok(Drawing::find(text, None, &mut notes)?
            .filter(is_path)
            .and_then(|drawing| {
                let blocked = drawing
                    .signs
                    .iter()
                    .map(|sign| matches!(sign, Sign::Hole | Sign::Obstacle));
                Some((
                    Board::from_bits(drawing.size, blocked.collect()),
                    drawing.path()?.ok()?,
                ))
            }))
    });
    let (mut board, path) = read.ok()??;
    board.set_ends(path.first().copied(), path.last().copied());
    board.ends().map(|_| board)
}
