//! What a mode is made from.

use std::sync::Arc;

use knightpath::Square;
use knightpath::internal::tour::Tour;

use crate::tui::editor::Editor;

pub struct Start<'a> {
    pub editor: &'a mut Editor,
    pub seed: u64,
    /// The mode that can show it takes it.
    pub review: Option<Review>,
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
