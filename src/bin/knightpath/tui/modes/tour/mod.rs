//! Tour mode: the tour for the board as it stands, or a tourney's cycles being joined.

mod commands;
mod panel;
mod study;

use std::sync::Arc;
use std::time::Duration;

use knightpath::draw::{
    ObstaclePicture, PathPicture, Picture, PositionPicture, Text, TourPicture, TourStyle,
};
use knightpath::{Board, Budget, Leaper, Square};

use knightpath::tour::{IndexedTour, NoTour, Request, Tour, TourKind, find_tour, joining_stages};

use self::study::Study;
use super::panel::Panel;
use super::replay::Replay;
use super::start::{Review, Start};
use crate::tui::document::Revision;
use crate::tui::editor::Editor;
use crate::tui::files::content::Content;
use crate::tui::input::command::Group;
use crate::tui::mode::{Basic, Mode};
use crate::tui::tools::Ends;
use crate::tui::view::camera::SquareWidth;
use crate::tui::view::layout::Wishes;
use crate::tui::work::{Activity, Job, Pace};

/// A search may last seconds even on a small board, so a frame waits only this long.
const PACE: Pace = Pace::Awaited(Duration::from_millis(12));
/// Joining is shown in at most this many stages, and in fewer where they would hold more squares than this.
const MAX_STAGES: usize = 64;
const MAX_STAGED_SQUARES: usize = 1 << 23;

#[derive(Clone, Copy, PartialEq)]
struct Subject {
    revision: Revision,
    request: Request,
}

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Moves,
    Joining,
}

struct Failure {
    cause: NoTour,
    blamed: Arc<[Square]>,
}

pub struct TourMode {
    request: Request,
    showing: Showing,
    style: TourStyle,
    /// A tour from a file, shown until the board or the request changes.
    saved: Option<(Subject, Arc<Tour>)>,
    job: Job<(Subject, Showing), Result<TourPicture, Failure>>,
    study: Study,
    replay: Replay,
}

impl TourMode {
    pub fn new(start: &mut Start) -> Self {
        let mut mode = Self {
            request: Request::new(start.seed),
            showing: Showing::Moves,
            style: TourStyle::Automatic,
            saved: None,
            job: start.editor.job(),
            study: Study::new(start.editor),
            replay: Replay::new(),
        };
        match start.review.take() {
            Some(Review::Tour(tour)) => {
                mode.saved = Some((mode.subject(start.editor), tour.into()))
            }
            other => start.review = other,
        }
        mode
    }

    fn subject(&self, editor: &Editor) -> Subject {
        Subject {
            revision: editor.document().revision(),
            request: Request {
                from: editor.board().start(),
                ..self.request
            },
        }
    }

    fn found(&self) -> Option<&TourPicture> {
        self.job.answer()?.as_ref().ok()
    }

    /// The tour on show.
    fn tour(&self) -> Option<&IndexedTour> {
        self.found()
            .map(|picture| picture.stage(self.replay.step()))
    }

    fn failure(&self) -> Option<&Failure> {
        self.job.answer()?.as_ref().err()
    }

    fn can_join(&self) -> bool {
        self.showing == Showing::Joining
            || self
                .tour()
                .is_some_and(|tour| tour.tour().kind() == TourKind::Tourney)
    }

    fn headline(&self) -> &'static str {
        match (
            self.tour().map(|tour| tour.tour().kind()),
            self.failure().map(|failure| &failure.cause),
        ) {
            (Some(TourKind::Closed), _) => "Closed tour",
            (Some(TourKind::Open), _) => "Open tour",
            (Some(TourKind::Tourney), _) => "Tourney",
            (None, Some(NoTour::Impossible(_))) => "No tour",
            (None, Some(NoTour::Misfit(_))) => "Method does not fit",
            (None, Some(NoTour::Undecided)) => "Undecided",
            (None, None) => "Searching…",
        }
    }
}

fn seek(
    board: &Board,
    request: &Request,
    saved: Option<&Tour>,
    showing: Showing,
    budget: &Budget,
) -> Result<TourPicture, NoTour> {
    let tour = match saved {
        Some(tour) => tour.clone(),
        None => find_tour(board, request, budget)?,
    };
    let stages = match showing {
        Showing::Moves => vec![tour],
        Showing::Joining => {
            let most = (MAX_STAGED_SQUARES / board.size().area()).clamp(1, MAX_STAGES);
            joining_stages(&tour, request, most, budget)?
        }
    };
    budget.check()?;
    Ok(TourPicture::new(
        stages.into_iter().map(IndexedTour::ready).collect(),
        TourStyle::Automatic,
    ))
}

impl Mode for TourMode {
    fn commands() -> Vec<Group<Self>> {
        commands::all()
    }

    fn about() -> &'static str {
        commands::ABOUT
    }

    fn basics() -> &'static [Basic] {
        commands::BASICS
    }

    fn update(&mut self, editor: &Editor) {
        let Ok(board) = editor.position().plain().cloned() else {
            self.replay.clear();
            return self.rest();
        };
        let subject = self.subject(editor);
        self.saved.take_if(|(saved, _)| *saved != subject);
        if self.job.key().is_none_or(|(asked, _)| *asked != subject) {
            self.showing = Showing::Moves;
        }
        let showing = self.showing;
        if self.job.key() != Some(&(subject, showing)) {
            self.replay.clear();
        }
        let saved = self.saved.as_ref().map(|(_, tour)| tour.clone());
        let studied = board.clone();
        self.job.ask((subject, showing), PACE, move |budget| {
            Ok(
                seek(&board, &subject.request, saved.as_deref(), showing, budget).map_err(
                    |cause| {
                        let blamed = match &cause {
                            NoTour::Impossible(obstacle) => obstacle.squares().into(),
                            _ => Arc::default(),
                        };
                        Failure { cause, blamed }
                    },
                ),
            )
        });
        let tour = self
            .tour()
            .filter(|_| showing == Showing::Moves)
            .map(|tour| tour.tour().clone());
        self.study.update(subject, &studied, tour);
        self.replay
            .fit(self.found().map_or(0, Picture::steps), editor.now());
    }

    fn picture(&self, editor: &Editor) -> Arc<dyn Picture> {
        if editor.position().plain().is_err() {
            let board = PathPicture::unsolved(editor.board().clone(), Leaper::KNIGHT);
            return PositionPicture::around(Arc::new(board), editor.position(), None);
        }
        match self.found() {
            Some(picture) => Arc::new(picture.styled(self.style)),
            None => Arc::new(ObstaclePicture {
                board: editor.board().clone(),
                blamed: self
                    .failure()
                    .map(|failure| failure.blamed.clone())
                    .unwrap_or_default(),
                caption: self.headline(),
            }),
        }
    }

    fn panel<'a>(&'a self, editor: &'a Editor) -> Panel<'a> {
        panel::panel(self, editor)
    }

    fn replay(&self) -> &Replay {
        &self.replay
    }

    fn replay_mut(&mut self) -> &mut Replay {
        &mut self.replay
    }

    fn activity(&self) -> Option<Activity> {
        self.job
            .activity("seeking a tour")
            .or(self.study.activity())
    }

    fn exports(&self, _: &Editor) -> Vec<Content> {
        self.tour()
            .map_or(Vec::new(), |tour| Content::of_tour(tour.tour()))
    }

    fn leaper(&self, _: &Editor) -> Leaper {
        Leaper::KNIGHT
    }

    fn wishes(&self, _: &Editor) -> Wishes {
        let Some(tour) = self.tour().filter(|_| self.style == TourStyle::Numbers) else {
            return Wishes::default();
        };
        let least = Text::Number(tour.squares()).width() as i64 + 1;
        Wishes {
            square_width: SquareWidth {
                wanted: least,
                least,
            },
            ..Wishes::default()
        }
    }

    fn ends(&self) -> Ends {
        Ends::Ordinary
    }

    fn rest(&mut self) {
        self.job.forget();
        self.study.rest();
    }

    fn close(&mut self) {
        self.study.stop_counting();
        self.showing = Showing::Moves;
    }
}
