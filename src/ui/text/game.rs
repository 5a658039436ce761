//! The words of a game in play.

texts! {
    SCORE: "Score: {0}", "점수: {0}";
    LENGTH: "Length: {0}", "길이: {0}";
    LENGTHS: "Length: {0} vs {1}", "길이: {0} 대 {1}";
    IS_LONGER: "longer", "더 긺";
    IS_SHORTER: "shorter", "더 짧음";
    IS_AS_LONG: "equal", "같음";
    BEST: "Best: {0}", "최고: {0}";
    LAG_STATUS: "lag {0} ms", "지연 {0} ms";
    LEVEL: "Level: {0}", "레벨: {0}";
    GOAL: "Goal: {0}/{1}", "목표: {0}/{1}";
    ROUND: "Round {0}", "{0}라운드";
    TIME_LEFT: "{0} s left", "{0}초 남음";
    YOU: "you", "나";
    REPLAY_OF: "Replay: {0}, {1}", "다시 보기: {0}, {1}";

    PRESS_TO_START: "Press a direction key to start", "방향키를 누르면 시작합니다";
    COUNTDOWN: "Get ready: {0}", "준비: {0}";
    PAUSED: "PAUSED", "일시 정지";
    CONFIRM_QUIT: "Quit the match? (Y/N)", "경기를 그만둘까요? (Y/N)";
    CONFIRM_CLOSE: "End the game for everyone? (Y/N)", "모두의 게임을 끝낼까요? (Y/N)";
    CONFIRM_LEAVE_ARENA: "Leave the arena? Your snake will be lost (Y/N)",
        "아레나를 떠날까요? 뱀이 사라집니다 (Y/N)";
    CONFIRM_END_MATCH: "End this match? It cannot be continued (Y/N)",
        "경기를 끝낼까요? 이어할 수 없습니다 (Y/N)";
    CONFIRM_END_GAME: "End this game? It cannot be continued (Y/N)",
        "게임을 끝낼까요? 이어할 수 없습니다 (Y/N)";
    CONFIRM_UNSAVED: "A game could not be saved. Quit anyway? (Y/N)",
        "저장하지 못한 게임이 있습니다. 그래도 끝낼까요? (Y/N)";
    TOO_SMALL: "Terminal too small: this game needs {0}, and has {1}",
        "터미널이 너무 작습니다: {0} 필요, 현재 {1}";
    LEVEL_UP: "Level {0}!", "레벨 {0}!";
    RECORD_PASSED: "You have passed the best score!", "최고 점수를 넘었습니다!";
    ITEM_APPEARS: "An item is out: {0}", "아이템 등장: {0}";

    GAME_OVER: "GAME OVER", "게임 오버";
    YOU_WIN: "YOU WIN", "승리";
    DRAW: "The round is a draw", "이번 라운드는 무승부";
    TAKES_ROUND: "{0} wins the round", "{0} 라운드 승리";
    TAKES_MATCH: "{0} wins the match", "{0} 경기 승리";
    ROUNDS_WON: "Rounds won", "이긴 라운드";
    TIME_UP: "Time is up: the scores decide", "시간 종료: 점수로 판정";
    HIT_WALL: "Hit the wall", "벽에 부딪혔습니다";
    HIT_BLOCK: "Hit an obstacle", "장애물에 부딪혔습니다";
    HIT_SELF: "Bit its own body", "자기 몸을 물었습니다";
    HIT_RIVAL: "Ran into {0}", "{0}의 몸에 부딪혔습니다";
    HIT_HEAD_ON: "Met {0} head-on", "{0}의 머리와 충돌했습니다";
    FORFEITED: "Forfeited", "기권했습니다";
    FORFEITS: "{0} forfeits: {1}", "{0} 기권: {1}";
    OUT: "Out of this round. {0}", "이번 라운드 탈락. {0}";
    STEPS: "Steps: {0}", "걸음: {0}";
    GOAL_MET: "Maze cleared", "미로를 통과했습니다";
    FIELD_FILLED: "The whole field is filled", "판을 가득 채웠습니다";
    RESULT: "Score: {0}   Length: {1}   Time: {2}", "점수: {0}   길이: {1}   시간: {2}";
    RESULT_WITHOUT_SCORE: "Length: {0}   Time: {1}", "길이: {0}   시간: {1}";
    RESULT_WITHOUT_TIME: "Score: {0}   Length: {1}", "점수: {0}   길이: {1}";
    UNIT_POINTS: "points", "점";
    UNIT_SECONDS: "seconds", "초";
    FIRST_SCORE: "The first score here: now beat it", "첫 기록입니다. 이제 넘어 보세요";
    NEW_RECORD: "* New record! Rank 1 *", "* 신기록! 1위 *";
    RANK: "Rank {0}", "{0}위";
    SAVED_AS: "Saved as {0}", "{0} 이름으로 저장했습니다";
    NO_RANK: "Not in the top ten", "10위 안에 들지 못했습니다";

    FOOD: "Food", "먹이";
    FOOD_ABOUT: "10 points and one more segment", "10점, 몸이 한 칸 자랍니다";
    GOLDEN: "Gold", "황금";
    GOLDEN_ABOUT: "30 points and one more segment", "30점, 몸이 한 칸 자랍니다";
    SLOW: "Slow", "느리게";
    SLOW_ABOUT: "The game slows down for a while", "잠시 게임이 느려집니다";
    GHOST: "Ghost", "유령";
    GHOST_ABOUT: "Pass through your own body for a while", "잠시 자기 몸을 통과합니다";
    WALL: "Wall", "벽";
    WALL_ABOUT: "Deadly, like the border and your body", "테두리나 몸처럼 닿으면 끝입니다";
    RIVAL: "Rival", "상대";
    RIVAL_ABOUT: "Deadly too; head-on, the longer one lives", "닿으면 끝, 머리끼리는 긴 쪽이 삽니다";
    SHADOW: "Shadow", "그림자";
    SHADOW_ABOUT: "Your best run; it touches nothing", "내 최고 기록입니다. 닿아도 괜찮습니다";

    HINT_STEER: "steer", "이동";
    HINT_PAUSE: "pause", "일시 정지";
    HINT_RESUME: "go on", "계속";
    HINT_RESTART: "restart", "다시 시작";
    HINT_AGAIN: "play again", "다시 하기";
    HINT_REMATCH: "rematch", "재경기";
    HINT_NEXT_ROUND: "next round", "다음 라운드";
    HINT_REPLAY: "watch replay", "다시 보기";
    HINT_WATCH: "watch", "구경";
    HINT_SHADOW: "shadow", "그림자";
    HINT_MENU: "menu", "메뉴";
    HINT_STAY: "stay", "계속";
    HINT_RENAME: "change name", "이름 바꾸기";
    HINT_KEEP_NAME: "keep the old name", "이름 그대로";
    HINT_SKIP_ROUND: "skip to the result", "결과로 건너뛰기";
    HINT_PATH: "path", "경로";
    HINT_SEEK: "seek", "탐색";
    HINT_SPEED: "speed", "속도";
    HINT_STEP: "step", "한 칸";

    SCORES_NOT_SAVED: "Scores are not being saved", "점수가 저장되지 않고 있습니다";
    SCORES_UNREADABLE: "Some scores cannot be read", "일부 점수를 읽을 수 없습니다";
    SCORES_DAMAGED: "Part of the score file is damaged", "점수 파일 일부가 손상되었습니다";
    SETTINGS_BROKEN: "The settings file has a mistake", "설정 파일에 오류가 있습니다";
    SETTINGS_NOT_SAVED: "Settings are not being saved", "설정이 저장되지 않고 있습니다";
    REPLAY_NOT_SAVED: "A recording was not saved", "녹화가 저장되지 않았습니다";
    NO_ROOM_FOR_REPLAYS: "Recordings are not being kept", "녹화가 보관되지 않고 있습니다";
    NOT_TIDIED: "Games are saved, but not tidied up", "게임은 저장되지만 정리되지 않습니다";
    CONTINUE_FAILED: "A kept game cannot be read", "보관한 게임을 읽을 수 없습니다";
    CONTINUE_GONE: "That game has been taken up elsewhere", "다른 곳에서 이어하고 있는 게임입니다";
}
