//! What was asked, and so which of an answer's squares are its path.

use super::{
    atoms::Style,
    error::{Result, refuse, require},
    list::List,
    notes::Notes,
    scan::{IN_A_SENTENCE, Parting, Scan},
    text::filled_lines,
};
use crate::{
    Board, Leaper, Size, Square,
    board::{End, Pairs},
};

pub const FORMS: &str = "give a number, a numbered board or a list of squares";
const QUESTION_OR_PATH: &str = "these two squares could be the question or the path";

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
    pub(super) fn files(self) -> i64 {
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

    /// Whether a path could begin at `place`, and is not going on there.
    fn begins_path(self, scan: &Scan, place: usize) -> bool {
        !scan.goes_on(place) && self.could_be(End::Start, scan, place)
    }

    /// Leaves in `scan` only the squares of the path. `has_count` says whether the answer gives a number of moves too.
    pub(super) fn leave_path(self, scan: &mut Scan, has_count: bool) -> Result<()> {
        self.drop_size_line(scan);
        let asked = self.asked_in(scan, has_count)?;
        scan.keep(asked..scan.squares.len());
        self.drop_summary(scan)?;
        // Some languages show a function's value under what it has printed.
        let half = scan.squares.len() / 2;
        if half > 2 && scan.squares[..half] == scan.squares[half..] && !scan.goes_on(half) {
            scan.keep(0..half);
        }
        self.check_is_one_path(scan, has_count)
    }

    /// Counted from 1, the last square has the same two numbers as the size.
    fn drop_size_line(self, scan: &mut Scan) {
        let Some(size) = self.size else {
            return;
        };
        let could_be_start = self.start == Square::new(size.height - 1, size.width - 1)
            && scan
                .mentions
                .get(1)
                .is_some_and(|next| next.style == Style::Bare);
        if !could_be_start {
            scan.drop_size_line(|pair| {
                [Size::new(pair.row, pair.col), Size::new(pair.col, pair.row)].contains(&size)
            });
        }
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
            length < count && self.begins_path(scan, length) && !scan.ends_move(length)
        };
        if let Some(length) = (1..=asking).rev().find(is_path_next) {
            return Ok(length);
        }
        let is_one_move = self.leaper.joins(self.start, self.destination);
        let are_two_beside_count = count == 2 && has_count;
        match asking {
            0 => {
                let is_unclear = are_two_beside_count
                    && !is_one_move
                    && self.is_an_end(scan, 0)
                    && self.is_an_end(scan, 1)
                    && filled_lines(scan.text_at(1)).nth(1).is_some();
                require!(!is_unclear, scan.text_at(0), "{QUESTION_OR_PATH}; {FORMS}");
                return Ok(0);
            }
            1 => {
                let is_whole_path = (is_one_move || self.start == self.destination)
                    && self.could_be(End::Destination, scan, 0);
                let is_path = count > 1 || scan.is_called_a_path(0) || is_whole_path;
                return Ok(if is_path { 0 } else { 1 });
            }
            _ => {}
        }
        // The text begins with two ends, among words.
        let is_one_end_twice = scan.squares[0] == scan.squares[1] && self.start != self.destination;
        let begin_a_list = count > 2 && scan.mentions[2].parting == Parting::Nothing;
        if is_one_end_twice || begin_a_list {
            return Ok(0);
        }
        if is_one_move && self.could_be(End::Start, scan, 0) {
            // They are the path, unless the destination alone follows them.
            let is_repeated =
                count == 3 && self.could_be(End::Destination, scan, 2) && !scan.goes_on(2);
            return Ok(if is_repeated { 2 } else { 0 });
        }
        let are_a_list = scan.mentions[1].parting == Parting::Nothing && !scan.is_heading(1);
        require!(
            !(are_a_list && are_two_beside_count),
            scan.text_at(0),
            "{QUESTION_OR_PATH}; {FORMS}"
        );
        Ok(if are_a_list { 0 } else { 2 })
    }

    /// Takes off a last sentence that names only the ends, under a path that has arrived.
    fn drop_summary(self, scan: &mut Scan) -> Result<()> {
        let Some(first) = scan.last_sentence() else {
            return Ok(());
        };
        if self.could_be(End::Destination, scan, first - 1) {
            let last = scan.squares.len() - 1;
            let is_summary =
                self.is_an_end(scan, first) && self.could_be(End::Destination, scan, last);
            require!(is_summary, scan.text_at(first), "{IN_A_SENTENCE}");
            scan.keep(0..first);
        } else if scan.stands_apart(first)
            && self
                .leaper
                .joins(scan.squares[first - 1], scan.squares[first])
        {
            // `Target: d4` must not finish a list that stops short of it.
            refuse!(scan.text_at(first), "{IN_A_SENTENCE}");
        }
        Ok(())
    }

    fn check_is_one_path(self, scan: &Scan, has_count: bool) -> Result<()> {
        let count = scan.squares.len();
        if count == 0 {
            return Ok(());
        }
        let follows_a_path = |&place: &usize| {
            scan.mentions[place].parting == Parting::Line
                && self.begins_path(scan, place)
                && self.could_be(End::Destination, scan, place - 1)
        };
        if let Some(second) = (3..count).find(follows_a_path) {
            refuse!(scan.text_at(second), "a second path begins here; keep one");
        }
        let in_prose = scan
            .mentions
            .iter()
            .take_while(|own| own.is_in_prose)
            .count();
        let is_in_a_title = (1..count.min(in_prose + 1)).any(|place| self.begins_path(scan, place));
        // As in "2 moves, by way of b3".
        let is_in_passing =
            count == 1 || (has_count && in_prose > 0 && !self.could_be(End::Start, scan, 0));
        let is_on_the_way = is_in_passing && !self.could_be(End::Destination, scan, count - 1);
        require!(
            !is_on_the_way && !is_in_a_title,
            scan.text_at(0),
            "this square is named, but does not seem to be part of a path; {FORMS}"
        );
        Ok(())
    }

    /// Where a list's squares lie on the board, with the start if the list leaves that out.
    pub(super) fn placed(self, mut list: List, notes: &mut Notes) -> Result<Option<Vec<Square>>> {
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
