//! What the editor exports and copies.

#[path = "../../../../../tests/support/opens.rs"]
mod opens;

use std::fs;

use super::{saving::file_with, *};
use crate::tui::{
    action::{Action, Output},
    dialog::Dialog,
};

#[test]
fn every_exported_picture_opens() {
    let folder = tempfile::tempdir().unwrap();
    let mut opened = 0;
    let boards = [
        DETOUR,
        "S.\n.D\n",
        "S..$\n....\n...D\nversion: 2\nblack: Pd2\n",
    ];
    let modes = ["", "v", "Tab .", "Tab v", "Tab Tab", "Tab Tab Tab"];
    for (board, keys) in itertools::iproduct!(boards, modes) {
        let mut user = User::on(board);
        user.press(keys).press("Ctrl-E");
        let Some(Dialog::List(menu)) = user.app.editor.dialogs.pop_front() else {
            panic!("no menu");
        };
        for number in 0..menu.items.len() {
            let Some(Action::AskPath(mut writing)) = menu.action(number).cloned() else {
                panic!("no export");
            };
            let endings: &[&str] = match writing.output {
                Output::Picture(..) => &["svg", "pdf"],
                Output::Worksheet(_) => &["pdf"],
                Output::Board(_) | Output::Text(_) => &[],
            };
            for ending in endings {
                let path = folder.path().join(format!("{opened}.{ending}"));
                writing.path.clone_from(&path);
                user.app.then(Action::Write(writing.clone()));
                user.settle();
                if path.exists() {
                    assert!(opens::opens(&path) > 0);
                    opened += 1;
                } else {
                    user.shows("is no puzzle");
                }
            }
        }
    }
    assert!(opened > 100, "{opened}");
}

#[test]
fn the_worksheet_is_found_by_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.pdf");
    User::on(DETOUR)
        .command("worksheet")
        .enter(&path)
        .shows("Exported");
    assert_eq!(opens::opens(&path), 2);
}

#[test]
fn copying_has_a_limit() {
    let mut editor = User::on("S..\n..D");
    editor
        .press("r")
        .enter("1025")
        .press("y")
        .shows("Not copied")
        .shows("limit");
}

#[test]
fn exports_and_copies_hold_what_is_on_show() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = User::on(DETOUR);
    assert_eq!(editor.copied("y"), DETOUR);
    assert_eq!(editor.numbered(), "..X..\n0.2.4\n..X..\n.1.3.\n");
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
        .press("Ctrl-E 1")
        .enter(folder.path().join("a.jpg"))
        .shows(".svg, .png, .gif or .pdf")
        .press("Esc");
    for (name, signature) in [("a.png", &b"\x89PNG"[..]), ("a.gif", b"GIF89a")] {
        editor
            .press("Ctrl-E 1")
            .enter(folder.path().join(name))
            .shows("Exported");
        assert!(
            fs::read(folder.path().join(name))
                .unwrap()
                .starts_with(signature)
        );
        fs::remove_file(folder.path().join(name)).unwrap();
    }
    editor
        .switch_to("tour")
        .press("Ctrl-E")
        .hides("Move table")
        .press("Esc");
    editor
        .press("c r")
        .enter("6x6")
        .press("Ctrl-E 5")
        .enter(folder.path().join("t.txt"))
        .shows("Exported");
    assert!(
        fs::read_to_string(folder.path().join("t.txt"))
            .unwrap()
            .parse::<knightpath::MoveTable>()
            .unwrap()
            .is_tour()
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn export_remembers_its_choice_and_makes_slides_and_worksheets() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name| folder.path().join(name);
    let pages = |name| {
        let bytes = fs::read(file(name)).unwrap();
        bytes.windows(9).filter(|word| word == b"/MediaBox").count()
    };
    let mut editor = User::on(DETOUR);
    editor
        .press("Ctrl-E 2")
        .enter(file("deck.pdf"))
        .shows("Exported");
    assert_eq!(pages("deck.pdf"), 5);
    editor
        .press("Ctrl-E Enter")
        .shows("deck.pdf")
        .press("Enter")
        .shows("Overwrite?")
        .press("n");

    editor
        .press("Ctrl-E 7")
        .shows("board.pdf")
        .enter(file("sheet.png"))
        .shows("must end in .pdf");
    editor
        .press("Ctrl-U")
        .enter(file("sheet.pdf"))
        .shows("Exported");
    assert_eq!(pages("sheet.pdf"), 2);
    User::on("SD")
        .press("Ctrl-E 7")
        .enter(file("none.pdf"))
        .shows("is no puzzle");
    assert!(!file("none.pdf").exists());
}

#[test]
fn a_picture_holds_the_overlay_the_step_or_the_players_moves() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = User::on(DETOUR);
    let labels = |editor: &mut User, name: &str| {
        editor
            .press("Ctrl-E 1")
            .enter(folder.path().join(name))
            .shows("Exported");
        let svg = fs::read_to_string(folder.path().join(name)).unwrap();
        let svg = roxmltree::Document::parse(&svg).unwrap();
        // Past the caption and the nine coordinates.
        let texts = svg
            .descendants()
            .filter(|node| node.has_tag_name("text"))
            .skip(10);
        let mut labels: Vec<&str> = texts.filter_map(|node| node.text()).collect();
        labels.sort_unstable();
        labels.concat()
    };
    assert_eq!(labels(&mut editor, "path.svg"), "01234");
    assert!(labels(editor.press("v"), "distances.svg").len() > 15);
    assert_eq!(labels(editor.switch_to("play"), "unsolved.svg"), "0D○");
    assert_eq!(labels(editor.drag("b1").wait(1.0), "played.svg"), "01D○○");
}

#[test]
fn an_export_runs_in_the_background_and_esc_cancels_it() {
    use crate::tui::{
        action::{Output, TextForm},
        storage::export,
    };
    let folder = tempfile::tempdir().unwrap();
    let mut editor = User::on(DETOUR);
    let (alive, ended) = std::sync::mpsc::channel::<()>();
    let endless = TextForm::new("Endless", ".txt", move |out| {
        let _alive = &alive;
        loop {
            out.write_all(&[b'.'; 1 << 17])?;
            std::thread::sleep(Duration::from_millis(5));
        }
    });
    editor.app.then(export::ask_path(
        &editor.app.editor,
        "Endless",
        Output::Text(endless),
    ));
    editor.handle(Event::Paste(
        folder.path().join("endless.txt").display().to_string(),
    ));
    editor.burst("Enter Up Space q").app.update();
    let screen = text(&editor.frame());
    assert!(
        screen.contains("Exporting") && screen.contains("a4 · blocked"),
        "{screen}"
    );
    editor
        .burst("Esc")
        .shows("Stopped exporting")
        .hides("Unsaved");
    assert!(ended.recv().is_err());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn no_export_writes_over_the_open_file() {
    let (folder, path) = file_with(DETOUR);
    let twin = folder.path().join("twin.txt");
    fs::hard_link(&path, &twin).unwrap();
    for name in [&path, &twin] {
        let mut user = User::on_file(&path).sized(200, 24);
        user.press("Ctrl-E 4")
            .enter(name)
            .shows("The open board is in")
            .press("y")
            .settle();
        assert_eq!(fs::read_to_string(&path).unwrap(), DETOUR);
    }
}
