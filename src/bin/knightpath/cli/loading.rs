//! The one way in which a command gets its board: from a source, adjusted by flags.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use knightpath::{
    Board, BoardError, Leaper, Square, analysis,
    board::MAX_SQUARES,
    chess::{Attacked, Position},
    format::{Legend, Reading},
    path::OpenBoard,
    unbounded,
    words::{counted, grouped},
};

use super::{
    input::Source,
    output::{note, note_idle, note_if_any},
};
use crate::system::files;

pub const NO_START: &str = "the board has no start; mark a square S, or give --from SQUARE";
pub const NO_DESTINATION: &str =
    "the board has no destination; mark a square D, or give --to SQUARE";
const CHESS: &str = "Chess and stops";
/// For `conflicts_with_all`.
pub const CHESS_FLAGS: [&str; 5] = ["fen", "allow_attacked", "allow_defended", "via", "target"];

#[derive(Debug, clap::Args)]
pub struct BoardArgs {
    /// A file, - for standard input, or an empty board's WIDTHxHEIGHT, such as 12x8 [default: what is piped in]
    pub board: Option<PathBuf>,
    #[command(flatten)]
    pub flags: BoardFlags,
}

#[derive(Debug, clap::Args)]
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

#[derive(Debug, clap::Args, Clone, Default)]
pub struct ChessFlags {
    /// A chess position, in place of BOARD; --from chooses the knight that moves
    #[arg(long, value_name = "TEXT", help_heading = CHESS)]
    pub fen: Option<String>,
    #[command(flatten)]
    pub attacks: AttackFlags,
    /// Stop on this square on the way; repeat it for more stops, which are made in turn
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true, help_heading = CHESS)]
    pub via: Vec<String>,
    /// Like --via, but these stops are made in the best order; on a board they are written $
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true, help_heading = CHESS)]
    pub target: Vec<String>,
}

#[derive(Debug, clap::Args, Clone, Copy, Default)]
pub struct AttackFlags {
    /// Let the knight land on squares that the enemy attacks
    #[arg(long, help_heading = CHESS)]
    allow_attacked: bool,
    /// Let the knight land on an attacked square if the enemy would win nothing by taking it
    #[arg(long, conflicts_with = "allow_attacked", help_heading = CHESS)]
    allow_defended: bool,
}

/// For a command that takes pieces and stops.
#[derive(Debug, clap::Args)]
pub struct PositionArgs {
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    chess: ChessFlags,
}

impl PositionArgs {
    pub fn loader(&self) -> Result<Loader<'_>> {
        self.board
            .flags
            .loader(self.board.board.as_deref(), self.chess.clone())
    }
}

/// For a command that knows these flags only so as to say why it refuses them.
pub fn hide_stops(flag: clap::Arg) -> clap::Arg {
    let is_stop = flag.get_id() == "via" || flag.get_id() == "target";
    flag.hide(is_stop)
}

/// The most that a command can take into account.
#[derive(Clone, Copy, Debug)]
pub enum Takes {
    Blocks,
    Pieces,
    Stops,
}

#[derive(Debug)]
pub struct Loaded {
    pub position: Arc<Position>,
    pub title: Option<String>,
}

#[derive(Debug)]
pub struct Loader<'a> {
    pub source: Source,
    pub flags: &'a BoardFlags,
    pub chess: ChessFlags,
}

impl BoardArgs {
    pub fn loader(&self) -> Result<Loader<'_>> {
        self.flags
            .loader(self.board.as_deref(), ChessFlags::default())
    }
}

impl BoardFlags {
    pub fn loader(&self, board: Option<&Path>, chess: ChessFlags) -> Result<Loader<'_>> {
        let source = Source::find(board, &chess.fen)?;
        Ok(Loader {
            source,
            flags: self,
            chess,
        })
    }

    pub fn legend(&self) -> Result<Legend> {
        Legend::merged(&self.legend).map_err(anyhow::Error::msg)
    }

    /// For when no text is read as a board.
    pub fn note_unused_legend(&self) {
        note_idle(
            !self.legend.is_empty(),
            "--legend",
            "when no board is read from text",
        );
    }

    /// After a verdict of no: some programs write `x` for the squares that can be used.
    pub fn suggest_legend(&self, board: &Board) {
        if self.legend.is_empty() && self.block.is_empty() && 2 * board.open_count() < board.area()
        {
            note(
                "Most squares were read as blocked. If x means open here, give --legend open=xX --legend blocked=.",
            );
        }
    }

    /// The squares of `--from` and `--to`.
    pub fn ends(&self, board: &Board) -> Result<[Option<Square>; 2]> {
        let end = |flag: &'static str, name: &Option<String>| {
            name.as_ref()
                .map(|name| open_square(board, name))
                .transpose()
                .context(flag)
        };
        Ok([end("--from", &self.from)?, end("--to", &self.to)?])
    }

    pub fn apply(&self, board: &mut Board) -> Result<()> {
        let [start, destination] = self.ends(board)?;
        board.set_ends(start.or(board.start()), destination.or(board.destination()));
        for name in &self.block {
            let block = board.size().parse_square(name).context("--block")?;
            let name = board.name(block);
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

pub fn open_square(board: &Board, name: &str) -> Result<Square> {
    let square = board.size().parse_square(name)?;
    ensure!(
        board.is_open(square),
        BoardError::Blocked(board.name(square))
    );
    Ok(square)
}

pub fn ends(board: &Board) -> Result<(Square, Square)> {
    Ok((
        board.start().context(NO_START)?,
        board.destination().context(NO_DESTINATION)?,
    ))
}

impl Loader<'_> {
    /// A position with pieces has a start.
    pub fn load(&self, takes: Takes) -> Result<Loaded> {
        self.finish(self.read()?, takes)
    }

    /// Like [`Self::load`], for one of the boards that it has read.
    pub fn finish(&self, mut reading: Reading, takes: Takes) -> Result<Loaded> {
        self.adjust(&mut reading)?;
        let Reading {
            mut board,
            setup,
            title,
            ..
        } = reading;
        let is_taken = match takes {
            Takes::Blocks => setup.is_plain(),
            Takes::Pieces => !setup.has_stops(),
            Takes::Stops => true,
        };
        if let Some(contents) = setup.contents().filter(|_| !is_taken) {
            bail!(
                "{}; remove them from {}, or use `solve`",
                contents.refusal("this command"),
                self.source.name()
            );
        }
        if board.start().is_none() && setup.has_pieces() {
            let side = setup.side;
            match setup.knights()[..] {
                [only] => board.set_start(Some(only)),
                [] => bail!(
                    "there is no {side} knight; put one on an empty square with --from SQUARE"
                ),
                ref several => bail!(
                    "there are {side} knights on {}; choose one with --from",
                    analysis::names(board.size(), several)
                ),
            }
        }
        let position = Arc::new(Position::new(board, setup));
        note_if_any(&position.pin());
        note_if_any(&position.check());
        Ok(Loaded { position, title })
    }

    /// The board as its source has it.
    pub fn read(&self) -> Result<Reading> {
        let mut all = self.read_all()?;
        ensure!(
            all.len() == 1,
            "{} holds {} boards, and one is needed here; keep one, or use `solve` or the editor",
            self.source.name(),
            grouped(all.len())
        );
        Ok(all.remove(0))
    }

    /// There is at least one.
    pub fn read_all(&self) -> Result<Vec<Reading>> {
        if let Source::Empty(_) | Source::Fen(_) = self.source {
            self.flags.note_unused_legend();
        }
        let all = match &self.source {
            Source::Empty(size) => vec![Reading::of(Board::new(*size)?)],
            Source::Fen(text) => vec![Reading::of_fen(text).context("the FEN")?],
            Source::Infinite => bail!(
                "the infinite board is past the limit of {} squares. Only `solve` and `check-path` take it. \
                 They need the knight, allow no --block or stops, and cannot show or draw the board",
                grouped(MAX_SQUARES)
            ),
            source => files::parse_boards(&source.bytes()?, &source.name(), &self.flags.legend()?)?,
        };
        for message in all.iter().flat_map(|reading| &reading.note).unique() {
            note(message);
        }
        Ok(all)
    }

    /// Applies the flags.
    pub fn adjust(&self, reading: &mut Reading) -> Result<()> {
        let Reading { board, setup, .. } = reading;
        self.flags.apply(board)?;
        let size = board.size();
        if let Some(square) = setup.squares().find(|&square| !board.is_open(square)) {
            bail!(
                "--block: {} holds a piece or a stop; choose an empty square",
                size.name(square)
            );
        }
        if let Some(start) = board.start()
            && let Some(piece) = setup.other_than_knight(start)
        {
            bail!(
                "--from: {} holds a {piece}; choose a knight or an empty square",
                size.name(start)
            );
        }
        for name in &self.chess.via {
            setup.via.push(open_square(board, name).context("--via")?);
        }
        for name in &self.chess.target {
            setup
                .targets
                .insert(open_square(board, name).context("--target")?);
        }
        if !setup.has_pieces() {
            self.note_no_pieces();
        } else if self.chess.attacks.allow_attacked {
            setup.attacked = Attacked::Allowed;
        } else if self.chess.attacks.allow_defended {
            setup.attacked = Attacked::Defended;
        }
        Ok(())
    }

    fn note_no_pieces(&self) {
        let AttackFlags {
            allow_attacked,
            allow_defended,
        } = self.chess.attacks;
        note_idle(
            allow_attacked || allow_defended,
            "--allow-attacked or --allow-defended",
            "on a board without pieces",
        );
    }

    /// The ends, on a board that is not stored.
    pub fn ends_on(&self, board: &OpenBoard) -> Result<(Square, Square)> {
        self.flags.note_unused_legend();
        self.note_no_pieces();
        let from = self.flags.from.as_ref().context(NO_START)?;
        let to = self.flags.to.as_ref().context(NO_DESTINATION)?;
        Ok((
            board.parse_square(from).context("--from")?,
            board.parse_square(to).context("--to")?,
        ))
    }

    /// What may help where `position` has no route.
    pub fn suggest(&self, position: &Position, leaper: Leaper) {
        self.flags.suggest_legend(position.board());
        if let Some(moves) = unbounded(|budget| position.moves_if_defended(leaper, budget)) {
            let moves = counted(moves, "move");
            note(format!(
                "With --allow-defended, which lands where the enemy wins nothing by taking, it takes {moves}."
            ));
        }
    }
}
