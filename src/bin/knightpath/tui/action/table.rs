//! Each command's name, keys and help, written once. Dispatch, the palette, the help, the footer and the manual all
//! read them from here.

use knightpath::{board::End, chess::Attacked, puzzle::Difficulty, tour::Goal};

use super::{
    ChessCommand::*,
    Command::{self, *},
    Dealing,
    Direction::*,
    EditCommand::*,
    FileCommand::*,
    Key, Making, Overlay,
    PathCommand::*,
    PlayCommand::*,
    ReplayCommand::*,
    SearchCommand::*,
    TourCommand::*,
    ViewCommand::*,
    keys,
};
use crate::{
    launch::ModeName,
    tui::{camera::Towards, document::tools::Tool},
};

#[derive(Debug)]
pub struct Entry {
    pub command: Command,
    pub name: &'static str,
    /// With spaces between.
    keys: &'static str,
    /// If it is empty, the entry shares the line of the one before.
    help: &'static str,
}

impl Entry {
    /// The usual one first.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        keys(self.keys)
    }

    pub fn key(&self) -> Option<Key> {
        self.keys().next()
    }
}

/// A line is a command and its name, and then any keys and help. Without keys, only the palette has it.
macro_rules! entries {
    ($($command:expr => $name:literal $($keys:literal $($help:literal)?)?,)*) => {
        &[$(Entry { command: $command, name: $name, keys: concat!($($keys)?), help: concat!($($($help)?)?) }),*]
    };
}

/// What stands under one heading of the help.
#[derive(Debug)]
pub struct Section {
    pub title: &'static str,
    pub entries: &'static [Entry],
    /// What the mouse does, and other things that are no command.
    gestures: &'static [(&'static str, &'static str)],
}

pub fn sections(mode: ModeName) -> &'static [Section] {
    match mode {
        ModeName::Path => &[EDIT, DRAW, PATH, CHESS, REPLAY, VIEW, BOARDS],
        ModeName::Search => &[SEARCH, REPLAY, EDIT, DRAW, CHESS, VIEW, BOARDS],
        ModeName::Tour => &[EDIT, DRAW, TOUR, REPLAY, VIEW, BOARDS],
        ModeName::Play => &[PLAY, VIEW, BOARDS],
    }
}

pub fn entries(mode: ModeName) -> impl Iterator<Item = &'static Entry> {
    sections(mode).iter().flat_map(|section| section.entries)
}

pub fn find(mode: ModeName, command: Command) -> Option<&'static Entry> {
    entries(mode).find(|entry| entry.command == command)
}

/// The usual key of a command, if it has one in this mode.
pub fn key(mode: ModeName, command: Command) -> Option<Key> {
    find(mode, command)?.key()
}

impl Section {
    /// Keys, and what they do.
    pub fn help(&self) -> Vec<(String, &'static str)> {
        let keyed = Vec::from_iter(self.entries.iter().filter(|entry| !entry.keys.is_empty()));
        let lines = keyed.chunk_by(|_, next| next.help.is_empty());
        let lines = lines.map(|line| (keys_of_line(line), line[0].help));
        let gestures = self
            .gestures
            .iter()
            .map(|&(gesture, does)| (gesture.into(), does));
        lines.chain(gestures).collect()
    }
}

/// Two keys of a lone command, the first of each of several, or `Shift-arrows HJKL` for four directions.
pub fn keys_of_line(line: &[&Entry]) -> String {
    let first = line[0];
    let name = |key: Key| key.to_string();
    let mut names: Vec<String> = match line {
        [_] => first.keys().take(2).map(name).collect(),
        [up, down, left, right] => {
            let arrows = up.key().map(|key| name(key).replace("Up", "arrows"));
            let letters = [left, down, up, right].map(|way| way.keys().nth(1).map(name));
            let letters: Option<String> = letters.into_iter().collect();
            arrows.into_iter().chain(letters).collect()
        }
        _ => line
            .iter()
            .filter_map(|entry| entry.key())
            .map(name)
            .collect(),
    };
    // An editor, a multiplexer or a desktop may keep a Ctrl key to itself, so the name is shown too.
    if names.len() == 1 && names[0].starts_with("Ctrl-") {
        names.push(format!(":{}", first.name.trim_end_matches(" up")));
    }
    names.join(" ")
}

#[rustfmt::skip]
const EDIT: Section = Section {
    title: "Edit",
    entries: entries![
        Edit(Toggle)                  => "block or open"         "Space x"         "block or open",
        Edit(Paint(Up))               => "paint up"              "Shift-Up K"      "paint",
        Edit(Paint(Down))             => "paint down"            "Shift-Down J",
        Edit(Paint(Left))             => "paint left"            "Shift-Left H",
        Edit(Paint(Right))            => "paint right"           "Shift-Right L",
        Edit(Erase(Up))               => "erase up"              "Alt-Up"          "erase",
        Edit(Erase(Down))             => "erase down"            "Alt-Down",
        Edit(Erase(Left))             => "erase left"            "Alt-Left Alt-b",
        Edit(Erase(Right))            => "erase right"           "Alt-Right Alt-f",
        Edit(ToggleEraser)            => "eraser"                "X"               "make painting erase",
        Edit(Place(End::Start))       => "place the start"       "s"               "start, destination",
        Edit(Place(End::Destination)) => "place the destination" "d",
        Edit(Undo)                    => "undo"                  "u Ctrl-Z"        "undo",
        Edit(Redo)                    => "redo"                  "Ctrl-R Ctrl-Y"   "redo",
        Edit(AskSize)                 => "resize"                "r"               "resize, clear",
        Edit(Clear)                   => "clear"                 "c",
    ],
    gestures: &[("click, drag", "paint; move S and D")],
};

#[rustfmt::skip]
const DRAW: Section = Section {
    title: "Draw",
    entries: entries![
        Edit(Select)             => "select"             "a"                "select, then move",
        Edit(Use(Tool::Open))    => "open squares"       "Delete Backspace" "open",
        Edit(Use(Tool::Outline)) => "outline"            "O"                "outline, line, flood",
        Edit(Use(Tool::Line))    => "line"               "/",
        Edit(Use(Tool::Flood))   => "flood"              "f",
        Edit(PickUp)             => "move the selection" "Ctrl-X"           "pick up, paste",
        Edit(PutDown)            => "paste"              "p",
        Edit(TurnMirror)         => "mirror drawing"     "|"                "mirror drawing",
        Edit(Use(Tool::InsertRow)) => "insert row",
        Edit(Use(Tool::DeleteRow)) => "delete row",
        Edit(Use(Tool::InsertColumn)) => "insert column",
        Edit(Use(Tool::DeleteColumn)) => "delete column",
        Edit(Use(Tool::FlipHorizontally)) => "flip horizontally",
        Edit(Use(Tool::FlipVertically)) => "flip vertically",
        Edit(Use(Tool::Rotate))  => "rotate",
        Edit(Use(Tool::Invert))  => "invert",
        Edit(Use(Tool::SwapEnds)) => "swap ends",
        Edit(Generate(Making::Unique { moves: None })) => "make unique",
        Edit(AskUniqueMoves)     => "make unique at so many moves",
        Edit(Generate(Making::Longer)) => "make longer",
    ],
    gestures: &[("Ctrl-drag", "select")],
};

#[rustfmt::skip]
const PATH: Section = Section {
    title: "Path",
    entries: entries![
        Path(TurnOverlay(1))  => "next overlay"             "v" "change the overlay",
        Path(TurnOverlay(-1)) => "previous overlay"         "V",
        Path(NextPath)        => "next path"                "n" "next, previous path",
        Path(PreviousPath)    => "previous path"            "N",
        Path(Unblock)         => "open a way through"       "o" "open a way through",
        Path(ToggleCut)       => "show where to block"      "b" "show where to block",
        Edit(OfferLeapers)    => "choose the piece"         "m" "piece",
        Path(Hunt)            => "hunt for a failing board" "!" "hunt for a failing board",
        Path(ShowOverlay(Overlay::Distances)) => "distances",
        Path(ShowOverlay(Overlay::Parents)) => "tree of parents",
        Path(ShowOverlay(Overlay::Routes)) => "all shortest paths",
        Path(ShowOverlay(Overlay::WhatIf)) => "what if",
    ],
    gestures: &[],
};

#[rustfmt::skip]
const CHESS: Section = Section {
    title: "Chess and stops",
    entries: entries![
        Chess(AskPiece)                 => "put down a piece"        "i" "put down a piece",
        Chess(ToggleTarget)             => "stop, in the best order" "$" "stop, in the best order",
        Chess(ToggleVia)                => "stop, in turn"           "#" "stop, in turn",
        Chess(Allow(Attacked::Allowed)) => "allow attacked squares"  "A" "allow attacked squares",
        File(CopyFen)                   => "copy as FEN"             "F" "copy as FEN",
        Chess(Allow(Attacked::Defended)) => "allow defended squares",
        Chess(ChangeSides)              => "change sides",
        Chess(RemovePieces)             => "remove all pieces",
        Chess(RemoveStops)              => "remove all stops",
        Chess(RemoveDestination)        => "remove the destination",
    ],
    gestures: &[("drag, Ctrl-X", "move a piece"), ("click, s", "choose a knight")],
};

#[rustfmt::skip]
const REPLAY: Section = Section {
    title: "Replay",
    entries: entries![
        Replay(PlayOrPause)      => "play or pause" "Enter" "play or pause",
        Replay(Step(-1))         => "step back"     ","     "step back, on",
        Replay(Step(1))          => "step on"       ".",
        Replay(Seek(0))          => "first step"    "Home"  "first, last step",
        Replay(Seek(usize::MAX)) => "last step"     "End",
        Replay(Speed(-1))        => "slower"        "["     "slower, faster",
        Replay(Speed(1))         => "faster"        "]",
    ],
    gestures: &[],
};

#[rustfmt::skip]
const VIEW: Section = Section {
    title: "Move about",
    entries: entries![
        View(Move(Up))               => "move up"        "Up k"       "move the cursor",
        View(Move(Down))             => "move down"      "Down j",
        View(Move(Left))             => "move left"      "Left h",
        View(Move(Right))            => "move right"     "Right l",
        View(Pan(Up))                => "pan up"         "Ctrl-Up"    "pan",
        View(Pan(Down))              => "pan down"       "Ctrl-Down",
        View(Pan(Left))              => "pan left"       "Ctrl-Left",
        View(Pan(Right))             => "pan right"      "Ctrl-Right",
        View(Page(-1))               => "page up"        "PageUp"     "page up, down",
        View(Page(1))                => "page down"      "PageDown",
        View(Zoom(Towards::Nearer))  => "zoom in"        "+ ="        "zoom in, out, to fit",
        View(Zoom(Towards::Farther)) => "zoom out"       "-",
        View(Fit)                    => "fit the board"  "0",
        SwitchPixels                 => "pixels or text" "P"          "pixels or text",
        Redraw                       => "redraw"         "Ctrl-L"     "redraw",
        View(AskSquare)              => "go to a square" "g"          "go to a square",
        TurnMode(1)                  => "next mode"      "Tab"        "next, previous mode",
        TurnMode(-1)                 => "previous mode"  "Shift-Tab",
        View(TurnView)               => "turn the view",
    ],
    gestures: &[("12l, 12L", "repeat a move"), ("wheel", "zoom"), ("right drag", "pan")],
};

#[rustfmt::skip]
const BOARDS: Section = Section {
    title: "Boards",
    entries: entries![
        File(OfferExamples)   => "examples"          "e"        "examples",
        Edit(OfferGenerating) => "generate"          "G"        "generate",
        File(Save)            => "save"              "Ctrl-S"   "save",
        File(SaveAs)          => "save as"           "S"        "save as",
        File(OfferFiles)      => "open a file"       "Ctrl-O"   "open",
        File(New)             => "new board"         "Ctrl-N"   "new",
        File(Turn(-1))        => "previous board or case" "("   "other boards",
        File(Turn(1))         => "next board or case" ")",
        File(Export)          => "export"            "Ctrl-E"   "export",
        File(CopyBoard)       => "copy"              "y"        "copy, numbered",
        File(CopyNumbers)     => "copy with numbers" "Y",
        Palette               => "palette"           ": Ctrl-P" "any command",
        Help                  => "help"              "? F1"     "help, close",
        Close                 => "close"             "Esc",
        Quit                  => "quit"              "q Ctrl-C" "quit",
        Edit(Generate(Making::Maze)) => "make a maze",
        File(Worksheet)       => "worksheet",
    ],
    gestures: &[],
};

#[rustfmt::skip]
const SEARCH: Section = Section {
    title: "Search",
    entries: entries![
        Search(ByMove(-1))        => "back a move"            "N" "back, on by a move",
        Search(ByMove(1))         => "on a move"              "n",
        Search(ByLevel(-1))       => "back a level"           "<" "back, on by a level",
        Search(ByLevel(1))        => "on a level"             ">",
        Search(TurnAlgorithm(1))  => "next algorithm"         "m" "change the algorithm",
        Search(TurnAlgorithm(-1)) => "previous algorithm"     "M",
        Search(Compare)           => "compare the algorithms" "v" "compare all five",
        Edit(OfferLeapers)        => "choose the piece",
    ],
    gestures: &[],
};

#[rustfmt::skip]
const TOUR: Section = Section {
    title: "Tour",
    entries: entries![
        Tour(TurnMethod(1))             => "next method"           "m" "change the method",
        Tour(TurnMethod(-1))            => "previous method"       "M",
        Tour(ToggleGoal(Goal::Open))    => "open tour"             "o" "open tour, tourney",
        Tour(ToggleGoal(Goal::Tourney)) => "tourney"               "t",
        Tour(ToggleJoining)             => "watch the cycles join" "w" "watch the cycles join",
        Tour(TurnStyle)                 => "numbers or lines"      "v" "numbers or lines",
        Tour(Obfuscate)                 => "obfuscate"             "z" "obfuscate",
        Tour(Another)                   => "another tour"          "n" "new seed",
        Tour(ToggleGoal(Goal::Symmetric)) => "symmetric tour",
        Tour(Count)                     => "count the tours",
    ],
    gestures: &[],
};

#[rustfmt::skip]
const PLAY: Section = Section {
    title: "Play",
    entries: entries![
        Play(Aim(-1))             => "aim at the previous move" ","                  "aim at a legal move",
        Play(Aim(1))              => "aim at the next move"     ".",
        Play(Jump)                => "jump"                     "Space Enter"        "jump to the cursor",
        Play(ToggleTyping)        => "type moves"               "/"                  "type moves, such as g6",
        Play(TakeBack)            => "take a move back"         "u Ctrl-Z Backspace" "take a move back",
        Play(Restart)             => "start again"              "r"                  "start again",
        Play(ChangeGame)          => "change the game"          "t"                  "reach D, or visit all",
        Play(Hint)                => "hint"                     "i"                  "hint",
        Play(Deal(Dealing::Next)) => "next puzzle"              "n"                  "next puzzle",
        Play(OfferDrills)         => "drills"                   "D"                  "drills, levels",
        Edit(OfferLeapers)        => "choose the piece"         "m"                  "piece",
        Play(Finish)              => "finish the tour",
        Play(Deal(Dealing::Queen)) => "queen drill",
        Play(Deal(Dealing::Pawns)) => "pawn drill",
        Play(Deal(Dealing::Stars)) => "collect the stars",
        Play(Deal(Dealing::Target)) => "a fresh target on this board",
        Play(Deal(Dealing::SafeSquares)) => "every safe square of this position",
        Play(Deal(Dealing::Level(Difficulty::Easy))) => "easy puzzles",
        Play(Deal(Dealing::Level(Difficulty::Medium))) => "medium puzzles",
        Play(Deal(Dealing::Level(Difficulty::Hard))) => "hard puzzles",
    ],
    gestures: &[("click", "jump")],
};

/// The commands that are looked for most in the palette, the likeliest first, and other words for each.
#[rustfmt::skip]
pub const SYNONYMS: &[(Command, &str)] = &[
    (Edit(AskSize), "bigger smaller larger size grow shrink dimensions width height"),
    (File(New), "blank empty fresh create"),
    (File(OfferFiles), "load import read"),
    (File(Save), "write keep store"),
    (File(Export), "picture image png svg gif pdf print screenshot share"),
    (File(OfferExamples), "samples demos gallery"),
    (Edit(OfferGenerating), "random puzzle"),
    (Edit(Generate(Making::Maze)), "labyrinth"),
    (Edit(OfferLeapers), "camel zebra giraffe leaper"),
    (Edit(Clear), "reset wipe erase unblock"),
    (Edit(Undo), "back revert"),
    (Path(ShowOverlay(Overlay::Distances)), "heat map"),
    (Path(ShowOverlay(Overlay::WhatIf)), "toggle"),
    (Edit(Generate(Making::Unique { moves: None })), "single one solution"),
    (Edit(Use(Tool::SwapEnds)), "reverse"),
    (View(TurnView), "black white side flip board"),
    (Chess(Allow(Attacked::Defended)), "outpost protected exchange"),
    (Edit(Use(Tool::Rotate)), "turn"),
    (Play(Deal(Dealing::Next)), "deal new"),
    (Play(OfferDrills), "practice train exercise"),
    (Replay(PlayOrPause), "replay animate run"),
    (Edit(Toggle), "wall obstacle toggle hole"),
    (Edit(Place(End::Start)), "source origin begin"),
    (Edit(Place(End::Destination)), "goal target finish end"),
    (Edit(Use(Tool::Flood)), "fill bucket"),
    (Edit(TurnMirror), "symmetry symmetric"),
    (View(Zoom(Towards::Nearer)), "magnify closer"),
    (SwitchPixels, "graphics sixel kitty"),
    (Help, "keys manual shortcuts"),
    (Quit, "exit leave"),
];
