//! `knightpath check-path`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use knightpath::format::{Asked, read_answer};
use knightpath::judge::{Mistake, judge_infinite, judge_position};
use knightpath::path::OpenBoard;
use knightpath::words::counted;
use knightpath::{Leaper, Size, shortest_path};

use super::Verdict;
use super::input::{BoardFlags, Source, ends, parse_text};
use super::options::Piece;
use super::output::note_reading;
use super::position::{AttackFlags, PositionFlags, refuse_stops};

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
    let source = Source::require(Some(&args.board))?;
    source.check_apart_from(&args.answer)?;
    let leaper = args.piece.leaper;
    let Judgement {
        size,
        fewest,
        judged,
    } = match source {
        Source::Infinite if leaper == Leaper::KNIGHT && args.flags.block.is_empty() => {
            on_infinite_board(args)?
        }
        _ => on_stored_board(args, &source)?,
    };
    match (&judged, fewest) {
        (Ok(()), Some(fewest)) => {
            writeln!(out, "Right: the fewest is {}.", counted(fewest, "move"))
        }
        (Ok(()), None) => writeln!(out, "Right: there is no path."),
        (Err(mistake), _) => writeln!(out, "Wrong: {}.", mistake.describe(size, leaper)),
    }?;
    Ok(if judged.is_ok() {
        Verdict::Answered
    } else {
        Verdict::No
    })
}

struct Judgement {
    size: Option<Size>,
    fewest: Option<usize>,
    judged: Result<(), Mistake>,
}

fn on_stored_board(args: &Args, source: &Source) -> Result<Judgement> {
    let position = PositionFlags::only(args.attacks)
        .load(&args.flags, source)?
        .position;
    refuse_stops(&position, "check-path")?;
    let board = position.board();
    ends(board)?;
    let answer = parse_text(&args.answer, |text| {
        Ok(read_answer(text, Asked::on(board, args.piece.leaper))?)
    })?;
    note_reading(&answer.note);
    let fewest = shortest_path(position.grid(), args.piece.leaper).map(|path| path.len() - 1);
    Ok(Judgement {
        size: Some(board.size()),
        fewest,
        judged: judge_position(&position, args.piece.leaper, fewest, &answer),
    })
}

fn on_infinite_board(args: &Args) -> Result<Judgement> {
    PositionFlags::only(args.attacks).note_no_pieces();
    let mut board = OpenBoard::new(None);
    let (from, to) = args.flags.ends_on(&board)?;
    let asked = Asked {
        size: None,
        start: from,
        destination: to,
        leaper: args.piece.leaper,
        pairs: Default::default(),
    };
    let answer = parse_text(&args.answer, |text| Ok(read_answer(text, asked)?))?;
    note_reading(&answer.note);
    let fewest = board.distance(from, to).map(usize::try_from).transpose()?;
    Ok(Judgement {
        size: None,
        fewest,
        judged: judge_infinite(from, to, fewest, &answer),
    })
}
