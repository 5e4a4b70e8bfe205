//! The real binary, in pipes and in a pseudo-terminal.

#[cfg(unix)]
mod graphics;
#[path = "../support/opens.rs"]
mod opens;
#[cfg(unix)]
mod outputs;
mod pictures;
mod positions;
mod problems;
#[cfg(unix)]
#[path = "../support/pty.rs"]
mod pty;
#[cfg(unix)]
mod recovery;
mod scripts;
#[cfg(unix)]
mod settings;
mod several;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod terminal;
mod verdicts;

const DETOUR: &str = "..X..\nS...D\n..X..\n.....\n";

struct Ran {
    code: i32,
    out: String,
    err: String,
}

/// A standard input that holds `text`.
fn typed(text: &str) -> std::fs::File {
    use std::io::{Seek, Write};

    let mut file = tempfile::tempfile().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file.rewind().unwrap();
    file
}

fn run_in(folder: &std::path::Path, args: &[&str], input: &str) -> Ran {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_knightpath"));
    let output = command
        .current_dir(folder)
        .args(args)
        .stdin(typed(input))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// A scratch folder that holds `detour.txt`.
fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("detour.txt"), DETOUR).unwrap();
    folder
}

fn run(line: &str, input: &str) -> Ran {
    run_in(
        folder().path(),
        &line.split_whitespace().collect::<Vec<_>>(),
        input,
    )
}
