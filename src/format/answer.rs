//! Someone's answer to a board: a number, a path, or both, perhaps in sentences.

use super::{
    atoms::Style,
    drawing::Drawing,
    error::{ReadError, Result, require},
    list::List,
    notes::Notes,
    question::{FORMS, Question},
    scan::{MOST_IN_A_HEADING, Scan, is_list},
    sentence::Claims,
    source::read_clean,
    text::filled_lines,
    vocabulary::{Sign, Vocabulary},
};
use crate::{Board, Square, board::CHESSBOARD, tour::TourError, words::excerpt};

#[derive(Debug, Default)]
pub struct Answer {
    pub moves: Option<i64>,
    /// A numbered board may be legible and yet spell no path.
    pub path: Option<Result<Vec<Square>, TourError>>,
    /// How the text was read, if that needs saying.
    pub note: Option<String>,
}

pub fn read_answer(text: &str, question: Question) -> Result<Answer, ReadError> {
    read_clean(text, Vocabulary::Numbers, |text, notes| {
        let first = filled_lines(text)
            .next()
            .ok_or(format!("the answer is empty; {FORMS}"))?
            .trim();
        let answer = match List::of_json(text)? {
            Some(list) => read_json(list, question, notes)?,
            None => read_text(text, question, notes)?,
        };
        require!(
            answer.moves.is_some() || answer.path.is_some(),
            first,
            "cannot read \"{}\" as an answer; {FORMS}",
            excerpt(first)
        );
        Ok(answer)
    })
}

fn read_json(list: List, question: Question, mut notes: Notes) -> Result<Answer> {
    Ok(Answer {
        moves: list.moves,
        path: question.placed(list, &mut notes)?.map(Ok),
        note: notes.told("JSON"),
    })
}

fn read_text(text: &str, question: Question, mut notes: Notes) -> Result<Answer> {
    let drawing = if is_list(text, question.files()) {
        None
    } else {
        Drawing::find(text, question.size, &mut notes)?
    };
    let mut scan = Scan::new(text, question.files());
    let mut claims = Claims::default();
    let sentences = drawing
        .as_ref()
        .map_or(vec![text], |drawing| drawing.sentences.clone());
    for part in sentences {
        scan.add(part, |line| claims.add(line))?;
    }
    let named = scan.squares.len();
    // A numbered board is the path, so the squares in its title are only words.
    if drawing.is_some()
        && named <= MOST_IN_A_HEADING
        && scan.mentions.iter().all(|mention| mention.is_in_prose)
    {
        scan.keep(0..0);
    }
    question.leave_path(&mut scan, claims.has_count())?;
    scan.tell(scan.squares.len() < named, &mut notes);
    let list = List {
        style: scan.style()?,
        squares: scan.squares,
        ..List::default()
    };
    let mut path = question.placed(list, &mut notes)?.map(Ok);
    let mut form = if path.is_some() {
        "a list of squares"
    } else {
        "a number"
    };
    if let Some(drawing) = drawing {
        require!(
            Some(drawing.size) == question.size,
            text.trim_start(),
            "this grid is {}, which is not the board's size; {FORMS}",
            drawing.size
        );
        if let Some(drawn) = drawing.path() {
            require!(
                path.is_none_or(|listed| listed == drawn),
                text.trim_start(),
                "the numbered board and the list give two paths; keep one"
            );
            path = Some(drawn);
        }
        form = "a numbered board";
    }
    let squares = path.as_ref().map(|path| path.as_ref().map_or(0, Vec::len));
    Ok(Answer {
        moves: claims.moves(squares)?,
        path,
        note: notes.told(form),
    })
}

/// The board that an answer implies, for when none is given: a numbered board's own, or an open one, at least
/// 8×8, under a list of squares. The path's ends become the start and destination.
pub fn implied_board(text: &str) -> Option<Board> {
    let read = read_clean(text, Vocabulary::Numbers, |text, mut notes| {
        Ok(match List::find(text, &mut notes)? {
            Some(list) => board_under(list),
            None => Drawing::find(text, None, &mut notes)?.and_then(board_of),
        })
    });
    read.ok()?.filter(|board| board.ends().is_some())
}

fn board_under(mut list: List) -> Option<Board> {
    let mut size = CHESSBOARD;
    for square in &list.squares {
        size.width = size.width.max(square.col + 1);
        size.height = size.height.max(square.row + 1).max(-square.row);
    }
    if list.style == Style::Name {
        list.shift(size.height, 0);
    }
    Some(with_ends(Board::new(size).ok()?, &list.squares))
}

fn board_of(drawing: Drawing) -> Option<Board> {
    // A tour may count from 0 too, but leaves no square empty.
    if !drawing.signs.contains(&Sign::Number(0)) || !drawing.signs.contains(&Sign::Empty) {
        return None;
    }
    let blocked = drawing
        .signs
        .iter()
        .map(|sign| matches!(sign, Sign::Hole | Sign::Obstacle));
    let board = Board::from_bits(drawing.size, blocked.collect());
    Some(with_ends(board, &drawing.path()?.ok()?))
}

fn with_ends(mut board: Board, path: &[Square]) -> Board {
    board.set_ends(path.first().copied(), path.last().copied());
    board
}
