use std::{fs, path::Path};

use super::{DETOUR, folder, pty::Session, recovery::recovery_files};

pub const BLOCK_B1: &str = "\x1b[B\x1b[B\x1b[C ";
pub const SAVE: &str = "\x13";

pub fn edit(folder: &Path) -> Session {
    let mut session = Session::start(folder, "exec $KP detour.txt");
    session.shows("4 moves");
    session
}

#[test]
fn editing_undoing_and_quitting() {
    let folder = folder();
    let mut session = edit(folder.path());
    assert!(session.terminal.screen().bracketed_paste() && !session.is_restored());
    session
        .send(BLOCK_B1)
        .shows("No path")
        .send("u")
        .shows("4 moves")
        .shows("4/4");
    session
        .resize(50, 12)
        .shows("4 moves  a path opened")
        .send("y")
        .shows("Sent");
    session.until(|session| {
        String::from_utf8_lossy(&session.output).contains("\x1b]52;c;Li5YLi4KUy4uLkQK")
    });
    assert!(session.send("q").ended().success() && session.is_restored());
    assert_eq!(recovery_files(folder.path()), 0);
}

#[test]
fn the_mouse_and_pasting_work_unless_declined() {
    let folder = folder();
    let mut session = edit(folder.path());
    session
        .send("\x1b[<0;19;19M\x1b[<0;19;19m")
        .shows("No path")
        .send("\x1b[200~S..\r..D\x1b[201~")
        .shows("1 move ");
    let mut session = Session::start(folder.path(), "NO_COLOR=1 exec $KP --no-mouse --ascii");
    assert_eq!(
        session
            .shows("moves")
            .terminal
            .screen()
            .mouse_protocol_mode(),
        vt100::MouseProtocolMode::None
    );
    assert!(
        session.output.is_ascii() && !String::from_utf8_lossy(&session.output).contains("8;2;")
    );
}

#[test]
fn the_terminal_is_asked_for_its_background_and_a_late_answer_is_not_typed() {
    let folder = folder();
    let mut session = edit(folder.path());
    assert!(String::from_utf8_lossy(&session.output).contains("\x1b]11;?"));
    session
        .send("\x1b]11;rgb:cdcd/dede/cccc\x07\x1b[?62;4c")
        .send("l")
        .shows("b3 · open")
        .shows("4 moves");
    assert!(session.send("q").ended().success());
}

#[test]
fn the_terminals_reply_chooses_the_theme() {
    let accent = |flag: &str, reply: &str| {
        let folder = folder();
        let mut session = Session::start(folder.path(), &format!("exec $KP detour.txt {flag}"));
        if !reply.is_empty() {
            session.until(|session| session.output.ends_with(b"\x1b[c"));
            session.send(&format!("\x1b]11;rgb:{reply}\x1b\\\x1b[?62c"));
        }
        session.shows("4 moves").send("l").shows("b3 · open");
        session.terminal.screen().cell(0, 1).unwrap().fgcolor()
    };
    let (light, dark) = (accent("--theme light", ""), accent("--theme dark", ""));
    assert_ne!(light, dark);
    assert_eq!(accent("", "ffff/fafa/f0f0"), light);
    assert_eq!(accent("", "1010/1010/2020"), dark);
}

#[test]
fn a_terminal_that_does_not_tell_its_background_gets_ours() {
    let folder = folder();
    let mut session = edit(folder.path());
    let corner = |session: &Session| session.terminal.screen().cell(1, 0).unwrap().bgcolor();
    assert_ne!(corner(&session), vt100::Color::Default);
    session.send("\x1b]11;rgb:ffff/ffff/ffff\x07\x1b[?62c");
    session.until(|session| corner(session) == vt100::Color::Default);
}

#[test]
fn the_linux_console_gets_ascii_unless_told_otherwise() {
    for (flag, wall) in [("", "///"), ("--no-ascii", "╱╱╱")] {
        Session::start(folder().path(), &format!("TERM=linux exec $KP {flag}")).shows(wall);
    }
}

#[test]
fn keys_typed_ahead_all_arrive_and_no_reply_does() {
    let folder = folder();
    let mut session = Session::start(folder.path(), "exec $KP detour.txt");
    session.until(|session| session.output.ends_with(b"\x1b[c"));
    session
        .send("\x1b[B\x1b]11;rgb:cece/1e1e/cccc\x1b\\\x1b[B\x1b[?62c\x1b[C")
        .shows("b1 · open");
    // Past the 1,024 bytes that crossterm's own reader takes at once.
    session
        .send(&"hl".repeat(1500))
        .send("l")
        .shows("c1 · open")
        .shows("4 moves");
    // Esc and Ctrl-C in one read are two keys, and quit.
    assert!(session.send("\x1b\x03").ended().success());
}

#[test]
fn raw_mode_comes_back_after_a_stop() {
    let folder = folder();
    let mut session = edit(folder.path());
    session.signal("STOP").cook().output.clear();
    session
        .signal("CONT")
        .until(|session| session.output.ends_with(b"\x1b[?25l"));
    session.send("l").shows("b3 · open");
}

#[test]
fn a_dumb_terminal_is_refused_and_a_deaf_tmux_is_not_trusted() {
    let folder = folder();
    assert_eq!(
        Session::start(folder.path(), "TERM=dumb $KP")
            .shows("dumb")
            .ended()
            .exit_code(),
        2
    );
    Session::start(folder.path(), "TMUX=$PWD/none,1,0 exec $KP")
        .shows("moves")
        .send("y")
        .shows("Not copied");
}

#[test]
fn a_board_may_be_piped_in() {
    let folder = folder();
    let mut session = Session::start(folder.path(), "cat detour.txt | $KP");
    session
        .shows("4 moves")
        .send(BLOCK_B1)
        .shows("No path")
        .send("q")
        .shows("Unsaved");
    assert!(session.send("y").ended().success() && session.is_restored());
    assert_eq!(recovery_files(folder.path()), 0);
}

#[test]
fn a_flags_value_is_not_taken_for_a_command() {
    for (mode, words) in [("search", "Queue"), ("tour", "seeking closed")] {
        let line = format!("$KP generate 8x8 --seed 1 | $KP --mode {mode}");
        Session::start(folder().path(), &line).shows(words);
    }
}

#[test]
fn an_error_leaves_the_terminal_as_it_was() {
    let folder = folder();
    let mut session = Session::start(folder.path(), "echo 'S?D' | $KP");
    assert_eq!(session.shows("column 2").ended().exit_code(), 2);
    assert!(session.is_restored());
}

#[test]
fn signals_restore_the_terminal() {
    for signal in ["TERM", "INT"] {
        let folder = folder();
        let mut session = edit(folder.path());
        assert!(
            session
                .send(BLOCK_B1)
                .shows("No path")
                .signal(signal)
                .ended()
                .signal()
                .is_some()
                && session.is_restored()
        );
        assert_eq!(recovery_files(folder.path()), 1);
    }
}

#[test]
fn suspending_gives_the_terminal_back_until_continued() {
    let folder = folder();
    let mut session = edit(folder.path());
    session.signal("TSTP").until(Session::is_restored);
    session
        .quiet()
        .signal("CONT")
        .shows("4 moves")
        .send(BLOCK_B1)
        .shows("No path");
}

#[cfg(target_os = "linux")]
#[test]
fn idle_it_draws_nothing_and_no_thread_wakes() {
    let folder = folder();
    let mut session = edit(folder.path());
    session
        .send(BLOCK_B1)
        .shows("No path")
        .send("u")
        .shows("4/4")
        .quiet();
    let tasks = format!("/proc/{}/task", session.pid());
    let switches = || {
        let statuses = fs::read_dir(&tasks)
            .unwrap()
            .map(|task| fs::read_to_string(task.unwrap().path().join("status")).unwrap());
        statuses
            .flat_map(|status| {
                status
                    .lines()
                    .filter(|line| line.contains("ctxt"))
                    .map(String::from)
                    .collect::<Vec<_>>()
            })
            .collect::<Vec<_>>()
    };
    let before = (switches(), session.output.len());
    assert_eq!(
        (session.quiet().quiet().output.len(), switches()),
        (before.1, before.0)
    );
}

#[test]
fn a_failed_save_keeps_the_editor_and_the_old_file() {
    let folder = folder();
    let mut session = Session::start(folder.path(), "ulimit -f 0; exec $KP detour.txt");
    session
        .shows("4 moves")
        .send(BLOCK_B1)
        .send(SAVE)
        .shows("Not saved")
        .shows("too large")
        .send("q")
        .shows("Unsaved");
    assert!(session.send("y").ended().success());
    assert_eq!(
        fs::read_to_string(folder.path().join("detour.txt")).unwrap(),
        DETOUR
    );
    assert!(fs::read_dir(folder.path()).unwrap().all(|entry| {
        !entry
            .unwrap()
            .file_name()
            .to_string_lossy()
            .starts_with('.')
    }));
}

#[test]
fn a_new_file_is_created_on_save() {
    let folder = folder();
    Session::start(folder.path(), "exec $KP new.txt")
        .shows("6 moves")
        .send(SAVE)
        .shows("Saved");
    assert!(
        fs::read_to_string(folder.path().join("new.txt"))
            .unwrap()
            .starts_with(".......D\n")
    );
}

#[test]
fn replay_opens_tours_and_paths() {
    let lines = [
        ("$KP tour 6x6 --seed 1 | $KP replay -", "Closed tour"),
        (
            "$KP tour 8x8 --seed 1 --format squares | $KP replay -",
            "Closed tour",
        ),
        (
            "$KP tour 5x5 --open --seed 1 --format squares | $KP replay -",
            "Open tour",
        ),
        (
            "$KP tour 8x8 --seed 1 --tourney --method braid | $KP replay -",
            "Tourney",
        ),
        (
            "$KP solve detour.txt --show board | $KP replay -",
            "The fewest is 4 moves",
        ),
        (
            "$KP solve 30x30 --from a1 --to z9 --show board | tail -n +2 | $KP replay -",
            "The fewest is 13 moves",
        ),
        (
            "echo a3 b1 c2 e3 | $KP replay - --board detour.txt",
            "b1 c2✕e3",
        ),
        ("echo a1 b3 d4 | $KP replay -", "The fewest is 2 moves"),
        ("printf '665\\n0X4\\n123' | $KP replay -", "Not a tour"),
    ];
    // All at once, since each spends its time waiting for replies that never come.
    let folder = folder();
    let mut sessions = lines.map(|(line, words)| (Session::start(folder.path(), line), words));
    for (session, words) in &mut sessions {
        session.shows(words).send("q");
    }
    for (session, _) in &mut sessions {
        assert!(session.ended().success());
    }
}

#[test]
fn on_a_terminal_solve_shows_the_board() {
    assert!(
        Session::start(folder().path(), "$KP solve detour.txt")
            .shows("0.2.4")
            .ended()
            .success()
    );
}

#[test]
fn a_board_pasted_without_brackets_is_loaded_and_runs_no_key() {
    let folder = folder();
    let mut session = edit(folder.path());
    // The second is far more than one read.
    for side in [3, 300] {
        let row = ".".repeat(side - 1);
        let middle = format!("{row}.\r").repeat(side - 2);
        let text = format!("S{row}\r{middle}{row}D\r");
        // A busy machine may stall in the middle of a long paste.
        let (first, rest) = text.split_at(text.len().min(2000));
        session.send(first);
        std::thread::sleep(std::time::Duration::from_millis(80));
        session
            .send(rest)
            .shows(&format!("Pasted a board of {side}x{side}"));
    }
    session.send("r4x4\rgb2\rx").shows("b2 · blocked");
    let names = fs::read_dir(folder.path()).unwrap().flatten();
    assert_eq!(names.filter(|entry| entry.path().is_file()).count(), 1);
}

#[test]
fn keys_sent_together_with_a_file_that_does_not_open_leave_the_old_one_alone() {
    let folder = folder();
    fs::write(folder.path().join("bad.txt"), "S....\n...\n....D\n").unwrap();
    edit(folder.path())
        .send("\x0fbad.txt\rc\x13")
        .shows("Not opened")
        .send("q")
        .ended();
    assert_eq!(
        fs::read_to_string(folder.path().join("detour.txt")).unwrap(),
        DETOUR
    );
}
