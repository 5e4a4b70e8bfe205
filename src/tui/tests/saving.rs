use std::fs;

use super::*;
use crate::tui::app::Exit;
use crate::tui::recovery::Recovery;

const EDITED: &str = "X.X..\nS...D\n..X..\n.....\n";

fn file_with(text: &str) -> (tempfile::TempDir, std::path::PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.txt");
    fs::write(&path, text).unwrap();
    (folder, path)
}

#[test]
fn leaving_unsaved_work_asks_first() {
    let (_folder, path) = file_with(DETOUR);
    let mut editor = Editor::on_file(&path);
    editor
        .press("Up Space e Enter")
        .shows("Unsaved")
        .press("n q")
        .shows("Unsaved")
        .press("Esc");
    assert!(editor.app.exit.is_none());
    assert!(editor.press("q s").app.exit == Some(Exit::Clean));
    assert_eq!(fs::read_to_string(&path).unwrap(), EDITED);
}

#[test]
fn saving_asks_before_it_destroys_anything() {
    let (folder, path) = file_with(&format!("My title\n{DETOUR}"));
    let mut editor = Editor::on_file(&path);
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
    let mut editor = Editor::on_file(&link);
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
fn prompts_complete_paths() {
    let (folder, _) = file_with("S..\n..D");
    fs::create_dir(folder.path().join("boats")).unwrap();
    let mut editor = Editor::on(DETOUR);
    editor
        .press("Ctrl-O")
        .app
        .handle(Event::Paste(format!("{}/", folder.path().display())));
    editor
        .press("Tab")
        .shows("/boa ")
        .shows("boats/")
        .shows("board.txt")
        .press("r Tab Enter")
        .shows("1 move ");
    assert_eq!(
        crate::tui::input::paths::expand("~/a"),
        etcetera::home_dir().unwrap().join("a")
    );
}

#[test]
fn exports_and_copies_hold_what_is_on_show() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = Editor::on(DETOUR);
    assert_eq!(editor.press("y").app.clipboard.take().unwrap(), DETOUR);
    assert_eq!(
        editor.press("Y").app.clipboard.take().unwrap(),
        "..X..\n0.2.4\n..X..\n.1.3.\n"
    );
    editor
        .press("Ctrl-E 2")
        .enter(folder.path().join("a.svg"))
        .shows("Exported");
    assert!(
        fs::read_to_string(folder.path().join("a.svg"))
            .unwrap()
            .contains("animateMotion")
    );
    editor
        .press("Tab Ctrl-E 5")
        .enter(folder.path().join("none.txt"))
        .shows("Not exported");
    editor
        .press("c r")
        .enter("6x6")
        .press("Ctrl-E 5")
        .enter(folder.path().join("t.txt"));
    assert!(
        fs::read_to_string(folder.path().join("t.txt"))
            .unwrap()
            .parse::<knightpath::MoveTable>()
            .unwrap()
            .is_tour()
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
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
    let found = |editor: Editor| {
        Recovery::new(folder.path().into())
            .find(&editor.app.document)
            .unwrap()
            .board
            .to_string()
    };
    assert_eq!(found(Editor::on(DETOUR)), EDITED);
    assert_eq!(
        found(Editor::on_file(Path::new("/no-such-folder/board.txt"))),
        "SD\n"
    );
}
