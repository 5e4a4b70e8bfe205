//! Someone's answer to a board: a number, a path, or both, perhaps in sentences.

use super::{
    atoms::{Atom, Style, atoms},
    error::{ReadError, Result, refuse, require},
    grid::Grid,
    list::List,
    sentence::{lone_number, moves_claimed},
    source::{Notes, read_clean},
    text::{filled_lines, offset, sample},
    vocabulary::{Sign, Vocabulary},
};
use crate::{
    Board, Leaper, Size, Square,
    board::{CHESSBOARD, Pairs},
    tour::{TourError, numbered_order},
    words::excerpt,
};

const FORMS: &str = "give a number, a numbered board or a list of squares";

#[derive(Debug, Default)]
pub struct Answer {
    pub moves: Option<i64>,
    /// A numbered board may be legible and yet spell no path.
    pub path: Option<Result<Vec<Square>, TourError>>,
    /// How the text was read, if that needs saying.
    pub note: Option<String>,
}

#[derive(Clone, Copy)]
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

    /// Where a list's squares lie on the board.
    fn placed(self, mut list: List, notes: &mut Notes) -> Result<Vec<Square>> {
        if list.style == Style::Name {
            list.shift(
                self.size
                    .ok_or("the squares of the infinite board have no names; write ROW,COL")?
                    .height,
                0,
            );
        } else {
            self.pairs.place(&mut list.squares);
            list.shift_if_from_one(notes, |path| {
                self.size
                    .is_some_and(|size| path.iter().all(|&square| size.contains(square)))
                    && (path.starts_with(&[self.start]) || path.ends_with(&[self.destination]))
            });
        }
        Ok(list.squares)
    }
}

pub fn read_answer(text: &str, question: Question) -> Result<Answer, ReadError> {
    read_clean(text, Vocabulary::Numbers, |text, mut notes| {
        let first = filled_lines(text)
            .next()
            .ok_or(format!("the answer is empty; {FORMS}"))?
            .trim();
        let mut answer = Answer::default();
        let form;
        if let Some(list) = List::find(text, &mut notes)? {
            form = "a list of squares";
            answer.moves = list.moves.or(moves_claimed(&list.sentences)?);
            if list.is_heading && !question.leaper.joins(list.squares[0], list.squares[1]) {
                path_named(&list.sentences, question)?;
            } else if !list.squares.is_empty() {
                let mut path = question.placed(list, &mut notes)?;
                if question.leaper.joins(question.start, path[0]) && !path.contains(&question.start)
                {
                    path.insert(0, question.start);
                    notes.infer(true, "The path was taken to leave out its start.");
                }
                answer.path = Some(Ok(path));
            }
        } else if let Some(drawing) = Drawing::find(text, question.size, &mut notes)? {
            form = "a numbered board";
            require!(
                Some(drawing.size) == question.size,
                first,
                "this grid is {}, which is not the board's size; {FORMS}",
                drawing.size
            );
            answer.moves = moves_claimed(&drawing.sentences)?;
            answer.path = drawing.path();
        } else {
            form = "a number";
            let sentences: Vec<&str> = filled_lines(text).map(str::trim).collect();
            // An empty list says that there is no path.
            answer.moves = moves_claimed(&sentences)?.or((sentences == ["[]"]).then_some(-1));
            answer.path = path_named(&sentences, question)?.map(Ok);
            notes.pass_over(text.contains(char::is_alphabetic), "the words round it");
            notes.infer(
                answer.path.is_some(),
                "The squares that it names were taken as its path.",
            );
        }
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

/// The path that sentences name, unless they name only its ends.
fn path_named(sentences: &[&str], question: Question) -> Result<Option<Vec<Square>>> {
    let mut list = List {
        style: Style::Pair,
        ..List::default()
    };
    // A shell's prompt shows a command, which says nothing of the answer.
    for &line in sentences
        .iter()
        .filter(|line| !line.starts_with(['$', '%']))
    {
        for (atom, own) in atoms(line) {
            let Atom::Square(style, square) = atom else {
                continue;
            };
            let is_meant = match style {
                // Far off the board, it is a word such as `python3`.
                Style::Name => question
                    .size
                    .is_some_and(|size| square.col < size.width.max(8) + 2),
                Style::Pair => line[..offset(line, own)].ends_with(['(', '[']),
            };
            if is_meant && (list.squares.is_empty() || style == list.style) {
                list.style = style;
                list.squares.push(square);
            }
        }
    }
    let squares = question.placed(list, &mut Notes::default())?;
    let ends = [question.start, question.destination];
    if squares.iter().all(|square| ends.contains(square)) {
        return Ok(None);
    }
    let path = squares.strip_prefix(&ends).unwrap_or(&squares);
    if !path.starts_with(&ends[..1]) || !path.ends_with(&ends[1..]) {
        refuse!(
            sentences[0],
            "the squares named here do not run from the start to the destination, so they may be no path; {FORMS}"
        );
    }
    Ok(Some(path.into()))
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

/// A board as `solve` prints it. Its ends may keep their letters instead of bearing numbers.
struct Drawing<'a> {
    size: Size,
    signs: Vec<Sign>,
    sentences: Vec<&'a str>,
}

impl<'a> Drawing<'a> {
    fn find(text: &'a str, expected: Option<Size>, notes: &mut Notes) -> Result<Option<Self>> {
        // A number alone is a count.
        let mut rows = filled_lines(sample(text)).filter(|line| Vocabulary::Numbers.is_row(line));
        if rows.clone().count() < 2 && rows.all(|row| lone_number(row).is_some()) {
            return Ok(None);
        }
        let Some(mut grid) = Grid::find(text, Vocabulary::Numbers, notes)? else {
            return Ok(None);
        };
        // The number of moves may look like a row.
        let is_spare = expected.map_or(!grid.is_solid(), |size| {
            grid.rows.len() as i64 == size.height + 1
        });
        if is_spare && grid.rows().next().and_then(lone_number).is_some() {
            grid.rows.start += 1;
        }
        if grid.has_cell(|cell| cell == ".") {
            grid.trim_margins();
        }
        let is_solid = grid.is_solid() && expected.is_none_or(|size| size.width > 1);
        let (size, signs) =
            grid.read_each(is_solid, "is no square of a numbered board", Sign::of)?;
        let sentences: Vec<&str> = grid.above().chain(grid.below()).collect();
        notes.pass_over(sentences.len() > 1, "the text round it");
        Ok(Some(Self {
            size,
            signs,
            sentences,
        }))
    }

    /// `None` if it has no numbers.
    fn path(&self) -> Option<Result<Vec<Square>, TourError>> {
        let numbers = self.signs.iter().map(|sign| sign.number());
        numbers.clone().flatten().next()?;
        let end = |sign| {
            Some(
                self.size
                    .square(self.signs.iter().position(|&own| own == sign)?),
            )
        };
        let order = numbered_order(self.size, numbers);
        Some(order.map(|order| {
            end(Sign::Start)
                .into_iter()
                .chain(order)
                .chain(end(Sign::Destination))
                .collect()
        }))
    }
}
