//! What each thing does, for the legend under a field: in a few words, and in one.

texts! {
    LEGEND_FOOD: "eat to grow", "먹으면 자람";
    LEGEND_FOOD_SHORT: "eat", "먹이";
    LEGEND_PORTAL: "food that teleports", "순간 이동 먹이";
    LEGEND_PORTAL_SHORT: "teleport", "순간 이동";
    LEGEND_WINGED: "food that flies", "나는 먹이";
    LEGEND_WINGED_SHORT: "catch", "잡기";
    LEGEND_ROTTEN: "rotten: shrinks you", "썩음: 몸이 줄어듦";
    LEGEND_ROTTEN_SHORT: "avoid", "피하기";
    LEGEND_KEY: "key: opens a lock", "열쇠: 자물쇠를 엶";
    LEGEND_KEY_SHORT: "unlock", "열쇠";
    LEGEND_LOCKED: "locked: deadly", "잠김: 닿으면 끝";
    LEGEND_LOCKED_SHORT: "deadly lock", "위험한 자물쇠";
    LEGEND_BOX: "push to a mark", "표시까지 밀기";
    LEGEND_BOX_SHORT: "push", "밀기";
    LEGEND_MARK: "a box here brings food", "상자가 오면 먹이";
    LEGEND_MARK_SHORT: "to here", "목적지";
    LEGEND_CREATURE: "catch for up to 100", "잡으면 최대 100점";
    LEGEND_CREATURE_SHORT: "bonus", "보너스";
    LEGEND_GOLDEN: "30 points", "30점";
    LEGEND_GOLDEN_SHORT: "+30", "+30";
    LEGEND_SLOW: "slows the game", "느려짐";
    LEGEND_SLOW_SHORT: "slow", "느리게";
    LEGEND_GHOST: "pass through yourself", "내 몸을 통과";
    LEGEND_GHOST_SHORT: "ghost", "유령";
    LEGEND_WALL: "wall: deadly", "벽: 닿으면 끝";
    LEGEND_BRICKS: "walls appear: deadly", "벽이 생김: 닿으면 끝";
    LEGEND_DEADLY: "deadly", "위험";
    LEGEND_STOPS: "stops you", "멈춤";
    LEGEND_FIXED_PORTAL: "leads to its twin", "같은 번호로 이동";
    LEGEND_FIXED_PORTAL_SHORT: "door", "문";
    LEGEND_HATCHED: "a wall is closing in", "곧 벽이 됨";
    LEGEND_HATCHED_SHORT: "closing", "곧 벽";
    LEGEND_HEAD_ON: "head-on, the longer snake wins", "머리끼리는 긴 쪽이 이김";
    LEGEND_HEAD_ON_SHORT: "longer head wins", "긴 쪽이 이김";
}
