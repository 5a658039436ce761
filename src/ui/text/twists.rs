//! The words of the twists.

texts! {
    TWISTS: "Twists", "트위스트";
    SURPRISE: "Surprise me", "아무거나";
    SURPRISE_ABOUT: "Start at once, with two or three picked by chance", "두세 개를 무작위로 골라 바로 시작합니다";
    HINT_TICK: "tick", "고르기";
    HINT_TWISTS: "twists", "트위스트";
    HINT_BASICS: "keys and basics", "키와 기본";

    PORTAL: "Portal", "포털";
    BRICK: "Brick", "벽돌";
    ROTTEN: "Rotten food", "썩은 먹이";
    WINGED: "Winged food", "나는 먹이";
    KEY: "Key", "열쇠";
    KEY_ABOUT: "Opens its food; digits tell several apart", "잠긴 먹이를 엽니다. 여럿이면 번호를 보세요";
    LOCKED: "Locked food", "잠긴 먹이";
    LOCKED_ABOUT: "Deadly until its key is taken", "열쇠를 줍기 전에 닿으면 끝입니다";
    BOX: "Box", "상자";
    BOX_ABOUT: "Push it; one that is stuck is replaced", "밀 수 있고, 막히면 새 상자가 나옵니다";
    MARK: "Mark", "표시";
    MARK_ABOUT: "A box that gets here brings a food", "상자가 여기에 오면 먹이가 나옵니다";
    CREATURE: "Creature", "벌레";
    CREATURE_ABOUT: "Worth 100 points at first, and less each step", "처음에는 100점, 갈수록 줄어듭니다";
    FIXED_PORTAL: "Fixed portal", "고정 포털";
    FIXED_PORTAL_ABOUT: "In a maze; leads to the one with its digit", "미로에서 같은 번호의 포털로 이어집니다";
    TWISTS_HELP: "Any twists combine. Tick them in a custom game.",
        "트위스트는 모두 섞을 수 있습니다. 직접 설정에서 고르세요.";

    BONUS_STATUS: "Bonus {0}", "보너스 {0}";
    CREATURE_APPEARS: "A creature is out: the sooner, the more points", "벌레 등장: 빨리 잡을수록 점수가 높습니다";
    BOX_LOST: "That box was stuck, so there is a new one", "상자가 막혀서 새 상자가 나왔습니다";
    HIT_LOCK: "Hit a locked food", "잠긴 먹이에 부딪혔습니다";
}
