//! Finds which key was pressed, whatever layout or input mode is on. Korean is in `Binding::of`,
//! since the settings file reads it too.

use crate::store::Layout;

/// What a layout types on the keys from Q to P, from A to L, and from Z to the full stop. Its other
/// letters follow, where they are needed to tell it from a similar layout.
type Letters = &'static str;

const HEBREW: Letters = "/'קראטוןםפשדגכעיחלךזסבהנמצתץ";

/// The layouts by language. Of two that share a letter, the one with more users comes first.
const LAYOUTS: [(&str, Letters); 19] = [
    ("ru", "йцукенгшщзфывапролдячсмитьбюхъжэёәғқңөұүһ"),
    ("uk", "йцукенгшщзфівапролдячсмитьбюхїжєґ"),
    ("be", "йцукенгшўзфывапролдячсмітьбюхжэё"),
    ("sr", "љњертзуиопасдфгхјклжџцвбнм,.шђчћ"),
    ("mk", "љњертѕуиопасдфгхјклзџцвбнм,.шѓчќж"),
    ("bg", ",уеишщксдзьяаожгтнвюйъэфхпрлцмчб"),
    ("mn", "фцужэнгшүзйыбөахролячёсмитьвкъдпюещ"),
    ("el", ";ςερτυθιοπασδφγηξκλζχψωβνμ,."),
    ("he", HEBREW),
    ("ar", "ضصثقفغعهخحشسيبلاتنمئءؤرﻻىةوزجدكطذظ"),
    ("fa", "ضصثقفغعهخحشسیبلاتنمظطزرذدپو.جچکگژ"),
    ("ka", "ქწერტყუიოპასდფგჰჯკლზხცვბნმ,."),
    ("hy", "խւէրտեըիոպասդֆգհճկլզցքվբնմշղ"),
    ("th", "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืทมใ"),
    ("hi", "ौैाीूबहगदजोे्िुपरकतॆंमनवलस,."),
    // Japanese typed in Latin letters, where only a vowel makes a kana by itself, and in kana.
    ("ja", "__え___ういお_あ_______________、。"),
    ("ja", "たていすかんなにらせちとしはきくまのりつさそひこみもねる"),
    // Zhuyin and Cangjie.
    ("zh", "ㄆㄊㄍㄐㄔㄗㄧㄛㄟㄣㄇㄋㄎㄑㄕㄘㄨㄜㄠㄈㄌㄏㄒㄖㄙㄩㄝㄡ"),
    ("zh", "手田水口廿卜山戈人心日尸木火土竹十大中重難金女月弓一__"),
];

/// Works out which layout is on from the letters that arrive.
#[derive(Default)]
pub struct Keyboard {
    /// The last layout seen that was not Latin, or else that of the player's language.
    letters: Option<Letters>,
    last_letter: LastLetter,
}

#[derive(Clone, Copy, Default)]
enum LastLetter {
    #[default]
    None,
    Latin,
    Other,
}

impl Keyboard {
    pub fn for_language(language: &str) -> Self {
        let layout = LAYOUTS.into_iter().find(|&(spoken, _)| spoken == language);
        Self { letters: layout.map(|(_, letters)| letters), ..Self::default() }
    }

    /// What the same key sends in the player's Latin layout. It learns from each letter.
    pub fn translate(&mut self, typed: char, layout: Layout) -> char {
        let typed = plain_form(typed);
        if typed.is_ascii_alphabetic() {
            self.last_letter = LastLetter::Latin;
        }
        self.key_index(typed)
            .and_then(|index| latin_letters(layout).chars().nth(index))
            .unwrap_or(typed)
    }

    fn key_index(&mut self, typed: char) -> Option<usize> {
        const LETTER_KEYS: usize = 26;
        let lower = typed.to_lowercase().next()?;
        let find = |letters: Letters| letters.chars().position(|letter| letter == lower);
        match (typed, self.last_letter) {
            _ if !typed.is_ascii() => {
                let mut known = self.letters.into_iter().chain(LAYOUTS.map(|(_, letters)| letters));
                let found = known.find(|&letters| find(letters).is_some())?;
                self.letters = Some(found);
                self.last_letter = LastLetter::Other;
                find(found)
            }
            ('_', _) => None,
            // Some layouts have punctuation on letter keys. Hebrew's W only steers, so it counts at
            // once. A stray `/` or `;` must not quit, so it counts as Q only after a letter of its
            // layout.
            ('\'', LastLetter::None) => find(HEBREW),
            (_, LastLetter::Other) => find(self.letters?).filter(|&index| index < LETTER_KEYS),
            _ => None,
        }
    }
}

fn latin_letters(layout: Layout) -> Letters {
    match layout {
        Layout::Qwerty => "qwertyuiopasdfghjklzxcvbnm,.",
        Layout::Azerty => "azertyuiopqsdfghjklwxcvbn,;:",
        Layout::Dvorak => "',.pyfgcrlaoeuidhtn;qjkxbmwv",
    }
}

/// Maps a character to its twin in ASCII or in a script that we have a layout for. Unicode keeps
/// each pair of ranges in the same order.
fn plain_form(typed: char) -> char {
    let moved = |from: char, to: char| char::from_u32(typed as u32 - from as u32 + to as u32);
    let plain = match typed {
        '！'..='～' => moved('！', '!'),
        '\u{660}'..='\u{669}' => moved('\u{660}', '0'),
        '\u{6f0}'..='\u{6f9}' => moved('\u{6f0}', '0'),
        'ァ'..='ヶ' => moved('ァ', 'ぁ'),
        // The scripts of India, from Bengali to Malayalam, share Hindi's layout.
        '\u{980}'..='\u{d7f}' => char::from_u32(0x900 + typed as u32 % 0x80),
        '\u{3000}' => Some(' '),
        '\u{61f}' => Some('?'),
        'ー' => Some('-'),
        _ => None,
    };
    plain.unwrap_or(typed)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn latin(language: &str, typed: &str) -> String {
        let mut keyboard = Keyboard::for_language(language);
        typed.chars().map(|typed| keyboard.translate(typed, Layout::Qwerty)).collect()
    }

    #[test]
    fn every_layout_has_every_key() {
        assert!(LAYOUTS.iter().all(|(_, letters)| letters.chars().count() >= 28));
    }

    #[test]
    fn steering_pause_restart_and_quit_are_found_whatever_the_language() {
        let typed = [
            "цфывзкй",
            "ЦФЫВЗКЙ",
            "цфівзкй",
            "њасдпрљ",
            "ςασδπρ;",
            "'שדגפר/",
            "صشسيحقض",
            "صشسیحقض",
            "წასდპრქ",
            "ไฟหกยพๆ",
            "ैोे्जीौ",
            "ৈোে্জীৌ",
            "てちとしせすた",
            "ｗあｓｄｐｒｑ",
            "ＷＡＳＤＰＲＱ",
            "ㄊㄇㄋㄎㄣㄐㄆ",
            "田日尸木心口手",
        ];
        for keys in typed {
            assert_eq!(latin("en", keys).to_lowercase(), "wasdprq", "{keys}");
        }
        assert_eq!(latin("en", "？؟\u{3000}８۸бю"), "?? 88,.");
    }

    #[test]
    fn the_language_decides_between_layouts_with_the_same_letters() {
        assert_eq!(
            [latin("bg", "уьяа,"), latin("mn", "цйыбф"), latin("sr", "њасдљ")],
            ["wasdq"; 3]
        );
    }

    #[test]
    fn no_letter_of_a_layout_makes_it_pass_for_another() {
        let alphabets = [
            ("en", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяәіңғүұқөһ", "цфывй"),
            ("en", "љабвгдђежзијклмнњопрстћуфхцчџш", "њасдљ"),
            ("bg", "абвгдежзийклмнопрстуфхцчшщъьюя", "уьяа,"),
            ("mn", "абвгдеёжзийклмноөпрстуүфхцчшщъыьэюя", "цйыбф"),
        ];
        for (language, alphabet, keys) in alphabets {
            let first = alphabet.chars().next().unwrap();
            for letter in alphabet.chars() {
                assert!(
                    latin(language, &format!("{first}{letter}{keys}")).ends_with("wasdq"),
                    "{letter}"
                );
            }
        }
    }

    #[test]
    fn punctuation_is_itself_on_a_latin_keyboard() {
        for language in ["en", "el", "he", "bg"] {
            assert_eq!(latin(language, ";/,._é"), ";/,._é");
        }
        assert_eq!(latin("he", "שa'/."), "aa'/.");
    }

    #[test]
    fn the_keys_keep_their_places_for_azerty() {
        assert_eq!(
            ['ц', 'ф'].map(|typed| Keyboard::default().translate(typed, Layout::Azerty)),
            ['z', 'q']
        );
    }
}
