//! `knightpath [BOARD]`: the editor.

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};

use super::Verdict;
use super::input::{BoardArgs, Source};
use super::options::Piece;
use super::output::no_effect;
use crate::tui::{self, Appearance, Launch, Opened};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    piece: Piece,
    /// The mode to begin in
    #[arg(long, default_value = "path", value_parser = tui::MODES.map(|(name, _)| name))]
    mode: String,
    /// Fix the tours and puzzles that the editor makes
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    appearance: Appearance,
}

pub fn require_terminal() -> Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "the editor needs a terminal, and standard output is not one; for scripts and pipes, use `knightpath solve`"
    );
    ensure!(
        std::env::var_os("TERM").is_none_or(|term| term != "dumb"),
        "the editor needs a terminal that can move its cursor, and TERM is dumb; use `knightpath solve`"
    );
    Ok(())
}

pub fn run(args: Args) -> Result<Verdict> {
    require_terminal()?;
    let flags = &args.board.flags;
    let legend = args.board.flags.legend()?;
    let source = Source::find(args.board.board.as_deref())?;
    let is_a_size = matches!(source, Some(Source::Empty(_)));
    let mut opened = match source {
        None => Opened::example(0),
        Some(Source::File(path)) => Opened::file_or_new(path, &legend)?,
        Some(source) => Opened::unnamed(flags.load(&source)?),
    };
    flags.apply(&mut opened.board)?;
    if is_a_size {
        opened.place_missing_ends();
    }
    if args.appearance.has_idle_theme() {
        no_effect("--theme", "without colours");
    }
    let seed = args.seed.unwrap_or_else(tui::fresh_seed);
    tui::run(
        Launch {
            opened,
            legend,
            leaper: args.piece.leaper,
            seed,
            mode: args.mode,
            review: None,
        },
        args.appearance,
    )?;
    Ok(Verdict::Answered)
}
