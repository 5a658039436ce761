//! The words of saving a file, and of racing a recording.

texts! {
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
