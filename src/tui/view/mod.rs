//! Drawing the screen. It reads the [`App`] and changes nothing.

mod chrome;
mod footer;
mod panel;

use knightpath::internal::draw::{Mark, Role};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Paragraph, Widget};

use super::app::App;
use super::editor::Notice;
use super::surface::{self, Shot};
use super::theme::Theme;
use super::widgets::{DIALOG_WIDTH, capitalised, centred, dialog_room, open_box, wrapped};

pub fn draw(app: &App, theme: &Theme, frame: &mut Frame) {
    let (editor, mode, buffer) = (&app.editor, app.mode(), frame.buffer_mut());
    let (picture, panel) = (mode.picture(editor), mode.panel(editor));
    let view = editor.viewport();
    let marks = [(Mark::Frame(editor.cursor, editor.cursor), Role::Plain)];
    let shot = Shot {
        picture: &*picture,
        time: mode.replay().position(),
        marks: &marks,
        view,
    };
    let digits = surface::draw(&shot, theme, buffer);
    chrome::coordinates(app, theme, &view, buffer);
    chrome::header(app, theme, buffer);
    footer::draw(app, theme, buffer);
    panel::draw(app, theme, &panel, &shot, digits, buffer);
    if let Some(Notice::Failure { title, cause }) = &editor.notice {
        draw_failure(title, cause, theme, buffer);
    }
    let dialog = editor
        .dialog
        .as_ref()
        .map(|dialog| dialog.draw(theme, buffer));
    theme.finish(buffer);
    if let Some(caret) = dialog.and_then(|dialog| dialog.caret) {
        frame.set_cursor_position(caret);
    }
}

fn draw_failure(title: &str, cause: &str, theme: &Theme, buffer: &mut Buffer) -> Rect {
    let lines = wrapped(&capitalised(cause), dialog_room(buffer.area), Style::new());
    let mut area = centred(buffer.area, DIALOG_WIDTH, lines.len());
    area.y = buffer.area.height.saturating_sub(area.height + 2);
    Paragraph::new(lines).render(open_box(area, title, theme.bad, buffer), buffer);
    area
}
