//! The words of the ladder.

use super::Text;
use crate::bot::Rival;

texts! {
    RIVALS: "Rivals", "라이벌";
    RIVALS_ABOUT: "Climb a ladder of eight bots, or battle three at once", "봇 여덟을 차례로 꺾거나, 셋과 한꺼번에 겨룹니다";
    RIVALS_HEADING: "Rivals: {0} of {1} beaten", "라이벌: {1}명 중 {0}명 격파";
    NEXT_RIVAL: "Next: {0}, {1}", "다음: {1} {0}";
    ALL_RIVALS_BEATEN: "All eight are beaten", "여덟을 모두 꺾었습니다";
    WINS_AND_LOSSES: "won {0}, lost {1}", "{0}승 {1}패";
    AGAINST_RIVAL: "Against {0}: {1}", "{0} 상대 전적: {1}";
    AGAINST_THESE: "Against these rivals: {0}", "이 상대들과의 전적: {0}";
    THREE_OF: "three, {0}", "셋, {0}";
    BATTLE_AGAINST: "All against all, with {0}. Three rounds win.", "모두가 서로 겨룹니다: {0}. 3승 선취.";
    HINT_NEXT_RIVAL: "next rival", "다음 상대";

    DOZY: "Dozy", "꾸벅이";
    DOZY_KIND: "the sleepyhead", "잠꾸러기";
    DOZY_ABOUT: "Nods off and misses turns. Stay alive, and you will win.", "졸다가 꺾을 때를 놓칩니다. 살아만 있으면 이깁니다.";
    NOODLE: "Noodle", "국수";
    NOODLE_KIND: "the scatterbrain", "덜렁이";
    NOODLE_ABOUT: "Wanders about, and never sees a trap coming.", "이리저리 헤매고, 함정을 보지 못합니다.";
    GOBBLE: "Gobble", "냠냠이";
    GOBBLE_KIND: "the glutton", "먹보";
    GOBBLE_ABOUT: "Makes straight for food, and grows until it trips over itself.", "먹이로 직진하며, 제 몸에 걸릴 때까지 자랍니다.";
    PRUDENCE: "Prudence", "차분이";
    PRUDENCE_KIND: "the careful", "신중파";
    PRUDENCE_ABOUT: "Looks before every turn. It will not beat itself: fence it in.", "늘 살피고 꺾습니다. 스스로 무너지지 않으니 가두세요.";
    JITTERS: "Jitters", "덜덜이";
    JITTERS_KIND: "the coward", "겁쟁이";
    JITTERS_ABOUT: "Runs from your head and waits for you to slip. Corner it.", "내 머리를 피해 다니며 실수를 기다립니다. 구석으로 모세요.";
    MAGPIE: "Magpie", "까치";
    MAGPIE_KIND: "the thief", "도둑";
    MAGPIE_ABOUT: "Goes for the very food that you are after.", "내가 노리는 바로 그 먹이를 가로챕니다.";
    FANG: "Fang", "송곳니";
    FANG_KIND: "the hunter", "사냥꾼";
    FANG_ABOUT: "Hunts you and cuts across your path. Keep off the walls.", "쫓아와서 앞길을 끊습니다. 벽에서 떨어지세요.";
    SPHINX: "Sphinx", "스핑크스";
    SPHINX_KIND: "the mastermind", "책략가";
    SPHINX_ABOUT: "Thinks six steps ahead, and takes the field from you bit by bit.", "여섯 수 앞을 읽고, 판을 조금씩 빼앗습니다.";
}

pub struct RivalTexts {
    pub name: Text,
    /// Its character, in a word.
    pub kind: Text,
    pub about: Text,
}

pub fn rival(rival: Rival) -> RivalTexts {
    let [name, kind, about] = match rival {
        Rival::Dozy => [DOZY, DOZY_KIND, DOZY_ABOUT],
        Rival::Noodle => [NOODLE, NOODLE_KIND, NOODLE_ABOUT],
        Rival::Gobble => [GOBBLE, GOBBLE_KIND, GOBBLE_ABOUT],
        Rival::Prudence => [PRUDENCE, PRUDENCE_KIND, PRUDENCE_ABOUT],
        Rival::Jitters => [JITTERS, JITTERS_KIND, JITTERS_ABOUT],
        Rival::Magpie => [MAGPIE, MAGPIE_KIND, MAGPIE_ABOUT],
        Rival::Fang => [FANG, FANG_KIND, FANG_ABOUT],
        Rival::Sphinx => [SPHINX, SPHINX_KIND, SPHINX_ABOUT],
    };
    RivalTexts { name, kind, about }
}

/// In either language, since a recording keeps the names as they were shown.
pub fn rival_named(name: &str) -> Option<Rival> {
    let has_name = |&it: &Rival| [rival(it).name.english, rival(it).name.korean].contains(&name);
    Rival::ALL.into_iter().find(has_name)
}
