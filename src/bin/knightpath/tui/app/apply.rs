//! Carrying out an action.

use std::time::Instant;

use anyhow::{Context, Result};
use strum::VariantArray;

use super::App;
use crate::{
    launch::{ModeName, Opened},
    system::files,
    tui::{
        action::{Action, Command, FileCommand, PlayCommand, TerminalAction},
        cycled,
        dialog::Dialog,
        document::Document,
        editing, input,
        storage::{
            export, opening, recovery,
            writing::{self, Consent},
        },
    },
};

impl App {
    /// An error is a refusal, for the footer.
    pub(super) fn apply(&mut self, action: Action) -> Result<()> {
        let editor = &mut self.editor;
        match action {
            Action::Run(command) => {
                let result = self.run_command(command);
                self.editor.pen.count = None;
                result?;
            }
            Action::RunByName(command) => {
                self.recent_commands.retain(|&recent| recent != command);
                self.recent_commands.insert(0, command);
                self.then(Action::Run(command));
            }
            Action::Point(event) => {
                let command = self.drag.handle(event, self.placement.track, editor);
                self.then(command.map(Action::Run));
            }
            Action::Paste(text) => {
                let several = editing::paste(editor, &text);
                self.then(several);
            }
            Action::Type(key) => {
                if let Some(square) = self.modes.play.typing.take(editor, key)? {
                    editor.go_to(square);
                    self.then(Action::Run(Command::Play(PlayCommand::Jump)));
                }
            }
            Action::Tell(notice) => editor.notice = Some(notice),
            Action::Fail(notice) => {
                editor.notice = Some(notice);
                self.failed_at = Some(Instant::now());
                self.waiting.clear();
            }
            Action::Confirmed(action) => self.apply(*action)?,
            Action::WithoutTour(action) => {
                self.modes.play.unsaved_tour = None;
                self.then(*action);
            }
            Action::Open(path) => opening::open(editor, path),
            Action::Show(opened) => {
                editor.open(Opened::clone(&opened));
                if opened.file.is_some() {
                    self.look_for_unsaved_work();
                }
            }
            Action::Recover(path) => self
                .recovery
                .recover(&path, editor)
                .context("Another editor has taken that board up")?,
            Action::DeleteRecovery(path) => recovery::delete(&path),
            Action::Reshaped(position, caution) => {
                editing::drawing::finish(editor, &position, caution)
            }
            Action::Resized(resized) => editing::show_resized(editor, &resized),
            Action::Generated(generated) => editing::generating::finish(editor, &generated),
            Action::AskPath(writing) => writing::ask_path(editor, writing),
            Action::Write(writing) => writing::start(editor, writing, Consent::NotAsked),
            Action::AskOverwrite(writing, why) => writing::ask_overwrite(editor, writing, &why),
            Action::Overwrite(writing) => writing::start(editor, writing, Consent::Given),
            Action::Saved(version, file, next) => {
                editor.say(format!("Saved {}", files::shown(&file.path)));
                opening::note_recent(&mut self.recent_files, &file.path);
                editor.edit(|document| document.record_save(version, *file));
                // The door asks again only if the board was edited meanwhile.
                self.then(next.map(|next| *next));
            }
            Action::Exported(words, tour) => {
                editor.say(words);
                if let Some(tour) = tour {
                    self.modes.play.record_save(&tour);
                }
            }
            Action::Terminal(_) => self.then(action),
        }
        Ok(())
    }

    fn run_command(&mut self, command: Command) -> Result<()> {
        let editor = &mut self.editor;
        // A carried piece is one step, however far the cursor takes it.
        if !matches!(command, Command::View(_)) {
            editor.edit(Document::end_stroke);
        }
        match command {
            Command::Edit(command) => editing::run(editor, command)?,
            Command::Chess(command) => editing::chess::run(editor, command)?,
            Command::View(command) => editing::moving::run(editor, command),
            Command::Replay(command) => editing::moving::replay(editor, command),
            Command::File(command) => {
                let next = self.run_file_command(command)?;
                self.then(next);
            }
            Command::Path(command) => self.modes.path.run(command, editor)?,
            Command::Search(command) => self.modes.search.run(command, editor),
            Command::Tour(command) => self.modes.tour.run(command, editor)?,
            Command::Play(command) => self.modes.play.run(command, editor)?,
            Command::TurnMode(by) => {
                self.switch_to(cycled(ModeName::VARIANTS, self.editor.mode, by))
            }
            Command::SwitchMode(mode) => self.switch_to(mode),
            Command::Palette => editor.ask(input::palette(editor.mode, &self.recent_commands)),
            Command::Help => editor.ask(Dialog::Help(None)),
            Command::Close => {
                let has_ended_something = editor.pen.escape();
                if !has_ended_something {
                    self.modes.get_mut(editor.mode).close();
                }
            }
            Command::SwitchPixels => self.then(Action::Terminal(TerminalAction::SwitchPixels)),
            Command::Redraw => self.then(Action::Terminal(TerminalAction::Redraw)),
            Command::Quit => self.then(Action::Terminal(TerminalAction::Exit)),
        }
        Ok(())
    }

    /// Returns the action to run next, if any.
    fn run_file_command(&mut self, command: FileCommand) -> Result<Option<Action>> {
        let editor = &mut self.editor;
        let mode = self.modes.get(editor.mode);
        match command {
            FileCommand::OfferExamples => opening::offer_examples(editor),
            FileCommand::OfferFiles => opening::offer_files(editor, &mut self.recent_files),
            FileCommand::SaveAs => {
                writing::ask_path(editor, writing::of_board(editor.document(), None))
            }
            FileCommand::Export => {
                let scene = editor.scene(mode.picture(editor));
                export::offer(editor, scene, mode.exports(editor), mode.slide(editor));
            }
            FileCommand::New => return Ok(Some(Opened::blank(editor.size())?.into())),
            FileCommand::Save => {
                let board = || writing::save(editor.document(), None);
                return Ok(Some(mode.save(editor).unwrap_or_else(board)));
            }
            FileCommand::Turn(by) => return opening::turn(editor, by).map(Some),
            FileCommand::Worksheet => return export::worksheet(editor).map(Some),
            FileCommand::CopyBoard => return Ok(Some(export::copy_board(editor))),
            FileCommand::CopyNumbers => {
                return export::copy_numbers(editor, &mode.exports(editor)).map(Some);
            }
            FileCommand::CopyFen => return export::copy_fen(editor).map(Some),
        }
        Ok(None)
    }
}
