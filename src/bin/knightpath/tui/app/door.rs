//! The one door out of a document: whatever would lose unsaved work is asked about here.

use super::App;
use crate::tui::{
    action::{Action, Command, TerminalAction},
    dialog::Question,
    modes::Mode,
    storage::writing,
};

impl App {
    pub fn question_before(&mut self, action: &Action) -> Option<Question> {
        let abort = Action::Terminal(TerminalAction::Abort);
        let play = &self.modes.play;
        if play.gives_up_tour(action)
            && let Some(save) = play.save(&self.editor)
        {
            let question = Question::new(
                "Unsaved tour",
                "The tour that you finished is not saved. Go on without it?",
            )
            .answer("y", "discard", Action::WithoutTour(action.clone().into()))
            .answer("s Ctrl-S", "save it", save)
            .answer("n", "stay", None);
            return Some(question.answer("Ctrl-C", "", abort));
        }
        let document = self.editor.document();
        if !action.leaves_document() || !document.is_modified() {
            return None;
        }
        let is_quitting = matches!(action, Action::Run(Command::Quit));
        let verb = if is_quitting { "Quit" } else { "Go on" };
        let text = format!(
            "{} has changes that are not saved. {verb} without them?",
            document.name()
        );
        let mut question = Question::new("Unsaved changes", text)
            .answer("y", "discard", action.clone().confirmed())
            .answer(
                "s Ctrl-S",
                "save first",
                writing::save(document, Some(action.clone())),
            )
            .answer("n", "stay", None);
        if is_quitting {
            self.recovery.follow(document);
            self.recovery.flush();
            if let Some(cause) = self.recovery.failure() {
                question.text += &format!(
                    " No recovery copy is kept, since the state folder cannot be written ({cause})."
                );
            }
            question = question.answer("Ctrl-C", "", abort);
        }
        Some(question)
    }
}
