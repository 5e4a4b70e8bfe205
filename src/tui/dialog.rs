//! The boxes that open over the board, and their words.

use std::path::PathBuf;

use knightpath::internal::board::NAMED_LEAPERS;
use knightpath::internal::words::counted;
use tui_input::Input;

use super::examples::{EXAMPLES, title};
use super::modes::Mode;
use super::recovery::Orphan;
use crate::files;

pub enum Dialog {
    Help { scroll: u16 },
    Menu { menu: Menu, selected: usize },
    Prompt(Prompt),
    Confirm(Question),
}

/// What would replace or abandon the document.
#[derive(Clone)]
pub enum Leave {
    Quit,
    Open(PathBuf),
    Example(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Export {
    Svg,
    AnimatedSvg,
    Numbers,
    Table,
    Squares,
}

impl Export {
    fn label(self) -> &'static str {
        match self {
            Self::Svg => "Picture (SVG)",
            Self::AnimatedSvg => "Picture that replays (SVG)",
            Self::Numbers => "Numbered board",
            Self::Table => "Move table",
            Self::Squares => "List of squares",
        }
    }

    pub fn ending(self) -> &'static str {
        match self {
            Self::Svg | Self::AnimatedSvg => ".svg",
            Self::Numbers => "-numbers.txt",
            Self::Table => "-table.txt",
            Self::Squares => "-squares.txt",
        }
    }

    pub fn offered(mode: Mode) -> &'static [Self] {
        let all = &[
            Self::Svg,
            Self::AnimatedSvg,
            Self::Numbers,
            Self::Squares,
            Self::Table,
        ];
        if mode == Mode::Tour { all } else { &all[..4] }
    }
}

#[derive(Clone, Copy)]
pub enum Menu {
    Examples,
    Pieces,
    Generate,
    Export(Mode),
}

impl Menu {
    pub fn title(self) -> &'static str {
        match self {
            Self::Examples => "Examples",
            Self::Pieces => "Piece",
            Self::Generate => "Generate at this size",
            Self::Export(_) => "Export",
        }
    }

    pub fn items(self) -> Vec<String> {
        match self {
            Self::Examples => EXAMPLES
                .map(|example| format!("{:<24}{}", title(example), example_size(example)))
                .into(),
            Self::Pieces => {
                let named =
                    NAMED_LEAPERS.map(|(name, leaper)| format!("{name:<9}{:?}", leaper.sides()));
                named.into_iter().chain(["another leap…".into()]).collect()
            }
            Self::Generate => [
                "Short puzzle",
                "Long puzzle",
                "Puzzle of so many moves…",
                "Random board",
            ]
            .map(String::from)
            .into(),
            Self::Export(mode) => Export::offered(mode)
                .iter()
                .map(|export| export.label().into())
                .collect(),
        }
    }
}

fn example_size(example: &str) -> String {
    format!(
        "{}×{}",
        example.lines().last().map_or(0, str::len),
        example.lines().count() - 1
    )
}

pub struct Prompt {
    pub purpose: Purpose,
    pub input: Input,
    /// Whether the text is still our suggestion, which typing replaces.
    pub suggested: bool,
    pub error: Option<String>,
    pub completions: Vec<String>,
}

#[derive(Clone)]
pub enum Purpose {
    Resize,
    GoTo,
    Leap,
    Moves,
    Open,
    SaveAs(Option<Leave>),
    Export(Export),
}

impl Purpose {
    /// The title, and a line on what to type.
    pub fn words(&self) -> (&'static str, &'static str) {
        const PATHS: &str = "Tab completes; ~ is your home folder";
        match self {
            Self::Resize => ("Resize", "WIDTHxHEIGHT, such as 12x8"),
            Self::GoTo => (
                "Go to",
                "a square such as c3, or ROW,COL; s or d for an end",
            ),
            Self::Leap => ("Piece", "a leap A,B, such as 2,5"),
            Self::Moves => ("Puzzle", "the number of moves in its only shortest path"),
            Self::Open => ("Open", PATHS),
            Self::SaveAs(_) => ("Save as", PATHS),
            Self::Export(_) => ("Export to", PATHS),
        }
    }

    pub fn is_path(&self) -> bool {
        matches!(self, Self::Open | Self::SaveAs(_) | Self::Export(_))
    }
}

impl Dialog {
    pub fn prompt(purpose: Purpose, suggestion: impl Into<String>) -> Self {
        Self::Prompt(Prompt {
            purpose,
            input: Input::new(suggestion.into()),
            suggested: true,
            error: None,
            completions: Vec::new(),
        })
    }
}

/// What is to be written to a file.
#[derive(Clone)]
pub enum Writing {
    Board(Option<Leave>),
    Export(Export),
}

pub enum Question {
    Unsaved(Leave),
    Overwrite {
        path: PathBuf,
        why: String,
        writing: Writing,
    },
    Recover(Orphan),
}

impl Question {
    /// The title, the question, and the keys that answer it.
    pub fn words(
        &self,
        name: &str,
    ) -> (
        &'static str,
        String,
        &'static [(&'static str, &'static str)],
    ) {
        match self {
            Self::Unsaved(leave) => {
                let verb = if let Leave::Quit = leave {
                    "Quit"
                } else {
                    "Go on"
                };
                (
                    "Unsaved changes",
                    format!("{name} has changes that are not saved. {verb} without them?"),
                    &[("y", "discard"), ("s", "save first"), ("n", "stay")],
                )
            }
            Self::Overwrite { path, why, .. } => (
                "Overwrite?",
                format!("{} {why}", files::shown(path)),
                &[("y", "overwrite"), ("a", "another name"), ("n", "cancel")],
            ),
            Self::Recover(orphan) => {
                let age = match orphan.age.as_secs() / 60 {
                    0 => "a moment".into(),
                    minutes @ ..120 => counted(minutes, "minute"),
                    minutes @ ..2880 => counted(minutes / 60, "hour"),
                    minutes => counted(minutes / 1440, "day"),
                };
                let text = format!(
                    "An editor closed {age} ago with a {} board that was not saved. Bring it back?",
                    orphan.board.size()
                );
                (
                    "Recover",
                    text,
                    &[
                        ("y", "recover"),
                        ("n", "delete it"),
                        ("esc", "ask next time"),
                    ],
                )
            }
        }
    }
}
