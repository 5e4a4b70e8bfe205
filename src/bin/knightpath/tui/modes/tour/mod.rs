//! Tour mode: the tour for the board as it stands, or a tourney's cycles being joined.

mod panel;

use std::{sync::Arc, time::Duration};

use anyhow::{Result, ensure};
use knightpath::{
    Board, Budget, Leaper,
    draw::{ObstaclePicture, Picture, Text, TourPicture, TourStyle},
    tour::{
        CountError, Counted, Description, Goal, Method, NoTour, Request, Tour, TourKind,
        count_tours, describe, find_tour, joining_stages,
    },
    words::grouped,
};
use strum::VariantArray;

use super::{Mode, bare_picture};
use crate::tui::{
    action::{Command, FileCommand, TextForm, TourCommand},
    camera::{Sizing, SquareWidth},
    cycled,
    document::{Revision, tools::Ends},
    editor::{Editor, Manner},
    jobs::{Activity, Job, patience},
};

/// A search may last seconds even on a small board, so a frame waits only this long.
const PATIENCE: Duration = Duration::from_millis(12);
/// Joining is shown in at most this many stages, and in fewer where they would hold more squares than this.
const MAX_STAGES: usize = 64;
const MAX_STAGED_SQUARES: usize = 1 << 23;
/// Seeds stay short enough to type again.
const SEEDS: usize = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Subject {
    revision: Revision,
    request: Request,
}

#[derive(Debug)]
pub struct TourMode {
    request: Request,
    /// Whether the replay is of the cycles being joined, and not of the moves.
    is_joining: bool,
    style: TourStyle,
    /// A tour from a file, shown until the board or the request changes.
    given: Option<(Subject, Arc<Tour>)>,
    job: Job<(Subject, bool), Result<TourPicture, NoTour>>,
    description: Job<Subject, Description>,
    /// How many tours there are. It is kept for as long as the board and the kind of tour stay the same.
    count: Job<(Revision, Counted), Result<String, CountError>>,
}

impl Mode for TourMode {
    fn manner(&self) -> Manner {
        Manner {
            ends: Ends::Ordinary,
            ..Manner::default()
        }
    }

    fn update(&mut self, editor: &mut Editor) {
        let subject = self.subject(editor);
        if self
            .count
            .is_about(&(subject.revision, self.counted(editor)))
        {
            self.count.poll();
        } else {
            self.count.forget();
        }
        let Ok(board) = editor.position().plain().cloned() else {
            editor.replay.clear();
            return self.rest();
        };
        self.given.take_if(|(given, _)| *given != subject);
        if self.job.key().is_none_or(|(asked, _)| *asked != subject) {
            self.is_joining = false;
        }
        let is_joining = self.is_joining;
        if !self.job.is_about(&(subject, is_joining)) {
            editor.replay.clear();
        }
        let given = self.given.as_ref().map(|(_, tour)| tour.clone());
        self.job
            .ask((subject, is_joining), PATIENCE, move |budget| {
                Ok(seek(&board, &subject.request, given, is_joining, budget))
            });
        match self.tour(editor).filter(|_| !is_joining).cloned() {
            Some(tour) => {
                self.description
                    .ask(subject, patience(editor.board().area(), 0), move |budget| {
                        describe(&tour, budget)
                    })
            }
            None => self.description.forget(),
        }
        editor
            .replay
            .fit(self.found().map_or(0, Picture::steps), editor.now);
    }

    fn picture(&self, editor: &Editor) -> Arc<dyn Picture> {
        match self.found() {
            Some(picture) => Arc::new(picture.styled(self.style)),
            None if editor.position().plain().is_err() => {
                bare_picture(editor.position(), Leaper::KNIGHT)
            }
            None => Arc::new(ObstaclePicture {
                board: editor.board().clone(),
                blamed: self.failure().map(NoTour::blamed).unwrap_or_default(),
                caption: self.headline(editor).into(),
            }),
        }
    }

    fn activity(&self) -> Option<Activity> {
        let studying = self
            .count
            .activity("counting")
            .or(self.description.activity("describing"));
        self.job.activity("seeking a tour").or(studying)
    }

    fn holds_up(&self, command: Command) -> bool {
        let needs_tour = match command {
            Command::File(FileCommand::Export | FileCommand::CopyNumbers) => true,
            Command::Tour(TourCommand::ToggleJoining) => {
                self.request.goal == Goal::Tourney || self.given.is_some()
            }
            _ => false,
        };
        needs_tour && self.job.is_working()
    }

    fn exports(&self, editor: &Editor) -> Vec<TextForm> {
        self.tour(editor).map_or(Vec::new(), TextForm::of_tour)
    }

    fn leaper(&self, _: &Editor) -> Leaper {
        Leaper::KNIGHT
    }

    fn sizing(&self, editor: &Editor) -> Sizing {
        let numbered = self
            .tour(editor)
            .filter(|_| self.style == TourStyle::Numbers);
        let least = numbered.map_or(0, |tour| Text::Number(tour.squares()).width() as i64 + 1);
        Sizing {
            square_width: SquareWidth {
                wanted: least,
                least,
            },
            ..Sizing::default()
        }
    }

    fn rest(&mut self) {
        self.job.forget();
        self.description.forget();
        self.count.rest();
    }

    fn close(&mut self) {
        self.count.forget();
        self.is_joining = false;
    }
}

impl TourMode {
    pub fn new(editor: &Editor, seed: u64, given: Option<Tour>) -> Self {
        let mut mode = Self {
            request: Request::new(seed),
            is_joining: false,
            style: TourStyle::Automatic,
            given: None,
            job: Job::default(),
            description: Job::default(),
            count: Job::default(),
        };
        mode.given = given.map(|tour| (mode.subject(editor), tour.into()));
        mode
    }

    pub fn run(&mut self, command: TourCommand, editor: &mut Editor) -> Result<()> {
        let request = &mut self.request;
        match command {
            TourCommand::TurnMethod(by) => {
                request.method = cycled(Method::VARIANTS, request.method, by)
            }
            TourCommand::ToggleGoal(goal) => {
                request.goal = if request.goal == goal {
                    Goal::Closed
                } else {
                    goal
                }
            }
            TourCommand::Obfuscate => request.obfuscate = !request.obfuscate,
            TourCommand::Another => request.seed = editor.random.below(SEEDS) as u64,
            TourCommand::Count => {
                let (board, counted) = (editor.board().clone(), self.counted(editor));
                self.count.ask(
                    (editor.revision(), counted),
                    Duration::ZERO,
                    move |budget| Ok(count_tours(&board, counted, budget).map(grouped)),
                );
            }
            TourCommand::ToggleJoining => {
                ensure!(
                    self.can_join(editor),
                    "There are no cycles to join. t shows a tourney"
                );
                self.is_joining = !self.is_joining;
            }
            TourCommand::TurnStyle => {
                let window = editor.viewport().window();
                let has_numbers = self
                    .style
                    .shows_numbers(editor.board().open_count(), window);
                self.style = if has_numbers || self.style == TourStyle::Numbers {
                    TourStyle::Lines
                } else {
                    TourStyle::Numbers
                };
            }
        }
        Ok(())
    }

    fn subject(&self, editor: &Editor) -> Subject {
        Subject {
            revision: editor.revision(),
            request: Request {
                from: editor.board().start(),
                ..self.request
            },
        }
    }

    fn counted(&self, editor: &Editor) -> Counted {
        match self.request.goal {
            Goal::Open => Counted::Open {
                from: editor.board().start(),
                to: None,
            },
            Goal::Closed | Goal::Tourney | Goal::Symmetric => Counted::Closed,
        }
    }

    fn found(&self) -> Option<&TourPicture> {
        self.job.answer()?.as_ref().ok()
    }

    fn failure(&self) -> Option<&NoTour> {
        self.job.answer()?.as_ref().err()
    }

    /// The tour on show.
    fn tour(&self, editor: &Editor) -> Option<&Arc<Tour>> {
        Some(self.found()?.stage(editor.replay.step()))
    }

    fn can_join(&self, editor: &Editor) -> bool {
        self.is_joining
            || self
                .tour(editor)
                .is_some_and(|tour| tour.kind() == TourKind::Tourney)
    }

    fn headline(&self, editor: &Editor) -> &'static str {
        match self.job.answer() {
            None => "Searching…",
            Some(Ok(picture)) => match picture.stage(editor.replay.step()).kind() {
                TourKind::Closed => "Closed tour",
                TourKind::Open => "Open tour",
                TourKind::Tourney => "Tourney",
            },
            Some(Err(failure)) => match failure {
                NoTour::Impossible(_) => "No tour",
                NoTour::UnfitMethod(_) => "Method does not fit",
                _ => "Undecided",
            },
        }
    }
}

fn seek(
    board: &Board,
    request: &Request,
    given: Option<Arc<Tour>>,
    is_joining: bool,
    budget: &Budget,
) -> Result<TourPicture, NoTour> {
    let tour = match given {
        Some(tour) => Arc::unwrap_or_clone(tour),
        None => find_tour(board, request, budget)?,
    };
    let most = (MAX_STAGED_SQUARES / board.area()).clamp(1, MAX_STAGES);
    let stages = if is_joining {
        joining_stages(&tour, request, most, budget)?
    } else {
        vec![tour]
    };
    budget.check()?;
    Ok(TourPicture::new(
        stages.into_iter().map(Tour::indexed),
        TourStyle::Automatic,
    ))
}
