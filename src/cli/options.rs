//! Flags that several commands share.

use std::path::PathBuf;

use std::time::Duration;

use anyhow::{Context, Result};

use knightpath::Leaper;
use knightpath::internal::Budget;
use knightpath::internal::draw::{Motion, Scene, write_svg};

use super::input::Source;
use super::output::{note, with_spinner};
use crate::{files, signals, tui};

#[derive(clap::Args)]
pub struct Piece {
    /// knight, camel, zebra, giraffe, or any leap A,B
    #[arg(long = "piece", value_name = "PIECE", default_value = "knight")]
    pub leaper: Leaper,
}

#[derive(clap::Args)]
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
            let seed = tui::fresh_seed();
            note(format_args!("seed {seed}"));
            seed
        })
    }
}

#[derive(clap::Args)]
pub struct Picture {
    /// Also draw it, as SVG
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Make the picture replay in a browser
    #[arg(long, requires = "svg")]
    animate: bool,
}

impl Picture {
    pub fn check_spares(&self, source: &Source) -> Result<()> {
        match &self.svg {
            Some(path) => source.check_spared_by(path),
            None => Ok(()),
        }
    }

    pub fn save(&self, scene: impl FnOnce() -> Scene) -> Result<()> {
        let Some(path) = &self.svg else { return Ok(()) };
        let motion = if self.animate {
            Motion::Replay
        } else {
            Motion::Still
        };
        signals::tidy_files_on_exit()?;
        with_spinner("Drawing", || {
            files::write(path, &Budget::default(), |out| {
                write_svg(out, &scene(), motion, None)
            })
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
