//! Clicks, drags and the wheel. A drag edits as it goes, and is one step of undo.

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use knightpath::{Square, board::End};
use ratatui::layout::{Position, Rect};

use super::{
    action::{Command, ReplayCommand},
    camera::Towards,
    document::{
        Document,
        tools::{Ends, between},
    },
    editor::{Editor, Focus},
    pen::Selection,
};

#[derive(Clone, Copy, Debug, Default)]
pub enum Drag {
    #[default]
    None,
    Paint {
        blocked: bool,
        last: Square,
    },
    End(End),
    /// Where it was taken up, and where it is.
    Piece {
        from: Square,
        at: Square,
    },
    Scrub,
    Select,
    /// The square that stays under the pointer.
    Pan(Square),
}

impl Drag {
    /// A key ends a drag.
    pub fn end_at(&mut self, event: &Event) {
        if event.is_key() {
            *self = Self::None;
        }
    }

    /// `track` is the replay's. What is no part of a drag comes back as a command.
    pub fn handle(
        &mut self,
        event: MouseEvent,
        track: Rect,
        editor: &mut Editor,
    ) -> Option<Command> {
        let pointer = Position::new(event.column, event.row);
        let square = editor.seen(editor.viewport().nearest(pointer));
        match event.kind {
            MouseEventKind::Down(_) => {
                editor.notice = None;
                *self = Self::None;
                if let Some((mode, _)) =
                    editor.regions.tabs().find(|(_, tab)| tab.contains(pointer))
                {
                    return Some(Command::SwitchMode(mode));
                } else if track.contains(pointer) {
                    *self = Self::Scrub;
                } else if editor.viewport().cells.contains(pointer) {
                    *self = Self::begin(event, square, editor);
                    if let Self::None = self {
                        return editor.manner.click;
                    }
                }
            }
            MouseEventKind::Drag(_) => {}
            MouseEventKind::Up(_) => {
                // A click on a knight chooses it. Any other piece refuses.
                if let Self::Piece { from, at } = std::mem::take(self)
                    && from == at
                    && editor.cursor() == at
                    && editor.board().end_at(at).is_none()
                {
                    let _ = editor.edit(|document| document.place(End::Start, at));
                }
                editor.edit(Document::end_stroke);
            }
            MouseEventKind::ScrollUp | MouseEventKind::ScrollDown => {
                let is_up = event.kind == MouseEventKind::ScrollUp;
                let towards = if is_up {
                    Towards::Nearer
                } else {
                    Towards::Farther
                };
                editor.zoom(towards, square);
                editor.focus = Focus::Nothing;
                return None;
            }
            _ => return None,
        }
        if let Self::Scrub = self {
            let share =
                f64::from(pointer.x.saturating_sub(track.x)) / f64::from(track.width.max(2) - 1);
            let step = share * editor.replay.length() as f64;
            return Some(Command::Replay(ReplayCommand::Seek(step.round() as usize)));
        }
        self.go_on(square, editor);
        None
    }

    /// `None` where a click is a command, as it is in Play.
    fn begin(event: MouseEvent, square: Square, editor: &mut Editor) -> Self {
        editor.focus = Focus::Nothing;
        if event.kind != MouseEventKind::Down(MouseButton::Left) {
            return Self::Pan(square);
        }
        editor.point_at(square);
        if !event.modifiers.is_empty() || matches!(editor.pen.selection, Selection::Growing(_)) {
            editor.pen.selection = Selection::Growing(square);
            return Self::Select;
        }
        editor.pen.selection = Selection::None;
        editor.edit(Document::end_stroke);
        match editor.board().end_at(square) {
            // With blocks in hand, a click only says where they would go.
            _ if editor.pen.shows_clip => Self::Select,
            // Far out, a click cannot tell squares apart, so it edits none.
            _ if !editor.viewport().is_clickable() => Self::Pan(square),
            _ if editor.manner.click.is_some() => Self::None,
            None | Some(End::Start) if editor.setup().pieces.contains_key(&square) => Self::Piece {
                from: square,
                at: square,
            },
            Some(end) if editor.manner.ends == Ends::Protected => Self::End(end),
            _ => Self::Paint {
                blocked: editor.board().is_open(square),
                last: square,
            },
        }
    }

    fn go_on(&mut self, square: Square, editor: &mut Editor) {
        if !matches!(self, Self::None | Self::Scrub | Self::Pan(_)) {
            editor.edit(Document::continue_stroke);
            editor.point_at(square);
        }
        match self {
            Self::None | Self::Scrub | Self::Select => {}
            Self::Pan(held) => {
                let corner = editor.viewport().corner;
                editor.camera.corner = corner + editor.seen(*held) - editor.seen(square);
            }
            Self::Paint { blocked, last } => {
                editor.paint(between(*last, square), *blocked);
                *last = square;
            }
            Self::End(end) => {
                // The start passes over pieces.
                let is_free =
                    *end == End::Destination || !editor.setup().pieces.contains_key(&square);
                if is_free
                    && editor.board().is_open(square)
                    && editor.board().end_at(square).is_none()
                {
                    let _ = editor.edit(|document| document.place(*end, square));
                }
            }
            Self::Piece { at, .. } => {
                let has_moved = editor.edit(|document| document.move_piece(*at, square));
                if has_moved {
                    *at = square;
                }
            }
        }
    }
}
