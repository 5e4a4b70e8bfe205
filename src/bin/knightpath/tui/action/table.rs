//! Each command's name, keys and help, written once. Dispatch, the palette, the help, the footer and the manual all
//! read them from here.

use knightpath::{chess::Attacked, puzzle::Difficulty, tour::Goal};

use super::{
    ChessCommand::*,
    Command::{self, *},
    Dealing,
    Direction::*,
    EditCommand::*,
    FileCommand::*,
    Making, Overlay,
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
    tui::{
        camera::Towards,
        document::{End, tools::Tool},
    },
};

pub struct Entry {
    pub command: Command,
    pub name: &'static str,
    /// With spaces between.
    pub keys: &'static str,
    /// If it is empty, the entry shares the line of the one before.
    help: &'static str,
}

const fn entry(
    command: Command,
    name: &'static str,
    keys: &'static str,
    help: &'static str,
) -> Entry {
    Entry {
        command,
        name,
        keys,
        help,
    }
}

/// One that only the palette has.
const fn keyless(command: Command, name: &'static str) -> Entry {
    entry(command, name, "", "")
}

/// What stands under one heading of the help.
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
    let mut names: Vec<String> = match line {
        [_] => first.keys.split(' ').take(2).map(String::from).collect(),
        [up, down, left, right] => {
            let letters = [left, down, up, right].map(|way| way.keys.split(' ').nth(1));
            let letters = letters.into_iter().collect::<Option<String>>();
            [keys::first(up.keys).replace("Up", "arrows")]
                .into_iter()
                .chain(letters)
                .collect()
        }
        _ => line
            .iter()
            .map(|entry| keys::first(entry.keys).into())
            .collect(),
    };
    // An editor, a multiplexer or a desktop may keep a Ctrl key to itself, so the name is shown too.
    if names.len() == 1 && first.keys.starts_with("Ctrl-") {
        names.push(format!(":{}", first.name.trim_end_matches(" up")));
    }
    names.join(" ")
}

#[rustfmt::skip]
const EDIT: Section = Section {
    title: "Edit",
    entries: &[
        entry(Edit(Toggle), "block or open", "Space x", "block or open"),
        entry(Edit(Paint(Up)), "paint up", "Shift-Up K", "paint"),
        entry(Edit(Paint(Down)), "paint down", "Shift-Down J", ""),
        entry(Edit(Paint(Left)), "paint left", "Shift-Left H", ""),
        entry(Edit(Paint(Right)), "paint right", "Shift-Right L", ""),
        entry(Edit(Erase(Up)), "erase up", "Alt-Up", "erase"),
        entry(Edit(Erase(Down)), "erase down", "Alt-Down", ""),
        entry(Edit(Erase(Left)), "erase left", "Alt-Left Alt-b", ""),
        entry(Edit(Erase(Right)), "erase right", "Alt-Right Alt-f", ""),
        entry(Edit(ToggleEraser), "eraser", "X", "make painting erase"),
        entry(Edit(Place(End::Start)), "place the start", "s", "start, destination"),
        entry(Edit(Place(End::Destination)), "place the destination", "d", ""),
        entry(Edit(Undo), "undo", "u Ctrl-Z", "undo"),
        entry(Edit(Redo), "redo", "Ctrl-R Ctrl-Y", "redo"),
        entry(Edit(AskSize), "resize", "r", "resize, clear"),
        entry(Edit(Clear), "clear", "c", ""),
    ],
    gestures: &[("click, drag", "paint; move S and D")],
};

#[rustfmt::skip]
const DRAW: Section = Section {
    title: "Draw",
    entries: &[
        entry(Edit(Select), "select", "a", "select, then move"),
        entry(Edit(Use(Tool::Open)), "open squares", "Delete Backspace", "open"),
        entry(Edit(Use(Tool::Outline)), "outline", "O", "outline, line, flood"),
        entry(Edit(Use(Tool::Line)), "line", "/", ""),
        entry(Edit(Use(Tool::Flood)), "flood", "f", ""),
        entry(Edit(PickUp), "move the selection", "Ctrl-X", "pick up, paste"),
        entry(Edit(PutDown), "paste", "p", ""),
        entry(Edit(TurnMirror), "mirror drawing", "|", "mirror drawing"),
        keyless(Edit(Use(Tool::InsertRow)), "insert row"),
        keyless(Edit(Use(Tool::DeleteRow)), "delete row"),
        keyless(Edit(Use(Tool::InsertColumn)), "insert column"),
        keyless(Edit(Use(Tool::DeleteColumn)), "delete column"),
        keyless(Edit(Use(Tool::FlipHorizontally)), "flip horizontally"),
        keyless(Edit(Use(Tool::FlipVertically)), "flip vertically"),
        keyless(Edit(Use(Tool::Rotate)), "rotate"),
        keyless(Edit(Use(Tool::Invert)), "invert"),
        keyless(Edit(Use(Tool::SwapEnds)), "swap ends"),
        keyless(Edit(Generate(Making::Unique { moves: None })), "make unique"),
        keyless(Edit(AskUniqueMoves), "make unique at so many moves"),
        keyless(Edit(Generate(Making::Longer)), "make longer"),
    ],
    gestures: &[("Ctrl-drag", "select")],
};

#[rustfmt::skip]
const PATH: Section = Section {
    title: "Path",
    entries: &[
        entry(Path(TurnOverlay(1)), "next overlay", "v", "change the overlay"),
        entry(Path(TurnOverlay(-1)), "previous overlay", "V", ""),
        entry(Path(NextPath), "next path", "n", "next, previous path"),
        entry(Path(PreviousPath), "previous path", "N", ""),
        entry(Path(Unblock), "open a way through", "o", "open a way through"),
        entry(Path(ToggleCut), "show where to block", "b", "show where to block"),
        entry(Edit(OfferLeapers), "choose the piece", "m", "piece"),
        entry(Path(Hunt), "hunt for a failing board", "!", "hunt for a failing board"),
        entry(Path(TurnCase(-1)), "previous case", "(", "previous, next case"),
        entry(Path(TurnCase(1)), "next case", ")", ""),
        keyless(Path(ShowOverlay(Overlay::Distances)), "distances"),
        keyless(Path(ShowOverlay(Overlay::Parents)), "tree of parents"),
        keyless(Path(ShowOverlay(Overlay::Routes)), "all shortest paths"),
        keyless(Path(ShowOverlay(Overlay::WhatIf)), "what if"),
    ],
    gestures: &[],
};

#[rustfmt::skip]
const CHESS: Section = Section {
    title: "Chess and stops",
    entries: &[
        entry(Chess(AskPiece), "put down a piece", "i", "put down a piece"),
        entry(Chess(ToggleTarget), "stop, in the best order", "$", "stop, in the best order"),
        entry(Chess(ToggleVia), "stop, in turn", "#", "stop, in turn"),
        entry(Chess(Allow(Attacked::Allowed)), "allow attacked squares", "A", "allow attacked squares"),
        entry(File(CopyFen), "copy as FEN", "F", "copy as FEN"),
        keyless(Chess(Allow(Attacked::Defended)), "allow defended squares"),
        keyless(Chess(ChangeSides), "change sides"),
        keyless(Chess(RemovePieces), "remove all pieces"),
        keyless(Chess(RemoveStops), "remove all stops"),
        keyless(Chess(RemoveDestination), "remove the destination"),
    ],
    gestures: &[("drag, Ctrl-X", "move a piece"), ("click, s", "choose a knight")],
};

#[rustfmt::skip]
const REPLAY: Section = Section {
    title: "Replay",
    entries: &[
        entry(Replay(PlayOrPause), "play or pause", "Enter", "play or pause"),
        entry(Replay(Step(-1)), "step back", ",", "step back, on"),
        entry(Replay(Step(1)), "step on", ".", ""),
        entry(Replay(Seek(0)), "first step", "Home", "first, last step"),
        entry(Replay(Seek(usize::MAX)), "last step", "End", ""),
        entry(Replay(Speed(-1)), "slower", "[", "slower, faster"),
        entry(Replay(Speed(1)), "faster", "]", ""),
    ],
    gestures: &[],
};

#[rustfmt::skip]
const VIEW: Section = Section {
    title: "Move about",
    entries: &[
        entry(View(Move(Up)), "move up", "Up k", "move the cursor"),
        entry(View(Move(Down)), "move down", "Down j", ""),
        entry(View(Move(Left)), "move left", "Left h", ""),
        entry(View(Move(Right)), "move right", "Right l", ""),
        entry(View(Pan(Up)), "pan up", "Ctrl-Up", "pan"),
        entry(View(Pan(Down)), "pan down", "Ctrl-Down", ""),
        entry(View(Pan(Left)), "pan left", "Ctrl-Left", ""),
        entry(View(Pan(Right)), "pan right", "Ctrl-Right", ""),
        entry(View(Page(-1)), "page up", "PageUp", "page up, down"),
        entry(View(Page(1)), "page down", "PageDown", ""),
        entry(View(Zoom(Towards::Nearer)), "zoom in", "+ =", "zoom in, out, to fit"),
        entry(View(Zoom(Towards::Farther)), "zoom out", "-", ""),
        entry(View(Fit), "fit the board", "0", ""),
        entry(SwitchPixels, "pixels or text", "P", "pixels or text"),
        entry(Redraw, "redraw", "Ctrl-L", "redraw"),
        entry(View(AskSquare), "go to a square", "g", "go to a square"),
        entry(TurnMode(1), "next mode", "Tab", "next, previous mode"),
        entry(TurnMode(-1), "previous mode", "Shift-Tab", ""),
        keyless(View(TurnView), "turn the view"),
    ],
    gestures: &[("12l, 12L", "repeat a move"), ("wheel", "zoom"), ("right drag", "pan")],
};

#[rustfmt::skip]
const BOARDS: Section = Section {
    title: "Boards",
    entries: &[
        entry(File(OfferExamples), "examples", "e", "examples"),
        entry(Edit(OfferGenerating), "generate", "G", "generate"),
        entry(File(Save), "save", "Ctrl-S", "save"),
        entry(File(SaveAs), "save as", "S", "save as"),
        entry(File(OfferFiles), "open a file", "Ctrl-O", "open"),
        entry(File(New), "new board", "Ctrl-N", "new"),
        entry(File(Export), "export", "Ctrl-E", "export"),
        entry(File(CopyBoard), "copy", "y", "copy, numbered"),
        entry(File(CopyNumbers), "copy with numbers", "Y", ""),
        entry(Palette, "palette", ": Ctrl-P", "any command"),
        entry(Help, "help", "? F1", "help, close"),
        entry(Close, "close", "Esc", ""),
        entry(Quit, "quit", "q Ctrl-C", "quit"),
        keyless(Edit(Generate(Making::Maze)), "make a maze"),
    ],
    gestures: &[],
};

#[rustfmt::skip]
const SEARCH: Section = Section {
    title: "Search",
    entries: &[
        entry(Search(ByMove(-1)), "back a move", "N", "back, on by a move"),
        entry(Search(ByMove(1)), "on a move", "n", ""),
        entry(Search(ByLevel(-1)), "back a level", "<", "back, on by a level"),
        entry(Search(ByLevel(1)), "on a level", ">", ""),
        entry(Search(TurnAlgorithm(1)), "next algorithm", "m", "change the algorithm"),
        entry(Search(TurnAlgorithm(-1)), "previous algorithm", "M", ""),
        entry(Search(Compare), "compare the algorithms", "v", "compare all five"),
        keyless(Edit(OfferLeapers), "choose the piece"),
    ],
    gestures: &[],
};

#[rustfmt::skip]
const TOUR: Section = Section {
    title: "Tour",
    entries: &[
        entry(Tour(TurnMethod(1)), "next method", "m", "change the method"),
        entry(Tour(TurnMethod(-1)), "previous method", "M", ""),
        entry(Tour(ToggleGoal(Goal::Open)), "open tour", "o", "open tour, tourney"),
        entry(Tour(ToggleGoal(Goal::Tourney)), "tourney", "t", ""),
        entry(Tour(ToggleJoining), "watch the cycles join", "w", "watch the cycles join"),
        entry(Tour(TurnStyle), "numbers or lines", "v", "numbers or lines"),
        entry(Tour(Obfuscate), "obfuscate", "z", "obfuscate"),
        entry(Tour(Another), "another tour", "n", "new seed"),
        keyless(Tour(ToggleGoal(Goal::Symmetric)), "symmetric tour"),
        keyless(Tour(Count), "count the tours"),
    ],
    gestures: &[],
};

#[rustfmt::skip]
const PLAY: Section = Section {
    title: "Play",
    entries: &[
        entry(Play(Aim(-1)), "aim at the previous move", ",", "aim at a legal move"),
        entry(Play(Aim(1)), "aim at the next move", ".", ""),
        entry(Play(Jump), "jump", "Space Enter", "jump to the cursor"),
        entry(Play(ToggleTyping), "type moves", "/", "type moves, such as g6"),
        entry(Play(TakeBack), "take a move back", "u Ctrl-Z Backspace", "take a move back"),
        entry(Play(Restart), "start again", "r", "start again"),
        entry(Play(ChangeGame), "change the game", "t", "reach D, or visit all"),
        entry(Play(Hint), "hint", "i", "hint"),
        entry(Play(Deal(Dealing::Next)), "next puzzle", "n", "next puzzle"),
        entry(Play(OfferDrills), "drills", "D", "drills, levels"),
        entry(Edit(OfferLeapers), "choose the piece", "m", "piece"),
        keyless(Play(Finish), "finish the tour"),
        keyless(Play(Deal(Dealing::Queen)), "queen drill"),
        keyless(Play(Deal(Dealing::Pawns)), "pawn drill"),
        keyless(Play(Deal(Dealing::Stars)), "collect the stars"),
        keyless(Play(Deal(Dealing::Target)), "a fresh target on this board"),
        keyless(Play(Deal(Dealing::SafeSquares)), "every safe square of this position"),
        keyless(Play(Deal(Dealing::Level(Difficulty::Easy))), "easy puzzles"),
        keyless(Play(Deal(Dealing::Level(Difficulty::Medium))), "medium puzzles"),
        keyless(Play(Deal(Dealing::Level(Difficulty::Hard))), "hard puzzles"),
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
