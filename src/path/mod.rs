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

pub use cut::fewest_to_block;
pub use distances::{Distances, Turn};
pub use nearby::shortest_path_between;
pub use open_board::OpenBoard;
#[cfg(feature = "cli")]
pub use routes::{Count, Precision, Routes};
pub use search::{
    answer_stands, moves_between_each, moves_to_each, shortest_path, shortest_path_within,
};
pub use textbook::{
    Algorithm, Effort, MAX_TRACED_SQUARES, Reached, Side, Step, Trace, Try, TryOutcome, write_steps,
};
pub use unblock::fewest_to_open;
pub use what_if::{Change, what_if};
