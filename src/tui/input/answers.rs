//! Keys while a dialog is open.

use anyhow::{Context, Result, ensure};
use crossterm::event::{Event, KeyCode, KeyEvent};
use knightpath::Size;
use knightpath::internal::board::NAMED_LEAPERS;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use super::actions::long_puzzle;
use super::commands::key_name;
use super::paths;
use crate::tui::app::{App, Exit, Focus};
use crate::tui::dialog::{Dialog, Export, Leave, Menu, Prompt, Purpose, Question, Writing};

const MAX_TYPED: usize = 4096;

impl Prompt {
    pub(super) fn insert(&mut self, text: &str) {
        let symbols = text
            .chars()
            .filter(|symbol| !symbol.is_control())
            .take(MAX_TYPED);
        symbols.for_each(|symbol| self.edit(InputRequest::InsertChar(symbol)));
    }

    fn edit(&mut self, request: InputRequest) {
        if std::mem::take(&mut self.suggested) && matches!(request, InputRequest::InsertChar(_)) {
            self.input.reset();
        }
        self.input.handle(request);
        (self.error, self.completions) = (None, Vec::new());
    }
}

impl App {
    /// The dialog has been taken out of the app, and is put back if it stays open.
    pub(super) fn answer(&mut self, dialog: Dialog, key: KeyEvent) {
        let name = key_name(key);
        match (dialog, name.as_str()) {
            (Dialog::Confirm(Question::Unsaved(Leave::Quit)), "Ctrl-C") => {
                self.exit = Some(Exit::Abrupt)
            }
            (Dialog::Prompt(_), "Ctrl-C") | (_, "Esc") => {}
            (_, "Ctrl-C") | (Dialog::Confirm(Question::Recover(_)), "q") => {
                self.ask_to_leave(Leave::Quit)
            }
            (Dialog::Help { scroll }, name) => self.scroll_help(scroll, name),
            (Dialog::Menu { menu, selected }, name) => self.answer_menu(menu, selected, name),
            (Dialog::Prompt(prompt), _) => self.answer_prompt(prompt, key),
            (Dialog::Confirm(question), name) => {
                self.answer_question(question, &name.to_lowercase())
            }
        }
    }

    fn scroll_help(&mut self, scroll: u16, key: &str) {
        let by = match key {
            "Down" | "j" => 1,
            "Up" | "k" => -1,
            "PageDown" => 10,
            "PageUp" => -10,
            _ => return,
        };
        let scroll = scroll
            .saturating_add_signed(by)
            .min(crate::tui::view::help_overflow(self));
        self.dialog = Some(Dialog::Help { scroll });
    }

    fn answer_menu(&mut self, menu: Menu, selected: usize, key: &str) {
        let count = menu.items().len();
        let selected = match (key, key.parse::<usize>()) {
            ("Enter" | "Space", _) => return self.choose(menu, selected),
            (_, Ok(number)) if (1..=count).contains(&number) => {
                return self.choose(menu, number - 1);
            }
            ("q", _) => return,
            ("Down" | "j" | "Tab", _) => (selected + 1) % count,
            ("Up" | "k" | "BackTab", _) => (selected + count - 1) % count,
            _ => selected,
        };
        self.dialog = Some(Dialog::Menu { menu, selected });
    }

    pub(super) fn choose(&mut self, menu: Menu, item: usize) {
        let size = self.board().size();
        match (menu, item) {
            (Menu::Examples, _) => self.ask_to_leave(Leave::Example(item)),
            (Menu::Pieces, _) => match NAMED_LEAPERS.get(item) {
                Some(&(_, leaper)) => self.leaper = leaper,
                None => self.dialog = Some(Dialog::prompt(Purpose::Leap, "")),
            },
            (Menu::Generate, 0) => self.generate_board(size, Some(long_puzzle(size).div_ceil(2))),
            (Menu::Generate, 1) => self.generate_board(size, Some(long_puzzle(size))),
            (Menu::Generate, 2) => self.dialog = Some(Dialog::prompt(Purpose::Moves, "")),
            (Menu::Generate, _) => self.generate_board(size, None),
            (Menu::Export(mode), _) => {
                let export = Export::offered(mode)[item];
                let stem = self
                    .document
                    .path()
                    .map_or("board".into(), |path| path.with_extension(""));
                self.dialog = Some(Dialog::prompt(
                    Purpose::Export(export),
                    stem.to_string_lossy() + export.ending(),
                ));
            }
        }
    }

    fn answer_prompt(&mut self, mut prompt: Prompt, key: KeyEvent) {
        match key.code {
            KeyCode::Enter => {
                match self.submit(prompt.purpose.clone(), prompt.input.value().trim()) {
                    Ok(()) => return,
                    Err(error) => prompt.error = Some(format!("{error:#}")),
                }
            }
            KeyCode::Tab if prompt.purpose.is_path() => {
                let (completed, names) = paths::complete(prompt.input.value());
                prompt = Prompt {
                    input: Input::new(completed),
                    completions: names,
                    suggested: false,
                    error: None,
                    ..prompt
                };
            }
            _ => to_input_request(&Event::Key(key))
                .into_iter()
                .for_each(|request| prompt.edit(request)),
        }
        self.dialog = Some(Dialog::Prompt(prompt));
    }

    /// An error keeps the prompt open, with what was typed.
    fn submit(&mut self, purpose: Purpose, text: &str) -> Result<()> {
        ensure!(!text.is_empty(), "type something, or press Esc");
        self.refresh();
        let (size, path) = (self.board().size(), paths::expand(text));
        match purpose {
            Purpose::Resize => {
                let sides: Vec<&str> = text
                    .split(|symbol: char| " ,xX×".contains(symbol))
                    .filter(|side| !side.is_empty())
                    .collect();
                let new: Size = if let [side] = sides[..] {
                    format!("{side}x{side}")
                } else {
                    sides.join("x")
                }
                .parse()?;
                self.document.replace(self.board().resized(new)?);
                self.cursor.row += new.height - size.height;
                (self.camera, self.focus) = (Default::default(), Focus::Cursor);
            }
            Purpose::GoTo => {
                self.cursor = match text {
                    "s" | "S" => self.board().start().context("there is no start")?,
                    "d" | "D" => self
                        .board()
                        .destination()
                        .context("there is no destination")?,
                    _ => size.parse_square(text)?,
                };
                self.focus = Focus::Cursor;
            }
            Purpose::Leap => self.leaper = text.parse()?,
            Purpose::Moves => {
                let moves = text
                    .parse()
                    .ok()
                    .filter(|moves| (1..size.area()).contains(moves));
                self.generate_board(
                    size,
                    Some(moves.context("give a number from 1, and below the number of squares")?),
                );
            }
            Purpose::Open => {
                ensure!(path.is_file(), "there is no such file");
                self.ask_to_leave(Leave::Open(path));
            }
            Purpose::SaveAs(then) => self.ask_to_write(path, Writing::Board(then)),
            Purpose::Export(export) => self.ask_to_write(path, Writing::Export(export)),
        }
        Ok(())
    }

    fn answer_question(&mut self, question: Question, key: &str) {
        match (question, key) {
            (Question::Unsaved(leave), "y") => self.leave(leave),
            (Question::Unsaved(leave), "s" | "ctrl-s") => self.save(Some(leave)),
            (Question::Overwrite { path, writing, .. }, "y") => self.write(&path, writing),
            (Question::Overwrite { path, writing, .. }, "a") => {
                let purpose = match writing {
                    Writing::Board(then) => Purpose::SaveAs(then),
                    Writing::Export(export) => Purpose::Export(export),
                };
                self.dialog = Some(Dialog::prompt(purpose, path.to_string_lossy()));
            }
            (Question::Recover(orphan), "y") => {
                if let Some(board) = self
                    .recovery
                    .as_mut()
                    .map(|recovery| recovery.adopt(orphan))
                {
                    self.replace_board(board);
                }
            }
            (Question::Recover(orphan), "n") => orphan.discard(),
            (_, "n") => {}
            (question, _) => self.dialog = Some(Dialog::Confirm(question)),
        }
    }
}
