//! The boxes that open over the board. Each carries what it will do to the editor, `E`, so none knows the editor.

mod help;
mod menu;
mod picker;
mod prompt;
mod question;

use crossterm::event::{KeyCode, KeyEvent, MouseEvent, MouseEventKind};
pub use help::{Help, Primer, Section};
pub use menu::Menu;
pub use picker::{Item, Picker};
pub use prompt::Prompt;
pub use question::Question;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::view::theme::Theme;

pub type Action<E> = Box<dyn FnOnce(&mut E)>;

pub enum Dialog<E> {
    Help(Help),
    Menu(Menu<E>),
    Picker(Picker<E>),
    Prompt(Prompt<E>),
    Question(Question<E>),
}

/// Where a dialog was drawn.
pub struct Drawn {
    pub area: Rect,
    /// Where the terminal's own cursor belongs, if text is being typed.
    pub caret: Option<Position>,
}

impl From<Rect> for Drawn {
    fn from(area: Rect) -> Self {
        Self { area, caret: None }
    }
}

impl<E> Dialog<E> {
    /// Returns the dialog if it stays open.
    pub fn press(self, key: KeyEvent, screen: Rect, editor: &mut E) -> Option<Self> {
        if key.code == KeyCode::Esc {
            return None;
        }
        match self {
            Self::Help(help) => help.press(key.into(), screen).map(Self::Help),
            Self::Menu(menu) => menu.press(key.into(), editor).map(Self::Menu),
            Self::Picker(picker) => picker.press(key, editor).map(Self::Picker),
            Self::Prompt(prompt) => prompt.press(key, editor).map(Self::Prompt),
            Self::Question(question) => question.press(key.into(), editor).map(Self::Question),
        }
    }

    pub fn point(self, mouse: MouseEvent, screen: Rect, editor: &mut E) -> Option<Self> {
        match (self, mouse.kind) {
            (Self::Menu(menu), MouseEventKind::Down(_)) => {
                menu.click(Position::new(mouse.column, mouse.row), screen, editor);
                None
            }
            (Self::Help(_), MouseEventKind::Down(_)) => None,
            (dialog, MouseEventKind::ScrollUp) => dialog.press(KeyCode::Up.into(), screen, editor),
            (dialog, MouseEventKind::ScrollDown) => {
                dialog.press(KeyCode::Down.into(), screen, editor)
            }
            (dialog, _) => Some(dialog),
        }
    }

    pub fn paste(&mut self, text: &str, editor: &mut E) {
        match self {
            Self::Prompt(prompt) => prompt.insert(text.trim()),
            Self::Picker(picker) => picker.insert(text.trim(), editor),
            Self::Help(_) | Self::Menu(_) | Self::Question(_) => {}
        }
    }

    /// Whether Ctrl-C is the dialog's to answer. Elsewhere it means quit.
    pub fn takes_interrupt(&self) -> bool {
        match self {
            Self::Prompt(_) | Self::Picker(_) => true,
            Self::Question(question) => question.takes("Ctrl-C"),
            Self::Help(_) | Self::Menu(_) => false,
        }
    }

    pub fn draw(&self, theme: &Theme, buffer: &mut Buffer) -> Drawn {
        match self {
            Self::Help(help) => help.draw(theme, buffer).into(),
            Self::Menu(menu) => menu.draw(theme, buffer).into(),
            Self::Picker(picker) => picker.draw(theme, buffer),
            Self::Prompt(prompt) => prompt.draw(theme, buffer),
            Self::Question(question) => question.draw(theme, buffer).into(),
        }
    }
}

impl<E> From<Help> for Dialog<E> {
    fn from(help: Help) -> Self {
        Self::Help(help)
    }
}

impl<E> From<Menu<E>> for Dialog<E> {
    fn from(menu: Menu<E>) -> Self {
        Self::Menu(menu)
    }
}

impl<E> From<Picker<E>> for Dialog<E> {
    fn from(picker: Picker<E>) -> Self {
        Self::Picker(picker)
    }
}

impl<E> From<Prompt<E>> for Dialog<E> {
    fn from(prompt: Prompt<E>) -> Self {
        Self::Prompt(prompt)
    }
}

impl<E> From<Question<E>> for Dialog<E> {
    fn from(question: Question<E>) -> Self {
        Self::Question(question)
    }
}
