use std::fs;

use super::*;

pub const EDITED: &str = "X.X..\nS...D\n..X..\n.....\n";

pub fn file_with(text: &str) -> (tempfile::TempDir, std::path::PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.txt");
    fs::write(&path, text).unwrap();
    (folder, path)
}

#[test]
fn leaving_unsaved_work_asks_first() {
    let (_folder, path) = file_with(DETOUR);
    let mut editor = User::on_file(&path);
    editor
        .press("Up Space e Enter")
        .shows("Unsaved")
        .press("n q")
        .shows("Unsaved")
        .press("Esc");
    assert!(editor.handed.is_none());
    assert!(editor.press("q s").settle().handed == Some(TerminalAction::Exit));
    assert_eq!(fs::read_to_string(&path).unwrap(), EDITED);
}

#[test]
fn saving_asks_before_it_destroys_anything() {
    let (folder, path) = file_with(&format!("My title\n{DETOUR}"));
    let mut editor = User::on_file(&path);
    editor.press("Up Space Ctrl-S").shows("title").press("n");
    assert!(fs::read_to_string(&path).unwrap().starts_with("My title"));
    editor
        .press("Ctrl-S y")
        .shows("Saved")
        .press("Ctrl-S")
        .shows("Saved");
    fs::write(&path, "SD\n").unwrap();
    editor
        .press("Ctrl-S")
        .shows("changed")
        .press("a")
        .enter(folder.path().join("new.txt"))
        .shows("Saved");
    editor.press("S").enter(&path).shows("exists").press("n");
    assert_eq!(fs::read_to_string(&path).unwrap(), "SD\n");
    assert_eq!(
        fs::read_to_string(folder.path().join("new.txt")).unwrap(),
        EDITED
    );
}

#[cfg(unix)]
#[test]
fn saving_keeps_the_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, path) = file_with(DETOUR);
    let link = folder.path().join("link\x1b[2J");
    symlink("board.txt", &link).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    let mut editor = User::on_file(&link);
    editor
        .shows("link\\u{1b}[2J")
        .press("Up Space Ctrl-S")
        .hides("\x1b");
    assert!(link.is_symlink());
    assert_eq!(
        (
            fs::read_to_string(&path).unwrap().as_str(),
            path.metadata().unwrap().permissions().mode() & 0o777
        ),
        (EDITED, 0o640)
    );
    fs::set_permissions(&path, fs::Permissions::from_mode(0o440)).unwrap();
    editor
        .press("u Ctrl-S")
        .shows("Not saved")
        .shows("read-only");
}

#[test]
fn a_title_stays_with_its_board() {
    let mut editor = User::open(Opened::example(0));
    editor
        .press("G 1")
        .shows("Puzzle")
        .press("u")
        .shows("The courtyard");
    editor.handle(Event::Paste("8/8/2n5/3q4/8/8/P7/NK6 w".into()));
    assert_eq!(editor.app.editor.document().title(), None);
    editor.press("u").shows("The courtyard");
}

#[cfg(unix)]
#[test]
fn saving_keeps_hard_links_and_refuses_a_pipe() {
    let (folder, path) = file_with(&format!("{DETOUR}\n\n"));
    let (twin, pipe) = (folder.path().join("twin.txt"), folder.path().join("pipe"));
    fs::hard_link(&path, &twin).unwrap();
    let mut editor = User::on_file(&path);
    editor.press("Up Space Ctrl-S").shows("Saved");
    assert_eq!(fs::read_to_string(&twin).unwrap(), EDITED);
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    editor
        .press("S")
        .enter(&pipe)
        .shows("Not saved")
        .press("Ctrl-E 3")
        .enter(&pipe)
        .shows("Not exported");
}

#[test]
fn prompts_complete_paths() {
    let (folder, _) = file_with("S..\n..D");
    fs::create_dir(folder.path().join("boats")).unwrap();
    let mut editor = User::on(DETOUR);
    editor
        .press("Ctrl-O")
        .handle(Event::Paste(format!("{}/", folder.path().display())));
    editor
        .press("Tab")
        .shows("/boa ")
        .shows("boats/")
        .shows("board.txt")
        .press("r Tab Enter")
        .shows("1 move\n");
    assert_eq!(
        crate::tui::dialog::paths::expand("~/a"),
        etcetera::home_dir().unwrap().join("a")
    );
}

/// These names and bytes are what released editors leave behind, and must go on being found.
#[cfg(unix)]
#[test]
fn recovery_files_of_version_1_open_and_damaged_ones_are_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    let whole = format!("knightpath recovery 1\n4 5\n{EDITED}");
    fs::write(folder.path().join("unnamed-1-1.txt"), &whole).unwrap();
    fs::write(
        folder.path().join("b2e704c7233eb5ef-1-1.txt"),
        "knightpath recovery 1\n1 2\nSD\n",
    )
    .unwrap();
    fs::write(
        folder.path().join("unnamed-2-2.txt"),
        &whole[..whole.len() - 6],
    )
    .unwrap();
    fs::write(folder.path().join("unnamed-3-3.txt"), [0xff, 0, 7]).unwrap();
    let found = |launch| {
        User::keeping(Some(folder.path()), launch)
            .shows("Recover")
            .press("y")
            .rows()
    };
    assert_eq!(found(launch(DETOUR)), EDITED);
    assert_eq!(
        found(launch_of(file(Path::new("/no-such-folder/board.txt")))),
        "SD\n"
    );
}

#[test]
fn a_file_is_saved_as_it_was_spelt() {
    let legend = ["open=0", "blocked=1"].map(|entry| entry.parse().unwrap());
    let legend = Legend::merged(&legend).unwrap();
    for (before, after) in [
        ("K.#\n..H\n", "K##\n..H\n"),
        ("s.x\r\n..d", "sxx\r\n..d\r\n"),
        ("\u{feff}S.X\n..D\n", "\u{feff}SXX\n..D\n"),
        ("S.X\r..D\r", "SXX\r..D\r"),
        ("S . *\n. . E\n", "S * *\n. . E\n"),
        ("S 0 1\n0 0 D\n", "S 1 1\n0 0 D\n"),
    ] {
        let (_folder, path) = file_with(before);
        let opened = Opened::file(&path, &legend, &Default::default()).unwrap();
        let mut user = User::start(Launch {
            legend: legend.clone(),
            ..launch_of(opened)
        });
        // A board with no blocks does not make it forget their symbol.
        user.press("c Ctrl-S").shows("Saved");
        user.press("u l Space Ctrl-S").shows("Saved");
        assert_eq!(fs::read_to_string(&path).unwrap(), after);
    }
}

#[test]
fn saving_asks_if_the_files_symbols_cannot_say_the_board() {
    for (text, edit, after) in [
        ("K..\n..H\n", "l Space", "SX.\n..D\n"),
        ("K.#\n..H\n", "l $", "S$X\n..D\nversion: 2\n"),
        ("S.#\nX.D\n", "", "S.#\n#.D\n"),
    ] {
        let (_folder, path) = file_with(text);
        let mut user = User::on_file(&path);
        user.press(edit)
            .press("Ctrl-S")
            .shows("Overwrite?")
            .press("y")
            .shows("Saved");
        assert_eq!(fs::read_to_string(&path).unwrap(), after);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn saving_keeps_the_access_list_and_the_attributes_and_inherits_none() {
    use rustix::fs::{XattrFlags, getxattr, setxattr};
    const ACCESS: &str = "system.posix_acl_access";
    // As Linux stores `user::rw-, user:1234:rw-, group::---, mask::rw-, other::---`.
    let entries = [
        (1u16, 6u16, u32::MAX),
        (2, 6, 1234),
        (4, 0, u32::MAX),
        (16, 6, u32::MAX),
        (32, 0, u32::MAX),
    ];
    let mut list = 2u32.to_le_bytes().to_vec();
    for (tag, rights, id) in entries {
        list.extend(
            [
                &tag.to_le_bytes()[..],
                &rights.to_le_bytes(),
                &id.to_le_bytes(),
            ]
            .concat(),
        );
    }
    let get = |path: &Path, name| {
        let mut value = [0; 100];
        let length = getxattr(path, name, &mut value).ok()?;
        Some(value[..length].to_vec())
    };
    for has_own_list in [true, false] {
        let (folder, path) = file_with(DETOUR);
        // A file system may have neither, and then there is nothing to lose.
        let _ = setxattr(&path, "user.note", b"week 3", XattrFlags::empty());
        let _ = match has_own_list {
            true => setxattr(&path, ACCESS, &list, XattrFlags::empty()),
            false => setxattr(
                folder.path(),
                "system.posix_acl_default",
                &list,
                XattrFlags::empty(),
            ),
        };
        let all = || [ACCESS, "user.note"].map(|name| get(&path, name));
        let before = all();
        User::on_file(&path).press("Up Space Ctrl-S").shows("Saved");
        assert_eq!(all(), before);
    }
}

#[test]
fn a_saved_board_opens_the_same_under_a_legend_that_changes_the_usual_symbols() {
    for (entries, text, after) in [
        (["open=X", "open=o"], "S..\n..D\n", "S#.\n..D\n"),
        (["open=0", "blocked=1"], "S00\n00D\n", "S10\n00D\n"),
    ] {
        let legend = Legend::merged(&entries.map(|entry| entry.parse().unwrap())).unwrap();
        let (_folder, path) = file_with(text);
        let opened = Opened::file(&path, &legend, &Default::default()).unwrap();
        let launch = Launch {
            legend,
            ..launch_of(opened)
        };
        User::start(launch).press("l Space Ctrl-S").shows("Saved");
        assert_eq!(fs::read_to_string(&path).unwrap(), after);
    }
}

#[test]
fn several_boards_are_gone_through_and_their_file_is_never_replaced() {
    let text = format!("Week 3\nS..\n..D\n\n{DETOUR}\nS.\n.D\n");
    let (folder, path) = file_with(&text);
    let mut user = User::on_file(&path);
    user.shows("1 of 3").press("( (").shows("2 of 3");
    assert_eq!(user.rows(), DETOUR);
    user.press("k Space )")
        .shows("Unsaved")
        .press("s")
        .shows("-2.txt");
    user.enter(&path).shows("The other boards are in");
    let own = folder.path().join("own.txt");
    user.press("Ctrl-U").enter(&own).shows("3 of 3");
    user.switch_to("play").press(")").shows("1 of 3");
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
    assert_eq!(
        fs::read_to_string(own).unwrap(),
        DETOUR.replacen('.', "X", 1)
    );
}
