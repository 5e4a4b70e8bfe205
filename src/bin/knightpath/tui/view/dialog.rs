//! The boxes over the board: a notice, a question, a list or the help.

use knightpath::words::printable;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Position, Rect},
    style::{Style, Stylize},
    text::{Line, Span, Text},
    widgets::{Paragraph, Row, StatefulWidget, Table, TableState, Widget},
};

use super::{
    Placement, footer, help,
    widgets::{DIALOG_WIDTH, centred, dialog_room, key_hint, open_box, wrapped},
};
use crate::tui::{
    action::Action,
    dialog::{Dialog, List, Prompt, Question},
    editor::Editor,
    theme::Theme,
};

const LIST_WIDTH: u16 = 44;
/// On a screen of up to 100 columns the palette is narrower, so that the board that it shows a tool on stays in sight.
const PALETTE_WIDTH: u16 = 35;
const MOST_COMPLETIONS: usize = 6;

pub fn draw(editor: &Editor, theme: &Theme, buffer: &mut Buffer, placement: &mut Placement) {
    let screen = buffer.area;
    if let Some(notice) = editor
        .notice
        .as_ref()
        .filter(|notice| !footer::takes(notice, screen))
    {
        let lines = wrapped(&notice.text, dialog_room(screen), Style::new());
        let mut area = centred(screen, DIALOG_WIDTH, lines.len());
        area.y = screen.height.saturating_sub(area.height + 2);
        let colour = if notice.title.is_some() {
            theme.bad
        } else {
            theme.accent
        };
        Text::from(lines).render(
            open_box(area, notice.title.unwrap_or("Note"), colour, buffer),
            buffer,
        );
        placement.covered = area;
    }
    let area = match editor.dialogs.front() {
        None => return,
        Some(Dialog::Help(None)) => help::draw_basics(editor.mode, theme, buffer),
        Some(&Dialog::Help(Some(scroll))) => {
            help::draw_keys(editor.mode, scroll, theme, buffer, placement)
        }
        Some(Dialog::Question(question)) => draw_question(question, theme, buffer),
        Some(Dialog::List(list)) => draw_list(list, theme, buffer, placement),
    };
    placement.covered = if placement.covered.is_empty() {
        area
    } else {
        area.union(placement.covered)
    };
}

fn draw_question(question: &Question, theme: &Theme, buffer: &mut Buffer) -> Rect {
    let offered = question
        .answers
        .iter()
        .filter(|answer| !answer.words.is_empty());
    let keys = offered.flat_map(|answer| {
        key_hint(
            theme,
            &answer.keys[0].short(),
            &format!("{} ", answer.words),
        )
    });
    let mut lines = wrapped(&question.text, dialog_room(buffer.area), Style::new());
    lines.extend([Line::default(), Line::from_iter(keys)]);
    let area = centred(buffer.area, DIALOG_WIDTH, lines.len());
    let inside = open_box(area, question.title, theme.accent, buffer);
    // If something must be cut off, it is not the keys.
    let hidden = (lines.len() as u16).saturating_sub(inside.height);
    Paragraph::new(lines)
        .scroll((hidden, 0))
        .render(inside, buffer);
    area
}

fn draw_list(list: &List, theme: &Theme, buffer: &mut Buffer, placement: &mut Placement) -> Rect {
    let screen = buffer.area;
    let area = match (&list.prompt, list.items.first()) {
        (None, _) => centred(screen, LIST_WIDTH, list.items.len()),
        (Some(prompt), None) => centred(
            screen,
            DIALOG_WIDTH,
            1 + advice(prompt, dialog_room(screen), theme).len(),
        ),
        // A long list stands over the panel.
        (Some(_), Some(first)) => {
            let is_narrow = screen.width <= 100 && matches!(first.action, Action::RunByName(_));
            let width = if is_narrow { PALETTE_WIDTH } else { LIST_WIDTH }.min(screen.width);
            let top = u16::from(screen.height > 8);
            Rect::new(screen.right() - width, top, width, screen.height - 2 * top)
        }
    };
    let mut inside = open_box(area, list.title, theme.accent, buffer);
    if let Some(prompt) = &list.prompt {
        let (typed, caret) = typed(prompt, inside.width, theme);
        placement.caret =
            Some(Position::new(inside.x + caret, inside.y)).filter(|&caret| inside.contains(caret));
        let lines = Text::from_iter(
            [typed]
                .into_iter()
                .chain(advice(prompt, inside.width, theme)),
        );
        let height = inside.height.min(lines.height() as u16);
        lines.render(inside, buffer);
        inside.y += height;
        inside.height -= height;
    }
    let rows = list.matches.iter().enumerate().map(|(place, &at)| {
        let item = &list.items[at];
        let number = match list.prompt {
            Some(_) => String::new(),
            None if place < 9 => format!("{} ", place + 1),
            None => "  ".into(),
        };
        let spare = usize::from(inside.width).saturating_sub(number.len() + item.detail.len() + 3);
        // The end of a path says more than its beginning.
        let cut = item.label.chars().count().saturating_sub(spare);
        let label = String::from_iter(item.label.chars().skip(cut));
        Row::new([number.fg(theme.dim)
            + Span::raw(format!("{label:spare$} "))
            + item.detail.clone().fg(theme.dim)])
    });
    let table = Table::new(rows, [Constraint::Fill(1)])
        .highlight_symbol("▶ ")
        .row_highlight_style(theme.chosen());
    let mut state = TableState::new().with_selected(list.selected);
    StatefulWidget::render(table, inside, buffer, &mut state);
    placement.items = inside;
    placement.first_item = state.offset();
    area
}

/// What is typed, scrolled so that the caret is within `width`, and the caret's column.
fn typed<'a>(prompt: &Prompt, width: u16, theme: &Theme) -> (Line<'a>, u16) {
    let symbols = prompt.input.value().chars();
    let room = usize::from(width.saturating_sub(3));
    let cursor = prompt.input.cursor();
    let mut before = printable(&String::from_iter(
        symbols
            .clone()
            .take(cursor)
            .skip(cursor.saturating_sub(room)),
    ));
    while Span::raw(&before).width() > room {
        before.remove(0);
    }
    let caret = 2 + Span::raw(&before).width() as u16;
    let text = before + &printable(&String::from_iter(symbols.skip(cursor)));
    let text = if prompt.is_suggested {
        text.reversed()
    } else {
        text.bold()
    };
    ("› ".fg(theme.accent) + text, caret)
}

fn advice<'a>(prompt: &Prompt, width: u16, theme: &Theme) -> Vec<Line<'a>> {
    let mut lines = match &prompt.error {
        Some(error) => wrapped(error, width, theme.bad),
        None => wrapped(prompt.advice, width, theme.dim),
    };
    let names = prompt.completions.iter().take(MOST_COMPLETIONS);
    lines.extend(names.map(|name| format!("  {}", printable(name)).into()));
    if let more @ 1.. = prompt.completions.len().saturating_sub(MOST_COMPLETIONS) {
        lines.push(format!("  and {more} more").fg(theme.dim).into());
    }
    lines
}
