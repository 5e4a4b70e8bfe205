//! The board in pixels, on a pretended terminal whose cells make it 630 pixels wide.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use crate::{
    keypresses::{pause, report},
    pty::Session,
    support::median,
};

const ASK_ATTRIBUTES: &[u8] = b"\x1b[c";
const ATTRIBUTES: &str = "\x1b[?62;4c";
const CELL_SIZE: &str = "\x1b[6;30;15t";
/// An image is followed by a question, and then the synchronized update ends.
const IMAGE_END: &[u8] = b"\x1b[c\x1b[?2026l";
const PRESSES: usize = 500;
const WATCHED: Duration = Duration::from_secs(3);

pub fn all(folder: &Path) {
    for protocol in ["kitty", "sixel", "iterm"] {
        for delay in [0, 200].map(Duration::from_millis) {
            replay(folder, protocol, delay);
        }
        toggles(folder, protocol);
    }
}

fn open(folder: &Path, args: &str) -> Session {
    let _ = std::fs::remove_dir_all(folder.join("state"));
    let mut session = Session::start(folder, &format!("exec $KP {args} --theme dark"));
    session.until(|session| {
        session
            .output
            .windows(ASK_ATTRIBUTES.len())
            .any(|bytes| bytes == ASK_ATTRIBUTES)
    });
    session.send(CELL_SIZE).send(ATTRIBUTES);
    session
}

/// Waits for an image, and returns when its last byte came.
fn image(session: &mut Session) -> Instant {
    session.output.clear();
    loop {
        let searched = session.output.len().saturating_sub(IMAGE_END.len());
        let arrived = session.receive(WATCHED).expect("an image is due");
        if session.output[searched..]
            .windows(IMAGE_END.len())
            .any(|bytes| bytes == IMAGE_END)
        {
            return arrived;
        }
    }
}

/// `delay` is how long the terminal takes over an image.
fn replay(folder: &Path, protocol: &str, delay: Duration) {
    let mut session = open(
        folder,
        &format!("8x8 --mode tour --seed 1 --graphics {protocol}"),
    );
    let began = image(&mut session);
    let (mut last, mut gaps, mut bytes) = (began, Vec::new(), 0);
    while began.elapsed() < WATCHED {
        std::thread::sleep(delay);
        let arrived = image(session.send(ATTRIBUTES));
        gaps.push((arrived - last).as_secs_f64());
        bytes += session.output.len();
        last = arrived;
    }
    // A knight that rests between moves needs no frames, so a mean would count its rests as slowness.
    let kilobytes = bytes / gaps.len() / 1000;
    println!(
        "{protocol} replay, terminal delay {delay:?}: {:.1} frames a second, {kilobytes} kB each",
        1.0 / median(gaps)
    );
}

/// Each key blocks or opens a square of the path, so most of the picture changes.
fn toggles(folder: &Path, protocol: &str) {
    let mut session = open(folder, &format!("8x8 --graphics {protocol}"));
    image(&mut session);
    session.send("kkl");
    let time = |count| {
        pause(count);
        // The terminal catches up with the replay that the last key began.
        session.send("\x1b[F");
        loop {
            session.output.clear();
            session.send(ATTRIBUTES);
            while session.receive(Duration::from_millis(30)).is_some() {}
            if !session
                .output
                .windows(IMAGE_END.len())
                .any(|bytes| bytes == IMAGE_END)
            {
                break;
            }
        }
        let pressed = Instant::now();
        image(session.send(" "))
            .saturating_duration_since(pressed)
            .as_secs_f64()
            * 1000.0
    };
    report(
        &format!("{protocol} toggle and search"),
        (0..PRESSES).map(time).collect(),
    );
}
