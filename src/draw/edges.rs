//! What stands round a board on paper.

use super::{Ink, Pen, Point, Rgb, Scene};
use crate::{Square, board::file_name};

pub const CAPTION: Rgb = Rgb::hex(0x1d2b45);
const COORDINATES: Rgb = Rgb::hex(0x8c7a5b);
const FRAME: Rgb = Rgb::hex(0x6b5a44);
/// A generous width for a letter, as a share of its size.
pub const LETTER: f64 = 0.64;

/// The frame and the coordinates. `text` is the size of a caption, in squares.
pub fn paint_edges(scene: &Scene, text: f64, pen: &mut Pen) {
    let board = scene.picture.board().size();
    let (width, height) = (board.width as f64, board.height as f64);
    let (frame, coordinates) = match scene.ink {
        Ink::Colour => (FRAME, COORDINATES),
        Ink::Mono => (Rgb::INK, Rgb::INK),
    };
    pen.rect(
        Point::default().area(width, height).grown(text / 8.0),
        frame,
    );

    let size = text * 1.9 / board.height.to_string().len().max(3) as f64;
    let letters = file_name(board.width - 1).len() as f64;
    let stride = (size * (letters * LETTER + 0.5)).ceil() as usize;
    let seen = |row, col| Point::centre(scene.view.square(board, Square::new(row, col)));
    for col in (0..board.width).step_by(stride) {
        let centre = Point::new(seen(0, col).x, height + 0.85 * text);
        pen.label(centre, size, file_name(col), coordinates);
    }
    for rank in (1..=board.height).step_by((size * 1.3).ceil() as usize) {
        let centre = Point::new(-0.95 * text, seen(board.height - rank, 0).y);
        pen.label(centre, size, rank, coordinates);
    }
}
