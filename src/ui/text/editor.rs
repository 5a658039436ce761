//! The words of the maze editor.

texts! {
    HINT_NEW: "new", "새로 만들기";
    HINT_EDIT: "edit", "편집";
    HINT_EDIT_COPY: "edit a copy", "복사해서 편집";
    NEW_MAZE_NAME: "My maze", "내 미로";
    COPY_NAME: "{0} copy", "{0} 사본";

    TOOL_PEN: "Pen", "펜";
    TOOL_PEN_ABOUT: "Space or a click adds a wall or takes it away; drag for more",
        "Space나 클릭으로 벽을 놓거나 지웁니다. 끌어도 됩니다";
    TOOL_LINE: "Line", "선";
    TOOL_LINE_ABOUT: "Space or a click at each end, or drag", "양 끝에서 Space나 클릭을 하거나, 끄세요";
    TOOL_BOX: "Box", "사각형";
    TOOL_BOX_ABOUT: "Space or a click at two corners, or drag", "두 모서리에서 Space나 클릭을 하거나, 끄세요";
    TOOL_ERASE: "Erase", "지우개";
    TOOL_ERASE_ABOUT: "Clears all between two corners; Delete clears one cell",
        "두 모서리 사이를 모두 지웁니다. Delete는 한 칸을 지웁니다";
    TOOL_START: "Start", "시작점";
    TOOL_START_ABOUT: "Space or a click puts the snake there", "Space나 클릭으로 뱀을 옮깁니다";
    TOOL_PORTAL_ABOUT: "Space or a click at each end; on a portal, it takes the pair away",
        "양 끝에서 Space나 클릭. 포털 위에서는 그 쌍을 지웁니다";
    SECOND_CELL: "Now the other end; Esc gives up", "이제 반대쪽 끝을 고르세요. Esc는 취소";
    CELL_TAKEN: "The start or a portal is there", "그 자리에는 시작점이나 포털이 있습니다";
    TOO_MANY_PORTALS: "A maze has nine pairs of portals at most", "포털은 아홉 쌍까지입니다";
    UNREACHABLE_CELLS: "Marked cells that the snake cannot reach: {0}", "뱀이 갈 수 없는 칸(표시됨): {0}";

    MAZE_OPTIONS: "Maze options", "미로 설정";
    AUTHOR: "Author", "만든 이";
    RESIZE_ABOUT: "The top left corner stays; undo brings back what is cut off",
        "왼쪽 위가 기준입니다. 잘린 부분은 되돌리기로 살립니다";
    NEEDS_A_NAME: "A maze needs a name", "미로에는 이름이 필요합니다";
    MAZE_SPEED_ABOUT: "The milliseconds of a step. With 0, each food makes the snake faster.", "한 칸에 걸리는 밀리초입니다. 0이면 먹을수록 빨라집니다.";
    MAZE_FOODS_ABOUT: "How many foods are out at once.", "한꺼번에 나오는 먹이의 수입니다.";
    MAZE_LENGTH_ABOUT: "How long the snake is at the start.", "시작할 때 뱀의 길이입니다.";
    BAD_SPEED: "The speed runs from 1 to 10000, or is 0", "속도는 1부터 10000까지이거나 0입니다";
    BAD_COUNT: "That takes a number from 1 to 65535", "1부터 65535까지의 수를 입력하세요";
    BAD_GOAL: "The goal is a number of foods from 1 to 65535", "목표는 먹이 1개부터 65535개까지입니다";

    SAVE_CHANGES: "Save the changes to this maze?", "바꾼 내용을 저장할까요?";
    MAZE_REPLACED: "Saved. The other version is now {0}", "저장했습니다. 다른 버전: {0}";
    MAZE_NOT_SAVED: "{0}. A copy is in {1}", "{0}. 사본: {1}";
    MAZE_RESCUED: "Your unsaved maze was kept", "저장하지 않은 미로를 따로 보관했습니다";
    MAZE_LOST: "Your unsaved maze could not be kept", "저장하지 않은 미로를 보관하지 못했습니다";

    HELP_EDITOR: "The arrows move the cursor, and a digit chooses a tool.", "방향키로 커서를 옮기고, 숫자로 도구를 고릅니다.";
    HINT_DRAW: "draw", "그리기";
    HINT_TOOL: "tool", "도구";
    HINT_MIRROR: "mirror", "대칭";
    HINT_MIRROR_OFF: "mirror: off", "대칭: 끔";
    HINT_MIRROR_ACROSS: "mirror: left-right", "대칭: 좌우";
    HINT_MIRROR_DOWN: "mirror: up-down", "대칭: 상하";
    HINT_MIRROR_BOTH: "mirror: both ways", "대칭: 상하좌우";
    HINT_UNDO: "undo", "되돌리기";
    HINT_REDO: "redo", "다시 실행";
    HINT_TRY: "try it", "해 보기";
    HINT_OPTIONS: "options", "설정";
    HINT_DISCARD: "throw them away", "버리기";
    HINT_DONE: "done", "완료";
    HINT_EDITOR: "editor", "편집기";
}
