//! Whole processes beside their peers, and keypresses through a pseudo-terminal. `docs/performance.md` says
//! which environment variables name the peers; a part whose peer is not named is skipped.

mod corners;
mod counting;
mod hunts;
#[cfg(unix)]
mod keypresses;
mod making;
mod peers;
#[cfg(unix)]
mod pixels;
#[cfg(unix)]
#[path = "../../tests/support/pty.rs"]
mod pty;
#[path = "../support/mod.rs"]
mod support;

use std::path::{Path, PathBuf};

fn main() {
    let args: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    if let [flag, file] = &args[..]
        && flag == "--textbook"
    {
        let text = std::fs::read_to_string(file).unwrap();
        let path = support::textbook(&text.lines().map(str::as_bytes).collect::<Vec<_>>());
        return println!("{}", path.map_or(-1, |path| path.len() as i64 - 1));
    }
    let scratch = tempfile::tempdir().unwrap();
    let run = |name: &str, part: fn(&Path)| {
        if args.is_empty() || args.iter().any(|arg| arg == name) {
            part(scratch.path());
        }
    };
    run("solve", peers::solve);
    #[cfg(unix)]
    run("keys", keypresses::all);
    #[cfg(unix)]
    run("pixels", pixels::all);
    run("making", making::all);
    run("stress", hunts::all);
    run("count", counting::all);
    run("corners", corners::all);
    run("tourney", peers::tourney);
    run("cp-sat", peers::cp_sat);
}

fn named(variable: &str) -> Option<PathBuf> {
    let path = std::env::var_os(variable).map(|path| std::path::absolute(path).unwrap());
    path.or_else(|| {
        println!("{variable} is not set");
        None
    })
}
