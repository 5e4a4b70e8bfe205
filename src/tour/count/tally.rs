//! For each state of the frontier, the ways to reach it. It is one hash table of words, since there are millions of
//! states and their numbers have no bound.

use num_bigint::BigUint;

use super::{CountError, frontier::State};

/// A bucket is a state, with its top bit set to show that it is in use, and then a number, lowest word first.
const KEY_WORDS: usize = 2;
const IN_USE: State = 1 << 127;
/// No state has so many predecessors that numbers under this could overflow their top word.
const ROOMY: u64 = 1 << 48;
const LEAST_BUCKETS: usize = 16;

#[derive(Debug)]
pub struct Tally {
    words: Vec<u64>,
    /// In words.
    bucket: usize,
    buckets: usize,
    states: usize,
    /// Whether a number has come near the end of its words.
    is_tight: bool,
    /// In bytes.
    room: usize,
}

pub fn number(words: &[u64]) -> BigUint {
    BigUint::from_bytes_le(&Vec::from_iter(
        words.iter().flat_map(|word| word.to_le_bytes()),
    ))
}

impl Tally {
    /// One way to the empty frontier.
    pub fn one() -> Self {
        let words = vec![0, (IN_USE >> 64) as u64, 1];
        Self {
            bucket: words.len(),
            words,
            buckets: 1,
            states: 1,
            is_tight: false,
            room: 0,
        }
    }

    /// Empties it for the step after `before`. Together they keep to `limit` bytes.
    pub fn follow(&mut self, before: &Self, limit: usize) -> Result<(), CountError> {
        self.bucket = before.bucket + usize::from(before.is_tight);
        self.is_tight = false;
        self.room = limit.saturating_sub(8 * before.words.capacity());
        // Few steps double the states.
        let wanted = (5 * before.states / 2).max(LEAST_BUCKETS);
        self.clear(wanted.min(self.room / 8 / self.bucket))
    }

    fn clear(&mut self, buckets: usize) -> Result<(), CountError> {
        if buckets < LEAST_BUCKETS || 8 * buckets * self.bucket > self.room {
            return Err(CountError::Memory);
        }
        if self.words.capacity() < buckets * self.bucket || 8 * self.words.capacity() > self.room {
            self.words = Vec::new();
        }
        self.words.clear();
        self.words.reserve_exact(buckets * self.bucket);
        self.words.resize(buckets * self.bucket, 0);
        self.buckets = buckets;
        self.states = 0;
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = (State, &[u64])> {
        let buckets = self
            .words
            .chunks_exact(self.bucket)
            .filter(|bucket| bucket[1] != 0);
        buckets.map(|bucket| (key(bucket) ^ IN_USE, &bucket[KEY_WORDS..]))
    }

    pub fn add_all(&mut self, batch: &[(State, &[u64])]) -> Result<(), CountError> {
        // Nearly every bucket misses the cache. Read like this, they are all fetched at once.
        let firsts = batch
            .iter()
            .map(|&(state, _)| self.words[self.home(state) * self.bucket + 1]);
        std::hint::black_box(firsts.fold(0, |all, word| all ^ word));
        batch
            .iter()
            .try_for_each(|&(state, ways)| self.add(state, ways))
    }

    fn home(&self, state: State) -> usize {
        ((u128::from(hash(state)) * self.buckets as u128) >> 64) as usize
    }

    fn add(&mut self, state: State, ways: &[u64]) -> Result<(), CountError> {
        if 5 * self.states > 4 * self.buckets {
            self.grow()?;
        }
        let wanted = state | IN_USE;
        let mut at = self.home(state);
        loop {
            let bucket = &mut self.words[at * self.bucket..][..self.bucket];
            if bucket[1] == 0 {
                bucket[..KEY_WORDS].copy_from_slice(&[wanted as u64, (wanted >> 64) as u64]);
                self.states += 1;
            }
            if key(bucket) == wanted {
                add_to(&mut bucket[KEY_WORDS..], ways);
                self.is_tight |= bucket[self.bucket - 1] >= ROOMY;
                return Ok(());
            }
            at = if at + 1 == self.buckets { 0 } else { at + 1 };
        }
    }

    #[cold]
    fn grow(&mut self) -> Result<(), CountError> {
        let old = Self {
            words: std::mem::take(&mut self.words),
            ..*self
        };
        self.room = old.room.saturating_sub(8 * old.words.capacity());
        self.clear(2 * old.buckets)?;
        self.room = old.room;
        old.iter()
            .try_for_each(|(state, ways)| self.add(state, ways))
    }
}

fn key(bucket: &[u64]) -> State {
    State::from(bucket[0]) | State::from(bucket[1]) << 64
}

fn hash(state: State) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = (state as u64).wrapping_mul(ODD)
        ^ ((state >> 64) as u64).wrapping_mul(ODD.rotate_left(32) | 1);
    (mixed ^ mixed >> 32).wrapping_mul(ODD)
}

fn add_to(sum: &mut [u64], addend: &[u64]) {
    let mut carry = 0;
    for (at, word) in sum.iter_mut().enumerate() {
        let total = u128::from(*word) + u128::from(addend.get(at).copied().unwrap_or(0)) + carry;
        *word = total as u64;
        carry = total >> 64;
    }
}
