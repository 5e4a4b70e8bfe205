//! How the screen is divided. Parts that do not fit are empty; the answer is the last to go.

use knightpath::Size;
use ratatui::layout::{Constraint, Layout, Rect};

use super::camera::{Camera, Medium, Room};

/// Narrower or lower than this, the panel folds into one line.
const PANEL_NEEDS: (u16, u16) = (64, 12);
/// The panel has the width that the board leaves, within these.
const NARROWEST_PANEL: u16 = 26;
const WIDEST_PANEL: u16 = 34;
const BRAND_WIDTH: u16 = 15;

/// What a mode would like of the layout.
#[derive(Clone, Copy)]
pub struct Wishes {
    /// How many digits it would write on a square.
    pub digits: i64,
    /// The least width of its panel.
    pub panel: u16,
}

impl Default for Wishes {
    fn default() -> Self {
        Self {
            digits: 2,
            panel: NARROWEST_PANEL,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Regions {
    pub header: Rect,
    pub board: Room,
    pub panel: Rect,
    /// The folded panel.
    pub strip: Rect,
    /// The replay's button, track and count.
    pub controls: Rect,
    pub footer: Rect,
}

impl Regions {
    pub fn of(
        screen: Rect,
        size: Size,
        medium: Medium,
        Wishes {
            digits,
            panel: narrowest,
        }: Wishes,
    ) -> Self {
        let row_if = |wanted: bool| Constraint::Length(wanted.into());
        let rows = [
            row_if(screen.height >= 8),
            Constraint::Fill(1),
            row_if(screen.height >= 6),
        ];
        let [header, body, footer] = Layout::vertical(rows).areas(screen);
        // A sixel image on the last row would scroll the screen.
        let medium = if footer.is_empty() && medium != Medium::Ascii {
            Medium::Text
        } else {
            medium
        };
        let room = |area| Room {
            area,
            medium,
            digits,
        };
        let [strip, below] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(body);
        let controls = if strip.width >= 44 {
            Rect::new(strip.right() - 21, strip.y, 20, strip.height)
        } else {
            Rect::ZERO
        };
        let folded = Self {
            header,
            board: room(below),
            panel: Rect::ZERO,
            strip,
            controls,
            footer,
        };
        if screen.width < PANEL_NEEDS.0 || screen.height < PANEL_NEEDS.1 {
            return folded;
        }

        let beside = |panel: u16| {
            room(Rect {
                width: body.width - panel - 1,
                ..body
            })
        };
        let view = |room| Camera::default().viewport(size, room);
        let widest = view(beside(narrowest));
        // The panel gives way if that lets a board show long numbers on all its squares.
        if digits > 2 && !widest.shows_all() && view(folded.board).shows_all() {
            return folded;
        }
        let spare = body
            .width
            .saturating_sub(widest.cells.width + widest.gutter + 3);
        let width = spare.clamp(narrowest, WIDEST_PANEL);
        let panel = Rect {
            x: body.right() - width,
            width,
            ..body
        };
        let controls = Rect::new(panel.x + 2, panel.bottom() - 2, panel.width - 4, 1);
        Self {
            header,
            board: beside(width),
            panel,
            strip: Rect::ZERO,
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
        let mut x = if header.width >= 56 { BRAND_WIDTH } else { 0 };
        names.into_iter().map(move |name| {
            let tab = Rect::new(x, header.y, name.len() as u16 + 2, 1);
            x = tab.right();
            tab.intersection(header)
        })
    }
}
