//! The board being edited, its history, and the file it belongs to.

mod history;
mod opened;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

pub use history::Revision;
use history::{History, State, Step};
use knightpath::{Board, Square};
pub use opened::{FileState, Opened, fingerprint};

use crate::files;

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
    generated: Option<Revision>,
}

pub struct Document {
    state: State,
    saved: Version,
    history: History,
    /// During a drag: the revision at which it began. Its edits make one step.
    stroke: Option<Revision>,
    pub title: Option<String>,
    pub file: Option<FileState>,
}

impl Document {
    pub fn new(Opened { board, title, file }: Opened) -> Self {
        let revision = Revision::fresh();
        Self {
            state: State {
                board: Arc::new(board),
                revision,
                generated: None,
            },
            saved: Version {
                revision,
                generated: None,
            },
            history: History::default(),
            stroke: None,
            title,
            file,
        }
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.state.board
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
            generated: self.state.generated,
        }
    }

    /// Whether the board is no edit of the one that was saved, because one of them was generated.
    pub fn is_another_board(&self) -> bool {
        self.state.generated != self.saved.generated
    }

    pub fn mark_saved(&mut self, version: Version) {
        self.saved = version;
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    pub fn name(&self) -> String {
        match self.path().and_then(Path::file_name) {
            Some(name) => files::shown(name.as_ref()),
            None => self.title.clone().unwrap_or_else(|| "unnamed".into()),
        }
    }

    pub fn end_at(&self, square: Square) -> Option<End> {
        if self.board().start() == Some(square) {
            Some(End::Start)
        } else {
            (self.board().destination() == Some(square)).then_some(End::Destination)
        }
    }

    /// The squares are a set: one that is named twice changes once.
    pub fn set_blocked(&mut self, squares: impl IntoIterator<Item = Square>, blocked: bool) {
        let board = self.board();
        let changes =
            |&square: &Square| board.size().contains(square) && board.is_open(square) == blocked;
        let flipped: BTreeSet<Square> = squares.into_iter().filter(changes).collect();
        let start = board.start().filter(|end| !flipped.contains(end));
        let destination = board.destination().filter(|end| !flipped.contains(end));
        self.edit(Vec::from_iter(flipped), start, destination);
    }

    /// Placed on the other end, the two change places.
    pub fn place(&mut self, end: End, square: Square) {
        let (start, destination) = (self.board().start(), self.board().destination());
        let flipped = if self.board().is_open(square) {
            vec![]
        } else {
            vec![square]
        };
        let here = Some(square);
        match end {
            End::Start if destination == here => self.edit(flipped, here, start),
            End::Start => self.edit(flipped, here, destination),
            End::Destination if start == here => self.edit(flipped, destination, here),
            End::Destination => self.edit(flipped, start, here),
        }
    }

    pub fn replace(&mut self, board: Board) {
        self.replace_state(board, self.state.generated);
    }

    pub fn replace_with_generated(&mut self, board: Board) {
        self.replace_state(board, Some(Revision::fresh()));
    }

    fn replace_state(&mut self, board: Board, generated: Option<Revision>) {
        if board != **self.board() {
            self.stroke = None;
            self.take(Step::Whole(State {
                board: Arc::new(board),
                revision: Revision::fresh(),
                generated,
            }));
        }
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
        self.history.undo(&mut self.state)
    }

    pub fn redo(&mut self) -> bool {
        self.stroke = None;
        self.history.redo(&mut self.state)
    }

    /// Whether old steps have been dropped to save memory.
    pub fn has_lost_history(&self) -> bool {
        self.history.is_cut_short
    }

    fn edit(&mut self, flipped: Vec<Square>, start: Option<Square>, destination: Option<Square>) {
        let board = self.board();
        if !flipped.is_empty() || start != board.start() || destination != board.destination() {
            self.take(Step::Squares {
                revision: Revision::fresh(),
                flipped,
                start,
                destination,
            });
        }
    }

    fn take(&mut self, mut step: Step) {
        step.take(&mut self.state);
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
            document.replace(board);
        }
        let mut steps = 0;
        while document.undo() {
            steps += 1;
        }
        assert!(steps == 8 && document.has_lost_history());
        assert!(!document.board().is_open(Square::new(0, 11)));
    }
}
