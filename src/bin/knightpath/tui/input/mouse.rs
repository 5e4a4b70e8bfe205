//! Clicks, drags and the wheel on the board and the replay's bar.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use knightpath::Square;
use ratatui::layout::Position;

use crate::tui::document::Document;
use crate::tui::document::End;
use crate::tui::editor::{Editor, Focus};
use crate::tui::mode::{Click, Mode};
use crate::tui::tools::pen::Selection;
use crate::tui::tools::{Ends, between};
use crate::tui::view::camera::Towards;
use crate::tui::view::panel::ReplayBar;

#[derive(Clone, Copy)]
enum Drag {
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

#[derive(Default)]
pub struct Mouse {
    drag: Option<Drag>,
}

impl Mouse {
    pub fn handle(
        &mut self,
        event: MouseEvent,
        bar: ReplayBar,
        mode: &mut dyn Mode,
        editor: &mut Editor,
    ) {
        let position = Position::new(event.column, event.row);
        match event.kind {
            MouseEventKind::Down(button) => {
                self.let_go(editor);
                self.drag = press(button, event.modifiers, position, bar, mode, editor);
                self.drag_to(position, bar, mode, editor);
            }
            MouseEventKind::Drag(_) => self.drag_to(position, bar, mode, editor),
            MouseEventKind::Up(_) => {
                // A click on a knight chooses it. Any other piece refuses.
                if let Some(Drag::Piece { from, at }) = self.drag
                    && from == at
                    && editor.cursor() == at
                    && editor.document().end_at(at).is_none()
                {
                    let _ = editor.edit(|document| document.place(End::Start, at));
                }
                self.let_go(editor);
            }
            MouseEventKind::ScrollUp => zoom(editor, position, Towards::Nearer),
            MouseEventKind::ScrollDown => zoom(editor, position, Towards::Farther),
            MouseEventKind::Moved | MouseEventKind::ScrollLeft | MouseEventKind::ScrollRight => {}
        }
    }

    pub fn let_go(&mut self, editor: &mut Editor) {
        self.drag = None;
        editor.edit(Document::end_stroke);
    }

    fn drag_to(
        &mut self,
        position: Position,
        bar: ReplayBar,
        mode: &mut dyn Mode,
        editor: &mut Editor,
    ) {
        let square = square_at(editor, position);
        match &mut self.drag {
            Some(Drag::Paint { blocked, last }) => {
                editor.paint(between(*last, square), *blocked);
                editor.point_at(square);
                *last = square;
            }
            Some(Drag::End(end)) => {
                editor.point_at(square);
                if editor.board().is_open(square) && editor.document().end_at(square).is_none() {
                    // The start passes over pieces.
                    if *end == End::Destination || !editor.setup().pieces.contains_key(&square) {
                        let _ = editor.edit(|document| document.place(*end, square));
                    }
                }
            }
            Some(Drag::Piece { at, .. }) => {
                editor.point_at(square);
                if editor.edit(|document| document.move_piece(*at, square)) {
                    *at = square;
                }
            }
            Some(Drag::Select) => editor.point_at(square),
            Some(Drag::Scrub) => {
                let replay = mode.replay_mut();
                let track = bar.track;
                let share = f64::from(position.x.saturating_sub(track.x))
                    / f64::from(track.width.max(2) - 1);
                replay.seek((share * replay.length() as f64).round() as usize);
                editor.follow(Focus::Knight);
            }
            Some(Drag::Pan(held)) => {
                let (held, pointed) = (editor.seen(*held), editor.seen(square));
                editor.pan(held.row - pointed.row, held.col - pointed.col);
            }
            None => {}
        }
    }
}

fn square_at(editor: &Editor, position: Position) -> Square {
    editor.seen(editor.viewport().nearest(position))
}

fn zoom(editor: &mut Editor, position: Position, towards: Towards) {
    editor.zoom(towards, square_at(editor, position));
    editor.follow(Focus::Nothing);
}

/// The drag that a press begins.
fn press(
    button: MouseButton,
    held: KeyModifiers,
    position: Position,
    bar: ReplayBar,
    mode: &mut dyn Mode,
    editor: &mut Editor,
) -> Option<Drag> {
    if bar.area.contains(position) {
        return Some(Drag::Scrub);
    }
    let view = editor.viewport();
    if !view.cells.contains(position) {
        return None;
    }
    let square = square_at(editor, position);
    editor.follow(Focus::Nothing);
    if button != MouseButton::Left {
        return Some(Drag::Pan(square));
    }
    editor.point_at(square);
    if !held.is_empty() || matches!(editor.pen().selection, Selection::Growing(_)) {
        editor.pen_mut().selection = Selection::Growing(square);
        return Some(Drag::Select);
    }
    editor.pen_mut().selection = Selection::None;
    // With blocks in hand, a click only says where they would go.
    if editor.pen().shows_clip {
        return Some(Drag::Select);
    }
    // Far out, a click cannot tell squares apart, so it edits none.
    if !view.is_clickable() {
        return Some(Drag::Pan(square));
    }
    if mode.click(editor, square) == Click::Taken {
        return None;
    }
    editor.edit(Document::begin_stroke);
    let end = editor.document().end_at(square);
    if editor.setup().pieces.contains_key(&square) && end != Some(End::Destination) {
        return Some(Drag::Piece {
            from: square,
            at: square,
        });
    }
    Some(match end {
        Some(end) if mode.ends() == Ends::Protected => Drag::End(end),
        _ => Drag::Paint {
            blocked: editor.board().is_open(square),
            last: square,
        },
    })
}
