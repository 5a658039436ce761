//! What is known of the terminal besides its terminfo entry: first from the environment, and then
//! from its own answers, which also come through SSH.

use super::images::ImageAnswer;

/// The characters that a terminal can be trusted to draw. None can be asked, so this goes by which
/// terminal it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Font {
    /// Those of the first IBM PC, whose only blocks are `▀▄█▌▐`.
    #[default]
    Coarse,
    /// The eighths and quarters of a block too.
    Fine,
    Emoji,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code))]
pub enum Answer {
    /// The first two of its secondary device attributes.
    Model {
        model: u16,
        version: u16,
    },
    /// It can hold back a frame until all of it has come (mode 2026).
    Synchronizes,
    BlockIsWide,
    EmojiIsWide,
    Images(ImageAnswer),
    /// It has dealt with the oldest frame of images.
    Frame,
    /// It says this unasked, when its window has the focus again.
    HasFocus,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Profile {
    /// The font of this kind of terminal.
    expected_font: Font,
    /// `TERM` is `xterm`, which promises eight colours, and nothing has shown that there are more.
    pub may_lack_colors: bool,
    pub has_wide_blocks: bool,
    has_wide_emoji: bool,
    pub synchronizes: bool,
    /// tmux, screen or Zellij stands between us and the real terminal.
    pub is_multiplexed: bool,
    pub hoards_images: bool,
}

/// Values of `TERM_PROGRAM`, starts of `TERM`, and variables, of terminals that draw emoji.
const EMOJI_PROGRAMS: [&str; 5] = ["Apple_Terminal", "iTerm.app", "vscode", "WezTerm", "ghostty"];
const EMOJI_TERMS: [&str; 5] = ["xterm-kitty", "xterm-ghostty", "alacritty", "foot", "wezterm"];
const EMOJI_VARIABLES: [&str; 3] = ["VTE_VERSION", "KONSOLE_VERSION", "WT_SESSION"];
const SHARED_TERMS: [&str; 5] = ["xterm", "vte", "gnome", "konsole", "nsterm"];
const COARSE_TERMS: [&str; 6] = ["linux", "putty", "cygwin", "cons", "ansi", "vt"];
const DESKTOP_VARIABLES: [&str; 4] =
    ["DISPLAY", "WAYLAND_DISPLAY", "TERM_SESSION_ID", "WT_SESSION"];

/// screen and tmux answer with the codes of `S` and `T`.
const MULTIPLEXER_MODELS: [u16; 2] = [83, 84];

impl Profile {
    /// `variable` gives an empty string for one that is not set.
    pub fn from_environment(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let is_set = |name: &str| !variable(name).is_empty();
        let term_is = |starts: &[&str]| starts.iter().any(|start| term.starts_with(start));
        let is_announced = EMOJI_PROGRAMS.contains(&variable("TERM_PROGRAM").as_str())
            || EMOJI_VARIABLES.into_iter().any(is_set);
        // A terminal with a `TERM` of its own has only inherited those variables.
        let draws_emoji = term_is(&EMOJI_TERMS) || (is_announced && term_is(&SHARED_TERMS));
        let is_tmux_or_screen = term_is(&["tmux", "screen"]) || is_set("TMUX") || is_set("STY");
        let expected_font = if cfg!(windows) || (term_is(&COARSE_TERMS) && !term_is(&["vte"])) {
            Font::Coarse
        } else if is_tmux_or_screen {
            // They hide the real terminal, which away from a desktop is often a console or PuTTY.
            let is_local = DESKTOP_VARIABLES.into_iter().any(is_set) && !is_set("SSH_CONNECTION");
            if is_local { Font::Fine } else { Font::Coarse }
        } else if draws_emoji {
            Font::Emoji
        } else if term == "xterm" {
            // PuTTY calls itself that.
            Font::Coarse
        } else {
            Font::Fine
        };
        let may_lack_colors = cfg!(unix) && term == "xterm" && expected_font != Font::Emoji;
        let is_multiplexed = is_tmux_or_screen || is_set("ZELLIJ");
        let hoards_images =
            variable("TERM_PROGRAM") == "iTerm.app" || variable("LC_TERMINAL") == "iTerm2";
        Self { expected_font, may_lack_colors, is_multiplexed, hoards_images, ..Self::default() }
    }

    pub fn learn(&mut self, answer: Answer) {
        match answer {
            Answer::Model { model, version } => {
                self.is_multiplexed |= MULTIPLEXER_MODELS.contains(&model);
                if let Some(font) = self.font_of_model(model, version) {
                    self.expected_font = font;
                    self.may_lack_colors = false;
                }
            }
            Answer::Synchronizes => self.synchronizes = true,
            Answer::BlockIsWide => self.has_wide_blocks = true,
            Answer::EmojiIsWide => self.has_wide_emoji = true,
            Answer::Images(_) | Answer::Frame | Answer::HasFocus => {}
        }
    }

    /// An answer beats the environment, which a terminal may have inherited from another.
    fn font_of_model(&self, model: u16, version: u16) -> Option<Font> {
        Some(match (model, version) {
            // Windows Terminal answers as the old console does. Only `WT_SESSION` tells them apart.
            (0, 10) if self.expected_font == Font::Emoji => Font::Emoji,
            // The Windows console, and PuTTY.
            (0, 10 | 136) => Font::Coarse,
            // iTerm2 and macOS Terminal, Konsole, VS Code, and WezTerm.
            (0 | 1, 95 | 115) | (0, 276) | (1, 277) => Font::Emoji,
            // VTE, kitty, Alacritty, foot and newer iTerm2 give versions far above xterm's.
            (0 | 1 | 41 | 61 | 64 | 65, 1_000..) => Font::Emoji,
            // xterm, whichever model it is told to play, and mintty.
            (..=65, 278..) | (77, _) => Font::Fine,
            _ => return None,
        })
    }

    /// Whether it is worth measuring an emoji.
    pub fn may_draw_emoji(&self) -> bool {
        self.expected_font == Font::Emoji
    }

    pub fn font(&self) -> Font {
        self.expected_font.min(if self.has_wide_emoji { Font::Emoji } else { Font::Fine })
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// After the terminal has given this model and version, and has drawn an emoji two columns wide.
    fn font(variables: &str, model: Option<(u16, u16)>) -> Font {
        let variable = |name: &str| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|&(key, _)| key == name).map_or("", |(_, value)| value).to_owned()
        };
        let mut profile = Profile::from_environment(variable);
        assert_ne!(profile.font(), Font::Emoji, "no emoji before its width is known");
        if let Some((model, version)) = model {
            profile.learn(Answer::Model { model, version });
        }
        profile.learn(Answer::EmojiIsWide);
        profile.font()
    }

    #[test]
    fn each_terminal_gets_the_font_that_it_is_known_to_have() {
        use Font::*;
        let cases = [
            ("TERM=linux", None, Coarse),
            ("TERM=putty-256color", None, Coarse),
            ("TERM=xterm", None, Coarse),
            ("TERM=xterm", Some((0, 136)), Coarse),
            ("TERM=xterm", Some((41, 379)), Fine),
            ("TERM=xterm-256color", None, Fine),
            ("TERM=xterm-256color", Some((0, 136)), Coarse),
            ("TERM=xterm-256color", Some((0, 10)), Coarse),
            ("TERM=xterm-256color WT_SESSION=1", Some((0, 10)), Emoji),
            ("TERM=xterm-256color SSH_CONNECTION=far", Some((65, 7006)), Emoji),
            ("TERM=xterm-256color TERM_PROGRAM=vscode", None, Emoji),
            ("TERM=vte-256color VTE_VERSION=7006", None, Emoji),
            ("TERM=xterm VTE_VERSION=7006", Some((41, 379)), Fine),
            ("TERM=tmux-256color DISPLAY=:0 VTE_VERSION=7006", Some((84, 0)), Fine),
            ("TERM=tmux-256color DISPLAY=:10 SSH_CONNECTION=far", Some((84, 0)), Coarse),
            ("TERM=rxvt-unicode VTE_VERSION=7006", Some((85, 95)), Fine),
            ("TERM=screen", Some((83, 40_900)), Coarse),
        ];
        for (variables, model, expected) in cases {
            assert_eq!(font(variables, model), expected, "{variables} {model:?}");
        }
    }
}
