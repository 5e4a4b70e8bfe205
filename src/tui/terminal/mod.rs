//! The event loop: draw, sleep until something happens, take in all that has, and draw again.

mod events;
mod screen;

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::clipboard::CopyToClipboard;
use events::Message;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use screen::Screen;

use super::app::{App, Launch};
use super::editor::Exit;
use super::job::Waker;
use super::recovery::{Recovery, state_folder};
use super::theme::{Appearance, Theme};
use super::view;
use crate::{files, signals};

const ANIMATION_FRAME: Duration = Duration::from_millis(20);
const SPINNER_FRAME: Duration = Duration::from_millis(100);
/// Input that never pauses still gets a frame this often.
const LONGEST_BURST: Duration = Duration::from_millis(50);

type Output = Terminal<CrosstermBackend<BufWriter<Stdout>>>;

pub fn run(launch: Launch, appearance: Appearance) -> Result<()> {
    let (sender, messages) = mpsc::channel();
    events::watch_signals(&sender)?;
    let theme = Theme::detect(appearance);
    let screen = Screen::enter(!appearance.no_mouse)
        .context("cannot take over the terminal; `knightpath solve` needs none")?;
    events::watch_input(&sender);
    let waker: Waker = Arc::new(move || drop(sender.send(Message::Answer)));
    let mut app = App::new(launch, state_folder().map(Recovery::new), &waker);

    let ended = event_loop(&mut app, &theme, &screen, &messages);
    if app.exit == Some(Exit::Clean) {
        app.editor
            .document
            .mark_saved(app.editor.document.version());
    }
    if let Some(mut recovery) = app.editor.recovery.take() {
        recovery.follow(&app.editor.document);
        recovery.finish();
    }
    files::remove_unfinished();
    drop(screen);
    if let Some(signal) = ended? {
        signals::die_of(signal);
    }
    Ok(())
}

fn output() -> io::Result<ManuallyDrop<Output>> {
    // Never dropped: that prints, and printing to a terminal that has hung up panics.
    Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(
        1 << 18,
        io::stdout(),
    )))
    .map(ManuallyDrop::new)
}

/// Returns the signal that ended it, if one did.
fn event_loop(
    app: &mut App,
    theme: &Theme,
    screen: &Screen,
    messages: &Receiver<Message>,
) -> Result<Option<i32>> {
    let mut terminal = output()?;
    while app.exit.is_none() {
        app.resize(terminal.size()?.into());
        app.editor.now = Instant::now();
        app.update();
        if app.exit.is_some() {
            break;
        }
        if let Some(recovery) = &mut app.editor.recovery {
            recovery.follow(&app.editor.document);
        }
        terminal.draw(|frame| {
            // The window may have changed again since it was measured.
            app.resize(frame.area());
            view::draw(app, theme, frame);
        })?;
        if let Some(text) = app.clipboard.take() {
            crossterm::execute!(
                terminal.backend_mut(),
                CopyToClipboard::to_clipboard_from(text)
            )?;
        }

        let sleep = match app.activity() {
            _ if app.mode().replay().is_playing() => ANIMATION_FRAME,
            Some(_) => SPINNER_FRAME,
            None => Duration::MAX,
        };
        let first = messages.recv_timeout(sleep).ok();
        app.editor.now = Instant::now();
        for message in first.into_iter().chain(messages.try_iter()) {
            match message {
                Message::Input(event) => app.handle(event),
                Message::Answer => {}
                Message::Signal(signal) => return Ok(Some(signal)),
                Message::Suspend => {
                    screen.suspend()?;
                    terminal = output()?;
                }
            }
            if app.exit.is_some() || app.editor.now.elapsed() > LONGEST_BURST {
                break;
            }
        }
    }
    Ok(None)
}
