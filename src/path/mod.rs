//! Shortest paths, and why they are what they are.

mod cut;
mod distances;
mod nearby;
mod open_board;
#[cfg(feature = "cli")]
mod routes;
mod search;
mod textbook;
mod tiles;
mod unblock;
mod what_if;
mod winding;

pub use self::{
    cut::fewest_to_block,
    distances::{Distances, Turn, distances_from},
    nearby::{path_between, shortest_path_between},
    open_board::OpenBoard,
    search::{
        answer_stands, moves_between_each, moves_to_each, shortest_path, shortest_path_within,
    },
    textbook::{
        Algorithm, Figures, MAX_TRACED_SQUARES, Reached, Step, StepTable, Trace, Try, TryOutcome,
        write_comparison, write_steps,
    },
    unblock::fewest_to_open,
    what_if::{Change, what_if},
    winding::Winding,
};
#[cfg(feature = "cli")]
pub use routes::{Count, Precision, Routes};
