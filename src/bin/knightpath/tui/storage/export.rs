//! Taking what is on the screen to a file or the clipboard.

use anyhow::{Context, Result, anyhow, ensure};
use knightpath::{
    draw::{Format, Ink, Motion, Puzzle, Scene, Worksheet},
    format::saved_form,
    words::grouped,
};

use crate::tui::{
    action::{Action, Copied, Output, TerminalAction, TextForm, Writing},
    dialog::{Item, List},
    document::tools::ClipKind,
    editing::drawing::take_selection,
    editor::Editor,
    jobs::Task,
};

/// The text is made on the editor's own thread.
const MOST_COPIED_SQUARES: usize = 1 << 20;

const WORKSHEET: &str = "Worksheet, with its answer (.pdf)";

/// A picture with words or other pictures beside it.
#[derive(Debug)]
pub struct Slide {
    pub label: &'static str,
    pub scene: Scene,
}

/// It suggests the name that this export had last time, or else the document's, with the output's own ending.
pub fn ask_path(editor: &Editor, label: &'static str, output: Output) -> Action {
    let stem = editor
        .document()
        .path()
        .map_or("board".into(), |path| path.with_extension(""));
    let ending = match &output {
        Output::Text(form) => form.ending,
        Output::Worksheet(_) => ".pdf",
        Output::Picture(..) => ".svg",
        Output::Board(_) => ".txt",
    };
    let path = match &editor.last_export {
        Some((last, path)) if *last == label => path.clone(),
        _ => format!("{}{ending}", stem.display()).into(),
    };
    Action::AskPath(Writing {
        label: Some(label),
        output,
        path,
    })
}

pub fn offer(editor: &mut Editor, scene: Scene, texts: Vec<TextForm>, slide: Option<Slide>) {
    let item = |label, output| Item::new(label, ask_path(editor, label, output));
    let picture =
        |label, scene: &Scene, motion| item(label, Output::Picture(scene.clone(), motion));
    let slides = slide
        .as_ref()
        .map(|slide| &slide.scene)
        .filter(|scene| scene.picture.steps() > 0 && scene.beside.is_empty());
    let mut items = vec![
        picture("Picture (.svg, .png or .pdf)", &scene, Motion::Still),
        picture(
            "Replay (.svg, .gif or .pdf slides)",
            slides.unwrap_or(&scene),
            Motion::Replay,
        ),
    ];
    items.extend(
        texts
            .into_iter()
            .map(|form| item(form.label, Output::Text(form))),
    );
    items.extend(slide.map(|slide| picture(slide.label, &slide.scene, Motion::Still)));
    let mono = Scene {
        ink: Ink::Mono,
        ..scene
    };
    items.push(picture("Picture in black and white", &mono, Motion::Still));
    items.extend(worksheet(editor).ok().map(|ask| Item::new(WORKSHEET, ask)));
    let mut menu = List::menu("Export", items);
    if let Some((last, _)) = editor.last_export {
        menu.selected = menu
            .items
            .iter()
            .position(|item| item.label == last)
            .unwrap_or(0);
    }
    editor.ask(menu);
}

/// Asks where to write the board as a puzzle, with its answer.
pub fn worksheet(editor: &Editor) -> Result<Action> {
    ensure!(
        editor.position().has_ends(),
        "A worksheet needs a start and a destination"
    );
    let title = editor.document().title();
    let sheet = Worksheet {
        title: title
            .filter(|title| Format::Pdf.check_letters(title).is_ok())
            .map(String::from),
        puzzles: vec![Puzzle {
            position: editor.position().clone(),
            label: None,
        }],
        leaper: editor.leaper,
        ink: Ink::Mono,
        view: editor.view,
        command: String::new(),
    };
    Ok(ask_path(editor, WORKSHEET, Output::Worksheet(sheet.into())))
}

/// `what` names it in the notice.
fn copy(editor: &Editor, what: &'static str, text: impl FnOnce() -> String) -> Action {
    if editor.board().area() > MOST_COPIED_SQUARES {
        let limit = grouped(MOST_COPIED_SQUARES);
        return Task::Copying.failure(&anyhow!(
            "copying has a limit of {limit} squares; save or export instead"
        ));
    }
    Action::Terminal(TerminalAction::Copy(Copied { text: text(), what }))
}

/// With a selection, it takes that in hand and leaves the clipboard alone.
pub fn copy_board(editor: &mut Editor) -> Action {
    match take_selection(editor, ClipKind::Copy) {
        Some(from) => Action::say(format!("Copied {}. p pastes it at the cursor", from.size())),
        None => copy(editor, "the board", || {
            saved_form(editor.board(), editor.setup())
        }),
    }
}

pub fn copy_numbers(editor: &Editor, forms: &[TextForm]) -> Result<Action> {
    let numbered = forms.first().context("There are no numbers to copy")?;
    Ok(copy(editor, "the board with its numbers", || {
        let mut text = Vec::new();
        (numbered.write)(&mut text).expect("writing to memory cannot fail");
        String::from_utf8_lossy(&text).into()
    }))
}

pub fn copy_fen(editor: &Editor) -> Result<Action> {
    let fen = editor.position().fen(editor.document().fen());
    let fen = fen.context("A FEN holds only an 8×8 board without blocks. y copies any board")?;
    let what = if editor.setup().has_stops() {
        "the FEN, which has no stops"
    } else {
        "the FEN"
    };
    Ok(copy(editor, what, || fen))
}
