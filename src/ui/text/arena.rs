//! The words of the arena.

texts! {
    ARENA_TEASER: "A big world full of bots", "봇이 가득한 넓은 세계";
    ONLINE_ARENA_ABOUT: "Drop into a server's big world", "서버의 넓은 세계에 뛰어듭니다";
    ARENA_HEADCOUNT: "Drop into one big world: {0} playing", "넓은 세계에 바로 뛰어듭니다: {0}명 참가 중";

    ARENA_RANK: "Rank: {0}/{1}", "순위: {0}/{1}";
    KILLS: "Kills: {0}", "처치: {0}";
    PEOPLE: "People: {0}", "사람: {0}";
    SHIELDED: "You are shielded for a moment", "잠시 보호받습니다";
    YOU_CUT_OFF: "You cut off {0}! +{1} to eat", "{0} 처치! 먹이 {1}개";
    CUTS_OFF: "{0} cut off {1}", "{0}, {1} 처치";
    HAS_COME: "{0} has come in", "{0} 님이 들어왔습니다";
    TAKES_LEAD: "You are the longest!", "가장 긴 뱀이 되었습니다!";
    LONGEST_YET: "You have passed the best length!", "최고 길이를 넘었습니다!";
    LIFE_RESULT: "Longest: {0}   Kills: {1}   Time: {2}", "최고 길이: {0}   처치: {1}   시간: {2}";
    LIFE_WITHOUT_LENGTH: "Kills: {0}   Time: {1}", "처치: {0}   시간: {1}";
    UNIT_LONG: "long", "칸";
    TABLE_RANK: "Rank {0} in the table of best lengths", "최고 길이 {0}위";
    HINT_DASH: "dash", "돌진";
    HINT_DROP_IN: "drop in again", "다시 뛰어들기";

    HELP_ARENA: "Whoever runs into you becomes food. Head-on, the longer one lives",
        "내 몸에 부딪힌 뱀은 먹이가 됩니다. 머리끼리 만나면 긴 쪽이 삽니다";
    ARENA_FOOD_ABOUT: "One more segment; your length is your score", "몸이 한 칸 자랍니다. 길이가 곧 점수입니다";
    ARENA_RIVAL_ABOUT: "Deadly to run into; the edges are open", "닿으면 끝입니다. 가장자리는 열려 있습니다";
    SHIELD: "Shield", "보호막";
    SHIELD_ABOUT: "For two seconds a newcomer cannot die or kill", "처음 2초 동안은 죽지도 죽이지도 못합니다";
    MAP: "Map", "지도";
    MAP_ABOUT: "You, other people, and the three longest", "나, 다른 사람, 가장 긴 뱀 셋";
    HELP_DASH: "Dash, for two segments of your length", "길이 두 칸을 내고 돌진";
}
