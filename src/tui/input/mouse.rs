//! Clicks, drags and the wheel.

use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use knightpath::Square;
use ratatui::layout::Position;

use super::commands::Command;
use crate::tui::app::{App, Focus};
use crate::tui::dialog::Dialog;
use crate::tui::document::End;
use crate::tui::modes::Mode;
use crate::tui::view;

#[derive(Clone, Copy)]
pub enum Drag {
    Paint {
        blocked: bool,
        last: Square,
    },
    End(End),
    Scrub,
    /// The square that stays under the pointer.
    Pan(Square),
}

impl App {
    pub(super) fn point(&mut self, mouse: MouseEvent) {
        let position = Position::new(mouse.column, mouse.row);
        if self.dialog.is_some() {
            return self.point_at_dialog(mouse.kind, position);
        }
        match mouse.kind {
            MouseEventKind::Down(button) => {
                self.notice = None;
                self.end_drag();
                self.refresh();
                self.press(button, position);
            }
            MouseEventKind::Drag(_) => self.drag_to(position),
            MouseEventKind::Up(_) => self.end_drag(),
            MouseEventKind::ScrollUp | MouseEventKind::ScrollDown => {
                let (anchor, closer) = (
                    self.viewport().nearest(position),
                    mouse.kind == MouseEventKind::ScrollUp,
                );
                self.camera
                    .zoom(closer, anchor, self.board().size(), self.regions().board);
                self.focus = Focus::Nothing;
            }
            _ => {}
        }
    }

    fn point_at_dialog(&mut self, kind: MouseEventKind, position: Position) {
        let key = match (kind, &self.dialog) {
            (MouseEventKind::Down(_), &Some(Dialog::Menu { menu, selected })) => {
                self.dialog = None;
                return view::menu_item_at(self.screen, menu, selected, position)
                    .into_iter()
                    .for_each(|item| self.choose(menu, item));
            }
            (MouseEventKind::Down(_), Some(Dialog::Help { .. })) => KeyCode::Esc,
            (MouseEventKind::ScrollUp, _) => KeyCode::Up,
            (MouseEventKind::ScrollDown, _) => KeyCode::Down,
            _ => return,
        };
        self.dialog
            .take()
            .into_iter()
            .for_each(|dialog| self.answer(dialog, key.into()));
    }

    fn press(&mut self, button: MouseButton, position: Position) {
        let (regions, view) = (self.regions(), self.viewport());
        if let Some(mode) = Mode::ALL
            .into_iter()
            .find(|&mode| regions.tab(mode).contains(position))
        {
            return self.set_mode(mode);
        }
        if regions.controls.contains(position) && self.mode != Mode::Play {
            if position.x < regions.track(self.replay.length()).x {
                return self.run(Command::PlayPause);
            }
            self.drag = Some(Drag::Scrub);
        } else if view.cells.contains(position) {
            let square = view.nearest(position);
            self.focus = Focus::Nothing;
            self.document.begin_stroke();
            self.drag = match (button, self.mode, self.document.end_at(square)) {
                (MouseButton::Right | MouseButton::Middle, ..) => Some(Drag::Pan(square)),
                // Far out, a click cannot tell squares apart, so it edits none.
                _ if view.square_height() == 0 => {
                    self.cursor = square;
                    Some(Drag::Pan(square))
                }
                (_, Mode::Play, _) => {
                    self.cursor = square;
                    return self.jump();
                }
                (_, Mode::Path, Some(end)) => Some(Drag::End(end)),
                _ => Some(Drag::Paint {
                    blocked: self.board().is_open(square),
                    last: square,
                }),
            };
        }
        self.drag_to(position);
    }

    fn drag_to(&mut self, position: Position) {
        let view = self.viewport();
        let square = view.nearest(position);
        match self.drag {
            Some(Drag::Paint { blocked, last }) => {
                self.paint(between(last, square), blocked);
                (self.cursor, self.drag) = (
                    square,
                    Some(Drag::Paint {
                        blocked,
                        last: square,
                    }),
                );
            }
            Some(Drag::End(end)) => {
                self.cursor = square;
                if self.board().is_open(square) && self.document.end_at(square).is_none() {
                    self.document.place(end, square);
                }
            }
            Some(Drag::Scrub) => {
                let track = self.regions().track(self.replay.length());
                let share = f64::from(position.x.saturating_sub(track.x))
                    / f64::from(track.width.max(2) - 1);
                self.scrub((share * self.replay.length() as f64).round() as usize);
            }
            Some(Drag::Pan(held)) => {
                self.camera
                    .pan(&view, held.row - square.row, held.col - square.col)
            }
            None => {}
        }
    }

    pub(super) fn end_drag(&mut self) {
        self.drag = None;
        self.document.end_stroke();
    }
}

/// The squares along a straight line, both ends included. A fast drag skips some.
fn between(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let steps = (to.row - from.row)
        .abs()
        .max((to.col - from.col).abs())
        .max(1);
    let along = move |from: i64, to: i64, step: i64| {
        from + (2 * (to - from) * step + steps).div_euclid(2 * steps)
    };
    (0..=steps)
        .map(move |step| Square::new(along(from.row, to.row, step), along(from.col, to.col, step)))
}
