//! Every reason for which a text is refused, with the way out.

use crate::board::{BoardError, Size};
use crate::chess::{MAX_PIECES, TooManyStops};
use crate::tour::Flaw;
use crate::words::{counted, grouped};

const ANSWER_FORMS: &str = "give a number, a numbered board or a list of squares";

/// Texts in it are already printable.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(
        "this is not text that can be read; save the board as UTF-8, or UTF-16 with a byte-order mark"
    )]
    NotText,

    #[error("this block is never closed, so rows may be missing; copy all of it")]
    UnclosedFence,
    #[error(
        "this text can be read as {0}, or as {1}; write each row on its own line, with a symbol for every square"
    )]
    Ambiguous(String, String),
    #[error(
        "this line stands between rows, and is not one; remove it, or if a second grid follows it, keep one"
    )]
    BetweenRows,
    #[error("this remark has the shape of a row; correct its symbols, or remove it")]
    RowInRemark,
    #[error(
        "the text is past the limit of {} lines for one that is not plain rows",
        grouped(super::scan::MAX_LINES)
    )]
    TooManyLines,
    #[error("this could be a row, but it is outside the block; move or remove it")]
    OutsideFence,

    #[error("--legend gives '{0}' two meanings; keep one")]
    LegendClash(String),
    #[error("\"{0}\" is not a legend; write open=CHARS, blocked=CHARS, start=CHARS or dest=CHARS")]
    NotALegend(String),

    #[error(
        "the board is empty; give rows of S (start), D (destination), X (blocked) and . (open)"
    )]
    EmptyBoard,
    #[error("{0:?} is not a square; use S, D, X and ., or say what it means with --legend")]
    UnknownSymbol(char),
    #[error(
        "{0:?} could mean open or blocked; say which with --legend, such as --legend open=0 --legend blocked=1"
    )]
    Binary(char),
    #[error("{0:?} is not a square; a board is equal rows of S, D, X and .")]
    NoBoard(char),
    #[error("'…' is not a square; an editor may have put it in place of three dots")]
    Ellipsis,
    #[error(
        "a second {end}; the first is at line {line}, column {column}. Keep one, or if the text holds two grids, keep one of those"
    )]
    SecondEnd {
        end: &'static str,
        line: usize,
        column: usize,
    },
    #[error("this row has {}, but the first has {width}; make them equal", counted(*.found, "square"))]
    Ragged { found: usize, width: usize },
    #[error(
        "this row has an empty cell, which could be a square or nothing; write . for an open one, or X for a hole"
    )]
    EmptyCell,
    #[error(
        "these squares come in groups, which could be one row or several; \
             put each row on its own line, with separators between all its squares or none"
    )]
    Groups,
    #[error(
        "this is more than one square; give each square a cell of its own, and begin a remark with //"
    )]
    CrowdedCell,
    #[error(
        "this line of numbers is neither a size nor a row. If the text is a judge's input, name its format \
         with --problem; if not, remove the line, and give a leap with --piece"
    )]
    Numbers,
    #[error("the size line says {said}, but the board has {} of {}; correct one of them", counted(.size.height, "row"), counted(.size.width, "square"))]
    SizeLine { said: String, size: Size },
    #[error("a map's header has four lines: type octile, height N, width N, map")]
    MapHeader,
    #[error("the header says {said}, but the rows make {found}; correct one of them")]
    MapSize { said: Size, found: Size },

    #[error("a FEN has eight ranks with / between, such as 8/8/8/3q4/8/8/8/N7")]
    NotAFen,
    #[error(
        "this game or link has no position in it, and moves are not played; give the position's FEN"
    )]
    GameWithoutFen,
    #[error(
        "this looks like a diagram of chess pieces, which cannot be read; give the position's FEN"
    )]
    Diagram,
    #[error("this line is nearly a field; write \"{0}:\" before its values, or remove it")]
    NearlyAField(String),
    #[error("a second FEN begins here; keep one")]
    SecondFen,
    #[error("this FEN has {}, and needs 8", counted(*.0, "rank"))]
    Ranks(usize),
    #[error("rank {rank} of this FEN has {}, and needs 8", counted(*.found, "square"))]
    RankLength { rank: i64, found: i64 },
    #[error(
        "{0:?} is not a piece; a FEN's ranks have KQRBNP for White, kqrbnp for Black, and 1 to 8"
    )]
    NotAChessman(char),
    #[error("\"{0}\" is not the side to move; write w or b")]
    NotASide(String),
    #[error(
        "this line is not a field; they are version, white, black, side, attacked, via and targets"
    )]
    UnknownField,
    #[error("this board is saved as version {0}, which needs a later knightpath")]
    LaterVersion(String),
    #[error(
        "the pieces are past the limit of {}; remove some",
        grouped(MAX_PIECES)
    )]
    TooManyPieces,
    #[error(transparent)]
    Stops(#[from] TooManyStops),
    #[error("this board has {0}, which a plain board cannot hold; remove them")]
    NotPlain(crate::chess::Contents),

    #[error(
        "this could be a row, but it is not quoted or bracketed like the others; match them, or remove it"
    )]
    Unquoted,
    #[error("these quotes are empty; write . for an open square")]
    EmptyQuotes,
    #[error("these brackets are nested too deeply to be a board")]
    TooDeep,
    #[error("this bracket was never opened, so rows may be missing; copy the whole list")]
    UnopenedBracket,
    #[error("this bracket is never closed, so rows may be missing; copy the whole list")]
    UnclosedBracket,

    #[error("in this JSON, {0}")]
    Json(String),
    #[error("this JSON has no \"path\"")]
    JsonWithoutPath,
    #[error("this JSON has neither \"moves\" nor \"path\"")]
    JsonWithoutAnswer,

    #[error("the text is empty; give a move table, a numbered grid or a list of squares")]
    EmptyTour,
    #[error("this pair has a row but no column")]
    HalfPair,
    #[error(
        "these numbers are not plainly pairs; put each pair in brackets, or on a line of its own"
    )]
    RunOnPairs,
    #[error(
        "these numbers are no grid and no pairs; write the board's rows on separate lines, or name the squares"
    )]
    NoGrid,
    #[error("a second grid begins here, so the text holds two; keep one")]
    SecondGrid,
    #[error("\"{0}\" is neither a move number nor a hole (X . - _)")]
    NotANumber(String),
    #[error("{0:?} has no place in a move table, which holds 0 to 7, X and E")]
    NotADigit(char),
    #[error("the grid is {grid}, but the board is {board}")]
    OtherSize { grid: Size, board: Size },
    #[error("{}", .0.describe(&|square| format!("{} ({square})", .1.name(square))))]
    IllegalTable(Flaw, Size),

    #[error("expected {what}, but found {found}")]
    Expected { what: String, found: String },
    #[error("this case has a block on its start or its end")]
    BlockedEnd,

    #[error("the answer is empty; {ANSWER_FORMS}")]
    EmptyAnswer,
    #[error("the answer could be {0} or {1}; print only one number")]
    TwoNumbers(i64, i64),
    #[error("\"{0}\" reads as an error message, which is no answer")]
    ErrorMessage(String),
    #[error(
        "\"{0}\" denies something, so it could go with no number but -1; print the answer alone"
    )]
    Denial(String),
    #[error("this board has no move numbers on it; {ANSWER_FORMS}")]
    Unnumbered,
    #[error("cannot read \"{}\" as an answer to this {} board; {ANSWER_FORMS}", .0, .1.map_or("infinite".into(), |size| size.to_string()))]
    NotAnAnswer(String, Option<Size>),
}
