//! Random numbers that repeat from a seed on every platform and in every release.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// PCG XSL 128/64 (MCG). Ranges and shuffles are our own, because `rand` may change its.
#[derive(Debug, Clone)]
pub struct Chance(Pcg64Mcg);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// An independent generator, for work on another thread.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    /// A number below `bound`. The bias, at most `bound` in 2^64, is too small to measure.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_gives_the_same_shuffle() {
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        Chance::new(2026).shuffle(&mut items);
        assert_eq!(items, [1, 6, 7, 5, 0, 3, 4, 2]);
    }
}
