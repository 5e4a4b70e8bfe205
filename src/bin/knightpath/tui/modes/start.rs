//! What a mode is made from.

use std::sync::Arc;

use knightpath::tour::Tour;
use knightpath::{Size, Square};

use crate::system::solver::Solver;
use crate::tui::editor::Editor;

pub struct Start<'a> {
    pub editor: &'a mut Editor,
    pub seed: u64,
    /// The mode that can show it takes it.
    pub review: Option<Review>,
    /// Likewise.
    pub solver: Option<Solver>,
}

/// What `replay` asks the editor to show.
pub enum Review {
    Tour(Tour),
    Attempt(Attempt),
}

/// Someone's answer.
pub struct Attempt {
    pub headline: String,
    pub remark: String,
    pub is_right: bool,
    pub path: Arc<[Square]>,
    pub fault: Option<Square>,
    pub fault_step: Option<usize>,
}

impl Attempt {
    pub fn wrong(
        headline: &str,
        remark: String,
        path: Vec<Square>,
        fault_step: Option<usize>,
        size: Size,
    ) -> Self {
        // A move that leaves the board is marked where it set off.
        let fault = fault_step.and_then(|step| {
            path[..=step]
                .iter()
                .copied()
                .rfind(|&square| size.contains(square))
        });
        Self {
            headline: headline.into(),
            remark,
            is_right: false,
            path: path.into(),
            fault,
            fault_step,
        }
    }
}
