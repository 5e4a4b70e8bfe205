//! A line to type.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use crossterm::event::{Event, KeyCode, KeyEvent};
use knightpath::words::printable;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use super::Drawn;
use crate::tui::files::paths;
use crate::tui::input::key::Key;
use crate::tui::view::theme::Theme;
use crate::tui::view::widgets::{
    DIALOG_WIDTH, capitalised, centred, dialog_room, open_box, wrapped,
};

const MAX_TYPED: usize = 4096;
const MOST_COMPLETIONS: usize = 6;

/// An error keeps the prompt open, with what was typed.
type Submit<E> = Box<dyn Fn(&mut E, &str) -> Result<()>>;

pub struct Prompt<E> {
    pub(super) title: &'static str,
    /// A line on what to type.
    advice: &'static str,
    input: Input,
    /// Whether the text is still our suggestion, which typing replaces.
    is_suggested: bool,
    is_path: bool,
    error: Option<String>,
    completions: Vec<String>,
    submit: Submit<E>,
}

impl<E> Prompt<E> {
    pub fn new(
        title: &'static str,
        advice: &'static str,
        submit: impl Fn(&mut E, &str) -> Result<()> + 'static,
    ) -> Self {
        Self {
            title,
            advice,
            input: Input::default(),
            is_suggested: false,
            is_path: false,
            error: None,
            completions: Vec::new(),
            submit: Box::new(submit),
        }
    }

    pub fn for_path(
        title: &'static str,
        submit: impl Fn(&mut E, PathBuf) -> Result<()> + 'static,
    ) -> Self {
        let advice = "Tab completes; ~ is your home folder";
        Self {
            is_path: true,
            ..Self::new(title, advice, move |editor, text| {
                submit(editor, paths::expand(text))
            })
        }
    }

    pub fn suggesting(self, text: impl Into<String>) -> Self {
        Self {
            input: Input::new(text.into()),
            is_suggested: true,
            ..self
        }
    }

    pub(super) fn insert(&mut self, text: &str) {
        for symbol in text
            .chars()
            .filter(|symbol| !symbol.is_control())
            .take(MAX_TYPED)
        {
            self.edit(InputRequest::InsertChar(symbol));
        }
    }

    fn edit(&mut self, request: InputRequest) {
        if self.is_suggested && matches!(request, InputRequest::InsertChar(_)) {
            self.input.reset();
        }
        self.input.handle(request);
        self.is_suggested = false;
        self.error = None;
        self.completions.clear();
    }

    pub(super) fn press(mut self, key: KeyEvent, editor: &mut E) -> Option<Self> {
        if Key::from(key).is("Ctrl-C") {
            return None;
        }
        if key.code == KeyCode::Enter {
            let text = self.text().to_owned();
            return self.submit(&text, editor);
        }
        if key.code == KeyCode::Tab && self.is_path {
            let (completed, names) = paths::complete(self.input.value());
            self.input = Input::new(completed);
            self.edit(InputRequest::GoToEnd);
            self.completions = names;
        } else if let Some(request) = to_input_request(&Event::Key(key)) {
            self.edit(request);
        }
        Some(self)
    }

    pub(super) fn text(&self) -> &str {
        self.input.value()
    }

    /// Returns the prompt if it stays open.
    pub(super) fn submit(mut self, text: &str, editor: &mut E) -> Option<Self> {
        let result = match text.trim() {
            "" => Err(anyhow!("type something, or press Esc")),
            text => (self.submit)(editor, text),
        };
        self.error = Some(format!("{:#}", result.err()?));
        Some(self)
    }

    /// What is typed, scrolled so that the caret is within `width`, and the caret's column.
    fn typed(&self, theme: &Theme, width: u16) -> (Line<'_>, u16) {
        let symbols = || self.input.value().chars();
        let room = usize::from(width.saturating_sub(3));
        let cursor = self.input.cursor();
        let mut before = printable(&String::from_iter(
            symbols().take(cursor).skip(cursor.saturating_sub(room)),
        ));
        while Span::raw(&before).width() > room {
            before.remove(0);
        }
        let caret = 2 + Span::raw(&before).width() as u16;
        let after = printable(&String::from_iter(symbols().skip(cursor)));
        let style = if self.is_suggested {
            Style::new().reversed()
        } else {
            Style::new().bold()
        };
        (
            Line::from_iter(["› ".fg(theme.accent), Span::styled(before + &after, style)]),
            caret,
        )
    }

    /// Its lines when it stands in `inside`, and where the caret then is.
    pub(super) fn lines(&self, theme: &Theme, inside: Rect) -> (Vec<Line<'_>>, Option<Position>) {
        let width = inside.width;
        let (typed, caret) = self.typed(theme, width);
        let mut lines = vec![typed];
        lines.extend(match &self.error {
            Some(error) => wrapped(&capitalised(error), width, theme.bad),
            None => wrapped(self.advice, width, theme.dim),
        });
        for name in self.completions.iter().take(MOST_COMPLETIONS) {
            lines.push(format!("  {}", printable(name)).into());
        }
        if self.completions.len() > MOST_COMPLETIONS {
            lines.push(
                Line::from(format!(
                    "  and {} more",
                    self.completions.len() - MOST_COMPLETIONS
                ))
                .fg(theme.dim),
            );
        }
        let caret = Position::new(inside.x + caret, inside.y);
        (lines, inside.contains(caret).then_some(caret))
    }

    pub(super) fn draw(&self, theme: &Theme, buffer: &mut Buffer) -> Drawn {
        let height = self
            .lines(theme, Rect::new(0, 0, dialog_room(buffer.area), 1))
            .0
            .len();
        let area = centred(buffer.area, DIALOG_WIDTH, height);
        let inside = open_box(area, self.title, theme.accent, buffer);
        let (lines, caret) = self.lines(theme, inside);
        Paragraph::new(lines).render(inside, buffer);
        Drawn { area, caret }
    }
}
