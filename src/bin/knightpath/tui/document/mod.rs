//! The board being edited, its history, and the file it belongs to.

mod history;
mod news;
pub mod tools;

use std::{cell::OnceCell, collections::BTreeSet, path::Path, sync::Arc};

use anyhow::Result;
pub use history::Revision;
use history::{Edit, History, Lineage, Origin, State, Step};
use knightpath::{
    Board, Square,
    board::End,
    chess::{Piece, PieceKind, Position, Setup},
    format::Reading,
};

use crate::{
    launch::{FileState, Opened, Series},
    system::files,
};

#[derive(Debug)]
pub struct Document {
    state: State,
    /// What follows from the state, once it has been asked for.
    position: OnceCell<Arc<Position>>,
    /// What its file holds, or else what it was opened with.
    saved: Version,
    history: History,
    /// During a drag, or while a piece is carried: the revision at which it began. Its edits make one step.
    stroke: Option<Revision>,
    news: Option<String>,
    file: Option<FileState>,
    series: Option<Series>,
}

/// One state of the document, as a save must remember it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Version {
    revision: Revision,
    lineage: Lineage,
}

impl Version {
    fn of(state: &State) -> Self {
        Self {
            revision: state.revision,
            lineage: state.origin.lineage,
        }
    }
}

/// A position without a start begins with the leftmost knight of the side to move.
fn state_of(reading: Reading, lineage: Lineage) -> State {
    let Reading {
        mut board,
        setup,
        title,
        fen,
        ..
    } = reading;
    if board.start().is_none() {
        board.set_start(setup.knights().first().copied());
    }
    State {
        board: board.into(),
        setup: setup.into(),
        revision: Revision::fresh(),
        origin: Origin {
            lineage,
            title,
            fen,
        },
    }
}

impl Document {
    pub fn new(opened: Opened) -> Self {
        let state = state_of(opened.reading, Lineage::fresh());
        Self {
            saved: Version::of(&state),
            state,
            position: OnceCell::new(),
            history: History::default(),
            stroke: None,
            news: None,
            file: opened.file,
            series: opened.series,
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

    /// Whether the board is no edit of what its file holds.
    pub fn is_foreign(&self) -> bool {
        !self.state.origin.lineage.follows(self.saved.lineage)
    }

    pub fn version(&self) -> Version {
        Version::of(&self.state)
    }

    pub fn saved_version(&self) -> Version {
        self.saved
    }

    pub fn record_save(&mut self, saved: Version, file: FileState) {
        self.saved = saved;
        self.file = Some(file);
    }

    pub fn title(&self) -> Option<&str> {
        self.state.origin.title.as_deref()
    }

    /// The FEN that it came from. It may have been edited since.
    pub fn fen(&self) -> Option<&str> {
        self.state.origin.fen.as_deref()
    }

    pub fn series(&self) -> Option<&Series> {
        self.series.as_ref()
    }

    /// Its series, unless that is of a judge's cases.
    pub fn boards(&self) -> Option<&Series> {
        self.series().filter(|series| series.cases().is_none())
    }

    pub fn file(&self) -> Option<&FileState> {
        self.file.as_ref()
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    pub fn name(&self) -> String {
        let file = self.path().and_then(Path::file_name);
        let own = file
            .map(|name| files::shown(name.as_ref()))
            .or(self.title().map(String::from));
        match (self.boards().filter(|_| !self.is_foreign()), own) {
            (Some(series), Some(own)) => format!("{} · {own}", series.place()),
            (Some(series), None) => format!("board {}", series.place()),
            (None, own) => own.unwrap_or("unnamed".into()),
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
        let mut edit = self.no_edit();
        if !self.board().is_open(square) {
            edit.flipped.push(square);
        }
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
    pub fn set_setup(&mut self, setup: Setup) {
        let edit = Edit {
            flipped: setup
                .squares()
                .filter(|&square| !self.board().is_open(square))
                .collect(),
            setup: setup.into(),
            ..self.no_edit()
        };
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

    /// An edit of any size. False if it changes nothing.
    pub fn replace(&mut self, position: &Position) -> bool {
        let is_changed = *position != **self.position();
        if is_changed {
            self.replace_whole(position, self.state.origin.clone());
        }
        is_changed
    }

    pub fn paste(&mut self, pasted: Reading) {
        self.end_stroke();
        let lineage = self.state.origin.lineage.pasted_over();
        self.take(Step::Whole(state_of(pasted, lineage)));
    }

    /// Puts a board that is no edit of this one in its place. Undo brings this one back.
    pub fn substitute(&mut self, position: &Position, title: Option<&str>) {
        let origin = Origin {
            lineage: Lineage::fresh(),
            title: title.map(String::from),
            fen: None,
        };
        self.replace_whole(position, origin);
    }

    fn replace_whole(&mut self, position: &Position, origin: Origin) {
        self.end_stroke();
        self.take(Step::Whole(State {
            board: position.board().clone(),
            setup: position.setup().clone(),
            revision: Revision::fresh(),
            origin,
        }));
    }

    /// The edits from now until [`Self::end_stroke`] are one step.
    pub fn continue_stroke(&mut self) {
        self.stroke.get_or_insert(self.state.revision);
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    pub fn undo(&mut self) -> Result<()> {
        self.position.take();
        self.history.undo(&mut self.state)
    }

    pub fn redo(&mut self) -> Result<()> {
        self.position.take();
        self.history.redo(&mut self.state)
    }

    /// The revision before the last edit, undo or redo, unless that was another board altogether.
    pub fn previous_revision(&self) -> Option<Revision> {
        match self.history.way_back()? {
            Step::Squares(edit) => Some(edit.revision),
            Step::Whole(other) => {
                (other.origin.lineage == self.state.origin.lineage).then_some(other.revision)
            }
        }
    }

    /// The position at [`Self::previous_revision`]. It may cost a copy of the board.
    pub fn previous_position(&self) -> Option<Position> {
        let mut state = self.state.clone();
        self.history.way_back()?.clone().take(&mut state);
        Some(Position::new(state.board, state.setup))
    }

    /// Whether this board has just taken another's place, which undo would bring back.
    pub fn hides_another_board(&self) -> bool {
        let lineage = self.state.origin.lineage;
        matches!(self.history.last(), Some(Step::Whole(other)) if other.origin.lineage != lineage)
    }

    pub fn is_untouched(&self) -> bool {
        self.history.is_empty()
    }

    /// What the last edit did, if that is worth saying. It is told once.
    pub fn take_news(&mut self) -> Option<String> {
        self.news.take()
    }

    fn no_edit(&self) -> Edit {
        Edit {
            revision: self.revision(),
            flipped: Vec::new(),
            start: self.board().start(),
            destination: self.board().destination(),
            setup: self.setup().clone(),
        }
    }

    fn edit(&mut self, mut edit: Edit) {
        if edit != self.no_edit() {
            edit.revision = Revision::fresh();
            self.take(Step::Squares(edit));
        }
    }

    fn take(&mut self, mut step: Step) {
        self.position.take();
        step.take(&mut self.state);
        // The user watches a drag as it goes, and needs no news of it.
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
        assert!(document.undo().is_ok() && document.board().is_open(a) && document.undo().is_err());
    }

    #[test]
    fn the_oldest_steps_give_way_to_the_memory_cap() {
        let mut document = Document::new(Opened::example(1));
        for col in 0..20 {
            let mut board = Board::new(Size::new(8192, 8192)).unwrap();
            board.set_blocked(Square::new(0, col), true);
            document.replace(&board.into());
        }
        let mut steps = 0;
        while document.undo().is_ok() {
            steps += 1;
        }
        assert!(
            steps == 8
                && document
                    .undo()
                    .unwrap_err()
                    .to_string()
                    .contains("too large")
        );
        assert!(!document.board().is_open(Square::new(0, 11)));
    }
}
