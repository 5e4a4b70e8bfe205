//! From writing a key to the last byte of the frame that answers it.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use crate::{
    named,
    pty::Session,
    support::{corridor, percentile, scattered},
};

/// Every frame ends by hiding the cursor.
const FRAME_END: &[u8] = b"\x1b[?25l";
const PRESSES: usize = 500;
const TURNS: usize = 5;

pub fn all(folder: &Path) {
    std::fs::write(folder.join("50.txt"), scattered(50).to_string()).unwrap();
    toggles(folder, "50x50", "50.txt");
    if let Some(map) = named("CITY_MAP") {
        toggles(
            folder,
            "city map",
            &format!("'{}' --from 0,0 --to 1022,977", map.display()),
        );
    }
    cursor_during_search(folder);
    blocks_off_the_path(folder);
    queued_toggles(folder);
    search_steps(folder);
}

fn open(folder: &Path, args: &str) -> Session {
    open_with("$KP", folder, args)
}

fn open_with(binary: &str, folder: &Path, args: &str) -> Session {
    let _ = std::fs::remove_dir_all(folder.join("state"));
    let mut session = Session::start(folder, &format!("exec {binary} {args} --theme dark"));
    session.shows("· start").send("ll").shows("· open");
    session
}

/// Milliseconds until a whole frame shows `words`.
fn press(session: &mut Session, keys: &str, words: &[&str]) -> f64 {
    while session.receive(Duration::ZERO).is_some() {}
    let pressed = Instant::now();
    let is_answered = |session: &Session| {
        session.output.ends_with(FRAME_END)
            && words.iter().all(|word| session.screen().contains(word))
    };
    session
        .send(keys)
        .until(is_answered)
        .saturating_duration_since(pressed)
        .as_secs_f64()
        * 1000.0
}

pub fn report(what: &str, times: Vec<f64>) {
    println!(
        "{what}: median {:.2} ms, p99 {:.2} ms, of {}",
        percentile(times.clone(), 0.5),
        percentile(times.clone(), 0.99),
        times.len()
    );
}

/// Uneven pauses let keys fall on every stage of the background analysis and the replay.
pub fn pause(press: usize) {
    std::thread::sleep(Duration::from_millis(press as u64 * 7 % 40));
}

/// The last release, if it is named, takes turns with this build.
fn toggles(folder: &Path, what: &str, args: &str) {
    let mut binaries = vec![("", "$KP".to_owned())];
    binaries
        .extend(named("RELEASE").map(|path| (", last release", format!("'{}'", path.display()))));
    let mut times = vec![Vec::new(); binaries.len()];
    for _ in 0..TURNS {
        for ((_, binary), times) in binaries.iter().zip(&mut times) {
            let mut session = open_with(binary, folder, args);
            for count in 0..PRESSES / TURNS {
                pause(count);
                times.push(press(
                    &mut session,
                    " ",
                    &[["· blocked", "· open"][count % 2]],
                ));
                assert!(!session.screen().contains("Searching"));
            }
        }
    }
    for ((whose, _), times) in binaries.iter().zip(times) {
        report(&format!("toggle and search, {what}{whose}"), times);
    }
}

fn cursor_during_search(folder: &Path) {
    std::fs::write(folder.join("8192.txt"), corridor(8192).to_string()).unwrap();
    let mut session = open(folder, "8192.txt");
    let mut times = Vec::new();
    while times.len() < PRESSES {
        // Blocking a square off the path needs no search, but opening it does.
        press(&mut session, "x", &["· blocked"]);
        press(&mut session, "x", &["Searching", "· open"]);
        while session.screen().contains("Searching") {
            times.extend([
                press(&mut session, "l", &["d8192 ·"]),
                press(&mut session, "h", &["c8192 ·"]),
            ]);
            pause(times.len());
        }
    }
    report("cursor during a search, 8192x8192", times);
}

/// Along a row that the path does not use.
fn blocks_off_the_path(folder: &Path) {
    let mut session = open(folder, "8192x8192 --from 0,0 --to 8191,8191");
    session
        .shows(",462 moves")
        .send(&"l".repeat(22))
        .shows("y8192 ·");
    let time = |count| {
        pause(count);
        press(&mut session, "l", &["· open"]);
        let time = press(&mut session, "x", &["· blocked"]);
        assert!(session.screen().contains(",462 moves"));
        time
    };
    report(
        "block a square off the path, 8192x8192",
        (0..PRESSES).map(time).collect(),
    );
}

fn queued_toggles(folder: &Path) {
    std::fs::write(folder.join("1024.txt"), scattered(1024).to_string()).unwrap();
    let mut session = open(folder, "1024.txt");
    let before = session.quiet().output.len();
    let time = press(&mut session, &(" ".repeat(200) + "l"), &["d1024 ·"]);
    let frames = session.output[before..]
        .windows(FRAME_END.len())
        .filter(|&bytes| bytes == FRAME_END)
        .count();
    println!("200 queued toggles, 1024x1024: {frames} frames, {time:.1} ms");
}

/// Leaps between the first and last steps of a lesson.
fn search_steps(folder: &Path) {
    std::fs::write(folder.join("1000.txt"), scattered(1000).to_string()).unwrap();
    let mut session = open(folder, "1000.txt --mode search");
    session.shows("Queue");
    let time = |count| {
        pause(count);
        if count % 2 == 0 {
            press(&mut session, "\x1b[F", &["The parents have led"])
        } else {
            press(&mut session, "\x1b[H", &["0 expanded · 1 seen"])
        }
    };
    report(
        "first or last step of Search, 1000x1000",
        (0..PRESSES).map(time).collect(),
    );
    // Early on, what waits in a stack is taken only at the far end of the record.
    session
        .send("M")
        .shows("Stack")
        .send("....")
        .shows("4 expanded");
    let time = |count: usize| {
        pause(count);
        press(
            &mut session,
            [".", ","][count % 2],
            &[["5 expanded", "4 expanded"][count % 2]],
        )
    };
    report(
        "one step of depth-first, 1000x1000",
        (0..PRESSES).map(time).collect(),
    );
}
