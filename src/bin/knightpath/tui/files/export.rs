//! Writing what is on the screen to a file or the clipboard.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use knightpath::Budget;
use knightpath::draw::{Format, Ink, Motion, Scene, write_picture};
use knightpath::words::grouped;

use super::content::{Content, Receipt};
use super::writing::{Writing, ask_to_overwrite};
use crate::system::files;
use crate::tui::dialog::{Menu, Prompt, Question};
use crate::tui::editor::{Copied, Editor, Exit, Order, Request};

const EXPORTING: Writing = Writing {
    doing: "exporting",
    failure: "Not exported",
};
/// The text is made on the editor's own thread.
const MOST_COPIED_SQUARES: usize = 1 << 20;

pub struct Slide {
    pub label: &'static str,
    pub scene: Scene,
}

/// Offers the picture, and then `texts`.
pub fn offer(editor: &mut Editor, scene: Scene, texts: Vec<Content>, slide: Option<Slide>) {
    let ask = |scene: Scene, motion| {
        move |editor: &mut Editor| {
            let suggestion = suggested(editor, ".svg");
            let content = Rc::new(move |path: &Path| picture(&scene, motion, path));
            ask_suggesting(editor, content, &suggestion);
        }
    };
    let mut menu = Menu::new("Export")
        .item(
            "Picture (.svg, .png or .pdf)",
            ask(scene.clone(), Motion::Still),
        )
        .item("Replay (.svg or .gif)", ask(scene.clone(), Motion::Replay));
    for content in texts {
        menu = menu.item(content.label, |editor| ask_where(editor, content));
    }
    if let Some(Slide { label, scene }) = slide {
        menu = menu.item(label, ask(scene.seen_from(editor.view()), Motion::Still));
    }
    let mut mono = scene;
    mono.ink = Ink::Mono;
    editor.ask(menu.item("Picture in black and white", ask(mono, Motion::Still)));
}

/// In the format that the name asks for.
fn picture(scene: &Scene, motion: Motion, path: &Path) -> Result<Content> {
    let format = Format::of(path).context(Format::ENDINGS)?;
    let mut scene = scene.clone();
    let dropped = scene
        .title
        .take_if(|title| format.check_letters(title).is_err());
    let pixels = format.pixels(&scene, None)?;
    let write = move |out: &mut dyn Write, budget: &Budget| {
        write_picture(out, &scene, format, motion, pixels, budget)
    };
    Ok(Content {
        label: "Picture",
        ending: "",
        caveat: dropped.map(|_| "without the title, whose letters only SVG has"),
        write: Arc::new(write),
        receipt: Receipt::default(),
    })
}

fn suggested(editor: &Editor, ending: &str) -> PathBuf {
    let stem = editor
        .document()
        .path()
        .map_or("board".into(), |path| path.with_extension(""));
    format!("{}{ending}", stem.display()).into()
}

pub fn ask_where(editor: &mut Editor, content: Content) {
    let suggestion = suggested(editor, content.ending);
    ask_suggesting(editor, Rc::new(move |_| Ok(content.clone())), &suggestion);
}

/// What is to be written may depend on the name.
type ContentFor = Rc<dyn Fn(&Path) -> Result<Content>>;

fn ask_suggesting(editor: &mut Editor, content: ContentFor, suggestion: &Path) {
    let prompt = Prompt::for_path("Export to", move |editor, path| {
        let (chosen, again) = (content(&path)?, content.clone());
        if path.is_file() {
            let (target, suggestion) = (path.clone(), path.clone());
            let overwrite = move |editor: &mut Editor| write(editor, chosen, target);
            ask_to_overwrite(editor, &path, "already exists.", overwrite, move |editor| {
                ask_suggesting(editor, again, &suggestion)
            });
        } else {
            write(editor, chosen, path);
        }
        Ok(())
    });
    editor.ask(prompt.suggesting(suggestion.to_string_lossy()));
}

fn write(editor: &mut Editor, content: Content, path: PathBuf) {
    let Content {
        write,
        receipt,
        caveat,
        ..
    } = content;
    let done = match caveat {
        Some(caveat) => format!("Exported {caveat}"),
        None => format!("Exported to {}", files::shown(&path)),
    };
    let work =
        move |path: &Path, budget: &Budget| files::write(path, budget, &|out| write(out, budget));
    EXPORTING.start(editor, path, work, move |editor, (), _| {
        receipt.sign();
        editor.say(done);
    });
}

/// Asks before a tour made by hand is lost, and makes the `request` again if it may be.
pub fn ask_to_drop_tour(editor: &mut Editor, tour: Content, request: Request) {
    let receipt = tour.receipt.clone();
    let discard = move |editor: &mut Editor| {
        receipt.sign();
        editor.request(request);
    };
    let question = Question::new(
        "Unsaved tour",
        "The tour that you finished is not saved. Go on without it?".into(),
    )
    .answer("y", "discard", discard)
    .answer("s Ctrl-S", "save it", |editor| ask_where(editor, tour))
    .answer("n", "stay", |_| {})
    .answer("Ctrl-C", "", |editor| {
        editor.request(Request::Exit(Exit::Abrupt))
    });
    editor.ask(question);
}

/// `what` names it in the notice.
pub fn copy(editor: &mut Editor, content: &Content, what: &'static str) {
    let mut text = Vec::new();
    if editor.board().size().area() > MOST_COPIED_SQUARES
        || (content.write)(&mut text, &Budget::default()).is_err()
    {
        let limit = grouped(MOST_COPIED_SQUARES);
        return editor.fail(
            "Not copied",
            &anyhow!("copying has a limit of {limit} squares; save or export instead"),
        );
    }
    let text = String::from_utf8_lossy(&text).into();
    editor.request(Request::Terminal(Order::Copy(Copied { text, what })));
}
