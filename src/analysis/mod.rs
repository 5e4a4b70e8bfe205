//! All that can be said of a position beyond its route, for `explain` and the editor's panel alike.

mod hindrance;
mod sentences;

use std::sync::Arc;

pub use self::{
    hindrance::Hindrance,
    sentences::{describe_cut, describe_hindrances, names},
};

use crate::{
    Board, Budget, Leaper, Square, Stoppable,
    chess::{Contents, Position},
    path::{Change, Distances, Precision, Routes, fewest_to_block, fewest_to_open, what_if},
};

/// Why a question does not apply to a position.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Inapplicable {
    #[error("needs a destination")]
    NoDestination,
    #[error("cannot take {0} into account")]
    Holds(#[from] Contents),
}

pub type Finding<T> = Result<T, Inapplicable>;

/// What stands between the knight and its goal.
#[derive(Debug)]
pub enum InTheWay {
    /// The fewest to open for a path. There are none if it has one.
    Blocks(Arc<[Square]>),
    /// The board itself: it would have no path with every square open.
    Shape,
    Pieces(Vec<Hindrance>),
    /// The first stop that is out of reach, if any is.
    Stop(Option<Square>),
}

impl InTheWay {
    pub fn blocks(&self) -> Option<Arc<[Square]>> {
        match self {
            Self::Blocks(blocks) => Some(blocks.clone()),
            Self::Shape | Self::Pieces(_) | Self::Stop(_) => None,
        }
    }
}

/// The distances and the shortest paths are found at once. What costs more searches is found when it is asked for.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub position: Arc<Position>,
    /// What the position holds besides blocks, and that counts.
    contents: Option<Contents>,
    pub leaper: Leaper,
    pub start: Square,
    pub distances: Arc<Distances>,
    pub routes: Finding<Arc<Routes>>,
    /// Only where there is just one shortest path.
    pub forks: Option<usize>,
}

impl Analysis {
    /// `start` is the position's. A count of paths with more than `exact_digits` is rounded, which is far quicker.
    pub fn new(
        position: Arc<Position>,
        leaper: Leaper,
        start: Square,
        exact_digits: usize,
        budget: &Budget,
    ) -> Stoppable<Self> {
        let distances = Distances::new(position.grid(), leaper, start, budget)?;
        let grid = position.grid();
        let mut forks = None;
        let routes = match destination(&position) {
            Ok(end) => {
                let routes = routes(grid, &distances, end, exact_digits, budget)?;
                forks = routes.forks(grid, leaper, end);
                Ok(Arc::new(routes))
            }
            Err(why) => Err(why),
        };
        Ok(Self {
            forks,
            contents: position.setup().contents(),
            position,
            leaper,
            start,
            distances: distances.into(),
            routes,
        })
    }

    /// The same, with every square that the pieces bar taken for a block.
    pub fn as_blocks(&self) -> Self {
        Self {
            contents: self.position.one_leg().err(),
            ..self.clone()
        }
    }

    pub fn in_the_way(&self, budget: &Budget) -> Stoppable<Finding<InTheWay>> {
        let setup = self.position.setup();
        let is_out_of_reach =
            |&square: &Square| setup.is_stop(square) && self.distances.get(square).is_none();
        let found = match (self.contents, self.position.board().destination()) {
            (Some(Contents::Stops | Contents::PiecesAndStops), _) => {
                InTheWay::Stop(setup.squares().find(is_out_of_reach))
            }
            (_, None) => return Ok(Err(Inapplicable::NoDestination)),
            (Some(Contents::Pieces), _) => {
                InTheWay::Pieces(hindrance::find(&self.position, self.leaper, budget)?)
            }
            (None, Some(end)) if self.distances.get(end).is_some() => {
                InTheWay::Blocks(Arc::default())
            }
            (None, Some(end)) => {
                let blocks =
                    fewest_to_open(self.position.grid(), self.leaper, (self.start, end), budget)?;
                blocks.map_or(InTheWay::Shape, |blocks| InTheWay::Blocks(blocks.into()))
            }
        };
        Ok(Ok(found))
    }

    /// The fewest squares whose blocking leaves no path. `None` if the ends are too close for any to come between.
    pub fn cut(&self, budget: &Budget) -> Stoppable<Finding<Option<Arc<[Square]>>>> {
        self.among_blocks(|grid, end| {
            let cut = fewest_to_block(
                grid,
                self.leaper,
                (self.start, end),
                &self.distances,
                budget,
            )?;
            Ok(cut.map(Arc::from))
        })
    }

    /// What toggling each single square would do.
    pub fn what_if(&self, budget: &Budget) -> Stoppable<Finding<Arc<[Change]>>> {
        self.among_blocks(|grid, _| Ok(what_if(grid, self.leaper, &self.distances, budget)?.into()))
    }

    /// For questions about adding a block. One would change a piece's line, and a route with stops is many paths.
    fn among_blocks<T>(
        &self,
        find: impl FnOnce(&Board, Square) -> Stoppable<T>,
    ) -> Stoppable<Finding<T>> {
        Ok(match (self.contents, destination(&self.position)) {
            (Some(contents), _) => Err(contents.into()),
            (None, Err(why)) => Err(why),
            (None, Ok(end)) => Ok(find(self.position.grid(), end)?),
        })
    }
}

fn destination(position: &Position) -> Finding<Square> {
    position.one_leg()?;
    position
        .board()
        .destination()
        .ok_or(Inapplicable::NoDestination)
}

fn routes(
    grid: &Board,
    distances: &Distances,
    end: Square,
    exact_digits: usize,
    budget: &Budget,
) -> Stoppable<Routes> {
    let count = |precision| Routes::new(grid.size(), distances, end, precision, budget);
    if exact_digits < usize::MAX {
        let rounded = count(Precision::Rounded)?;
        // One digit more, since rounding may have carried into it.
        if rounded.count.is_exact() || rounded.count.digits > exact_digits + 1 {
            return Ok(rounded);
        }
    }
    count(Precision::Exact)
}
