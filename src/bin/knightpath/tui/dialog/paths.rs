//! Paths as they are typed at a prompt.

use std::path::{MAIN_SEPARATOR, PathBuf, is_separator};

use itertools::Itertools;

/// Replaces a leading `~` with the home folder.
pub fn expand(typed: &str) -> PathBuf {
    let below_home = typed
        .strip_prefix('~')
        .filter(|rest| rest.is_empty() || rest.starts_with(is_separator));
    match below_home.zip(etcetera::home_dir().ok()) {
        Some((rest, home)) => home.join(rest.trim_start_matches(is_separator)),
        None => typed.into(),
    }
}

/// `typed` extended as far as all its matches agree, and the matches if there are several.
pub fn complete(typed: &str) -> (String, Vec<String>) {
    if typed == "~" {
        return (format!("~{MAIN_SEPARATOR}"), Vec::new());
    }
    let (folder, stem) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let entries = expand(if folder.is_empty() { "." } else { folder })
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    let matching = entries.filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let is_wanted = name.starts_with(stem) && (!name.starts_with('.') || !stem.is_empty());
        is_wanted.then(|| {
            if entry.path().is_dir() {
                format!("{name}{MAIN_SEPARATOR}")
            } else {
                name
            }
        })
    });
    let names = matching.sorted().collect_vec();
    let Some((first, last)) = names.first().zip(names.last()) else {
        return (typed.into(), names);
    };
    let shared: String = first
        .chars()
        .zip(last.chars())
        .take_while(|(a, b)| a == b)
        .map(|(symbol, _)| symbol)
        .collect();
    (
        format!("{folder}{shared}"),
        if names.len() > 1 { names } else { Vec::new() },
    )
}
