//! The squares of the route, in the panel.

use knightpath::{Size, Square};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::theme::Theme;
use crate::tui::modes::panel::Moves;

/// A run of squares takes up to this share of the panel's rows.
const RUN_SHARE: u16 = 7;

fn style(theme: &Theme, moves: &Moves, place: usize) -> Style {
    match place.cmp(&moves.current) {
        std::cmp::Ordering::Less => Style::new(),
        std::cmp::Ordering::Equal if theme.has_colour() => Style::new().fg(theme.accent).bold(),
        std::cmp::Ordering::Equal => theme.chosen(),
        std::cmp::Ordering::Greater => theme.dim.into(),
    }
}

fn name_width(size: Size) -> usize {
    size.name(Square::new(0, size.width - 1)).len()
}

/// A row for each square.
pub fn list<'a>(theme: &Theme, moves: &Moves, size: Size, width: u16) -> Vec<Line<'a>> {
    let (digits, name_width) = (
        (moves.count + moves.first - 1).to_string().len(),
        name_width(size),
    );
    let row = |place| {
        let (square, remark) = (moves.entry)(place);
        let pointer = if place == moves.current { '▶' } else { ' ' };
        let step = format!(
            "{pointer} {:>digits$} {:name_width$}",
            place + moves.first,
            size.name(square)
        );
        let mut line = Line::from(Span::styled(step, style(theme, moves, place)));
        if line.width() + remark.chars().count() + 2 <= width.into() {
            line.push_span(format!("  {remark}").fg(theme.dim));
        }
        line
    };
    (0..moves.count).map(row).collect()
}

/// The squares side by side. If they do not all fit, the rows round the knight are shown.
pub fn run<'a>(theme: &Theme, moves: &Moves, size: Size, panel: Rect) -> Vec<Line<'a>> {
    let name_width = name_width(size);
    let in_a_row = ((usize::from(panel.width) + 1) / (name_width + 1)).max(1);
    let all_rows = moves.count.div_ceil(in_a_row);
    let rows = all_rows.min(usize::from(panel.height.div_ceil(RUN_SHARE)));
    let top = (moves.current / in_a_row)
        .saturating_sub(rows / 2)
        .min(all_rows - rows);
    let row = |row: usize| {
        let mut line = Line::default();
        for place in row * in_a_row..moves.count.min((row + 1) * in_a_row) {
            let (square, remark) = (moves.entry)(place);
            let name = size.name(square);
            // A remark's sign stands in the gap.
            let sign = remark
                .chars()
                .next()
                .filter(|sign| !sign.is_alphabetic())
                .unwrap_or(' ');
            let gap = name_width.saturating_sub(name.len()) + 1;
            line.push_span(Span::styled(name, style(theme, moves, place)));
            line.push_span(format!("{sign:gap$}").fg(theme.bad));
        }
        line
    };
    (top..top + rows).map(row).collect()
}
