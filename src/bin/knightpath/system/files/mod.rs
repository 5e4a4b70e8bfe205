//! Reading files within the input limit, and replacing them all at once or not at all.

mod draft;
mod likeness;
mod writing;

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
pub use draft::{clear_drafts, lasting_hash, lock};
use knightpath::{
    Budget, Done,
    format::{Legend, Reading, decode, read_boards},
    words::printable,
};
pub use writing::{remove_unfinished, require_regular, write};

pub const MAX_INPUT: u64 = 256 << 20;
const MAX_LINKS: usize = 40;

/// A path as text that is safe to put on a terminal.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn check_input_size(bytes: u64) -> Result<()> {
    ensure!(
        bytes <= MAX_INPUT,
        "the input is past the limit of {} MiB",
        MAX_INPUT >> 20
    );
    Ok(())
}

pub fn read_stream(stream: impl Read, expected: u64) -> Result<Vec<u8>> {
    check_input_size(expected)?;
    let mut bytes = Vec::with_capacity(expected as usize + 1);
    stream.take(MAX_INPUT + 1).read_to_end(&mut bytes)?;
    check_input_size(bytes.len() as u64)?;
    Ok(bytes)
}

/// A stream that reports how far it has come, and fails once its budget is cancelled.
#[derive(Debug)]
pub struct Watched<'a, S> {
    stream: S,
    budget: &'a Budget,
    bytes: u64,
}

impl<'a, S> Watched<'a, S> {
    /// Reports come at least this often.
    const CHUNK: usize = 1 << 20;

    pub fn new(stream: S, budget: &'a Budget) -> Self {
        Self {
            stream,
            budget,
            bytes: 0,
        }
    }

    fn passed(&mut self, count: usize) -> io::Result<usize> {
        self.bytes += count as u64;
        if !matches!(self.budget.done(), Some(Done::Share(_))) {
            self.budget.report(Done::Bytes(self.bytes));
        }
        self.budget.check()?;
        Ok(count)
    }
}

impl<S: Read> Read for Watched<'_, S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(Self::CHUNK);
        let count = self.stream.read(&mut buffer[..length])?;
        self.passed(count)
    }
}

impl<S: Write> Write for Watched<'_, S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.stream.write(&bytes[..bytes.len().min(Self::CHUNK)])?;
        self.passed(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.budget.check()?;
        self.stream.flush()
    }
}

pub fn read(path: &Path, budget: &Budget) -> Result<Vec<u8>> {
    let read = || {
        let file = File::open(path)?;
        read_stream(Watched::new(&file, budget), file.metadata()?.len())
    };
    read().with_context(|| format!("cannot read {}", shown(path)))
}

/// There is at least one.
pub fn parse_boards(bytes: &[u8], name: &str, legend: &Legend) -> Result<Vec<Reading>> {
    read_boards(&decode(bytes), legend).with_context(|| name.to_owned())
}

/// Whether two names are of one file, by any kind of link. It need not exist.
pub fn is_same(one: &Path, other: &Path) -> bool {
    // Opening a pipe to compare it could wait for ever.
    let are_files = one.is_file() && other.is_file();
    resolved(one) == resolved(other)
        || (are_files && same_file::is_same_file(one, other).unwrap_or(false))
}

/// The file that `path` names once symbolic links are followed. It need not exist.
pub fn resolved(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let first = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let target = std::iter::successors(Some(first), follow)
        .take(MAX_LINKS)
        .last()
        .unwrap_or_default();
    let in_real_folder = || {
        Some(
            target
                .parent()?
                .canonicalize()
                .ok()?
                .join(target.file_name()?),
        )
    };
    in_real_folder().unwrap_or(target)
}
