//! `knightpath check-path`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use knightpath::format::{Question, read_answer};
use knightpath::judge::judge;
use knightpath::path::OpenBoard;
use knightpath::words::counted;
use knightpath::{Leaper, Square};

use super::Verdict;
use super::input::Source;
use super::loading::{AttackFlags, BoardFlags, ChessFlags, Takes, ends};
use super::options::Piece;
use super::output::note_if_any;

#[derive(clap::Args)]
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
    piece: Piece,
    #[command(flatten)]
    flags: BoardFlags,
    #[command(flatten)]
    attacks: AttackFlags,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let chess = ChessFlags {
        attacks: args.attacks,
        ..Default::default()
    };
    let loader = args.flags.loader(Some(&args.board), chess)?;
    let leaper = args.piece.leaper;
    let answer = loader.source.other(&args.answer)?;
    let is_infinite = loader.source == Source::Infinite
        && leaper == Leaper::KNIGHT
        && args.flags.block.is_empty();
    let (position, question) = if is_infinite {
        let (start, destination) = loader.ends_on(&OpenBoard::new(None))?;
        (
            None,
            Question {
                size: None,
                start,
                destination,
                leaper,
                pairs: Default::default(),
            },
        )
    } else {
        let position = loader.load(Takes::Pieces)?.position;
        ends(position.board())?;
        let question = Question::on(position.board(), leaper);
        (Some(position), question)
    };
    let answer = answer.parse(|text| read_answer(text, question))?;
    note_if_any(&answer.note);
    let name = |square: Square| {
        question
            .size
            .map_or_else(|| format!("({square})"), |size| size.name(square))
    };
    let judged = judge(position.as_deref(), question, answer, &name);
    match &judged {
        Ok(Some(fewest)) => writeln!(out, "Right: the fewest is {}.", counted(*fewest, "move")),
        Ok(None) => writeln!(out, "Right: there is no path."),
        Err(error) => writeln!(out, "Wrong: {}.", error.description),
    }?;
    Ok(if judged.is_ok() {
        Verdict::Answered
    } else {
        Verdict::No
    })
}
