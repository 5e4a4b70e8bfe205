//! What all modes share: the document, the cursor, the view, and the means to speak to the user.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use knightpath::chess::{Position, Setup};
use knightpath::draw::View;
use knightpath::format::Legend;
use knightpath::{Board, Budget, Leaper, Random, Square};

use super::dialog::Dialog;
use super::document::{Cases, Document, Opened};
use super::files::records::Records;
use super::tools::pen::{Pen, Selection};
use super::tools::{Ends, ToolInput};
use super::view::camera::{Camera, Room, Towards, Viewport};
use super::view::layout::Regions;
use super::work::{Effect, Job, Waker, Work};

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

/// What would replace or abandon the document.
#[derive(Clone)]
pub enum Leave {
    Quit,
    New,
    Open(std::path::PathBuf),
    Example(usize),
}

/// What the view keeps in sight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Cursor,
    Knight,
    /// The mouse or a pan has put the view where it is.
    Nothing,
}

/// Text for the clipboard.
#[derive(Debug, PartialEq)]
pub struct Copied {
    pub text: String,
    /// Its name in the notice.
    pub what: &'static str,
}

/// What only the terminal can do.
#[derive(Debug, PartialEq)]
pub enum Order {
    Copy(Copied),
    SwitchPixels,
    /// The user's word on whether the pixels can be seen.
    JudgePixels(Sight),
    Redraw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Visible,
    Blank,
}

/// What a command asks of the app, which alone knows the modes and the terminal.
pub enum Request {
    SwitchMode(isize),
    Help,
    Palette,
    /// Runs the command of this name.
    Run(String),
    Terminal(Order),
    /// It happens once no work is running, and whatever is unsaved has been asked about.
    Leave(Leave),
    Exit(Exit),
}

pub struct Editor {
    document: Document,
    legend: Legend,
    leaper: Leaper,
    cursor: Square,
    pen: Pen,
    /// As the mode has it.
    ends: Ends,
    /// What the tool that is chosen in the palette would make.
    preview: Option<Arc<Position>>,
    view: View,
    /// It knows squares only as they are seen.
    camera: Camera,
    focus: Focus,
    regions: Regions,
    now: Instant,
    random: Random,
    /// The first is open. A question from the background waits its turn.
    dialogs: VecDeque<Dialog<Self>>,
    notice: Option<Notice>,
    requests: VecDeque<Request>,
    work: Work<Self>,
    records: Records,
}

/// The document.
impl Editor {
    pub fn new(opened: Opened, legend: Legend, seed: u64, records: Records, waker: Waker) -> Self {
        let notice = opened.note.clone().map(Notice::Info);
        let document = Document::new(opened);
        Self {
            cursor: document.board().start().unwrap_or_default(),
            document,
            legend,
            leaper: Leaper::KNIGHT,
            pen: Pen::default(),
            ends: Ends::default(),
            preview: None,
            view: View::default(),
            camera: Camera::default(),
            focus: Focus::Knight,
            regions: Regions::default(),
            now: Instant::now(),
            random: Random::new(seed),
            dialogs: VecDeque::new(),
            notice,
            requests: VecDeque::new(),
            work: Work::new(waker),
            records,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn board(&self) -> &Arc<Board> {
        self.document.board()
    }

    pub fn setup(&self) -> &Arc<Setup> {
        self.document.setup()
    }

    pub fn position(&self) -> &Arc<Position> {
        self.document.position()
    }

    /// The one way to change the document. The cursor and the pen stay on its board.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Document) -> T) -> T {
        let before = self.document.revision();
        let result = change(&mut self.document);
        // The replay that an edit starts would carry the view away from the square that is being edited.
        if self.focus == Focus::Knight && self.document.revision() != before {
            self.focus = Focus::Cursor;
        }
        if let Some(news) = self.document.take_news() {
            self.say(news + ". u undoes it");
        }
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
        self.point_at(self.cursor);
        result
    }

    /// Makes a change that brings in another board, and shows that from its start.
    pub fn change_board(&mut self, change: impl FnOnce(&mut Document)) {
        self.edit(change);
        self.pen.put_down();
        self.reset_view();
        self.go_to(self.board().start().unwrap_or_default());
        if self.ends == Ends::Protected {
            self.focus = Focus::Knight;
        }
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

    pub fn legend(&self) -> &Legend {
        &self.legend
    }

    pub fn leaper(&self) -> Leaper {
        self.leaper
    }

    pub fn choose_leaper(&mut self, leaper: Leaper) {
        self.leaper = leaper;
    }

    /// The editor's own files, and the document that they are about.
    pub fn records(&mut self) -> (&mut Records, &Document) {
        (&mut self.records, &self.document)
    }
}

/// The cursor and the pen.
impl Editor {
    pub fn cursor(&self) -> Square {
        self.cursor
    }

    /// Puts the cursor on the board's nearest square, and does nothing else.
    pub fn point_at(&mut self, square: Square) {
        let size = self.board().size();
        self.cursor = Square::new(
            square.row.clamp(0, size.height - 1),
            square.col.clamp(0, size.width - 1),
        );
    }

    /// Moves the cursor, with the view and any piece that it carries.
    pub fn go_to(&mut self, square: Square) {
        if let Selection::Used(_) = self.pen.selection {
            self.pen.selection = Selection::None;
        }
        self.point_at(square);
        self.focus = Focus::Cursor;
        if let Some(from) = self.pen.carried
            && self.document.move_piece(from, self.cursor)
        {
            self.pen.carried = Some(self.cursor);
        }
    }

    /// Down and to the right, on the screen.
    pub fn move_cursor(&mut self, rows: i64, cols: i64) {
        let from = self.seen(self.cursor);
        self.go_to(self.seen(Square::new(from.row + rows, from.col + cols)));
    }

    pub fn pen(&self) -> &Pen {
        &self.pen
    }

    pub fn pen_mut(&mut self) -> &mut Pen {
        &mut self.pen
    }

    /// How many times to repeat a move.
    pub fn repeats(&self) -> i64 {
        self.pen.count.unwrap_or(1)
    }

    /// For a mode that is taking over.
    pub fn take_up(&mut self, ends: Ends) {
        self.ends = ends;
        self.pen.put_down();
    }

    pub fn tool_input(&self) -> ToolInput {
        ToolInput {
            board: self.board().clone(),
            setup: self.setup().clone(),
            cursor: self.cursor,
            anchor: self.pen.selection.anchor(),
            clip: self.pen.clip.clone(),
            mirror: self.pen.mirror,
            ends: self.ends,
            budget: Budget::default(),
        }
    }

    pub fn paint(&mut self, squares: impl IntoIterator<Item = Square>, blocked: bool) {
        let squares: Vec<Square> = self.tool_input().stroke(squares).collect();
        self.edit(|document| document.set_blocked(squares, blocked));
    }
}

/// The view.
impl Editor {
    pub fn view(&self) -> View {
        self.view
    }

    pub fn choose_view(&mut self, view: View) {
        self.view = view;
    }

    /// From a square of the board to that of the viewport, or back.
    pub fn seen(&self, square: Square) -> Square {
        self.view.square(self.board().size(), square)
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport_in(self.regions.board)
    }

    pub fn viewport_in(&self, room: Room) -> Viewport {
        let shown = self
            .preview()
            .map_or(self.board(), |preview| preview.board());
        self.camera.viewport(shown.size(), room)
    }

    /// It lasts as long as its dialog.
    pub fn preview(&self) -> Option<&Arc<Position>> {
        self.preview.as_ref()
    }

    pub fn show_preview(&mut self, preview: Option<Position>) {
        self.preview = preview.map(Arc::new);
    }

    pub fn regions(&self) -> Regions {
        self.regions
    }

    pub fn lay_out(&mut self, regions: Regions) {
        self.regions = regions;
    }

    pub fn follow(&mut self, focus: Focus) {
        self.focus = focus;
    }

    /// Brings the focus into sight.
    pub fn scroll(&mut self, knight: impl FnOnce(&Self) -> Option<Square>) {
        let target = match self.focus {
            Focus::Cursor => Some(self.cursor),
            Focus::Knight => knight(self).or(Some(self.cursor)),
            Focus::Nothing => None,
        };
        if let Some(target) = target {
            self.camera.reveal(&self.viewport(), self.seen(target));
        }
    }

    pub fn pan(&mut self, rows: i64, cols: i64) {
        self.camera.pan(&self.viewport(), rows, cols);
    }

    pub fn zoom(&mut self, towards: Towards, anchor: Square) {
        self.camera.zoom(
            towards,
            self.seen(anchor),
            self.board().size(),
            self.regions.board,
        );
    }

    pub fn fit_view(&mut self) {
        self.camera.fit();
    }

    pub fn reset_view(&mut self) {
        self.camera = Camera::default();
    }
}

/// Speaking to the user, and to the app.
impl Editor {
    pub fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Info(text.into()));
    }

    pub fn fail(&mut self, title: &'static str, cause: &anyhow::Error) {
        self.notice = Some(Notice::Failure {
            title,
            cause: format!("{cause:#}"),
        });
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    pub fn ask(&mut self, dialog: impl Into<Dialog<Self>>) {
        self.dialogs.push_back(dialog.into());
    }

    pub fn dialog(&self) -> Option<&Dialog<Self>> {
        self.dialogs.front()
    }

    /// Hands the open dialog to `answer`, which returns it if it stays open.
    pub fn answer_dialog(
        &mut self,
        answer: impl FnOnce(Dialog<Self>, &mut Self) -> Option<Dialog<Self>>,
    ) {
        match self
            .dialogs
            .pop_front()
            .and_then(|dialog| answer(dialog, self))
        {
            Some(dialog) => self.dialogs.push_front(dialog),
            None => self.preview = None,
        }
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }
}

/// Time, chance and background work.
impl Editor {
    pub fn now(&self) -> Instant {
        self.now
    }

    pub fn set_clock(&mut self, now: Instant) {
        self.now = now;
    }

    pub fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    pub fn work(&self) -> &Work<Self> {
        &self.work
    }

    pub fn job<K: PartialEq, T: Send + 'static>(&self) -> Job<K, T> {
        self.work.job()
    }

    /// Does `work` in the background, and then `finish` with its result.
    pub fn start<T: Send + 'static>(
        &mut self,
        what: &'static str,
        effect: Effect,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
        finish: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.work.start(what, effect, work, finish);
        self.finish_tasks();
    }

    pub fn finish_tasks(&mut self) {
        while let Some(finish) = self.work.take_finished() {
            finish(self);
        }
    }

    pub fn stop_task(&mut self) {
        if let Some(what) = self.work.stop_latest() {
            self.say(format!("Stopped {what}"));
        }
    }
}
