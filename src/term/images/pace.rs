//! Keeps frames of images from queueing up, and notices a terminal that is too slow for them.
//!
//! Each such frame ends in a question, whose answer shows that the terminal has dealt with it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// A link that takes this long has room for one more frame on its way.
const FRAME: Duration = Duration::from_millis(16);
const MOST_UNDER_WAY: u32 = 16;
/// A terminal that has once answered within this time is at the end of no slow link.
const NEAR: Duration = Duration::from_millis(20);
/// Twenty frames a second.
const SLOWEST_FRAME: Duration = Duration::from_millis(50);
/// The pace is judged each time that frames have taken this long in all.
const TRIAL: Duration = Duration::from_secs(1);
/// No frame counts for more, so that one hiccup is not taken for slowness.
const LONGEST_COUNTED: Duration = Duration::from_millis(250);
/// A frame that takes this long has frozen the screen, and after four times as long it is given up.
/// One that fills the screen may take longer.
const FREEZE: Duration = Duration::from_millis(250);
const WHOLE_SCREEN_FREEZE: Duration = Duration::from_millis(750);
const FREEZES_OF_A_TIMEOUT: u32 = 4;

#[derive(Clone, Copy)]
struct Sent {
    began: Instant,
    is_whole_screen: bool,
}

impl Sent {
    fn freeze(self) -> Duration {
        if self.is_whole_screen { WHOLE_SCREEN_FREEZE } else { FREEZE }
    }
}

#[derive(Default)]
pub struct Pace {
    under_way: VecDeque<Sent>,
    last_answer: Option<Instant>,
    /// The quickest of all answers. That is the link's own share, without the terminal's work.
    link: Option<Duration>,
    trial_time: Duration,
    trial_frames: u32,
    is_too_slow: bool,
}

impl Pace {
    pub fn note_round_trip(&mut self, time: Duration) {
        self.link = Some(self.link.map_or(time, |link| link.min(time)));
    }

    /// The lag that a round trip stands for. Near at hand, all beyond the quickest is the terminal's
    /// work on images.
    pub fn lag(&self, round_trip: Duration) -> Duration {
        if self.link() < NEAR { self.link() } else { round_trip }
    }

    fn link(&self) -> Duration {
        self.link.unwrap_or_default()
    }

    pub fn is_too_slow(&self) -> bool {
        self.is_too_slow
    }

    pub fn has_room(&self) -> bool {
        let on_the_link = self.link().div_duration_f32(FRAME) as u32;
        self.under_way.len() as u32 <= on_the_link.min(MOST_UNDER_WAY)
    }

    /// `began` is when work on the frame began, since our own time counts too.
    pub fn send(&mut self, began: Instant, is_whole_screen: bool) {
        self.under_way.push_back(Sent { began, is_whole_screen });
    }

    /// The oldest frame has been answered.
    pub fn answer(&mut self, now: Instant) {
        let Some(sent) = self.under_way.pop_front() else { return };
        self.note_round_trip(now - sent.began);
        let start = self.start_of(sent);
        self.last_answer = Some(now);
        if sent.is_whole_screen {
            return;
        }
        self.trial_time += now.saturating_duration_since(start).min(LONGEST_COUNTED);
        self.trial_frames += 1;
        if self.trial_time >= TRIAL {
            self.is_too_slow |= self.trial_time > SLOWEST_FRAME * self.trial_frames;
            self.trial_time = Duration::ZERO;
            self.trial_frames = 0;
        }
    }

    /// From when the screen counts as frozen, if no answer has come.
    pub fn freezes_at(&self) -> Option<Instant> {
        self.under_way.front().map(|&sent| self.start_of(sent) + sent.freeze())
    }

    /// When to call [`Self::give_up`], if no answer has come.
    pub fn deadline(&self) -> Option<Instant> {
        self.under_way
            .front()
            .map(|&sent| self.start_of(sent) + sent.freeze() * FREEZES_OF_A_TIMEOUT)
    }

    pub fn give_up(&mut self) {
        self.is_too_slow = true;
        self.under_way.clear();
    }

    /// Gives the terminal another chance, since its window or its load may have changed.
    pub fn start_afresh(&mut self) {
        *self = Self { link: self.link, under_way: self.under_way.clone(), ..Self::default() };
    }

    /// Call this when the answers that were due will not be reported.
    pub fn forget_frames(&mut self) {
        self.under_way.clear();
    }

    /// When a frame's answer would have come, had it cost nothing.
    fn start_of(&self, sent: Sent) -> Instant {
        let over_the_link = sent.began + self.link();
        self.last_answer.map_or(over_the_link, |last| last.max(over_the_link))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Run {
        frames: usize,
        most_waiting: usize,
        is_too_slow: bool,
    }

    /// Offers 60 frames a second for 5 s. `work` is what the terminal needs for each, by its number.
    fn run(link_ms: u64, work: impl Fn(usize) -> u64) -> Run {
        let start = Instant::now();
        let at = |ms| start + Duration::from_millis(ms);
        let mut pace = Pace::default();
        pace.note_round_trip(Duration::from_millis(link_ms));
        let mut run = Run { frames: 0, most_waiting: 0, is_too_slow: false };
        let mut answers = VecDeque::new();
        let mut busy_until = 0;
        let mut is_due = false;
        for now in 0..5_000 {
            while answers.pop_front_if(|&mut due| due <= now).is_some() {
                pace.answer(at(now));
            }
            if pace.deadline().is_some_and(|deadline| deadline <= at(now)) {
                pace.give_up();
            }
            is_due |= now * 60 % 1_000 < 60;
            if is_due && pace.has_room() && !pace.is_too_slow() {
                is_due = false;
                pace.send(at(now), false);
                busy_until = busy_until.max(now) + work(run.frames);
                answers.push_back(busy_until + link_ms);
                run.frames += 1;
                run.most_waiting = run.most_waiting.max(answers.len());
            }
        }
        assert_eq!(pace.link(), Duration::from_millis(link_ms), "no work counts as lag");
        Run { is_too_slow: pace.is_too_slow(), ..run }
    }

    #[test]
    fn a_quick_terminal_gets_every_frame_however_far_away_it_is() {
        for link_ms in [1, 20, 150] {
            let run = run(link_ms, |_| 2);
            assert!(run.frames >= 270 && !run.is_too_slow, "{link_ms}: {}", run.frames);
        }
    }

    #[test]
    fn a_terminal_that_falls_behind_gets_fewer_frames_and_no_queue() {
        let run = run(1, |_| 39);
        assert_eq!((run.frames, run.most_waiting, run.is_too_slow), (125, 1, false));
    }

    #[test]
    fn below_twenty_frames_a_second_it_is_too_slow() {
        for work in [55, 400, 60_000] {
            assert!(run(1, |_| work).is_too_slow, "{work}");
            assert!(run(100, |_| work).is_too_slow, "{work}");
        }
    }

    #[test]
    fn only_a_far_terminals_slow_answer_is_lag() {
        let lag = |quickest_ms| {
            let mut pace = Pace::default();
            pace.note_round_trip(Duration::from_millis(quickest_ms));
            pace.lag(Duration::from_millis(90)).as_millis()
        };
        assert_eq!([lag(3), lag(30)], [3, 90]);
    }

    #[test]
    fn a_hiccup_is_not_slowness() {
        assert!(!run(1, |frame| if frame % 30 == 0 { 800 } else { 5 }).is_too_slow);
    }
}
