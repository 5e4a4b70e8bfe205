//! Work that outlives the editor: recovery files and the state folder.

use std::{fs, path::Path};

use super::{
    DETOUR, folder,
    pty::Session,
    terminal::{BLOCK_B1, SAVE, edit},
};

pub fn recovery_files(folder: &Path) -> usize {
    let entries = fs::read_dir(folder.join("state/knightpath"))
        .into_iter()
        .flatten()
        .flatten();
    entries
        .filter(|entry| entry.file_name().to_string_lossy().ends_with(".txt"))
        .count()
}

fn crash_with_unsaved_work(folder: &Path) {
    let mut session = edit(folder);
    session
        .send(BLOCK_B1)
        .until(|_| recovery_files(folder) == 1);
    session.signal("KILL").ended();
}

#[test]
fn a_recovered_board_asks_before_it_replaces_a_changed_file() {
    use std::os::unix::fs::PermissionsExt;
    let folder = folder();
    crash_with_unsaved_work(folder.path());
    for entry in fs::read_dir(folder.path().join("state/knightpath")).unwrap() {
        assert_eq!(
            entry.unwrap().metadata().unwrap().permissions().mode() & 0o077,
            0
        );
    }
    fs::write(
        folder.path().join("detour.txt"),
        DETOUR.replacen('.', "X", 1),
    )
    .unwrap();
    edit(folder.path())
        .shows("Recover")
        .send("y")
        .send(SAVE)
        .shows("another board");
}

#[test]
fn the_list_of_recent_files_moves_from_the_cache_to_a_private_note() {
    use std::os::unix::fs::PermissionsExt;
    let folder = folder();
    let cache = folder.path().join("cache/knightpath");
    let older = folder.path().join("older.board");
    fs::create_dir_all(&cache).unwrap();
    fs::write(&older, DETOUR).unwrap();
    fs::write(cache.join("recent"), older.to_str().unwrap()).unwrap();
    Session::start(folder.path(), "XDG_CACHE_HOME=$PWD/cache exec $KP")
        .shows("moves")
        .send("\x0f")
        .shows("older.board");
    let note = folder.path().join("state/knightpath/recent");
    assert_eq!(note.metadata().unwrap().permissions().mode() & 0o077, 0);
    assert!(!cache.exists());
}

#[test]
fn a_hang_up_ends_the_process_and_keeps_the_work() {
    // In the second, the editor is not the process that gets SIGHUP.
    for line in ["exec $KP detour.txt", "trap '' HUP; $KP detour.txt; exit 9"] {
        let folder = folder();
        assert!(
            !Session::start(folder.path(), line)
                .shows("4 moves")
                .send(BLOCK_B1)
                .shows("No path")
                .hang_up()
                .ended()
                .success()
        );
        edit(folder.path())
            .shows("Recover")
            .send("y")
            .shows("No path");
    }
}

#[test]
fn work_is_recovered_after_a_kill() {
    let folder = folder();
    crash_with_unsaved_work(folder.path());
    assert!(
        !Session::start(folder.path(), "exec $KP")
            .shows("moves")
            .screen()
            .contains("Recover")
    );
    let mut session = Session::start(folder.path(), "exec $KP ./detour.txt");
    assert!(
        session
            .shows("Recover")
            .send("y")
            .shows("No path")
            .send(SAVE)
            .shows("Saved")
            .send("q")
            .ended()
            .success()
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("detour.txt")).unwrap(),
        "..X..\nS...D\n..X..\n.X...\n"
    );
    assert_eq!(recovery_files(folder.path()), 0);
}

#[test]
fn two_editors_keep_their_work_apart() {
    let folder = folder();
    let mut first = edit(folder.path());
    first
        .send(BLOCK_B1)
        .until(|_| recovery_files(folder.path()) == 1);
    let mut second = edit(folder.path());
    assert!(!second.send("\x1b[F").quiet().screen().contains("Recover"));
    second
        .send("k ")
        .until(|_| recovery_files(folder.path()) == 2);
    assert!(second.send("qy").ended().success());
    first.signal("KILL").ended();
    edit(folder.path())
        .shows("Recover")
        .send("y")
        .shows("No path");
}

#[test]
fn an_unwritable_state_folder_stops_nothing() {
    let folder = folder();
    fs::write(folder.path().join("state"), "a file in the way").unwrap();
    let mut session = edit(folder.path());
    session
        .send(BLOCK_B1)
        .shows("No path")
        .quiet()
        .send(SAVE)
        .shows("Saved");
    assert!(session.send("q").ended().success());
}

#[test]
fn a_key_typed_before_the_editor_starts_does_not_answer_its_question() {
    let folder = folder();
    crash_with_unsaved_work(folder.path());
    // Without colours the terminal is asked nothing, so the first frame comes at once.
    for flags in ["", "--colours none"] {
        let line = format!("read first; exec $KP detour.txt {flags}");
        let mut session = Session::start(folder.path(), &line);
        session
            .send("\nn")
            .shows("Bring it back?")
            .send("q")
            .ended();
        assert_eq!(recovery_files(folder.path()), 1);
    }
}
