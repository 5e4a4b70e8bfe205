//! The editor without a terminal: strings of keys in, screens out.

mod editing;
mod fuzz;
mod modes;
mod saving;
mod screens;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use knightpath::internal::format::{Legend, read_board};
use knightpath::{Leaper, Square};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::app::App;
use super::job::Waker;
use super::theme::{Depth, Shade, Theme};
use super::{Exhibit, Launch, Opened, view};

const DETOUR: &str = "..X..\nS...D\n..X..\n.....\n";

/// Its clock moves only when a test says so.
struct Editor {
    app: App,
    theme: Theme,
}

impl Editor {
    fn launch(opened: Opened, exhibit: Option<Exhibit>) -> Self {
        let launch = Launch {
            opened,
            legend: Legend::default(),
            leaper: Leaper::KNIGHT,
            seed: 1,
            exhibit,
        };
        let app = App::new(launch, None, &(Arc::new(|| ()) as Waker));
        Self {
            app,
            theme: Theme::new(Shade::Dark, Depth::True, false),
        }
        .sized(80, 24)
    }

    fn on(rows: &str) -> Self {
        Self::launch(
            Opened::unnamed(read_board(rows, &Legend::default()).unwrap()),
            None,
        )
    }

    fn on_file(path: &Path) -> Self {
        Self::launch(Opened::file_or_new(path, &Legend::default()).unwrap(), None)
    }

    fn sized(mut self, width: u16, height: u16) -> Self {
        self.app.handle(Event::Resize(width, height));
        self
    }

    /// Brings the state up to date, background work included.
    fn settle(&mut self) {
        self.app.refresh();
        while self.app.activity().is_some() {
            std::thread::sleep(Duration::from_millis(1));
            self.app.refresh();
        }
    }

    /// Keys by their names in the table, with spaces between.
    fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.settle();
            self.app.handle(Event::Key(key(name)));
        }
        self
    }

    fn enter(&mut self, text: impl AsRef<Path>) -> &mut Self {
        self.app
            .handle(Event::Paste(text.as_ref().to_str().unwrap().into()));
        self.press("Enter")
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        self.settle();
        self.app.now += Duration::from_secs_f64(seconds);
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, Position { x, y }: Position) {
        self.app.handle(Event::Mouse(MouseEvent {
            kind,
            column: x,
            row: y,
            modifiers: KeyModifiers::NONE,
        }));
    }

    /// Presses on the first square, passes over the others and lets go.
    fn drag(&mut self, names: &str) -> &mut Self {
        self.settle();
        let view = self.app.viewport();
        for (at, name) in names.split(' ').enumerate() {
            let kind = if at == 0 {
                MouseEventKind::Down
            } else {
                MouseEventKind::Drag
            }(MouseButton::Left);
            self.mouse(kind, view.rect(self.square(name)).unwrap().as_position());
        }
        self.mouse(MouseEventKind::Up(MouseButton::Left), Position::ORIGIN);
        self
    }

    fn square(&self, name: &str) -> Square {
        self.app.board().size().parse_square(name).unwrap()
    }

    fn rows(&self) -> String {
        self.app.board().to_string()
    }

    /// Draws the state as it is, without waiting for anything.
    fn frame(&self) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(
            self.app.screen.width,
            self.app.screen.height,
        ))
        .unwrap();
        terminal
            .draw(|frame| view::draw(&self.app, &self.theme, frame))
            .unwrap()
            .buffer
            .clone()
    }

    fn screen(&mut self) -> String {
        self.settle();
        text(&self.frame())
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(words), "no {words:?} on\n{screen}");
        self
    }

    #[track_caller]
    fn hides(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(words), "{words:?} on\n{screen}");
        self
    }
}

fn text(buffer: &Buffer) -> String {
    let row = |y| {
        (0..buffer.area.width)
            .map(|x| buffer[(x, y)].symbol())
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    (0..buffer.area.height)
        .map(row)
        .collect::<Vec<_>>()
        .join("\n")
}

fn key(name: &str) -> KeyEvent {
    use KeyCode::*;
    let prefixes = [
        ("Ctrl-", KeyModifiers::CONTROL),
        ("Alt-", KeyModifiers::ALT),
        ("Shift-", KeyModifiers::SHIFT),
    ];
    if let Some((rest, held)) = prefixes
        .iter()
        .find_map(|(prefix, held)| Some((name.strip_prefix(prefix)?, *held)))
    {
        return KeyEvent::new(key(rest).code, held);
    }
    let named = [
        Up, Down, Left, Right, Enter, Esc, Tab, BackTab, Home, End, PageUp, PageDown, Backspace,
    ];
    match name {
        "Space" => Char(' '),
        "F1" => F(1),
        _ => named
            .into_iter()
            .find(|code| format!("{code:?}") == name)
            .unwrap_or_else(|| Char(name.parse().unwrap())),
    }
    .into()
}
