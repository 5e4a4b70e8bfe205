//! Moving the cursor and the view, and between modes.

use anyhow::{Context, Result};
use knightpath::draw::View;

use crate::tui::dialog::Prompt;
use crate::tui::editor::{Editor, Focus, Order, Request};
use crate::tui::input::command::{Command, Direction, Group, Needs, Rank};
use crate::tui::view::camera::Towards;

pub fn view<M: 'static>() -> Group<M> {
    let [up, down, left, right] = Command::directed(
        "move",
        ["Up k", "Down j", "Left h", "Right l"],
        "move the cursor",
        |_, editor, way| {
            // A count is in squares, however far out the view is.
            let squares = editor.pen().count.unwrap_or(editor.viewport().grain());
            editor.move_cursor(way.rows * squares, way.cols * squares);
        },
    );
    Group::new(
        "Move about",
        [
            up.hint(Rank::First, "move").hinted_as("←↑↓→"),
            down,
            left,
            right,
        ],
    )
    .and(
        Command::directed(
            "pan",
            ["Ctrl-Up", "Ctrl-Down", "Ctrl-Left", "Ctrl-Right"],
            "pan",
            |_, editor, way| pan(editor, way),
        )
        .map(Command::often_taken),
    )
    .and([
        Command::new("page up", "PageUp", |_, editor| page(editor, -1)).help("page up, down"),
        Command::new("page down", "PageDown", |_, editor| page(editor, 1)),
        Command::new("zoom in", "+ =", |_, editor| zoom(editor, Towards::Nearer))
            .help("zoom in, out, to fit"),
        Command::new("zoom out", "-", |_, editor| zoom(editor, Towards::Farther)),
        Command::new("fit the board", "0", |_, editor| editor.fit_view()),
        Command::new("turn the view", "", |_, editor| turn(editor)),
        Command::new("pixels or text", "P", |_, editor| {
            editor.request(Request::Terminal(Order::SwitchPixels))
        })
        .help("pixels or text"),
        Command::new("redraw", "Ctrl-L", |_, editor| {
            editor.request(Request::Terminal(Order::Redraw))
        })
        .help("redraw"),
    ])
    .needing(Needs::Nothing)
    .and([
        Command::new("go to a square", "g", |_, editor| {
            editor.ask(Prompt::new(
                "Go to",
                "a square such as c3, or ROW,COL; s or d for an end",
                go_to,
            ));
        })
        .help("go to a square"),
        Command::new("next mode", "Tab", |_, editor| {
            editor.request(Request::SwitchMode(1))
        })
        .help("next, previous mode")
        .hint(Rank::Always, "mode"),
        Command::new("previous mode", "BackTab", |_, editor| {
            editor.request(Request::SwitchMode(-1))
        }),
    ])
    .gesture("12l, 12L", "repeat a move")
    .gesture("wheel", "zoom")
    .gesture("right drag", "pan")
}

fn turn(editor: &mut Editor) {
    let (view, words) = match editor.view() {
        View::White => (View::Black, "Black's side is at the bottom"),
        View::Black => (View::White, "White's side is at the bottom"),
    };
    editor.choose_view(view);
    editor.follow(Focus::Cursor);
    editor.say(words);
}

fn scroll(editor: &mut Editor, rows: i64, cols: i64) {
    editor.pan(rows, cols);
    editor.move_cursor(rows, cols);
}

fn pan(editor: &mut Editor, way: Direction) {
    let span = editor.viewport().span;
    scroll(
        editor,
        way.rows * (span.height / 4).max(1),
        way.cols * (span.width / 4).max(1),
    );
}

fn page(editor: &mut Editor, pages: i64) {
    scroll(editor, pages * editor.viewport().span.height.max(1), 0);
}

fn zoom(editor: &mut Editor, towards: Towards) {
    editor.zoom(towards, editor.cursor());
    editor.follow(Focus::Cursor);
}

fn go_to(editor: &mut Editor, text: &str) -> Result<()> {
    let board = editor.board();
    editor.go_to(match text {
        "s" | "S" => board.start().context("there is no start")?,
        "d" | "D" => board.destination().context("there is no destination")?,
        _ => board.size().parse_square(text)?,
    });
    Ok(())
}
