//! How each rival of the ladder is named and drawn.

use super::paint::Point;
use super::text::Text;
use crate::bot::Rival;
use crate::store::SnakeColor;

/// Snakes, each as its tail's cell and its moves, and then the cell of a food.
pub type Scene = (&'static [(Point, &'static str)], Point);

pub struct Portrait {
    pub name: Text,
    /// Its character, in a word.
    pub kind: Text,
    pub about: Text,
    /// Its colour, and the index of its markings.
    pub skin: (SnakeColor, u8),
    /// The player and then the rival, which is doing what it is known for.
    pub scene: Scene,
}

#[rustfmt::skip]
pub fn portrait(rival: Rival) -> &'static Portrait {
    match rival {
        Rival::Dozy => &const { Portrait {
            name: Text::new("Dozy", "꾸벅이"),
            kind: Text::new("the sleepyhead", "잠꾸러기"),
            about: Text::new("Nods off and misses turns. Stay alive, and you will win.", "졸다가 꺾을 때를 놓칩니다. 살아만 있으면 이깁니다."),
            skin: (SnakeColor::Teal, 7),
            scene: (&[((1, 8), "UURR"), ((2, 2), "RRRRRRRRR")], (6, 4)),
        } },
        Rival::Noodle => &const { Portrait {
            name: Text::new("Noodle", "국수"),
            kind: Text::new("the scatterbrain", "덜렁이"),
            about: Text::new("Wanders about, and never sees a trap coming.", "이리저리 헤매고, 함정을 보지 못합니다."),
            skin: (SnakeColor::Yellow, 1),
            scene: (&[((1, 8), "RRR"), ((1, 3), "URRDDRRUUURRDDDR")], (10, 7)),
        } },
        Rival::Gobble => &const { Portrait {
            name: Text::new("Gobble", "냠냠이"),
            kind: Text::new("the glutton", "먹보"),
            about: Text::new("Makes straight for food, and grows until it trips over itself.", "먹이로 직진하며, 제 몸에 걸릴 때까지 자랍니다."),
            skin: (SnakeColor::Orange, 3),
            scene: (&[((1, 8), "RR"), ((9, 1), "LLLLLLLLDDRRRRRRDDRR")], (10, 5)),
        } },
        Rival::Prudence => &const { Portrait {
            name: Text::new("Prudence", "차분이"),
            kind: Text::new("the careful", "신중파"),
            about: Text::new("Looks before every turn. It will not beat itself: fence it in.", "늘 살피고 꺾습니다. 스스로 무너지지 않으니 가두세요."),
            skin: (SnakeColor::Blue, 4),
            scene: (&[((1, 8), "UURR"), ((1, 1), "RRRRRRRRRDDDLL")], (6, 4)),
        } },
        Rival::Jitters => &const { Portrait {
            name: Text::new("Jitters", "덜덜이"),
            kind: Text::new("the coward", "겁쟁이"),
            about: Text::new("Runs from your head and waits for you to slip. Corner it.", "내 머리를 피해 다니며 실수를 기다립니다. 구석으로 모세요."),
            skin: (SnakeColor::Pink, 2),
            scene: (&[((0, 7), "RRRUR"), ((5, 3), "RURRURRR")], (6, 6)),
        } },
        Rival::Magpie => &const { Portrait {
            name: Text::new("Magpie", "까치"),
            kind: Text::new("the thief", "도둑"),
            about: Text::new("Goes for the very food that you are after.", "내가 노리는 바로 그 먹이를 가로챕니다."),
            skin: (SnakeColor::Silver, 5),
            scene: (&[((0, 6), "RRRR"), ((10, 0), "DLLLDDDD")], (7, 6)),
        } },
        Rival::Fang => &const { Portrait {
            name: Text::new("Fang", "송곳니"),
            kind: Text::new("the hunter", "사냥꾼"),
            about: Text::new("Hunts you and cuts across your path. Keep off the walls.", "쫓아와서 앞길을 끊습니다. 벽에서 떨어지세요."),
            skin: (SnakeColor::Violet, 6),
            scene: (&[((1, 7), "RRRRR"), ((1, 3), "RRRRDDRRRDD")], (10, 1)),
        } },
        Rival::Sphinx => &const { Portrait {
            name: Text::new("Sphinx", "스핑크스"),
            kind: Text::new("the mastermind", "책략가"),
            about: Text::new("Thinks six steps ahead, and takes the field from you bit by bit.", "여섯 수 앞을 읽고, 판을 조금씩 빼앗습니다."),
            skin: (SnakeColor::Yellow, 7),
            scene: (&[((2, 7), "URRU"), ((0, 2), "RRRRRRRDDDDDD")], (10, 4)),
        } },
    }
}

/// Finds a rival by its name in either language, since a recording keeps names as they were shown.
pub fn rival_named(name: &str) -> Option<Rival> {
    let names = |rival| [portrait(rival).name.english, portrait(rival).name.korean];
    Rival::ALL.into_iter().find(|&rival| names(rival).contains(&name))
}
