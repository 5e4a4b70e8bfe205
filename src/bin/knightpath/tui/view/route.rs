//! The squares of the route, in the panel.

use std::cmp::Ordering;

use knightpath::{Size, Square};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::theme::Theme;
use crate::tui::modes::panel::Moves;

/// The route takes up to this share of the panel's rows.
const SHARE: u16 = 7;

/// The squares side by side. If they do not all fit, the rows round the knight are shown.
pub fn lines<'a>(theme: &Theme, moves: &Moves, size: Size, panel: Rect) -> Vec<Line<'a>> {
    let name_width = size.name(Square::new(0, size.width - 1)).len();
    let in_a_row = (usize::from(panel.width - 1) / (name_width + 1)).max(1);
    let all_rows = moves.count.div_ceil(in_a_row);
    let rows = all_rows.min(usize::from(panel.height.div_ceil(SHARE)));
    let top = (moves.current / in_a_row)
        .saturating_sub(rows / 2)
        .min(all_rows - rows);
    let row = |row: usize| {
        let mut line = Line::default();
        for place in row * in_a_row..moves.count.min((row + 1) * in_a_row) {
            let (square, sign) = (moves.entry)(place);
            let style = match place.cmp(&moves.current) {
                Ordering::Less => Style::new(),
                Ordering::Equal if theme.has_colour() => Style::new().fg(theme.accent).bold(),
                Ordering::Equal => theme.chosen(),
                Ordering::Greater => theme.dim.into(),
            };
            let name = size.name(square);
            let gap = name_width.saturating_sub(name.len()) + 1;
            line.push_span(Span::styled(name, style));
            line.push_span(format!("{sign:gap$}").fg(theme.bad));
        }
        if row + 1 == top + rows && row + 1 < all_rows {
            line.push_span("…".fg(theme.dim));
        }
        line
    };
    (top..top + rows).map(row).collect()
}
