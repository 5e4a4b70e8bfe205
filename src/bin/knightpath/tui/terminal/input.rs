//! The threads that wait for input. Nothing ever waits for them.
//!
//! What was typed before the editor started is read before `watch` returns, so that it is older than any frame.

use std::{io, sync::mpsc::Sender, thread, time::Instant};

use crossterm::event::{Event, MouseEventKind};
use knightpath::format::Legend;

use super::{
    burst,
    message::{HANG_UP, Message, Stamped},
};

fn pass_on(messages: Vec<Message>, arrived: Instant, sender: &Sender<Stamped>) {
    for message in messages {
        let is_noise = matches!(&message, Message::Input(Event::Mouse(mouse)) if mouse.kind == MouseEventKind::Moved);
        if !is_noise {
            let _ = sender.send(Stamped { message, arrived });
        }
    }
}

/// The bytes of one read.
#[cfg(unix)]
struct Chunk {
    bytes: Vec<u8>,
    arrived: Instant,
}

#[cfg(unix)]
pub fn watch(sender: &Sender<Stamped>, legend: Legend) -> io::Result<()> {
    use std::sync::mpsc::RecvTimeoutError;

    watch_for_hang_up(sender.clone());
    let chunks = read_keyboard()?;
    let sender = sender.clone();
    thread::spawn(move || {
        let mut decoder = super::decoder::Decoder::for_this_terminal();
        let mut arrived = Instant::now();
        loop {
            let messages = match chunks.recv_timeout(decoder.patience()) {
                Ok(chunk) => {
                    arrived = chunk.arrived;
                    let bytes = with_the_rest(chunk.bytes, &chunks, decoder.short_pause);
                    burst::with_pastes(decoder.feed(&bytes), |text| burst::is_board(text, &legend))
                }
                Err(RecvTimeoutError::Timeout) => decoder.pause(),
                Err(RecvTimeoutError::Disconnected) => {
                    return pass_on(vec![HANG_UP], arrived, &sender);
                }
            };
            pass_on(messages, arrived, &sender);
        }
    });
    Ok(())
}

/// A paste that the terminal does not mark can take several reads, with less than a `pause` between them.
#[cfg(unix)]
fn with_the_rest(
    mut bytes: Vec<u8>,
    chunks: &std::sync::mpsc::Receiver<Chunk>,
    pause: std::time::Duration,
) -> Vec<u8> {
    /// A terminal's buffer holds at least this much, so a shorter read has not been cut by it.
    const LONG: usize = 1000;
    /// So few bytes are a key, or the end of the paste.
    const SHORT: usize = 2;
    /// How long a busy machine or link may stall in the middle of a long paste.
    const STALL: std::time::Duration = std::time::Duration::from_millis(400);
    let is_plain_text = !bytes.contains(&0x1b);
    let patience = |bytes: &[u8]| {
        let is_cut = bytes.len() >= LONG && !bytes.ends_with(b"\r") && !bytes.ends_with(b"\n");
        if is_plain_text && is_cut {
            STALL
        } else {
            pause
        }
    };
    let has_lines = bytes.len() > SHORT && bytes.iter().any(|byte| b"\r\n".contains(byte));
    let mut may_go_on =
        (has_lines || bytes.len() >= LONG) && !bytes.ends_with(super::decoder::PASTE_ENDS);
    let mut last_length = bytes.len();
    while may_go_on && let Ok(next) = chunks.recv_timeout(patience(&bytes)) {
        bytes.extend(&next.bytes);
        // A full buffer may leave a byte or two for the next read.
        let is_left_over = bytes.len() >= LONG && last_length > SHORT;
        last_length = next.bytes.len();
        // An arrow that is held down must not keep it waiting.
        let is_text = (next.bytes.len() > SHORT || is_left_over) && !next.bytes.contains(&0x1b);
        may_go_on = is_text && (bytes.len() as u64) < crate::system::files::MAX_INPUT;
    }
    bytes
}

/// A terminal can close without any SIGHUP reaching us.
#[cfg(unix)]
fn watch_for_hang_up(sender: Sender<Stamped>) {
    use rustix::event::{PollFd, PollFlags, poll};

    thread::spawn(move || {
        let mut terminal = [PollFd::from_borrowed_fd(
            rustix::stdio::stdout(),
            PollFlags::empty(),
        )];
        while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
        if terminal[0].revents().contains(PollFlags::HUP) {
            let _ = sender.send(HANG_UP.into());
        }
    });
}

#[cfg(unix)]
fn read_keyboard() -> io::Result<std::sync::mpsc::Receiver<Chunk>> {
    use std::{
        fs::File,
        io::{IsTerminal, Read},
        os::fd::AsFd,
    };

    // The board may have come through standard input.
    let mut keyboard = if io::stdin().is_terminal() {
        File::from(io::stdin().as_fd().try_clone_to_owned()?)
    } else {
        File::open("/dev/tty")?
    };
    let is_typed_ahead = rustix::io::ioctl_fionread(&keyboard).is_ok_and(|count| count > 0);
    let (sender, chunks) = std::sync::mpsc::channel();
    let mut buffer = vec![0; 1 << 16];
    // It is false once there is no more to read.
    let mut read_chunk = move || match keyboard.read(&mut buffer) {
        Ok(0) => false,
        Ok(count) => {
            let chunk = Chunk {
                bytes: buffer[..count].to_vec(),
                arrived: Instant::now(),
            };
            sender.send(chunk).is_ok()
        }
        Err(error) => error.kind() == io::ErrorKind::Interrupted,
    };
    if is_typed_ahead {
        read_chunk();
    }
    thread::spawn(move || while read_chunk() {});
    Ok(chunks)
}

#[cfg(not(unix))]
pub fn watch(sender: &Sender<Stamped>, _: Legend) -> io::Result<()> {
    use std::time::Duration;

    use crossterm::event::{poll, read};

    /// Keys this close together are one burst.
    const GAP: Duration = Duration::from_millis(3);

    fn pass_on_burst(sender: &Sender<Stamped>) -> io::Result<()> {
        let mut events = vec![read()?];
        let arrived = Instant::now();
        // The mouse may move in the middle of a paste or a reply, and does not end the burst.
        let mut last_key = events[0].is_key().then_some(arrived);
        while let Some(gap) = last_key.and_then(|last| GAP.checked_sub(last.elapsed()))
            && poll(gap)?
        {
            let event = read()?;
            if event.is_key() {
                last_key = Some(Instant::now());
            }
            events.push(event);
        }
        pass_on(burst::from_console(events), arrived, sender);
        Ok(())
    }

    while poll(Duration::ZERO)? {
        pass_on_burst(sender)?;
    }
    let sender = sender.clone();
    thread::spawn(move || {
        while pass_on_burst(&sender).is_ok() {}
        let _ = sender.send(HANG_UP.into());
    });
    Ok(())
}
