//! The `knightpath` command: an editor for people, and subcommands for scripts.

mod cli;
mod command_line;
mod files;
mod flags;
mod program;
mod signals;
mod solver;
mod tui;

fn main() -> std::process::ExitCode {
    cli::main()
}
