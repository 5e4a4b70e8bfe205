//! The event loop: draw, sleep until something happens, take in all that has, and draw again.

#[cfg(any(test, not(unix)))]
mod burst;
mod clipboard;
#[cfg(unix)]
mod decoder;
mod input;
mod message;
mod screen;
#[cfg(unix)]
mod signals;

use std::collections::VecDeque;
use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clipboard::Copied;
use knightpath::internal::draw::Shade;
use message::{Message, Reply};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use screen::Screen;

use super::app::{App, Launch};
use super::editor::Exit;
use super::job::Waker;
use super::recovery::{Recovery, state_folder};
use super::theme::{Appearance, Depth, Theme};
use super::view;
use crate::files;

const ANIMATION_FRAME: Duration = Duration::from_millis(20);
const SPINNER_FRAME: Duration = Duration::from_millis(100);
/// Input that never pauses still gets a frame this often.
const LONGEST_BURST: Duration = Duration::from_millis(50);
/// How long the first frame, and the way out, wait for the terminal's replies. Later ones still count.
const REPLY_PATIENCE: Duration = Duration::from_millis(150);

const ASK_BACKGROUND: &str = "\x1b]11;?\x1b\\";
const ASK_ATTRIBUTES: &str = "\x1b[c";

type Output = Terminal<CrosstermBackend<BufWriter<Stdout>>>;

pub fn run(launch: Launch, appearance: Appearance) -> Result<()> {
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    signals::watch(&sender)?;
    let cannot = "cannot take over the terminal; `knightpath solve` needs none";
    let screen = Screen::enter(!appearance.no_mouse).context(cannot)?;
    input::watch(&sender).context(cannot)?;
    let waker: Waker = Arc::new(move || drop(sender.send(Message::Wake)));
    let mut session = Session {
        app: App::new(launch, state_folder().map(Recovery::new), &waker),
        theme: appearance.theme(Shade::Dark),
        appearance,
        output: output()?,
        screen,
        messages,
        held: VecDeque::new(),
        unanswered: 0,
    };
    let ended = session.run();
    session.close();
    if let Some(signal) = ended? {
        crate::signals::die_of(signal);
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

struct Session {
    app: App,
    appearance: Appearance,
    theme: Theme,
    screen: Screen,
    output: ManuallyDrop<Output>,
    messages: Receiver<Message>,
    /// What came while we waited for replies.
    held: VecDeque<Message>,
    /// How many requests for its attributes the terminal has yet to answer.
    unanswered: usize,
}

impl Session {
    /// Returns the signal that ended it, if one did.
    fn run(&mut self) -> Result<Option<i32>> {
        self.ask()?;
        self.await_replies();
        loop {
            self.app.resize(self.output.size()?.into());
            self.app.draw_in(self.theme.text_medium());
            self.app.editor.now = Instant::now();
            self.app.update();
            if self.app.exit.is_some() {
                return Ok(None);
            }
            self.draw()?;
            let sleep = self.sleep();
            let mut next = self
                .held
                .pop_front()
                .or_else(|| self.messages.recv_timeout(sleep).ok());
            self.app.editor.now = Instant::now();
            while let Some(message) = next {
                match message {
                    Message::Input(event) => self.app.handle(event),
                    Message::Reply(reply) => self.hear(reply),
                    Message::Wake => {}
                    Message::Signal(signal) => return Ok(Some(signal)),
                    Message::Suspend => self.suspend()?,
                    Message::Continued => self.resume()?,
                }
                if self.app.exit.is_some() || self.app.editor.now.elapsed() > LONGEST_BURST {
                    break;
                }
                next = self
                    .held
                    .pop_front()
                    .or_else(|| self.messages.try_recv().ok());
            }
        }
    }

    fn sleep(&self) -> Duration {
        if self.app.mode().replay().is_playing() {
            ANIMATION_FRAME
        } else if self.app.activity().is_some() {
            SPINNER_FRAME
        } else {
            Duration::MAX
        }
    }

    fn ask(&mut self) -> io::Result<()> {
        if cfg!(unix) && self.appearance.theme.is_none() && self.appearance.depth() != Depth::None {
            let out = self.output.backend_mut();
            write!(out, "{ASK_BACKGROUND}{ASK_ATTRIBUTES}")?;
            out.flush()?;
            self.unanswered += 1;
        }
        Ok(())
    }

    fn await_replies(&mut self) {
        let deadline = Instant::now() + REPLY_PATIENCE;
        while self.unanswered > 0 {
            match self
                .messages
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                Ok(Message::Reply(reply)) => self.hear(reply),
                Ok(other) => self.held.push_back(other),
                Err(_) => return,
            }
        }
    }

    fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Background(shade) => self.theme = self.appearance.theme(shade),
            Reply::Attributes(_) => self.unanswered = self.unanswered.saturating_sub(1),
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        let (app, theme) = (&mut self.app, &self.theme);
        if let Some(recovery) = &mut app.editor.recovery {
            recovery.follow(&app.editor.document);
        }
        match app.clipboard.take().map(|text| clipboard::copy(&text)) {
            Some(Ok(Copied::ToTmux)) => app
                .editor
                .say("In tmux's paste buffer, and the clipboard if tmux passes it on"),
            Some(Err(error)) => app.editor.fail("Not copied", &error),
            Some(Ok(Copied::ToTerminal)) | None => {}
        }
        self.output.draw(|frame| {
            // The window may have changed again since it was measured.
            app.resize(frame.area());
            view::draw(app, theme, frame);
        })?;
        Ok(())
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.await_replies();
        self.screen.suspend()?;
        self.resume()
    }

    fn resume(&mut self) -> io::Result<()> {
        self.screen.take_over()?;
        self.output = output()?;
        Ok(())
    }

    fn close(mut self) {
        let editor = &mut self.app.editor;
        editor.task = None;
        if self.app.exit == Some(Exit::Clean) {
            editor.document.mark_saved(editor.document.version());
        }
        if let Some(mut recovery) = editor.recovery.take() {
            recovery.follow(&editor.document);
            recovery.finish();
        }
        files::remove_unfinished();
        // A reply that came after we had gone would be typed into the shell.
        self.await_replies();
    }
}
