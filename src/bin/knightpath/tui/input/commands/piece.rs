//! Choosing the leaper.

use knightpath::board::NAMED_LEAPERS;

use crate::tui::dialog::{Menu, Prompt};
use crate::tui::editor::Editor;
use crate::tui::input::command::Command;

pub fn piece<M: 'static>(keys: &str) -> Command<M> {
    Command::new("choose the piece", keys, |_, editor| offer(editor)).help("piece")
}

fn offer(editor: &mut Editor) {
    let mut menu = Menu::new("Piece");
    for (name, leaper) in NAMED_LEAPERS {
        menu = menu.item(
            format!("{name:<9}{:?}", leaper.sides()),
            move |editor: &mut Editor| editor.choose_leaper(leaper),
        );
    }
    editor.ask(menu.item("another leap…", |editor| {
        editor.ask(Prompt::new(
            "Piece",
            "a leap A,B, such as 2,5",
            |editor: &mut Editor, text| {
                editor.choose_leaper(text.parse()?);
                Ok(())
            },
        ));
    }));
}
