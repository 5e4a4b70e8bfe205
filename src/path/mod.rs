//! Shortest paths, and why they are what they are.

mod count;
mod cut;
mod distances;
mod estimate;
mod nearby;
mod open_board;
mod routes;
mod search;
mod tally;
mod textbook;
mod tiles;
mod unblock;
mod what_if;

pub use count::{Count, Precision};
pub use cut::fewest_to_block;
pub use distances::{Distances, Turn};
pub use nearby::shortest_path_between;
pub use open_board::OpenBoard;
pub use routes::Routes;
pub use search::{
    answer_stands, moves_between_each, moves_to_each, shortest_path, shortest_path_within,
};
pub use textbook::{
    Algorithm, Effort, MAX_TRACED_SQUARES, Reached, Side, Step, Trace, Try, TryOutcome, write_steps,
};
pub use unblock::fewest_to_open;
pub use what_if::{Change, what_if};
