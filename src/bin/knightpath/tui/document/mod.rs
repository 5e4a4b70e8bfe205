//! The board being edited, its history, and the file it belongs to.

mod cases;
pub mod examples;
mod history;
mod news;
mod opened;

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

pub use cases::Cases;
pub use history::Revision;
use history::{History, Origin, State, Step};
use knightpath::chess::{Piece, PieceKind, Position, Setup};
use knightpath::{Board, Square};
pub use opened::{FileState, Opened, fingerprint};

use crate::system::files;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Start,
    Destination,
}

impl End {
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Destination => "destination",
        }
    }
}

/// One state of the document, as a save remembers it.
#[derive(Clone, Copy)]
pub struct Version {
    revision: Revision,
    lineage: Revision,
}

/// What an unsaved board is an edit of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Basis {
    /// Its file, whose bytes had this fingerprint. `None` matches no file.
    File(Option<u64>),
    /// Not of the board in its file, if it has one.
    AnotherBoard,
}

/// The squares to flip, and all else as it will be.
#[derive(PartialEq)]
struct Edit {
    flipped: Vec<Square>,
    start: Option<Square>,
    destination: Option<Square>,
    setup: Arc<Setup>,
}

pub struct Document {
    state: State,
    /// What follows from the state, once it has been asked for.
    position: OnceCell<Arc<Position>>,
    saved: Version,
    history: History,
    /// During a drag: the revision at which it began. Its edits make one step.
    stroke: Option<Revision>,
    news: Option<String>,
    file: Option<FileState>,
}

impl Document {
    pub fn new(mut opened: Opened) -> Self {
        opened.choose_knight();
        let Opened {
            board,
            setup,
            title,
            fen,
            file,
            cases,
            note: _,
        } = opened;
        let revision = Revision::fresh();
        let lineage = revision;
        Self {
            state: State {
                board: Arc::new(board),
                setup: Arc::new(setup),
                revision,
                origin: Origin {
                    title,
                    fen,
                    cases,
                    lineage,
                },
            },
            position: OnceCell::new(),
            saved: Version { revision, lineage },
            history: History::default(),
            stroke: None,
            news: None,
            file,
        }
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.state.board
    }

    pub fn setup(&self) -> &Arc<Setup> {
        &self.state.setup
    }

    pub fn position(&self) -> &Arc<Position> {
        self.position
            .get_or_init(|| Position::new(self.board().clone(), self.setup().clone()).into())
    }

    pub fn revision(&self) -> Revision {
        self.state.revision
    }

    pub fn is_modified(&self) -> bool {
        self.revision() != self.saved.revision
    }

    pub fn version(&self) -> Version {
        Version {
            revision: self.revision(),
            lineage: self.state.origin.lineage,
        }
    }

    pub fn basis(&self) -> Basis {
        match &self.file {
            Some(file) if self.state.origin.lineage == self.saved.lineage => {
                Basis::File(file.fingerprint)
            }
            Some(_) | None => Basis::AnotherBoard,
        }
    }

    pub fn record_save(&mut self, version: Version, file: FileState) {
        self.saved = version;
        self.file = Some(file);
    }

    pub fn title(&self) -> Option<&str> {
        self.state.origin.title.as_deref()
    }

    /// The FEN that it came from. It may have been edited since.
    pub fn fen(&self) -> Option<&str> {
        self.state.origin.fen.as_deref()
    }

    pub fn cases(&self) -> Option<&Cases> {
        self.state.origin.cases.as_ref()
    }

    pub fn file(&self) -> Option<&FileState> {
        self.file.as_ref()
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    pub fn name(&self) -> String {
        match self.path().and_then(Path::file_name) {
            Some(name) => files::shown(name.as_ref()),
            None => self.title().unwrap_or("unnamed").into(),
        }
    }

    pub fn end_at(&self, square: Square) -> Option<End> {
        if self.board().start() == Some(square) {
            Some(End::Start)
        } else {
            (self.board().destination() == Some(square)).then_some(End::Destination)
        }
    }

    /// The squares are a set: one that is named twice changes once. Those with pieces or stops stay open.
    pub fn set_blocked(&mut self, squares: impl IntoIterator<Item = Square>, blocked: bool) {
        let (board, setup) = (self.board(), self.setup());
        let changes = |&square: &Square| {
            board.size().contains(square)
                && board.is_open(square) == blocked
                && !setup.holds(square)
        };
        let flipped: BTreeSet<Square> = squares.into_iter().filter(changes).collect();
        let mut edit = self.no_edit();
        edit.start.take_if(|end| flipped.contains(end));
        edit.destination.take_if(|end| flipped.contains(end));
        edit.flipped = Vec::from_iter(flipped);
        self.edit(edit);
    }

    /// Placed on the other end, the two change places. It fails with the piece that would be on the start.
    pub fn place(&mut self, end: End, square: Square) -> Result<(), Piece> {
        let mut edit = self.opening(square);
        let (placed, other) = match end {
            End::Start => (&mut edit.start, &mut edit.destination),
            End::Destination => (&mut edit.destination, &mut edit.start),
        };
        if *other == Some(square) {
            *other = *placed;
        }
        *placed = Some(square);
        if let Some(&piece) = edit.start.and_then(|start| self.setup().pieces.get(&start)) {
            if piece.kind != PieceKind::Knight {
                return Err(piece);
            }
            Arc::make_mut(&mut edit.setup).side = piece.colour;
        }
        self.edit(edit);
        Ok(())
    }

    pub fn remove_destination(&mut self) {
        self.edit(Edit {
            destination: None,
            ..self.no_edit()
        });
    }

    /// The squares that it needs are opened.
    pub fn change_setup(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut edit = self.no_edit();
        change(Arc::make_mut(&mut edit.setup));
        edit.flipped.extend(
            edit.setup
                .squares()
                .filter(|&square| !self.board().is_open(square)),
        );
        self.edit(edit);
    }

    /// Moves the piece on `from`, and the start if that is there too. False if `to` is not free.
    pub fn move_piece(&mut self, from: Square, to: Square) -> bool {
        let mut edit = self.no_edit();
        let is_start = edit.start == Some(from);
        let is_taken = self.setup().pieces.contains_key(&to)
            || edit.start == Some(to)
            || (is_start && edit.destination == Some(to));
        if is_taken || !self.board().is_open(to) {
            return false;
        }
        let pieces = &mut Arc::make_mut(&mut edit.setup).pieces;
        let Some(piece) = pieces.remove(&from) else {
            return false;
        };
        pieces.insert(to, piece);
        if is_start {
            edit.start = Some(to);
        }
        self.edit(edit);
        true
    }

    /// An edit of any size.
    pub fn replace(&mut self, position: Position) {
        if position != **self.position() {
            self.replace_state(&position, self.state.origin.clone());
        }
    }

    /// Pasting is a way to edit a file, so only the title and the FEN change with the board.
    pub fn paste(&mut self, pasted: Opened) {
        let origin = Origin {
            title: pasted.title.clone(),
            fen: pasted.fen.clone(),
            ..self.state.origin.clone()
        };
        self.replace_state(&pasted.into_position(), origin);
    }

    /// Puts a board that is no edit of this one in its place. Undo brings this one back.
    pub fn substitute(&mut self, position: Position, title: Option<&str>) {
        let origin = Origin {
            title: title.map(String::from),
            fen: None,
            cases: self.cases().cloned(),
            lineage: Revision::fresh(),
        };
        self.replace_state(&position, origin);
    }

    /// A board that the user has worked on gives way as an edit, so that undo brings it back.
    pub fn show_case(&mut self, opened: Opened) {
        if self.is_disposable() {
            *self = Self::new(opened);
            return;
        }
        let origin = Origin {
            title: opened.title.clone(),
            fen: None,
            cases: opened.cases.clone(),
            lineage: Revision::fresh(),
        };
        self.replace_state(&opened.into_position(), origin);
    }

    /// Takes up what a dead editor left. Saving then asks whatever that editor would have asked.
    pub fn recover(&mut self, position: Position, basis: Basis) {
        match (&mut self.file, basis) {
            (Some(file), Basis::File(fingerprint)) => {
                file.fingerprint = fingerprint;
                self.replace(position);
            }
            (None, _) | (_, Basis::AnotherBoard) => self.substitute(position, None),
        }
    }

    /// Playing through dealt puzzles is not work that anyone needs to be asked about.
    pub fn deal(&mut self, change: impl FnOnce(&mut Self)) {
        let was_disposable = self.is_disposable();
        change(self);
        if was_disposable {
            self.saved = self.version();
        }
    }

    /// Whether nothing of the user's would go with it.
    fn is_disposable(&self) -> bool {
        self.file.is_none() && !self.is_modified()
    }

    fn replace_state(&mut self, position: &Position, origin: Origin) {
        self.stroke = None;
        self.take(Step::Whole(State {
            board: position.board().clone(),
            setup: position.setup().clone(),
            revision: Revision::fresh(),
            origin,
        }));
    }

    pub fn begin_stroke(&mut self) {
        self.stroke = Some(self.revision());
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// False if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        self.stroke = None;
        self.position.take();
        self.history.undo(&mut self.state)
    }

    pub fn redo(&mut self) -> bool {
        self.stroke = None;
        self.position.take();
        self.history.redo(&mut self.state)
    }

    pub fn is_untouched(&self) -> bool {
        self.history.is_empty()
    }

    /// Whether old steps have been dropped to save memory.
    pub fn has_lost_history(&self) -> bool {
        self.history.is_cut_short
    }

    /// What the last edit did, if that is worth saying. It is told once.
    pub fn take_news(&mut self) -> Option<String> {
        self.news.take()
    }

    fn no_edit(&self) -> Edit {
        Edit {
            flipped: Vec::new(),
            start: self.board().start(),
            destination: self.board().destination(),
            setup: self.setup().clone(),
        }
    }

    fn opening(&self, square: Square) -> Edit {
        let flipped = Vec::from_iter(Some(square).filter(|&square| !self.board().is_open(square)));
        Edit {
            flipped,
            ..self.no_edit()
        }
    }

    fn edit(&mut self, edit: Edit) {
        if edit != self.no_edit() {
            let Edit {
                flipped,
                start,
                destination,
                setup,
            } = edit;
            self.take(Step::Squares {
                revision: Revision::fresh(),
                flipped,
                start,
                destination,
                setup,
            });
        }
    }

    fn take(&mut self, mut step: Step) {
        self.position.take();
        step.take(&mut self.state);
        // A drag is watched as it goes.
        self.news = news::of(&step, &self.state).filter(|_| self.stroke.is_none());
        self.history.record(step, self.stroke);
    }
}

#[cfg(test)]
mod tests {
    use knightpath::Size;

    use super::*;

    #[test]
    fn a_square_named_twice_changes_once() {
        let mut document = Document::new(Opened::example(1));
        let (a, b) = (Square::new(0, 1), Square::new(1, 1));
        document.set_blocked([a, b, a], true);
        assert!(!document.board().is_open(a) && !document.board().is_open(b));
        assert!(document.undo() && document.board().is_open(a) && !document.undo());
    }

    #[test]
    fn the_oldest_steps_give_way_to_the_memory_cap() {
        let mut document = Document::new(Opened::example(1));
        for col in 0..20 {
            let mut board = Board::new(Size::new(8192, 8192)).unwrap();
            board.set_blocked(Square::new(0, col), true);
            document.replace(board.into());
        }
        let mut steps = 0;
        while document.undo() {
            steps += 1;
        }
        assert!(steps == 8 && document.has_lost_history());
        assert!(!document.board().is_open(Square::new(0, 11)));
    }
}
