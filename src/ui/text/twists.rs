//! The words of the twists.

texts! {
    TWISTS: "Twists", "트위스트";
    TWISTS_ABOUT: "Portals, keys, boxes, darkness and more, in any mix", "포털, 열쇠, 상자, 어둠 등을 마음대로 섞습니다";
    TWIST_COUNT: "{0} twists", "트위스트 {0}개";
    SURPRISE: "Surprise me", "아무거나";
    SURPRISE_ABOUT: "Start at once, with two or three picked by chance", "두세 개를 무작위로 골라 바로 시작합니다";
    TICK_ONE: "Tick a twist first, with Space", "먼저 Space로 트위스트를 고르세요";
    HINT_TICK: "tick", "고르기";
    HINT_TWISTS: "twists", "트위스트";
    HINT_BASICS: "keys and basics", "키와 기본";

    PORTALS: "Portals", "포털";
    PORTALS_ABOUT: "Eat one of a pair, and come out of the other", "한 쌍 중 하나를 먹으면 다른 쪽으로 나옵니다";
    PORTALS_BRIEF: "food teleports you", "먹으면 순간 이동";
    BRICKS: "Bricks", "벽돌";
    BRICKS_ABOUT: "Every second food leaves a wall somewhere", "먹이 두 개마다 어딘가에 벽이 생깁니다";
    BRICKS_BRIEF: "walls appear", "벽이 생김";
    POISON: "Poison", "독";
    POISON_ABOUT: "Rotten food costs 20 points and 3 segments", "썩은 먹이는 20점과 몸 세 칸을 앗아 갑니다";
    POISON_BRIEF: "avoid rotten food", "썩은 먹이 조심";
    WINGS: "Wings", "날개";
    WINGS_ABOUT: "Food flutters about, and bounces", "먹이가 날아다니며 튕깁니다";
    WINGS_BRIEF: "food flies", "먹이가 날아다님";
    TWIN: "Twin", "쌍두";
    TWIN_ABOUT: "A meal swaps your head and your tail", "먹으면 머리와 꼬리가 바뀝니다";
    TWIN_BRIEF: "meals swap your ends", "먹으면 앞뒤가 바뀜";
    LOCKS: "Keys", "열쇠";
    LOCKS_ABOUT: "Food is locked and solid until you take its key", "열쇠를 줍기 전의 먹이는 벽과 같습니다";
    LOCKS_BRIEF: "take the key first", "열쇠부터 줍기";
    BOXES: "Boxes", "상자";
    BOXES_ABOUT: "Push a box onto its mark to get a food", "상자를 표시까지 밀면 먹이가 나옵니다";
    BOXES_BRIEF: "push boxes to marks", "상자를 표시로 밀기";
    BONUS: "Bonus", "보너스";
    BONUS_ABOUT: "Every fifth food brings a creature: be quick", "먹이 다섯 개마다 벌레가 잠깐 나옵니다";
    BONUS_BRIEF: "catch the creatures", "벌레 잡기";
    DARK: "Dark", "어둠";
    DARK_ABOUT: "You see only round your head; meals give light", "머리 주변만 보이고, 먹으면 밝아집니다";
    DARK_BRIEF: "the lights are out", "불이 꺼짐";
    PEACEFUL: "Peaceful", "평화";
    PEACEFUL_ABOUT: "Nothing kills: edges wrap, and walls only stop you", "죽지 않습니다. 벽 앞에서는 멈춥니다";
    PEACEFUL_BRIEF: "nothing kills", "죽지 않음";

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
    TWISTS_HELP: "Any twists combine. Choose them under Twists in the menu.",
        "트위스트는 모두 섞을 수 있습니다. 메뉴에서 고르세요.";

    BONUS_STATUS: "Bonus {0}", "보너스 {0}";
    CREATURE_APPEARS: "A creature is out: the sooner, the more points", "벌레 등장: 빨리 잡을수록 점수가 높습니다";
    BOX_LOST: "That box was stuck, so there is a new one", "상자가 막혀서 새 상자가 나왔습니다";
    HIT_LOCK: "Hit a locked food", "잠긴 먹이에 부딪혔습니다";
}
