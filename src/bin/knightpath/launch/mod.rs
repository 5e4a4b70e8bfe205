//! What the command line hands to the editor.

pub mod examples;
mod opened;
mod series;
pub mod settings;

use std::sync::Arc;

use knightpath::{
    Board, Leaper, Size, Square,
    draw::{PathPicture, View},
    format::Legend,
    tour::Tour,
};
pub use opened::{FileState, Opened};
pub use series::{Cases, Members, Series};

use crate::system::hunt::Solver;

#[derive(Debug)]
pub struct Launch {
    pub opened: Opened,
    pub legend: Legend,
    pub leaper: Leaper,
    pub seed: u64,
    pub mode: ModeName,
    pub view: View,
    /// Someone's tour, for Tour to show in place of its own.
    pub tour: Option<Tour>,
    /// Likewise for Path.
    pub attempt: Option<Attempt>,
    pub solver: Option<Solver>,
}

impl Launch {
    pub fn new(opened: Opened, legend: Legend, leaper: Leaper) -> Self {
        Self {
            opened,
            legend,
            leaper,
            seed: crate::system::fresh_seed(),
            mode: ModeName::Path,
            view: View::White,
            tour: None,
            attempt: None,
            solver: None,
        }
    }
}

/// In the order that Tab goes round them.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum, strum::Display, strum::VariantArray,
)]
pub enum ModeName {
    #[default]
    Path,
    Search,
    Tour,
    Play,
}

/// Someone's answer.
#[derive(Debug)]
pub struct Attempt {
    pub headline: &'static str,
    pub remark: String,
    pub is_right: bool,
    pub path: Arc<[Square]>,
    pub fault: Option<Square>,
    pub fault_step: Option<usize>,
}

impl Attempt {
    pub fn picture(&self, board: Arc<Board>, leaper: Leaper) -> PathPicture {
        /// A longer remark would shrink the board to make room for it.
        const IN_A_CAPTION: std::ops::RangeInclusive<usize> = 1..=56;
        let mut picture = PathPicture::solved(board, leaper, self.path.clone());
        picture.mark(self.fault.as_slice(), '✕');
        picture.caption = self.headline.into();
        if IN_A_CAPTION.contains(&self.remark.len()) {
            picture.caption += &format!(": {}", self.remark);
        }
        // An attempt may jump anywhere, so no part of it can be skipped as out of reach.
        picture.reach = i64::MAX / 4;
        picture
    }

    pub fn wrong(
        headline: &'static str,
        remark: String,
        path: Vec<Square>,
        fault_step: Option<usize>,
        size: Option<Size>,
    ) -> Self {
        // A move that leaves the board is marked where it set off.
        let fault = fault_step.and_then(|step| {
            path[..=step]
                .iter()
                .copied()
                .rfind(|&square| size.is_none_or(|size| size.contains(square)))
        });
        Self {
            headline,
            remark,
            is_right: false,
            path: path.into(),
            fault,
            fault_step,
        }
    }
}
