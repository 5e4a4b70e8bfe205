//! The first page of each mode's help.

use knightpath::{board::End, tour::Goal};

use super::{
    Command::{self, *},
    Dealing,
    Direction::*,
    EditCommand::*,
    FileCommand::*,
    PathCommand::*,
    PlayCommand::*,
    ReplayCommand::*,
    SearchCommand::*,
    TourCommand::*,
    ViewCommand::*,
};
use crate::launch::ModeName;

#[derive(Debug)]
pub struct Basics {
    pub about: &'static str,
    /// The few things that a newcomer does first.
    pub lines: &'static [(&'static [Command], &'static str)],
}

pub const MOVING: (&[Command], &str) = (
    &[
        View(Move(Up)),
        View(Move(Down)),
        View(Move(Left)),
        View(Move(Right)),
    ],
    "move the cursor",
);
const BLOCKING: (&[Command], &str) = (&[Edit(Toggle)], "block or open a square");
const PLACING: (&[Command], &str) = (
    &[Edit(Place(End::Start)), Edit(Place(End::Destination))],
    "place the start, the destination",
);
const UNDOING: (&[Command], &str) = (&[Edit(Undo)], "undo");
const RESIZING: (&[Command], &str) = (
    &[Edit(AskSize), Edit(Clear)],
    "resize the board, clear its blocks",
);

/// They end every mode's list.
pub const LAST: [(&[Command], &str); 4] = [
    (&[TurnMode(1)], "next mode: Path, Search, Tour, Play"),
    (&[File(Save)], "save"),
    (&[Palette], "find any command by name"),
    (&[Quit], "quit"),
];

pub fn of(mode: ModeName) -> Basics {
    match mode {
        ModeName::Path => Basics {
            about: "Path finds the fewest moves from the start to the destination, again after every edit.",
            lines: &[
                BLOCKING,
                PLACING,
                (&[Replay(PlayOrPause)], "replay the path"),
                UNDOING,
                RESIZING,
                (
                    &[Path(TurnOverlay(1))],
                    "show distances, and other overlays",
                ),
                (&[File(OfferExamples)], "open an example"),
            ],
        },
        ModeName::Search => Basics {
            about: "Search finds the path a step at a time. Each step takes a square from the queue and tries its moves.",
            lines: &[
                (
                    &[Replay(Step(1)), Replay(Step(-1))],
                    "take the next square, go back",
                ),
                (&[Search(ByMove(1))], "try one move"),
                (&[Replay(PlayOrPause)], "play it all"),
                (&[Search(TurnAlgorithm(1))], "change the algorithm"),
                (&[Search(Compare)], "compare all five"),
                BLOCKING,
                PLACING,
            ],
        },
        ModeName::Tour => Basics {
            about: "Tour finds a way to visit every open square once, or says why there is none.",
            lines: &[
                BLOCKING,
                (&[Replay(PlayOrPause)], "replay the tour"),
                (&[Tour(ToggleGoal(Goal::Open))], "let it end anywhere"),
                (&[Tour(Another)], "find another"),
                (&[Tour(TurnStyle)], "show numbers or lines"),
                UNDOING,
                RESIZING,
            ],
        },
        ModeName::Play => Basics {
            about: "In Play you move the knight: two squares one way and one across. Reach D in the fewest moves.",
            lines: &[
                (&[Play(Aim(1))], "aim at a legal move"),
                (&[Play(Jump)], "jump to the cursor"),
                (&[Play(TakeBack)], "take a move back"),
                (&[Play(Hint)], "ask for a hint"),
                (&[Play(Deal(Dealing::Next))], "deal a new puzzle"),
                (&[Play(ChangeGame)], "visit every square instead"),
                (&[Play(OfferDrills)], "choose a drill or a level"),
            ],
        },
    }
}
