//! The words of the journey's map, and of the files that a player saves.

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
    STAR_LIMITS: "*** in {0} steps, ** in {1}", "*** {0}걸음, ** {1}걸음";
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

    OWN_MAZES: "Your mazes", "내 미로";
    OWN_MAZES_COUNT: "Your mazes: {0}", "내 미로: {0}개";
    OWN_MAZES_ABOUT: "Draw a maze of your own, or edit a copy of any stage", "미로를 직접 그리거나, 스테이지를 복사해 고칩니다";
    DRAW_A_MAZE: "Draw a new maze", "새 미로 그리기";
    CONFIRM_DELETE_MAZE: "Delete this maze's file for good? (Y/N)", "이 미로의 파일을 완전히 지울까요? (Y/N)";
    HINT_DELETE: "delete", "삭제";

    HINT_SAVE_FILE: "save as file", "파일로 저장";
    SAVED_FILE: "Saved to {0}", "저장했습니다: {0}";
    FILE_NOT_SAVED: "Not saved: {0}", "저장 실패: {0}";
    RACING: "{0}: {1}", "{0}: {1}점";
    RACE_FOR_POINTS: "The shadow is {0}, who scored {1}", "그림자: {0} ({1}점)";
    RACE_TO_GOAL: "The shadow is {0}, who took {1} steps", "그림자: {0} ({1}걸음)";
    RACE_WON: "You beat {0}", "{0}에게 이겼습니다";
    RACE_TIED: "Level with {0}", "{0}의 기록과 같습니다";
    RACE_LOST: "{0} is still ahead", "{0}의 기록이 아직 앞섭니다";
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
