//! The last line: a notice, work in progress, or as many keys as fit.

use knightpath::board::End;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::{Line, Span},
    widgets::Widget,
};

use super::widgets::{key_hint, progress};
use crate::tui::{
    action::{
        Command::{self, *},
        EditCommand::*,
        FileCommand::*,
        Notice,
        PlayCommand::*,
        ReplayCommand::*,
        table,
    },
    document::tools::{Ends, Tool},
    editor::Editor,
    jobs::Activity,
    modes::panel::Panel,
    theme::Theme,
};

/// A longer notice needs a box.
const LONGEST_NOTICE: usize = 90;
/// Each hint ends in a gap, which the last does not need.
const GAP: usize = 2;

pub fn takes(notice: &Notice, footer: Rect) -> bool {
    notice.title.is_none() && notice.text.chars().count() < LONGEST_NOTICE.max(footer.width.into())
}

pub fn draw(
    editor: &Editor,
    panel: &Panel,
    awaited: Option<Activity>,
    theme: &Theme,
    buffer: &mut Buffer,
) {
    let area = editor.regions.footer;
    let always = [(Help, "help"), (Quit, "quit")];
    let always = always
        .into_iter()
        .filter_map(|(command, words)| hint(editor, theme, &[command], words));
    let right = Line::from_iter(always.flatten());
    let room = (usize::from(area.width) + GAP).saturating_sub(right.width());
    let mut left = Line::from(" ");
    if let Some(notice) = editor.notice.as_ref().filter(|notice| takes(notice, area)) {
        left.push_span(format!("{}  ", notice.text).fg(theme.accent));
    } else if let Some(activity) = awaited {
        left.extend(progress(activity, editor.now, theme));
        left.extend(key_hint(theme, "Esc", "cancels"));
    } else {
        if let Some(lasting) = editor.pen.describe(&editor.tool_input()) {
            left = Span::styled(format!(" {lasting} "), theme.chosen()) + Span::raw(" ");
            left.extend(key_hint(theme, "Esc", "ends it"));
        }
        for [key, does] in hints(editor, panel, theme) {
            if left.width() + key.width() + does.width() <= room {
                left.extend([key, does]);
            }
        }
    }
    if left.width() <= room {
        let spare = (room - left.width()).saturating_sub(1);
        left.push_span(" ".repeat(spare));
        left.extend(right);
    }
    left.render(area, buffer);
}

type Hint = [Span<'static>; 2];

/// `None` for commands that this mode lacks.
fn hint(editor: &Editor, theme: &Theme, commands: &[Command], words: &str) -> Option<Hint> {
    let key = |&command| Some(table::key(editor.mode, command)?.short());
    let keys: Vec<String> = commands.iter().map(key).collect::<Option<_>>()?;
    Some(key_hint(theme, &keys.join(" ").replace(", .", ",."), words))
}

/// The most useful first.
fn hints(editor: &Editor, panel: &Panel, theme: &Theme) -> Vec<Hint> {
    let hint = |commands: &[Command], words| hint(editor, theme, commands, words);
    let hint_if =
        |is_apt: bool, commands: &[Command], words| hint(commands, words).filter(|_| is_apt);
    let is_selecting = editor.pen.selection.anchor().is_some();
    let replay = &editor.replay;
    let ends = [End::Start, End::Destination].map(|end| Edit(Place(end)));
    let steps = [-1, 1].map(|by| Replay(Step(by)));
    let first = [
        hint_if(is_selecting, &[Edit(Use(Tool::Open))], "open"),
        hint_if(is_selecting, &[Edit(Use(Tool::Outline))], "outline"),
        hint_if(editor.pen.shows_clip, &[Edit(PutDown)], "paste"),
        Some(key_hint(theme, "←↑↓→", "move")),
        hint(&[Edit(Toggle)], "block"),
        hint(&[Play(Jump)], "jump"),
        hint_if(replay.length() > 0, &[Replay(PlayOrPause)], replay.verb()),
        hint_if(replay.is_paused(), &steps, "step"),
        hint(&[TurnMode(1)], "mode"),
        hint_if(editor.manner.ends == Ends::Protected, &ends, "ends"),
        hint_if(editor.document().is_modified(), &[File(Save)], "save"),
        hint_if(editor.document().is_modified(), &[Edit(Undo)], "undo"),
    ];
    let last = [
        (Palette, "commands"),
        (File(OfferExamples), "examples"),
        (Edit(Select), "select"),
        (File(Export), "export"),
    ];
    let rest = panel
        .hints
        .iter()
        .chain(&last)
        .map(|&(command, words)| hint(&[command], words));
    first.into_iter().chain(rest).flatten().collect()
}
