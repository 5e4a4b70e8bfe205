//! What all modes share: the document, the cursor, the camera, the replay, and the means to speak to the user.

use std::{collections::VecDeque, path::PathBuf, sync::Arc, time::Instant};

use knightpath::{
    Board, Budget, Leaper, Random, Size, Square,
    chess::{Position, Setup},
    draw::{Picture, Scene, View},
    format::Legend,
};

use super::{
    action::{Command, Notice},
    camera::{Camera, Regions, Room, Towards, Viewport},
    dialog::Dialog,
    document::{
        Document, Revision,
        tools::{Ends, ToolInput},
    },
    jobs::Tasks,
    pen::{Pen, Selection},
    replay::Replay,
};
use crate::launch::{ModeName, Opened};

/// What the view keeps in sight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    Cursor,
    Knight,
    /// The mouse or a pan has put the view where it is.
    Nothing,
}

/// How the shared parts behave in a mode. Each mode gives its own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Manner {
    pub ends: Ends,
    /// Whether the view follows the knight over a board that is new to the user.
    pub follows_replay: bool,
    /// Whether the replay is to be read as it goes, and so may last longer.
    pub is_leisurely: bool,
    /// What a click on a square does, if it does not edit.
    pub click: Option<Command>,
}

#[derive(Debug)]
pub struct Editor {
    document: Document,
    cursor: Square,
    pub mode: ModeName,
    pub manner: Manner,
    pub legend: Legend,
    pub leaper: Leaper,
    pub pen: Pen,
    /// What the tool that is chosen in the palette would make.
    pub preview: Option<Arc<Position>>,
    pub view: View,
    /// It knows squares only as they are seen.
    pub camera: Camera,
    pub focus: Focus,
    pub regions: Regions,
    pub replay: Replay,
    pub now: Instant,
    pub random: Random,
    /// The first is open. A question from the background waits its turn.
    pub dialogs: VecDeque<Dialog>,
    pub notice: Option<Notice>,
    pub tasks: Tasks,
    /// The entry that was last chosen among the exports, and the name that it was given.
    pub last_export: Option<(&'static str, PathBuf)>,
}

impl Editor {
    pub fn new(legend: Legend, leaper: Leaper, seed: u64) -> Self {
        Self {
            document: Document::new(Opened::example(0)),
            cursor: Square::default(),
            mode: ModeName::default(),
            manner: Manner::default(),
            legend,
            leaper,
            pen: Pen::default(),
            preview: None,
            view: View::White,
            camera: Camera::default(),
            focus: Focus::Cursor,
            regions: Regions::default(),
            replay: Replay::default(),
            now: Instant::now(),
            random: Random::new(seed),
            dialogs: VecDeque::new(),
            notice: None,
            tasks: Tasks::default(),
            last_export: None,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn board(&self) -> &Arc<Board> {
        self.document.board()
    }

    pub fn size(&self) -> Size {
        self.board().size()
    }

    pub fn revision(&self) -> Revision {
        self.document.revision()
    }

    pub fn setup(&self) -> &Arc<Setup> {
        self.document.setup()
    }

    pub fn position(&self) -> &Arc<Position> {
        self.document.position()
    }

    /// The one way to change the document. The cursor and the pen stay on its board.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Document) -> T) -> T {
        let (before, size_before) = (self.revision(), self.size());
        let result = change(&mut self.document);
        // The replay that an edit starts would carry the view away from the square that is being edited.
        if self.focus == Focus::Knight && self.revision() != before {
            self.focus = Focus::Cursor;
        }
        if let Some(news) = self.document.take_news() {
            self.say(news + ". u undoes it");
        }
        // Rows are counted from the top, so these would now be other squares.
        if self.size() != size_before {
            self.pen.selection = Selection::None;
            self.pen.carried = None;
        }
        self.pen
            .carried
            .take_if(|square| !self.document.setup().pieces.contains_key(square));
        self.point_at(self.cursor);
        result
    }

    /// The one way to leave the document. `App` has asked about unsaved work by now.
    pub fn open(&mut self, opened: Opened) {
        if let Some(note) = &opened.reading.note {
            self.say(note);
        }
        self.leaper = opened.leaper.unwrap_or(self.leaper);
        self.document = Document::new(opened);
        self.show_from_start();
    }

    /// For a board that is new to the user.
    pub fn show_from_start(&mut self) {
        self.pen.put_down();
        self.camera = Camera::default();
        self.go_to(self.board().start().unwrap_or_default());
        if self.manner.follows_replay {
            self.focus = Focus::Knight;
        }
    }

    pub fn cursor(&self) -> Square {
        self.cursor
    }

    /// Puts the cursor on the board's nearest square, and does nothing else.
    pub fn point_at(&mut self, square: Square) {
        let size = self.size();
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
        if let Some(from) = self.pen.carried {
            self.document.continue_stroke();
            if self.document.move_piece(from, self.cursor) {
                self.pen.carried = Some(self.cursor);
            }
        }
    }

    pub fn tool_input(&self) -> ToolInput {
        ToolInput {
            board: self.board().clone(),
            setup: self.setup().clone(),
            cursor: self.cursor,
            anchor: self.pen.selection.anchor(),
            clip: self.pen.clip.clone(),
            mirror: self.pen.mirror,
            ends: self.manner.ends,
            budget: Budget::default(),
        }
    }

    pub fn paint(&mut self, squares: impl IntoIterator<Item = Square>, blocked: bool) {
        let squares: Vec<Square> = self.tool_input().stroke(squares).collect();
        self.edit(|document| document.set_blocked(squares, blocked));
    }

    /// From a square of the board to that of the viewport, or back.
    pub fn seen(&self, square: Square) -> Square {
        self.view.square(self.size(), square)
    }

    /// For an export: `picture` at the replay's step, under the document's title.
    pub fn scene(&self, picture: Arc<dyn Picture>) -> Scene {
        Scene {
            time: self.replay.chosen_step().min(picture.steps()) as f64,
            view: self.view,
            title: self.document.title().map(String::from),
            ..Scene::new(picture)
        }
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport_in(self.regions.board)
    }

    pub fn viewport_in(&self, room: Room) -> Viewport {
        let shown = self
            .preview
            .as_ref()
            .map_or(self.board(), |preview| preview.board());
        self.camera.viewport(shown.size(), room)
    }

    pub fn zoom(&mut self, towards: Towards, anchor: Square) {
        self.camera
            .zoom(towards, self.seen(anchor), self.size(), self.regions.board);
    }

    pub fn say(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.notice = Some(Notice { title: None, text });
    }

    pub fn ask(&mut self, dialog: impl Into<Dialog>) {
        self.dialogs.push_back(dialog.into());
    }
}
