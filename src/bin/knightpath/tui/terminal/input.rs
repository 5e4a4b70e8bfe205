//! The threads that wait for input. Nothing ever waits for them.

use std::{io, sync::mpsc::Sender, thread};

use crossterm::event::{Event, MouseEventKind};

use super::message::{HANG_UP, Message};

fn pass_on(message: Message, sender: &Sender<Message>) {
    let is_noise = matches!(&message, Message::Input(Event::Mouse(mouse)) if mouse.kind == MouseEventKind::Moved);
    if !is_noise {
        let _ = sender.send(message);
    }
}

#[cfg(unix)]
pub fn watch(sender: &Sender<Message>) -> io::Result<()> {
    use std::{
        io::{IsTerminal, Read},
        sync::mpsc::{self, RecvTimeoutError},
    };

    use rustix::event::{PollFd, PollFlags, poll};

    // The board may have come through standard input.
    let mut keyboard: Box<dyn Read + Send> = if io::stdin().is_terminal() {
        Box::new(io::stdin())
    } else {
        Box::new(std::fs::File::open("/dev/tty")?)
    };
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
    let (chunk_sender, chunks) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        loop {
            match keyboard.read(&mut buffer) {
                Ok(count @ 1..) if chunk_sender.send(buffer[..count].to_vec()).is_ok() => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => return,
            }
        }
    });
    let sender = sender.clone();
    thread::spawn(move || {
        let mut decoder = super::decoder::Decoder::for_this_terminal();
        loop {
            let messages = match chunks.recv_timeout(decoder.patience()) {
                Ok(bytes) => decoder.feed(&bytes),
                Err(RecvTimeoutError::Timeout) => decoder.pause(),
                Err(RecvTimeoutError::Disconnected) => return pass_on(HANG_UP, &sender),
            };
            for message in messages {
                pass_on(message, &sender);
            }
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn watch(sender: &Sender<Message>) -> io::Result<()> {
    use std::time::Duration;

    use crossterm::event::{poll, read};

    /// Keys this close together are one burst.
    const GAP: Duration = Duration::from_millis(3);

    fn burst() -> io::Result<Vec<Message>> {
        let mut events = vec![read()?];
        while events.last().is_some_and(Event::is_key) && poll(GAP)? {
            events.push(read()?);
        }
        Ok(super::burst::gathered(events))
    }

    let sender = sender.clone();
    thread::spawn(move || {
        while let Ok(messages) = burst() {
            for message in messages {
                pass_on(message, &sender);
            }
        }
        pass_on(HANG_UP, &sender);
    });
    Ok(())
}
