//! Reading files within the input limit, and replacing them all at once or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use knightpath::internal::format::{Legend, Reading, decode, read_board};
use knightpath::internal::words::printable;

const MAX_INPUT: u64 = 256 << 20;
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

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let file = File::open(path)?;
        read_stream(&file, file.metadata()?.len())
    };
    read().with_context(|| format!("cannot read {}", shown(path)))
}

pub fn parse_board(bytes: &[u8], name: &str, legend: &Legend) -> Result<Reading> {
    read_board(&decode(bytes), legend).with_context(|| name.to_owned())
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

/// Writes a whole new file beside the old one and renames it into place, keeping permissions and links.
pub fn write(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let fill = |file: &mut dyn Write| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        content(&mut out)?;
        out.flush()
    };
    let written = match fs::metadata(path) {
        // A device or a pipe is written to, never replaced.
        Ok(old) if !old.is_file() => File::create(path).and_then(|mut file| fill(&mut file)),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("the file is read-only")),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => AtomicWriteFile::open(resolved(path)).and_then(|mut file| {
            fill(&mut file)?;
            file.commit()
        }),
    };
    written.with_context(|| format!("cannot write {}", shown(path)))
}
