//! The steps that undo and redo take.

use std::{
    collections::VecDeque,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use anyhow::{Context, Result};
use knightpath::{
    Board, Square,
    chess::{Piece, Setup},
};

/// Past this many bytes the oldest steps are dropped. It is eight whole boards of the largest size.
const MOST_BYTES: usize = 65 << 20;

/// Names one state of one document. Undoing returns to the earlier name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Revision(u64);

impl Revision {
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// What undo restores.
#[derive(Clone, Debug)]
pub struct State {
    pub board: Arc<Board>,
    pub setup: Arc<Setup>,
    pub revision: Revision,
    pub origin: Origin,
}

/// Where a board came from. Edits keep it.
#[derive(Clone, Debug)]
pub struct Origin {
    pub lineage: Lineage,
    pub title: Option<String>,
    pub fen: Option<String>,
}

/// Which board a state is an edit of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lineage {
    /// When the board was opened or generated.
    root: Revision,
    /// The same, or when another was last pasted over it.
    latest: Revision,
}

impl Lineage {
    pub fn fresh() -> Self {
        let root = Revision::fresh();
        Self { root, latest: root }
    }

    /// Pasting is a way to edit a file.
    pub fn pasted_over(self) -> Self {
        Self {
            latest: Revision::fresh(),
            ..self
        }
    }

    /// Whether edits and pastes have led here from `earlier`, with no undo past a paste.
    pub fn follows(self, earlier: Self) -> bool {
        self.root == earlier.root && self.latest.0 >= earlier.latest.0
    }
}

/// The way to a neighbouring state. Once it is taken, it holds the way back.
#[derive(Clone, Debug)]
pub enum Step {
    Whole(State),
    Squares(Edit),
}

/// The squares to flip, and all else as it will be.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub revision: Revision,
    pub flipped: Vec<Square>,
    pub start: Option<Square>,
    pub destination: Option<Square>,
    pub setup: Arc<Setup>,
}

impl Step {
    pub fn take(&mut self, state: &mut State) {
        match self {
            Self::Whole(other) => std::mem::swap(state, other),
            Self::Squares(edit) => {
                std::mem::swap(&mut state.setup, &mut edit.setup);
                std::mem::swap(&mut state.revision, &mut edit.revision);
                let board = Arc::make_mut(&mut state.board);
                let start = std::mem::replace(&mut edit.start, board.start());
                let destination = std::mem::replace(&mut edit.destination, board.destination());
                for &square in &edit.flipped {
                    board.set_blocked(square, board.is_open(square));
                }
                board.set_ends(start, destination);
            }
        }
    }

    fn bytes(&self) -> usize {
        let held = match self {
            Self::Whole(state) => state.board.area() / 8 + setup_bytes(&state.setup),
            Self::Squares(edit) => size_of_val(&edit.flipped[..]) + setup_bytes(&edit.setup),
        };
        size_of::<Self>() + held
    }
}

fn setup_bytes(setup: &Setup) -> usize {
    setup.squares().count() * size_of::<(Square, Piece)>()
}

#[derive(Debug, Default)]
pub struct History {
    undo: VecDeque<Step>,
    redo: Vec<Step>,
    /// Of `undo`. What `redo` holds came from there, so it needs no limit of its own.
    bytes: usize,
    is_cut_short: bool,
    was_undo_last: bool,
}

impl History {
    /// Records a step that has been taken. It joins the last one if that leads back to `stroke`.
    pub fn record(&mut self, mut step: Step, stroke: Option<Revision>) {
        self.redo.clear();
        self.was_undo_last = false;
        if let Some(Step::Squares(last)) = self.undo.back_mut()
            && Some(last.revision) == stroke
            && let Step::Squares(more) = &mut step
        {
            self.bytes += size_of_val(&more.flipped[..]);
            last.flipped.append(&mut more.flipped);
        } else {
            self.push(step);
        }
    }

    /// The step back to the state before the last edit, undo or redo.
    pub fn way_back(&self) -> Option<&Step> {
        if self.was_undo_last {
            self.redo.last()
        } else {
            self.undo.back()
        }
    }

    /// The step that undo would take.
    pub fn last(&self) -> Option<&Step> {
        self.undo.back()
    }

    pub fn is_empty(&self) -> bool {
        self.undo.is_empty() && self.redo.is_empty()
    }

    fn push(&mut self, step: Step) {
        self.bytes += step.bytes();
        self.undo.push_back(step);
        while self.bytes > MOST_BYTES && self.undo.len() > 1 {
            self.bytes -= self.undo.pop_front().map_or(0, |oldest| oldest.bytes());
            self.is_cut_short = true;
        }
    }

    pub fn undo(&mut self, state: &mut State) -> Result<()> {
        let mut step = self.undo.pop_back().context(if self.is_cut_short {
            "Older steps were too large to keep"
        } else {
            "Nothing to undo"
        })?;
        self.bytes -= step.bytes();
        step.take(state);
        self.redo.push(step);
        self.was_undo_last = true;
        Ok(())
    }

    pub fn redo(&mut self, state: &mut State) -> Result<()> {
        let mut step = self.redo.pop().context("Nothing to redo")?;
        step.take(state);
        self.push(step);
        self.was_undo_last = false;
        Ok(())
    }
}
