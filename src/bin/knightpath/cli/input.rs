//! Where a board or a text comes from.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use knightpath::{
    Budget, Size,
    board::size_digits,
    format::{decode, has_fen},
};
use same_file::Handle;

use crate::system::files;

#[derive(Debug, PartialEq)]
pub enum Source {
    /// No board is named, and none is piped in.
    None,
    Stdin,
    File(PathBuf),
    Fen(String),
    Empty(Size),
    Infinite,
}

impl Source {
    pub fn find(board: Option<&Path>, fen: &Option<String>) -> Result<Self> {
        let board = match (board, fen) {
            (Some(_), Some(_)) => bail!("--fen and BOARD each give a board; keep one"),
            (None, Some(fen)) => return Ok(Self::Fen(fen.clone())),
            (None, None) if io::stdin().is_terminal() => return Ok(Self::None),
            (None, None) => return Ok(Self::Stdin),
            (Some(board), None) => board,
        };
        Ok(match board.to_str() {
            Some("infinite") => Self::Infinite,
            Some(size) if size_digits(size).is_some() => Self::Empty(size.parse()?),
            Some(fen) if is_a_fen(fen) && !board.exists() => Self::Fen(fen.into()),
            _ => Self::text(board),
        })
    }

    /// A file, or standard input for `-`.
    pub fn text(path: &Path) -> Self {
        if path == Path::new("-") {
            Self::Stdin
        } else {
            Self::File(path.into())
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::None | Self::Stdin | Self::Fen(_) | Self::Empty(_) | Self::Infinite => None,
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => files::shown(path),
            Self::Stdin => "standard input".into(),
            Self::None | Self::Fen(_) | Self::Empty(_) | Self::Infinite => "the board".into(),
        }
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        match self {
            Self::File(path) => files::read(path, &Budget::default()),
            Self::Stdin => files::read_stream(io::stdin().lock(), 0).context(self.name()),
            Self::None => bail!("no board; name a file or a size such as 8x8, or pipe a board in"),
            Self::Fen(_) | Self::Empty(_) | Self::Infinite => {
                bail!("--problem reads a judge's input; name its file, or pipe it in")
            }
        }
    }

    /// Names the source in any error that `parse` gives.
    pub fn parse<T, E: Into<anyhow::Error>>(
        &self,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T> {
        parse(&decode(&self.bytes()?)).map_err(|error| error.into().context(self.name()))
    }

    /// Refuses an output that would replace this input.
    pub fn check_spared_by(&self, output: &Path) -> Result<()> {
        // Opening a pipe to compare it could wait for ever.
        let input = match self {
            Self::Stdin if output.is_file() => Handle::stdin().ok(),
            Self::File(path) if output.is_file() && path.is_file() => Handle::from_path(path).ok(),
            _ => None,
        };
        ensure!(
            input.is_none() || input != Handle::from_path(output).ok(),
            "{} is read by this command, and would be replaced; choose another name",
            files::shown(output)
        );
        Ok(())
    }

    /// A second input beside this one. Standard input can be read only once.
    pub fn other(&self, path: &Path) -> Result<Self> {
        let other = Self::text(path);
        ensure!(
            *self != Self::Stdin || other != Self::Stdin,
            "the board and the other input cannot both be standard input; put one in a file"
        );
        Ok(other)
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
