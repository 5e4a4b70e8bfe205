//! The next puzzle, and the drills.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use knightpath::{
    Board, Budget, Leaper, Random, Size,
    board::CHESSBOARD,
    chess::{MAX_STOPS, Position},
    puzzle::{
        Difficulty, GameKind, PuzzleError, fresh_target, generate_tour_puzzle, pawn_drill,
        queen_drill, safe_square_drill, star_puzzle,
    },
    words::{capitalised, grouped},
};

use crate::{
    launch::{ModeName, Opened},
    tui::{
        action::{Action, Command, Dealing, Making, PlayCommand, table},
        dialog::{Item, List},
        editing::generating::{TIME_LIMIT, make},
        editor::Editor,
        jobs::Task,
    },
};

/// Dealt puzzles have the board's size if it is within these sides, and are 8×8 otherwise.
const DEALT_SIDES: RangeInclusive<i64> = 5..=50;
const LONGEST_TOUR_SIDE: i64 = 10;
/// For a demanding answer that is still found at once: 18 on 8×8, 112 on 50×50.
const MOVES_PER_SIDE: f64 = 2.25;

pub fn offer(editor: &mut Editor) {
    let drills = table::entries(ModeName::Play).filter(|entry| {
        matches!(entry.command, Command::Play(PlayCommand::Deal(own)) if own != Dealing::Next)
    });
    let items = drills.map(|entry| Item::new(capitalised(entry.name), entry.command));
    editor.ask(List::menu("Drills and levels", items));
}

/// The user has agreed to leave the document by now, and edits wait until the puzzle has come.
pub fn start(
    editor: &mut Editor,
    dealing: Dealing,
    kind: GameKind,
    difficulty: Option<Difficulty>,
) {
    let dealing = match dealing {
        Dealing::Next if kind == GameKind::Visit => dealing,
        Dealing::Next if editor.setup().has_stops() => Dealing::Stars,
        Dealing::Next if editor.setup().has_pieces() => Dealing::Target,
        Dealing::Next => difficulty.map_or(dealing, Dealing::Level),
        _ => dealing,
    };
    let position = editor.position().clone();
    let leaper = editor.leaper;
    let seed = editor.random.bits();
    editor.tasks.start(Task::Generating, move |budget| {
        let budget = budget.within(TIME_LIMIT);
        let dealt = deal(dealing, kind, &position, leaper, seed, &budget)?;
        Ok(Action::from(dealt).confirmed())
    });
}

fn deal(
    dealing: Dealing,
    kind: GameKind,
    old: &Position,
    leaper: Leaper,
    seed: u64,
    budget: &Budget,
) -> Result<Opened> {
    let size = old.board().size();
    let fits = DEALT_SIDES.contains(&size.width) && DEALT_SIDES.contains(&size.height);
    let size = if fits { size } else { CHESSBOARD };
    let puzzle = |making, size| {
        let board = make(making, &Board::new(size)?, leaper, seed, budget)?;
        Ok(Opened::titled(&board.into(), "Puzzle"))
    };
    let for_the_knight = |drill, title| {
        let mut opened = Opened::titled(&drill, title);
        opened.leaper = Some(Leaper::KNIGHT);
        opened.reading.note = (leaper != Leaper::KNIGHT).then(|| {
            format!("This drill is the knight's, so it replaces the {leaper}. m chooses again")
        });
        Ok(opened)
    };
    match dealing {
        Dealing::Next if kind == GameKind::Visit => {
            let blank = Board::new(Size::new(
                size.width.min(LONGEST_TOUR_SIDE),
                size.height.min(LONGEST_TOUR_SIDE),
            ))?;
            let board = generate_tour_puzzle(&blank, seed, budget).map_err(PuzzleError::from)?;
            Ok(Opened::titled(&board.into(), "Puzzle"))
        }
        Dealing::Next => {
            let long =
                (((size.area() as f64).sqrt() * MOVES_PER_SIDE) as usize).min(size.area() / 3);
            let moves = long / 3 + Random::new(seed).below(long / 2);
            puzzle(Making::Puzzle { moves }, size)
        }
        // Every level has room on a chessboard.
        Dealing::Level(level) => puzzle(
            Making::Graded(level),
            Size::new(
                size.width.max(CHESSBOARD.width),
                size.height.max(CHESSBOARD.height),
            ),
        ),
        Dealing::Queen => for_the_knight(queen_drill(), "Queen drill"),
        Dealing::Pawns => for_the_knight(pawn_drill(), "Pawn drill"),
        Dealing::Stars => Ok(Opened::titled(
            &star_puzzle(size, leaper, seed, budget)?,
            "Stars",
        )),
        Dealing::Target => {
            let target = fresh_target(old, leaper, seed, budget)?
                .context(format!("The {leaper} can reach no other square"))?;
            let mut opened = Opened::titled(old, "A new target");
            opened.reading.board.set_destination(Some(target));
            Ok(opened)
        }
        Dealing::SafeSquares => {
            ensure!(
                old.setup().has_pieces() && old.board().start().is_some(),
                "It needs a position with a knight. Paste a FEN"
            );
            let drill = safe_square_drill(old, leaper, budget)?
                .context(format!("The {leaper} has no safe move"))?;
            ensure!(
                drill.setup().check_stops().is_ok(),
                "A drill has a limit of {} squares",
                grouped(MAX_STOPS)
            );
            Ok(Opened::titled(&drill, "Safe squares"))
        }
    }
}
