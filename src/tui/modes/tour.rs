//! Tour mode: the tour for the board as it stands, or a tourney's cycles being joined.

use std::time::{Duration, Instant};

use knightpath::Square;
use knightpath::internal::tour::{NoTour, Request, Tour, find_tour, joining_stages};

use crate::tui::document::{Document, Revision};
use crate::tui::job::{Job, Waker};

/// A search may last seconds even on a small board, so a frame waits only this long.
const PATIENCE: Duration = Duration::from_millis(12);
/// Joining is shown in at most this many stages, and in fewer where they would hold more squares than this.
const MAX_STAGES: usize = 64;
const MAX_STAGED_SQUARES: usize = 1 << 23;

/// A tour, indexed so that a frame reads only the squares that it shows.
pub struct Drawing {
    pub tour: Tour,
    /// For each square, its place in `order` from 1.
    numbers: Vec<u32>,
    order: Vec<u32>,
    /// Where each cycle begins in `order`, and its colour.
    cycles: Vec<(u32, u32)>,
}

impl Drawing {
    /// A cycle takes the colour that its first square has in `earlier`, so joining changes only what it joins.
    fn new(tour: Tour, earlier: Option<&Self>) -> Self {
        let size = tour.table().size();
        let (mut numbers, mut order, mut cycles) = (vec![0; size.area()], Vec::new(), Vec::new());
        for visit in tour.visits() {
            if visit.begins_cycle {
                let inherited =
                    earlier.and_then(|earlier| Some(earlier.colour(earlier.place(visit.square)?)));
                cycles.push((order.len() as u32, inherited.unwrap_or(cycles.len()) as u32));
            }
            let index = (visit.square.row * size.width + visit.square.col) as usize;
            order.push(index as u32);
            numbers[index] = order.len() as u32;
        }
        Self {
            tour,
            numbers,
            order,
            cycles,
        }
    }

    pub fn squares(&self) -> usize {
        self.order.len()
    }

    /// The place of a square in the order, from 0.
    pub fn place(&self, square: Square) -> Option<usize> {
        let size = self.tour.table().size();
        size.contains(square)
            .then(|| self.numbers[(square.row * size.width + square.col) as usize] as usize)?
            .checked_sub(1)
    }

    /// The place after the last is the first again.
    pub fn square(&self, place: usize) -> Square {
        let (index, width) = (
            i64::from(self.order[place % self.order.len()]),
            self.tour.table().size().width,
        );
        Square::new(index / width, index % width)
    }

    /// The cycle that a place belongs to, from 0.
    pub fn cycle(&self, place: usize) -> usize {
        self.cycles
            .partition_point(|&(first, _)| first as usize <= place)
            - 1
    }

    pub fn colour(&self, place: usize) -> usize {
        self.cycles[self.cycle(place)].1 as usize
    }
}

/// One drawing for a tour, or one for each stage of joining.
type Stages = Result<Vec<Drawing>, NoTour>;

pub struct TourMode {
    pub request: Request,
    pub joining: bool,
    /// A tour from a file, shown until the board or the request changes.
    saved: Option<(Revision, Request, Tour)>,
    job: Job<(Revision, Request, bool), Stages>,
}

impl TourMode {
    pub fn new(seed: u64, waker: &Waker) -> Self {
        Self {
            request: Request::new(seed),
            joining: false,
            saved: None,
            job: Job::new(waker),
        }
    }

    pub fn show_saved(&mut self, document: &Document, tour: Tour) {
        self.saved = Some((document.revision(), self.request, tour));
    }

    pub fn is_saved(&self) -> bool {
        self.saved.is_some()
    }

    /// True when the answer is new.
    pub fn refresh(&mut self, document: &Document) -> bool {
        let (revision, board) = (document.revision(), document.board().clone());
        self.saved
            .take_if(|saved| (saved.0, saved.1) != (revision, self.request));
        let request = Request {
            from: board.start(),
            ..self.request
        };
        self.joining &= self
            .job
            .key()
            .is_some_and(|asked| (asked.0, asked.1) == (revision, request));
        let (question, joining) = ((revision, request, self.joining), self.joining);
        if self.job.key() == Some(&question) {
            return self.job.collect(Duration::ZERO);
        }
        let saved = self.saved.as_ref().map(|(.., tour)| tour.clone());
        self.job.ask(question, PATIENCE, move |budget| {
            let most = (MAX_STAGED_SQUARES / board.size().area()).clamp(1, MAX_STAGES);
            let tour = saved.map_or_else(|| find_tour(&board, &request, budget), Ok);
            let tours = tour.and_then(|tour| {
                if joining {
                    joining_stages(&tour, &request, most, budget)
                } else {
                    Ok(vec![tour])
                }
            });
            budget.check()?;
            Ok(tours.map(|tours| {
                let mut stages: Vec<Drawing> = Vec::new();
                tours
                    .into_iter()
                    .for_each(|tour| stages.push(Drawing::new(tour, stages.first())));
                stages
            }))
        })
    }

    pub fn rest(&mut self) {
        self.job.forget();
    }

    pub fn running_since(&self) -> Option<Instant> {
        self.job.running_since()
    }

    pub fn failure(&self) -> Option<&NoTour> {
        self.job.answer()?.as_ref().err()
    }

    fn stages(&self) -> &[Drawing] {
        self.job
            .answer()
            .and_then(|stages| stages.as_ref().ok())
            .map_or(&[], |stages| stages)
    }

    /// Whether the replay runs through stages of joining, and not through moves.
    pub fn is_staged(&self) -> bool {
        self.stages().len() > 1
    }

    pub fn drawing(&self, step: usize) -> Option<&Drawing> {
        self.stages().get(step).or(self.stages().last())
    }

    pub fn replay_length(&self) -> usize {
        match self.stages() {
            [] => 0,
            [only] => only.squares() - usize::from(only.tour.cycles() != 1),
            stages => stages.len() - 1,
        }
    }
}
