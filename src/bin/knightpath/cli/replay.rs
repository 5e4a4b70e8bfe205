//! `knightpath replay`.

use anyhow::{Result, bail};
use knightpath::format::{Asked, Reading, TourFile, implied_board, read_answer, read_tour};
use knightpath::judge::judge;
use knightpath::words::counted;
use knightpath::{Board, shortest_path};

use super::Verdict;
use super::check_tour::Claim;
use super::edit::require_terminal;
use super::input::Source;
use super::loading::ends;
use super::options::Piece;
use crate::launch::settings::AppearanceFlags;
use crate::launch::{Attempt, Launch, ModeName};
use crate::system::files;
use crate::tui;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  knightpath replay tour.txt\n  knightpath replay answer.txt --board maze.txt"
)]
pub struct Args {
    #[command(flatten)]
    piece: Piece,
    #[command(flatten)]
    claim: Claim,
    #[command(flatten)]
    appearance: AppearanceFlags,
}

pub fn run(args: &Args) -> Result<Verdict> {
    require_terminal()?;
    let given = args.claim.board()?;
    let launch = Source::text(&args.claim.file).parse(|text| {
        let tour = read_tour(text, given.as_ref());
        let mut board = given.clone().or_else(|| implied_board(text));
        if let Some(board) = &mut board {
            args.claim.flags.apply(board)?;
        }
        match (tour, board.filter(|board| ends(board).is_ok())) {
            (Ok(tour), Some(board)) if is_meant_as_tour(&tour, &board) => shown_tour(tour, args),
            (_, Some(board)) => shown_answer(text, board, args),
            (tour, None) => shown_tour(tour?, args),
        }
    })?;
    tui::run(launch, args.appearance)?;
    Ok(Verdict::Answered)
}

/// Some texts read both ways. A tour visits most of its rectangle, and has no open squares left over.
fn is_meant_as_tour(file: &TourFile, as_path: &Board) -> bool {
    let has_spare_squares =
        file.board.size() == as_path.size() && file.board.open_count() < as_path.open_count();
    !has_spare_squares
        && (file.verdict.is_ok() || 2 * file.order.len() > file.board.open_count().max(16))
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

fn shown_tour(mut file: TourFile, args: &Args) -> Result<Launch> {
    args.claim.check_ends(&mut file)?;
    let mut launch = launch(file.board, file.note, args)?;
    match file.verdict {
        Ok(tour) => {
            launch.mode = ModeName::Tour;
            launch.tour = Some(tour);
        }
        Err(fault) => {
            launch.attempt = Some(Attempt {
                headline: "Not a tour".into(),
                remark: fault.description,
                is_right: false,
                fault_step: file
                    .order
                    .iter()
                    .rposition(|&square| Some(square) == fault.flaw.square()),
                fault: fault.flaw.square(),
                path: file.order.into(),
            })
        }
    }
    Ok(launch)
}

fn shown_answer(text: &str, board: Board, args: &Args) -> Result<Launch> {
    let leaper = args.piece.leaper;
    let answer = read_answer(text, Asked::on(&board, leaper))?;
    let judged = judge(
        &board,
        leaper,
        shortest_path(&board, leaper).map(|path| path.len() - 1),
        &answer,
    );
    let Some(path) = answer.path else {
        bail!("this is a number, with no path to replay; `check-path` can judge it")
    };
    let path = path.unwrap_or_default();
    let attempt = match judged {
        Ok(()) => Attempt {
            headline: format!("Right: {}", counted(path.len() - 1, "move")),
            remark: "this is a shortest path".into(),
            is_right: true,
            fault_step: None,
            fault: None,
            path: path.into(),
        },
        Err(mistake) => Attempt::wrong(
            "Wrong",
            mistake.describe(board.size(), leaper),
            path,
            mistake.step(),
            board.size(),
        ),
    };
    Ok(Launch {
        attempt: Some(attempt),
        ..launch(board, answer.note, args)?
    })
}
