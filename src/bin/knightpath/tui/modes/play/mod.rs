//! Play mode: the user moves the knight, and the solution stays hidden.

mod clock;
mod commands;
mod dealing;
mod ending;
mod game;
mod panel;
mod results;
mod typing;

use std::sync::Arc;
use std::time::Duration;

use clock::Clock;
use ending::Ending;
use game::{Advice, Game, GameKind};
use knightpath::draw::{Disclosure, GamePicture, Picture, PositionPicture};
use knightpath::puzzle::Difficulty;
use knightpath::{Leaper, Square};
use results::{Outcome, Record, Results};
use typing::Typing;

use super::panel::Panel;
use super::replay::Replay;
use super::start::Start;
use crate::tui::document::Revision;
use crate::tui::editor::Editor;
use crate::tui::files::content::Content;
use crate::tui::input::command::Group;
use crate::tui::input::key::Key;
use crate::tui::mode::{Basic, Click, Mode};
use crate::tui::work::{Activity, Job, Pace};

const PACE: Pace = Pace::Awaited(Duration::from_millis(12));

/// A change to any of these begins a new game.
#[derive(Clone, Copy, PartialEq)]
struct Setting {
    revision: Revision,
    leaper: Leaper,
    kind: GameKind,
}

pub struct PlayMode {
    kind: GameKind,
    /// Of the puzzles that are dealt, once one has been chosen.
    difficulty: Option<Difficulty>,
    /// What `game` was begun for.
    setting: Option<Setting>,
    game: Game,
    clock: Clock,
    results: Results,
    /// Of this drill, with this game once it has an outcome.
    record: Option<Record>,
    /// It is kept once, however often the last move is taken back.
    is_recorded: bool,
    typing: Typing,
    /// The fewest moves, if there is a path.
    best: Job<Setting, Option<usize>>,
    advice: Job<(Setting, Vec<Square>), Advice>,
    /// The trail that the solver was asked to finish, and what came of that.
    to_finish: Option<Vec<Square>>,
    ending: Job<(Setting, Vec<Square>), Ending>,
    /// The forms of the last tour that the user finished by hand. It outlasts its game, until it is saved.
    finished: Vec<Content>,
    /// It animates the move just made.
    replay: Replay,
}

impl PlayMode {
    pub fn new(Start { editor, .. }: &mut Start) -> Self {
        Self {
            kind: GameKind::Reach,
            difficulty: None,
            setting: None,
            game: Game::new(GameKind::Reach, editor.position().clone(), editor.leaper()),
            clock: Clock::default(),
            results: Results(std::mem::take(&mut editor.records().0.drills)),
            record: None,
            is_recorded: false,
            typing: Typing::default(),
            best: editor.job(),
            advice: editor.job(),
            to_finish: None,
            ending: editor.job(),
            finished: Vec::new(),
            replay: Replay::new(),
        }
    }

    fn begin(&mut self, editor: &Editor) {
        self.game = Game::new(self.kind, editor.position().clone(), self.leaper(editor));
        self.clock = Clock::default();
        self.typing.text.clear();
        self.record = Some(&self.game)
            .filter(|game| game.is_drill())
            .and_then(|game| self.results.record(game));
        self.is_recorded = false;
        self.to_finish = None;
    }

    fn finish_if_asked(&mut self, setting: Setting, editor: &Editor) {
        self.to_finish.take_if(|trail| *trail != self.game.trail);
        let Some(trail) = self.to_finish.clone() else {
            return self.ending.forget();
        };
        let board = self.game.board().clone();
        self.ending
            .ask((setting, trail.clone()), PACE, move |budget| {
                ending::seek(&board, &trail, budget)
            });
        if let Some(Ending::Found(order)) = self.ending.answer() {
            let own = std::mem::replace(&mut self.game.trail, order.clone()).len();
            self.game.own_squares = Some(own);
            self.game.hint = None;
            self.finished = self
                .game
                .tour()
                .map_or(Vec::new(), |tour| Content::of_tour(&tour));
            self.replay.start(self.game.moves(), own - 1, editor.now());
            self.to_finish = None;
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let fewest = (*self.best.answer()?).filter(|_| self.game.is_won())?;
        Some(Outcome::of(&self.game, fewest, self.clock.seconds()))
    }

    fn keep_result(&mut self) {
        if let Some(outcome) = self.outcome()
            && self.game.is_drill()
            && self.game.moves() > 0
            && !self.is_recorded
        {
            self.results.add(&self.game, outcome);
            self.record = self.results.record(&self.game);
            self.is_recorded = true;
        }
    }
}

impl Mode for PlayMode {
    fn commands() -> Vec<Group<Self>> {
        commands::all()
    }

    fn about() -> &'static str {
        commands::ABOUT
    }

    fn basics() -> &'static [Basic] {
        commands::BASICS
    }

    fn update(&mut self, editor: &Editor) {
        let (leaper, position) = (self.leaper(editor), editor.position().clone());
        let setting = Setting {
            revision: editor.document().revision(),
            leaper,
            kind: self.kind,
        };
        if self.setting.replace(setting) != Some(setting) {
            self.begin(editor);
        }
        self.finish_if_asked(setting, editor);
        if self.game.moves() > 0 && !self.game.is_won() && self.game.is_drill() {
            self.clock.run(editor.now());
        } else {
            self.clock.stop(editor.now());
        }
        self.best.ask(setting, PACE, move |budget| {
            Ok(position.shortest_path(leaper, budget)?.moves())
        });
        self.keep_result();
        let game = self.game.clone();
        self.advice
            .ask((setting, game.trail.clone()), PACE, move |budget| {
                game.advise(budget)
            });

        let (moves, shown) = (self.game.moves(), self.replay.length());
        if moves != shown {
            let from = if moves == shown + 1 { shown } else { moves };
            self.replay.start(moves, from, editor.now());
        }
    }

    fn picture(&self, editor: &Editor) -> Arc<dyn Picture> {
        let game = &self.game;
        let route = game.route();
        let picture = GamePicture {
            board: game.board().clone(),
            leaper: game.leaper,
            trail: game.trail.clone(),
            first: game.first_number(),
            legal_moves: match game.disclosure() {
                Disclosure::All => game.legal_moves(),
                Disclosure::TargetOnly => Vec::new(),
            },
            hint: game.hint,
            caption: self.panel(editor).headline,
        };
        PositionPicture::disclosing(
            game.disclosure(),
            Arc::new(picture),
            &game.position,
            Some(&route),
        )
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
            .or(self.ending.activity("finishing"))
            .or(self.advice.activity("looking ahead"))
    }

    fn unsaved(&self) -> Option<&Content> {
        self.finished
            .first()
            .filter(|form| !form.receipt.is_signed())
    }

    fn exports(&self, _: &Editor) -> Vec<Content> {
        match self.game.tour() {
            Some(_) => self.finished.clone(),
            None => Content::of_path(
                &self.game.position,
                self.game.leaper,
                self.game.trail[..].into(),
            ),
        }
    }

    fn leaper(&self, editor: &Editor) -> Leaper {
        match self.kind {
            GameKind::Reach => editor.leaper(),
            GameKind::Visit => Leaper::KNIGHT,
        }
    }

    fn click(&mut self, editor: &mut Editor, _: Square) -> Click {
        commands::jump(self, editor);
        Click::Taken
    }

    fn takes_key(&self, editor: &Editor, key: Key) -> bool {
        self.typing.takes(editor, key)
    }

    fn type_key(&mut self, editor: &mut Editor, key: Key) {
        typing::type_key(self, editor, key);
    }

    fn is_timing(&self) -> bool {
        self.clock.is_running()
    }

    fn close(&mut self) {
        self.to_finish = None;
        self.typing.choice.take_if(|is_on| *is_on);
    }

    fn rest(&mut self) {
        self.clock.pause();
        self.best.rest();
        self.advice.forget();
        self.ending.rest();
    }
}
