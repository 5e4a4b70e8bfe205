//! The editor without a terminal: strings of keys in, screens out.

mod chess;
mod commands;
mod drawing;
mod editing;
mod first_minute;
mod fuzz;
mod modes;
mod saving;
mod screens;
#[cfg(unix)]
mod solver;
mod work;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crossterm::event::{Event, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use knightpath::draw::Shade;
use knightpath::format::{Legend, read_board, saved_form};
use knightpath::{Leaper, Square};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::app::App;
use super::files::records::Records;
use super::input::key::Key;
use super::view::theme::{Depth, Theme};
use super::{Launch, Opened, Review, view};

const DETOUR: &str = "..X..\nS...D\n..X..\n.....\n";

/// Someone at the editor. The clock moves only when a test says so.
struct User {
    app: App,
    theme: Theme,
    screen: Rect,
}

fn launch(rows: &str) -> Launch {
    Launch {
        opened: Opened::unnamed(read_board(rows, &Legend::default()).unwrap()),
        legend: Legend::default(),
        leaper: Leaper::KNIGHT,
        seed: 1,
        mode: "path".into(),
        view: Default::default(),
        review: None,
        solver: None,
    }
}

impl User {
    fn launch(opened: Opened, review: Option<Review>) -> Self {
        Self::start(Launch {
            opened,
            review,
            ..launch(DETOUR)
        })
    }

    fn start(launch: Launch) -> Self {
        Self::keeping(Records::default(), launch)
    }

    fn keeping(records: Records, launch: Launch) -> Self {
        let app = App::new(launch, records, Arc::new(|| ()));
        Self {
            app,
            theme: Theme::new(Shade::Dark, Depth::True, false),
            screen: Rect::ZERO,
        }
        .sized(80, 24)
    }

    fn on(rows: &str) -> Self {
        Self::start(launch(rows))
    }

    fn on_file(path: &Path) -> Self {
        Self::launch(Opened::file_or_new(path, &Legend::default()).unwrap(), None)
    }

    fn sized(mut self, width: u16, height: u16) -> Self {
        self.handle(Event::Resize(width, height));
        self
    }

    fn handle(&mut self, event: Event) -> &mut Self {
        if let Event::Resize(width, height) = event {
            self.screen = Rect::new(0, 0, width, height);
        }
        self.app.handle(event);
        self
    }

    /// Brings the state up to date, background work included.
    fn settle(&mut self) -> &mut Self {
        self.tick();
        while self.app.activity().is_some() || self.app.is_waiting() {
            std::thread::sleep(Duration::from_millis(1));
            self.tick();
        }
        self
    }

    /// What the event loop does round each frame.
    fn tick(&mut self) -> &mut Self {
        self.app.update();
        self.app.editor.work().frame_shown();
        self
    }

    /// Keys by their names, with spaces between. Each waits for the work of the last.
    fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.settle().burst(name);
        }
        self
    }

    /// Keys that come faster than frames.
    fn burst(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.handle(key(name));
        }
        self
    }

    fn enter(&mut self, text: impl AsRef<Path>) -> &mut Self {
        self.handle(Event::Paste(text.as_ref().to_str().unwrap().into()))
            .press("Enter")
    }

    /// By way of the palette.
    fn command(&mut self, name: &str) -> &mut Self {
        self.press(":").enter(name)
    }

    fn switch_to(&mut self, mode: &str) -> &mut Self {
        while super::MODES[self.app.current()].0 != mode {
            self.press("Tab");
        }
        self
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        let editor = &mut self.settle().app.editor;
        editor.set_clock(editor.now() + Duration::from_secs_f64(seconds));
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, Position { x, y }: Position) {
        self.handle(Event::Mouse(MouseEvent {
            kind,
            column: x,
            row: y,
            modifiers: KeyModifiers::NONE,
        }));
    }

    /// Presses on the first square, passes over the others and lets go.
    fn drag(&mut self, names: &str) -> &mut Self {
        let view = self.settle().app.editor.viewport();
        let mut kind = MouseEventKind::Down(MouseButton::Left);
        for name in names.split(' ') {
            let seen = self.app.editor.seen(self.square(name));
            self.mouse(kind, view.position(seen).unwrap());
            kind = MouseEventKind::Drag(MouseButton::Left);
        }
        self.mouse(MouseEventKind::Up(MouseButton::Left), Position::ORIGIN);
        self
    }

    fn square(&self, name: &str) -> Square {
        self.app.editor.board().size().parse_square(name).unwrap()
    }

    fn rows(&mut self) -> String {
        let document = self.settle().app.editor.document();
        saved_form(document.board(), document.setup())
    }

    /// What `Y` copies.
    fn numbered(&mut self) -> String {
        self.copied("Y")
    }

    fn copied(&mut self, key: &str) -> String {
        match self.press(key).settle().app.order.take() {
            Some(super::editor::Order::Copy(copied)) => copied.text,
            other => panic!("{other:?}"),
        }
    }

    /// Draws the state as it is, without waiting for anything.
    fn frame(&self) -> Buffer {
        let mut terminal =
            Terminal::new(TestBackend::new(self.screen.width, self.screen.height)).unwrap();
        let drawn = terminal.draw(|frame| {
            view::draw(&self.app, &self.theme, frame);
        });
        drawn.unwrap().buffer.clone()
    }

    fn screen(&mut self) -> String {
        text(&self.settle().frame())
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

fn key(name: &str) -> Event {
    let Key { code, held } = Key::named(name);
    Event::Key(KeyEvent::new(code, held))
}
