//! The event loop: draw, sleep until something happens, take in all that has, and draw again.

mod burst;
#[cfg(unix)]
mod decoder;
mod display;
mod graphics;
mod input;
mod message;
mod pixels;
mod replies;
mod screen;

use std::{
    collections::VecDeque,
    io,
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use display::Display;
use message::{Message, Stamped};
use screen::Screen;

use super::{
    action::{Action, Notice, TerminalAction},
    app::App,
    jobs::{Task, WAKER},
    storage::{opening, state_folder},
};
use crate::{
    launch::{
        Launch,
        settings::{self, AppearanceFlags},
    },
    system::{
        clipboard,
        signals::{self, Signal},
    },
};

const ANIMATION_FRAME: Duration = Duration::from_millis(20);
const SPINNER_FRAME: Duration = Duration::from_millis(100);
/// Input that never pauses still gets a frame this often.
const LONGEST_BURST: Duration = Duration::from_millis(50);
/// How long the first frame, and the way out, wait for the terminal's replies. Later ones still count.
const REPLY_PATIENCE: Duration = Duration::from_millis(150);
/// After a signal the event loop gets this long to end by itself. It may be stuck writing to a terminal that nobody reads.
const GRACE: Duration = Duration::from_secs(3);

pub fn run(launch: Launch, flags: AppearanceFlags) -> Result<()> {
    let (appearance, complaints) = settings::appearance(flags);
    let (sender, messages) = mpsc::channel();
    let on_signal = sender.clone();
    signals::watch(move |signal| {
        let _ = on_signal.send(Message::Signal(signal).into());
        if let Signal::End(number) = signal {
            std::thread::sleep(GRACE);
            signals::die_of(number);
        }
    })?;
    let cannot = "cannot take over the terminal; `knightpath solve` needs none";
    let screen = Screen::enter(appearance.has_mouse).context(cannot)?;
    input::watch(&sender, launch.legend.clone()).context(cannot)?;
    let _ = WAKER.set(Box::new(move || drop(sender.send(Message::Wake.into()))));
    let mut session = Session {
        app: App::new(launch, state_folder::find().as_deref()),
        display: Display::new(appearance)?,
        screen,
        messages,
        held: VecDeque::new(),
    };
    session.app.recovery.flush_on_panic();
    opening::move_old_list(&mut session.app.recent_files);
    if let Err(error) = complaints {
        let text = knightpath::words::capitalised(format!("{error:#}"));
        session.app.then(Action::Tell(Notice {
            title: Some("Settings"),
            text,
        }));
    }
    let ending = session.run();
    session.close(ending.as_ref().ok());
    if let Ending::Signal(signal) = ending? {
        signals::die_of(signal);
    }
    signals::tidy();
    Ok(())
}

#[derive(PartialEq)]
enum Ending {
    /// The user has saved, or chosen not to.
    Clean,
    Abrupt,
    Signal(i32),
}

struct Session {
    app: App,
    display: Display,
    screen: Screen,
    messages: Receiver<Stamped>,
    /// What came while we waited for replies.
    held: VecDeque<Stamped>,
}

impl Session {
    fn run(&mut self) -> Result<Ending> {
        self.await_replies();
        if self.display.pixels.are_lacking() {
            self.app
                .editor
                .say("--graphics has no effect here: tmux and its like pass no pixels on");
        }
        loop {
            let began = Instant::now();
            self.app.editor.now = began;
            if let Some(ending) = self.carry_out()? {
                return Ok(ending);
            }
            self.display.pixels.offer(&mut self.app.editor);
            self.display.measure(&mut self.app)?;
            self.app.update();
            self.display.draw(&mut self.app)?;
            self.app.recovery.follow(self.app.editor.document());
            if let Some(ending) = self.take_messages(began)? {
                return Ok(ending);
            }
        }
    }

    /// Lets the app do all that it can, and does what it hands over.
    fn carry_out(&mut self) -> io::Result<Option<Ending>> {
        while let Some(action) = self.app.run() {
            let editor = &mut self.app.editor;
            match action {
                TerminalAction::Copy(copied) => editor.tasks.start(Task::Copying, |budget| {
                    Ok(match clipboard::copy(&copied.text, copied.what, budget) {
                        Some(words) => Action::say(words),
                        None => Action::Terminal(TerminalAction::SendCopy(copied)),
                    })
                }),
                TerminalAction::SendCopy(copied) => {
                    let sent =
                        clipboard::send_to_terminal(&copied.text, copied.what).map(Action::say);
                    self.app
                        .then(sent.unwrap_or_else(|error| Task::Copying.failure(&error)));
                }
                TerminalAction::SwitchPixels => self.display.pixels.switch(editor),
                TerminalAction::KeepPixels => self.display.pixels.confirm(editor),
                TerminalAction::DropPixels => self.display.pixels.reject(editor),
                TerminalAction::Redraw => self.display.start_over()?,
                TerminalAction::Exit => return Ok(Some(Ending::Clean)),
                TerminalAction::Abort => return Ok(Some(Ending::Abrupt)),
            }
        }
        Ok(None)
    }

    /// Sleeps until the next frame is due or something calls for one, and then takes in all that has happened.
    fn take_messages(&mut self, last_frame: Instant) -> Result<Option<Ending>> {
        let interval = if self.app.editor.replay.is_playing() {
            ANIMATION_FRAME
        } else if self.app.activity().is_some() || self.app.modes.play.clock.is_running() {
            SPINNER_FRAME
        } else {
            self.display.patience()
        };
        let mut woken: Option<Instant> = None;
        while woken.is_none_or(|woken| woken.elapsed() < LONGEST_BURST) {
            let sleep = if woken.is_some() {
                Duration::ZERO
            } else {
                interval.saturating_sub(last_frame.elapsed())
            };
            let held = self.held.pop_front();
            let next = held.or_else(|| self.messages.recv_timeout(sleep).ok());
            let Some(Stamped { message, arrived }) = next else {
                break;
            };
            self.app.editor.now = Instant::now();
            match message {
                Message::Input(event) => {
                    self.app.receive(event, arrived);
                    if let ending @ Some(_) = self.carry_out()? {
                        return Ok(ending);
                    }
                }
                Message::Reply(reply) => {
                    if !self.display.hear(reply) {
                        continue;
                    }
                }
                Message::Wake | Message::Signal(Signal::Resized) => {}
                Message::Signal(Signal::End(signal)) => return Ok(Some(Ending::Signal(signal))),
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
            let left = deadline.saturating_duration_since(Instant::now());
            match self.messages.recv_timeout(left) {
                Ok(Stamped {
                    message: Message::Reply(reply),
                    ..
                }) => {
                    self.display.hear(reply);
                }
                Ok(other) => self.held.push_back(other),
                Err(_) => return,
            }
        }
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

    fn close(mut self, ending: Option<&Ending>) {
        if ending == Some(&Ending::Clean) {
            self.app.recovery.discard();
        } else {
            self.app.recovery.follow(self.app.editor.document());
        }
        self.app.recovery.flush();
        // A reply that came after we had gone would be typed into the shell.
        self.await_replies();
    }
}
