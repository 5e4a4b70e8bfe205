//! The knight: a drawing on large squares, `♞` on small ones, and in the air between two.

use std::f64::consts::PI;

use knightpath::Square;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier, Style};

use super::canvas::Canvas;
use crate::tui::theme::{INK, PAPER};

/// For squares 3, 4 and 5 or more rows high. A character holds two by two of these dots.
#[rustfmt::skip]
const DRAWINGS: [&[&str]; 3] = [
    &[
        "     ##     ",
        "   ######   ",
        " ########   ",
        " ##  ####   ",
        "    #####   ",
        "  ########  ",
    ],
    &[
        "       ##       ",
        "     ######     ",
        "   ### #####    ",
        "  ###########   ",
        "  ###  ######   ",
        "      ######    ",
        "     #######    ",
        "   ###########  ",
    ],
    &[
        "         ##         ",
        "       ######       ",
        "     ### ######     ",
        "   #############    ",
        "  ##############    ",
        "  ####  ########    ",
        "       ########     ",
        "      ########      ",
        "      #########     ",
        "   ##############   ",
    ],
];
/// By bits: top left, top right, bottom left, bottom right.
const QUADRANTS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];
/// The share of each move that the knight spends standing.
const REST: f64 = 0.35;

/// The knight `progress` of the way through the move from `from` to `to`. Where it stands on a square whose
/// number it would hide, `number` is written beside it.
pub fn draw(canvas: &mut Canvas, from: Square, to: Square, progress: f64, number: &str) {
    let flight = ((progress - REST) / (1.0 - REST)).clamp(0.0, 1.0);
    let eased = (1.0 - (flight * PI).cos()) / 2.0;
    let (view, height) = (canvas.view, canvas.view.square_height());
    let ((x0, y0), (x1, y1)) = (view.centre(from), view.centre(to));
    let hop = (flight * PI).sin() * f64::from(height) * 0.3;
    let (x, y) = (
        f64::from(view.cells.x) + x0 + (x1 - x0) * eased,
        f64::from(view.cells.y) + y0 + (y1 - y0) * eased - hop,
    );
    let standing = view.rect(from).filter(|_| flight == 0.0);
    if x < 0.0 || y < 0.0 || x > f64::from(view.cells.right()) || y > f64::from(view.cells.bottom())
    {
        return;
    }
    if height >= 3 && !canvas.theme.ascii {
        if let Some(rect) = standing {
            canvas.erase_text(rect);
            canvas.write(rect.as_position(), number.chars(), Modifier::BOLD.into());
        }
        let drawing = DRAWINGS[usize::from(height.min(5)) - 3];
        return draw_large(
            canvas,
            drawing,
            (x, y),
            standing.is_none().then_some(canvas.theme.cursor),
        );
    }
    let badge = if canvas.theme.has_colour() {
        Style::new().fg(INK).bg(PAPER)
    } else {
        Modifier::REVERSED.into()
    };
    match standing {
        Some(rect) if height >= 2 => {
            let at = Position::new(
                rect.x + rect.width / 2 - 1,
                rect.y + rect.height.div_ceil(2),
            );
            canvas.write(at, ['♞'], Modifier::BOLD.into());
        }
        Some(rect) if height == 1 && number.len() == 1 => {
            canvas.write(rect.as_position(), ['♞'], Modifier::BOLD.into())
        }
        // In one row a long number leaves no room, and once the replay is over the number matters more.
        Some(_) if from == to && number.len() > 1 => {}
        _ => {
            let glyph = if height == 0 { "♞" } else { "♞ " };
            canvas.write(
                Position::new((x - f64::from(height.min(1)) * 0.5) as u16, y as u16),
                glyph.chars(),
                badge,
            );
        }
    }
}

/// Centred on a point of the screen. With no `colour`, it takes the one that shows best on its square.
fn draw_large(canvas: &mut Canvas, drawing: &[&str], (x, y): (f64, f64), colour: Option<Color>) {
    let (width, height) = (drawing[0].len() as i64, drawing.len() as i64);
    let (left, top) = (
        (x * 2.0).round() as i64 - width / 2,
        (y * 2.0).round() as i64 - height / 2,
    );
    let is_set = |x: i64, y: i64| {
        let row = usize::try_from(y - top)
            .ok()
            .and_then(|row| drawing.get(row));
        row.zip(usize::try_from(x - left).ok())
            .is_some_and(|(row, col)| row.as_bytes().get(col) == Some(&b'#'))
    };
    let style = colour.map_or(Style::new(), |colour| Style::new().fg(colour));
    for row in top.max(0) / 2..=(top + height) / 2 {
        for col in left.max(0) / 2..=(left + width) / 2 {
            let bits = (0..4)
                .map(|dot| usize::from(is_set(col * 2 + dot % 2, row * 2 + dot / 2)) << dot)
                .sum::<usize>();
            if bits != 0 {
                canvas.draw_over(
                    Position::new(col as u16, row as u16),
                    QUADRANTS[bits],
                    style,
                );
            }
        }
    }
}
