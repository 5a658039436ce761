//! The names of the modes, the paces and the rules.

use crate::game::{Definition, Mode, Twists};
use crate::store::PaceChoice;
use crate::translation::{Text, Words};

texts! {
    CLASSIC: "Classic", "클래식";
    CLASSIC_ABOUT: "Eat and grow; each food makes you faster", "먹을수록 길어지고 빨라집니다";
    WRAP: "Wrap", "벽 통과";
    WRAP_ABOUT: "Leave by one edge, come back by the other", "가장자리로 나가면 반대쪽으로 들어옵니다";
    OBSTACLES: "Obstacles", "장애물";
    OBSTACLES_ABOUT: "Ten blocks, somewhere new each game", "매번 다른 자리에 블록 열 개";
    LEVELS: "Levels", "레벨";
    LEVELS_ABOUT: "Each level is faster and takes more food", "레벨마다 빨라지고 먹이가 더 필요합니다";
    ITEMS: "Items", "아이템";
    ITEMS_ABOUT: "Gold, slow time and ghost walks", "황금, 느리게, 유령";
    POCKET: "Pocket", "포켓";
    POCKET_ABOUT: "A small, slow field that you could fill", "가득 채워 볼 만한 작고 느린 판";
    FEAST: "Feast", "잔치";
    FEAST_ABOUT: "Ten foods at once, and quick", "먹이 열 개를 한꺼번에, 빠르게";
    MAZE: "Maze", "미로";
    MAZE_ABOUT: "Eat a maze's goal, in few steps for three stars", "미로의 목표만큼 먹되, 걸음이 적으면 별이 셋입니다";
    DAILY: "Daily", "오늘의 게임";
    DAILY_ABOUT: "Today's rules and food, the same for everyone", "오늘 하루 모두에게 같은 규칙과 먹이";
    VERSUS: "Versus", "2인 대전";
    VERSUS_ABOUT: "Two players on this keyboard; three rounds win", "키보드 하나로 둘이서, 3승 선취";
    BATTLE: "Battle", "배틀";
    BATTLE_ABOUT: "You against three bots; three rounds win", "봇 셋과 대결, 3승 선취";
    SPRINT: "Sprint", "스프린트";
    SPRINT_ABOUT: "The fastest to 25, 50 or 100 foods", "먹이 25, 50, 100개까지 가장 빠르게";
    ARENA: "Arena", "아레나";
    ARENA_ABOUT: "One big world full of snakes: drop in, grow, and cut them off", "뱀이 가득한 넓은 세계에 뛰어들어 몸을 키우고 길을 막으세요";

    STEADY_SLOW: "Steady slow", "느린 속도";
    STEADY_SLOW_ABOUT: "Five cells a second, and never faster: time to think", "1초에 다섯 칸, 빨라지지 않아 생각할 틈이 있습니다";
    STEADY_NORMAL: "Steady normal", "보통 속도";
    STEADY_NORMAL_ABOUT: "Eight cells a second, and never faster: only your length is in the way", "1초에 여덟 칸, 빨라지지 않으니 걸림돌은 내 몸뿐입니다";
    STEADY_FAST: "Steady fast", "빠른 속도";
    STEADY_FAST_ABOUT: "Twelve cells a second, from the first to the last", "처음부터 끝까지 1초에 열두 칸입니다";
    NUMBERED_MAZE: "Maze {0}: {1}", "미로 {0}: {1}";

    RULE_SIZE: "Size", "크기";
    RULE_SPEED: "Speed", "속도";
    RULE_LENGTH: "Length", "길이";
    RULE_FOODS: "Foods", "먹이 수";
    RULE_WRAP: "Wrap", "벽 통과";
    RULE_OBSTACLES: "Obstacles", "장애물";
    RULE_ITEMS: "Items", "아이템";
    RULE_GOAL: "Goal", "목표";
    RULE_CLOSING_WALLS: "Closing walls", "좁혀 오는 벽";
    ON: "on", "켬";
    OFF: "off", "끔";
    SEEDED: "chosen seed", "시드 지정";
    ONLINE: "Online", "온라인";
    SPRINT_OF: "Sprint {0}", "스프린트 {0}";
    TWIST_COUNT: "{0} twists", "트위스트 {0}개";
}

/// Its name, and a line about it.
pub fn mode(mode: Mode) -> (Text, Text) {
    match mode {
        Mode::Classic => (CLASSIC, CLASSIC_ABOUT),
        Mode::Wrap => (WRAP, WRAP_ABOUT),
        Mode::Obstacles => (OBSTACLES, OBSTACLES_ABOUT),
        Mode::Levels => (LEVELS, LEVELS_ABOUT),
        Mode::Items => (ITEMS, ITEMS_ABOUT),
        Mode::Pocket => (POCKET, POCKET_ABOUT),
        Mode::Feast => (FEAST, FEAST_ABOUT),
        Mode::Maze => (MAZE, MAZE_ABOUT),
        Mode::Daily => (DAILY, DAILY_ABOUT),
        Mode::Versus => (VERSUS, VERSUS_ABOUT),
        Mode::Battle => (BATTLE, BATTLE_ABOUT),
        Mode::Sprint => (SPRINT, SPRINT_ABOUT),
        Mode::Arena => (ARENA, ARENA_ABOUT),
    }
}

/// Its name, and a line about it.
pub fn pace(pace: PaceChoice) -> (Text, Text) {
    match pace {
        PaceChoice::Classic => mode(Mode::Classic),
        PaceChoice::Slow => (STEADY_SLOW, STEADY_SLOW_ABOUT),
        PaceChoice::Normal => (STEADY_NORMAL, STEADY_NORMAL_ABOUT),
        PaceChoice::Fast => (STEADY_FAST, STEADY_FAST_ABOUT),
    }
}

pub(super) fn each_twist(
    twists: Twists,
    text: fn(&Definition) -> Text,
    words: Words,
) -> Vec<&'static str> {
    twists.iter().map(|twist| words.say(text(twist.definition()))).collect()
}

pub fn twist_names(twists: Twists, words: Words) -> String {
    each_twist(twists, |twist| twist.name, words).join(", ")
}

pub fn switch(on: bool) -> Text {
    if on { ON } else { OFF }
}
