//! The threads that wait for signals, and for the terminal to close.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::message::{HANG_UP, Message};
use crate::system::signals::die_of;

/// The event loop may be stuck writing to a terminal that nobody reads. It gets this long to end by itself.
const GRACE: Duration = Duration::from_secs(3);

pub fn watch(sender: &Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ,
    ])?;
    let on_signal = sender.clone();
    thread::spawn(move || {
        for signal in signals.forever() {
            match signal {
                // Caught, a file-size limit is a failed save instead of the end of the process.
                SIGXFSZ => {}
                SIGTSTP => drop(on_signal.send(Message::Suspend)),
                SIGCONT => drop(on_signal.send(Message::Continued)),
                SIGWINCH => drop(on_signal.send(Message::Wake)),
                fatal => {
                    let _ = on_signal.send(Message::Signal(fatal));
                    thread::sleep(GRACE);
                    die_of(fatal);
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
            let _ = on_close.send(HANG_UP);
        }
    });
    Ok(())
}
