//! Drawing the screen. It reads the [`App`] and changes nothing.

mod board_colours;
pub mod camera;
mod chrome;
mod footer;
pub mod indexed;
pub mod layout;
mod notes;
pub mod panel;
mod route;
mod status;
pub mod theme;
pub mod widgets;

use std::sync::Arc;

use knightpath::draw::{Mark, PathPicture, PositionPicture, Role, Window};
use knightpath::{Board, Square};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Paragraph, Widget};

use super::app::App;
use super::editor::{Editor, Notice};
use super::surface::{self, Shot};
use super::view::theme::Theme;
use super::view::widgets::{DIALOG_WIDTH, capitalised, centred, dialog_room, open_box, wrapped};

/// Lends what is on the board just now.
pub fn with_shot<T>(app: &App, borrower: impl FnOnce(&Shot) -> T) -> T {
    let (editor, mode) = (&app.editor, app.mode());
    let (view, side) = (editor.viewport(), editor.view());
    let window = side.window(view.size, view.window());
    let (picture, time, mut marks) = match editor.preview() {
        Some(position) => {
            let picture = PathPicture::unsolved(position.board().clone(), editor.leaper());
            let picture = PositionPicture::around(Arc::new(picture), position, None);
            (
                picture,
                0.0,
                preview_marks(editor, position.board(), window),
            )
        }
        None => {
            let marks = editor.pen().marks(&editor.tool_input(), window);
            (mode.picture(editor), mode.replay().position(), marks)
        }
    };
    for (mark, _) in &mut marks {
        *mark = side.mark(view.size, *mark);
    }
    borrower(&Shot {
        picture: &*side.picture(picture),
        time,
        marks: &marks,
        view,
        side,
    })
}

fn preview_marks(editor: &Editor, preview: &Board, window: Window) -> Vec<(Mark, Role)> {
    if preview.size() != editor.board().size() {
        return Vec::new();
    }
    let changes = |&square: &Square| preview.is_open(square) != editor.board().is_open(square);
    let marks: Vec<_> = window
        .samples()
        .filter(changes)
        .map(|square| (Mark::Fill(square), Role::Selection))
        .collect();
    // A tool that would change nothing still shows what it acts on.
    if marks.is_empty() {
        return editor.pen().marks(&editor.tool_input(), window);
    }
    marks
}

/// Returns the area that boxes cover.
pub fn draw(app: &App, theme: &Theme, frame: &mut Frame) -> Rect {
    let (editor, buffer) = (&app.editor, frame.buffer_mut());
    with_shot(app, |shot| {
        let digits = surface::draw(shot, theme, buffer);
        chrome::coordinates(app, theme, &shot.view, buffer);
        panel::draw(app, theme, shot, digits, buffer);
    });
    chrome::header(app, theme, buffer);
    footer::draw(app, theme, buffer);
    let failure = match editor.notice() {
        Some(Notice::Failure { title, cause }) => Some(draw_failure(title, cause, theme, buffer)),
        Some(Notice::Info(_)) | None => None,
    };
    let dialog = editor.dialog().map(|dialog| dialog.draw(theme, buffer));
    theme.finish(buffer);
    if let Some(caret) = dialog.as_ref().and_then(|dialog| dialog.caret) {
        frame.set_cursor_position(caret);
    }
    failure
        .into_iter()
        .chain(dialog.map(|dialog| dialog.area))
        .reduce(Rect::union)
        .unwrap_or_default()
}

fn draw_failure(title: &str, cause: &str, theme: &Theme, buffer: &mut Buffer) -> Rect {
    let lines = wrapped(&capitalised(cause), dialog_room(buffer.area), Style::new());
    let mut area = centred(buffer.area, DIALOG_WIDTH, lines.len());
    area.y = buffer.area.height.saturating_sub(area.height + 2);
    Paragraph::new(lines).render(open_box(area, title, theme.bad, buffer), buffer);
    area
}
