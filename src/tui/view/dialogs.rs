//! Menus, prompts, questions and failures, over the board.

use knightpath::internal::words::printable;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::{boxed, capitalised, help, key_hint, wrap};
use crate::tui::app::{App, Notice};
use crate::tui::dialog::{Dialog, Menu, Prompt};
use crate::tui::theme::{Theme, text_on};

const WIDTH: u16 = 60;
const MENU_WIDTH: u16 = 42;
const MOST_COMPLETIONS: usize = 6;

/// Returns where the terminal's own cursor belongs, if text is being typed.
pub fn draw(app: &App, theme: &Theme, buffer: &mut Buffer) -> Option<Position> {
    let width = WIDTH.min(app.screen.width).saturating_sub(4);
    let prose = |text: &str| wrap(text, width).into_iter().map(Line::from);
    if let Some(Notice::Failure { title, cause }) = &app.notice {
        let lines: Vec<Line> = prose(&capitalised(cause)).collect();
        let mut area = centred(app.screen, WIDTH, lines.len());
        area.y = app.screen.height.saturating_sub(area.height + 2);
        Paragraph::new(lines).render(open_box(area, title, theme.bad, buffer), buffer);
    }
    match app.dialog.as_ref()? {
        Dialog::Help { scroll } => help::draw(app, theme, *scroll, buffer),
        &Dialog::Menu { menu, selected } => draw_menu(app.screen, theme, menu, selected, buffer),
        Dialog::Prompt(prompt) => return draw_prompt(app.screen, theme, prompt, width, buffer),
        Dialog::Confirm(question) => {
            let (title, text, answers) = question.words(&app.document.name());
            let answers = answers
                .iter()
                .flat_map(|(key, does)| key_hint(theme, key, &format!("{does}   ")));
            let lines: Vec<Line> = prose(&text)
                .chain([Line::default(), Line::from_iter(answers)])
                .collect();
            let inside = open_box(
                centred(app.screen, WIDTH, lines.len()),
                title,
                theme.accent,
                buffer,
            );
            // If something must be cut off, it is not the keys.
            let hidden = (lines.len() as u16).saturating_sub(inside.height);
            Paragraph::new(lines)
                .scroll((hidden, 0))
                .render(inside, buffer);
        }
    }
    None
}

pub fn centred(screen: Rect, width: u16, lines: usize) -> Rect {
    screen.centered(
        Constraint::Length(width),
        Constraint::Length(lines.min(1000) as u16 + 2),
    )
}

/// Clears `area`, draws a border, and returns the inside.
pub fn open_box(area: Rect, title: &str, colour: Color, buffer: &mut Buffer) -> Rect {
    Clear.render(area, buffer);
    boxed(title, colour, colour)
        .title_style(Style::new().bold())
        .render(area, buffer);
    area.inner(Margin::new(2, 1))
}

/// The menu's box, and the first item that it shows.
fn menu_place(screen: Rect, menu: Menu, selected: usize) -> (Rect, usize) {
    let area = centred(screen, MENU_WIDTH, menu.items().len());
    (area, (selected + 3).saturating_sub(area.height.into()))
}

pub fn menu_item_at(
    screen: Rect,
    menu: Menu,
    selected: usize,
    position: Position,
) -> Option<usize> {
    let (area, first) = menu_place(screen, menu, selected);
    area.inner(Margin::new(1, 1))
        .contains(position)
        .then(|| first + usize::from(position.y - area.y - 1))
}

fn draw_menu(screen: Rect, theme: &Theme, menu: Menu, selected: usize, buffer: &mut Buffer) {
    let (area, first) = menu_place(screen, menu, selected);
    let inside = open_box(area, menu.title(), theme.accent, buffer);
    for ((at, item), row) in menu
        .items()
        .into_iter()
        .enumerate()
        .skip(first)
        .zip(inside.rows())
    {
        let shortcut = if at < 9 {
            (at + 1).to_string()
        } else {
            " ".into()
        };
        let line = match at == selected {
            true => Line::from(format!("▶ {shortcut} {item}"))
                .fg(text_on(theme.accent))
                .bg(theme.accent)
                .bold(),
            false => Line::from_iter([format!("  {shortcut} ").fg(theme.dim), item.into()]),
        };
        line.render(row, buffer);
    }
}

fn draw_prompt(
    screen: Rect,
    theme: &Theme,
    prompt: &Prompt,
    width: u16,
    buffer: &mut Buffer,
) -> Option<Position> {
    let (title, advice) = prompt.purpose.words();
    let (before, after): (String, String) = {
        let symbols = || prompt.input.value().chars();
        (
            symbols().take(prompt.input.cursor()).collect(),
            symbols().skip(prompt.input.cursor()).collect(),
        )
    };
    let (mut before, after) = (printable(&before), printable(&after));
    let room = usize::from(width.saturating_sub(3));
    before = before
        .chars()
        .skip(before.chars().count().saturating_sub(room))
        .collect();
    while Span::raw(&before).width() > room {
        before.remove(0);
    }
    let caret = 2 + Span::raw(&before).width() as u16;
    let style = if prompt.suggested {
        Style::new().reversed()
    } else {
        Style::new().bold()
    };
    let mut lines = vec![Line::from_iter([
        "› ".fg(theme.accent),
        Span::styled(before + &after, style),
    ])];
    let (remark, colour) = prompt
        .error
        .as_ref()
        .map_or((advice.into(), theme.dim), |error| {
            (capitalised(error), theme.bad)
        });
    lines.extend(
        wrap(&remark, width)
            .into_iter()
            .map(|line| Line::from(line).fg(colour)),
    );
    lines.extend(
        prompt
            .completions
            .iter()
            .take(MOST_COMPLETIONS)
            .map(|name| Line::from(format!("  {}", printable(name)))),
    );
    if let more @ 1.. = prompt.completions.len().saturating_sub(MOST_COMPLETIONS) {
        lines.push(Line::from(format!("  and {more} more")).fg(theme.dim));
    }
    let inside = open_box(
        centred(screen, WIDTH, lines.len()),
        title,
        theme.accent,
        buffer,
    );
    Paragraph::new(lines).render(inside, buffer);
    Some(Position::new(inside.x + caret, inside.y)).filter(|&caret| inside.contains(caret))
}
