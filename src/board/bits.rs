//! A bit for each square.

/// A growable row of bits. Those past the length are always 0, so equal rows compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bits {
    words: Vec<u64>,
    len: usize,
}

impl Bits {
    pub fn zeros(len: usize) -> Self {
        Self {
            words: vec![0; len.div_ceil(64)],
            len,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    pub fn set(&mut self, index: usize, value: bool) {
        let word = &mut self.words[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(value) << (index % 64);
    }

    /// Appends `count` bits, 1 to 64 of them; `bits` has no higher ones set.
    #[inline]
    pub fn push(&mut self, bits: u64, count: usize) {
        let (word, used) = (self.len / 64, self.len % 64);
        self.len += count;
        if self.len > 64 * self.words.len() {
            self.words.push(0);
        }
        self.words[word] |= bits << used;
        if used + count > 64 {
            self.words[word + 1] = bits >> (64 - used);
        }
    }

    /// The 64 bits from `index` on, the first of them lowest.
    pub fn window(&self, index: usize) -> u64 {
        let word = |at: usize| u128::from(self.words.get(at).copied().unwrap_or(0));
        ((word(index / 64) | word(index / 64 + 1) << 64) >> (index % 64)) as u64
    }

    pub fn count(&self) -> usize {
        self.words
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    /// Whether every bit that is set in `other`, of the same length, is set here.
    pub fn covers(&self, other: &Self) -> bool {
        let pairs = self.words.iter().zip(&other.words);
        pairs.fold(0, |lacking, (own, other)| lacking | other & !own) == 0
    }

    /// How many are set here and not in `other`, which is as long.
    pub fn count_beyond(&self, other: &Self) -> usize {
        self.words
            .iter()
            .zip(&other.words)
            .map(|(own, other)| (own & !other).count_ones() as usize)
            .sum()
    }

    pub fn ones(&self) -> impl Iterator<Item = usize> {
        self.words
            .iter()
            .enumerate()
            .flat_map(|(at, &word)| ones(word).map(move |bit| at * 64 + bit))
    }
}

impl FromIterator<bool> for Bits {
    fn from_iter<I: IntoIterator<Item = bool>>(values: I) -> Self {
        let mut bits = Self::default();
        for value in values {
            bits.push(value.into(), 1);
        }
        bits
    }
}

/// The positions of the set bits, lowest first.
pub(crate) fn ones(word: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut word = word.into();
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}
