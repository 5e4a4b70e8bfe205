//! Drawing the screen: header, board, panel, footer and dialog. It changes nothing.

pub mod board;
mod chrome;
mod dialog;
mod footer;
mod help;
mod panel;
mod status;
mod widgets;

use board::BoardView;
use knightpath::draw::{Mark, Role, Scene};
use ratatui::{
    Frame,
    layout::{Position, Rect},
};

use super::{
    editor::Editor,
    jobs::Activity,
    modes::{Mode, bare_picture, panel::Panel},
    theme::Theme,
};

/// Where things were put, for the mouse and for what is drawn in pixels.
#[derive(Debug, Default)]
pub struct Placement {
    /// The line that the replay's knob runs along.
    pub track: Rect,
    /// What boxes cover.
    pub covered: Rect,
    /// Where the terminal's own cursor belongs, if text is being typed.
    caret: Option<Position>,
    /// The rows of a list, and the place of the first.
    pub items: Rect,
    pub first_item: usize,
    /// How far the help can scroll.
    pub most_scroll: u16,
}

/// What is on the board just now.
pub fn board_view(editor: &Editor, mode: &dyn Mode) -> BoardView {
    let view = editor.viewport();
    let window = editor.view.window(view.size, view.window());
    let mut marks = editor.pen.marks(&editor.tool_input(), window);
    let mut time = editor.replay.position();
    let picture = match &editor.preview {
        None => mode.picture(editor),
        Some(preview) => {
            let changes = window.samples().filter(|&square| {
                preview.board().is_open(square) != editor.board().is_open(square)
            });
            let changes =
                Vec::from_iter(changes.map(|square| (Mark::Fill(square), Role::Selection)));
            // A tool that would change nothing still shows what it acts on.
            if view.size != editor.size() {
                marks.clear();
            } else if !changes.is_empty() {
                marks = changes;
            }
            time = 0.0;
            bare_picture(preview, editor.leaper)
        }
    };
    let scene = Scene {
        time,
        marks,
        is_on_screen: true,
        view: editor.view,
        ..Scene::new(picture)
    };
    BoardView { scene, view }
}

/// Behind a dialog it is, unless it shows what the palette's tool would do.
pub fn is_board_faded(editor: &Editor) -> bool {
    !editor.dialogs.is_empty() && editor.preview.is_none()
}

/// `awaited` is work that keys or files are waiting for.
pub fn draw(
    editor: &Editor,
    mode: &dyn Mode,
    awaited: Option<Activity>,
    theme: &Theme,
    frame: &mut Frame,
) -> Placement {
    let buffer = frame.buffer_mut();
    let board = board_view(editor, mode);
    let digits = board.draw(theme, buffer);
    let mut panel = Panel::new(editor.mode, editor.regions.panel.as_size());
    mode.describe(editor, &mut panel);
    chrome::coordinates(editor, theme, &board.view, buffer);
    chrome::header(editor, mode, theme, buffer);
    let mut placement = Placement {
        track: panel::draw(
            editor,
            &panel,
            mode.activity(),
            &board,
            digits,
            theme,
            buffer,
        ),
        ..Placement::default()
    };
    footer::draw(editor, &panel, awaited, theme, buffer);
    if !editor.dialogs.is_empty() {
        for at in buffer.area.positions() {
            if is_board_faded(editor) || !board.view.cells.contains(at) {
                theme.fade(&mut buffer[at]);
            }
        }
    }
    dialog::draw(editor, theme, buffer, &mut placement);
    theme.finish(buffer);
    if let Some(caret) = placement.caret {
        frame.set_cursor_position(caret);
    }
    placement
}
