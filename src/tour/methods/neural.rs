//! The neural net of Takefuji and Lee. Each move is a neuron. Its state gains 4 less the active moves counted
//! at both its ends; it turns on above 3 and off below 0. When every square has two active moves, nothing
//! changes any more and the moves are a tourney.

use crate::{
    Budget, Random, Stoppable,
    board::bits::ones,
    tour::{Move, MoveTable, moves::index_shifts, solver::open_moves},
};

/// After this many sweeps, the neurons at unsettled squares get fresh states. Starting the whole net again
/// would throw away everything that has settled.
const PATIENCE: usize = 4;

/// A cover in which each square has as many moves as it has in `model`, a two-way table: two, or one at the
/// ends of an open tour. Nothing else of the model is used.
pub fn settle(model: MoveTable, random: &mut Random, budget: &Budget) -> Stoppable<MoveTable> {
    let size = model.size();
    let shifts = index_shifts(model.size());
    let mut table = MoveTable::two_way(model.board());
    let neurons = open_moves(model.board());
    for (index, &moves) in neurons.iter().enumerate() {
        budget.check_at(index)?;
        for step in Move::among(moves).filter(|step| step.digit() >= 4) {
            if random.below(4) == 0 {
                table.toggle(size.square(index), step);
            }
        }
    }
    let active = &mut table.cells;
    let lack = |active: &[u8], index: usize| {
        model.cells[index].count_ones() as i8 - active[index].count_ones() as i8
    };
    // A neuron's state is kept at its upper square.
    let mut states = vec![[0i8; 4]; size.area()];
    // Only a neuron at an unsettled square can change, so only those are updated.
    let mut unsettled: Vec<u32> = (0..size.area() as u32).collect();
    let mut digits = Vec::new();
    for sweep in 0.. {
        unsettled.sort_unstable();
        unsettled.dedup();
        unsettled.retain(|&index| lack(active, index as usize) != 0);
        if unsettled.is_empty() {
            break;
        }
        random.shuffle(&mut unsettled);
        for at in 0..unsettled.len() {
            budget.check_at(sweep + at)?;
            let here = unsettled[at] as usize;
            digits.clear();
            digits.extend(ones(neurons[here]));
            random.shuffle(&mut digits);
            for &digit in &digits {
                let there = here.wrapping_add_signed(shifts[digit]);
                let state = if digit >= 4 {
                    &mut states[here][digit - 4]
                } else {
                    &mut states[there][digit]
                };
                if sweep % PATIENCE == 0 {
                    *state = random.below(4) as i8;
                }
                *state = state.saturating_add(lack(active, here) + lack(active, there));
                let is_on = active[here] >> digit & 1 == 1;
                if (is_on && *state < 0) || (!is_on && *state > 3) {
                    active[here] ^= 1 << digit;
                    active[there] ^= 1 << (digit ^ 4);
                    unsettled.push(there as u32);
                }
            }
        }
    }
    Ok(table)
}
