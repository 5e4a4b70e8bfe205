//! `knightpath solv board.txt` is a mistyped command, though `solv` could be a board that does not exist yet.

use std::path::Path;

use anyhow::{Result, bail};
use itertools::Itertools;

/// How many letters may be wrong.
const MOST_SLIPS: usize = 2;

/// Refuses a first word that is no file and is nearly a command, or a command that comes after flags.
pub fn check(cli: &clap::Command) -> Result<()> {
    let words = std::env::args_os()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned())
        .collect_vec();
    let commands = || cli.get_subcommands().map(clap::Command::get_name);
    let Some(first) = words.first().filter(|first| !Path::new(first).exists()) else {
        return Ok(());
    };
    if first.starts_with('-') {
        let takes_value = |word: &str| {
            let flags = cli
                .get_arguments()
                .filter(|flag| flag.get_action().takes_values());
            flags
                .filter_map(clap::Arg::get_long)
                .any(|long| word == format!("--{long}"))
        };
        let mut free_words = words
            .iter()
            .tuple_windows()
            .filter(|(before, _)| !takes_value(before))
            .map(|(_, word)| word);
        if let Some(command) = free_words.find(|word| commands().any(|command| command == *word)) {
            bail!("the command comes before its flags: knightpath {command} ...");
        }
    } else if let Some(command) =
        commands().min_by_key(|command| strsim::osa_distance(command, first))
        && (1..=MOST_SLIPS).contains(&strsim::osa_distance(command, first))
    {
        let first = knightpath::words::printable(first);
        bail!("there is no command or file called {first}; did you mean `knightpath {command}`?");
    }
    Ok(())
}
