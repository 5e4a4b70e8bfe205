//! Short reasons why a board has no tour. They come first because they are the easiest to follow.

use super::connect::{Break, find_break};
use super::cover::Coverer;
use super::graph::{Graph, Node, colour};
use crate::board::{Board, Square, is_dark};
use crate::tour::obstacle::{Cause, Obstacle};
use crate::tour::{Aim, Goal};

/// The colours on which the tour may end: none if it must close.
pub(in crate::tour) fn end_colours(board: &Board, aim: Aim) -> Result<&'static [usize], Obstacle> {
    let area = board.size().area();
    let mut counts = [area.div_ceil(2), area / 2];
    for square in board.blocked_squares() {
        counts[colour(square)] -= 1;
    }
    let open = aim.goal == Goal::Open;
    let colours: &[usize] = match counts[0] as i64 - counts[1] as i64 {
        _ if counts == [0, 0] => return Err(Cause::NoSquares.blaming([])),
        0 if !open => return Ok(&[]),
        0 => &[0, 1],
        1 if open => &[0],
        -1 if open => &[1],
        _ => {
            let dark = usize::from(!is_dark(board.size(), Square::new(0, 0)));
            let scarce = usize::from(counts[1] < counts[0]);
            let holes = board
                .blocked_squares()
                .filter(|&square| colour(square) == scarce);
            return Err(Cause::Colours {
                light: counts[1 - dark],
                dark: counts[dark],
                open,
            }
            .blaming(holes));
        }
    };
    match aim.from {
        Some(from) if !colours.contains(&colour(from)) => Err(Cause::StartColour.blaming([from])),
        _ => Ok(colours),
    }
}

/// Whether the colours let an open tour run between these two squares.
pub(in crate::tour) fn check_ends(board: &Board, from: Square, to: Square) -> Result<(), Obstacle> {
    if from == to && board.open_count() > 1 {
        return Err(Cause::SameEnds.blaming([from]));
    }
    let colours = end_colours(
        board,
        Aim {
            goal: Goal::Open,
            from: Some(from),
        },
    )?;
    if colours.len() == 2 && colour(from) == colour(to) {
        return Err(Cause::EndColours.blaming([from, to]));
    }
    Ok(())
}

/// Squares with too few `moves`.
pub(super) fn check_moves(
    board: &Board,
    moves: &[u8],
    aim: Aim,
    to: Option<Square>,
) -> Result<(), Obstacle> {
    let short = (0..moves.len()).filter(|&index| moves[index] & moves[index].wrapping_sub(1) == 0);
    let mut ends: Vec<Square> = short
        .map(|index| board.size().square(index))
        .filter(|&square| board.is_open(square))
        .collect();
    if aim.goal != Goal::Open {
        return if ends.is_empty() {
            Ok(())
        } else {
            Err(Cause::DeadEnds.blaming(ends))
        };
    }
    for end in [aim.from, to] {
        ends.extend(end.filter(|end| !ends.contains(end)));
    }
    if ends.len() > 2 {
        Err(Cause::TooManyEnds.blaming(ends))
    } else {
        Ok(())
    }
}

/// Separate regions, or a square that a closed tour would have to cross twice.
pub(super) fn check_connection(board: &Board, moves: &[u8], goal: Goal) -> Result<(), Obstacle> {
    if goal == Goal::Tourney {
        return Ok(());
    }
    let graph = &Graph::new(board, moves);
    match find_break(graph) {
        Some(Break::Apart(side)) => Err(Cause::Apart.blaming(graph.squares(side))),
        Some(Break::Hinge(hinge, _)) if goal == Goal::Closed => {
            Err(Cause::Hinge.blaming(graph.squares([hinge])))
        }
        _ => Ok(()),
    }
}

/// After covering has failed at `crowd`: the smallest such crowd that a few more tries turn up.
pub(super) fn crowding(
    graph: &mut Graph,
    coverer: &mut Coverer,
    mut crowd: Vec<Node>,
    goal: Goal,
) -> Obstacle {
    let (mut failures, mut effort) = (0, 0);
    for at in 0..graph.nodes.len() {
        while failures < 32 && effort < 1 << 22 && graph.has_room(graph.node(at)) {
            let gained = coverer.augment(graph, graph.node(at));
            let reached = coverer.crowd();
            effort += reached.len();
            if !gained {
                failures += 1;
                if reached.len() < crowd.len() && reached.iter().any(|&node| !graph.is_hub(node)) {
                    crowd = reached;
                }
                break;
            }
        }
    }
    if goal == Goal::Open {
        return Cause::CrowdedDespiteEnds.blaming(graph.squares(crowd));
    }
    let mut reached: Vec<Node> = crowd
        .iter()
        .flat_map(|&node| graph.neighbours(node))
        .collect();
    reached.sort_unstable();
    let supply = reached
        .chunk_by(|a, b| a == b)
        .map(|moves| moves.len().min(2))
        .sum();
    Cause::Crowded { supply }.blaming(graph.squares(crowd))
}
