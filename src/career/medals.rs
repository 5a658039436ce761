//! The medals, in the order in which they lead a player through the game. Each measures something
//! in the statistics that never falls, so no medal has to be stored and none can be lost.

use super::journey::Progress;
use super::rivals::rivals_beaten;
use crate::game::{Mode, Twist};
use crate::store::{Metal, Stats};
use crate::translation::Text;

pub struct Medal {
    /// Its name in `snake stats --json`.
    pub word: &'static str,
    pub name: Text,
    pub about: Text,
    pub needed: u32,
    measure: fn(&Stats) -> usize,
}

impl Medal {
    /// How far the player has got, up to what is needed.
    pub fn reached(&self, stats: &Stats) -> u32 {
        (self.measure)(stats).min(self.needed as usize) as u32
    }

    pub fn is_earned(&self, stats: &Stats) -> bool {
        self.reached(stats) == self.needed
    }
}

/// A twist counts as played after this many foods in one game.
const TWIST_FOODS: u32 = 10;

const fn medal(
    word: &'static str,
    [name, korean_name]: [&'static str; 2],
    [about, korean_about]: [&'static str; 2],
    needed: u32,
    measure: fn(&Stats) -> usize,
) -> Medal {
    let name = Text::new(name, korean_name);
    let about = Text::new(about, korean_about);
    Medal { word, name, about, needed, measure }
}

#[rustfmt::skip]
pub static MEDALS: &[Medal] = &[
    medal("appetite", ["Appetite", "식욕"], ["Eat 10 foods in one game", "한 판에 먹이 10개 먹기"], 10, most_foods),
    medal("pathfinder", ["Pathfinder", "길잡이"], ["Clear a maze", "미로 하나 통과하기"], 1, mazes_cleared),
    medal("challenger", ["Challenger", "도전자"], ["Beat a rival in a duel", "라이벌 하나 꺾기"], 1, rivals_beaten),
    medal("on-the-podium", ["On the Podium", "시상대"], ["Reach bronze in a daily game", "오늘의 게임에서 동 달성하기"], 1, best_metal),
    medal("sprinter", ["Sprinter", "단거리 선수"], ["Finish a sprint", "스프린트 완주하기"], 1, sprints_finished),
    medal("twister", ["Twister", "회오리"], ["Eat 10 foods under a twist", "트위스트를 켜고 먹이 10개 먹기"], 1, twists_played),
    medal("explorer", ["Explorer", "탐험가"], ["Score in six different modes", "여섯 가지 모드에서 득점하기"], 6, modes_scored_in),
    medal("regular", ["Regular", "단골"], ["Play the daily game 3 days running", "오늘의 게임 3일 연속 하기"], 3, longest_streak),
    medal("boa", ["Boa", "보아뱀"], ["Eat 40 foods in one game", "한 판에 먹이 40개 먹기"], 40, most_foods),
    medal("perfectionist", ["Perfectionist", "완벽주의자"], ["Earn three stars in a maze", "미로 하나에서 별 셋 받기"], 3, most_stars),
    medal("last-standing", ["Last Standing", "최후의 생존자"], ["Win a battle against three", "셋을 상대로 배틀 이기기"], 1, battles_won),
    medal("level-five", ["Level Five", "5레벨"], ["Eat 32 foods in Levels", "레벨 모드에서 먹이 32개 먹기"], 32, |stats| foods_in(stats, Mode::Levels)),
    medal("quicksilver", ["Quicksilver", "번개"], ["Sprint to 25 foods within 50 s", "스프린트 25를 50초 안에 끝내기"], 1, quick_sprints),
    medal("contender", ["Contender", "강호"], ["Beat five rivals in duels", "라이벌 다섯 꺾기"], 5, rivals_beaten),
    medal("surveyor", ["Surveyor", "측량사"], ["Clear 12 mazes", "미로 12개 통과하기"], 12, mazes_cleared),
    medal("contortionist", ["Contortionist", "곡예사"], ["Eat 10 foods in each of ten twists", "트위스트 열 가지에서 먹이 10개씩"], 10, twists_played),
    medal("devoted", ["Devoted", "개근상"], ["Play the daily game 7 days running", "오늘의 게임 7일 연속 하기"], 7, longest_streak),
    medal("golden-day", ["Golden Day", "금빛 하루"], ["Reach gold in a daily game", "오늘의 게임에서 금 달성하기"], 3, best_metal),
    medal("anaconda", ["Anaconda", "아나콘다"], ["Eat 100 foods in one game", "한 판에 먹이 100개 먹기"], 100, most_foods),
    medal("way-out", ["The Way Out", "탈출"], ["Clear 32 mazes", "미로 32개 통과하기"], 32, mazes_cleared),
    medal("stargazer", ["Stargazer", "별지기"], ["Collect 72 stars in the mazes", "미로에서 별 72개 모으기"], 72, |stats| Progress::of(stats).stars() as usize),
    medal("champion", ["Champion", "챔피언"], ["Beat eight rivals in duels", "라이벌 여덟 꺾기"], 8, rivals_beaten),
];

/// The medals that a game has just earned.
pub fn newly_earned(before: &Stats, after: &Stats) -> Vec<&'static Medal> {
    MEDALS.iter().filter(|medal| medal.is_earned(after) && !medal.is_earned(before)).collect()
}

pub fn earned(stats: &Stats) -> impl Iterator<Item = &'static Medal> {
    MEDALS.iter().filter(|medal| medal.is_earned(stats))
}

fn battles_won(stats: &Stats) -> usize {
    stats.matches().filter(|(rivals, tally)| rivals.len() >= 3 && tally.wins > 0).count()
}

fn foods_in(stats: &Stats, mode: Mode) -> usize {
    stats.mode(mode).map_or(0, |played| played.most_foods as usize)
}

fn most_foods(stats: &Stats) -> usize {
    Mode::ALL.map(|mode| foods_in(stats, mode)).into_iter().max().unwrap_or(0)
}

fn modes_scored_in(stats: &Stats) -> usize {
    stats.modes().filter(|(_, played)| played.best > 0).count()
}

fn twists_played(stats: &Stats) -> usize {
    let is_played =
        |&twist: &Twist| stats.twists().any(|(set, foods)| set.has(twist) && foods >= TWIST_FOODS);
    Twist::ALL.into_iter().filter(is_played).count()
}

fn most_stars(stats: &Stats) -> usize {
    Progress::of(stats).most_stars().into()
}

fn mazes_cleared(stats: &Stats) -> usize {
    Progress::of(stats).mazes_cleared()
}

fn sprints_finished(stats: &Stats) -> usize {
    Mode::SPRINT_GOALS.into_iter().filter_map(|goal| stats.best_sprint(goal)).count()
}

fn quick_sprints(stats: &Stats) -> usize {
    stats.best_sprint(25).is_some_and(|ms| ms <= 50_000).into()
}

fn longest_streak(stats: &Stats) -> usize {
    stats.longest_streak() as usize
}

/// The best result of any daily game: 1 for bronze, 2 for silver and 3 for gold.
fn best_metal(stats: &Stats) -> usize {
    let best: Option<Metal> = stats.days().filter_map(|(_, day)| day.metal).max();
    best.map_or(0, |metal| metal as usize + 1)
}
