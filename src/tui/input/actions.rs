//! What each command does.

use knightpath::internal::puzzle::{Recipe, generate, generate_tour_puzzle};
use knightpath::internal::tour::{Goal, Kind, Method};
use knightpath::internal::words::counted;
use knightpath::{Board, Size, Square};

use super::commands::Command;
use crate::files;
use crate::tui::app::{App, Focus};
use crate::tui::dialog::{Dialog, Leave, Menu, Purpose};
use crate::tui::modes::{Advice, Game, Mode, Overlay, cycled};

/// Dealt puzzles have the board's size if it is within these sides, and are 8×8 otherwise.
const DEALT_SIDES: std::ops::RangeInclusive<i64> = 5..=50;

impl App {
    pub(super) fn run(&mut self, command: Command) {
        use Command::*;
        // Other commands may read an answer, which has to be the one for the edits before them.
        if !matches!(
            command,
            Move(..) | Paint(..) | Toggle | Place(_) | Undo | Redo
        ) {
            self.refresh();
        }
        match command {
            Move(rows, cols) => self.move_cursor(
                rows * self.viewport().grain(),
                cols * self.viewport().grain(),
            ),
            Paint(rows, cols, blocked) => {
                let from = self.cursor;
                self.move_cursor(rows, cols);
                self.paint([from, self.cursor], blocked);
            }
            Pan(rows, cols) => {
                let span = self.viewport().span;
                self.scroll(
                    rows * (span.height / 4).max(1),
                    cols * (span.width / 4).max(1),
                );
            }
            Page(pages) => self.scroll(pages * self.viewport().span.height.max(1), 0),
            Toggle => self.toggle(),
            Place(end) => {
                self.move_cursor(0, 0);
                self.document.place(end, self.cursor);
            }
            Undo if self.document.undo() => {}
            Undo if self.document.has_lost_history() => {
                self.say("Older steps were too large to keep")
            }
            Undo => self.say("Nothing to undo"),
            Redo if self.document.redo() => {}
            Redo => self.say("Nothing to redo"),
            Clear => self.clear(),
            Resize => {
                self.dialog = Some(Dialog::prompt(
                    Purpose::Resize,
                    self.board().size().to_string(),
                ))
            }
            GoTo => self.dialog = Some(Dialog::prompt(Purpose::GoTo, "")),
            Examples => self.show_menu(Menu::Examples),
            Generate => self.show_menu(Menu::Generate),
            Piece => self.show_menu(Menu::Pieces),
            PlayPause => {
                self.replay.toggle(self.now);
                self.focus = Focus::Knight;
            }
            Step(by) => self.scrub(self.replay.step().saturating_add_signed(by)),
            Speed(by) => {
                self.replay.change_speed(by);
                self.say(format!("Speed ×{}", self.replay.speed()));
            }
            Zoom { closer } => {
                self.camera.zoom(
                    closer,
                    self.cursor,
                    self.board().size(),
                    self.regions().board,
                );
                self.focus = Focus::Cursor;
            }
            Fit => self.camera.fit(),
            Switch(by) => self.set_mode(cycled(&Mode::ALL, self.mode, by)),
            Save => self.save(None),
            SaveAs => {
                self.dialog = Some(Dialog::prompt(
                    Purpose::SaveAs(None),
                    self.document
                        .path()
                        .map_or("board.txt".into(), files::shown),
                ))
            }
            Open => self.dialog = Some(Dialog::prompt(Purpose::Open, "")),
            Export | Copy { numbered: true } if self.mode == Mode::Play => {
                self.say("That would give the solution away. Tab leaves Play mode")
            }
            Export => self.show_menu(Menu::Export(self.mode)),
            Copy { numbered } => self.copy(numbered),
            Help => self.dialog = Some(Dialog::Help { scroll: 0 }),
            Close => self.close(),
            Quit => self.ask_to_leave(Leave::Quit),
            Overlay(_) | OtherPath { .. } | Unblock | Cut => self.run_in_path(command),
            Method(_) | OpenTour | Tourney | Join | Obfuscate | Reseed => self.run_in_tour(command),
            Jump | Aim(_) | TakeBack | Hint | Restart | Game | Deal => self.run_in_play(command),
        }
    }

    fn run_in_path(&mut self, command: Command) {
        self.rewound |= self.path.attempt.take().is_some();
        match command {
            Command::Overlay(by) => {
                self.path.overlay = cycled(&Overlay::ALL, self.path.overlay, by)
            }
            Command::Cut => self.path.wants_cut = !self.path.wants_cut,
            Command::OtherPath { forward } => {
                use knightpath::internal::path::Turn;
                self.path
                    .turn(if forward { Turn::Next } else { Turn::Previous });
                self.rewound = true;
            }
            _ => match self
                .path
                .analysis()
                .and_then(|analysis| analysis.unblock.clone())
            {
                Some(blocks) => {
                    self.say(format!(
                        "Opened {}. u undoes it",
                        counted(blocks.len(), "square")
                    ));
                    self.document.set_blocked(blocks, false);
                }
                None => self.say("Nothing to open"),
            },
        }
    }

    fn run_in_tour(&mut self, command: Command) {
        let shows_tourney = self
            .tour
            .drawing(0)
            .is_some_and(|drawing| drawing.tour.kind() == Kind::Tourney);
        let request = &mut self.tour.request;
        let toggled = |goal| {
            if request.goal == goal {
                Goal::Closed
            } else {
                goal
            }
        };
        match command {
            Command::Method(by) => {
                request.method = cycled(
                    <Method as strum::VariantArray>::VARIANTS,
                    request.method,
                    by,
                )
            }
            Command::OpenTour => request.goal = toggled(Goal::Open),
            Command::Tourney => request.goal = toggled(Goal::Tourney),
            Command::Obfuscate => request.obfuscate = !request.obfuscate,
            Command::Reseed => request.seed = self.random.bits() % 1_000_000_000,
            _ if shows_tourney || self.tour.joining => self.tour.joining = !self.tour.joining,
            _ => self.say("There are no cycles to join. t shows a tourney"),
        }
    }

    fn run_in_play(&mut self, command: Command) {
        let board = self.document.board().clone();
        match command {
            Command::Jump => self.jump(),
            Command::Aim(by) => {
                let moves = self.play.legal_moves(&board);
                let first = if by > 0 { moves.first() } else { moves.last() };
                self.cursor = if moves.contains(&self.cursor) {
                    cycled(&moves, self.cursor, by)
                } else {
                    *first.unwrap_or(&self.cursor)
                };
            }
            Command::TakeBack if !self.play.take_back(&board) => self.say("No move to take back"),
            Command::Hint => match self.play.advice() {
                Some(Advice::Go(square)) => {
                    self.play.hints +=
                        usize::from(!std::mem::replace(&mut self.play.hint_shown, true));
                    self.cursor = square;
                }
                _ => self.say("There is no hint from here"),
            },
            Command::Restart => self.play.restart(&board),
            Command::Game => {
                self.play.game = cycled(&[Game::Reach, Game::Visit], self.play.game, 1)
            }
            Command::Deal => self.deal(),
            _ => {}
        }
        if matches!(command, Command::TakeBack | Command::Restart) {
            self.cursor = *self.play.trail().last().unwrap_or(&self.cursor);
        }
        self.focus = Focus::Cursor;
    }

    pub(super) fn jump(&mut self) {
        if !self.play.jump(self.document.board(), self.cursor) {
            self.say(if self.play.is_won(self.board()) {
                "n deals the next puzzle"
            } else {
                "Not a legal move. , and . aim at those that are"
            });
        }
    }

    fn deal(&mut self) {
        let Size { width, height } = self.board().size();
        let size = if DEALT_SIDES.contains(&width) && DEALT_SIDES.contains(&height) {
            Size::new(width, height)
        } else {
            Size::new(8, 8)
        };
        match self.play.game {
            Game::Reach => {
                let moves = long_puzzle(size) / 3 + self.random.below(long_puzzle(size) / 2);
                self.generate_board(size, Some(moves));
            }
            Game::Visit => {
                let Ok(blank) = Board::new(Size::new(size.width.min(10), size.height.min(10)))
                else {
                    return;
                };
                self.generate(move |seed, budget| generate_tour_puzzle(&blank, seed, budget));
            }
        }
    }

    /// A puzzle with one shortest path of `moves`, or a random board.
    pub(super) fn generate_board(&mut self, size: Size, moves: Option<usize>) {
        let (leaper, Ok(blank)) = (self.leaper, Board::new(size)) else {
            return;
        };
        self.generate(move |seed, budget| {
            generate(
                &blank,
                &Recipe {
                    leaper,
                    density: None,
                    moves,
                    unique: moves.is_some(),
                    seed,
                },
                budget,
            )
        });
    }

    fn show_menu(&mut self, menu: Menu) {
        self.dialog = Some(Dialog::Menu { menu, selected: 0 });
    }

    fn move_cursor(&mut self, rows: i64, cols: i64) {
        let (size, Square { row, col }) = (self.board().size(), self.cursor);
        self.cursor = Square::new(
            (row + rows).clamp(0, size.height - 1),
            (col + cols).clamp(0, size.width - 1),
        );
        self.focus = Focus::Cursor;
    }

    fn scroll(&mut self, rows: i64, cols: i64) {
        self.camera.pan(&self.viewport(), rows, cols);
        self.move_cursor(rows, cols);
    }

    pub(super) fn scrub(&mut self, step: usize) {
        self.replay.seek(step);
        self.focus = Focus::Knight;
    }

    /// The ends are safe from blocks, except in Tour mode, where they are squares like any other.
    pub(super) fn paint(&mut self, squares: impl IntoIterator<Item = Square>, blocked: bool) {
        let is_fair =
            |&square: &Square| self.mode == Mode::Tour || self.document.end_at(square).is_none();
        let mut squares: Vec<Square> = squares.into_iter().filter(is_fair).collect();
        squares.dedup();
        self.document.set_blocked(squares, blocked);
    }

    fn toggle(&mut self) {
        self.move_cursor(0, 0);
        let before = self.document.revision();
        self.paint([self.cursor], self.board().is_open(self.cursor));
        if self.document.revision() == before {
            self.say("The start and destination stay open. s and d move them");
        }
    }

    fn clear(&mut self) {
        let Ok(mut cleared) = Board::new(self.board().size()) else {
            return;
        };
        cleared.set_start(self.board().start());
        cleared.set_destination(self.board().destination());
        self.document.replace(cleared);
        self.say("Cleared every block. u undoes it");
    }

    fn close(&mut self) {
        self.stop_generating();
        self.rewound |= self.path.attempt.take().is_some();
        (self.path.overlay, self.path.wants_cut, self.tour.joining) = (Overlay::None, false, false);
    }
}

/// A demanding answer for this size that is still found at once: 18 on 8×8, 112 on 50×50.
pub(super) fn long_puzzle(size: Size) -> usize {
    (((size.area() as f64).sqrt() * 2.25) as usize)
        .min(size.area() / 3)
        .max(1)
}
