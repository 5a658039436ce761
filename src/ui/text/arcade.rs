//! What only arcade visitors are told.

texts! {
    WELCOME: "Welcome, {0}! You can change your name in Settings.",
        "{0} 님, 환영합니다! 이름은 설정에서 바꿀 수 있습니다.";
    GUEST: "You are {0}. To keep a name and your games, come by SSH with a key",
        "지금은 {0}입니다. 이름과 게임을 보관하려면 SSH 키로 접속하세요";
    GUEST_HOW: "(run ssh-keygen once to make one).", "(키는 ssh-keygen으로 만듭니다).";
    GUEST_NAME: "A guest cannot choose a name; come by SSH with a key", "손님은 이름을 정할 수 없습니다. SSH 키로 접속하세요";
    NAME_TAKEN: "That name belongs to someone else", "다른 사람이 쓰는 이름입니다";
    NAME_LETTERS: "A name here needs Latin letters, digits or Hangul", "이름에는 영문, 숫자, 한글만 쓸 수 있습니다";
    NAME_NOT_SAVED: "The name cannot be saved: {0}", "이름을 저장할 수 없습니다: {0}";
    NO_PROFILE: "You are a guest this time", "이번에는 손님으로 접속했습니다";
    OWN_BEST_STANDS: "Your best here is still {0}", "내 최고 기록은 그대로 {0}입니다";
    MATCHES_DOWN: "Online matches are down just now; solo games still work", "지금은 온라인 경기를 할 수 없습니다. 혼자 하는 게임은 됩니다";
    ARCADE_CUSTOM_ABOUT: "Wrap, items, a battle and more, with any twists", "벽 통과, 아이템, 배틀 등에 트위스트를 더합니다";
    VISITORS_ABOUT: "Play against other visitors", "다른 방문자와 겨룹니다";
    QUICK_MATCH_ABOUT: "Four snakes; bots take the empty seats", "4인 경기, 빈자리는 봇이 채웁니다";
    LEFT_IDLE: "No key was pressed for {0} s, so the visit is over. Come back soon!",
        "{0}초 동안 입력이 없어 접속을 마칩니다. 또 오세요!";
}
