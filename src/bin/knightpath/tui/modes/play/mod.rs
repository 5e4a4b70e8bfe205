//! Play mode: the user moves the knight, and the solution stays hidden.

mod clock;
mod dealing;
mod panel;
mod results;
mod typing;

use std::{sync::Arc, time::Duration};

use anyhow::{Result, bail, ensure};
use clock::Clock;
use knightpath::{
    Leaper, Square,
    chess::Bar,
    draw::{Disclosure, Overlay, PathPicture, Picture, PositionPicture},
    puzzle::{Advice, Difficulty, Game, GameKind},
    tour::Tour,
};
use results::{Performance, Record};
use typing::Typing;

use super::Mode;
use crate::tui::{
    action::{Action, Command, Dealing, FileCommand, Key, Output, PlayCommand, TextForm},
    cycled,
    document::{Document, Revision},
    editor::{Editor, Manner},
    jobs::{Activity, Job},
    storage::{export, state_folder::Notebook},
};

const PATIENCE: Duration = Duration::from_millis(12);

/// A change to any of these begins a new game.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Setting {
    revision: Revision,
    leaper: Leaper,
    kind: GameKind,
}

#[derive(Debug)]
pub struct PlayMode {
    kind: GameKind,
    /// Of the puzzles that are dealt, once one has been chosen.
    difficulty: Option<Difficulty>,
    /// What `game` was begun for.
    setting: Option<Setting>,
    game: Game,
    /// Whether a move has been made in it, even one that was taken back.
    is_begun: bool,
    /// The last unfinished tour that gave way to another game, and what it was begun for.
    set_aside: Option<(Setting, Game)>,
    pub clock: Clock,
    results: Notebook,
    /// Of this drill, with this game once that is won.
    record: Option<Record>,
    /// It is kept once, however often the last move is taken back.
    is_recorded: bool,
    pub typing: Typing,
    /// The fewest moves, if there is a path.
    best: Job<Setting, Option<usize>>,
    advice: Job<(Setting, Vec<Square>), Advice>,
    /// The solver's way to finish this trail: every square in order, or why there is none.
    ending: Job<Vec<Square>, Result<Vec<Square>, String>>,
    /// The last tour that the user finished. It outlasts its game, until it is saved.
    pub unsaved_tour: Option<Arc<Tour>>,
}

impl Mode for PlayMode {
    fn manner(&self) -> Manner {
        Manner {
            click: Some(Command::Play(PlayCommand::Jump)),
            ..Manner::default()
        }
    }

    fn take_key(&self, editor: &Editor, key: Key) -> Option<Action> {
        self.typing.takes(editor, key).then_some(Action::Type(key))
    }

    /// The tour that the user has finished, if it is not saved.
    fn save(&self, editor: &Editor) -> Option<Action> {
        let numbered = TextForm::of_tour(self.unsaved_tour.as_ref()?).remove(0);
        Some(export::ask_path(
            editor,
            numbered.label,
            Output::Text(numbered),
        ))
    }

    fn update(&mut self, editor: &mut Editor) {
        let leaper = self.leaper(editor);
        let setting = Setting {
            revision: editor.revision(),
            leaper,
            kind: self.kind,
        };
        if self.setting != Some(setting) {
            let resumed = self.set_aside.take_if(|(own, _)| *own == setting);
            self.begin(editor);
            self.setting = Some(setting);
            if let Some((_, game)) = resumed {
                self.game = game;
            }
        }
        self.is_begun |= self.game.moves() > 0;
        if !self.ending.is_about(&self.game.trail) {
            self.ending.forget();
        } else if let Some(Ok(order)) = self.ending.poll() {
            let own = self.game.trail.len();
            self.game.trail = order.clone();
            self.game.own_squares = Some(own);
            self.game.hint = None;
            self.unsaved_tour = self.game.tour();
            editor.replay.start(self.game.moves(), own - 1, editor.now);
        }
        self.clock.run(editor.now);
        if self.game.moves() == 0 || self.game.is_won() || !self.game.is_drill() {
            self.clock.pause();
        }
        let position = editor.position().clone();
        self.best.ask(setting, PATIENCE, move |budget| {
            Ok(position.shortest_path(leaper, budget)?.moves())
        });
        let is_to_be_recorded = self.game.is_drill() && self.game.moves() > 0 && !self.is_recorded;
        if is_to_be_recorded && let Some(performance) = self.performance() {
            self.record = Some(results::add(&mut self.results, &self.game, performance));
            self.is_recorded = true;
        }
        let game = self.game.clone();
        self.advice
            .ask((setting, game.trail.clone()), PATIENCE, move |budget| {
                game.advise(budget)
            });

        // The replay is of the move just made.
        let moves = self.game.moves();
        let shown = editor.replay.length();
        if moves != shown {
            let from = if moves == shown + 1 { shown } else { moves };
            editor.replay.start(moves, from, editor.now);
        }
    }

    fn picture(&self, _: &Editor) -> Arc<dyn Picture> {
        let game = &self.game;
        let mut picture =
            PathPicture::solved(game.board().clone(), game.leaper, game.trail[..].into());
        picture.first = game.first_number();
        picture.caption = panel::standing(self).headline;
        picture.mark(game.hint.as_slice(), '★');
        if game.shows_safe_squares() {
            picture.overlay = Overlay::Choices(game.legal_moves());
        }
        PositionPicture::along(picture, &game.position, &game.route(), disclosure(game))
    }

    fn activity(&self) -> Option<Activity> {
        let looking = self
            .ending
            .activity("finishing")
            .or(self.advice.activity("looking ahead"));
        self.best.activity("searching").or(looking)
    }

    fn holds_up(&self, command: Command) -> bool {
        match command {
            Command::Play(PlayCommand::Hint) => self.advice.is_working(),
            Command::File(FileCommand::CopyNumbers) => self.ending.is_working(),
            // The picture's caption tells how the game stands.
            Command::File(FileCommand::Export) => {
                self.ending.is_working() || self.best.is_working()
            }
            _ => false,
        }
    }

    fn exports(&self, _: &Editor) -> Vec<TextForm> {
        match self.game.tour() {
            Some(tour) => TextForm::of_tour(&tour),
            None => TextForm::of_path(
                &self.game.position,
                self.game.leaper,
                self.game.trail[..].into(),
            ),
        }
    }

    fn leaper(&self, editor: &Editor) -> Leaper {
        match self.kind {
            GameKind::Reach => editor.leaper,
            GameKind::Visit => Leaper::KNIGHT,
        }
    }

    fn rest(&mut self) {
        self.clock.pause();
        self.best.rest();
        self.advice.forget();
        self.ending.rest();
    }

    fn close(&mut self) {
        self.ending.forget();
        if self.typing.choice == Some(true) {
            self.typing.choice = None;
        }
    }
}

fn disclosure(game: &Game) -> Disclosure {
    if game.shows_safe_squares() {
        Disclosure::All
    } else {
        Disclosure::TargetOnly
    }
}

impl PlayMode {
    pub fn new(editor: &Editor, results: Notebook) -> Self {
        Self {
            kind: GameKind::Reach,
            difficulty: None,
            setting: None,
            game: Game::new(GameKind::Reach, editor.position().clone(), editor.leaper),
            is_begun: false,
            set_aside: None,
            clock: Clock::default(),
            results,
            record: None,
            is_recorded: false,
            typing: Typing::default(),
            best: Job::default(),
            advice: Job::default(),
            ending: Job::default(),
            unsaved_tour: None,
        }
    }

    /// Whether `action` leads away from a finished tour, or towards another that would take its place.
    pub fn gives_up_tour(&self, action: &Action) -> bool {
        match action {
            Action::Run(Command::Play(PlayCommand::Restart | PlayCommand::ChangeGame)) => true,
            Action::Run(Command::Play(PlayCommand::Jump | PlayCommand::Finish)) => {
                !self.game.is_won()
            }
            _ => action.leaves_document(),
        }
    }

    /// `saved` is safe in a file now.
    pub fn record_save(&mut self, saved: &Tour) {
        self.unsaved_tour
            .take_if(|unsaved| unsaved.table == saved.table);
    }

    pub fn run(&mut self, command: PlayCommand, editor: &mut Editor) -> Result<()> {
        let game = &mut self.game;
        match command {
            PlayCommand::Aim(by) => {
                ensure!(
                    game.shows_safe_squares(),
                    "In a drill, aiming waits for a hint. i gives one"
                );
                let moves = game.legal_moves();
                let first = if by > 0 { moves.first() } else { moves.last() };
                if moves.contains(&editor.cursor()) {
                    editor.go_to(cycled(&moves, editor.cursor(), by));
                } else if let Some(&first) = first {
                    editor.go_to(first);
                }
            }
            PlayCommand::Jump => self.jump(editor)?,
            PlayCommand::ToggleTyping => {
                self.typing = Typing {
                    choice: Some(!self.typing.is_on(editor)),
                    text: String::new(),
                }
            }
            PlayCommand::TakeBack => self.take_back(editor)?,
            PlayCommand::Restart => {
                self.begin(editor);
                editor.go_to(editor.board().start().unwrap_or(editor.cursor()));
            }
            PlayCommand::ChangeGame => {
                self.kind = cycled(&[GameKind::Reach, GameKind::Visit], self.kind, 1);
                if self.leaper(editor) != editor.leaper {
                    editor.say(format!(
                        "Tours are the knight's. The {} is kept for the other game",
                        editor.leaper
                    ));
                }
            }
            PlayCommand::Hint => {
                let Some(&Advice::Go(square)) = self.advice.answer() else {
                    bail!("There is no hint from here")
                };
                if game.hint.is_none() {
                    game.hints += 1;
                }
                game.hint = Some(square);
                editor.go_to(square);
            }
            PlayCommand::Finish => {
                ensure!(
                    game.kind == GameKind::Visit && game.unsupported().is_none(),
                    "You are not playing a tour. t starts one, if there are no pieces or stops"
                );
                ensure!(!game.trail.is_empty(), "Space puts the knight down first");
                ensure!(!game.is_won(), "It is finished already");
                let game = game.clone();
                self.ending
                    .ask(game.trail.clone(), PATIENCE, move |budget| {
                        Ok(game.ending(budget))
                    });
            }
            PlayCommand::OfferDrills => dealing::offer(editor),
            PlayCommand::Deal(dealing) => {
                if dealing != Dealing::Next {
                    self.kind = GameKind::Reach;
                }
                if let Dealing::Level(level) = dealing {
                    self.difficulty = Some(level);
                }
                dealing::start(editor, dealing, self.kind, self.difficulty);
            }
        }
        Ok(())
    }

    fn jump(&mut self, editor: &Editor) -> Result<()> {
        let game = &mut self.game;
        let square = editor.cursor();
        ensure!(!game.is_won(), "n deals the next puzzle");
        // Enter may follow a typed move, which is already made.
        let is_harmless =
            game.trail.last() == Some(&square) && (self.typing.is_on(editor) || game.is_drill());
        if is_harmless || game.jump(square) {
            self.unsaved_tour = game.tour();
            return Ok(());
        }
        let size = editor.size();
        let bar = editor.position().bar(square);
        game.mistakes += usize::from(matches!(bar, Some(Bar::AttackedBy(_))));
        match bar {
            Some(Bar::Wall) | None if game.is_drill() => bail!("Not a legal move"),
            Some(Bar::Wall) | None => bail!("Not a legal move. , and . aim at those that are"),
            Some(bar) => bail!("{} is {}", size.name(square), bar.describe(size)),
        }
    }

    /// Before the first move, it takes back what began this game: a new start, or a new board.
    fn take_back(&mut self, editor: &mut Editor) -> Result<()> {
        if self.game.tour().is_some() {
            self.unsaved_tour = None;
        }
        self.ending.forget();
        if !self.game.take_back() {
            ensure!(!self.is_begun, "No move to take back");
            if let Some((_, game)) = self
                .set_aside
                .take_if(|(own, _)| Some(*own) == self.setting)
            {
                self.game = game;
            } else {
                ensure!(
                    editor.document().hides_another_board(),
                    "No move to take back"
                );
                editor.edit(Document::undo)?;
                editor.show_from_start();
                editor.say("The last board is back");
                return Ok(());
            }
        }
        editor.go_to(*self.game.trail.last().unwrap_or(&editor.cursor()));
        Ok(())
    }

    fn begin(&mut self, editor: &Editor) {
        let fresh = Game::new(self.kind, editor.position().clone(), self.leaper(editor));
        let old = std::mem::replace(&mut self.game, fresh);
        if old.kind == GameKind::Visit && old.moves() > 0 && !old.is_won() {
            self.set_aside = self.setting.map(|setting| (setting, old));
        }
        self.is_begun = false;
        self.clock = Clock::default();
        self.typing.text.clear();
        self.record = None;
        if self.game.is_drill() {
            self.record = results::record(&mut self.results, &self.game);
        }
        self.is_recorded = false;
        self.ending.forget();
    }

    fn performance(&self) -> Option<Performance> {
        let fewest = (*self.best.answer()?).filter(|_| self.game.is_won())?;
        Some(Performance::of(&self.game, fewest, self.clock.seconds()))
    }
}
