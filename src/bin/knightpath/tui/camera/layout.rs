//! How the screen is divided. Parts that do not fit are empty; the answer is the last to go.

use ratatui::layout::{Constraint, Layout, Rect};
use strum::VariantArray;

use super::{Medium, Room, SquareWidth, Viewport};
use crate::launch::ModeName;

/// Narrower or lower than this, the panel folds into one line.
const PANEL_NEEDS: (u16, u16) = (64, 12);
/// The panel has the width that the board leaves, within these.
const NARROWEST_PANEL: u16 = 24;
const WIDEST_PANEL: u16 = 36;
const PANEL_ROWS: u16 = 19;
/// The columns between the board and the panel.
const GAPS: std::ops::RangeInclusive<u16> = 2..=4;
const BRAND_WIDTH: u16 = 15;

/// What a mode would like of the layout.
#[derive(Clone, Copy, Debug)]
pub struct Sizing {
    pub square_width: SquareWidth,
    /// The least width of its panel.
    pub panel: u16,
    /// The panel begins level with the board, unless it would then have fewer rows than this.
    pub panel_rows: u16,
}

impl Default for Sizing {
    fn default() -> Self {
        Self {
            square_width: SquareWidth::default(),
            panel: NARROWEST_PANEL,
            panel_rows: PANEL_ROWS,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Regions {
    pub header: Rect,
    pub board: Room,
    pub panel: Rect,
    /// The folded panel.
    pub strip: Rect,
    pub footer: Rect,
}

impl Regions {
    /// `view` is what would be seen in a room.
    pub fn of(
        screen: Rect,
        medium: Medium,
        sizing: Sizing,
        view: impl Fn(Room) -> Viewport,
    ) -> Self {
        let row_if = |wanted: bool| Constraint::Length(wanted.into());
        let rows = [
            row_if(screen.height >= 8),
            Constraint::Fill(1),
            row_if(screen.height >= 6),
        ];
        let [header, body, footer] = Layout::vertical(rows).areas(screen);
        // A sixel image on the last row would scroll the screen.
        let medium = if footer.is_empty() {
            Medium::Text
        } else {
            medium
        };
        let room = |area| Room {
            area,
            medium,
            square_width: sizing.square_width,
        };
        let [strip, below] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(body);
        let folded = Self {
            header,
            board: room(below),
            panel: Rect::ZERO,
            strip,
            footer,
        };
        if screen.width < PANEL_NEEDS.0 || screen.height < PANEL_NEEDS.1 {
            return folded;
        }

        let board = room(Rect {
            width: body.width - sizing.panel - GAPS.start() - 1,
            ..body
        });
        let beside = view(board);
        // The panel gives way if that lets a board show long numbers on all its squares.
        if sizing.square_width.least > 2 && !beside.shows_all() && view(folded.board).shows_all() {
            return folded;
        }
        // The panel takes the board's spare width, and the two stand in the middle.
        let spare = board
            .area
            .width
            .saturating_sub(beside.cells.width + beside.gutter + 2);
        let gap = (GAPS.start() + spare / 3).min(*GAPS.end());
        let width =
            (sizing.panel + spare - (gap - GAPS.start())).min(WIDEST_PANEL.max(sizing.panel));
        let board = room(Rect {
            width: body.width - width - gap - 1,
            ..body
        });
        let cells = view(board).cells;
        let top = cells
            .y
            .min(body.bottom().saturating_sub(sizing.panel_rows))
            .max(body.y + 1);
        let panel = Rect::new(cells.right() + gap, top, width, body.bottom() - top);
        Self {
            header,
            board,
            panel,
            strip: Rect::ZERO,
            footer,
        }
    }

    /// Where each of the modes' names stands.
    pub fn tabs(&self) -> impl Iterator<Item = (ModeName, Rect)> + use<> {
        let header = self.header;
        let mut x = if header.width >= 56 { BRAND_WIDTH } else { 0 };
        ModeName::VARIANTS.iter().map(move |&mode| {
            let tab = Rect::new(x, header.y, mode.to_string().len() as u16 + 2, 1);
            x = tab.right();
            (mode, tab.intersection(header))
        })
    }
}
