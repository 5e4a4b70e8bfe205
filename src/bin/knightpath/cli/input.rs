//! Where a board or a text comes from, and the flags that adjust a board.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use knightpath::board::{MAX_SQUARES, size_digits};
use knightpath::format::{Legend, Reading, decode, has_fen};
use knightpath::path::OpenBoard;
use knightpath::words::grouped;
use knightpath::{Board, Budget, Size, Square};
use same_file::Handle;

use super::output::{no_effect, note, note_reading};
use crate::system::files;

const STDIN: &str = "standard input";

pub enum Source<'a> {
    Stdin,
    File(&'a Path),
    Fen(&'a str),
    Empty(Size),
    Infinite,
}

impl<'a> Source<'a> {
    /// `None` if no board is named and none is piped in.
    pub fn find(board: Option<&'a Path>) -> Result<Option<Self>> {
        let Some(board) = board else {
            return Ok((!io::stdin().is_terminal()).then_some(Self::Stdin));
        };
        Ok(Some(match board.to_str() {
            Some("-") => Self::Stdin,
            Some("infinite") => Self::Infinite,
            Some(size) if size_digits(size).is_some() => Self::Empty(size.parse()?),
            Some(fen) if is_a_fen(fen) && !board.exists() => Self::Fen(fen),
            _ => Self::File(board),
        }))
    }

    pub fn require(board: Option<&'a Path>) -> Result<Self> {
        Self::find(board)?
            .context("no board; name a file or a size such as 8x8, or pipe a board in")
    }

    fn name(&self) -> String {
        match self {
            Self::Stdin => STDIN.into(),
            Self::File(path) => files::shown(path),
            Self::Fen(_) => "the FEN".into(),
            Self::Empty(size) => size.to_string(),
            Self::Infinite => "infinite".into(),
        }
    }

    /// Refuses an output that would replace this input.
    pub fn check_spared_by(&self, output: &Path) -> Result<()> {
        // Opening a pipe to compare it could wait for ever.
        if !output.is_file() {
            return Ok(());
        }
        let input = match self {
            Self::Stdin => Handle::stdin().ok(),
            Self::File(path) if path.is_file() => Handle::from_path(path).ok(),
            _ => None,
        };
        ensure!(
            input.is_none() || input != Handle::from_path(output).ok(),
            "{} is read by this command, and would be replaced; choose another name",
            files::shown(output)
        );
        Ok(())
    }

    /// Standard input can be read only once.
    pub fn check_apart_from(&self, other: &Path) -> Result<()> {
        let both = matches!(self, Self::Stdin) && other == Path::new("-");
        ensure!(
            !both,
            "the board and the other input cannot both be standard input; put one in a file"
        );
        Ok(())
    }
}

/// A file's name may have many slashes too, but not these letters alone.
fn is_a_fen(text: &str) -> bool {
    let field = text.split_whitespace().next().unwrap_or_default();
    has_fen(field)
        && field
            .chars()
            .all(|symbol| "/12345678KQRBNPkqrbnp".contains(symbol))
}

/// Reads a file, or standard input for `-`, and names it in any error that `parse` gives.
pub fn parse_text<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let source = if path == Path::new("-") {
        Source::Stdin
    } else {
        Source::File(path)
    };
    parse(&decode(&read_bytes(&source)?)).with_context(|| source.name())
}

fn read_bytes(source: &Source) -> Result<Vec<u8>> {
    match source {
        Source::File(path) => files::read(path, &Budget::default()),
        _ => files::read_stream(io::stdin().lock(), 0).context(STDIN),
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub struct BoardArgs {
    /// A file, - for standard input, or an empty board's WIDTHxHEIGHT, such as 12x8 [default: what is piped in]
    #[arg(value_name = "BOARD")]
    pub board: Option<PathBuf>,
    #[command(flatten)]
    pub flags: BoardFlags,
}

impl BoardArgs {
    pub fn load(&self) -> Result<Reading> {
        self.flags.load(&Source::require(self.board.as_deref())?)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Board")]
pub struct BoardFlags {
    /// The start: a name such as b3, or ROW,COL from 0 at the top-left
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    pub from: Option<String>,
    /// The destination
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    pub to: Option<String>,
    /// Block a square; may be repeated
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    pub block: Vec<String>,
    /// Read other symbols: open=CHARS, blocked=CHARS, start=CHARS or dest=CHARS; may be repeated
    #[arg(long, value_name = "KIND=CHARS")]
    legend: Vec<Legend>,
}

impl BoardFlags {
    pub fn legend(&self) -> Result<Legend> {
        Ok(Legend::merged(&self.legend)?)
    }

    /// For when no text is read as a board.
    pub fn note_unused_legend(&self) {
        if !self.legend.is_empty() {
            no_effect("--legend", "when no board is read from text");
        }
    }

    /// After a verdict of no: some programs write `x` for the squares that can be used.
    pub fn suggest_legend(&self, board: &Board) {
        if self.legend.is_empty()
            && self.block.is_empty()
            && 2 * board.open_count() < board.size().area()
        {
            note(
                "Most squares were read as blocked. If x means open here, give --legend open=xX --legend blocked=.",
            );
        }
    }

    /// The ends, on a board that is not stored.
    pub fn ends_on(&self, board: &OpenBoard) -> Result<(Square, Square)> {
        self.note_unused_legend();
        let from = board
            .parse_square(self.from.as_ref().context(NO_START)?)
            .context("--from")?;
        let to = board
            .parse_square(self.to.as_ref().context(NO_DESTINATION)?)
            .context("--to")?;
        Ok((from, to))
    }

    /// For the commands that take only plain boards.
    pub fn load(&self, source: &Source) -> Result<Reading> {
        let mut reading = self.read(source)?;
        if let Some(contents) = reading.setup.contents() {
            bail!(
                "{} has {contents}, which this command cannot take into account; remove them, or use `solve`",
                source.name()
            );
        }
        self.apply(&mut reading.board)?;
        Ok(reading)
    }

    /// The board as its source has it.
    pub fn read(&self, source: &Source) -> Result<Reading> {
        if let Source::Empty(_) | Source::Fen(_) = source {
            self.note_unused_legend();
        }
        let reading = match source {
            Source::Empty(size) => Reading::of(Board::new(*size)?),
            Source::Fen(text) => Reading::of_fen(text).with_context(|| source.name())?,
            Source::Infinite => bail!(
                "the infinite board is past the limit of {} squares; \
                 only `solve` and `check-path` take it, for the knight, with no --block, stop, board or picture",
                grouped(MAX_SQUARES)
            ),
            Source::Stdin | Source::File(_) => {
                files::parse_board(&read_bytes(source)?, &source.name(), &self.legend()?)?
            }
        };
        note_reading(&reading.note);
        Ok(reading)
    }

    pub fn apply(&self, board: &mut Board) -> Result<()> {
        let square = |flag: &'static str, text: &str| board.size().parse_square(text).context(flag);
        let end = |flag, text: &Option<String>| {
            let Some(text) = text else { return Ok(None) };
            let square = square(flag, text)?;
            ensure!(
                board.is_open(square),
                "{flag}: {} is blocked; choose an open square",
                board.size().name(square)
            );
            Ok(Some(square))
        };
        let start = end("--from", &self.from)?;
        let destination = end("--to", &self.to)?;
        let blocks: Vec<Square> = self
            .block
            .iter()
            .map(|text| square("--block", text))
            .collect::<Result<_>>()?;
        board.set_start(start.or(board.start()));
        board.set_destination(destination.or(board.destination()));
        for block in blocks {
            let name = board.size().name(block);
            ensure!(
                board.start() != Some(block),
                "--block: {name} is the start; move it with --from"
            );
            ensure!(
                board.destination() != Some(block),
                "--block: {name} is the destination; move it with --to"
            );
            board.set_blocked(block, true);
        }
        Ok(())
    }
}

pub const NO_START: &str = "the board has no start; mark a square S, or give --from SQUARE";
pub const NO_DESTINATION: &str =
    "the board has no destination; mark a square D, or give --to SQUARE";

pub fn ends(board: &Board) -> Result<(Square, Square)> {
    Ok((
        board.start().context(NO_START)?,
        board.destination().context(NO_DESTINATION)?,
    ))
}
