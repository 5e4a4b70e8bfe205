//! A position as an exercise: a chess diagram, which gives nothing away.

use std::sync::Arc;

use super::PathPicture;
use crate::{
    Board, Leaper,
    chess::{Piece, PieceKind, Position},
    draw::{Ground, Mark, Picture, Role, Surface, Text},
};

/// `position` without its answer.
pub fn exercise(position: &Arc<Position>, leaper: Leaper) -> Arc<dyn Picture> {
    if position.setup().is_plain() {
        Arc::new(PathPicture::unsolved(position.board().clone(), leaper))
    } else {
        Arc::new(Diagram(position.clone()))
    }
}

/// Where to go, as in "from b1 to f8".
pub fn journey(position: &Position) -> String {
    if position.setup().is_plain() {
        return "from S to D".into();
    }
    let board = position.board();
    let end = |word, end: Option<_>| {
        end.map_or(String::new(), |end| format!("{word} {}", board.name(end)))
    };
    let setup = position.setup();
    let stops = match (setup.via.is_empty(), setup.targets.is_empty()) {
        (true, true) => "",
        (true, false) => " through every stop",
        (false, true) => " through the stops in order",
        (false, false) => " through every stop (the numbered ones in order)",
    };
    end("from", board.start()) + stops + &end(" to", board.destination())
}

#[derive(Debug)]
struct Diagram(Arc<Position>);

impl Picture for Diagram {
    fn board(&self) -> &Board {
        self.0.board()
    }

    fn caption(&self, _step: usize) -> String {
        format!("The fewest moves {}", journey(&self.0))
    }

    fn draw(&self, _step: usize, surface: &mut dyn Surface) {
        let Self(position) = self;
        for (turn, &stop) in (1..).zip(&position.setup().via) {
            surface.mark(Mark::Disc(stop, Text::Number(turn)), Role::Stop);
        }
        for &stop in &position.setup().targets {
            surface.mark(Mark::Disc(stop, Text::Sign('★')), Role::Stop);
        }
        if let Some(end) = self.board().destination() {
            let mark = if position.piece_on(end).is_some() {
                Mark::Frame(end, end)
            } else {
                Mark::Disc(end, Text::Sign('D'))
            };
            surface.mark(mark, Role::Destination);
        }
        if let Some(start) = self.board().start() {
            surface.mark(Mark::Frame(start, start), Role::Start);
            surface.mark(
                Mark::Piece(start, Piece::new(position.side(), PieceKind::Knight)),
                Role::Plain,
            );
        }
        for (square, piece) in position.standing() {
            surface.mark(Mark::Piece(square, piece), Role::Plain);
        }
    }

    fn ground(&self) -> Ground {
        Ground::Wood
    }
}
