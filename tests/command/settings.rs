//! What the editor takes from its surroundings: the settings file, the clipboard, and the kind of terminal.

use std::{fs, os::unix::fs::PermissionsExt};

use super::{DETOUR, folder, pty::Session};

pub fn has_written(session: &Session, bytes: &str) -> bool {
    String::from_utf8_lossy(&session.output).contains(bytes)
}

#[test]
fn a_flag_wins_over_the_environment_and_that_over_the_file() {
    let folder = folder();
    let file = folder.path().join("config/knightpath/config.toml");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(
        &file,
        "\u{feff}# mine\r\nascii = true\r\ncolours = 256\r\nmouse = false\r\n",
    )
    .unwrap();
    let look = |line: &str| {
        let mut session = Session::start(folder.path(), line);
        session.shows("quit");
        ["♞", "38;5;", "\x1b[?1000h"].map(|bytes| has_written(&session, bytes))
    };
    assert_eq!(look("exec $KP"), [false, true, false]);
    assert_eq!(look("NO_COLOR=1 exec $KP --no-ascii"), [true, false, false]);
    assert_eq!(
        look("NO_COLOR=1 exec $KP --colours 256 --mouse"),
        [false, true, true]
    );

    fs::write(
        &file,
        "asci = true\nascii = true\ntheme = \"pink\"\nmouse =\n",
    )
    .unwrap();
    let mut session = Session::start(folder.path(), "exec $KP");
    session
        .shows("line 1: \"asci\"")
        .shows("line 3: theme")
        .shows("line 4:")
        .shows("6 moves");
    assert!(!has_written(&session, "♞"));
}

#[test]
fn only_what_the_clipboard_took_is_called_copied() {
    let folder = folder();
    let xclip = folder.path().join("xclip");
    fs::write(&xclip, "#!/bin/sh\ncat > clipboard; exit $STATUS").unwrap();
    fs::set_permissions(&xclip, fs::Permissions::from_mode(0o755)).unwrap();
    for (variables, words) in [
        ("STATUS=0 SSH_TTY=x", "Sent"),
        ("STATUS=1", "Sent"),
        ("STATUS=0", "Copied"),
    ] {
        let line = format!("PATH=$PWD:$PATH DISPLAY=mock {variables} exec $KP detour.txt");
        let mut session = Session::start(folder.path(), &line);
        session.shows("moves").send("y").shows(words);
        assert_eq!(has_written(&session, "\x1b]52;"), words == "Sent");
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("clipboard")).unwrap(),
        DETOUR
    );
}

#[test]
fn ctrl_l_draws_the_screen_again() {
    let folder = folder();
    let mut session = Session::start(folder.path(), "exec $KP detour.txt");
    session.shows("4/4").terminal.process(b"\x1b[2J");
    session.send("\x0c").shows("4 moves");
}
