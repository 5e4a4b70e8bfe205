//! The actions that the user asks for by a key, a name or a menu. A number says which way: 1 is on, and -1 is back.

use knightpath::{
    Leaper, Size, Square,
    board::End,
    chess::{Attacked, Piece},
    puzzle::Difficulty,
    tour::Goal,
};

use super::Wait;
use crate::{
    launch::ModeName,
    tui::{camera::Towards, document::tools::Tool},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Edit(EditCommand),
    Chess(ChessCommand),
    View(ViewCommand),
    Replay(ReplayCommand),
    File(FileCommand),
    Path(PathCommand),
    Search(SearchCommand),
    Tour(TourCommand),
    Play(PlayCommand),
    TurnMode(isize),
    SwitchMode(ModeName),
    Palette,
    Help,
    /// Puts down what is in hand, or else puts overlays away.
    Close,
    SwitchPixels,
    Redraw,
    Quit,
}

/// On the screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, PartialEq)]
pub enum EditCommand {
    Toggle,
    Paint(Direction),
    Erase(Direction),
    ToggleEraser,
    Place(End),
    Undo,
    Redo,
    AskSize,
    Resize(Size),
    Clear,
    Select,
    Use(Tool),
    PickUp,
    PutDown,
    TurnMirror,
    OfferGenerating,
    /// For a new puzzle, and for this board.
    AskMoves,
    AskUniqueMoves,
    Generate(Making),
    OfferLeapers,
    AskLeaper,
    ChooseLeaper(Leaper),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Making {
    Graded(Difficulty),
    Puzzle {
        moves: usize,
    },
    Maze,
    Random,
    /// These two add blocks to the board that there is.
    Unique {
        moves: Option<usize>,
    },
    Longer,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ChessCommand {
    AskPiece,
    Put(Piece),
    /// A stop in the best order, and one in turn.
    ToggleTarget,
    ToggleVia,
    Allow(Attacked),
    ChangeSides,
    RemovePieces,
    RemoveStops,
    RemoveDestination,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ViewCommand {
    Move(Direction),
    Pan(Direction),
    Page(i64),
    Zoom(Towards),
    Fit,
    TurnView,
    AskSquare,
    GoTo(Square),
}

#[derive(Clone, Copy, PartialEq)]
pub enum ReplayCommand {
    PlayOrPause,
    Step(isize),
    Seek(usize),
    Speed(isize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum FileCommand {
    OfferExamples,
    OfferFiles,
    New,
    Save,
    SaveAs,
    Export,
    Worksheet,
    /// To another board or case of the series.
    Turn(i64),
    CopyBoard,
    CopyNumbers,
    CopyFen,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PathCommand {
    TurnOverlay(isize),
    ShowOverlay(Overlay),
    NextPath,
    PreviousPath,
    Unblock,
    ToggleCut,
    Hunt,
}

#[derive(Clone, Copy, Default, PartialEq, strum::VariantArray)]
pub enum Overlay {
    #[default]
    None,
    Distances,
    Parents,
    Routes,
    WhatIf,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SearchCommand {
    ByMove(isize),
    ByLevel(isize),
    TurnAlgorithm(isize),
    Compare,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TourCommand {
    TurnMethod(isize),
    ToggleGoal(Goal),
    Count,
    ToggleJoining,
    TurnStyle,
    Obfuscate,
    Another,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PlayCommand {
    Aim(isize),
    Jump,
    ToggleTyping,
    TakeBack,
    Restart,
    ChangeGame,
    Hint,
    Finish,
    OfferDrills,
    Deal(Dealing),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dealing {
    /// Another of the kind that is on the board.
    Next,
    Queen,
    Pawns,
    Stars,
    Target,
    SafeSquares,
    Level(Difficulty),
}

impl Command {
    pub fn waits_for(self) -> Wait {
        use FileCommand::*;
        use PathCommand::*;
        use SearchCommand::*;
        match self {
            Self::Quit => Wait::Writing,
            Self::File(Save | SaveAs) | Self::Play(PlayCommand::Deal(_)) => Wait::Save,
            Self::View(ViewCommand::AskSquare) => Wait::Board,
            // These do the same on any board.
            Self::View(_)
            | Self::Replay(ReplayCommand::Speed(_))
            | Self::File(OfferExamples | OfferFiles)
            | Self::Path(TurnOverlay(_) | ShowOverlay(_))
            | Self::Search(TurnAlgorithm(_) | Compare)
            | Self::TurnMode(_)
            | Self::SwitchMode(_)
            | Self::Palette
            | Self::Help
            | Self::Close
            | Self::SwitchPixels
            | Self::Redraw => Wait::Nothing,
            _ => Wait::Board,
        }
    }

    /// Whether it uses what the mode shows. The others leave the mode behind, so a burst of edits costs one search.
    pub fn needs_the_mode(self) -> bool {
        !matches!(
            self,
            Self::Edit(_) | Self::Chess(_) | Self::View(_) | Self::TurnMode(_)
        )
    }
}
