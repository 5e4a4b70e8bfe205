//! How the screen is divided. Parts that do not fit are empty; the answer is the last to go.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

/// Narrower or lower than this, the panel folds into one line.
const PANEL_NEEDS: (u16, u16) = (64, 12);
pub const BRAND_WIDTH: u16 = 15;

pub struct Regions {
    pub header: Rect,
    /// The board's border, and what is inside it.
    pub frame: Rect,
    pub board: Rect,
    pub panel: Rect,
    /// The folded panel.
    pub strip: Rect,
    /// The replay's button, track and count.
    pub controls: Rect,
    pub footer: Rect,
}

impl Regions {
    pub fn of(screen: Rect) -> Self {
        let has_panel = screen.width >= PANEL_NEEDS.0 && screen.height >= PANEL_NEEDS.1;
        let row_if = |wanted: bool| Constraint::Length(wanted.into());
        let rows = [
            row_if(screen.height >= 8),
            row_if(!has_panel),
            Constraint::Fill(1),
            row_if(screen.height >= 6),
        ];
        let [header, strip, body, footer] = Layout::vertical(rows).areas(screen);
        let panel_width = if has_panel {
            (screen.width / 4).clamp(26, 38)
        } else {
            0
        };
        let [frame, panel] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(panel_width)]).areas(body);
        let is_framed = frame.height >= 8 && frame.width >= 20;
        let controls = match has_panel {
            true => Rect::new(panel.x + 2, panel.bottom() - 2, panel.width - 4, 1),
            false if strip.width >= 44 => Rect::new(strip.right() - 21, strip.y, 20, strip.height),
            false => Rect::ZERO,
        };
        let (frame, board) = if is_framed {
            (frame, frame.inner(Margin::new(1, 1)))
        } else {
            (Rect::ZERO, frame)
        };
        Self {
            header,
            frame,
            board,
            panel,
            strip,
            controls,
            footer,
        }
    }

    /// The line that the replay's knob runs along. The count beside it has room for `length` twice.
    pub fn track(&self, length: usize) -> Rect {
        let digits = length.to_string().len() as u16;
        let count = if digits > 4 { 4 } else { 2 * digits + 1 };
        Rect {
            x: self.controls.x + 2,
            width: self.controls.width.saturating_sub(count + 3),
            ..self.controls
        }
    }

    /// Where each of the modes' names stands.
    pub fn tabs<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> impl Iterator<Item = Rect> {
        let header = self.header;
        let mut x = if header.width >= 48 { BRAND_WIDTH } else { 0 };
        names.into_iter().map(move |name| {
            let tab = Rect::new(x, header.y, name.len() as u16 + 2, 1);
            x = tab.right();
            tab.intersection(header)
        })
    }
}
