//! Getting boards in and out, help, and the way out.

use std::path::{Path, PathBuf};

use knightpath::draw::Scene;
use knightpath::format::saved_form;

use super::draw::take_selection;
use crate::tui::dialog::Menu;
use crate::tui::document::examples::{self, EXAMPLES};
use crate::tui::editor::{Editor, Leave, Request};
use crate::tui::files::content::Content;
use crate::tui::files::export;
use crate::tui::files::opening;
use crate::tui::files::saving;
use crate::tui::input::command::{Command, Group, Needs, Rank};
use crate::tui::mode::Mode;
use crate::tui::tools::Taking;
use crate::tui::tools::generating;

pub fn boards<M: Mode + 'static>() -> Group<M> {
    let with_files = [
        Command::new("examples", "e", |_, editor| offer_examples(editor))
            .help("examples, generate")
            .hint(Rank::Spare, "examples"),
        Command::new("generate", "G", |_, editor| generating::offer(editor)),
        Command::new("make a maze", "", |_, editor| generating::make_maze(editor)),
        Command::new("save", "Ctrl-S", save)
            .help("save")
            .often_taken()
            .hint(Rank::Main, "save")
            .hinted_when(|mode: &M, editor| {
                editor.document().is_modified() || mode.unsaved().is_some()
            }),
        Command::new("save as", "S", |_, editor| save_as(editor)).help("save as"),
        Command::new("open a file", "Ctrl-O", |_, editor| opening::offer(editor))
            .help("open")
            .often_taken(),
        Command::new("new board", "Ctrl-N", |_, editor| {
            editor.request(Request::Leave(Leave::New))
        })
        .help("new")
        .often_taken(),
    ];
    Group::new("Boards", with_files).needing(Needs::Files).and([
        Command::new("export", "Ctrl-E", export)
            .help("export")
            .often_taken()
            .hint(Rank::Spare, "export")
            .needs(Needs::AnswerAndFiles),
        Command::new("copy", "y", |_, editor| copy(editor)).help("copy, numbered"),
        Command::new("copy with numbers", "Y", copy_numbered).needs(Needs::Answer),
        Command::new("palette", ": Ctrl-P", |_, editor| {
            editor.request(Request::Palette)
        })
        .help("any command")
        .hint(Rank::Usual, "commands"),
        Command::new("help", "? F1", |_, editor| editor.request(Request::Help))
            .help("help, close")
            .hint(Rank::Right, "help")
            .needs(Needs::Nothing),
        Command::new("close", "Esc", close).needs(Needs::Nothing),
        Command::new("quit", "q Ctrl-C", |_, editor| {
            editor.request(Request::Leave(Leave::Quit))
        })
        .help("quit")
        .hint(Rank::Right, "quit")
        .needs(Needs::Files),
    ])
}

fn offer_examples(editor: &mut Editor) {
    let mut menu = Menu::new("Examples");
    for number in 0..EXAMPLES.len() {
        menu = menu.item(examples::label(number), move |editor: &mut Editor| {
            editor.request(Request::Leave(Leave::Example(number)))
        });
    }
    editor.ask(menu);
}

fn save<M: Mode>(mode: &mut M, editor: &mut Editor) {
    match mode.unsaved() {
        Some(tour) => export::ask_where(editor, tour.clone()),
        None => saving::save(editor, None),
    }
}

fn save_as(editor: &mut Editor) {
    let suggestion: PathBuf = editor
        .document()
        .path()
        .unwrap_or(Path::new("board.txt"))
        .into();
    saving::save_as(editor, &suggestion, None);
}

fn export<M: Mode>(mode: &mut M, editor: &mut Editor) {
    let step = mode.replay().chosen_step();
    let title = editor.document().title().map(String::from);
    let scene = Scene::still(mode.picture(editor), step, title).seen_from(editor.view());
    export::offer(editor, scene, mode.exports(editor), mode.slide(editor));
}

fn close<M: Mode>(mode: &mut M, editor: &mut Editor) {
    if !editor.pen_mut().escape() {
        mode.close();
    }
}

fn copy(editor: &mut Editor) {
    if let Some(from) = take_selection(editor, Taking::Copy) {
        return editor.say(format!("Copied {}. p pastes it at the cursor", from.size()));
    }
    let position = editor.position().clone();
    let rows = Content::new(("Board", ".txt"), move |out| {
        out.write_all(saved_form(position.board(), position.setup()).as_bytes())
    });
    export::copy(editor, &rows, "the board");
}

fn copy_numbered<M: Mode>(mode: &mut M, editor: &mut Editor) {
    match mode.exports(editor).first() {
        Some(numbered) => export::copy(editor, numbered, "the board with its numbers"),
        None => editor.say("There are no numbers to copy"),
    }
}
