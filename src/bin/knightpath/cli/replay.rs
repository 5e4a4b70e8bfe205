//! `knightpath replay`.

use anyhow::{Result, ensure};
use knightpath::{
    Board,
    format::{Question, Reading, implied_board, read_answer},
    tour::Checked,
};

use super::{
    Verdict, check_path, check_tour::ClaimArgs, edit::require_terminal, input::Source,
    loading::ends, options::Piece,
};
use crate::{
    launch::{Launch, ModeName, settings::AppearanceFlags},
    system::files,
    tui,
};

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  knightpath replay tour.txt\n  knightpath replay answer.txt --board maze.txt"
)]
pub struct Args {
    #[command(flatten)]
    claim: ClaimArgs,
    #[command(flatten)]
    piece: Piece,
    #[command(flatten)]
    appearance: AppearanceFlags,
}

pub fn run(args: &Args) -> Result<Verdict> {
    require_terminal()?;
    let given = args.claim.board()?;
    let launch = Source::text(&args.claim.file).parse(|text| {
        let tour = args.claim.check(text, given.as_ref());
        let mut board = given.clone().or_else(|| implied_board(text));
        if let Some(board) = &mut board {
            args.claim.flags.apply(board)?;
        }
        match (tour, board.filter(|board| ends(board).is_ok())) {
            (Ok(tour), Some(_)) if is_meant_as_tour(&tour.0) => shown_tour(tour, args),
            (_, Some(board)) => shown_answer(text, board, args),
            (tour, None) => shown_tour(tour?, args),
        }
    })?;
    tui::run(launch, args.appearance)?;
    Ok(Verdict::Answered)
}

/// Some texts read both ways. A tour visits most of its rectangle.
fn is_meant_as_tour(file: &Checked) -> bool {
    file.verdict.is_ok() || 2 * file.order.len() > file.board.open_count().max(16)
}

/// `note` says how the text was read.
fn launch(board: Board, note: Option<String>, args: &Args) -> Result<Launch> {
    let name = args.claim.file.file_name().filter(|&name| name != "-");
    let title = name.map(|name| files::shown(name.as_ref()));
    let reading = Reading {
        title,
        note,
        ..Reading::of(board)
    };
    Ok(Launch::new(
        reading.into(),
        args.claim.flags.legend()?,
        args.piece.leaper,
    ))
}

fn shown_tour((file, note): (Checked, Option<String>), args: &Args) -> Result<Launch> {
    let mut launch = launch(file.board.clone(), note, args)?;
    match file.verdict {
        Ok(tour) => {
            launch.mode = ModeName::Tour;
            launch.tour = Some(tour);
        }
        Err(ref error) => launch.attempt = Some(args.claim.attempt(&file, error)),
    }
    Ok(launch)
}

fn shown_answer(text: &str, board: Board, args: &Args) -> Result<Launch> {
    let question = Question::on(&board, args.piece.leaper);
    let mut answer = read_answer(text, question)?;
    let note = answer.note.take();
    ensure!(
        answer.path.is_some(),
        "this is a number, with no path to replay; `check-path` can judge it"
    );
    let attempt = check_path::attempt(Some(&board.clone().into()), question, answer);
    Ok(Launch {
        attempt: Some(attempt),
        ..launch(board, note, args)?
    })
}
