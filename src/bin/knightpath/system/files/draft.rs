//! The hidden file that is filled before it takes another's name.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

/// FNV-1a, for names on disk. The standard hasher may change between releases, and these must not.
pub fn lasting_hash(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// Removes the drafts in `folder` that a killed process left, and returns how the next one's name begins. A living
/// process holds a lock on its draft.
pub fn clear_drafts(folder: &Path, purpose: &Path) -> String {
    let prefix = format!(
        ".knightpath-{:016x}-",
        lasting_hash(purpose.as_os_str().as_encoded_bytes())
    );
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(&prefix)
            && entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_draft && lock(&entry.path()).is_ok() {
            let _ = fs::remove_file(entry.path());
        }
    }
    prefix
}

/// It fails if another process has the lock.
pub fn lock(path: &Path) -> io::Result<File> {
    // NFS gives an exclusive lock only on a file that is open for writing.
    let file = File::options().read(true).write(true).open(path)?;
    file.try_lock()?;
    Ok(file)
}
