//! Search mode in words.

use itertools::Itertools;
use knightpath::{
    draw::{Role, SearchPicture},
    path::{Algorithm, MAX_TRACED_SQUARES},
    words::grouped,
};

use super::{PANEL_ROWS, SearchMode};
use crate::{
    prose::{Tone, lesson},
    tui::{
        action::{Command::*, SearchCommand::*},
        editor::Editor,
        modes::{Describe, Panel},
    },
};

const MOST_QUEUE_ROWS: usize = 6;

impl Describe for SearchMode {
    fn describe(&self, editor: &Editor, panel: &mut Panel) {
        if editor.board().area() > MAX_TRACED_SQUARES {
            panel.say(Tone::Bad, "Too large");
            let limit = grouped(MAX_TRACED_SQUARES);
            return panel.text(format!(
                "A lesson has a limit of {limit} squares. Path mode takes this board."
            ));
        }
        if let Err(contents) = editor.position().one_leg() {
            return panel.unsupported(contents);
        }
        if !editor.position().has_ends() {
            return panel.missing_end(editor.position());
        }
        let Some(lesson) = self.lesson(editor) else {
            return panel.quiet("Searching…");
        };
        let number = editor.replay.step();
        if let Some(comparison) = self.comparison.answer() {
            panel.say(Tone::Answer, "All five on this board");
            panel
                .rows
                .extend(comparison.table(self.algorithm, panel.width));
            panel.replay_bar();
        } else {
            describe_step(&lesson, number, panel);
            panel.explain_parents(editor, "its parent");
        }
        panel.status = first_parents(&lesson, number, editor);
        panel.hints = vec![
            (Search(ByMove(1)), "try a move"),
            (Search(ByLevel(1)), "level"),
        ];
    }
}

/// The beginning of the cursor's chain of parents.
fn first_parents(lesson: &SearchPicture, number: usize, editor: &Editor) -> String {
    let mut parents = lesson.trace.step(number).chain(editor.cursor()).skip(1);
    let mut names = Vec::from_iter(
        parents
            .by_ref()
            .take(2)
            .map(|parent| editor.board().name(parent)),
    );
    names.extend(parents.next().map(|_| "…".into()));
    names.iter().map(|name| format!("← {name}")).join(" ")
}

fn describe_step(lesson: &SearchPicture, number: usize, panel: &mut Panel) {
    let algorithm = lesson.trace.algorithm;
    let queue_rows = 2 + panel.height.saturating_sub(PANEL_ROWS.into()) / 3;
    let text = lesson::describe(lesson, number, panel.width, queue_rows.min(MOST_QUEUE_ROWS));
    panel.rows.extend(text.progress);
    panel.replay_bar();
    panel.gap();
    panel.row([
        panel.key_of(Search(TurnAlgorithm(1))),
        Tone::Plain.of(format!(" {}  ", algorithm.title())),
        panel.key_of(Search(Compare)),
        Tone::Quiet.of(" compare"),
    ]);
    panel.rows.extend(text.code);
    panel.begin_legend();
    let waiting = match algorithm {
        Algorithm::Astar => "waiting: moves+guess=sum",
        Algorithm::Greedy => "waiting, guess 2 to go",
        Algorithm::Bfs | Algorithm::Bidirectional | Algorithm::Dfs => "waiting, 2 moves away",
    };
    panel.swatch(Tone::Tile(Role::Reach), "2", waiting);
    panel.swatch(Tone::Fill(Role::Seen), "1", "taken");
}
