//! Search mode in words. The answer is not given away before the walk back has ended.

use std::ops::RangeInclusive;

use knightpath::draw::{Picture, Role, SearchPicture};
use knightpath::path::{Algorithm, MAX_TRACED_SQUARES, Side, Step, Try, TryOutcome};
use knightpath::words::{counted, grouped};
use ratatui::layout::Size;

use super::pseudocode::{self, Line};
use super::{PANEL_ROWS, SearchMode, compare};
use crate::tui::editor::Editor;
use crate::tui::modes::panel::{Note, Panel, Swatch, Tone};

const TRY_ROWS: usize = 3;
const QUEUE_ROWS: RangeInclusive<u16> = 2..=6;

pub fn panel<'a>(mode: &SearchMode, editor: &Editor) -> Panel<'a> {
    if editor.board().size().area() > MAX_TRACED_SQUARES {
        let limit = format!(
            "A lesson has a limit of {} squares. Path mode takes this board.",
            grouped(MAX_TRACED_SQUARES)
        );
        return Panel {
            notes: vec![Note::Text(limit)],
            ..Panel::new("Too large", Tone::Bad)
        };
    }
    if let Err(contents) = editor.position().one_leg() {
        return Panel::unsupported(contents);
    }
    if let Some(panel) = Panel::missing_end(editor.position()) {
        return panel;
    }
    let Some(lesson) = mode.lesson(editor) else {
        return Panel::new("Searching…", Tone::Quiet);
    };
    let (number, room) = (mode.replay.step(), editor.regions().panel.as_size());
    let mut panel = match mode.scores.answer() {
        Some(scores) => Panel {
            notes: compare::table(scores, Some(mode.algorithm)),
            ..Panel::new(compare::HEADLINE, Tone::Answer)
        },
        None if number == 0 => {
            let mut panel = step_panel(&lesson, number, room);
            panel.notes[0] = Note::Flow {
                items: words(". takes the next square, and Enter plays it all."),
                rows: TRY_ROWS,
            };
            panel
        }
        None => step_panel(&lesson, number, room),
    };
    if let Some(Note::Row(title)) = panel.details.get_mut(1) {
        title.insert(0, ("m ".into(), Tone::Answer));
        title.extend([
            ("  v".into(), Tone::Answer),
            (" compare".into(), Tone::Quiet),
        ]);
    }
    panel.status = status(lesson.trace.step(number), editor);
    panel
}

pub fn step_panel<'a>(lesson: &SearchPicture, number: usize, room: Size) -> Panel<'a> {
    let (trace, step) = (&lesson.trace, lesson.trace.step(number));
    let name = |square| trace.board().size().name(square);
    let (tried, untried) = lesson.tries(number);
    let is_over = number == lesson.steps();
    let (headline, tone, items, line) = match (step.taken(), lesson.walked_to(number)) {
        (None, _) => (
            "Begin at the start".into(),
            Tone::Answer,
            words("Only the start is waiting."),
            Line::Begin,
        ),
        (_, Some(_)) if is_over => (
            counted(trace.path().len() - 1, "move"),
            Tone::Good,
            words("The parents have led all the way back to the start."),
            Line::Finish,
        ),
        (_, Some(place)) => {
            let parent = format!("The square before it is {}.", name(trace.path()[place - 1]));
            (
                format!("Walk back from {}", name(trace.path()[place])),
                Tone::Answer,
                words(&parent),
                Line::Finish,
            )
        }
        _ if is_over && untried.is_empty() => (
            "No path".into(),
            Tone::Bad,
            words("Nothing is left to take."),
            Line::Loop,
        ),
        (Some(taken), None) => {
            let whence = if taken.side == Side::Start {
                "away"
            } else {
                "from D"
            };
            let headline = format!(
                "Take {}, {} {whence}",
                name(taken.square),
                counted(taken.depth, "move")
            );
            let is_destination = tried.is_empty()
                && untried.is_empty()
                && trace.path().last() == Some(&taken.square);
            if is_destination {
                (
                    headline,
                    Tone::Answer,
                    words("It is the destination."),
                    Line::Finish,
                )
            } else {
                (
                    headline,
                    Tone::Answer,
                    tried
                        .iter()
                        .map(|next| spelled(&name(next.to), next.outcome))
                        .collect(),
                    line(lesson, &tried),
                )
            }
        }
    };
    let mut notes = vec![Note::Flow {
        items,
        rows: TRY_ROWS,
    }];
    notes.extend(frontier(lesson, step, &untried, room));
    let mut details = vec![
        Note::Gap,
        Note::Row(vec![(trace.algorithm().title().into(), Tone::Plain)]),
    ];
    details.extend(pseudocode::notes(trace.algorithm(), line));
    let unseen = untried
        .iter()
        .filter(|next| next.outcome == TryOutcome::New)
        .count();
    details.push(Note::Text(format!(
        "{} expanded · {} seen",
        grouped(step.expanded()),
        grouped(step.seen() - unseen)
    )));
    Panel {
        notes,
        details,
        legend: legend(trace.algorithm()),
        ..Panel::new(headline, tone)
    }
}

fn words(text: &str) -> Vec<(String, Tone)> {
    text.split(' ')
        .map(|word| (word.to_owned(), Tone::Quiet))
        .collect()
}

fn legend(algorithm: Algorithm) -> Vec<Note> {
    let waiting = match algorithm {
        Algorithm::Astar => "waiting: moves+guess=sum",
        Algorithm::Greedy => "waiting, guess 2 to go",
        Algorithm::Bfs | Algorithm::Bidirectional | Algorithm::Dfs => "waiting, 2 moves away",
    };
    vec![
        Note::Swatch(Swatch::Disc('2', Role::Reach), waiting.into()),
        Note::Swatch(Swatch::Fill("1", Role::Seen), "taken".into()),
        Note::Swatch(Swatch::Fill("a1", Role::Seen), "its parent".into()),
    ]
}

fn spelled(name: &str, outcome: TryOutcome) -> (String, Tone) {
    let word: &str = if outcome == TryOutcome::Blocked {
        "wall"
    } else {
        outcome.into()
    };
    (
        format!("{name} {word:4}"),
        if outcome.is_refusal() {
            Tone::Quiet
        } else {
            Tone::Good
        },
    )
}

/// The line of pseudocode that has just run.
fn line(lesson: &SearchPicture, tried: &[Try]) -> Line {
    match (tried.last().map(|next| next.outcome), lesson.tried) {
        (Some(TryOutcome::Meets), _) => Line::Finish,
        (None, _) => Line::Take,
        (Some(_), None) => Line::Moves,
        (Some(TryOutcome::Seen | TryOutcome::Blocked), Some(_)) => Line::Test,
        (Some(TryOutcome::Shorter), Some(_)) => Line::Point,
        (Some(TryOutcome::New | TryOutcome::Raised), Some(_)) => Line::Add,
    }
}

/// How many squares wait, and as many of them as `room` has space for, the next first. A heap shows what orders it.
fn frontier(lesson: &SearchPicture, step: Step, untried: &[Try], room: Size) -> Vec<Note> {
    let algorithm = lesson.trace.algorithm();
    let is_unseen = |square| {
        untried
            .iter()
            .any(|next| next.to == square && next.outcome == TryOutcome::New)
    };
    let entry = |square| {
        let name = lesson.board().size().name(square);
        match step.reached(square).filter(|_| algorithm.guesses()) {
            Some(reached) => format!("{name}:{}", lesson.rating(reached)),
            None => name,
        }
    };
    let count = step.waiting() - untried.iter().filter(|next| is_unseen(next.to)).count();
    let size = match count {
        0 => ": empty".into(),
        _ => format!(": {} waiting", grouped(count)),
    };
    let mut notes = vec![Note::Row(vec![
        (algorithm.container().into(), Tone::Plain),
        (size, Tone::Quiet),
    ])];
    let waiting = step.frontier().filter(|&square| !is_unseen(square));
    let mut entries = waiting.map(entry).peekable();
    let gap = if algorithm.guesses() { "  " } else { " " };
    let rows = QUEUE_ROWS.start() + room.height.saturating_sub(PANEL_ROWS) / 3;
    for left in (0..rows.min(*QUEUE_ROWS.end())).rev() {
        let mut row = String::new();
        // The last row keeps room for its ellipsis.
        let width = usize::from(room.width).saturating_sub(if left == 0 { 2 } else { 0 });
        while let Some(entry) = entries.next_if(|entry| row.len() + entry.len() <= width) {
            row = row + &entry + gap;
        }
        let is_cut = left == 0 && entries.peek().is_some();
        let row = row.trim_end().to_owned() + if is_cut { " …" } else { "" };
        notes.push(Note::Row(vec![(row, Tone::Answer)]));
    }
    notes
}

/// The beginning of the cursor's chain of parents.
fn status(step: Step, editor: &Editor) -> String {
    let mut parents = step
        .chain(editor.cursor())
        .skip(1)
        .map(|square| editor.board().size().name(square));
    let mut chain: Vec<String> = parents.by_ref().take(2).collect();
    chain.extend(parents.next().map(|_| "…".into()));
    if chain.is_empty() {
        String::new()
    } else {
        format!("← {}", chain.join(" ← "))
    }
}
