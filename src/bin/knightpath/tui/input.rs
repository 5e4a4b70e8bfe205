//! From a key, a click or a paste to an action.

use anyhow::{Result, bail};
use crossterm::event::{Event, KeyCode, MouseEvent, MouseEventKind};
use knightpath::board::MAX_SQUARES;
use ratatui::layout::Position;

use super::{
    action::{
        Action, Command, Key,
        table::{self, SYNONYMS},
    },
    dialog::{Dialog, Item, List, Outcome, Prompt},
    editing::drawing,
    editor::Editor,
    modes::Mode,
    view::Placement,
};
use crate::launch::ModeName;

const MOST_RECENT: usize = 5;

pub fn interpret(
    event: Event,
    editor: &mut Editor,
    mode: &dyn Mode,
    placement: &Placement,
) -> Option<Action> {
    if event.is_key() {
        editor.notice = None;
    }
    let Some(dialog) = editor.dialogs.front_mut() else {
        return match event {
            Event::Key(key) => press(key.into(), editor, mode),
            Event::Mouse(mouse) => Some(Action::Point(mouse)),
            Event::Paste(text) => Some(Action::Paste(text)),
            _ => None,
        };
    };
    let outcome = match (event, &mut *dialog) {
        (Event::Key(key), _) => dialog.press(key, placement.most_scroll),
        (Event::Mouse(mouse), _) => point_at_dialog(mouse, dialog, placement),
        (Event::Paste(text), Dialog::List(list)) => {
            list.paste(&text);
            Outcome::Open
        }
        _ => Outcome::Open,
    };
    editor.preview = None;
    if let Outcome::Closed(action) = outcome {
        editor.dialogs.pop_front();
        return action;
    }
    if let Dialog::List(list) = &editor.dialogs[0] {
        editor.preview = drawing::preview(editor, list.action(list.selected)?);
    }
    None
}

fn press(key: Key, editor: &mut Editor, mode: &dyn Mode) -> Option<Action> {
    if let Some(action) = mode.take_key(editor, key) {
        return Some(action);
    }
    // Digits make a count, but a lone 0 is a command.
    let digit = key.symbol().and_then(|symbol| symbol.to_digit(10));
    let count = digit.map(|digit| 10 * editor.pen.count.unwrap_or(0) + i64::from(digit));
    if let Some(count @ 1..) = count {
        editor.pen.count = Some(count.min(MAX_SQUARES as i64));
        return None;
    }
    if let Some(entry) =
        table::entries(editor.mode).find(|entry| entry.keys().any(|own| own == key))
    {
        return Some(entry.command.into());
    }
    editor.pen.count = None;
    let letter = key
        .symbol()
        .filter(|letter| letter.is_alphabetic() && !letter.is_ascii())?;
    Some(Action::say(format!(
        "{letter} does nothing. The keys are Latin letters: switch your keyboard layout"
    )))
}

fn point_at_dialog(mouse: MouseEvent, dialog: &mut Dialog, placement: &Placement) -> Outcome {
    let is_on_an_item = placement
        .items
        .contains(Position::new(mouse.column, mouse.row));
    match (mouse.kind, &*dialog) {
        (MouseEventKind::ScrollUp, _) => dialog.press(KeyCode::Up.into(), placement.most_scroll),
        (MouseEventKind::ScrollDown, _) => {
            dialog.press(KeyCode::Down.into(), placement.most_scroll)
        }
        (MouseEventKind::Down(_), Dialog::List(list)) if is_on_an_item => {
            let place = placement.first_item + usize::from(mouse.row - placement.items.y);
            Outcome::Closed(list.action(place).cloned())
        }
        (MouseEventKind::Down(_), Dialog::Help(_) | Dialog::List(List { prompt: None, .. })) => {
            Outcome::Closed(None)
        }
        _ => Outcome::Open,
    }
}

/// Every command of a mode, by name. `recent` are those that were last run from here.
pub fn palette(mode: ModeName, recent: &[Command]) -> List {
    let common = SYNONYMS.iter().map(|(command, _)| command);
    let first = Vec::from_iter(recent.iter().take(MOST_RECENT).chain(common));
    let mut entries = Vec::from_iter(table::entries(mode));
    // After those come the ones without keys, which can be found nowhere else.
    entries.sort_by_key(|entry| {
        let place = first.iter().position(|&&command| command == entry.command);
        (place.unwrap_or(first.len()), entry.key().is_some())
    });
    let items = entries.into_iter().map(|entry| Item {
        detail: entry.key().map_or(String::new(), |key| key.to_string()),
        synonyms: SYNONYMS
            .iter()
            .find(|(command, _)| *command == entry.command)
            .map_or("", |(_, words)| words),
        ..Item::new(entry.name, Action::RunByName(entry.command))
    });
    let unknown = |_: &str| -> Result<Action> { bail!("no command has such a name") };
    List::prompt(
        "Commands",
        Prompt::new("type a name; Enter runs it", unknown),
        items,
    )
}
