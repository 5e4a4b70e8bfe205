//! Every command of a mode, by name.

use anyhow::ensure;

use super::command::About;
use crate::tui::dialog::{Item, Picker, Prompt};
use crate::tui::editor::{Editor, Request};
use crate::tui::tools::drawing;

pub fn offer(editor: &mut Editor, commands: &[&About]) {
    let mut commands: Vec<About> = commands.iter().copied().cloned().collect();
    // Those that have no keys can be found nowhere else.
    commands.sort_by_key(|command| !command.keys.is_empty());
    let item = |command: &About| Item {
        label: command.name.clone(),
        detail: command
            .keys
            .first()
            .map(ToString::to_string)
            .unwrap_or_default(),
    };
    let items: Vec<Item> = commands.iter().map(item).collect();
    let names: Vec<String> = commands
        .iter()
        .map(|command| command.name.clone())
        .collect();
    let prompt = Prompt::new(
        "Commands",
        "type a name; Enter runs it",
        move |editor: &mut Editor, name| {
            ensure!(
                names.iter().any(|known| known == name),
                "no command has such a name"
            );
            editor.request(Request::Run(name.into()));
            Ok(())
        },
    );
    editor.ask(Picker::new(prompt, items).watched(move |editor, name| {
        let command = commands
            .iter()
            .find(|command| Some(command.name.as_str()) == name);
        drawing::preview(editor, command.and_then(|command| command.tool));
    }));
}
