//! The words of the menus.

texts! {
    CONTINUE: "Continue", "이어하기";
    CONTINUE_ABOUT: "Go on from a score of {1}: {0}", "{1}점에서 이어합니다: {0}";
    MORE_KEPT: "+{0} more", "외 {0}개";
    HINT_KEPT_GAMES: "all kept games", "보관한 게임 목록";
    HINT_LIST: "list", "목록";
    KEPT_GAMES: "Kept games", "보관한 게임";
    KEPT_GAMES_ABOUT: "Every game that you leave with points waits here",
        "점수를 낸 뒤 중단한 게임은 모두 여기에 보관됩니다";
    COLUMN_BEGUN: "Begun", "시작";
    CONFIRM_DISCARD: "Discard this game? Its score still counts (Y/N)",
        "이 게임을 버릴까요? 점수는 남습니다 (Y/N)";
    HINT_DISCARD_GAME: "discard", "버리기";
    HINT_KEEP: "keep", "그대로 두기";
    PLAY: "Play", "게임 시작";
    SPRINT_TEASER: "Against the clock", "시간과의 경주";
    ONLINE_TEASER: "Against other people", "다른 사람과 대결";
    HIGH_SCORES: "High scores", "최고 점수";
    HIGH_SCORES_ABOUT: "The top ten of each mode, and the last games", "모드별 10위까지의 기록과 최근 게임";
    SETTINGS: "Settings", "설정";
    SETTINGS_ABOUT: "Name, look, language and keys", "이름, 테마, 언어, 키";
    HELP: "Help", "도움말";
    HELP_ABOUT: "The keys, and what is what on the field", "조작법과 화면 설명";
    QUIT: "Quit", "종료";
    QUIT_ABOUT: "Leave the game", "게임을 끝냅니다";

    CUSTOM: "Custom game", "직접 설정";
    CUSTOM_ABOUT: "Wrap, items, a battle and more, with any twists and your own rules", "벽 통과, 아이템, 배틀 등에 트위스트와 내 규칙을 더합니다";
    CUSTOM_TEASER: "Modes, twists and battles", "모드, 트위스트, 배틀";
    WATCH_TEASER: "Lean back", "편하게 구경하기";
    PRESETS: "Start from", "기본 모드";
    RULES: "Rules", "규칙";
    HINT_PACE: "pace", "속도";
    HINT_COLUMN: "column", "열 이동";
    HINT_PRESET: "preset", "기본 모드";

    WATCH: "Watch bots", "봇 구경";
    WATCH_ABOUT: "See a bot fill the whole field, or bots fight", "봇이 판을 채우거나 서로 겨루는 것을 봅니다";
    EASY: "Easy", "쉬움";
    NORMAL: "Normal", "보통";
    HARD: "Hard", "어려움";
    SHOW_SMALL: "Perfect, small", "완벽, 작은 판";
    SHOW_SMALL_ABOUT: "The autopilot fills 10x10 in about a thousand steps", "자동 조종이 10x10을 약 1,000걸음 만에 채웁니다";
    SHOW_FULL: "Perfect", "완벽";
    SHOW_FULL_ABOUT: "It fills the standard field; speed it up", "표준 판을 채웁니다. 속도를 올려 보세요";
    SHOW_GREEDY: "Greedy", "욕심쟁이";
    SHOW_GREEDY_ABOUT: "Straight for the food, until it traps itself", "갇힐 때까지 먹이로 직진합니다";
    SHOW_DUEL: "Duel", "결투";
    SHOW_DUEL_ABOUT: "Hard against hard", "어려움 대 어려움";
    SHOW_BRAWL: "Brawl", "난투";
    SHOW_BRAWL_ABOUT: "Eight bots of every skill", "여러 실력의 봇 여덟";

    RULE_SKILL: "Their skill", "상대 실력";
    RULE_MODE: "Mode", "모드";
    RULE_WIDTH: "Width", "너비";
    RULE_HEIGHT: "Height", "높이";
    RULE_MAZE: "Maze", "미로";
    CLOSING_WALLS_ABOUT: "In a round that drags on, the walls close in ring by ring", "라운드가 길어지면 벽이 한 겹씩 좁혀 옵니다";
    CLOSING_WALLS_NEED: "Closing walls need a rival, and a game that is not peaceful", "좁혀 오는 벽은 상대가 있고 평화 모드가 아닐 때만 쓸 수 있습니다";
    WALLS_CLOSE: "The walls are closing in!", "벽이 좁혀 옵니다!";
    RULE_SEED: "Seed", "시드";
    RULE_RIVALS: "Rivals", "상대 수";
    NONE: "none", "없음";
    RANDOM: "random", "무작위";
    RISING: "rising", "점점 빠르게";
    MS_A_STEP: "{0} ms a step", "한 칸에 {0} ms";
    NUMBER_ADVICE: "Type a number; Backspace brings back the mode's own",
        "숫자를 입력하세요. Backspace는 기본값으로 되돌립니다";
    BAD_SIZE: "Width and height run from 4 to 250", "너비와 높이는 4부터 250까지입니다";
    OUT_OF_RANGE: "{0} must be from {1} to {2}", "{0}: {1}부터 {2}까지 가능합니다";
    TOO_LONG: "That length does not fit: there is room for {0}", "너무 깁니다: 길이 {0}까지 들어갑니다";
    TOO_MANY_FOODS: "Too many foods: there is room for {0}", "먹이가 너무 많습니다: {0}개까지 들어갑니다";
    TOO_MANY_OBSTACLES: "Too many obstacles: there is room for about {0}",
        "장애물이 너무 많습니다: {0}개쯤 들어갑니다";
    CROWDED: "The snakes do not fit on this field", "이 판에는 뱀이 다 들어가지 않습니다";
    MAZE_SIZE: "A maze has its own size", "미로는 크기가 정해져 있습니다";

    COLUMN_TABLE: "Table", "점수표";
    COLUMN_SCORE: "Score", "점수";
    COLUMN_TIME: "Time", "시간";
    COLUMN_DATE: "Date", "날짜";
    LAST_GAMES: "Last games", "최근 게임";
    LAST_BOT_GAMES: "Last games of bots", "봇의 최근 게임";
    NO_SCORES: "No scores yet. Go and eat something!", "아직 기록이 없습니다. 한 판 해 보세요!";
    NO_REPLAY: "This game's recording is missing or damaged", "이 게임의 녹화가 없거나 손상되었습니다";

    NAME: "Name", "이름";
    NAME_ABOUT: "For the score tables and online matches", "점수표와 온라인 경기에 쓰입니다";
    AUTO: "auto", "자동";
    LOOK: "Look", "그리기";
    LOOK_ABOUT: "Smooth needs pictures, pixels need colour; lines work anywhere", "매끈하게는 그림이, 픽셀은 색이 필요하고, 선은 어디서나 됩니다";
    LOOK_SMOOTH: "Smooth", "매끈하게";
    NOT_SMOOTH_NO_ANSWER: "No smooth look: this terminal does not answer", "매끈하게 그릴 수 없습니다: 터미널이 응답하지 않습니다";
    NOT_SMOOTH_NO_PROTOCOL: "No smooth look: this terminal has neither sixels nor kitty graphics", "매끈하게 그릴 수 없습니다: 터미널에 식셀도 kitty 그래픽도 없습니다";
    NOT_SMOOTH_MULTIPLEXED: "No smooth look: this tmux or screen passes no pictures on", "매끈하게 그릴 수 없습니다: tmux나 screen이 그림을 전하지 않습니다";
    NOT_SMOOTH_NO_SIZE: "No smooth look: this terminal tells no usable size of its characters", "매끈하게 그릴 수 없습니다: 터미널이 쓸 만한 글자 크기를 알려 주지 않습니다";
    NOT_SMOOTH_NO_PIXELS: "No smooth look: it needs colour and UTF-8", "매끈하게 그릴 수 없습니다: 색과 UTF-8이 필요합니다";
    NOT_SMOOTH_TOO_SLOW: "This terminal is too slow for the smooth look, so it is now in pixels", "터미널이 느려서 매끈하게 대신 픽셀로 그립니다";
    LOOK_PIXELS: "Pixels", "픽셀";
    LOOK_LINES: "Lines", "선";
    SNAKE_COLOR: "Your snake", "내 뱀";
    SNAKE_COLOR_ABOUT: "Its colour in every game; auto takes the theme's", "모든 게임에서 쓰는 색입니다. 자동은 테마를 따릅니다";
    GREEN: "Green", "초록";
    BLUE: "Blue", "파랑";
    PINK: "Pink", "분홍";
    ORANGE: "Orange", "주황";
    SILVER: "Silver", "은색";
    VIOLET: "Violet", "보라";
    TEAL: "Teal", "청록";
    YELLOW: "Yellow", "노랑";
    MOTION: "Motion", "움직임";
    MOTION_ABOUT: "Gliding and effects; auto does not glide over SSH", "부드러운 이동과 효과입니다. 자동은 SSH에서 효과만 켭니다";
    LAG: "Lag", "지연";
    LAG_ABOUT: "How late your keys arrive; give it yourself under tmux, screen or mosh",
        "키가 늦게 도착하는 시간입니다. tmux, screen, mosh에서는 직접 정하세요";
    THEME: "Theme", "테마";
    THEME_ABOUT: "Things differ in shape as well as colour in every theme", "어느 테마에서나 색과 모양이 함께 다릅니다";
    THEME_NEON: "Neon", "네온";
    THEME_COLORBLIND: "Colour-blind safe", "색각 이상 배려";
    THEME_ASCII: "Plain letters", "문자만";
    LANGUAGE: "Language", "언어";
    LANGUAGE_ABOUT: "Korean needs a UTF-8 terminal, and is not shown on Windows",
        "한국어는 UTF-8 터미널이 필요하며 Windows에서는 표시되지 않습니다";
    LANGUAGE_AUTO: "As the system", "시스템 설정";
    ENGLISH: "English", "English";
    KOREAN: "Korean", "한국어";
    BELL: "Bell", "소리";
    BELL_ABOUT: "Rings when you eat and when a game ends", "먹을 때와 게임이 끝날 때 울립니다";
    SHADOW_SETTING_ABOUT: "Race your best run in the daily game and on a seed played before",
        "오늘의 게임이나 해 본 시드에서 내 최고 기록과 겨룹니다";
    MOUSE: "Mouse", "마우스";
    MOUSE_ABOUT: "Clicks and the wheel work the menus; when off, the mouse selects text",
        "클릭과 휠로 메뉴를 움직입니다. 끄면 마우스로 글자를 선택합니다";
    LAYOUT: "Keyboard", "키보드";
    LAYOUT_ABOUT: "Sets all keys to a ready set", "모든 키를 자판에 맞게 바꿉니다";
    KEYS: "Keys", "키 설정";
    KEYS_ABOUT: "Change any key of either player", "두 사람의 키를 하나씩 바꿉니다";
    PLAYER_STEERS: "Player {0}: {1}", "플레이어 {0}: {1}";
    PAUSE: "Pause", "일시 정지";
    RESTART: "Restart", "다시 시작";
    FIELD_FULL: "There is no room for more", "더 입력할 수 없습니다";
    PRESS_KEY: "press a key", "키 입력";
    KEY_TAKEN: "{0} is already bound to \"{1}\"", "{0} 키는 이미 \"{1}\"에 쓰입니다";

    HELP_AIM: "Eat, grow and do not crash. Fill the whole field to win.",
        "부딪히지 말고 먹이를 먹으세요. 판을 가득 채우면 이깁니다.";
    HELP_STEER: "Steer; two quick keys make a U-turn", "이동, 빠르게 두 번 누르면 유턴";
    HELP_VERSUS: "Player 1 / player 2 in versus", "2인 대전의 플레이어 1 / 플레이어 2";
    HELP_PAUSE: "Pause, and go on", "일시 정지와 계속";
    HELP_RESTART: "Restart, when paused or over", "정지 중이거나 끝난 뒤 다시 시작";
    HELP_RENAME: "Change the name on a score, at the end", "끝난 게임의 이름 바꾸기";
    HELP_REPLAY: "Watch the replay, once the game is over", "끝난 게임 다시 보기";
    HELP_REPLAY_OR_SAVE: "Watch the replay, or save it as a file", "끝난 게임 다시 보기, 파일로 저장";
    HELP_ONLINE: "An online game never pauses. While you have a snake, steering closes this.",
        "온라인 게임은 멈추지 않습니다. 경기 중에는 방향키를 누르면 닫힙니다.";
    HELP_READY: "Get ready, or ask for a rematch", "준비, 또는 재경기 신청";
    HELP_LOBBY: "Go from a result to the lobby", "결과 화면에서 대기실로";
    HELP_KNOCK: "As the host: let a newcomer in, or not", "방장: 새 손님 받기, 거절하기";
    HELP_REMOVE: "As the host: remove a player", "방장: 플레이어 내보내기";
    HELP_LEAVE: "Leave; it asks first while you play", "나가기 (경기 중에는 먼저 묻습니다)";
    HELP_SHADOW: "Show or hide the shadow", "그림자 켜고 끄기";
    HELP_ESCAPE: "Pause, then back to the menu", "일시 정지, 한 번 더 누르면 메뉴";
    HELP_QUIT: "Quit; a solo game with points is kept", "종료 (점수가 있는 1인 게임은 보관)";
    HELP_REDRAW: "Redraw the screen", "화면 다시 그리기";

    UP: "Up", "위";
    DOWN: "Down", "아래";
    LEFT: "Left", "왼쪽";
    RIGHT: "Right", "오른쪽";
    ARROWS: "Arrows", "방향키";
    UP_DOWN: "Up/Down", "위/아래";
    LEFT_RIGHT: "Left/Right", "좌/우";
    CONFIRM_LAYOUT: "This replaces the keys that you have bound. Go on? (Y/N)",
        "직접 지정한 키가 바뀝니다. 계속할까요? (Y/N)";
    HINT_MOVE: "move", "이동";
    HINT_CHOOSE: "choose", "선택";
    HINT_CHANGE: "change", "변경";
    HINT_PLAY: "play", "시작";
    HINT_OPEN: "open", "열기";
    HINT_TABLE: "table", "표 넘기기";
    HINT_SAVE: "save", "저장";
    HINT_CANCEL: "cancel", "취소";
    HINT_HELP: "help", "도움말";
    HINT_BACK: "back", "뒤로";
    HINT_QUIT: "quit", "종료";
}
