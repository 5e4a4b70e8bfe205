//! The panel's words, set beside an exported board.

use std::sync::Arc;

use knightpath::draw::{AsideLine, Disclosure, PathPicture, PositionPicture};
use ratatui::layout::Size;

use super::{PANEL_ROWS, PANEL_WIDTH, SearchMode, compare, panel, pseudocode};
use crate::launch::ModeName;
use crate::tui::editor::Editor;
use crate::tui::modes::Mode;
use crate::tui::modes::panel::{Panel, Phrase, Tone};
use crate::tui::storage::export::Slide;

/// Of the comparison if that is on show, and else of the step.
pub fn slide(mode: &SearchMode, editor: &Editor) -> Option<Slide> {
    if let Some(scores) = mode.scores.answer().cloned() {
        let mut picture = PathPicture::unsolved(editor.board().clone(), editor.leaper);
        picture.caption = compare::HEADLINE.into();
        let mut scene = editor.scene(PositionPicture::around(
            picture,
            editor.position(),
            None,
            Disclosure::All,
        ));
        scene.aside = Some(Arc::new(move |_| {
            lines(|panel| compare::table(&scores, None, panel))
        }));
        return Some(Slide {
            label: "Slide of the comparison",
            scene,
        });
    }
    let lesson = mode.lesson(editor)?;
    let mut scene = editor.scene(mode.picture(editor));
    scene.aside = Some(Arc::new(move |step| {
        lines(|panel| panel::describe_step(&lesson, step, panel))
    }));
    Some(Slide {
        label: "Slide, with the queue and the code",
        scene,
    })
}

/// Without the replay's bar, the keys and the legend.
fn lines(describe: impl FnOnce(&mut Panel)) -> Vec<AsideLine> {
    let mut panel = Panel::new(ModeName::Search, Size::new(PANEL_WIDTH, PANEL_ROWS));
    describe(&mut panel);
    panel.rows.truncate(panel.legend.unwrap_or(usize::MAX));
    panel.bar.map(|bar| panel.rows.remove(bar));
    panel.rows.iter().map(|row| line(row)).collect()
}

fn line(row: &[Phrase]) -> AsideLine {
    let text: String = row.iter().map(|phrase| &*phrase.text).collect();
    match row {
        [key, title, ..] if key.tone == Tone::Key => AsideLine::Plain(title.text.trim().into()),
        _ if text.starts_with(compare::BAR) => {
            AsideLine::Bar(text.chars().count() as f64 / f64::from(PANEL_WIDTH))
        }
        _ if text.starts_with(pseudocode::POINTER) => {
            AsideLine::Lit(text.replace(pseudocode::POINTER, " "))
        }
        _ if row.iter().all(|phrase| phrase.tone == Tone::Quiet) => AsideLine::Quiet(text),
        _ => AsideLine::Plain(text),
    }
}
