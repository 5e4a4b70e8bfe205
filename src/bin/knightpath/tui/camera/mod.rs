//! Where things are on the screen: its regions, and the zooming and scrolling of the board.

mod layout;
mod scale;
mod viewport;

use knightpath::{Size, Square};
pub use layout::{Regions, Sizing};
pub use scale::{CellSize, Medium, Room, Scale, SquareWidth, Towards};
pub use viewport::Viewport;

#[derive(Clone, Copy, Debug, Default)]
enum Zoom {
    #[default]
    Automatic,
    Fit,
    /// It holds only in the medium where it was chosen.
    Fixed(Scale, Medium),
}

#[derive(Debug, Default)]
pub struct Camera {
    zoom: Zoom,
    /// The top-left square that it aims at. The viewport keeps that on the board.
    pub corner: Square,
}

impl Camera {
    pub fn viewport(&self, size: Size, room: Room) -> Viewport {
        let squares = room.squares(size);
        let holds_a_square = |scale| room.holds(Size::new(1, 1), scale, squares);
        let scale = match self.zoom {
            Zoom::Fixed(scale, medium) if medium == room.medium && holds_a_square(scale) => scale,
            Zoom::Fit => room.fitting(size),
            Zoom::Fixed(..) | Zoom::Automatic => room.automatic(size),
        };
        Viewport {
            gutter: room.gutter(size),
            ..Viewport::new(size, scale, self.corner, squares)
        }
    }

    pub fn fit(&mut self) {
        self.zoom = Zoom::Fit;
    }

    /// One step in or out, keeping `anchor` where it is on screen.
    pub fn zoom(&mut self, towards: Towards, anchor: Square, size: Size, room: Room) {
        let before = self.viewport(size, room);
        let scale = room.zoomed(before.scale, towards, size);
        self.zoom = Zoom::Fixed(scale, room.medium);
        if self.viewport(size, room).scale != scale {
            self.zoom = Zoom::Fixed(before.scale, room.medium);
        }
        let after = self.viewport(size, room).span;
        let axis = |at: i64, first: i64, old: i64, new: i64| {
            at - (at - first).clamp(0, old) * new / old.max(1)
        };
        self.corner.row = axis(
            anchor.row,
            before.corner.row,
            before.span.height,
            after.height,
        );
        self.corner.col = axis(
            anchor.col,
            before.corner.col,
            before.span.width,
            after.width,
        );
    }

    /// Scrolls just enough to show `square` and a little beyond it. A distant square is put in the middle.
    pub fn reveal(&mut self, view: &Viewport, square: Square) {
        let grain = view.grain();
        let is_distant = view.window().distance_to(square) > 4 * grain;
        let axis = |at: i64, first: i64, count: i64| {
            let margin = if is_distant {
                (count - 1) / 2
            } else {
                (count / 4).min(2 * grain)
            };
            first.max(at + margin + grain - count).min(at - margin)
        };
        self.corner = Square::new(
            axis(square.row, view.corner.row, view.span.height),
            axis(square.col, view.corner.col, view.span.width),
        );
    }
}
