//! The ladder: a duel with each rival, and battles against three at once.

use super::rival_pictures::{CELLS, Portrait};
use super::{Next, Play, Screen};
use crate::bot::{Lineup, Rival, Skill};
use crate::career::{next_rival, rivals_beaten};
use crate::game::{Mode, Name, Setup};
use crate::store::Stats;
use crate::term::{Extent, Frame, Key, Style};
use crate::ui::input::{Cursor, Pick};
use crate::ui::paint::{Page, Row};
use crate::ui::state::{Context, Ui};
use crate::ui::text;
use crate::width::fitted;

const NAME_COLUMNS: i32 = 10;

#[derive(Clone, Copy)]
enum Entry {
    Duel(Rival),
    Battle(Skill),
}

impl Entry {
    fn all() -> Vec<Self> {
        Rival::ALL.map(Self::Duel).into_iter().chain(Skill::ALL.map(Self::Battle)).collect()
    }

    fn game(self) -> (Setup, Lineup) {
        let battle = Setup::preset(Mode::Battle);
        match self {
            Self::Duel(rival) => (Setup::duel(), Lineup::named(&[rival])),
            Self::Battle(skill) => (battle.clone(), Lineup::around(skill, battle.rivals())),
        }
    }

    fn rivals(self) -> Vec<Rival> {
        self.game().1.ladder_rivals()
    }
}

pub struct Rivals {
    stats: Stats,
    cursor: Cursor,
}

impl Rivals {
    pub fn open(context: &mut Context) -> Next {
        Next::open(Self::new(context))
    }

    fn new(context: &mut Context) -> Self {
        let stats = context.stats();
        Self { cursor: Cursor { index: next_rival(&stats).map_or(0, |it| it as usize) }, stats }
    }

    fn row(&self, entry: Entry, ui: &Ui) -> Row {
        let label = match entry {
            Entry::Duel(rival) => {
                let texts = text::rival(rival);
                let name = fitted(ui.say(texts.name), NAME_COLUMNS);
                format!("{} {name}{}", rival as usize + 1, ui.say(texts.kind))
            }
            Entry::Battle(skill) => {
                format!(
                    "  {}{}",
                    fitted(ui.say(text::BATTLE), NAME_COLUMNS),
                    ui.fill(text::THREE_OF, &[&ui.say(text::skill(skill)).to_lowercase()])
                )
            }
        };
        let tally = self.stats.against(&Vec::from_iter(entry.rivals().iter().map(|it| it.word())));
        let style = if tally.wins > 0 { ui.look.prize() } else { Style::PLAIN };
        let figures = ui.fill(text::WINS_AND_LOSSES, &[&tally.wins, &tally.losses]);
        Row::styled(
            label,
            Vec::from_iter((tally != Default::default()).then_some((figures, style))),
        )
    }
}

impl Screen for Rivals {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if self.cursor.key(key, Entry::all().len(), context.keys()) != Pick::Chosen {
            return Next::leave_on(key, context);
        }
        let (setup, lineup) = Entry::all()[self.cursor.index].game();
        Play::against(setup, lineup, context)
    }

    /// Moves the cursor up the ladder when the player has beaten a rival.
    fn reveal(&mut self, context: &mut Context) {
        let before = next_rival(&self.stats);
        let now = Self::new(context);
        let cursor = if next_rival(&now.stats) == before { self.cursor } else { now.cursor };
        *self = Self { cursor, ..now };
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let entry = Entry::all()[self.cursor.index];
        let names = Vec::from_iter(entry.rivals().iter().map(|&it| ui.say(text::rival(it).name)));
        let rows = Entry::all().into_iter().map(|entry| self.row(entry, ui)).collect();
        let menu = Page::menu(
            &ui.fill(text::RIVALS_HEADING, &[&rivals_beaten(&self.stats), &Rival::ALL.len()]),
            rows,
            self.cursor,
            text::HINT_PLAY,
            ui,
        );
        let page = Page {
            least: Extent { columns: 46, rows: 0 },
            preview: Some(CELLS),
            about: match entry {
                Entry::Duel(rival) => ui.say(text::rival(rival).about).into(),
                Entry::Battle(_) => ui.fill(text::BATTLE_AGAINST, &[&names.join(", ")]),
            },
            ..menu
        };
        if let Some(room) = page.draw(frame, ui) {
            let names =
                Vec::from_iter([""].iter().chain(&names).map(|it| Name::from(it.to_string())));
            let portrait = match entry {
                Entry::Duel(rival) => Portrait::of_duel(rival),
                Entry::Battle(_) => Portrait::BATTLE,
            };
            portrait.draw(frame, room, &ui.look.with_rival_skins(&names));
        }
    }
}
