//! Knight's tours and tourneys.

mod cycles;
mod finished;
mod indexed;
mod methods;
mod moves;
mod obstacle;
mod rails;
mod request;
mod scramble;
mod solver;
mod stats;
mod table;
mod union;
mod verify;

pub use finished::{Tour, TourKind};
pub use indexed::IndexedTour;
pub use moves::Move;
pub use obstacle::{Cause, Obstacle};
use request::Aim;
pub use request::{Goal, Method, NoTour, Request, find_tour, joining_stages};
pub use stats::{Shares, measure};
pub use table::{Form, MoveError, MoveTable};
pub(crate) use verify::{Entry, verify_cover, verify_moves};
pub use verify::{Flaw, verify_order};
