//! The words of the ladder.

use crate::bot::Rival;
use crate::translation::Text;

texts! {
    RIVALS: "Rivals", "라이벌";
    RIVALS_ABOUT: "Climb a ladder of bots, or battle three at once", "봇들을 차례로 꺾거나, 셋과 한꺼번에 겨룹니다";
    RIVALS_HEADING: "Rivals: {0} of {1} beaten", "라이벌: {1}명 중 {0}명 격파";
    NEXT_RIVAL: "Next: {0}, {1}", "다음: {1} {0}";
    ALL_RIVALS_BEATEN: "All are beaten", "모두 꺾었습니다";
    WINS_AND_LOSSES: "won {0}, lost {1}", "{0}승 {1}패";
    AGAINST_RIVAL: "Against {0}: {1}", "{0} 상대 전적: {1}";
    AGAINST_THESE: "Against these rivals: {0}", "이 상대들과의 전적: {0}";
    THREE_OF: "three, {0}", "셋, {0}";
    BATTLE_AGAINST: "All against all, with {0}. Three rounds win.", "모두가 서로 겨룹니다: {0}. 3승 선취.";
    HINT_NEXT_RIVAL: "next rival", "다음 상대";
}

pub struct RivalTexts {
    pub name: Text,
    /// Its character, in a word.
    pub kind: Text,
    pub about: Text,
}

#[rustfmt::skip]
pub fn rival(rival: Rival) -> &'static RivalTexts {
    match rival {
        Rival::Dozy => &const { RivalTexts {
            name: Text::new("Dozy", "꾸벅이"),
            kind: Text::new("the sleepyhead", "잠꾸러기"),
            about: Text::new("Nods off and misses turns. Stay alive, and you will win.", "졸다가 꺾을 때를 놓칩니다. 살아만 있으면 이깁니다."),
        } },
        Rival::Noodle => &const { RivalTexts {
            name: Text::new("Noodle", "국수"),
            kind: Text::new("the scatterbrain", "덜렁이"),
            about: Text::new("Wanders about, and never sees a trap coming.", "이리저리 헤매고, 함정을 보지 못합니다."),
        } },
        Rival::Gobble => &const { RivalTexts {
            name: Text::new("Gobble", "냠냠이"),
            kind: Text::new("the glutton", "먹보"),
            about: Text::new("Makes straight for food, and grows until it trips over itself.", "먹이로 직진하며, 제 몸에 걸릴 때까지 자랍니다."),
        } },
        Rival::Prudence => &const { RivalTexts {
            name: Text::new("Prudence", "차분이"),
            kind: Text::new("the careful", "신중파"),
            about: Text::new("Looks before every turn. It will not beat itself: fence it in.", "늘 살피고 꺾습니다. 스스로 무너지지 않으니 가두세요."),
        } },
        Rival::Jitters => &const { RivalTexts {
            name: Text::new("Jitters", "덜덜이"),
            kind: Text::new("the coward", "겁쟁이"),
            about: Text::new("Runs from your head and waits for you to slip. Corner it.", "내 머리를 피해 다니며 실수를 기다립니다. 구석으로 모세요."),
        } },
        Rival::Magpie => &const { RivalTexts {
            name: Text::new("Magpie", "까치"),
            kind: Text::new("the thief", "도둑"),
            about: Text::new("Goes for the very food that you are after.", "내가 노리는 바로 그 먹이를 가로챕니다."),
        } },
        Rival::Fang => &const { RivalTexts {
            name: Text::new("Fang", "송곳니"),
            kind: Text::new("the hunter", "사냥꾼"),
            about: Text::new("Hunts you and cuts across your path. Keep off the walls.", "쫓아와서 앞길을 끊습니다. 벽에서 떨어지세요."),
        } },
        Rival::Sphinx => &const { RivalTexts {
            name: Text::new("Sphinx", "스핑크스"),
            kind: Text::new("the mastermind", "책략가"),
            about: Text::new("Thinks six steps ahead, and takes the field from you bit by bit.", "여섯 수 앞을 읽고, 판을 조금씩 빼앗습니다."),
        } },
    }
}

/// Finds a rival by its name in either language, since a recording keeps names as they were shown.
pub fn rival_named(name: &str) -> Option<Rival> {
    let has_name = |text: Text| text.english == name || text.korean == name;
    Rival::ALL.into_iter().find(|&candidate| has_name(rival(candidate).name))
}
