//! Counts durations in little memory, for their mean and their 99th percentile.

use std::collections::BTreeMap;
use std::time::Duration;

#[derive(Clone, Default)]
pub struct Histogram {
    total: Duration,
    /// The counts by nanoseconds, which are rounded up to five binary digits.
    counts: BTreeMap<u64, u64>,
}

impl Histogram {
    pub fn add(&mut self, time: Duration) {
        let nanoseconds = (time.as_nanos() as u64).max(32);
        let rounded = nanoseconds.next_multiple_of(1 << (nanoseconds.ilog2() - 4));
        self.total += time;
        *self.counts.entry(rounded).or_default() += 1;
    }

    pub fn merge(&mut self, other: &Self) {
        self.total += other.total;
        other
            .counts
            .iter()
            .for_each(|(&time, count)| *self.counts.entry(time).or_default() += count);
    }

    pub fn count(&self) -> u64 {
        self.counts.values().sum()
    }

    pub fn mean_ms(&self) -> f64 {
        self.total.as_secs_f64() * 1e3 / self.count().max(1) as f64
    }

    pub fn percentile_99_ms(&self) -> f64 {
        let (all, mut seen) = (self.count(), 0);
        let slow = self.counts.iter().find(|&(_, count)| {
            seen += count;
            seen * 100 >= all * 99
        });
        slow.map_or(0.0, |(&nanoseconds, _)| nanoseconds as f64 / 1e6)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_99th_percentile_leaves_out_the_slowest_hundredth_and_never_rounds_down() {
        let (mut all, mut slow) = (Histogram::default(), Histogram::default());
        (0..99).for_each(|_| all.add(Duration::from_millis(2)));
        slow.add(Duration::from_millis(102));
        all.merge(&slow);
        assert_eq!((all.count(), all.mean_ms()), (100, 3.0));
        assert!((2.0..2.13).contains(&all.percentile_99_ms()));
        all.merge(&slow);
        assert!((102.0..108.4).contains(&all.percentile_99_ms()));
    }
}
