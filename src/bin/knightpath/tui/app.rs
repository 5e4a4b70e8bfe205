//! The editor and its modes: it hands input to the right one, and brings it up to date before each frame.

use std::collections::VecDeque;

use crossterm::event::{Event, KeyEvent, KeyEventKind, MouseEvent, MouseEventKind};
use knightpath::Leaper;
use knightpath::board::MAX_SQUARES;
use knightpath::draw::View;
use knightpath::format::{Legend, read_board};
use ratatui::layout::{Position, Rect};

use super::dialog::{Dialog, Help};
use super::document::Opened;
use super::editor::{Editor, Exit, Focus, Leave, Order, Request};
use super::files::export;
use super::files::records::Records;
use super::files::recovery::Recovery;
use super::files::saving;
use super::input::command::Needs;
use super::input::command_palette;
use super::input::key::Key;
use super::input::mouse::Mouse;
use super::mode::{Mode, Tab};
use super::modes::{MODES, Review, Start};
use super::view::camera::Medium;
use super::view::layout::Regions;
use super::view::panel;
use super::view::widgets::capitalised;
use super::work::{Activity, Waker};
use crate::system::files;
use crate::system::solver::Solver;

pub struct Launch {
    pub opened: Opened,
    pub legend: Legend,
    pub leaper: Leaper,
    pub seed: u64,
    /// The name of the mode to begin in.
    pub mode: String,
    pub view: View,
    pub review: Option<Review>,
    pub solver: Option<Solver>,
}

enum Input {
    Event(Event),
    /// By its place among the mode's commands.
    Command(usize),
    Leave(Leave),
}

pub struct App {
    pub editor: Editor,
    tabs: Vec<Box<dyn Tab>>,
    current: usize,
    mouse: Mouse,
    /// Of those that were run by name, the latest first.
    recent_commands: Vec<String>,
    /// Input whose first event needs something that is not ready yet.
    waiting: VecDeque<Input>,
    screen: Rect,
    medium: Medium,
    pub order: Option<Order>,
    pub exit: Option<Exit>,
}

impl App {
    pub fn new(launch: Launch, records: Records, waker: Waker) -> Self {
        let mut editor = Editor::new(launch.opened, launch.legend, launch.seed, records, waker);
        editor.choose_leaper(launch.leaper);
        editor.choose_view(launch.view);
        if launch.review.is_none() {
            saving::offer_recovery(&mut editor);
        }
        let mut start = Start {
            editor: &mut editor,
            seed: launch.seed,
            review: launch.review,
            solver: launch.solver,
        };
        let tabs = MODES.iter().map(|(_, make)| make(&mut start)).collect();
        let mut app = Self {
            editor,
            tabs,
            current: 0,
            mouse: Mouse::default(),
            recent_commands: Vec::new(),
            waiting: VecDeque::new(),
            screen: Rect::ZERO,
            medium: Medium::Text,
            order: None,
            exit: None,
        };
        app.switch_to(
            MODES
                .iter()
                .position(|(name, _)| *name == launch.mode)
                .unwrap_or(0),
        );
        app
    }

    pub fn tab(&self) -> &dyn Tab {
        &*self.tabs[self.current]
    }

    pub fn mode(&self) -> &dyn Mode {
        self.tab().mode()
    }

    /// The place of the mode in [`MODES`].
    pub fn current(&self) -> usize {
        self.current
    }

    pub fn regions(&self) -> Regions {
        self.editor.regions()
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// What is being worked out in the background.
    pub fn activity(&self) -> Option<Activity> {
        self.editor.work().activity().or(self.mode().activity())
    }

    pub fn resize(&mut self, screen: Rect) {
        self.screen = screen;
        self.lay_out();
    }

    pub fn draw_in(&mut self, medium: Medium) {
        self.medium = medium;
        self.lay_out();
    }

    fn lay_out(&mut self) {
        let wishes = self.mode().wishes(&self.editor);
        let regions = Regions::of(self.screen, self.medium, wishes, |room| {
            self.editor.viewport_in(room)
        });
        self.editor.lay_out(regions);
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Resize(width, height) => self.resize(Rect::new(0, 0, width, height)),
            // Windows reports releases too, which would undo every toggle.
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            Event::Key(key) if self.interrupts(key.into()) => {
                self.waiting.clear();
                self.editor.stop_task();
                if Key::from(key).is("Ctrl-C") {
                    self.waiting.push_back(Input::Event(event));
                }
            }
            event => {
                self.waiting.push_back(Input::Event(event));
                self.take_input();
            }
        }
    }

    /// Esc and Ctrl-C never queue behind the work that they are meant to stop.
    fn interrupts(&self, key: Key) -> bool {
        let is_busy =
            self.is_waiting() || (!self.editor.work().is_idle() && self.editor.dialog().is_none());
        is_busy && (key.is("Esc") || key.is("Ctrl-C"))
    }

    /// Searches again if anything has changed, moves the replay on to `now`, and scrolls. Edits only change the
    /// document, so a burst of them costs one search.
    pub fn update(&mut self) {
        self.editor.finish_tasks();
        self.serve_requests();
        self.take_input();
        self.update_mode();
        let editor = &mut self.editor;
        if editor.notice().is_none()
            && let Some(cause) = editor
                .records()
                .0
                .recovery
                .as_mut()
                .and_then(Recovery::take_failure)
        {
            editor.say(format!(
                "No crash protection: cannot write to the state folder ({cause})"
            ));
        }
        let mode = self.tabs[self.current].mode();
        editor.scroll(|editor| Some(mode.picture(editor).knight(mode.replay().position())?.from));
    }

    fn update_mode(&mut self) {
        let mode = self.tabs[self.current].mode_mut();
        mode.update(&self.editor);
        mode.replay_mut().advance(self.editor.now());
        self.lay_out();
    }

    fn take_input(&mut self) {
        while self.exit.is_none()
            && let Some(input) = self.waiting.pop_front()
        {
            if !self.is_ready(self.needs(&input)) {
                return self.waiting.push_front(input);
            }
            match input {
                Input::Command(command) => self.tabs[self.current].run(command, &mut self.editor),
                Input::Leave(leave) => self.leave(leave),
                Input::Event(Event::Key(key)) => self.press(key),
                Input::Event(Event::Mouse(mouse)) => self.point(mouse),
                Input::Event(Event::Paste(text)) => self.paste(&text),
                Input::Event(Event::Resize(..) | Event::FocusGained | Event::FocusLost) => {}
            }
            self.serve_requests();
        }
    }

    fn command_for(&self, key: Key) -> Option<usize> {
        self.tab()
            .commands()
            .iter()
            .position(|command| command.keys.contains(&key))
    }

    fn needs(&self, input: &Input) -> Needs {
        let command = match *input {
            Input::Leave(_) => return Needs::Files,
            // Any dialog but the help may edit the board.
            _ if matches!(self.editor.dialog(), Some(Dialog::Help(_))) => None,
            _ if self.editor.dialog().is_some() => return Needs::Board,
            Input::Command(command) => Some(command),
            Input::Event(Event::Key(key)) if self.mode().takes_key(&self.editor, key.into()) => {
                return Needs::Mode;
            }
            Input::Event(Event::Key(key)) => self.command_for(key.into()),
            Input::Event(_) => return Needs::Board,
        };
        command.map_or(Needs::Nothing, |command| {
            self.tab().commands()[command].needs
        })
    }

    fn is_ready(&mut self, needs: Needs) -> bool {
        if matches!(needs, Needs::Mode | Needs::Answer | Needs::AnswerAndFiles) {
            self.update_mode();
        }
        let (work, has_answer) = (self.editor.work(), self.mode().activity().is_none());
        match needs {
            Needs::Nothing => true,
            Needs::Board | Needs::Mode => !work.is_board_coming(),
            Needs::Files => work.is_idle(),
            Needs::Answer => has_answer && !work.is_board_coming(),
            Needs::AnswerAndFiles => has_answer && work.is_idle(),
        }
    }

    fn leave(&mut self, leave: Leave) {
        match self.tabs.iter().find_map(|tab| tab.mode().unsaved()) {
            Some(tour) => {
                export::ask_to_drop_tour(&mut self.editor, tour.clone(), Request::Leave(leave))
            }
            None => saving::ask_to_leave(&mut self.editor, leave),
        }
    }

    fn press(&mut self, key: KeyEvent) {
        self.editor.dismiss_notice();
        self.mouse.let_go(&mut self.editor);
        if Key::from(key).is("Ctrl-C")
            && self
                .editor
                .dialog()
                .is_some_and(|dialog| !dialog.takes_interrupt())
        {
            self.editor.answer_dialog(|_, _| None);
        }
        if self.editor.dialog().is_some() {
            self.editor
                .answer_dialog(|dialog, editor| dialog.press(key, self.screen, editor));
        } else if self.mode().takes_key(&self.editor, key.into()) {
            self.tabs[self.current]
                .mode_mut()
                .type_key(&mut self.editor, key.into());
        } else if let Some(count) = self.count_with(key.into()) {
            self.editor.pen_mut().count = Some(count);
        } else {
            if let Some(command) = self.command_for(key.into()) {
                self.tabs[self.current].run(command, &mut self.editor);
            } else if let Some(letter) = key
                .code
                .as_char()
                .filter(|letter| letter.is_alphabetic() && !letter.is_ascii())
            {
                self.editor.say(format!(
                    "{letter} does nothing. The keys are Latin letters: switch your keyboard layout"
                ));
            }
            self.editor.pen_mut().count = None;
        }
    }

    /// The count so far, if `key` is a digit of one. A lone 0 is a command.
    fn count_with(&self, key: Key) -> Option<i64> {
        let digit = i64::from(key.symbol()?.to_digit(10)?);
        let count = 10 * self.editor.pen().count.unwrap_or(0) + digit;
        (count > 0).then_some(count.min(MAX_SQUARES as i64))
    }

    fn point(&mut self, event: MouseEvent) {
        if self.editor.dialog().is_some() {
            return self
                .editor
                .answer_dialog(|dialog, editor| dialog.point(event, self.screen, editor));
        }
        let regions = self.regions();
        if let MouseEventKind::Down(_) = event.kind {
            self.editor.dismiss_notice();
            let position = Position::new(event.column, event.row);
            if let Some(tab) = regions
                .tabs(MODES.map(|(name, _)| name))
                .position(|tab| tab.contains(position))
            {
                return self.switch_to(tab);
            }
            self.update_mode();
        }
        let bar = panel::replay_bar(self);
        self.mouse.handle(
            event,
            bar,
            self.tabs[self.current].mode_mut(),
            &mut self.editor,
        );
    }

    fn paste(&mut self, text: &str) {
        let editor = &mut self.editor;
        if editor.dialog().is_some() {
            return editor.answer_dialog(|mut dialog, editor| {
                dialog.paste(text, editor);
                Some(dialog)
            });
        }
        match files::check_input_size(text.len() as u64)
            .and_then(|()| Ok(Opened::unnamed(read_board(text, editor.legend())?)))
        {
            Ok(pasted) => {
                let words = if let Some(note) = &pasted.note {
                    format!("{note} u undoes it")
                } else if pasted.setup.has_pieces() && pasted.board.destination().is_none() {
                    "Pasted a position. d places the destination; s chooses the knight".into()
                } else {
                    format!("Pasted a board of {}. u undoes it", pasted.board.size())
                };
                editor.change_board(|document| document.paste(pasted));
                editor.say(words);
            }
            Err(error) => editor.fail("Not pasted", &error),
        }
    }

    fn serve_requests(&mut self) {
        while let Some(request) = self.editor.take_request() {
            self.serve(request);
        }
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::SwitchMode(by) => {
                self.switch_to(
                    (self.current as isize + by).rem_euclid(self.tabs.len() as isize) as usize,
                );
            }
            Request::Help => self
                .editor
                .ask(Help::new(self.tab().primer(), self.tab().help())),
            Request::Palette => command_palette::offer(
                &mut self.editor,
                &self.tabs[self.current].commands(),
                &self.recent_commands,
            ),
            Request::Run(name) => {
                if let Some(command) = self
                    .tab()
                    .commands()
                    .iter()
                    .position(|command| command.name == name)
                {
                    self.waiting.push_front(Input::Command(command));
                    self.recent_commands.retain(|recent| *recent != name);
                    self.recent_commands.insert(0, name);
                }
            }
            Request::Terminal(order) => self.order = Some(order),
            Request::Leave(leave) => self.waiting.push_front(Input::Leave(leave)),
            Request::Exit(exit) => self.exit = Some(exit),
        }
    }

    fn switch_to(&mut self, tab: usize) {
        self.tabs[self.current].mode_mut().rest();
        self.current = tab;
        // Only Path begins with a replay that is worth following.
        if tab != 0 {
            self.editor.follow(Focus::Cursor);
        }
        self.editor.take_up(self.mode().ends());
        let (shown, chosen) = (self.mode().leaper(&self.editor), self.editor.leaper());
        if shown != chosen {
            let mode = capitalised(MODES[tab].0);
            self.editor.say(format!(
                "{mode} uses the {shown} here. The {chosen} is kept for the other modes"
            ));
        }
    }
}
