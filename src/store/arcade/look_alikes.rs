//! Which names could pass for each other.

use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The table ends here, as do the Latin letters that a name may have.
pub const LAST_LATIN: char = 'ž';

/// Small letters or digits, and all the characters that could pass for them. This is the Latin part
/// of Unicode's table of confusables, and a test holds it to that.
const LOOK_ALIKES: &[(&str, &str)] = &[
    ("2", "2"),
    ("3", "3"),
    ("34", "¾"),
    ("4", "4"),
    ("5", "5"),
    ("6", "6"),
    ("7", "7"),
    ("8", "8"),
    ("9", "9"),
    ("a", "AaÀÁÂÃÄÅàáâãäåĀāĂăĄą"),
    ("ae", "Ææ"),
    ("b", "Bb"),
    ("c", "Cc¢ÇçĆćĈĉĊċČč"),
    ("d", "DdÐðĎďĐđ"),
    ("e", "EeÈÉÊËèéêëĒēĔĕĖėĘęĚě"),
    ("f", "Ff"),
    ("g", "GgĜĝĞğĠġĢģ"),
    ("h", "HhĤĥĦħ"),
    ("i", "¡"),
    ("j", "JjĴĵ"),
    ("k", "KkĶķĸ"),
    ("l", "1ILil|ÌÍÎÏìíîïĨĩĪīĬĭĮįİıĹĺĻļĽľĿŀŁł"),
    ("l2", "½"),
    ("l4", "¼"),
    ("lj", "Ĳĳ"),
    ("n", "NnÑñŃńŅņŇňŉŊŋ"),
    ("o", "0OoÒÓÔÕÖØòóôõöøŌōŎŏŐő"),
    ("oe", "Œœ"),
    ("p", "PpÞþ"),
    ("q", "Qq"),
    ("r", "RrŔŕŖŗŘř"),
    ("rn", "Mmµ"),
    ("s", "SsŚśŜŝŞşŠš"),
    ("ss", "ß"),
    ("t", "TtŢţŤťŦŧ"),
    ("u", "UuÙÚÛÜùúûüŨũŪūŬŭŮůŰűŲų"),
    ("v", "Vv"),
    ("w", "WwŴŵ"),
    ("x", "Xx×"),
    ("y", "Yy¥ÝýÿŶŷŸ"),
    ("z", "ZzŹźŻżŽž"),
];

static SKELETONS: LazyLock<BTreeMap<char, &str>> = LazyLock::new(|| {
    let mut skeletons = BTreeMap::new();
    for &(skeleton, letters) in LOOK_ALIKES {
        skeletons.extend(letters.chars().map(|letter| (letter, skeleton)));
    }
    skeletons
});

/// A form that is equal for names that could pass for each other. It has no case, accents, spaces
/// or punctuation, and one letter stands for all that look like it.
pub fn skeleton(name: &str) -> String {
    let mut skeleton = String::new();
    for letter in name.chars() {
        if letter > LAST_LATIN {
            skeleton.push(letter);
        } else if let Some(letters) = SKELETONS.get(&letter) {
            skeleton += letters;
        }
    }
    skeleton
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_unicode(letter: char) -> String {
        let fold = |text: String| String::from_iter(unicode_security::skeleton(&text));
        // Unicode compares this small capital only with Cyrillic and Greek.
        let letter = if letter == 'ĸ' { 'k' } else { letter };
        // In both cases, since I looks like l, and m like rn.
        let folded = fold(fold(letter.to_uppercase().collect()).to_lowercase());
        folded.replace(|part: char| !part.is_ascii_alphanumeric(), "")
    }

    #[test]
    fn the_table_agrees_with_unicode() {
        for letter in '\0'..=LAST_LATIN {
            assert_eq!(skeleton(&letter.to_string()), by_unicode(letter), "{letter:?}");
        }
    }
}
