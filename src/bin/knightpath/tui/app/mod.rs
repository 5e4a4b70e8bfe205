//! Owns the editor and its modes. Input becomes an [`Action`], [`App::apply`] carries that out, and
//! [`App::update`] brings the mode up to date before each frame.

mod apply;
mod door;
mod order;
mod queue;

use std::{path::Path, time::Instant};

use queue::Queue;
use ratatui::{Frame, layout::Rect};

use super::{
    action::{Action, Command},
    camera::{Medium, Regions},
    dialog::Hearing,
    editor::{Editor, Focus},
    jobs::Activity,
    modes::{Mode, Modes, path::PathMode, play::PlayMode, tour::TourMode},
    mouse::Drag,
    storage::{opening, recovery::Recovery, state_folder::Notebook},
    theme::Theme,
    view::{self, Placement},
};
use crate::launch::{Launch, ModeName};

#[derive(Debug)]
pub struct App {
    pub editor: Editor,
    pub modes: Modes,
    pub recovery: Recovery,
    pub recent_files: Notebook,
    /// Of those that were run by name, the latest first.
    recent_commands: Vec<Command>,
    /// What has yet to be carried out. Between frames, its first item is waiting for something.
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

    /// Has `action` follow at once.
    pub fn then(&mut self, action: impl Into<Option<Action>>) {
        if let Some(action) = action.into() {
            self.waiting.put_first(action);
        }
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
        if !self.has_warned_of_recovery
            && editor.notice.is_none()
            && let Some(cause) = self.recovery.failure()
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
