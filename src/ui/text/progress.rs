//! The words of stars, sprints, statistics and medals.

use super::{Text, Words};

texts! {
    STAR_COUNT: "{0}/{1} stars", "별 {0}/{1}";
    MAZE_PARS: "Take a short route for two more stars.", "걸음이 적으면 별을 둘 더 받습니다.";
    STEPS_LEFT: "{0} steps left", "{0}걸음 남음";
    STARS_IN_STEPS: "{0} in {1} steps", "{0} ({1}걸음)";
    FIRST_STAR_NEEDS: "{0} more to eat for the first star", "첫 별까지 먹이 {0}개가 남았습니다";
    NEXT_STAR_NEEDS: "Next star within {0} steps", "다음 별은 {0}걸음 안에 받습니다";
    NEXT_STAR_NEEDED: "With this food, the next star took {0}", "이번 먹이로는 {0}걸음이 다음 별의 기준이었습니다";
    ALL_STARS: "Three stars within {0} steps", "별 셋의 기준은 {0}걸음이었습니다";
    STARS_NEED_OWN_RULES: "More stars need the maze's own rules", "별을 더 받으려면 미로의 원래 규칙이어야 합니다";
    NO_PARS: "No bot gets through this maze, so it has one star", "봇이 통과하지 못하는 미로라 별은 하나입니다";

    SPRINT_TO: "{0} foods", "먹이 {0}개";
    SPRINT_FOOT: "Each food shows how far you are ahead of your best run, or behind it.",
        "먹이마다 내 최고 기록보다 얼마나 빠르거나 느린지 보여 줍니다.";
    SPRINT_DONE: "Finished in {0}", "{0}에 완주했습니다";
    SPRINT_SHORT: "{0} of {1} foods; only a finish counts", "먹이 {1}개 중 {0}개, 완주해야 기록됩니다";
    AHEAD_OF_BEST: "{0} s ahead of your best", "최고 기록보다 {0}초 빠릅니다";
    BEHIND_BEST: "{0} s behind your best", "최고 기록보다 {0}초 느립니다";
    LEVEL_WITH_BEST: "Level with your best", "최고 기록과 같습니다";
    TIME: "Time: {0}", "시간: {0}";

    STATISTICS: "Statistics", "통계";
    STATISTICS_ABOUT: "Your totals, your recent scores, and where you die", "누적 기록, 최근 점수, 죽은 자리";
    NO_GAMES: "No games yet. Go and eat something!", "아직 한 판도 없습니다. 한 판 해 보세요!";
    TOTALS: "Games: {0}. Time: {1}. Foods: {2}. Longest snake: {3}.", "게임 {0}판, 시간 {1}, 먹이 {2}개, 최장 길이 {3}";
    COLUMN_GAMES: "Games", "게임";
    COLUMN_BEST: "Best", "최고";
    COLUMN_RESULT: "Result", "결과";
    LEAST_TO_MOST: "{0} to {1}", "{0}~{1}";
    RECENT_SCORES: "Recent scores", "최근 점수";
    RECENT_TIMES: "Recent times for 25 foods", "최근 기록 (먹이 25개 기준)";
    WHERE_YOU_DIE: "Where you die", "죽은 자리";
    NO_DEATHS: "You have never died", "아직 죽은 적이 없습니다";
    DEATH_MAP_ABOUT: "Deaths: {0}. On the map, the more there were, the brighter.", "죽은 횟수: {0}. 지도에서 많이 죽은 곳일수록 밝습니다.";
    BY_BORDER: "The border", "테두리";
    BY_BLOCK: "An obstacle", "장애물";
    BY_SELF: "Own body", "자기 몸";
    BY_RIVAL: "A rival", "상대의 몸";
    BY_HEAD_ON: "Head-on", "정면 충돌";
    BY_LOCK: "A lock", "자물쇠";
    HINT_DEATHS: "deaths", "죽은 자리";
    HINT_SCORES: "scores", "점수";

    RESULT_DIED: "died", "죽음";
    RESULT_WON: "won", "승리";
    RESULT_LOST: "lost", "패배";
    RESULT_DRAW: "draw", "무승부";
    RESULT_FINISHED: "finished", "완주";
    RESULT_LEFT: "left", "중단";

    MEDALS: "Medals", "메달";
    MEDALS_ABOUT: "What you have earned, and what is within reach", "받은 메달과 곧 받을 메달";
    MEDALS_HEADING: "Medals: {0} of {1}", "메달: {1}개 중 {0}개";
    MEDAL_EARNED: "earned", "획득";
    NEW_MEDAL: "New medal: {0}", "새 메달: {0}";
    NEW_MEDAL_FOR: "New medal: {0} ({1})", "새 메달: {0} ({1})";
    NEW_MEDALS: "New medal: {0}, and {1} more", "새 메달: {0} 외 {1}개";
    STATS_UNREADABLE: "Some of your progress cannot be read", "일부 진행 기록을 읽을 수 없습니다";
}

/// A word that we do not know stays as it is.
pub fn cause_of_death(word: &str, words: Words) -> &str {
    let causes: [(&str, Text); 6] = [
        ("border", BY_BORDER),
        ("block", BY_BLOCK),
        ("self", BY_SELF),
        ("rival", BY_RIVAL),
        ("head-on", BY_HEAD_ON),
        ("lock", BY_LOCK),
    ];
    causes.iter().find(|(known, _)| *known == word).map_or(word, |&(_, text)| words.say(text))
}
