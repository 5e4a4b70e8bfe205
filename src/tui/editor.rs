//! What all modes share: the document, the cursor, the view, and the means to speak to the user.

use std::sync::Arc;
use std::time::Instant;

use knightpath::internal::Random;
use knightpath::internal::chess::Position;
use knightpath::internal::format::Legend;
use knightpath::{Board, Leaper, Size, Square};

use super::dialog::Dialog;
use super::document::{Cases, Document, Opened};
use super::files::content::Content;
use super::files::recent::Recent;
use super::files::recovery::Recovery;
use super::tools::pen::{Pen, Selection};
use super::tools::{Ends, ToolInput};
use super::view::camera::{Camera, Room, Viewport};
use super::work::job::Waker;
use super::work::task::Task;

/// Shown until the next key.
pub enum Notice {
    Info(String),
    Failure { title: &'static str, cause: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// What a command asks of the app, which alone knows the modes and the terminal.
pub enum Request {
    SwitchMode(isize),
    Help,
    Palette,
    /// Runs the command of this name.
    Run(String),
    Copy(String),
    SwitchPixels,
    Exit(Exit),
}

pub struct Editor {
    pub document: Document,
    pub legend: Legend,
    pub leaper: Leaper,
    pub cursor: Square,
    pub pen: Pen,
    /// As the mode has it.
    pub ends: Ends,
    /// What the tool that is chosen in the palette would make.
    pub preview: Option<Arc<Position>>,
    pub recent: Recent,
    pub camera: Camera,
    pub focus: Focus,
    /// Where the board is drawn.
    pub room: Room,
    pub now: Instant,
    pub random: Random,
    pub dialog: Option<Dialog<Self>>,
    pub notice: Option<Notice>,
    pub task: Option<Task<Self>>,
    pub request: Option<Request>,
    /// The forms of a tour that the user has finished by hand, until one is saved or it is given up.
    pub creation: Vec<Content>,
    pub recovery: Option<Recovery>,
    pub waker: Waker,
}

impl Editor {
    pub fn new(opened: Opened, seed: u64, waker: &Waker) -> Self {
        let document = Document::new(opened);
        Self {
            cursor: document.board().start().unwrap_or_default(),
            document,
            legend: Legend::default(),
            leaper: Leaper::KNIGHT,
            pen: Pen::default(),
            ends: Ends::default(),
            preview: None,
            recent: Recent::default(),
            camera: Camera::default(),
            focus: Focus::Cursor,
            room: Room::default(),
            now: Instant::now(),
            random: Random::new(seed),
            dialog: None,
            notice: None,
            task: None,
            request: None,
            creation: Vec::new(),
            recovery: None,
            waker: waker.clone(),
        }
    }

    pub fn board(&self) -> &Board {
        self.document.board()
    }

    pub fn position(&self) -> &Arc<Position> {
        self.document.position()
    }

    pub fn viewport(&self) -> Viewport {
        self.camera.viewport(self.shown_size(), self.room)
    }

    pub fn shown_size(&self) -> Size {
        self.preview
            .as_ref()
            .map_or(self.board(), |preview| preview.board())
            .size()
    }

    pub fn tool_input(&self) -> ToolInput {
        ToolInput {
            board: self.document.board().clone(),
            setup: self.document.setup().clone(),
            cursor: self.cursor,
            anchor: self.pen.selection.anchor(),
            clip: self.pen.clip.clone(),
            mirror: self.pen.mirror,
            ends: self.ends,
        }
    }

    /// How many times to repeat a move.
    pub fn repeats(&self) -> i64 {
        self.pen.count.unwrap_or(1)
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

    pub fn ask(&mut self, dialog: impl Into<Dialog<Self>>) {
        self.dialog = Some(dialog.into());
    }

    pub fn start(&mut self, task: Task<Self>) {
        self.task = Some(task);
        self.finish_task();
    }

    /// Applies the result of the task, if it has one.
    pub fn finish_task(&mut self) {
        if let Some(finish) = self.task.as_mut().and_then(Task::take_result) {
            self.task = None;
            finish(self);
        }
    }

    pub fn cancel_task(&mut self) {
        if let Some(task) = self.task.take() {
            self.say(format!("Stopped {}", task.activity().what));
        }
    }

    /// Makes a change that brings in another board, and shows that from its start.
    pub fn change_board(&mut self, change: impl FnOnce(&mut Document)) {
        change(&mut self.document);
        self.pen.put_down();
        self.camera = Camera::default();
        self.go_to(self.board().start().unwrap_or_default());
    }

    pub fn show_case(&mut self, cases: Cases) {
        let leaper = cases.case().leaper;
        match Opened::case(cases) {
            Ok(opened) => {
                self.leaper = leaper;
                self.change_board(|document| document.show_case(opened));
            }
            Err(error) => self.fail("Not shown", &error),
        }
    }

    /// Puts the cursor on the board's nearest square, and in sight.
    pub fn go_to(&mut self, square: Square) {
        if let Selection::Used(_) = self.pen.selection {
            self.pen.selection = Selection::None;
        }
        self.cursor = square;
        self.keep_cursor_on_board();
        self.focus = Focus::Cursor;
        if let Some(from) = self.pen.carried
            && self.document.move_piece(from, self.cursor)
        {
            self.pen.carried = Some(self.cursor);
        }
    }

    pub fn move_cursor(&mut self, rows: i64, cols: i64) {
        self.go_to(Square::new(self.cursor.row + rows, self.cursor.col + cols));
    }

    pub fn keep_cursor_on_board(&mut self) {
        let size = self.board().size();
        if self
            .pen
            .selection
            .anchor()
            .is_some_and(|anchor| !size.contains(anchor))
        {
            self.pen.selection = Selection::None;
        }
        self.pen
            .carried
            .take_if(|square| !self.document.setup().pieces.contains_key(square));
        self.cursor.row = self.cursor.row.clamp(0, size.height - 1);
        self.cursor.col = self.cursor.col.clamp(0, size.width - 1);
    }

    pub fn paint(&mut self, squares: impl IntoIterator<Item = Square>, blocked: bool) {
        let squares: Vec<Square> = self.tool_input().stroke(squares).collect();
        self.document.set_blocked(squares, blocked);
    }
}
