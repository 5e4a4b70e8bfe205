//! The best order of stops: Held and Karp's table over subsets, once for each stretch between ordered stops.

use crate::{Budget, Stoppable};

/// Stops are numbered with the targets first, and then the ordered ones.
#[derive(Debug)]
pub struct Costs {
    pub targets: usize,
    /// In moves, for each stop.
    pub from_start: Vec<u32>,
    pub to_end: Vec<u32>,
    pub between: Vec<Vec<u32>>,
}

/// What has been done.
#[derive(Clone, Copy)]
struct State {
    /// How many of the ordered stops.
    ordered: usize,
    /// A bit for each target.
    targets: usize,
}

struct Table<'a> {
    costs: &'a Costs,
    /// For each state, the fewest moves left from each target, and then from the last ordered stop.
    left: Vec<u32>,
}

pub fn best_order(costs: &Costs, budget: &Budget) -> Stoppable<Vec<usize>> {
    let table = Table::filled(costs, budget)?;
    let mut state = State {
        ordered: 0,
        targets: 0,
    };
    let mut order = Vec::new();
    let mut from = &costs.from_start;
    while let Some((stop, next)) = table
        .choices(state)
        .min_by_key(|&(stop, next)| from[stop].saturating_add(table.left[table.index(next, stop)]))
    {
        order.push(stop);
        state = next;
        from = &costs.between[stop];
    }
    Ok(order)
}

impl<'a> Table<'a> {
    fn filled(costs: &'a Costs, budget: &Budget) -> Stoppable<Self> {
        let stretches = costs.between.len() - costs.targets + 1;
        let mut table = Self {
            costs,
            left: vec![0; (stretches << costs.targets) * (costs.targets + 1)],
        };
        let mut onward = Vec::new();
        for ordered in (0..stretches).rev() {
            for targets in (0..1 << costs.targets).rev() {
                budget.check_at(targets)?;
                let state = State { ordered, targets };
                onward.clear();
                onward.extend(
                    table
                        .choices(state)
                        .map(|(stop, next)| (stop, table.left[table.index(next, stop)])),
                );
                let made = (0..costs.targets).filter(|target| targets >> target & 1 == 1);
                for last in made.chain((ordered > 0).then(|| costs.targets + ordered - 1)) {
                    let from = &costs.between[last];
                    let fewest = onward
                        .iter()
                        .map(|&(stop, left)| from[stop].saturating_add(left))
                        .min();
                    let index = table.index(state, last);
                    table.left[index] = fewest.unwrap_or(costs.to_end[last]);
                }
            }
        }
        Ok(table)
    }

    fn index(&self, state: State, last: usize) -> usize {
        let targets = self.costs.targets;
        (state.ordered << targets | state.targets) * (targets + 1) + last.min(targets)
    }

    /// Each stop that may come next, and the state after it.
    fn choices(&self, state: State) -> impl Iterator<Item = (usize, State)> + use<> {
        let left = (0..self.costs.targets).filter(move |target| state.targets >> target & 1 == 0);
        let targets = left.map(move |target| {
            let targets = state.targets | 1 << target;
            (target, State { targets, ..state })
        });
        let stop = self.costs.targets + state.ordered;
        let ordered = state.ordered + 1;
        targets
            .chain((stop < self.costs.between.len()).then_some((stop, State { ordered, ..state })))
    }
}
