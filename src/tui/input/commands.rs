//! The one table of keys. It feeds dispatch, the help screen and `docs/editor.md`.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::tui::document::End;
use crate::tui::modes::Mode;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Move(i64, i64),
    /// Moves, blocking or opening the squares passed.
    Paint(i64, i64, bool),
    Pan(i64, i64),
    Page(i64),
    Toggle,
    Place(End),
    Undo,
    Redo,
    Resize,
    Clear,
    Examples,
    Generate,
    Piece,
    PlayPause,
    Step(isize),
    Speed(isize),
    Zoom {
        closer: bool,
    },
    Fit,
    GoTo,
    Overlay(isize),
    OtherPath {
        forward: bool,
    },
    Unblock,
    Cut,
    Method(isize),
    OpenTour,
    Tourney,
    Join,
    Obfuscate,
    Reseed,
    Jump,
    Aim(isize),
    TakeBack,
    Hint,
    Restart,
    Game,
    Deal,
    Switch(isize),
    Save,
    SaveAs,
    Open,
    Export,
    Copy {
        numbered: bool,
    },
    Help,
    Close,
    Quit,
}

/// One line of help: how its keys are written, what they do, and the keys of each command, space-separated.
pub struct Entry {
    pub shown: &'static str,
    pub does: &'static str,
    pub keys: &'static [(&'static str, Command)],
}

pub struct Group {
    pub title: &'static str,
    pub modes: &'static [Mode],
    pub entries: &'static [Entry],
}

const fn entry(
    shown: &'static str,
    does: &'static str,
    keys: &'static [(&'static str, Command)],
) -> Entry {
    Entry { shown, does, keys }
}

const EDITING: &[Mode] = &[Mode::Path, Mode::Tour];

#[rustfmt::skip]
pub const GROUPS: &[Group] = {
    use Command::*;
    &[
        Group { title: "Edit", modes: EDITING, entries: &[
            entry("Space x", "block or open", &[("Space x", Toggle)]),
            entry("Shift-arrows", "paint (also HJKL)", &[("Shift-Up K", Paint(-1, 0, true)), ("Shift-Down J", Paint(1, 0, true)), ("Shift-Left H", Paint(0, -1, true)), ("Shift-Right L", Paint(0, 1, true))]),
            entry("Alt-arrows", "erase", &[("Alt-Up", Paint(-1, 0, false)), ("Alt-Down", Paint(1, 0, false)), ("Alt-Left", Paint(0, -1, false)), ("Alt-Right", Paint(0, 1, false))]),
            entry("s d", "start, destination", &[("s", Place(End::Start)), ("d", Place(End::Destination))]),
            entry("u Ctrl-Z", "undo", &[("u Ctrl-Z", Undo)]),
            entry("Ctrl-R Ctrl-Y", "redo", &[("Ctrl-R Ctrl-Y", Redo)]),
            entry("r c", "resize, clear", &[("r", Resize), ("c", Clear)]),
        ] },
        Group { title: "Path", modes: &[Mode::Path], entries: &[
            entry("v V", "change the overlay", &[("v", Overlay(1)), ("V", Overlay(-1))]),
            entry("n N", "next, previous path", &[("n", OtherPath { forward: true }), ("N", OtherPath { forward: false })]),
            entry("o", "open a way through", &[("o", Unblock)]),
            entry("b", "show where to block", &[("b", Cut)]),
            entry("m", "piece", &[("m", Piece)]),
        ] },
        Group { title: "Tour", modes: &[Mode::Tour], entries: &[
            entry("m M", "change the method", &[("m", Method(1)), ("M", Method(-1))]),
            entry("o t", "open tour, tourney", &[("o", OpenTour), ("t", Tourney)]),
            entry("w", "watch the cycles join", &[("w", Join)]),
            entry("z", "obfuscate", &[("z", Obfuscate)]),
            entry("n", "new seed", &[("n", Reseed)]),
        ] },
        Group { title: "Play", modes: &[Mode::Play], entries: &[
            entry(", .", "aim at a legal move", &[(",", Aim(-1)), (".", Aim(1))]),
            entry("Space Enter", "jump to the cursor", &[("Space Enter", Jump)]),
            entry("u Ctrl-Z", "take a move back", &[("u Ctrl-Z Backspace", TakeBack)]),
            entry("i", "hint", &[("i", Hint)]),
            entry("r", "start again", &[("r", Restart)]),
            entry("t", "reach D, or visit all", &[("t", Game)]),
            entry("n", "next puzzle", &[("n", Deal)]),
            entry("m", "piece", &[("m", Piece)]),
        ] },
        Group { title: "Replay", modes: EDITING, entries: &[
            entry("Enter", "play or pause", &[("Enter", PlayPause)]),
            entry(", .", "step back, on", &[(",", Step(-1)), (".", Step(1))]),
            entry("Home End", "first, last move", &[("Home", Step(isize::MIN)), ("End", Step(isize::MAX))]),
            entry("[ ]", "slower, faster", &[("[", Speed(-1)), ("]", Speed(1))]),
        ] },
        Group { title: "Move about", modes: &Mode::ALL, entries: &[
            entry("arrows hjkl", "move the cursor", &[("Up k", Move(-1, 0)), ("Down j", Move(1, 0)), ("Left h", Move(0, -1)), ("Right l", Move(0, 1))]),
            entry("Ctrl-arrows", "pan", &[("Ctrl-Up", Pan(-1, 0)), ("Ctrl-Down", Pan(1, 0)), ("Ctrl-Left", Pan(0, -1)), ("Ctrl-Right", Pan(0, 1))]),
            entry("PgUp PgDn g", "page, go to a square", &[("PageUp", Page(-1)), ("PageDown", Page(1)), ("g", GoTo)]),
            entry("+ - 0", "zoom in, out, to fit", &[("+ =", Zoom { closer: true }), ("-", Zoom { closer: false }), ("0", Fit)]),
            entry("Tab", "Path, Tour, Play", &[("Tab", Switch(1)), ("BackTab", Switch(-1))]),
        ] },
        Group { title: "Boards", modes: &Mode::ALL, entries: &[
            entry("e G", "examples, generate", &[("e", Examples), ("G", Generate)]),
            entry("Ctrl-S S", "save, save as", &[("Ctrl-S", Save), ("S", SaveAs)]),
            entry("Ctrl-O", "open", &[("Ctrl-O", Open)]),
            entry("Ctrl-E", "export", &[("Ctrl-E", Export)]),
            entry("y Y", "copy, with numbers", &[("y", Copy { numbered: false }), ("Y", Copy { numbered: true })]),
            entry("? Esc", "help, close", &[("? F1", Help), ("Esc", Close)]),
            entry("q Ctrl-C", "quit", &[("q Ctrl-C", Quit)]),
        ] },
    ]
};

pub fn groups(mode: Mode) -> impl Iterator<Item = &'static Group> {
    GROUPS
        .iter()
        .filter(move |group| group.modes.contains(&mode))
}

pub fn bindings(mode: Mode) -> impl Iterator<Item = (&'static str, Command)> {
    let keys = groups(mode)
        .flat_map(|group| group.entries)
        .flat_map(|entry| entry.keys);
    keys.flat_map(|&(names, command)| names.split(' ').map(move |name| (name, command)))
}

pub fn find(key: KeyEvent, mode: Mode) -> Option<Command> {
    let pressed = key_name(key);
    bindings(mode)
        .find(|&(name, _)| name == pressed)
        .map(|(_, command)| command)
}

/// A key as the table writes it: `x`, `G`, `Ctrl-S`, `Shift-Up`.
pub fn key_name(key: KeyEvent) -> String {
    // Windows reports AltGr, which some layouts need for brackets, as Ctrl with Alt.
    let held = key.modifiers - KeyModifiers::SHIFT;
    let (prefix, is_shifted) = match held {
        KeyModifiers::CONTROL => ("Ctrl-", false),
        KeyModifiers::ALT => ("Alt-", false),
        _ => ("", key.modifiers.contains(KeyModifiers::SHIFT)),
    };
    match key.code {
        KeyCode::Char(' ') => format!("{prefix}Space"),
        KeyCode::Char(letter) if prefix.is_empty() => letter.into(),
        KeyCode::Char(letter) => format!("{prefix}{}", letter.to_ascii_uppercase()),
        KeyCode::F(number) => format!("F{number}"),
        KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right if is_shifted => {
            format!("Shift-{:?}", key.code)
        }
        code => format!("{prefix}{code:?}"),
    }
}
