//! A step of a search in words. The answer is not given away before the walk back has ended.

use std::sync::Arc;

use knightpath::{
    board::End,
    draw::{Aside, Picture, SearchPicture},
    path::{Try, TryOutcome},
    words::{counted, grouped},
};

use super::{
    Row, SLIDE_WIDTH, Tone, flow, on_a_slide,
    pseudocode::{self, Line},
    wrapped,
};

const TRY_ROWS: usize = 3;
const SLIDE_QUEUE_ROWS: usize = 2;

#[derive(Debug)]
pub struct StepText {
    /// What has just happened, and what is waiting.
    pub progress: Vec<Row>,
    /// The pseudocode, and the counts so far.
    pub code: Vec<Row>,
}

/// What stands beside the board on each slide.
pub fn slides(lesson: SearchPicture) -> Aside {
    Arc::new(move |number| {
        let StepText { mut progress, code } =
            describe(&lesson, number, SLIDE_WIDTH, SLIDE_QUEUE_ROWS);
        progress.extend([
            Vec::new(),
            vec![Tone::Plain.of(lesson.trace.algorithm.title())],
        ]);
        progress.into_iter().chain(code).map(on_a_slide).collect()
    })
}

pub fn describe(
    lesson: &SearchPicture,
    number: usize,
    width: usize,
    queue_rows: usize,
) -> StepText {
    let algorithm = lesson.trace.algorithm;
    let step = lesson.trace.step(number);
    let (tried, untried) = lesson.tries(number);
    let (line, mut progress) = what_happens(lesson, number, &tried, &untried, width);
    progress.resize_with(1 + TRY_ROWS, Vec::new);

    let unseen = untried
        .iter()
        .filter(|next| next.outcome == TryOutcome::New);
    let unseen = Vec::from_iter(unseen.map(|next| next.to));
    let count = match step.waiting() - unseen.len() {
        0 => ": empty".into(),
        count => format!(": {} waiting", grouped(count)),
    };
    progress.push(vec![
        Tone::Plain.of(algorithm.container()),
        Tone::Quiet.of(count),
    ]);
    // The next to be taken comes first. A heap shows what orders it.
    let entry = |square| {
        let name = lesson.board().name(square);
        Tone::Answer.of(match step.reached(square).filter(|_| algorithm.guesses()) {
            Some(reached) => format!("{name}:{}  ", lesson.rating(reached)),
            None => name + " ",
        })
    };
    let waiting = step.frontier().filter(|square| !unseen.contains(square));
    progress.extend(flow(waiting.map(entry), width, queue_rows));

    let mut code = pseudocode::rows(algorithm, line);
    let counts = format!(
        "{} expanded · {} seen",
        grouped(step.number),
        grouped(step.seen() - unseen.len())
    );
    code.push(vec![Tone::Plain.of(counts)]);
    StepText { progress, code }
}

/// The line of pseudocode that has just run, and the headline with the rows under it.
fn what_happens(
    lesson: &SearchPicture,
    number: usize,
    tried: &[Try],
    untried: &[Try],
    width: usize,
) -> (Line, Vec<Row>) {
    let path = &lesson.trace.path;
    let name = |square| lesson.board().name(square);
    let is_over = number == lesson.steps() && untried.is_empty();
    let says = |line, headline, remark: &str| {
        let mut rows = wrapped(Tone::Quiet, remark, width);
        rows.insert(0, vec![headline]);
        (line, rows)
    };
    let Some(taken) = lesson.trace.step(number).taken() else {
        return says(
            Line::Begin,
            Tone::Answer.of("Begin at the start"),
            "Only the start is waiting.",
        );
    };
    match lesson.walked_to(number) {
        Some(_) if is_over => {
            return says(
                Line::Finish,
                Tone::Good.of(counted(path.len() - 1, "move")),
                "The parents have led all the way back to the start.",
            );
        }
        Some(place) => {
            let headline = Tone::Answer.of(format!("Walk back from {}", name(path[place])));
            return says(
                Line::Finish,
                headline,
                &format!("The square before it is {}.", name(path[place - 1])),
            );
        }
        None if is_over => {
            return says(
                Line::Loop,
                Tone::Bad.of("No path"),
                "Nothing is left to take.",
            );
        }
        None => {}
    }

    let whence = if taken.side == End::Start {
        "away"
    } else {
        "from D"
    };
    let headline = Tone::Answer.of(format!(
        "Take {}, {} {whence}",
        name(taken.square),
        counted(taken.depth, "move")
    ));
    if tried.is_empty() && untried.is_empty() && path.last() == Some(&taken.square) {
        return says(Line::Finish, headline, "It is the destination.");
    }
    let spelled = |next: &Try| {
        let word = if next.outcome == TryOutcome::Blocked {
            "wall"
        } else {
            next.outcome.into()
        };
        let tone = if next.outcome.is_refusal() {
            Tone::Quiet
        } else {
            Tone::Good
        };
        tone.of(format!("{} {word:4}  ", name(next.to)))
    };
    let mut rows = flow(tried.iter().map(spelled), width, TRY_ROWS);
    rows.insert(0, vec![headline]);
    let line = match tried.last().map(|next| next.outcome) {
        None => Line::Take,
        Some(TryOutcome::Meets) => Line::Finish,
        Some(_) if !lesson.is_partial(number) => Line::Moves,
        Some(TryOutcome::Seen | TryOutcome::Blocked) => Line::Test,
        Some(TryOutcome::Shorter) => Line::Point,
        Some(TryOutcome::New | TryOutcome::Raised) => Line::Add,
    };
    (line, rows)
}
