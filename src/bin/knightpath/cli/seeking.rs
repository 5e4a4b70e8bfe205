//! What `tour` and `stats` share: the flags that say what tour to seek, and the news that there is none.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use knightpath::{
    Board, Square,
    tour::{Goal, Method, NoTour, Request, USUAL_TIME_LIMIT},
};

use super::{
    Verdict,
    loading::{BoardArgs, Loader},
    options::{Seed, seconds},
    output::{note, note_idle},
};
use crate::flags::one_of;

#[derive(Debug, clap::Args)]
pub struct Seeking {
    #[command(flatten)]
    pub board: BoardArgs,
    /// The tour need not return to its start. It begins at --from or S, and ends at --to, if you give them
    #[arg(long)]
    pub open: bool,
    /// Cover the board with separate cycles, and do not join them into a tour
    #[arg(long, conflicts_with = "open", help_heading = "Methods")]
    pub tourney: bool,
    /// Scramble the moves, so that the method leaves no pattern
    #[arg(long, help_heading = "Methods")]
    pub obfuscate: bool,
    /// How to cover the board; auto takes any board
    #[arg(long, default_value = "auto", value_parser = one_of::<Method>(), help_heading = "Methods")]
    method: Method,
    /// How long to search; a tour that is built without searching is always finished [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    #[command(flatten)]
    pub seed: Seed,
}

impl Seeking {
    pub fn loader(&self) -> Result<Loader<'_>> {
        ensure!(
            self.open || self.board.flags.to.is_none(),
            "--to needs --open, since only an open tour has a last square"
        );
        self.board.loader()
    }

    pub fn request(&self, board: &Board) -> Request {
        let goal = if self.open {
            Goal::Open
        } else if self.tourney {
            Goal::Tourney
        } else {
            Goal::Closed
        };
        let is_fixed = self.method == Method::FourCover && !self.obfuscate && self.tourney;
        note_idle(
            self.seed.is_given() && is_fixed,
            "--seed",
            "on four-cover's tourney, which is always the same",
        );
        Request {
            method: self.method,
            goal,
            from: board.start(),
            to: self.board.flags.to.as_ref().and(board.destination()),
            obfuscate: self.obfuscate,
            seed: self.seed.get_or_draw(),
            time_limit: self.time_limit.unwrap_or(USUAL_TIME_LIMIT),
        }
    }

    pub fn note_unused_time_limit(&self, request: &Request, board: &Board) {
        note_idle(
            self.time_limit.is_some() && request.is_construction(board),
            "--time-limit",
            "here: this tour is built without a search",
        );
    }

    /// For outputs that do not show where a closed tour begins.
    pub fn note_unused_start(&self, when: &str) {
        note_idle(
            self.board.flags.from.is_some() && !self.open,
            "--from",
            when,
        );
    }
}

/// As in " from a1 to h8".
pub fn between(board: &Board, from: Option<Square>, to: Option<Square>) -> String {
    let end = |word, end: Option<Square>| {
        end.map_or(String::new(), |end| format!(" {word} {}", board.name(end)))
    };
    end("from", from) + &end("to", to)
}

pub fn sought(board: &Board, request: &Request) -> String {
    match request.goal {
        Goal::Closed => "closed tour".into(),
        Goal::Open => format!("tour{}", between(board, request.from, request.to)),
        Goal::Tourney => "tourney".into(),
        Goal::Symmetric => "tour with half-turn symmetry".into(),
    }
}

/// Says on standard error why there is no tour.
pub fn report(failure: &NoTour, board: &Board, request: &Request) -> Result<Verdict> {
    match failure {
        NoTour::UnfitMethod(why) => bail!("{why} --method auto takes any board"),
        NoTour::Impossible(why) => {
            note(format!("No {}. {why}", sought(board, request)));
            Ok(Verdict::No)
        }
        _ => {
            note(format!(
                "Undecided. {failure} Try a longer --time-limit or another --seed."
            ));
            Ok(Verdict::Undecided)
        }
    }
}
