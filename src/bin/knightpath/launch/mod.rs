//! What the command line hands to the editor.

pub mod examples;
mod opened;
pub mod settings;

use std::sync::Arc;

use knightpath::draw::View;
use knightpath::format::Legend;
use knightpath::tour::Tour;
use knightpath::{Leaper, Size, Square};
pub use opened::{Cases, FileState, Opened};

use crate::system::hunt::Solver;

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
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum, strum::Display, strum::VariantArray)]
pub enum ModeName {
    Path,
    Search,
    Tour,
    Play,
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
