//! Copying. Only the system's own clipboard says whether it took the text; a terminal never does.

use std::{
    io::{self, Write},
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use crossterm::clipboard::CopyToClipboard;
use knightpath::{Budget, words::grouped};

use super::{is_remote, is_set};

/// This is 100,000 bytes in base 64. Terminals drop longer requests without a word.
const MOST_SENT: usize = 74_994;
const LOOK_EVERY: Duration = Duration::from_millis(2);

/// The platform's commands that copy their input, the likeliest first.
fn system_commands() -> Vec<&'static str> {
    let commands = [
        (cfg!(target_os = "macos"), "pbcopy"),
        (cfg!(windows) || is_set("WSL_DISTRO_NAME"), "clip.exe"),
        (is_set("WAYLAND_DISPLAY"), "wl-copy"),
        (is_set("DISPLAY"), "xclip -selection clipboard"),
        (is_set("DISPLAY"), "xsel --clipboard --input"),
    ];
    commands
        .into_iter()
        .filter(|&(applies, _)| applies && !is_remote())
        .map(|(_, command)| command)
        .collect()
}

/// Says what became of `text`, which it calls `what`. `None` if no command took it. It can be slow.
pub fn copy(text: &str, what: &str, budget: &Budget) -> Option<String> {
    let takes = |command: &str| pipe_to(command, text, budget).is_ok();
    // By default tmux drops what a program sends to the clipboard, but passes its own buffers on. Before
    // version 3.2 it has no -w, and only keeps the text.
    let is_in_tmux =
        is_set("TMUX") && (takes("tmux load-buffer -w -") || takes("tmux load-buffer -"));
    if system_commands().into_iter().any(takes) {
        Some(format!("Copied {what}"))
    } else if is_in_tmux {
        Some(format!("Put {what} in tmux's paste buffer"))
    } else {
        budget.is_cancelled().then(|| "Stopped copying".into())
    }
}

/// By OSC 52.
pub fn send_to_terminal(text: &str, what: &str) -> Result<String> {
    ensure!(
        !is_set("TMUX"),
        "tmux did not take it; save or export instead"
    );
    ensure!(
        !is_set("STY"),
        "screen passes nothing to the clipboard; save or export instead"
    );
    ensure!(
        text.len() <= MOST_SENT,
        "a terminal's clipboard has a limit of {} bytes; save or export instead",
        grouped(MOST_SENT)
    );
    crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?;
    Ok(if is_remote() {
        format!("Sent {what} to the terminal, which may ignore it")
    } else {
        "Sent to the terminal, which may ignore it. To be sure, install xclip or wl-copy".into()
    })
}

fn pipe_to(command: &str, text: &str, budget: &Budget) -> Result<()> {
    budget.check()?;
    let mut words = command.split(' ');
    let mut child = Command::new(words.next().unwrap_or_default())
        .args(words)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let (mut input, text) = (
        child.stdin.take().context("it has no input")?,
        text.to_owned(),
    );
    // A command that cannot reach its display may neither read nor end.
    let writer = std::thread::spawn(move || input.write_all(text.as_bytes()));
    while child.try_wait()?.is_none() {
        if budget.is_cancelled() {
            child.kill()?;
        }
        std::thread::sleep(LOOK_EVERY);
    }
    ensure!(
        child.wait()?.success() && matches!(writer.join(), Ok(Ok(()))),
        "it failed"
    );
    Ok(())
}
