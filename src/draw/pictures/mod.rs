//! The things that can be shown, a file for each.

mod comparison;
mod diagram;
mod numbered;
mod obstacle;
mod path;
mod position;
mod search;
mod tour;

pub use comparison::{MAX_COMPARED_SQUARES, comparison};
pub use diagram::{exercise, journey};
pub use obstacle::ObstaclePicture;
pub use path::{Overlay, PathPicture};
pub use position::{Disclosure, PositionPicture};
pub use search::{Partial, SearchPicture};
pub use tour::{TourPicture, TourStyle};
