//! Chess positions and stops. A [`Setup`] is what stands on a board; a [`Position`] turns the two into a plain
//! grid and a list of legs, so that the searches know no pieces.

mod exchange;
mod fen;
mod order;
mod piece;
mod position;
mod route;
mod sentences;
mod setup;

pub use self::{
    piece::{Colour, Piece, PieceKind},
    position::{Bar, Position},
    route::{Route, Stop},
    setup::{Attacked, Contents, MAX_PIECES, MAX_STOPS, Setup, TooManyStops},
};
