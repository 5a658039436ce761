//! The words of the daily game.

use super::{Text, Words};
use crate::game::{Items, Pace, Rules};
use crate::store::Metal;

texts! {
    DAILY_HEADING: "Daily game of {0}", "{0}의 게임";
    DAILY_UNPLAYED: "Not played today", "오늘은 아직 안 했습니다";
    DAILY_TODAY: "Best today {0}", "오늘 최고 {0}점";
    DAILY_FOOT: "The same for everyone today. A new one begins at your midnight.", "오늘은 모두에게 같은 게임입니다. 현지 자정에 바뀝니다.";
    PAST_DAILY_FOOT: "A past day's game has its targets, but does not count toward a streak.", "지난날의 게임도 목표는 있지만, 연속 기록에는 들지 않습니다.";
    DAILY_MISSED: "Not played", "플레이 기록 없음";
    HINT_OTHER_DAYS: "other days", "다른 날";
    DAILY_BEST: "Your best today: {0}", "오늘 내 최고 기록: {0}";
    STREAK: "{0}-day streak", "{0}일 연속";
    STREAKS: "Days in a row: {0} (at best {1})", "연속 {0}일 (최고 {1}일)";
    SHARE_LINE: "curses-snake daily {0}: {1} points", "curses-snake 오늘의 게임 {0}: {1}점";

    BRONZE: "Bronze", "동";
    SILVER_TARGET: "Silver", "은";
    GOLD: "Gold", "금";
    TARGET_AT: "{0} at {1}", "{0}: {1}점";
    TARGET_MET: "{0} reached!", "{0} 달성!";
    TARGET_NEEDS: "{0} needs {1} points", "{0}까지 {1}점이 필요합니다";
    PLAYED: "Played", "참가";
    PLAYED_LATER: "Played later", "나중에 참가";
    HINT_RULES: "rules", "규칙";
    WEEKDAYS: "Mo  Tu  We  Th  Fr  Sa  Su", "월  화  수  목  금  토  일";
    MONTH_STRFTIME: "%B %Y", "%Y년 %-m월";
    HINT_CALENDAR: "calendar", "달력";

    FASTER_BY_FOOD: "Each food makes you faster.", "먹을 때마다 빨라집니다.";
    FASTER_BY_FOOD_BRIEF: "Faster with each food", "먹을수록 빨라짐";
    FASTER_BY_LEVEL: "Each level makes you faster.", "레벨이 오르면 빨라집니다.";
    FASTER_BY_LEVEL_BRIEF: "Faster with each level", "레벨마다 빨라짐";
    STEADY: "The speed never changes.", "속도는 변하지 않습니다.";
    STEADY_BRIEF: "Steady speed", "일정한 속도";
    ONE_FOOD: "One food is out at a time.", "먹이는 하나씩 나옵니다.";
    ONE_FOOD_BRIEF: "one food", "먹이 하나";
    FOODS_OUT: "{0} foods are out at once.", "먹이가 {0}개씩 나옵니다.";
    FOODS_OUT_BRIEF: "{0} foods", "먹이 {0}개";
    EDGES_OPEN: "You can go through the edges.", "가장자리를 통과할 수 있습니다.";
    EDGES_OPEN_BRIEF: "open edges", "가장자리 통과";
    EDGES_KILL: "The edges are deadly.", "가장자리에 닿으면 끝입니다.";
    EDGES_KILL_BRIEF: "deadly edges", "막힌 가장자리";
    BLOCKS_OUT: "{0} blocks are in your way.", "블록 {0}개가 길을 막습니다.";
    BLOCKS_OUT_BRIEF: "{0} blocks", "블록 {0}개";
    ITEMS_OUT: "Items turn up now and then.", "가끔 아이템이 나옵니다.";
    ITEMS_OUT_BRIEF: "items", "아이템";
}

pub fn metal(metal: Metal) -> Text {
    [BRONZE, SILVER_TARGET, GOLD][metal as usize]
}

/// Each of a daily game's rules as a sentence, and in a few words.
fn each_rule(rules: &Rules, words: Words) -> impl Iterator<Item = [String; 2]> {
    let pace = match rules.pace {
        Pace::PerFood => [FASTER_BY_FOOD, FASTER_BY_FOOD_BRIEF],
        Pace::PerLevel => [FASTER_BY_LEVEL, FASTER_BY_LEVEL_BRIEF],
        Pace::Constant { .. } => [STEADY, STEADY_BRIEF],
    };
    let foods =
        if rules.foods == 1 { [ONE_FOOD, ONE_FOOD_BRIEF] } else { [FOODS_OUT, FOODS_OUT_BRIEF] };
    let edges =
        if rules.wrap { [EDGES_OPEN, EDGES_OPEN_BRIEF] } else { [EDGES_KILL, EDGES_KILL_BRIEF] };
    let blocks = (rules.obstacles > 0).then_some(([BLOCKS_OUT, BLOCKS_OUT_BRIEF], rules.obstacles));
    let items = (rules.items != Items::Off).then_some(([ITEMS_OUT, ITEMS_OUT_BRIEF], 0));
    let all = [(pace, 0), (foods, rules.foods), (edges, 0)].into_iter().chain(blocks).chain(items);
    all.map(move |(texts, number)| texts.map(|text| words.fill(text, &[&number])))
}

pub fn rule_sentences(rules: &Rules, words: Words) -> Vec<String> {
    each_rule(rules, words).map(|[sentence, _]| sentence).collect()
}

/// All of them in a line, and then ever fewer.
pub fn rules_in_brief(rules: &Rules, words: Words) -> Vec<String> {
    let briefs = Vec::from_iter(each_rule(rules, words).map(|[_, brief]| brief));
    (1..=briefs.len()).rev().map(|count| briefs[..count].join(", ")).collect()
}
