//! `knightpath replay`.

use anyhow::{Result, bail};
use knightpath::format::{Asked, Reading, TourFile, implied_board, read_answer, read_tour};
use knightpath::judge::judge;
use knightpath::words::counted;
use knightpath::{Board, Leaper, shortest_path};

use super::Verdict;
use super::check_tour::Claim;
use super::edit::require_terminal;
use super::input::{ends, parse_text};
use super::options::Piece;
use crate::system::files;
use crate::tui::{self, AppearanceFlags, Attempt, Launch, Opened, Review};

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

struct Shown {
    board: Board,
    review: Review,
    /// How the text was read, if that needs saying.
    note: Option<String>,
}

pub fn run(args: &Args) -> Result<Verdict> {
    require_terminal()?;
    let (given, leaper) = (args.claim.board()?, args.piece.leaper);
    let Shown {
        board,
        review,
        note,
    } = parse_text(&args.claim.file, |text| {
        let tour = read_tour(text, given.as_ref());
        let mut board = given.clone().or_else(|| implied_board(text));
        if let Some(board) = &mut board {
            args.claim.flags.apply(board)?;
        }
        match (tour, board.filter(|board| ends(board).is_ok())) {
            (Ok(tour), Some(board)) if is_meant_as_tour(&tour, &board) => {
                shown_tour(tour, &args.claim)
            }
            (_, Some(board)) => shown_answer(text, board, leaper),
            (tour, None) => shown_tour(tour?, &args.claim),
        }
    })?;
    let name = args
        .claim
        .file
        .file_name()
        .filter(|&name| name != "-")
        .map(|name| files::shown(name.as_ref()));
    let opened = Opened::unnamed(Reading {
        title: name,
        note,
        ..Reading::of(board)
    });
    let launch = Launch {
        view: Default::default(),
        opened,
        legend: args.claim.flags.legend()?,
        leaper,
        seed: tui::fresh_seed(),
        mode: match review {
            Review::Tour(_) => "tour",
            Review::Attempt(_) => "path",
        }
        .into(),
        review: Some(review),
        solver: None,
    };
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

fn shown_tour(mut file: TourFile, claim: &Claim) -> Result<Shown> {
    claim.check_ends(&mut file)?;
    let TourFile {
        board,
        order,
        verdict,
        note,
        ..
    } = file;
    let review = match verdict {
        Ok(tour) => Review::Tour(tour),
        Err(fault) => Review::Attempt(Attempt {
            headline: "Not a tour".into(),
            remark: fault.description,
            is_right: false,
            fault_step: order
                .iter()
                .rposition(|&square| Some(square) == fault.flaw.square()),
            fault: fault.flaw.square(),
            path: order.into(),
        }),
    };
    Ok(Shown {
        board,
        review,
        note,
    })
}

fn shown_answer(text: &str, board: Board, leaper: Leaper) -> Result<Shown> {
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
    Ok(Shown {
        board,
        review: Review::Attempt(attempt),
        note: answer.note,
    })
}
