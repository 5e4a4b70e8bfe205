//! The cases of a judge's input, one of which is on the board.

use std::sync::Arc;

use anyhow::Result;
use knightpath::internal::format::Reading;
use knightpath::internal::puzzle::{Case, Problem};
use knightpath::internal::words::grouped;

use super::{Document, Opened};
use crate::tui::editor::Editor;

pub struct Cases {
    pub problem: Arc<Problem>,
    /// There is at least one.
    pub all: Vec<Case>,
    pub current: usize,
}

impl Cases {
    fn title(&self) -> String {
        format!(
            "case {} of {}",
            grouped(self.current + 1),
            grouped(self.all.len())
        )
    }

    pub fn opened(&self) -> Result<Opened> {
        let board = self.problem.board(&self.all[self.current])?;
        Ok(Opened::unnamed(Reading {
            title: Some(self.title()),
            ..Reading::of(board)
        }))
    }

    /// A board that the user has worked on gives way as an edit, so that undo brings it back.
    pub fn show(&self, editor: &mut Editor) {
        match self.opened() {
            Ok(opened) if editor.document.is_modified() || editor.document.path().is_some() => {
                editor.replace_generated(opened.into_position());
                editor.document.title = Some(self.title());
            }
            Ok(opened) => {
                editor.document = Document::new(opened);
                editor.show_new_board();
            }
            Err(error) => return editor.fail("Not shown", &error.context(self.title())),
        }
        editor.leaper = self.all[self.current].leaper;
    }
}

pub fn turn(editor: &mut Editor, by: i64) {
    let Some(mut cases) = editor.cases.take() else {
        return editor.say("There are no cases; --problem opens a judge's input");
    };
    let place = cases.current as i64 + by * editor.repeats();
    cases.current = place.rem_euclid(cases.all.len() as i64) as usize;
    cases.show(editor);
    editor.cases = Some(cases);
}
