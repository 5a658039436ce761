//! The words of the rivals.

use crate::bot::Rival;
use crate::translation::Text;

texts! {
    WINS_AND_LOSSES: "won {0}, lost {1}", "{0}승 {1}패";
    AGAINST_RIVAL: "Against {0}: {1}", "{0} 상대 전적: {1}";
    AGAINST_THESE: "Against these rivals: {0}", "이 상대들과의 전적: {0}";
}

pub struct RivalTexts {
    pub name: Text,
    /// Its character, in a word.
    pub kind: Text,
}

#[rustfmt::skip]
pub fn rival(rival: Rival) -> &'static RivalTexts {
    match rival {
        Rival::Dozy => &const { RivalTexts {
            name: Text::new("Dozy", "꾸벅이"),
            kind: Text::new("the sleepyhead", "잠꾸러기"),
        } },
        Rival::Noodle => &const { RivalTexts {
            name: Text::new("Noodle", "국수"),
            kind: Text::new("the scatterbrain", "덜렁이"),
        } },
        Rival::Gobble => &const { RivalTexts {
            name: Text::new("Gobble", "냠냠이"),
            kind: Text::new("the glutton", "먹보"),
        } },
        Rival::Prudence => &const { RivalTexts {
            name: Text::new("Prudence", "차분이"),
            kind: Text::new("the careful", "신중파"),
        } },
        Rival::Jitters => &const { RivalTexts {
            name: Text::new("Jitters", "덜덜이"),
            kind: Text::new("the coward", "겁쟁이"),
        } },
        Rival::Magpie => &const { RivalTexts {
            name: Text::new("Magpie", "까치"),
            kind: Text::new("the thief", "도둑"),
        } },
        Rival::Fang => &const { RivalTexts {
            name: Text::new("Fang", "송곳니"),
            kind: Text::new("the hunter", "사냥꾼"),
        } },
        Rival::Sphinx => &const { RivalTexts {
            name: Text::new("Sphinx", "스핑크스"),
            kind: Text::new("the mastermind", "책략가"),
        } },
    }
}

/// Finds a rival by its name in either language, since a recording keeps names as they were shown.
pub fn rival_named(name: &str) -> Option<Rival> {
    let has_name = |text: Text| text.english == name || text.korean == name;
    Rival::ALL.into_iter().find(|&candidate| has_name(rival(candidate).name))
}
