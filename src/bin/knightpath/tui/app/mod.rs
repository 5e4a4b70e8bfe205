//! Owns the editor and its modes. Input becomes an [`Action`], [`App::apply`] carries that out, and
//! [`App::update`] brings the mode up to date before each frame.

mod door;
mod queue;

use std::{path::Path, time::Instant};

use anyhow::{Context, Result};
use crossterm::event::{Event, KeyEventKind};
use queue::{Queue, Queued};
use ratatui::{Frame, layout::Rect};
use strum::VariantArray;

use super::{
    action::{Action, Command, FileCommand, Key, PlayCommand, TerminalAction, Wait},
    camera::{Medium, Regions},
    cycled,
    dialog::{Dialog, Hearing},
    document::Document,
    editing,
    editor::{Editor, Focus},
    input,
    jobs::{Activity, Finished, Task},
    modes::{Mode, Modes, path::PathMode, play::PlayMode, tour::TourMode},
    mouse::Drag,
    storage::{
        export, opening,
        recovery::{self, Recovery},
        state_folder::Notebook,
        writing::{self, Consent},
    },
    theme::Theme,
    view::{self, Placement},
};
use crate::{
    launch::{Launch, ModeName, Opened},
    system::files,
};

#[derive(Debug)]
pub struct App {
    pub editor: Editor,
    pub modes: Modes,
    pub recovery: Recovery,
    pub recent_files: Notebook,
    /// Of those that were run by name, the latest first.
    recent_commands: Vec<Command>,
    /// The first needs something that is not ready yet.
    waiting: Queue,
    /// The result of a hunt, until the user is in the middle of nothing.
    found: Option<Action>,
    /// When a task last failed. Keys that arrived before then were typed for a board that never came.
    failed_at: Option<Instant>,
    drag: Drag,
    /// Where things were in the last frame.
    pub placement: Placement,
    pub screen: Rect,
    pub medium: Medium,
    has_warned_of_recovery: bool,
}

impl App {
    /// Without a `state_folder`, it keeps nothing on disk.
    pub fn new(launch: Launch, state_folder: Option<&Path>) -> Self {
        let mut editor = Editor::new(launch.legend, launch.leaper, launch.seed);
        editor.view = launch.view;
        editor.mode = launch.mode;
        editor.open(launch.opened);
        editor.focus = Focus::Knight;
        if let Some(fault) = launch.attempt.as_ref().and_then(|attempt| attempt.fault) {
            editor.go_to(fault);
        }
        let is_review = launch.attempt.is_some() || launch.tour.is_some();
        let mut app = Self {
            modes: Modes {
                path: PathMode::new(&editor, launch.attempt, launch.solver),
                search: Default::default(),
                tour: TourMode::new(&editor, launch.seed, launch.tour),
                play: PlayMode::new(&editor, Notebook::open(state_folder, "drills")),
            },
            editor,
            recovery: Recovery::new(state_folder.map(Into::into)),
            recent_files: Notebook::open(state_folder, "recent"),
            recent_commands: Vec::new(),
            waiting: Queue::default(),
            found: None,
            failed_at: None,
            drag: Drag::None,
            placement: Placement::default(),
            screen: Rect::ZERO,
            medium: Medium::Text,
            has_warned_of_recovery: false,
        };
        app.switch_to(launch.mode);
        if !is_review {
            app.look_for_unsaved_work();
        }
        app
    }

    pub fn mode(&self) -> &dyn Mode {
        self.modes.get(self.editor.mode)
    }

    /// What is being worked out in the background.
    pub fn activity(&self) -> Option<Activity> {
        self.editor.tasks.activity().or(self.mode().activity())
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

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
            self.catch_up_for(&action);
            if self.must_wait_for_a_task(&action) || self.must_wait_for_the_mode(&action) {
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

    /// Has `action` follow at once.
    pub fn then(&mut self, action: impl Into<Option<Action>>) {
        if let Some(action) = action.into() {
            self.waiting.put_first(action);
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
        match self.editor.dialogs.get(place) {
            Some(dialog) if is_expected && dialog.hears(Instant::now()) => {}
            Some(_) => self.stop_hearing(place),
            None => {}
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

    /// Brings the mode up to date, if `action` needs it.
    fn catch_up_for(&mut self, action: &Action) {
        if matches!(action, Action::Run(command) if command.needs_the_mode()) {
            self.update_mode();
        }
    }

    fn must_wait_for_the_mode(&self, action: &Action) -> bool {
        matches!(*action, Action::Run(command) if self.mode().holds_up(command))
    }

    /// An error is a refusal, for the footer.
    fn apply(&mut self, action: Action) -> Result<()> {
        let editor = &mut self.editor;
        match action {
            Action::Run(command) => {
                let result = self.run_command(command);
                self.editor.pen.count = None;
                result?;
            }
            Action::RunByName(command) => {
                self.recent_commands.retain(|&recent| recent != command);
                self.recent_commands.insert(0, command);
                self.then(Action::Run(command));
            }
            Action::Point(event) => {
                let command = self.drag.handle(event, self.placement.track, editor);
                self.then(command.map(Action::Run));
            }
            Action::Paste(text) => {
                let several = editing::paste(editor, &text);
                self.then(several);
            }
            Action::Type(key) => {
                if let Some(square) = self.modes.play.typing.take(editor, key)? {
                    editor.go_to(square);
                    self.then(Action::Run(Command::Play(PlayCommand::Jump)));
                }
            }
            Action::Tell(notice) => editor.notice = Some(notice),
            Action::Fail(notice) => {
                editor.notice = Some(notice);
                self.failed_at = Some(Instant::now());
                self.waiting.clear();
            }
            Action::Confirmed(action) => self.apply(*action)?,
            Action::WithoutTour(action) => {
                self.modes.play.unsaved_tour = None;
                self.then(*action);
            }
            Action::Open(path) => opening::open(editor, path),
            Action::Show(opened) => {
                editor.open(Opened::clone(&opened));
                if opened.file.is_some() {
                    self.look_for_unsaved_work();
                }
            }
            Action::Recover(path) => self
                .recovery
                .recover(&path, editor)
                .context("Another editor has taken that board up")?,
            Action::DeleteRecovery(path) => recovery::delete(&path),
            Action::Reshaped(position, caution) => {
                editing::drawing::finish(editor, &position, caution)
            }
            Action::Resized(resized) => editing::show_resized(editor, &resized),
            Action::Generated(generated) => editing::generating::finish(editor, &generated),
            Action::AskPath(writing) => writing::ask_path(editor, writing),
            Action::Write(writing) => writing::start(editor, writing, Consent::NotAsked),
            Action::AskOverwrite(writing, why) => writing::ask_overwrite(editor, writing, &why),
            Action::Overwrite(writing) => writing::start(editor, writing, Consent::Given),
            Action::Saved(version, file, next) => {
                editor.say(format!("Saved {}", files::shown(&file.path)));
                opening::note_recent(&mut self.recent_files, &file.path);
                editor.edit(|document| document.record_save(version, *file));
                // The door asks again only if the board was edited meanwhile.
                self.then(next.map(|next| *next));
            }
            Action::Exported(words, tour) => {
                editor.say(words);
                self.modes
                    .play
                    .unsaved_tour
                    .take_if(|unsaved| tour.is_some_and(|tour| tour.table == unsaved.table));
            }
            Action::Terminal(_) => self.then(action),
        }
        Ok(())
    }

    fn run_command(&mut self, command: Command) -> Result<()> {
        let editor = &mut self.editor;
        // A carried piece is one step, however far the cursor takes it.
        if !matches!(command, Command::View(_)) {
            editor.edit(Document::end_stroke);
        }
        match command {
            Command::Edit(command) => editing::run(editor, command)?,
            Command::Chess(command) => editing::chess::run(editor, command)?,
            Command::View(command) => editing::moving::run(editor, command),
            Command::Replay(command) => editing::moving::replay(editor, command),
            Command::File(command) => {
                let next = self.run_file_command(command)?;
                self.then(next);
            }
            Command::Path(command) => self.modes.path.run(command, editor)?,
            Command::Search(command) => self.modes.search.run(command, editor),
            Command::Tour(command) => self.modes.tour.run(command, editor)?,
            Command::Play(command) => self.modes.play.run(command, editor)?,
            Command::TurnMode(by) => {
                self.switch_to(cycled(ModeName::VARIANTS, self.editor.mode, by))
            }
            Command::SwitchMode(mode) => self.switch_to(mode),
            Command::Palette => editor.ask(input::palette(editor.mode, &self.recent_commands)),
            Command::Help => editor.ask(Dialog::Help(None)),
            Command::Close if editor.pen.escape() => {}
            Command::Close => self.modes.get_mut(editor.mode).close(),
            Command::SwitchPixels => self.then(Action::Terminal(TerminalAction::SwitchPixels)),
            Command::Redraw => self.then(Action::Terminal(TerminalAction::Redraw)),
            Command::Quit => self.then(Action::Terminal(TerminalAction::Exit)),
        }
        Ok(())
    }

    /// Returns the action to run next, if any.
    fn run_file_command(&mut self, command: FileCommand) -> Result<Option<Action>> {
        let editor = &mut self.editor;
        let mode = self.modes.get(editor.mode);
        match command {
            FileCommand::OfferExamples => opening::offer_examples(editor),
            FileCommand::OfferFiles => opening::offer_files(editor, &mut self.recent_files),
            FileCommand::SaveAs => {
                writing::ask_path(editor, writing::of_board(editor.document(), None))
            }
            FileCommand::Export => {
                let scene = editor.scene(mode.picture(editor));
                export::offer(editor, scene, mode.exports(editor), mode.slide(editor));
            }
            FileCommand::New => return Ok(Some(Opened::blank(editor.size())?.into())),
            FileCommand::Save => {
                let board = || writing::save(editor.document(), None);
                return Ok(Some(mode.save(editor).unwrap_or_else(board)));
            }
            FileCommand::Turn(by) => return opening::turn(editor, by).map(Some),
            FileCommand::Worksheet => return export::worksheet(editor).map(Some),
            FileCommand::CopyBoard => return Ok(Some(export::copy_board(editor))),
            FileCommand::CopyNumbers => {
                return export::copy_numbers(editor, &mode.exports(editor)).map(Some);
            }
            FileCommand::CopyFen => return export::copy_fen(editor).map(Some),
        }
        Ok(None)
    }

    fn look_for_unsaved_work(&mut self) {
        let document = self.editor.document();
        if let Some(path) = document.path().filter(|path| path.is_file()) {
            opening::note_recent(&mut self.recent_files, path);
        }
        if let Some(question) = self.recovery.question(document) {
            self.editor.ask(question);
        }
    }

    fn switch_to(&mut self, mode: ModeName) {
        let editor = &mut self.editor;
        self.modes.get_mut(editor.mode).rest();
        editor.manner = self.modes.get(mode).manner();
        if !editor.manner.follows_replay {
            editor.focus = Focus::Cursor;
        }
        editor.mode = mode;
        editor.pen.put_down();
        editor.replay.clear();
        editor.replay.is_leisurely = editor.manner.is_leisurely;
        let shown = self.modes.get(mode).leaper(editor);
        if shown != editor.leaper {
            editor.say(format!(
                "{mode} uses the {shown} here. The {} is kept for the other modes",
                editor.leaper
            ));
        }
    }

    /// Searches again if anything has changed, moves the replay on, and scrolls.
    pub fn update(&mut self) {
        self.update_mode();
        let editor = &mut self.editor;
        if let Some(cause) = self
            .recovery
            .failure()
            .filter(|_| !self.has_warned_of_recovery && editor.notice.is_none())
        {
            editor.say(format!(
                "No crash protection: cannot write to the state folder ({cause})"
            ));
            self.has_warned_of_recovery = true;
        }
        let knight = || {
            self.modes
                .get(editor.mode)
                .picture(editor)
                .knight(editor.replay.position())
        };
        let target = match editor.focus {
            Focus::Cursor => editor.cursor(),
            Focus::Knight => knight().map_or(editor.cursor(), |hop| hop.from),
            Focus::Nothing => return,
        };
        editor
            .camera
            .reveal(&editor.viewport(), editor.seen(target));
    }

    fn update_mode(&mut self) {
        let editor = &mut self.editor;
        let mode = self.modes.get_mut(editor.mode);
        mode.update(editor);
        editor.replay.advance(editor.now);
        editor.regions = Regions::of(self.screen, self.medium, mode.sizing(editor), |room| {
            editor.viewport_in(room)
        });
    }

    pub fn draw(&mut self, theme: &Theme, frame: &mut Frame) {
        let awaited = self
            .activity()
            .filter(|_| !self.editor.tasks.is_idle() || self.is_waiting());
        self.placement = view::draw(&self.editor, self.mode(), awaited, theme, frame);
        if let Some(dialog) = self.editor.dialogs.front_mut() {
            dialog.change_hearing(Hearing::OnceDrawn, Hearing::Since(Instant::now()));
        }
    }
}
