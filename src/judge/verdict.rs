//! Judging someone's answer. Any shortest path is right.

use crate::{
    Square,
    chess::{Bar, Position},
    format::{Answer, Question},
    path::{Distances, OpenBoard},
    shortest_path, unbounded,
    words::counted,
};

/// The first thing wrong with an answer.
#[derive(Debug, Default, PartialEq)]
pub struct AnswerError {
    pub description: String,
    /// Whether the description says no more than the answer does when it stands beside the right one.
    pub is_evident: bool,
    /// In a run of several cases, the one in which it lies, from 0, if that is known.
    pub case: Option<usize>,
    /// The path that was given, if any, and the place in it of the first bad move.
    pub path: Vec<Square>,
    pub step: Option<usize>,
}

impl<Text: Into<String>> From<Text> for AnswerError {
    fn from(description: Text) -> Self {
        Self {
            description: description.into(),
            ..Self::default()
        }
    }
}

/// For a right answer, gives the fewest moves if there is a path. `position` has no stops, and is `None` for the
/// infinite board. `name` writes a square for a message.
pub fn judge(
    position: Option<&Position>,
    question: Question,
    answer: Answer,
    name: &dyn Fn(Square) -> String,
) -> Result<Option<usize>, AnswerError> {
    let fewest = match position {
        Some(position) => {
            shortest_path(position.grid(), question.leaper).map(|path| path.len() - 1)
        }
        None => OpenBoard::new(None)
            .distance(question.start, question.destination)
            .map(|moves| moves as usize),
    };
    let path = answer
        .path
        .transpose()
        .map_err(|error| error.describe(name))?
        .unwrap_or_default();
    if let Some((step, description)) = first_bad_move(position, question, fewest, &path, name) {
        return Err(AnswerError {
            path,
            step: Some(step),
            ..description.into()
        });
    }
    let right = fewest.map_or(-1, |fewest| fewest as i64);
    let said = answer.moves.unwrap_or(right);
    let description = match fewest {
        _ if said == right => return Ok(fewest),
        None => format!("the answer is {said}, but there is no path, which is -1"),
        Some(fewest) if said < 0 => format!(
            "the answer is {said}, but there is a path of {}",
            counted(fewest, "move")
        ),
        Some(fewest) => {
            let way = if said > right { "long" } else { "short" };
            format!(
                "the answer is {said}, which is {} too {way}; the fewest is {fewest}",
                counted(said.abs_diff(right), "move")
            )
        }
    };
    Err(AnswerError {
        is_evident: path.is_empty(),
        path,
        ..description.into()
    })
}

/// Its place in `path`, and what is wrong with it.
fn first_bad_move(
    position: Option<&Position>,
    question: Question,
    fewest: Option<usize>,
    path: &[Square],
    name: &dyn Fn(Square) -> String,
) -> Option<(usize, String)> {
    let Question {
        start,
        destination,
        leaper,
        ..
    } = question;
    let (&first, &last) = path.first().zip(path.last())?;
    let moves = path.len() - 1;
    let named = |step: usize| format!("{step}, {} to {},", name(path[step - 1]), name(path[step]));
    if first != start {
        return Some((
            0,
            format!(
                "the path begins at {}, but the start is {}",
                name(first),
                name(start)
            ),
        ));
    }
    for (step, &to) in path.iter().enumerate().skip(1) {
        let what = match position {
            Some(position) if !position.grid().size().contains(to) => "leaves the board".into(),
            _ if !leaper.joins(path[step - 1], to) => format!("is not a {leaper}'s move"),
            Some(position) if !position.grid().is_open(to) => match position.bar(to) {
                None | Some(Bar::Wall) => "lands on a blocked square".into(),
                Some(bar) => format!(
                    "lands on a square that is {}",
                    bar.describe(position.grid().size())
                ),
            },
            _ => continue,
        };
        return Some((step, format!("move {} {what}", named(step))));
    }
    if last != destination {
        return Some((
            moves,
            format!(
                "the path ends at {}, but the destination is {}",
                name(last),
                name(destination)
            ),
        ));
    }
    let fewest = fewest.filter(|&fewest| fewest < moves)?;
    let stored = position
        .map(|position| unbounded(|budget| Distances::new(position.grid(), leaper, last, budget)));
    let mut infinite = OpenBoard::new(None);
    let mut moves_left = |square| match &stored {
        Some(distances) => distances.get(square),
        None => infinite.distance(square, last).map(|moves| moves as usize),
    };
    let step = (1..=fewest)
        .find(|&step| moves_left(path[step]) != Some(fewest - step))
        .unwrap_or(fewest + 1);
    let spare = counted(moves - fewest, "move");
    Some((
        step,
        format!(
            "the path is legal but {spare} too long: {moves} where {fewest} will do. Move {} is the first off every shortest path",
            named(step)
        ),
    ))
}
