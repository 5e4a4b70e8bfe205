//! Which terminals get pixels, and how they are sent.

use std::fs;

use super::{folder, pty::Session, settings::has_written};

fn count(session: &Session, bytes: &str) -> usize {
    String::from_utf8_lossy(&session.output)
        .matches(bytes)
        .count()
}

#[test]
fn a_known_terminal_gets_one_frame_at_a_time_and_keeps_no_image() {
    let folder = folder();
    let mut session = Session::start(folder.path(), "exec $KP detour.txt");
    session.until(|session| count(session, "\x1b[c") == 1);
    session.send("\x1bP>|kitty(0.41.1)\x1b\\\x1b[6;16;8t\x1b[?62c");
    session.until(|session| count(session, "\x1b[c") == 2);
    // Until the terminal has answered for the first frame, the text moves on and no image is queued.
    session
        .send("l")
        .shows("b3 · open")
        .send("l")
        .shows("c3 · open");
    assert_eq!(count(&session, "a=T,"), 1);
    session
        .send("\x1b[?62c")
        .until(|session| count(session, "a=T,") == 2);
    session
        .send("\x1b[?62cP")
        .shows("Text.")
        .shows("╱")
        .send("P")
        .until(|session| count(session, "a=T,") > 2);
    assert!(session.send("q").ended().success() && session.is_restored());
    let output = String::from_utf8_lossy(&session.output);
    assert!(output.rfind("a=d,d=I") > output.rfind("a=T,"));
}

#[test]
fn pixels_go_only_where_they_are_known_to_work_or_asked_for() {
    let folder = folder();
    let mut session = Session::start(folder.path(), "exec $KP detour.txt");
    session
        .send("\x1bP>|xterm.js(5.5.0)\x1b\\\x1b[6;16;8t\x1b[?62;4c")
        .shows("╱");
    assert_eq!(count(&session, "\x1bP0;1"), 0);
    for (line, image) in [
        ("KNIGHTPATH_GRAPHICS=sixel exec $KP", "\x1bP0;1"),
        ("exec $KP --graphics iterm", "\x1b]1337;File"),
    ] {
        Session::start(folder.path(), line).until(|session| count(session, image) > 0);
    }
    Session::start(folder.path(), "TMUX=1 exec $KP --graphics kitty")
        .shows("╱")
        .shows("no effect");
}

#[test]
fn pixels_are_offered_once_and_remembered_for_the_terminals_name() {
    let folder = folder();
    let open = |name: &str| {
        let mut session = Session::start(folder.path(), "exec $KP detour.txt");
        session.until(|session| has_written(session, "\x1b[c"));
        session.send(&format!("\x1bP>|{name}\x1b\\\x1b[6;16;8t\x1b[?62;4c"));
        session
    };
    open("iTerm2 3.5.0").shows("P tries").send("q").ended();
    let mut session = open("iTerm2 3.5.0");
    session.send("l").shows("b3 ·").resize(90, 30).shows("b3 ·");
    assert!(!has_written(&session, "P tries"));
    session
        .send("P")
        .shows("Can you see")
        .send("y")
        .shows("from now on")
        .send("q")
        .ended();
    assert!(!has_written(&session, "\x1b]1337") && !has_written(&session, "\x1b[2J"));
    open("iTerm2 3.6.1").until(|session| has_written(session, "\x1bP0;1"));
    assert!(!has_written(
        open("XTerm(379)").shows("P tries"),
        "\x1bP0;1"
    ));
}

#[test]
fn pixels_seen_through_a_multiplexer_are_neither_noted_nor_obeyed() {
    let folder = folder();
    let note = folder.path().join("state/knightpath/terminals");
    let open = || {
        let mut session = Session::start(folder.path(), "exec $KP detour.txt");
        session.until(|session| has_written(session, "\x1b[c"));
        session.send("\x1bP>|tmux 3.5\x1b\\\x1b[6;16;8t\x1b[?62;4c");
        session
    };
    open()
        .shows("P tries")
        .send("P")
        .shows("If the board is blank")
        .send("q")
        .ended();
    assert!(!fs::read_to_string(&note).unwrap().contains("pixels"));

    fs::write(&note, "knightpath terminals 1\ntmux\tpixels\n").unwrap();
    let mut session = open();
    session.send("l").shows("b3 ·").shows("╱");
    assert!(!has_written(&session, "\x1bP0;1"));
}

#[test]
fn zellij_is_known_by_its_reply_and_a_nameless_terminal_is_asked_but_not_remembered() {
    let folder = folder();
    let open = |name: &str| {
        let mut session = Session::start(folder.path(), "exec $KP detour.txt");
        session.until(|session| has_written(session, "\x1b[c"));
        session
            .send(&format!("{name}\x1b[6;16;8t\x1b[?62;4c"))
            .shows("P tries")
            .send("P");
        session
    };
    open("\x1bP>|Zellij(4301)\x1b\\")
        .shows("If the board is blank")
        .send("q")
        .ended();
    open("")
        .shows("Can you see")
        .send("y")
        .shows("until you quit")
        .send("q")
        .ended();
    let note = fs::read_to_string(folder.path().join("state/knightpath/terminals"));
    assert!(!note.unwrap().contains("pixels"));
}
