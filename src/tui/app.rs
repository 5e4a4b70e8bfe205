//! The editor's state, and how it is brought up to date before each frame.

use std::time::{Duration, Instant};

use knightpath::internal::format::Legend;
use knightpath::internal::tour::Tour;
use knightpath::internal::{Budget, Random, Stopped};
use knightpath::{Board, Leaper, Square};
use ratatui::layout::Rect;

use super::camera::{Camera, Viewport};
use super::dialog::{Dialog, Question};
use super::document::{Document, Opened, Revision};
use super::input::Drag;
use super::job::{Job, Waker};
use super::layout::Regions;
use super::modes::{Attempt, Mode, PathMode, PlayMode, TourMode};
use super::recovery::Recovery;
use super::replay::Replay;

const GENERATING_LIMIT: Duration = Duration::from_secs(5);
const GENERATING_PATIENCE: Duration = Duration::from_millis(40);

pub struct Launch {
    pub opened: Opened,
    pub legend: Legend,
    pub leaper: Leaper,
    pub seed: u64,
    pub exhibit: Option<Exhibit>,
}

/// What `replay` asks the editor to show.
pub enum Exhibit {
    Tour(Tour),
    Attempt(Attempt),
}

/// Shown until the next key.
pub enum Notice {
    Info(String),
    Failure { title: &'static str, cause: String },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    /// The user has saved, or chosen not to.
    Clean,
    /// Unsaved work stays in its recovery file.
    Abrupt,
}

/// What the view keeps in sight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Cursor,
    Knight,
    /// The mouse or a pan has put the view where it is.
    Nothing,
}

pub struct App {
    pub document: Document,
    pub legend: Legend,
    pub leaper: Leaper,
    pub mode: Mode,
    pub path: PathMode,
    pub tour: TourMode,
    pub play: PlayMode,
    pub cursor: Square,
    pub camera: Camera,
    pub focus: Focus,
    pub replay: Replay,
    /// Whether the replay begins again at the next refresh.
    pub rewound: bool,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub drag: Option<Drag>,
    pub random: Random,
    pub recovery: Option<Recovery>,
    /// Text waiting to go to the clipboard.
    pub clipboard: Option<String>,
    pub exit: Option<Exit>,
    pub screen: Rect,
    pub now: Instant,
    /// The board that is being made to replace that revision, by seed.
    generating: Job<(Revision, u64), Option<Board>>,
}

impl App {
    pub fn new(launch: Launch, recovery: Option<Recovery>, waker: &Waker) -> Self {
        let mut app = Self {
            document: Document::new(launch.opened),
            legend: launch.legend,
            leaper: launch.leaper,
            mode: Mode::Path,
            path: PathMode::new(waker),
            tour: TourMode::new(launch.seed, waker),
            play: PlayMode::new(waker),
            cursor: Square::default(),
            camera: Camera::default(),
            focus: Focus::Cursor,
            replay: Replay::new(),
            rewound: true,
            dialog: None,
            notice: None,
            drag: None,
            random: Random::new(launch.seed),
            recovery,
            clipboard: None,
            exit: None,
            screen: Rect::ZERO,
            now: Instant::now(),
            generating: Job::new(waker),
        };
        app.show_new_board();
        match launch.exhibit {
            None => app.offer_recovery(),
            Some(Exhibit::Attempt(attempt)) => {
                app.cursor = attempt
                    .fault
                    .filter(|&fault| app.board().size().contains(fault))
                    .unwrap_or(app.cursor);
                app.path.attempt = Some(attempt);
            }
            Some(Exhibit::Tour(tour)) => {
                app.mode = Mode::Tour;
                app.tour.show_saved(&app.document, tour);
            }
        }
        app
    }

    pub fn board(&self) -> &Board {
        self.document.board()
    }

    pub fn regions(&self) -> Regions {
        Regions::of(self.screen)
    }

    pub fn viewport(&self) -> Viewport {
        self.camera
            .viewport(self.board().size(), self.regions().board)
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Info(text.into()));
    }

    pub fn fail(&mut self, title: &'static str, cause: &anyhow::Error) {
        self.notice = Some(Notice::Failure {
            title,
            cause: format!("{cause:#}"),
        });
    }

    pub fn open(&mut self, opened: Opened) {
        self.document = Document::new(opened);
        self.show_new_board();
        if self.document.file.is_some() {
            self.offer_recovery();
        }
    }

    /// Replaces the whole board, as an edit that can be undone.
    pub fn replace_board(&mut self, board: Board) {
        self.document.replace(board);
        self.show_new_board();
    }

    fn show_new_board(&mut self) {
        self.cursor = self.board().start().unwrap_or_default();
        (self.camera, self.focus, self.drag) = (Camera::default(), Focus::Cursor, None);
    }

    fn offer_recovery(&mut self) {
        if let Some(orphan) = self
            .recovery
            .as_ref()
            .and_then(|recovery| recovery.find(&self.document))
        {
            self.dialog = Some(Dialog::Confirm(Question::Recover(orphan)));
        }
    }

    /// Makes a board in the background, from a seed. An edit made meanwhile wins over it.
    pub fn generate(
        &mut self,
        make: impl FnOnce(u64, &Budget) -> Result<Board, Stopped> + Send + 'static,
    ) {
        let seed = self.random.bits();
        let work = move |budget: &Budget| Ok(make(seed, &budget.within(GENERATING_LIMIT)).ok());
        self.generating
            .ask((self.document.revision(), seed), GENERATING_PATIENCE, work);
        self.take_generated();
    }

    pub fn stop_generating(&mut self) {
        self.generating.forget();
    }

    fn take_generated(&mut self) {
        if self
            .generating
            .key()
            .is_some_and(|&(revision, _)| revision != self.document.revision())
        {
            self.generating.forget();
        }
        self.generating.collect(Duration::ZERO);
        match self.generating.answer().cloned() {
            None => return,
            Some(None) => self.say("No such board was found. Try fewer moves or a larger board."),
            Some(Some(board)) => {
                // Playing through dealt puzzles is not work that anyone needs to be asked about.
                let is_casual = self.mode == Mode::Play
                    && self.document.file.is_none()
                    && !self.document.is_modified();
                self.replace_board(board);
                self.document.title = Some("Puzzle".into());
                if is_casual {
                    self.document.mark_saved();
                }
            }
        }
        self.generating.forget();
    }

    pub fn set_mode(&mut self, mode: Mode) {
        (self.mode, self.rewound) = (mode, true);
        self.tour.rest();
    }

    /// Searches again if anything has changed, moves the replay on to `now`, and scrolls. Edits only change the
    /// document, so a burst of them costs one search.
    pub fn refresh(&mut self) {
        self.take_generated();
        if let Some(cause) = self
            .recovery
            .as_mut()
            .filter(|_| self.notice.is_none())
            .and_then(Recovery::take_failure)
        {
            self.say(format!(
                "No crash protection: cannot write to the state folder ({cause})"
            ));
        }
        let size = self.board().size();
        self.cursor = Square::new(
            self.cursor.row.clamp(0, size.height - 1),
            self.cursor.col.clamp(0, size.width - 1),
        );
        let (is_new, length) = match self.mode {
            Mode::Path => {
                let is_new = self.path.refresh_search(&self.document, self.leaper);
                self.path.refresh_analysis(&self.document, self.leaper);
                (is_new, self.path.replay_length())
            }
            Mode::Tour => (self.tour.refresh(&self.document), self.tour.replay_length()),
            Mode::Play => {
                self.path.refresh_search(&self.document, self.leaper);
                (
                    self.play.refresh(&self.document, self.leaper),
                    self.play.trail().len().saturating_sub(1),
                )
            }
        };
        if std::mem::take(&mut self.rewound) || is_new || length != self.replay.length() {
            // In Play mode only a move just made is animated.
            let from = if self.mode == Mode::Play {
                length - usize::from(length == self.replay.length() + 1)
            } else {
                0
            };
            self.replay.start(length, from, self.now);
        }
        self.replay.advance(self.now);
        let target = match self.focus {
            Focus::Cursor => Some(self.cursor),
            Focus::Knight => self.knight_square(),
            Focus::Nothing => None,
        };
        if let Some(target) = target {
            self.camera.reveal(&self.viewport(), target);
        }
    }

    fn knight_square(&self) -> Option<Square> {
        let step = self.replay.step();
        match self.mode {
            Mode::Path => self
                .path
                .place_at(step)
                .map(|place| self.path.path()[place]),
            Mode::Tour => self
                .tour
                .drawing(step)
                .filter(|_| !self.tour.is_staged())
                .map(|drawing| drawing.square(step)),
            Mode::Play => self.play.trail().get(step).copied(),
        }
    }

    /// What is being worked out in the background, and since when.
    pub fn activity(&self) -> Option<(&'static str, Instant)> {
        let of_mode = match self.mode {
            Mode::Path => (
                if self.path.is_searching() {
                    "searching"
                } else {
                    "analysing"
                },
                self.path.running_since(),
            ),
            Mode::Tour => ("seeking a tour", self.tour.running_since()),
            Mode::Play => ("looking ahead", self.play.running_since()),
        };
        self.generating
            .running_since()
            .map(|since| ("generating", since))
            .or(of_mode.1.map(|since| (of_mode.0, since)))
    }
}
