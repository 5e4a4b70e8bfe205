//! The order in which things happen: what waits for slow work, and which keys a question may hear.

use std::time::Instant;

use crossterm::event::{Event, KeyEventKind};

use super::{App, queue::Queued};
use crate::tui::{
    action::{Action, Command, Key, TerminalAction, Wait},
    dialog::Hearing,
    input,
    jobs::{Finished, Task},
};

impl App {
    pub fn receive(&mut self, event: Event, arrived: Instant) {
        if let Event::Key(key) = event {
            // Windows reports releases too, which would undo every toggle.
            if key.kind == KeyEventKind::Release {
                return;
            }
            // Esc and Ctrl-C never queue behind the work that they are meant to stop.
            let key = Key::from(key);
            let is_busy = self.is_waiting()
                || (!self.editor.tasks.is_idle() && self.editor.dialogs.is_empty());
            if is_busy && [Key::ESC, Key::CTRL_C].contains(&key) {
                if self.is_waiting() {
                    self.waiting.clear();
                    self.editor.say("Stopped waiting");
                }
                if let Some(what) = self.editor.tasks.stop_latest() {
                    self.editor.say(format!("Stopped {what}"));
                }
                if key == Key::ESC {
                    return;
                }
            }
        }
        self.waiting.add_event(event, arrived);
    }

    /// Carries out all that is ready, up to an action that only the event loop can.
    pub fn run(&mut self) -> Option<TerminalAction> {
        loop {
            self.take_result();
            let action = match self.waiting.take()? {
                Queued::Event(event, arrived) => {
                    self.interpret(event, arrived);
                    continue;
                }
                Queued::Action(Action::Terminal(action)) => return Some(action),
                Queued::Action(action) => action,
            };
            if matches!(action, Action::Run(command) if command.needs_the_mode()) {
                self.update_mode();
            }
            let is_held_up =
                matches!(action, Action::Run(command) if self.mode().holds_up(command));
            if is_held_up || self.must_wait_for_a_task(&action) {
                self.waiting.put_first_late(action);
                return None;
            }
            let open_before = self.editor.dialogs.len();
            if let Some(question) = self.question_before(&action) {
                self.editor.ask(question);
            } else if let Err(refusal) = self.apply(action) {
                self.editor.say(format!("{refusal:#}"));
            }
            self.guard_new_question(open_before);
        }
    }

    fn interpret(&mut self, event: Event, arrived: Instant) {
        let dialog = self.editor.dialogs.front();
        let is_stale = self.failed_at.is_some_and(|failed| arrived < failed);
        if !is_stale && dialog.is_none_or(|dialog| dialog.hears(arrived)) {
            self.drag.end_at(&event);
            let (is_key, open_before) = (event.is_key(), self.editor.dialogs.len());
            let mode = self.modes.get(self.editor.mode);
            let action = input::interpret(event, &mut self.editor, mode, &self.placement);
            // After a key that is no answer, the rest may be any text, so it was not typed for this question.
            if is_key && self.editor.dialogs.len() == open_before {
                self.stop_hearing(0);
            }
            self.then(action);
        }
    }

    /// A question that comes by itself takes no key that was typed before it was drawn. `place` is where a new
    /// dialog would be.
    fn guard_new_question(&mut self, place: usize) {
        let is_expected = place == 0 && self.waiting.is_expected();
        let hears = self
            .editor
            .dialogs
            .get(place)
            .is_some_and(|dialog| dialog.hears(Instant::now()));
        if !(is_expected && hears) {
            self.stop_hearing(place);
        }
    }

    /// Has the question at `place`, if there is one, wait until it is drawn, and drops the keys that are waiting.
    fn stop_hearing(&mut self, place: usize) {
        let Some(dialog) = self.editor.dialogs.get_mut(place) else {
            return;
        };
        dialog.change_hearing(Hearing::IfExpected, Hearing::OnceDrawn);
        if !dialog.hears(Instant::now()) && self.is_waiting() {
            self.waiting.clear();
            self.editor
                .say("The keys typed before this question were not used");
        }
    }

    /// Puts first what a task has ended in, if any has.
    fn take_result(&mut self) {
        match self.editor.tasks.take_finished() {
            Some(Finished::AtOnce(action)) => self.waiting.put_first(action),
            Some(Finished::Later(action)) => self.waiting.put_first_late(action),
            Some(Finished::Unhurried(action)) => self.found = Some(action),
            None => {}
        }
        let is_busy =
            self.is_waiting() || !self.editor.dialogs.is_empty() || !self.editor.tasks.is_idle();
        if !is_busy && let Some(action) = self.found.take() {
            self.waiting.put_first_late(action);
        }
    }

    fn must_wait_for_a_task(&self, action: &Action) -> bool {
        let tasks = &self.editor.tasks;
        if action.file().is_some_and(|path| tasks.is_writing_to(path)) {
            return true;
        }
        match action.waits_for() {
            // A move is meant for the board that is coming. With a piece in hand, it is even an edit.
            Wait::Nothing if matches!(action, Action::Run(Command::View(_))) => {
                tasks.will_move_cursor()
                    || (self.editor.pen.carried.is_some() && tasks.is_board_coming())
            }
            Wait::Nothing => false,
            Wait::Board => tasks.is_board_coming(),
            Wait::Save => tasks.is_board_coming() || tasks.is_running(Task::Saving),
            Wait::Writing => tasks.is_board_coming() || tasks.is_writing(),
        }
    }
}
