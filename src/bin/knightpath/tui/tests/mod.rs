//! The editor without a terminal: strings of keys in, screens out.

mod chess;
mod commands;
mod door;
mod drawing;
mod editing;
mod effect;
mod exports;
mod first_minute;
mod fuzz;
mod modes;
mod nothing_lost;
mod replay;
mod saving;
mod screens;
#[cfg(unix)]
mod solver;
mod work;

use std::{
    path::Path,
    time::{Duration, Instant},
};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use knightpath::{
    Leaper, Square,
    draw::Shade,
    format::{Legend, read_board, saved_form},
};
use ratatui::{
    Terminal,
    backend::TestBackend,
    buffer::Buffer,
    layout::{Position, Rect},
};

use strum::VariantArray;

use super::{
    action::{Action, Key, TerminalAction, table},
    app::App,
    theme::Theme,
};
use crate::launch::{Launch, ModeName, Opened, settings::Depth};

const DETOUR: &str = "..X..\nS...D\n..X..\n.....\n";

/// Someone at the editor. The clock moves only when a test says so.
struct User {
    app: App,
    theme: Theme,
    /// The last thing that the app handed to the event loop.
    handed: Option<TerminalAction>,
}

/// So many cases, or as many times more as `TEST_EFFORT` says.
fn effort(cases: u64) -> u64 {
    cases * crate::system::variable("TEST_EFFORT").parse().unwrap_or(1)
}

fn launch(rows: &str) -> Launch {
    launch_of(read_board(rows, &Legend::default()).unwrap().into())
}

fn launch_of(opened: Opened) -> Launch {
    Launch {
        seed: 1,
        ..Launch::new(opened, Legend::default(), Leaper::KNIGHT)
    }
}

fn file(path: &Path) -> Opened {
    Opened::file(path, &Legend::default(), &Default::default()).unwrap()
}

fn blank(side: i64) -> User {
    User::open(Opened::blank(knightpath::Size::new(side, side)).unwrap())
}

impl User {
    fn open(opened: Opened) -> Self {
        Self::start(launch_of(opened))
    }

    fn start(launch: Launch) -> Self {
        Self::keeping(None, launch)
    }

    fn keeping(state_folder: Option<&Path>, launch: Launch) -> Self {
        Self {
            app: App::new(launch, state_folder),
            theme: Theme::new(Shade::Dark, Depth::True, false),
            handed: None,
        }
        .sized(80, 24)
    }

    fn on(rows: &str) -> Self {
        Self::start(launch(rows))
    }

    fn on_file(path: &Path) -> Self {
        Self::open(file(path))
    }

    fn sized(mut self, width: u16, height: u16) -> Self {
        self.handle(Event::Resize(width, height));
        self
    }

    fn handle(&mut self, event: Event) -> &mut Self {
        if let Event::Resize(width, height) = event {
            self.app.screen = Rect::new(0, 0, width, height);
        }
        self.app.receive(event, Instant::now());
        self.carry_out()
    }

    fn carry_out(&mut self) -> &mut Self {
        while let Some(action) = self.app.run() {
            self.handed = Some(action);
        }
        self
    }

    /// Brings the state up to date, background work included.
    fn settle(&mut self) -> &mut Self {
        self.tick();
        while self.app.activity().is_some()
            || !self.app.editor.tasks.is_idle()
            || self.app.is_waiting()
        {
            std::thread::sleep(Duration::from_millis(1));
            self.tick();
        }
        self
    }

    /// What the event loop does round each frame.
    fn tick(&mut self) -> &mut Self {
        self.carry_out().app.update();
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
        while self.app.editor.mode.to_string().to_lowercase() != mode {
            self.press("Tab");
        }
        self
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        let editor = &mut self.settle().app.editor;
        editor.now += Duration::from_secs_f64(seconds);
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

    /// The terminal closes. Returns once the recovery file is free for the next editor.
    fn hang_up(mut self, state_folder: &Path) {
        let app = &mut self.settle().app;
        app.recovery.follow(app.editor.document());
        app.recovery.flush();
        drop(self);
        for entry in state_folder.read_dir().unwrap().flatten() {
            while crate::system::files::lock(&entry.path()).is_err() {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    fn square(&self, name: &str) -> Square {
        self.app.editor.size().parse_square(name).unwrap()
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
        match self.press(key).settle().handed.take() {
            Some(TerminalAction::Copy(copied)) => copied.text,
            other => panic!("{other:?}"),
        }
    }

    /// Draws the state as it is, without waiting for anything.
    fn frame(&mut self) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(
            self.app.screen.width,
            self.app.screen.height,
        ))
        .unwrap();
        let drawn = terminal.draw(|frame| {
            self.app.draw(&self.theme, frame);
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
    let Key { code, held } = name.parse().expect(name);
    let mut event = KeyEvent::new(code, held);
    // As a terminal sends it.
    if let (KeyCode::Char(letter), KeyModifiers::CONTROL) = (&mut event.code, event.modifiers) {
        letter.make_ascii_lowercase();
    }
    Event::Key(event)
}
