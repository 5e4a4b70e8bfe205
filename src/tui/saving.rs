//! Saving, opening, exporting and copying, with the questions that keep them from losing work.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use knightpath::internal::draw::{Motion, PathPicture, Scene, TourPicture, TourStyle, write_svg};
use knightpath::internal::format::{
    write_numbered, write_squares, write_tour_numbers, write_tour_squares,
};
use knightpath::internal::tour::IndexedTour;

use super::app::{App, Exit};
use super::dialog::{Dialog, Export, Leave, Purpose, Question, Writing};
use super::document::{FileState, Opened, fingerprint};
use super::modes::Mode;
use crate::files;

/// Terminals drop larger clipboard requests without a word.
const MAX_COPIED_SQUARES: usize = 1 << 16;

impl App {
    pub fn ask_to_leave(&mut self, leave: Leave) {
        if self.document.is_modified() {
            self.dialog = Some(Dialog::Confirm(Question::Unsaved(leave)));
        } else {
            self.leave(leave);
        }
    }

    pub fn leave(&mut self, leave: Leave) {
        match leave {
            Leave::Quit => self.exit = Some(Exit::Clean),
            Leave::Example(number) => self.open(Opened::example(number)),
            Leave::Open(path) => match Opened::file(&path, &self.legend) {
                Ok(opened) => self.open(opened),
                Err(error) => self.fail("Not opened", &error),
            },
        }
    }

    pub fn save(&mut self, then: Option<Leave>) {
        match self.document.path() {
            Some(path) => self.ask_to_write(path.into(), Writing::Board(then)),
            None => self.dialog = Some(Dialog::prompt(Purpose::SaveAs(then), "board.txt")),
        }
    }

    pub fn ask_to_write(&mut self, path: PathBuf, writing: Writing) {
        match self.reason_to_ask(&path, &writing) {
            Some(why) => {
                self.dialog = Some(Dialog::Confirm(Question::Overwrite { path, why, writing }))
            }
            None => self.write(&path, writing),
        }
    }

    fn reason_to_ask(&self, path: &Path, writing: &Writing) -> Option<String> {
        if !path.is_file() {
            return None;
        }
        let is_own = |file: &&FileState| {
            matches!(writing, Writing::Board(_))
                && files::resolved(&file.path) == files::resolved(path)
        };
        let Some(file) = self.document.file.as_ref().filter(is_own) else {
            return Some("already exists.".into());
        };
        if files::read(path).ok().map(|bytes| fingerprint(&bytes)) != file.fingerprint {
            return Some("has changed on disk since it was opened.".into());
        }
        file.extra
            .map(|extra| format!("would lose its {extra}: a board is saved as plain rows."))
    }

    pub fn write(&mut self, path: &Path, writing: Writing) {
        match writing {
            Writing::Board(then) => match self.write_board(path) {
                Ok(()) => {
                    self.say(format!("Saved {}", files::shown(path)));
                    if let Some(leave) = then {
                        self.leave(leave);
                    }
                }
                Err(error) => self.fail("Not saved", &error),
            },
            Writing::Export(export) => {
                match files::write(path, |out| self.write_export(export, out)) {
                    Ok(()) => self.say(format!("Exported to {}", files::shown(path))),
                    Err(error) => self.fail("Not exported", &error),
                }
            }
        }
    }

    fn write_board(&mut self, path: &Path) -> Result<()> {
        let board = self.board();
        let are_apart = board.start().is_none() || board.start() != board.destination();
        ensure!(
            are_apart,
            "a file cannot put the start and the destination on one square; move one of them"
        );
        let text = board.to_string();
        files::write(path, |out| out.write_all(text.as_bytes()))?;
        self.document.file = Some(FileState {
            path: path.into(),
            fingerprint: Some(fingerprint(text.as_bytes())),
            extra: None,
        });
        self.document.mark_saved();
        Ok(())
    }

    fn write_export(&self, export: Export, out: &mut dyn Write) -> io::Result<()> {
        let title = self.document.title.clone();
        let motion = if export == Export::AnimatedSvg {
            Motion::Replay
        } else {
            Motion::Still
        };
        if self.mode == Mode::Tour {
            let tour = &self
                .tour
                .drawing(self.replay.step())
                .ok_or_else(|| io::Error::other("there is no tour to show"))?
                .tour;
            return match export {
                Export::Svg | Export::AnimatedSvg => {
                    let picture =
                        TourPicture::new(vec![IndexedTour::new(tour.clone())], TourStyle::Numbered);
                    write_svg(out, &Scene::finished(picture, title), motion, None)
                }
                Export::Numbers => write_tour_numbers(out, tour),
                Export::Table => write!(out, "{}", tour.table()),
                Export::Squares => write_tour_squares(out, tour),
            };
        }
        if self.path.is_searching()
            || self
                .path
                .attempt
                .as_ref()
                .is_some_and(|attempt| !attempt.is_right)
        {
            return Err(io::Error::other("no shortest path is on show"));
        }
        let (board, path) = (self.board(), self.path.path());
        match export {
            Export::Svg | Export::AnimatedSvg => {
                let picture =
                    PathPicture::solved(self.document.board().clone(), self.leaper, path.into());
                write_svg(out, &Scene::finished(picture, title), motion, None)
            }
            Export::Squares => write_squares(out, Some(board.size()), path.iter().copied()),
            Export::Numbers | Export::Table => write_numbered(out, board, path),
        }
    }

    pub fn copy(&mut self, numbered: bool) {
        if self.board().size().area() > MAX_COPIED_SQUARES {
            return self.fail(
                "Not copied",
                &anyhow!(
                    "the clipboard's limit is 65,536 squares; save or export the board instead"
                ),
            );
        }
        let mut text = Vec::new();
        match if numbered {
            self.write_export(Export::Numbers, &mut text)
        } else {
            write!(text, "{}", self.board())
        } {
            Ok(()) => {
                self.clipboard = Some(String::from_utf8_lossy(&text).into());
                self.say(if numbered {
                    "Copied the board with its numbers"
                } else {
                    "Copied the board. Y copies it with its numbers"
                });
            }
            Err(error) => self.fail("Not copied", &error.into()),
        }
    }
}
