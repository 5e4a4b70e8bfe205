//! Errors that say where.

use std::fmt::{self, Display};

/// Why a text could not be read. It prints as the place, the cause and the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    place: Option<(usize, usize)>,
    message: String,
}

impl ReadError {
    /// The line and column at fault, from 1, unless the fault lies with the whole text.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.place
    }

    /// For one that was found in `part`, which is some whole lines of `text`.
    pub(crate) fn within(self, text: &str, part: &str) -> Self {
        let mut moved = Refusal::at(part, self.message).locate(text);
        if let Some(((first, _), (line, column))) = moved.place.zip(self.place) {
            moved.place = Some((first + line - 1, column));
        }
        moved
    }
}

impl Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(out, "line {line}, column {column}: ")?;
        }
        out.write_str(&self.message)
    }
}

/// A [`ReadError`] on its way out of a reader. Readers pass slices of the text around, so the address of one is
/// enough to find its line at the end.
pub(crate) struct Refusal {
    address: usize,
    message: String,
}

pub(crate) type Result<T, E = Refusal> = std::result::Result<T, E>;

impl Refusal {
    pub fn at(part: &str, message: impl Display) -> Self {
        Self {
            address: part.as_ptr().addr(),
            message: message.to_string(),
        }
    }

    /// For one that was made in `copy`, at the same place of `text`.
    pub fn moved(mut self, copy: &str, text: &str) -> Self {
        if let Some(at) = self.address.checked_sub(copy.as_ptr().addr()) {
            self.address = text.as_ptr().addr() + at;
        }
        self
    }

    pub fn locate(self, text: &str) -> ReadError {
        let before = self
            .address
            .checked_sub(text.as_ptr().addr())
            .and_then(|at| text.get(..at));
        let place = before.map(|before| {
            let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
            let own_line = before.rsplit(['\n', '\r']).next().unwrap_or_default();
            (breaks + 1, own_line.chars().count() + 1)
        });
        ReadError {
            place,
            message: self.message,
        }
    }
}

/// The fault lies with the whole text.
impl<M: Display> From<M> for Refusal {
    fn from(message: M) -> Self {
        Self {
            address: 0,
            message: message.to_string(),
        }
    }
}

/// Returns a refusal at a slice of the text, like `anyhow::bail!`.
macro_rules! refuse {
    ($part:expr, $($message:tt)+) => {
        return Err($crate::format::error::Refusal::at($part, format!($($message)+)))
    };
}

/// Refuses unless a condition holds, like `anyhow::ensure!`.
macro_rules! require {
    ($condition:expr, $($refusal:tt)+) => {
        if !$condition {
            $crate::format::error::refuse!($($refusal)+)
        }
    };
}

pub(crate) use refuse;
pub(crate) use require;
