//! Every picture that the editor exports opens.

#[path = "../../../../../tests/support/opens.rs"]
mod opens;

use super::*;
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
