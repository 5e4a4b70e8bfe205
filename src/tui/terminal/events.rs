//! The threads that wait for input and signals. Nothing ever waits for them: after a hang-up, crossterm's
//! reader can spin and never return.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseEventKind};

const HANG_UP: i32 = 1;

pub enum Message {
    Input(Event),
    /// A background job has finished.
    Answer,
    Signal(i32),
    #[cfg_attr(not(unix), allow(dead_code))]
    Suspend,
}

pub fn watch_input(sender: &Sender<Message>) {
    let sender = sender.clone();
    thread::spawn(move || {
        let mut late_reply = LateReply::default();
        while let Ok(event) = event::read() {
            let is_noise = match &event {
                Event::Mouse(mouse) => mouse.kind == MouseEventKind::Moved,
                Event::Key(key) => late_reply.swallows(key),
                _ => false,
            };
            if !is_noise && sender.send(Message::Input(event)).is_err() {
                return;
            }
        }
        let _ = sender.send(Message::Signal(HANG_UP));
    });
}

/// Over a slow link, the answer to "what is your background colour?" comes after we have stopped waiting, and
/// reads as Alt-] and then keys such as `r`, `c` and `d`.
#[derive(Default)]
struct LateReply {
    inside: bool,
}

impl LateReply {
    fn swallows(&mut self, key: &KeyEvent) -> bool {
        let was_inside = std::mem::take(&mut self.inside);
        match (key.code, key.modifiers) {
            (KeyCode::Char(']'), KeyModifiers::ALT) => self.inside = true,
            (KeyCode::Char('\\'), KeyModifiers::ALT)
            | (KeyCode::Char('g'), KeyModifiers::CONTROL) => {
                return was_inside;
            }
            (KeyCode::Char(symbol), _) => {
                self.inside = was_inside && (symbol.is_ascii_hexdigit() || "rg;:/".contains(symbol))
            }
            _ => {}
        }
        self.inside
    }
}

#[cfg(unix)]
pub fn watch_signals(sender: &Sender<Message>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ])?;
    let on_signal = sender.clone();
    thread::spawn(move || {
        for signal in signals.forever() {
            match signal {
                // Caught, a file-size limit is a failed save instead of the end of the process.
                SIGXFSZ => {}
                SIGTSTP => drop(on_signal.send(Message::Suspend)),
                _ => {
                    let _ = on_signal.send(Message::Signal(signal));
                    // The event loop may be stuck writing to a terminal that nobody reads.
                    thread::sleep(std::time::Duration::from_secs(3));
                    crate::signals::die_of(signal);
                }
            }
        }
    });
    // A terminal can close without any SIGHUP reaching us.
    let on_close = sender.clone();
    thread::spawn(move || {
        let mut terminal = [PollFd::from_borrowed_fd(
            rustix::stdio::stdout(),
            PollFlags::empty(),
        )];
        while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
        if terminal[0].revents().contains(PollFlags::HUP) {
            let _ = on_close.send(Message::Signal(HANG_UP));
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn watch_signals(_: &Sender<Message>) -> io::Result<()> {
    Ok(())
}
