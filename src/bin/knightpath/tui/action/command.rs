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

#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// To the next mode or the one before.
    TurnMode(isize),
    SwitchMode(ModeName),
    Palette,
    Help,
    /// Puts down what is in hand, or else puts overlays away.
    Close,
    /// Between drawing the board in pixels and in text.
    SwitchPixels,
    Redraw,
    Quit,
}

/// On the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditCommand {
    /// Blocks or opens the square under the cursor, or the selection.
    Toggle,
    /// Moves the cursor, and blocks the squares on its way.
    Paint(Direction),
    Erase(Direction),
    /// Makes painting open squares instead.
    ToggleEraser,
    /// Puts the start or the destination under the cursor.
    Place(End),
    Undo,
    Redo,
    AskSize,
    Resize(Size),
    /// Opens every square.
    Clear,
    /// Begins or ends a selection at the cursor.
    Select,
    Use(Tool),
    /// Takes the selection or a piece in hand, to move it.
    PickUp,
    /// Pastes what is in hand at the cursor.
    PutDown,
    /// To the next way of mirroring what is drawn.
    TurnMirror,
    /// Opens the menu of boards that can be made.
    OfferGenerating,
    /// Asks how many moves a new puzzle should take.
    AskMoves,
    /// Asks how many moves this board should take once its path is unique.
    AskUniqueMoves,
    Generate(Making),
    /// Opens the menu of pieces.
    OfferLeapers,
    /// Asks for the two sides of any leap.
    AskLeaper,
    ChooseLeaper(Leaper),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Making {
    /// A puzzle of a level.
    Graded(Difficulty),
    Puzzle {
        moves: usize,
    },
    Maze,
    Random,
    /// Adds blocks to this board, so that it has one shortest path.
    Unique {
        moves: Option<usize>,
    },
    /// Adds blocks to this board, so that its path is longer.
    Longer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChessCommand {
    /// Asks which piece to put under the cursor.
    AskPiece,
    Put(Piece),
    /// A stop that is made in the best order.
    ToggleTarget,
    /// A stop that is made in turn.
    ToggleVia,
    /// Turns this rule for attacked squares on, or off again.
    Allow(Attacked),
    /// Has the other colour move.
    ChangeSides,
    RemovePieces,
    RemoveStops,
    RemoveDestination,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewCommand {
    /// The cursor.
    Move(Direction),
    /// The view, without the cursor.
    Pan(Direction),
    Page(i64),
    Zoom(Towards),
    /// Zooms until the whole board is in sight.
    Fit,
    /// Between White's side and Black's.
    TurnView,
    AskSquare,
    GoTo(Square),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayCommand {
    PlayOrPause,
    Step(isize),
    /// To this step, or the last.
    Seek(usize),
    Speed(isize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// Copies the board with the numbers that the mode shows.
    CopyNumbers,
    CopyFen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathCommand {
    TurnOverlay(isize),
    ShowOverlay(Overlay),
    /// To another path that is as short.
    NextPath,
    PreviousPath,
    /// Opens the fewest squares that make a path.
    Unblock,
    /// Shows the fewest squares to block to leave no path.
    ToggleCut,
    /// Looks for a board that the user's program gets wrong.
    Hunt,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::VariantArray)]
pub enum Overlay {
    #[default]
    None,
    Distances,
    Parents,
    Routes,
    WhatIf,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SearchCommand {
    /// By one move that the search tries.
    ByMove(isize),
    /// By all the squares at one distance.
    ByLevel(isize),
    TurnAlgorithm(isize),
    /// Shows or hides the figures of all five searches.
    Compare,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TourCommand {
    TurnMethod(isize),
    /// Seeks this kind of tour, or a closed one again.
    ToggleGoal(Goal),
    /// Counts all the tours of the board.
    Count,
    /// Replays a tourney's cycles being joined.
    ToggleJoining,
    /// Between numbers and lines.
    TurnStyle,
    /// Scrambles the moves, so that the method leaves no pattern.
    Obfuscate,
    /// With a new seed.
    Another,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayCommand {
    /// Puts the cursor on the next legal move.
    Aim(isize),
    /// Moves the knight to the cursor.
    Jump,
    /// Whether letters name squares, or are commands.
    ToggleTyping,
    TakeBack,
    Restart,
    /// Between reaching the destination and visiting every square.
    ChangeGame,
    Hint,
    /// Has the solver finish the user's tour.
    Finish,
    OfferDrills,
    /// Leaves this board for a new puzzle or drill.
    Deal(Dealing),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dealing {
    /// Another of the kind that is on the board.
    Next,
    Queen,
    Pawns,
    Stars,
    /// A new destination on this board.
    Target,
    /// Every square of this position that is not attacked.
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
