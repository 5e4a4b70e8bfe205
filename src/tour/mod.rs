//! Knight's tours and tourneys.

mod beginning;
mod count;
mod cycles;
mod describe;
mod find;
mod finished;
mod indexed;
mod join;
mod methods;
mod moves;
mod obstacle;
mod opening;
mod rails;
mod request;
mod scramble;
mod solver;
mod stats;
mod symmetric;
mod table;
mod union;
mod verify;

pub use beginning::{describe_last_finishable, finish_tour, last_finishable, verify_beginning};
pub use count::{Uncounted, count_tours};
pub use describe::{Description, Symmetry, describe};
pub use find::find_tour;
pub use finished::{Tour, TourKind};
pub use indexed::IndexedTour;
pub use join::joining_stages;
pub use moves::Move;
pub use obstacle::{Cause, Obstacle};
use request::Aim;
pub use request::{Goal, Method, NoTour, Request};
pub use stats::{Shares, measure};
pub use table::{Form, MoveError, MoveTable};
pub(crate) use verify::{Entry, verify_cover, verify_moves};
pub use verify::{Flaw, verify_order};
