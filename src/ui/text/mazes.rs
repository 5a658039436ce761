//! The names of the built-in mazes.

use super::Words;
use crate::game::{Maze, builtin_fingerprints, builtin_mazes};

/// In the order of [`builtin_mazes`].
#[rustfmt::skip]
const KOREAN: [&str; 32] = [
    "돌 네 개", "철길", "사진 모서리", "과수원", "골대", "섬", "나침반", "네 개의 문",
    "계단", "미소", "주랑", "모래시계", "회전 활강", "안뜰", "너울", "연",
    "네 개의 방", "성벽", "빗살무늬", "바람개비", "참빗", "도시 구획", "굽잇길", "두 세계",
    "과녁", "버들고리", "아홉 칸", "앵무조개", "별밭", "회로", "격자", "미궁",
];

pub fn maze_name(maze: &Maze, words: Words) -> &str {
    let is_namesake = words.korean && builtin_mazes().iter().any(|it| it.name == maze.name);
    if is_namesake { stored_maze_name(&maze.name, &maze.fingerprint(), words) } else { &maze.name }
}

/// A copy that has been renamed or redrawn keeps the name that it has.
pub fn stored_maze_name<'a>(name: &'a str, fingerprint: &str, words: Words) -> &'a str {
    let index = builtin_fingerprints().iter().position(|known| known == fingerprint);
    let index = index.filter(|&index| words.korean && builtin_mazes()[index].name == name);
    index.map_or(name, |index| KOREAN[index])
}
