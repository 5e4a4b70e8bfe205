//! Every command of a mode, by name.

use anyhow::ensure;

use super::command::About;
use crate::tui::dialog::{Item, Picker, Prompt};
use crate::tui::editor::{Editor, Request};
use crate::tui::tools::drawing;

const MOST_RECENT: usize = 5;

/// The commands that are looked for most, the likeliest first, and other words for each.
pub const COMMON: [(&str, &str); 30] = [
    (
        "resize",
        "bigger smaller larger size grow shrink dimensions width height",
    ),
    ("new board", "blank empty fresh create"),
    ("open a file", "load import read"),
    ("save", "write keep store"),
    (
        "export",
        "picture image png svg gif pdf print screenshot share",
    ),
    ("examples", "samples demos gallery"),
    ("generate", "random puzzle"),
    ("make a maze", "labyrinth"),
    ("choose the piece", "camel zebra giraffe leaper"),
    ("clear", "reset wipe erase unblock"),
    ("undo", "back revert"),
    ("distances", "heat map"),
    ("what if", "toggle"),
    ("make unique", "single one solution"),
    ("swap ends", "reverse"),
    ("turn the view", "black white side flip board"),
    ("allow defended squares", "outpost protected exchange"),
    ("rotate", "turn"),
    ("next puzzle", "deal new"),
    ("drills", "practice train exercise"),
    ("play or pause", "replay animate run"),
    ("block or open", "wall obstacle toggle hole"),
    ("place the start", "source origin begin"),
    ("place the destination", "goal target finish end"),
    ("flood", "fill bucket"),
    ("mirror drawing", "symmetry symmetric"),
    ("zoom in", "magnify closer"),
    ("pixels or text", "graphics sixel kitty"),
    ("help", "keys manual shortcuts"),
    ("quit", "exit leave"),
];

/// `recent` names those that were last run from here.
pub fn offer(editor: &mut Editor, commands: &[&About], recent: &[String]) {
    let mut commands: Vec<About> = commands.iter().copied().cloned().collect();
    let recent = recent.iter().take(MOST_RECENT).map(String::as_str);
    let first: Vec<&str> = recent.chain(COMMON.map(|(name, _)| name)).collect();
    // After those come the ones without keys, which can be found nowhere else.
    commands.sort_by_key(|command| {
        let place = first.iter().position(|&name| name == command.name);
        (place.unwrap_or(first.len()), !command.keys.is_empty())
    });
    let item = |command: &About| Item {
        label: command.name.clone(),
        synonyms: COMMON
            .iter()
            .find(|(name, _)| *name == command.name)
            .map_or("", |(_, synonyms)| synonyms),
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
