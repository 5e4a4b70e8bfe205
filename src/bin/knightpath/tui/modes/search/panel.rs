//! Search mode in words.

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
        // The beginning of the cursor's chain of parents.
        for (count, parent) in lesson
            .trace
            .step(number)
            .chain(editor.cursor())
            .enumerate()
            .skip(1)
            .take(3)
        {
            let name = if count < 3 {
                editor.board().name(parent)
            } else {
                "…".into()
            };
            panel.status += &format!("{}← {name}", if count > 1 { " " } else { "" });
        }
        panel.hints = vec![
            (Search(ByMove(1)), "try a move"),
            (Search(ByLevel(1)), "level"),
        ];
    }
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
