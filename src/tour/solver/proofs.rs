//! Short reasons why a board has no tour. They come first because they are the easiest to follow.

use itertools::Itertools;

use super::{
    connect::{Break, find_break},
    cover::Coverer,
    graph::{Graph, Node, colour},
};
use crate::{
    Board, Square,
    board::is_dark,
    tour::{Aim, Goal, Obstacle, moves::has_two},
    words::{counted, grouped},
};

pub const DEAD_ENDS: &str =
    "Every square needs a move in and another out, but there are fewer than two at <squares>.";

/// The colours on which the tour may end: none if it must close.
pub fn end_colours(board: &Board, aim: Aim) -> Result<&'static [usize], Obstacle> {
    let area = board.area();
    let mut counts = [area.div_ceil(2), area / 2];
    for square in board.blocked_squares() {
        counts[colour(square)] -= 1;
    }
    if counts == [0, 0] {
        return Err(Obstacle::new(board, [], "Every square is blocked."));
    }
    let is_open = aim.goal == Goal::Open;
    let colours: &[usize] = match counts[0] as i64 - counts[1] as i64 {
        0 if !is_open => return Ok(&[]),
        0 => &[0, 1],
        1 if is_open => &[0],
        -1 if is_open => &[1],
        _ => return Err(uneven_colours(board, counts, aim.goal)),
    };
    let (ends, reason) = match (aim.from, aim.to) {
        (Some(from), Some(to)) if from == to && board.open_count() > 1 => (
            vec![from],
            "An open tour visits <squares> once, so it cannot both begin and end there. A closed tour returns.",
        ),
        (Some(from), _) if !colours.contains(&colour(from)) => (
            vec![from],
            "Every move changes colour, so the tour must start and end on the colour that has one square more, and <squares> is not.",
        ),
        (Some(from), Some(to)) if colours.len() == 2 && colour(from) == colour(to) => (
            vec![from, to],
            "Every move changes colour, so a tour of an even number of squares ends on the other colour, but <squares> are of one colour.",
        ),
        _ => return Ok(colours),
    };
    Err(Obstacle::new(board, ends, reason))
}

/// `counts` are of the open squares, by colour. The holes of the scarcer colour are blamed.
fn uneven_colours(board: &Board, counts: [usize; 2], goal: Goal) -> Obstacle {
    let dark = usize::from(!is_dark(board.size(), Square::new(0, 0)));
    let scarce = usize::from(counts[1] < counts[0]);
    let holes = board
        .blocked_squares()
        .filter(|&square| colour(square) == scarce)
        .collect_vec();
    let rule = if goal == Goal::Open {
        "differ in number by at most one"
    } else {
        "be equal in number"
    };
    let blame = match holes[..] {
        [] => "",
        _ if scarce == dark => ", with dark blocked at <squares>",
        _ => ", with light blocked at <squares>",
    };
    let reason = format!(
        "Every move changes colour, so light and dark squares must {rule}. There are {} light and {} dark{blame}.",
        grouped(counts[1 - dark]),
        grouped(counts[dark])
    );
    Obstacle::new(board, holes, &reason)
}

/// Squares with too few `moves`.
pub fn check_moves(board: &Board, moves: &[u8], aim: Aim) -> Result<(), Obstacle> {
    let short = (0..moves.len()).filter(|&index| !has_two(moves[index]));
    let mut ends = short
        .map(|index| board.size().square(index))
        .filter(|&square| board.is_open(square))
        .collect_vec();
    if aim.goal != Goal::Open && !ends.is_empty() {
        return Err(Obstacle::new(board, ends, DEAD_ENDS));
    }
    for end in [aim.from, aim.to] {
        ends.extend(end.filter(|end| !ends.contains(end)));
    }
    if ends.len() > 2 {
        return Err(Obstacle::new(
            board,
            ends,
            "A tour has two ends, but <squares> would each have to be one.",
        ));
    }
    Ok(())
}

/// Separate regions, or a square that a closed tour would have to cross twice.
pub fn check_connection(board: &Board, moves: &[u8], goal: Goal) -> Result<(), Obstacle> {
    if goal == Goal::Tourney {
        return Ok(());
    }
    let graph = &Graph::new(board, moves);
    match find_break(graph) {
        Some(Break::Apart(side)) => Err(Obstacle::new(
            board,
            graph.squares(side),
            "The board falls apart: no move leads from the rest of it to <squares>.",
        )),
        Some(Break::Hinge(hinge, _)) if goal == Goal::Closed => Err(Obstacle::new(
            board,
            graph.squares([hinge]),
            "<squares> is the only link between two parts of the board, and can be crossed only once.",
        )),
        _ => Ok(()),
    }
}

/// After covering has failed at `crowd`: the smallest such crowd that a few more tries turn up.
pub fn crowding(
    board: &Board,
    graph: &mut Graph,
    coverer: &mut Coverer,
    mut crowd: Vec<Node>,
    goal: Goal,
) -> Obstacle {
    const MOST_FAILURES: usize = 32;
    const MOST_EFFORT: usize = 1 << 22;
    let (mut failures, mut effort) = (0, 0);
    for at in 0..graph.nodes.len() {
        while failures < MOST_FAILURES && effort < MOST_EFFORT && graph.has_room(graph.node(at)) {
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
        return Obstacle::new(
            board,
            graph.squares(crowd),
            "Wherever the tour ends, the squares within reach of <squares> cannot take all the moves needed there.",
        );
    }
    let reached = crowd
        .iter()
        .flat_map(|&node| graph.neighbours(node))
        .counts();
    let supply: usize = reached.into_values().map(|moves| moves.min(2)).sum();
    let reason = format!(
        "<squares> need {} between them, but the squares they reach can take only {}.",
        counted(2 * crowd.len(), "move"),
        grouped(supply)
    );
    Obstacle::new(board, graph.squares(crowd), &reason)
}
