//! The shortest route through all the stops.

use std::{collections::HashMap, sync::Arc};

use super::{
    Position, Setup,
    order::{Costs, best_order},
};
use crate::{
    Board, Budget, Leaper, Square, Stoppable,
    path::{moves_to_each, shortest_path_between, shortest_path_within},
};

/// The default is no route, and no stops.
#[derive(Clone, Debug, Default)]
pub struct Route {
    /// Empty if there is none.
    pub path: Arc<[Square]>,
    /// The ordered ones first.
    pub stops: Arc<[Stop]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    pub square: Square,
    /// Its place among the ordered stops, if it is one.
    pub turn: Option<usize>,
    /// The move that makes it, if any does.
    pub made: Option<usize>,
}

impl Route {
    /// `path`, and the stops of `setup` that it makes.
    pub fn along(setup: &Setup, path: impl Into<Arc<[Square]>>) -> Self {
        let path = path.into();
        let mut stops = Vec::new();
        let mut made = Some(0);
        for (turn, &square) in setup.via.iter().enumerate() {
            made = made.and_then(|last| (last..path.len()).find(|&place| path[place] == square));
            stops.push(Stop {
                square,
                turn: Some(turn),
                made,
            });
        }
        if !setup.targets.is_empty() {
            let mut first_visits = HashMap::new();
            for (place, square) in path.iter().enumerate() {
                if setup.targets.contains(square) {
                    first_visits.entry(square).or_insert(place);
                }
            }
            stops.extend(setup.targets.iter().map(|square| Stop {
                square: *square,
                turn: None,
                made: first_visits.get(square).copied(),
            }));
        }
        Self {
            path,
            stops: stops.into(),
        }
    }

    /// `None` if there is no route.
    pub fn moves(&self) -> Option<usize> {
        self.path.len().checked_sub(1)
    }

    pub fn unmade(&self) -> impl Iterator<Item = &Stop> {
        self.stops.iter().filter(|stop| stop.made.is_none())
    }
}

impl Position {
    /// With more stops than [`Setup::check_stops`] allows, it finds none: ask that first.
    pub fn shortest_path(&self, leaper: Leaper, budget: &Budget) -> Stoppable<Route> {
        let path = match self.board().start() {
            Some(start) if self.setup().has_stops() => {
                self.path_with_stops(start, leaper, budget)?
            }
            _ => shortest_path_within(self.grid(), leaper, budget)?,
        };
        Ok(Route::along(self.setup(), path.unwrap_or_default()))
    }

    fn path_with_stops(
        &self,
        start: Square,
        leaper: Leaper,
        budget: &Budget,
    ) -> Stoppable<Option<Vec<Square>>> {
        let (setup, end) = (self.setup(), self.board().destination());
        // Stops on the ends are made anyway, even where the ends may not be crossed.
        let mut via = &setup.via[..];
        while let [first, rest @ ..] = via
            && *first == start
        {
            via = rest;
        }
        while let [rest @ .., last] = via
            && Some(*last) == end
        {
            via = rest;
        }
        let targets = setup
            .targets
            .iter()
            .filter(|&&target| target != start && Some(target) != end);
        let mut stops: Vec<Square> = targets.chain(via).copied().collect();
        let is_barred = end != self.grid().destination()
            || stops.iter().any(|&stop| !self.is_crossable(stop))
            || (end == Some(start) && !stops.is_empty() && !self.is_crossable(start));
        if is_barred || setup.check_stops().is_err() {
            return Ok(None);
        }

        let legs = Legs {
            grid: self.crossable(),
            leaper,
            budget,
        };
        let targets = stops.len() - via.len();
        if targets > 0 {
            let Some(costs) = legs.costs(start, &stops, targets, end)? else {
                return Ok(None);
            };
            stops = best_order(&costs, budget)?
                .into_iter()
                .map(|stop| stops[stop])
                .collect();
        }
        let mut path = vec![start];
        for to in stops.into_iter().chain(end) {
            let Some(leg) = legs.path(path[path.len() - 1], to)? else {
                return Ok(None);
            };
            path.extend(&leg[1..]);
        }
        Ok(Some(path))
    }
}

struct Legs<'a> {
    grid: Board,
    leaper: Leaper,
    budget: &'a Budget,
}

impl Legs<'_> {
    fn path(&self, from: Square, to: Square) -> Stoppable<Option<Vec<Square>>> {
        shortest_path_between(&self.grid, self.leaper, from, to, self.budget)
    }

    /// `None` if any stop is out of reach.
    fn moves(&self, from: Square, stops: &[Square]) -> Stoppable<Option<Vec<u32>>> {
        let mut grid = self.grid.clone();
        grid.set_start(Some(from));
        let moves = moves_to_each(&grid, self.leaper, from, stops, self.budget)?;
        Ok(moves.into_iter().map(|moves| Some(moves? as u32)).collect())
    }

    fn costs(
        &self,
        start: Square,
        stops: &[Square],
        targets: usize,
        end: Option<Square>,
    ) -> Stoppable<Option<Costs>> {
        let to_end = match end {
            Some(end) => self.moves(end, stops)?,
            None => Some(vec![0; stops.len()]),
        };
        let Some((from_start, to_end)) = self.moves(start, stops)?.zip(to_end) else {
            return Ok(None);
        };
        let mut between = Vec::new();
        for &stop in stops {
            let Some(moves) = self.moves(stop, stops)? else {
                return Ok(None);
            };
            between.push(moves);
        }
        Ok(Some(Costs {
            targets,
            from_start,
            to_end,
            between,
        }))
    }
}
