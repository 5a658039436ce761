//! Allocates curses' colour pairs. Each ink on each paper needs one, and there are few.

/// A `chtype` has eight bits for the pair.
const MOST: usize = 256;

/// Ink and paper as curses numbers them; -1 is the terminal's own.
pub type Colors = (i16, i16);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pair {
    pub number: u8,
    /// The pair has ink and paper swapped, so it must be drawn in reverse video.
    pub swapped: bool,
}

pub struct Pairs {
    /// The pairs by number, each with the count of characters on screen that use it.
    defined: Vec<(Colors, u32)>,
    limit: usize,
}

impl Pairs {
    pub fn new(limit: i32) -> Self {
        Self { defined: vec![((-1, -1), 0)], limit: (limit.max(1) as usize).min(MOST) }
    }

    /// Finds a pair for one more character, and calls `define` when a number gets new colours. Bold
    /// text may not swap, since that would brighten the paper.
    pub fn take(&mut self, wanted: Colors, may_swap: bool, define: impl FnOnce(u8)) -> Pair {
        let (ink, paper) = wanted;
        let plain = |number: usize| Pair { number: number as u8, swapped: false };
        let find = |wanted| self.defined.iter().position(|&(colors, _)| colors == wanted);
        let twin = || find((paper, ink)).filter(|_| may_swap && ink >= 0 && paper >= 0);
        let swapped = || twin().map(|number| Pair { swapped: true, ..plain(number) });
        // Reverse video costs bytes, but it halves what eight colours need to fit their 64 pairs.
        let found = find(wanted).map(plain).or_else(|| swapped().filter(|_| self.limit < MOST));
        let pair = match (found, found.is_none().then(|| self.vacancy()).flatten()) {
            (Some(pair), _) => pair,
            (None, Some(number)) => {
                self.defined.resize(self.defined.len().max(number + 1), (wanted, 0));
                self.defined[number].0 = wanted;
                define(number as u8);
                plain(number)
            }
            (None, None) => swapped().unwrap_or_else(|| {
                let same_paper = self.defined.iter().position(|&((_, other), _)| other == paper);
                plain(same_paper.unwrap_or(0))
            }),
        };
        if pair.number > 0 {
            self.defined[usize::from(pair.number)].1 += 1;
        }
        pair
    }

    /// Call this when a character that used this pair is about to be overwritten.
    pub fn release(&mut self, number: u8) {
        if number > 0 {
            self.defined[usize::from(number)].1 -= 1;
        }
    }

    fn vacancy(&self) -> Option<usize> {
        let unused = || (1..self.limit).find(|&number| self.defined[number].1 == 0);
        if self.defined.len() < self.limit { Some(self.defined.len()) } else { unused() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes a pair for each, and returns the colours that the screen then has.
    fn shown(pairs: &mut Pairs, wanted: &[Colors]) -> (Vec<Pair>, Vec<Colors>) {
        let taken: Vec<_> = wanted.iter().map(|&colors| pairs.take(colors, true, drop)).collect();
        let colors = |pair: &Pair| {
            let (ink, paper) = pairs.defined[usize::from(pair.number)].0;
            if pair.swapped { (paper, ink) } else { (ink, paper) }
        };
        let colors = taken.iter().map(colors).collect();
        (taken, colors)
    }

    fn all_of(colors: std::ops::Range<i16>) -> Vec<Colors> {
        colors.clone().flat_map(|ink| colors.clone().map(move |paper| (ink, paper))).collect()
    }

    #[test]
    fn eight_colours_and_the_default_fit_64_pairs_in_every_combination() {
        assert_eq!(shown(&mut Pairs::new(64), &all_of(-1..8)).1, all_of(-1..8));
    }

    #[test]
    fn pairs_that_have_left_the_screen_are_used_again() {
        let mut pairs = Pairs::new(32_767);
        let (_, border) = shown(&mut pairs, &[(6, 233)]);
        for first in (0..200).step_by(15) {
            let wanted = all_of(first..first + 15);
            let (taken, colors) = shown(&mut pairs, &wanted);
            assert_eq!(colors, wanted);
            taken.iter().for_each(|pair| pairs.release(pair.number));
        }
        assert_eq!([pairs.defined[1].0], *border);
    }

    #[test]
    fn with_none_left_the_paper_is_still_right() {
        let (wanted, mut pairs) = (all_of(0..40), Pairs::new(256));
        let papers = |colors: &[Colors]| colors.iter().map(|&(_, paper)| paper).collect::<Vec<_>>();
        assert_eq!(papers(&shown(&mut pairs, &wanted).1), papers(&wanted));
    }
}
