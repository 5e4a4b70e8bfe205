//! Search mode in words. The answer is not given away before the walk back has ended.

use knightpath::draw::{Picture, Role, SearchPicture};
use knightpath::path::{Algorithm, MAX_TRACED_SQUARES, Side, Step, Try, TryOutcome};
use knightpath::words::{counted, grouped};

use super::pseudocode::{self, Line};
use super::{PANEL_ROWS, SearchMode, compare};
use crate::tui::action::{Command, SearchCommand};
use crate::tui::editor::Editor;
use crate::tui::modes::panel::{Panel, Tone};

const TRY_ROWS: usize = 3;
const MOST_QUEUE_ROWS: usize = 6;

pub fn describe(mode: &SearchMode, editor: &Editor, panel: &mut Panel) {
    if editor.board().size().area() > MAX_TRACED_SQUARES {
        panel.say(Tone::Bad, "Too large");
        let limit = grouped(MAX_TRACED_SQUARES);
        return panel.text(format!(
            "A lesson has a limit of {limit} squares. Path mode takes this board."
        ));
    }
    if let Err(contents) = editor.position().one_leg() {
        return panel.unsupported(contents);
    }
    if !editor.position().has_ends() {
        return panel.missing_end(editor.position());
    }
    let Some(lesson) = mode.lesson(editor) else {
        return panel.quiet("Searching…");
    };
    let number = editor.replay.step();
    if let Some(scores) = mode.scores.answer() {
        panel.say(Tone::Answer, compare::HEADLINE);
        compare::table(scores, Some(mode.algorithm), panel);
        panel.replay_bar();
    } else {
        describe_step(&lesson, number, panel);
    }
    // The beginning of the cursor's chain of parents.
    for (count, parent) in lesson
        .trace
        .step(number)
        .chain(editor.cursor())
        .enumerate()
        .skip(1)
        .take(3)
    {
        let name = if count < 3 {
            editor.board().size().name(parent)
        } else {
            "…".into()
        };
        panel.status += &format!("{}← {name}", if count > 1 { " " } else { "" });
    }
    panel.hints = vec![
        (Command::Search(SearchCommand::ByMove(1)), "try a move"),
        (Command::Search(SearchCommand::ByLevel(1)), "level"),
    ];
}

pub fn describe_step(lesson: &SearchPicture, number: usize, panel: &mut Panel) {
    let algorithm = lesson.trace.algorithm();
    let step = lesson.trace.step(number);
    let (tried, untried) = lesson.tries(number);
    let line = what_happens(lesson, number, &tried, &untried, panel);
    panel.rows.resize_with(1 + TRY_ROWS, Vec::new);
    let unseen = untried
        .iter()
        .filter(|next| next.outcome == TryOutcome::New);
    let unseen = Vec::from_iter(unseen.map(|next| next.to));
    frontier(lesson, step, &unseen, panel);
    panel.replay_bar();
    panel.gap();
    panel.row([
        panel.key_of(Command::Search(SearchCommand::TurnAlgorithm(1))),
        Tone::Plain.of(format!(" {}  ", algorithm.title())),
        panel.key_of(Command::Search(SearchCommand::Compare)),
        Tone::Quiet.of(" compare"),
    ]);
    pseudocode::describe(algorithm, line, panel);
    let counts = format!(
        "{} expanded · {} seen",
        grouped(step.expanded()),
        grouped(step.seen() - unseen.len())
    );
    panel.row([Tone::Plain.of(counts)]);
    panel.begin_legend();
    let waiting = match algorithm {
        Algorithm::Astar => "waiting: moves+guess=sum",
        Algorithm::Greedy => "waiting, guess 2 to go",
        Algorithm::Bfs | Algorithm::Bidirectional | Algorithm::Dfs => "waiting, 2 moves away",
    };
    panel.swatch(Tone::Tile(Role::Reach), "2", waiting);
    panel.swatch(Tone::Fill(Role::Seen), "1", "taken");
    panel.swatch(Tone::Fill(Role::Seen), "a1", "its parent");
}

/// The headline and the rows under it. Returns the line of pseudocode that has just run.
fn what_happens(
    lesson: &SearchPicture,
    number: usize,
    tried: &[Try],
    untried: &[Try],
    panel: &mut Panel,
) -> Line {
    let path = lesson.trace.path();
    let name = |square| lesson.board().size().name(square);
    let is_over = number == lesson.steps() && untried.is_empty();
    let Some(taken) = lesson.trace.step(number).taken() else {
        panel.say(Tone::Answer, "Begin at the start");
        panel.quiet("Only the start is waiting.");
        return Line::Begin;
    };
    if let Some(place) = lesson.walked_to(number) {
        if is_over {
            panel.say(Tone::Good, counted(path.len() - 1, "move"));
            panel.quiet("The parents have led all the way back to the start.");
        } else {
            panel.say(
                Tone::Answer,
                format!("Walk back from {}", name(path[place])),
            );
            panel.quiet(format!(
                "The square before it is {}.",
                name(path[place - 1])
            ));
        }
        return Line::Finish;
    }
    if is_over {
        panel.say(Tone::Bad, "No path");
        panel.quiet("Nothing is left to take.");
        return Line::Loop;
    }
    let whence = if taken.side == Side::Start {
        "away"
    } else {
        "from D"
    };
    panel.row([Tone::Answer.of(format!(
        "Take {}, {} {whence}",
        name(taken.square),
        counted(taken.depth, "move")
    ))]);
    if tried.is_empty() && untried.is_empty() && path.last() == Some(&taken.square) {
        panel.quiet("It is the destination.");
        return Line::Finish;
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
    panel.flow(tried.iter().map(spelled), TRY_ROWS);
    match tried.last().map(|next| next.outcome) {
        None => Line::Take,
        Some(TryOutcome::Meets) => Line::Finish,
        Some(_) if lesson.tried.is_none() => Line::Moves,
        Some(TryOutcome::Seen | TryOutcome::Blocked) => Line::Test,
        Some(TryOutcome::Shorter) => Line::Point,
        Some(TryOutcome::New | TryOutcome::Raised) => Line::Add,
    }
}

/// How many squares wait, and as many of them as there is room for, the next first. A heap shows what orders it.
fn frontier(lesson: &SearchPicture, step: Step, unseen: &[knightpath::Square], panel: &mut Panel) {
    let algorithm = lesson.trace.algorithm();
    let count = match step.waiting() - unseen.len() {
        0 => ": empty".into(),
        count => format!(": {} waiting", grouped(count)),
    };
    panel.row([Tone::Plain.of(algorithm.container()), Tone::Quiet.of(count)]);
    let entry = |square| {
        let name = lesson.board().size().name(square);
        Tone::Answer.of(match step.reached(square).filter(|_| algorithm.guesses()) {
            Some(reached) => format!("{name}:{}  ", lesson.rating(reached)),
            None => name + " ",
        })
    };
    let rows = 2 + panel.height.saturating_sub(PANEL_ROWS.into()) / 3;
    panel.flow(
        step.frontier()
            .filter(|square| !unseen.contains(square))
            .map(entry),
        rows.min(MOST_QUEUE_ROWS),
    );
}
