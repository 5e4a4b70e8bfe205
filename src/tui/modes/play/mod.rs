//! Play mode: the user moves the knight, and the solution stays hidden.

mod commands;
mod game;
mod panel;

use std::sync::Arc;
use std::time::Duration;

use game::{Advice, Game, Kind};
use knightpath::internal::draw::{GamePicture, Picture};
use knightpath::internal::path::shortest_path_within;
use knightpath::{Leaper, Square};

use super::start::Start;
use crate::tui::command::Group;
use crate::tui::content::Content;
use crate::tui::document::Revision;
use crate::tui::editor::Editor;
use crate::tui::job::{Activity, Job};
use crate::tui::mode::{Click, Mode};
use crate::tui::panel::Panel;
use crate::tui::replay::Replay;

const PATIENCE: Duration = Duration::from_millis(12);

/// A change to any of these begins a new game.
#[derive(Clone, Copy, PartialEq)]
struct Setting {
    revision: Revision,
    leaper: Leaper,
    kind: Kind,
}

pub struct PlayMode {
    kind: Kind,
    /// What `game` was begun for.
    setting: Option<Setting>,
    game: Game,
    /// The fewest moves, if there is a path.
    best: Job<Setting, Option<usize>>,
    advice: Job<(Setting, Vec<Square>), Advice>,
    /// It animates the move just made.
    replay: Replay,
}

impl PlayMode {
    pub fn new(Start { editor, .. }: &mut Start) -> Self {
        Self {
            kind: Kind::Reach,
            setting: None,
            game: Game::new(Kind::Reach, editor.document.board().clone(), editor.leaper),
            best: Job::new(&editor.waker),
            advice: Job::new(&editor.waker),
            replay: Replay::new(),
        }
    }
}

impl Mode for PlayMode {
    fn commands() -> Vec<Group<Self>> {
        commands::all()
    }

    fn update(&mut self, editor: &Editor) {
        let (leaper, board) = (self.leaper(editor), editor.document.board().clone());
        let setting = Setting {
            revision: editor.document.revision(),
            leaper,
            kind: self.kind,
        };
        if self.setting.replace(setting) != Some(setting) {
            self.game = Game::new(self.kind, board.clone(), leaper);
        }
        self.best.ask(setting, PATIENCE, move |budget| {
            Ok(shortest_path_within(&board, leaper, budget)?.map(|path| path.len() - 1))
        });
        let game = self.game.clone();
        self.advice
            .ask((setting, game.trail.clone()), PATIENCE, move |budget| {
                game.advise(budget)
            });

        let (moves, shown) = (self.game.moves(), self.replay.length());
        if moves != shown {
            let from = if moves == shown + 1 { shown } else { moves };
            self.replay.start(moves, from, editor.now);
        }
    }

    fn picture(&self, editor: &Editor) -> Arc<dyn Picture> {
        let game = &self.game;
        Arc::new(GamePicture {
            board: game.board.clone(),
            leaper: game.leaper,
            trail: game.trail.clone(),
            first: game.first_number(),
            legal_moves: game.legal_moves(),
            hint: game.hint,
            caption: self.panel(editor).headline,
        })
    }

    fn panel<'a>(&'a self, editor: &'a Editor) -> Panel<'a> {
        panel::panel(self, editor)
    }

    fn replay(&self) -> &Replay {
        &self.replay
    }

    fn replay_mut(&mut self) -> &mut Replay {
        &mut self.replay
    }

    fn activity(&self) -> Option<Activity> {
        self.best
            .activity("searching")
            .or(self.advice.activity("looking ahead"))
    }

    fn exports(&self, editor: &Editor) -> Vec<Content> {
        match self.game.tour() {
            // Writing one of the editor's own forms is what marks the tour as saved.
            Some(_) if !editor.creation.is_empty() => editor.creation.clone(),
            Some(tour) => Content::of_tour(&tour),
            None => Content::of_path(self.game.board.clone(), self.game.trail[..].into()),
        }
    }

    fn leaper(&self, editor: &Editor) -> Leaper {
        match self.kind {
            Kind::Reach => editor.leaper,
            Kind::Visit => Leaper::KNIGHT,
        }
    }

    fn click(&mut self, editor: &mut Editor, _: Square) -> Click {
        commands::jump(self, editor);
        Click::Taken
    }

    fn rest(&mut self) {
        self.advice.forget();
    }
}
