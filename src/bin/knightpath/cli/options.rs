//! Flags that several commands share.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use knightpath::Leaper;

use super::output::note;

#[derive(Debug, clap::Args)]
pub struct Piece {
    /// knight, camel, zebra, giraffe, or any leap A,B
    #[arg(long = "piece", value_name = "PIECE", default_value = "knight")]
    pub leaper: Leaper,
}

impl Piece {
    pub fn refuse_beside_problem(&self) -> Result<()> {
        ensure!(
            self.leaper == Leaper::KNIGHT,
            "--piece cannot be used with --problem, which says its own piece"
        );
        Ok(())
    }
}

#[derive(Debug, clap::Args)]
pub struct Seed {
    /// The same seed gives the same output [default: a fresh one, reported on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    pub fn is_given(&self) -> bool {
        self.seed.is_some()
    }

    pub fn get_or_draw(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = crate::system::fresh_seed();
            note(format_args!("seed {seed}"));
            seed
        })
    }
}

pub fn seconds(text: &str) -> Result<Duration> {
    let duration = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.context("give a number of seconds, such as 2 or 0.5")
}
