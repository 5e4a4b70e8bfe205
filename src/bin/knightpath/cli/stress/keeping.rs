//! The files in which a failing input is kept.

use std::{
    cell::OnceCell,
    ffi::OsString,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::ValueEnum;
use knightpath::{Budget, Leaper, judge::Problem, words::printable};

use super::Args;
use crate::{
    cli::output::note,
    system::{
        command_line::{self, Quotes},
        files,
        hunt::Failure,
    },
};

#[derive(Debug)]
pub struct Keeper<'a> {
    args: &'a Args,
    problem: &'a Problem,
    /// The free name that was taken, for want of `--save`.
    claimed: OnceCell<PathBuf>,
}

impl<'a> Keeper<'a> {
    pub fn new(args: &'a Args, problem: &'a Problem) -> Self {
        Self {
            args,
            problem,
            claimed: OnceCell::new(),
        }
    }

    /// Saves a failure that is still to be shrunk, except to a pipe or a device, which could not take it back. If this
    /// fails, the last save will say why.
    pub fn save_for_now(&self, failure: &Failure) -> Option<&Path> {
        let named = self.args.save.as_ref();
        if named.is_some_and(|path| path.exists() && !path.is_file()) {
            return None;
        }
        self.save(failure).ok()
    }

    fn save(&self, failure: &Failure) -> Result<&Path> {
        let path = match self.args.save.as_ref().or(self.claimed.get()) {
            Some(path) => path,
            None => {
                let free = claim_name(Path::new(""), "failure", &["txt"])
                    .context("cannot write the board here; choose a place with --save")?;
                self.claimed.get_or_init(|| free)
            }
        };
        write(path, &self.problem.input(&failure.cases))?;
        Ok(path)
    }

    pub fn keep(
        &self,
        failure: &Failure,
        expected: Option<&str>,
        out: &mut dyn Write,
    ) -> Result<()> {
        let Self { args, problem, .. } = *self;
        if let Some(folder) = &args.tests {
            let stem = args
                .solver
                .problem
                .as_deref()
                .and_then(Path::file_stem)
                .map_or("failure".into(), |stem| stem.to_string_lossy());
            let cannot = || format!("cannot write to {}", files::shown(folder));
            fs::create_dir_all(folder).with_context(cannot)?;
            let input = claim_name(folder, &stem, &["in", "out"]).with_context(cannot)?;
            write(&input, &problem.input(&failure.cases))?;
            match expected {
                _ if problem.has_many_answers() && !problem.is_plain() => {
                    note("Many outputs are right, so only the input is written.");
                }
                None => note("The right output is not known, so only the input is written."),
                Some(expected) => write(&input.with_extension("out"), expected)?,
            }
            writeln!(out, "Added the test {}.", files::shown(&input))?;
        }
        let saved = self.save(failure)?;
        Ok(writeln!(
            out,
            "Saved to {}. Open it with:\n\n  {}",
            files::shown(saved),
            printable(&editor_command(saved, args))
        )?)
    }
}

fn write(path: &Path, text: &str) -> Result<()> {
    files::write(path, &Budget::default(), &|out| {
        out.write_all(text.as_bytes())
    })
}

/// What opens the saved input with the program beside it, run as the hunt ran it.
fn editor_command(saved: &Path, args: &Args) -> String {
    // Without a folder, `8x8` would be a size, `solve` a command and `-x.txt` a flag.
    let is_plainly_a_file =
        saved.extension().is_some() && !saved.to_string_lossy().starts_with('-');
    let folder = if is_plainly_a_file { "" } else { "./" };
    let mut words: Vec<OsString> = vec!["knightpath".into(), Path::new(folder).join(saved).into()];
    let mut add = |flag: &str, value: OsString| words.extend([flag.into(), value]);
    if let Some(name) = &args.solver.problem {
        add("--problem", name.into());
    } else if args.piece.leaper != Leaper::KNIGHT {
        let (short, long) = args.piece.leaper.sides();
        add("--piece", format!("{short},{long}").into());
    }
    if let Some(form) = args.solver.input.and_then(|form| form.to_possible_value()) {
        add("--input", form.get_name().into());
    }
    if let Some(reference) = &args.solver.reference {
        add("--reference", reference.into());
    }
    if let Some(limit) = args.solver.time_limit {
        add("--time-limit", limit.as_secs_f64().to_string().into());
    }
    add(
        "--solver",
        command_line::join(&args.program, Quotes::Posix).into(),
    );
    command_line::join(&words, Quotes::OURS)
}

/// Creates an empty file with the first of the `endings`, under the first stem that is free for them all.
fn claim_name(folder: &Path, stem: &str, endings: &[&str]) -> io::Result<PathBuf> {
    for number in 1.. {
        let suffix = if number == 1 {
            String::new()
        } else {
            format!("-{number}")
        };
        let path = |ending| folder.join(format!("{stem}{suffix}.{ending}"));
        if endings.iter().any(|ending| path(ending).exists()) {
            continue;
        }
        match File::create_new(path(&endings[0])) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            created => return created.map(|_| path(&endings[0])),
        }
    }
    unreachable!("some name is free")
}
