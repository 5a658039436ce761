//! The words of a player's own mazes.

texts! {
    OWN_MAZES: "Your mazes", "내 미로";
    OWN_MAZES_COUNT: "Your mazes: {0}", "내 미로: {0}개";
    OWN_MAZES_ABOUT: "Draw a maze of your own, or edit a copy of any stage", "미로를 직접 그리거나, 스테이지를 복사해 고칩니다";
    DRAW_A_MAZE: "Draw a new maze", "새 미로 그리기";
    CONFIRM_DELETE_MAZE: "Delete this maze's file for good? (Y/N)", "이 미로의 파일을 완전히 지울까요? (Y/N)";
    HINT_DELETE: "delete", "삭제";

    MAZE_CLEARED: "cleared", "통과";
    MAZE_BROKEN: "(broken file)", "(잘못된 파일)";
    MAZE_GOAL: "Eat {0} foods to clear it.", "먹이 {0}개를 먹으면 통과합니다.";
    MAZE_NOT_A_WALL: "Walls are #, so {0} is empty ground.", "벽은 #입니다. {0} 자리는 빈 칸입니다.";
    MAZE_NEEDS_VERSION_3: "Speed, foods and length need a line snake-maze=3.", "속도, 먹이 수, 길이에는 snake-maze=3 줄이 필요합니다.";
    MAZE_NEEDS_VERSION_2: "Twists and portals need a line snake-maze=2.", "트위스트와 포털에는 snake-maze=2 줄이 필요합니다.";
    MAZE_WRAPS: "The edges wrap.", "가장자리가 이어집니다.";
    MAZE_BY: "By {0}.", "만든 이: {0}";
}
