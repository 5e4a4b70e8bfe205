//! The panel's words, set beside an exported board.

use std::sync::Arc;

use knightpath::draw::{AsideLine, PathPicture, PositionPicture, Scene};
use ratatui::layout::Size;

use super::{PANEL_ROWS, PANEL_WIDTH, SearchMode, compare, panel, pseudocode};
use crate::tui::editor::Editor;
use crate::tui::files::export::Slide;
use crate::tui::mode::Mode;
use crate::tui::modes::panel::{Note, Tone};

/// Of the comparison if that is on show, and else of the step.
pub fn slide(mode: &SearchMode, editor: &Editor) -> Option<Slide> {
    let title = editor.document().title().map(String::from);
    if let Some(scores) = mode.scores.answer().cloned() {
        let mut picture = PathPicture::unsolved(editor.board().clone(), editor.leaper());
        picture.caption = compare::HEADLINE.into();
        let picture = PositionPicture::around(Arc::new(picture), editor.position(), None);
        let mut scene = Scene::still(picture, 0, title);
        scene.aside = Some(Arc::new(move |_| lines(compare::table(&scores, None))));
        return Some(Slide {
            label: "Slide of the comparison",
            scene,
        });
    }
    let lesson = mode.lesson(editor)?;
    let mut scene = Scene::still(mode.picture(editor), mode.replay.chosen_step(), title);
    scene.aside = Some(Arc::new(move |step| {
        let panel = panel::step_panel(&lesson, step, Size::new(PANEL_WIDTH, PANEL_ROWS));
        let headline = Note::Text(panel.headline);
        lines(
            [headline]
                .into_iter()
                .chain(panel.notes)
                .chain(panel.details),
        )
    }));
    Some(Slide {
        label: "Slide, with the queue and the code",
        scene,
    })
}

fn lines(notes: impl IntoIterator<Item = Note>) -> Vec<AsideLine> {
    let mut lines = Vec::new();
    for note in notes {
        match note {
            Note::Text(text) | Note::Warning(text) => lines.push(AsideLine::Plain(text)),
            Note::Quiet(text) => lines.push(AsideLine::Quiet(text)),
            Note::Row(pieces) => lines.push(row(&pieces)),
            Note::Flow { items, rows } => {
                // An item of two words, such as "b3 seen", is not broken.
                let words: Vec<String> = items
                    .iter()
                    .map(|(text, _)| text.trim_end().replace(' ', "\u{a0}"))
                    .collect();
                let is_list = items.iter().any(|(text, _)| text.contains(' '));
                let text = words.join(if is_list { ", " } else { " " });
                let mut wrapped = textwrap::wrap(&text, usize::from(PANEL_WIDTH));
                wrapped.resize(rows, "".into());
                lines.extend(
                    wrapped
                        .iter()
                        .map(|line| AsideLine::Quiet(line.replace('\u{a0}', " "))),
                );
            }
            Note::Bar(share, _) => lines.push(AsideLine::Bar(share)),
            Note::Gap | Note::Key(..) | Note::Swatch(..) => {
                lines.push(AsideLine::Plain(String::new()))
            }
        }
    }
    lines
}

fn row(pieces: &[(String, Tone)]) -> AsideLine {
    let text: String = pieces.iter().map(|(text, _)| text.as_str()).collect();
    match text.strip_prefix(pseudocode::POINTER) {
        Some(code) => AsideLine::Lit(format!(" {code}")),
        None if pieces.iter().all(|&(_, tone)| tone == Tone::Quiet) => AsideLine::Quiet(text),
        None => AsideLine::Plain(text),
    }
}
