//! The flags for pieces and stops.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use knightpath::chess::{Attacked, Position, Setup};
use knightpath::format::Reading;
use knightpath::words::{counted, listed};
use knightpath::{Board, Leaper, Square, unbounded};

use super::input::{BoardFlags, NO_DESTINATION, NO_START, Source};
use super::output::{no_effect, note};

const MOST_NAMED: usize = 8;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Chess and stops")]
pub struct PositionFlags {
    /// A chess position in place of BOARD; the knight on --from moves
    #[arg(long, value_name = "TEXT")]
    fen: Option<String>,
    #[command(flatten)]
    attacks: AttackFlags,
    /// A stop to be made in the order given; may be repeated
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    via: Vec<String>,
    /// A stop to be made in the best order, like $ on a board; may be repeated
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    target: Vec<String>,
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct AttackFlags {
    /// Among pieces, let the knight land on squares that the enemy attacks
    #[arg(long)]
    allow_attacked: bool,
    /// Let it land on those where the enemy wins nothing by the exchange
    #[arg(long, conflicts_with = "allow_attacked")]
    allow_defended: bool,
}

/// For `conflicts_with_all`.
pub const POSITION_FLAGS: [&str; 5] = ["fen", "allow_attacked", "allow_defended", "via", "target"];

/// A position that has a start.
pub struct Loaded {
    pub position: Arc<Position>,
    pub title: Option<String>,
}

impl PositionFlags {
    /// For a command that has none of the other flags.
    pub fn only(attacks: AttackFlags) -> Self {
        Self {
            attacks,
            ..Self::default()
        }
    }

    /// `None` if no board is given in any way.
    pub fn find<'a>(&'a self, board: Option<&'a Path>) -> Result<Option<Source<'a>>> {
        let Some(fen) = &self.fen else {
            return Source::find(board);
        };
        ensure!(
            board.is_none(),
            "--fen and BOARD each give a board; keep one"
        );
        Ok(Some(Source::Fen(fen)))
    }

    pub fn require<'a>(&'a self, board: Option<&'a Path>) -> Result<Source<'a>> {
        self.find(board)?.map_or_else(|| Source::require(board), Ok)
    }

    pub fn has_stops(&self) -> bool {
        !self.via.is_empty() || !self.target.is_empty()
    }

    pub fn note_no_pieces(&self) {
        if self.attacks.allow_attacked {
            no_effect("--allow-attacked", "on a board without pieces");
        }
        if self.attacks.allow_defended {
            no_effect("--allow-defended", "on a board without pieces");
        }
    }

    pub fn load(&self, flags: &BoardFlags, source: &Source) -> Result<Loaded> {
        let Reading {
            mut board,
            mut setup,
            title,
            ..
        } = flags.read(source)?;
        self.apply(flags, &mut board, &mut setup)?;
        if board.start().is_none() && setup.has_pieces() {
            board.set_start(Some(only_knight(&board, &setup)?));
        }
        Ok(Loaded {
            position: Position::new(board, setup).into(),
            title,
        })
    }

    pub fn apply(&self, flags: &BoardFlags, board: &mut Board, setup: &mut Setup) -> Result<()> {
        flags.apply(board)?;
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
        let stops = |flag: &'static str, names: &[String]| -> Result<Vec<Square>> {
            let stop = |name: &String| {
                let square = size.parse_square(name)?;
                ensure!(
                    board.is_open(square),
                    "{} is blocked; choose an open square",
                    size.name(square)
                );
                Ok(square)
            };
            names.iter().map(stop).collect::<Result<_>>().context(flag)
        };
        setup.via.extend(stops("--via", &self.via)?);
        setup.targets.extend(stops("--target", &self.target)?);
        if !setup.has_pieces() {
            self.note_no_pieces();
        } else if self.attacks.allow_attacked {
            setup.attacked = Attacked::Allowed;
        } else if self.attacks.allow_defended {
            setup.attacked = Attacked::Defended;
        }
        Ok(())
    }
}

fn only_knight(board: &Board, setup: &Setup) -> Result<Square> {
    match setup.knights()[..] {
        [only] => Ok(only),
        [] => bail!(
            "there is no {} knight; put one on an empty square with --from SQUARE",
            setup.side
        ),
        ref several => bail!(
            "there are {} knights on {}; choose one with --from",
            setup.side,
            listed(
                several.iter().map(|&square| board.size().name(square)),
                MOST_NAMED
            )
        ),
    }
}

/// For a position with no route.
pub fn suggest_defended(position: &Position, leaper: Leaper) {
    if let Some(moves) = unbounded(|budget| position.moves_if_defended(leaper, budget)) {
        note(format_args!(
            "With --allow-defended, which lands where the enemy wins nothing by taking, it takes {}.",
            counted(moves, "move")
        ));
    }
}

/// A start, and a destination or a stop.
pub fn require_ends(position: &Position) -> Result<()> {
    position.board().start().context(NO_START)?;
    ensure!(position.has_ends(), NO_DESTINATION);
    Ok(())
}

pub fn refuse_stops(position: &Position, command: &str) -> Result<()> {
    if let Err(contents) = position.one_leg() {
        bail!("`{command}` cannot take {contents} into account; remove them, or use `solve`");
    }
    Ok(())
}
