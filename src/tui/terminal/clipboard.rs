//! Copying through the terminal (OSC 52), or through the multiplexer that stands before it.

use std::env;
use std::io::{self, Write};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use crossterm::clipboard::CopyToClipboard;

pub enum Copied {
    ToTerminal,
    ToTmux,
}

pub fn copy(text: &str) -> Result<Copied> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if is_set("TMUX") {
        // By default tmux drops what a program sends to the clipboard, but passes its own buffers on.
        load_tmux_buffer(text).context("tmux did not take it; save or export instead")?;
        return Ok(Copied::ToTmux);
    }
    ensure!(
        !is_set("STY"),
        "screen passes nothing to the clipboard; save or export instead"
    );
    crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?;
    Ok(Copied::ToTerminal)
}

fn load_tmux_buffer(text: &str) -> Result<()> {
    let mut command = Command::new("tmux");
    command
        .args(["load-buffer", "-w", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let mut tmux = command.spawn()?;
    let written = tmux
        .stdin
        .take()
        .context("it has no input")?
        .write_all(text.as_bytes());
    ensure!(tmux.wait()?.success(), "`tmux load-buffer -w` failed");
    Ok(written?)
}
