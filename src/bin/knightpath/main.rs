//! The `knightpath` command: an editor for people, and subcommands for scripts.

mod cli;
mod flags;
mod launch;
mod prose;
mod system;
mod tui;

fn main() -> std::process::ExitCode {
    system::signals::end_on_panic();
    cli::main()
}
