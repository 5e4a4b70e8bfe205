//! `knightpath check-path`.

use std::{io::Write, path::PathBuf};

use anyhow::Result;
use knightpath::{
    Leaper,
    chess::Position,
    draw::{PathPicture, PositionPicture},
    format::{Answer, Question, read_answer},
    judge::judge,
    path::OpenBoard,
    unbounded,
    words::counted,
};

use super::{
    Verdict,
    input::Source,
    loading::{AttackFlags, BoardFlags, ChessFlags, Takes, ends},
    options::Piece,
    output::note_if_any,
    picture::PictureFlags,
};
use crate::launch::Attempt;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  echo a1 b3 c5 d7 f8 g6 h8 | knightpath check-path 8x8 - --from a1 --to h8
  ./my_solver < maze.txt | knightpath check-path maze.txt -")]
pub struct Args {
    /// A file, - for standard input, an empty board's WIDTHxHEIGHT, such as 12x8, a FEN, or infinite
    board: PathBuf,
    /// A file, or - for standard input: a number, a numbered board or a list of squares
    answer: PathBuf,
    #[command(flatten)]
    flags: BoardFlags,
    #[command(flatten)]
    piece: Piece,
    #[command(flatten)]
    attacks: AttackFlags,
    #[command(flatten)]
    picture: PictureFlags,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let chess = ChessFlags {
        attacks: args.attacks,
        ..Default::default()
    };
    let loader = args.flags.loader(Some(&args.board), chess)?;
    let leaper = args.piece.leaper;
    let answer = loader.source.other(&args.answer)?;
    args.picture.check(&loader.source)?;
    args.picture.check(&answer)?;
    let is_infinite = loader.source == Source::Infinite
        && leaper == Leaper::KNIGHT
        && args.flags.block.is_empty()
        && !args.picture.is_wanted();
    let (position, question) = if is_infinite {
        let (start, destination) = loader.ends_on(&OpenBoard::new(None))?;
        let question = Question {
            size: None,
            start,
            destination,
            leaper,
            pairs: Default::default(),
        };
        (None, question)
    } else {
        let position = loader.load(Takes::Pieces)?.position;
        ends(position.board())?;
        let question = Question::on(position.board(), leaper);
        (Some(position), question)
    };
    let answer = answer.parse(|text| read_answer(text, question))?;
    note_if_any(&answer.note);
    let attempt = attempt(position.as_deref(), question, answer);
    if let Some(position) = &position {
        let board = position.board().clone();
        // A bare number has nothing to draw, so the picture shows what it should have counted.
        let picture = if attempt.path.is_empty() {
            let route = unbounded(|budget| position.shortest_path(leaper, budget));
            PathPicture::solved(board, leaper, route.path)
        } else {
            attempt.picture(board, leaper)
        };
        args.picture
            .save(PositionPicture::around(picture, position), None)?;
    }
    writeln!(out, "{}: {}.", attempt.headline, attempt.remark)?;
    Ok(if attempt.is_right {
        Verdict::Answered
    } else {
        Verdict::No
    })
}

/// The verdict on an answer. The infinite board has no `position`.
pub fn attempt(position: Option<&Position>, question: Question, answer: Answer) -> Attempt {
    let name = |square| {
        question
            .size
            .map_or_else(|| format!("({square})"), |size| size.name(square))
    };
    let path = answer.path.clone().and_then(Result::ok).unwrap_or_default();
    match judge(position, question, answer, &name) {
        Ok(fewest) => Attempt {
            headline: "Right",
            remark: fewest.map_or("there is no path".into(), |moves| {
                format!("the fewest is {}", counted(moves, "move"))
            }),
            is_right: true,
            path: path.into(),
            fault: None,
            fault_step: None,
        },
        Err(error) => Attempt::wrong("Wrong", error.description, path, error.step, question.size),
    }
}
