//! The words of the journey's map.

use super::Text;
use crate::game::Pace;

texts! {
    JOURNEY: "Journey", "여정";
    JOURNEY_ABOUT: "Eight chapters of mazes and twists, with a rival at the end of each", "미로와 트위스트로 이어지는 여덟 장, 장마다 끝에는 라이벌";
    JOURNEY_HEADING: "Journey: {0} of {1} stars", "여정: 별 {0}/{1}";
    JOURNEY_DONE: "Every star is yours", "별을 모두 모았습니다";
    JOURNEY_ENDS: "That was the last rival. The stars are still out there.", "마지막 라이벌을 꺾었습니다. 남은 별이 기다립니다.";
    NEXT_STAGE: "Next: {0}", "다음: {0}";
    STAGE_GOAL: "Goal {0}, {1}", "목표 {0}개, {1}";
    DUEL_GOAL: "Three rounds win", "3승 선취";
    STAGE_CLEARED: "Stage cleared", "스테이지를 깼습니다";
    RIVAL_OF_KIND: "{0}, {1}", "{1} {0}";
    STAR_LIMITS: "3 stars in {0} steps, 2 in {1}", "별 셋 {0}걸음, 별 둘 {1}걸음";
    YOUR_BEST: "Your best: {0}", "내 최고 기록: {0}";
    NUMBERED_BEST: "Your best in the plain maze {0}: {1}", "기본 미로 {0}의 내 최고 기록: {1}";
    STAGE_IS_NEXT: "This one is next", "다음 차례입니다";
    STAGE_OPEN: "Open", "열림";
    STAGE_LOCKED: "Locked", "잠김";
    STAGE_SHUT: "Clear any of the three stages before this one to open it", "바로 앞 세 스테이지 중 하나를 깨면 열립니다";
    PACE_SLOW: "slow", "느림";
    PACE_MEDIUM: "medium pace", "보통 속도";
    PACE_FAST: "fast", "빠름";
    PACE_VERY_FAST: "very fast", "매우 빠름";
    PACE_RISING: "ever faster", "점점 빠름";
    BEST_IN_STEPS: "{0} steps, {1}", "{0}걸음, {1}";
    HINT_NEXT_STAGE: "next stage", "다음 스테이지";
    HINT_PLAIN_MAZE: "plain maze", "기본 미로";
    HINT_SKIP_STAGE: "skip", "건너뛰기";
}

pub fn pace_in_words(pace: Pace) -> Text {
    match pace {
        Pace::Constant { step_ms: 190.. } => PACE_SLOW,
        Pace::Constant { step_ms: 150.. } => PACE_MEDIUM,
        Pace::Constant { step_ms: 115.. } => PACE_FAST,
        Pace::Constant { .. } => PACE_VERY_FAST,
        Pace::PerFood | Pace::PerLevel => PACE_RISING,
    }
}
