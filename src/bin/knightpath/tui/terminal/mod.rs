//! The event loop: draw, sleep until something happens, take in all that has, and draw again.

#[cfg(any(test, not(unix)))]
mod burst;
mod clipboard;
#[cfg(unix)]
mod decoder;
mod display;
mod graphics;
mod input;
mod message;
mod pixels;
mod replies;
mod screen;

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use display::Display;
use message::Message;
use screen::Screen;

use super::app::{App, Launch};
use super::editor::{Exit, Order};
use super::files::records::Records;
use super::files::settings::{self, AppearanceFlags};
use super::work::Waker;
use crate::system::signals::{self, Signal};

const ANIMATION_FRAME: Duration = Duration::from_millis(20);
const SPINNER_FRAME: Duration = Duration::from_millis(100);
/// Input that never pauses still gets a frame this often.
const LONGEST_BURST: Duration = Duration::from_millis(50);
/// How long the first frame, and the way out, wait for the terminal's replies. Later ones still count.
const REPLY_PATIENCE: Duration = Duration::from_millis(150);
/// After a signal the event loop gets this long to end by itself. It may be stuck writing to a terminal that nobody reads.
const GRACE: Duration = Duration::from_secs(3);

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn is_remote() -> bool {
    ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"]
        .into_iter()
        .any(is_set)
}

pub fn run(launch: Launch, flags: AppearanceFlags) -> Result<()> {
    let (appearance, complaints) = settings::appearance(flags);
    let (sender, messages) = mpsc::channel();
    let on_signal = sender.clone();
    signals::watch(move |signal| {
        let _ = on_signal.send(Message::Signal(signal));
        if let Signal::End(number) = signal {
            std::thread::sleep(GRACE);
            signals::die_of(number);
        }
    })?;
    let cannot = "cannot take over the terminal; `knightpath solve` needs none";
    let screen = Screen::enter(appearance.has_mouse).context(cannot)?;
    input::watch(&sender).context(cannot)?;
    let waker: Waker = Arc::new(move || drop(sender.send(Message::Wake)));
    let mut session = Session {
        app: App::new(launch, Records::load(), waker),
        display: Display::new(appearance)?,
        screen,
        messages,
        held: VecDeque::new(),
    };
    let (records, document) = session.app.editor.records();
    if let Some(path) = document.path().filter(|path| path.is_file()) {
        records.recent.add(path);
    }
    if let Err(error) = complaints {
        session.app.editor.fail("Settings", &error);
    }
    let ended = session.run();
    session.close();
    if let Some(signal) = ended? {
        signals::die_of(signal);
    }
    signals::tidy();
    Ok(())
}

struct Session {
    app: App,
    display: Display,
    screen: Screen,
    messages: Receiver<Message>,
    /// What came while we waited for replies.
    held: VecDeque<Message>,
}

impl Session {
    /// Returns the signal that ended it, if one did.
    fn run(&mut self) -> Result<Option<i32>> {
        self.await_replies();
        if self.display.pixels.are_lacking() {
            self.app
                .editor
                .say("--graphics has no effect here: tmux and its like pass no pixels on");
        }
        loop {
            let began = Instant::now();
            self.obey()?;
            self.display.pixels.offer(&mut self.app.editor);
            self.display.measure(&mut self.app)?;
            self.app.editor.set_clock(began);
            self.app.update();
            if self.app.exit.is_some() {
                return Ok(None);
            }
            // A key that had to wait may have left an order.
            if self.app.order.is_some() {
                continue;
            }
            self.display.draw(&self.app)?;
            self.app.editor.work().frame_shown();
            let (records, document) = self.app.editor.records();
            if let Some(recovery) = &mut records.recovery {
                recovery.follow(document);
            }
            if let Some(signal) = self.take_messages(began)? {
                return Ok(Some(signal));
            }
        }
    }

    /// Sleeps until the next frame is due or something calls for one, and then takes in all that has happened.
    fn take_messages(&mut self, last_frame: Instant) -> Result<Option<i32>> {
        let interval = if self.app.mode().replay().is_playing() {
            ANIMATION_FRAME
        } else if self.app.activity().is_some() || self.app.mode().is_timing() {
            SPINNER_FRAME
        } else {
            self.display.patience()
        };
        let mut woken: Option<Instant> = None;
        while self.app.exit.is_none()
            && self.app.order.is_none()
            && woken.is_none_or(|woken| woken.elapsed() < LONGEST_BURST)
        {
            let sleep = if woken.is_some() {
                Duration::ZERO
            } else {
                interval.saturating_sub(last_frame.elapsed())
            };
            let Some(message) = self
                .held
                .pop_front()
                .or_else(|| self.messages.recv_timeout(sleep).ok())
            else {
                break;
            };
            self.app.editor.set_clock(Instant::now());
            match message {
                Message::Input(event) => self.app.handle(event),
                Message::Reply(reply) => {
                    if !self.display.hear(reply) {
                        continue;
                    }
                }
                Message::Wake | Message::Signal(Signal::Resized) => {}
                Message::Signal(Signal::End(signal)) => return Ok(Some(signal)),
                Message::Signal(Signal::Suspend) => self.suspend()?,
                Message::Signal(Signal::Continued) => self.resume()?,
            }
            woken.get_or_insert_with(Instant::now);
        }
        Ok(None)
    }

    fn await_replies(&mut self) {
        let deadline = Instant::now() + REPLY_PATIENCE;
        while self.display.expects_reply() {
            match self
                .messages
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                Ok(Message::Reply(reply)) => {
                    self.display.hear(reply);
                }
                Ok(other) => self.held.push_back(other),
                Err(_) => return,
            }
        }
    }

    fn obey(&mut self) -> io::Result<()> {
        let editor = &mut self.app.editor;
        match self.app.order.take() {
            Some(Order::Copy(copied)) => clipboard::copy(editor, copied),
            Some(Order::SwitchPixels) => self.display.pixels.switch(editor),
            Some(Order::JudgePixels(sight)) => self.display.pixels.judge(sight, editor),
            Some(Order::Redraw) => self.display.start_over()?,
            None => {}
        }
        Ok(())
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.await_replies();
        self.screen.suspend();
        self.resume()
    }

    fn resume(&mut self) -> io::Result<()> {
        self.screen.take_over()?;
        self.display.start_over()
    }

    fn close(mut self) {
        let (records, document) = self.app.editor.records();
        if let Some(mut recovery) = records.recovery.take() {
            match self.app.exit {
                Some(Exit::Clean) => recovery.discard(),
                Some(Exit::Abrupt) | None => recovery.follow(document),
            }
            recovery.finish();
        }
        // A reply that came after we had gone would be typed into the shell.
        self.await_replies();
    }
}
