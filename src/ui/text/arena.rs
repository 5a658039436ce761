//! The words of the arena.

texts! {
    ARENA: "Arena", "아레나";
    ARENA_ABOUT: "One big world full of snakes: drop in, grow, and cut them off", "뱀이 가득한 넓은 세계에 뛰어들어 몸을 키우고 길을 막으세요";
}
