//! A command: its name, keys, help, footer hint and handler, written once. Dispatch, the help, the footer and the
//! manual's tables all read them from here.

use std::rc::Rc;

use crossterm::event::KeyCode;

use super::key::Key;
use crate::tui::editor::Editor;
use crate::tui::tools::Tool;
use crate::tui::tools::drawing;

/// What must be ready before a command runs. Until then it waits, and so do the keys typed after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Needs {
    Nothing,
    /// No other board is on its way.
    Board,
    /// No file is being written either.
    Files,
    /// The mode has caught up with the board.
    Mode,
    /// It also has its answer.
    Answer,
    AnswerAndFiles,
}

/// Where a hint stands in the footer, and so which are left out when it is narrow.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    First,
    /// What a newcomer cannot do without.
    Always,
    Main,
    Usual,
    Spare,
    /// At the right, whatever the width.
    Right,
}

#[derive(Clone, Copy)]
pub struct Hint {
    pub rank: Rank,
    pub words: &'static str,
    /// In place of the command's first key.
    pub keys: Option<&'static str>,
}

/// All of a command but its handlers.
#[derive(Clone)]
pub struct About {
    pub name: String,
    pub keys: Vec<Key>,
    /// A command without a line of its own shares that of the one before it.
    pub help: Option<&'static str>,
    pub hint: Option<Hint>,
    /// The help then shows its name too.
    pub is_often_taken: bool,
    pub needs: Needs,
    /// The tool that it applies, which the palette can show beforehand.
    pub tool: Option<Tool>,
}

impl About {
    fn new(name: &str, keys: &str) -> Self {
        Self {
            name: name.into(),
            keys: keys.split_whitespace().map(Key::named).collect(),
            help: None,
            hint: None,
            is_often_taken: false,
            needs: Needs::Board,
            tool: None,
        }
    }
}

type Handler<M> = Rc<dyn Fn(&mut M, &mut Editor)>;

/// `M` is the mode that it runs in.
pub struct Command<M> {
    pub about: About,
    pub run: Handler<M>,
    /// Whether the hint is worth its room just now.
    pub is_apt: fn(&M, &Editor) -> bool,
}

/// One square up, down, left or right.
#[derive(Clone, Copy)]
pub struct Direction {
    pub rows: i64,
    pub cols: i64,
}

impl<M: 'static> Command<M> {
    /// `keys` are names with spaces between.
    pub fn new(name: &str, keys: &str, run: impl Fn(&mut M, &mut Editor) + 'static) -> Self {
        Self {
            about: About::new(name, keys),
            run: Rc::new(run),
            is_apt: |_, _| true,
        }
    }

    pub fn tool(name: &str, keys: &str, tool: Tool) -> Self {
        Self::new(name, keys, move |_, editor| drawing::apply(editor, tool)).previewing(tool)
    }

    pub fn previewing(mut self, tool: Tool) -> Self {
        self.about.tool = Some(tool);
        self
    }

    /// Four commands that share one line of help. `keys` are for up, down, left and right.
    pub fn directed(
        name: &str,
        keys: [&str; 4],
        help: &'static str,
        run: fn(&mut M, &mut Editor, Direction),
    ) -> [Self; 4] {
        let ways = [
            ("up", -1, 0),
            ("down", 1, 0),
            ("left", 0, -1),
            ("right", 0, 1),
        ];
        let mut commands: [Self; 4] = std::array::from_fn(|at| {
            let (way, rows, cols) = ways[at];
            Self::new(&format!("{name} {way}"), keys[at], move |mode, editor| {
                run(mode, editor, Direction { rows, cols })
            })
        });
        commands[0].about.help = Some(help);
        commands
    }

    pub fn help(mut self, help: &'static str) -> Self {
        self.about.help = Some(help);
        self
    }

    pub fn hint(mut self, rank: Rank, words: &'static str) -> Self {
        self.about.hint = Some(Hint {
            rank,
            words,
            keys: None,
        });
        self
    }

    pub fn hinted_as(mut self, keys: &'static str) -> Self {
        if let Some(hint) = &mut self.about.hint {
            hint.keys = Some(keys);
        }
        self
    }

    /// For a command whose key an editor, a multiplexer or a desktop may keep to itself.
    pub fn often_taken(mut self) -> Self {
        self.about.is_often_taken = true;
        self
    }

    pub fn hinted_when(mut self, is_apt: fn(&M, &Editor) -> bool) -> Self {
        self.is_apt = is_apt;
        self
    }

    pub fn needs(mut self, needs: Needs) -> Self {
        self.about.needs = needs;
        self
    }
}

/// Commands under one heading of the help.
pub struct Group<M> {
    pub title: &'static str,
    pub commands: Vec<Command<M>>,
    gestures: Vec<(&'static str, &'static str)>,
}

impl<M> Group<M> {
    pub fn new(title: &'static str, commands: impl IntoIterator<Item = Command<M>>) -> Self {
        Self {
            title,
            commands: Vec::from_iter(commands),
            gestures: Vec::new(),
        }
    }

    pub fn and(mut self, commands: impl IntoIterator<Item = Command<M>>) -> Self {
        self.commands.extend(commands);
        self
    }

    /// Sets the needs of all its commands so far.
    pub fn needing(mut self, needs: Needs) -> Self {
        for command in &mut self.commands {
            command.about.needs = needs;
        }
        self
    }

    /// A line of help for the mouse.
    pub fn gesture(mut self, gesture: &'static str, does: &'static str) -> Self {
        self.gestures.push((gesture, does));
        self
    }

    /// Keys and what they do. Commands without keys are left out.
    pub fn help_lines(&self) -> Vec<(String, &'static str)> {
        let abouts: Vec<&About> = self
            .commands
            .iter()
            .map(|command| &command.about)
            .filter(|about| !about.keys.is_empty())
            .collect();
        let lines = abouts.chunk_by(|_, next| next.help.is_none());
        let lines = lines.map(|line| (keys_of_line(line), line[0].help.unwrap_or_default()));
        lines
            .chain(
                self.gestures
                    .iter()
                    .map(|&(gesture, does)| (gesture.into(), does)),
            )
            .collect()
    }
}

/// Two keys of a lone command, the first of each of several, or `Shift-arrows HJKL` for four directions.
pub fn keys_of_line(line: &[&About]) -> String {
    let mut names: Vec<String> = match line {
        [only] => only.keys.iter().take(2).map(Key::to_string).collect(),
        [up, down, left, right] if up.keys[0].code == KeyCode::Up => {
            let mut names = vec![up.keys[0].to_string().replace("Up", "arrows")];
            if line.iter().all(|way| way.keys.len() > 1) {
                names.push(
                    [left, down, up, right]
                        .map(|way| way.keys[1].to_string())
                        .concat(),
                );
            }
            names
        }
        several => several
            .iter()
            .map(|about| about.keys[0].to_string())
            .collect(),
    };
    if line[0].is_often_taken {
        // Of four directions, the name that they share.
        names.push(format!(":{}", line[0].name.trim_end_matches(" up")));
    }
    names.join(" ")
}
