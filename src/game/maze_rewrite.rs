//! Writes a changed maze into its old file, and leaves all else in that file as it was.

use super::Maze;
use super::maze_text::version_of_key;

impl Maze {
    /// Comments and other programs' keys stay, byte for byte. So do the settings and the map, if
    /// they have not changed. If `old` is not a maze, nothing of it is kept.
    pub fn rewrite(&self, old: &[u8]) -> Vec<u8> {
        let Ok(was) = Self::parse(&String::from_utf8_lossy(old)) else {
            return self.to_text().into();
        };
        let (before, after) = (was.settings(), self.settings());
        let lines = |settings: &[(&str, String)], key: &str| -> String {
            let of_key = settings.iter().filter(|setting| setting.0 == key);
            of_key.map(|(key, value)| format!("{key}={value}\n")).collect()
        };
        let has_changed = |key: &str| lines(&before, key) != lines(&after, key);
        let map_has_changed = was.map_text() != self.map_text();
        // Raising the version would switch on keys that were ignored so far.
        let new_versions = was.version() + 1..=self.version();
        let would_wake = |key: &str| new_versions.contains(&version_of_key(key));

        let line_end = if old.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
        let ended = |text: &str| text.replace('\n', line_end).into_bytes();
        let (mut file, mut written) = (Vec::new(), Vec::new());
        let (mut is_in_map, mut map_place) = (false, 0);
        for line in old.split_inclusive(|&byte| byte == b'\n') {
            let text = String::from_utf8_lossy(line).trim().to_ascii_lowercase();
            let key = text.split_once('=').map(|(key, _)| key.trim());
            if is_in_map || text == "start" {
                if !is_in_map {
                    map_place = file.len();
                    file.extend(ended(&self.map_text()).into_iter().filter(|_| map_has_changed));
                }
                file.extend(line.iter().filter(|_| !map_has_changed));
                is_in_map = text != "end";
            } else if key.is_some_and(would_wake) {
                file.extend([b"; ", line].concat());
            } else if let Some(key) = key.filter(|key| has_changed(key)) {
                if !written.contains(&key.to_owned()) {
                    file.extend(ended(&lines(&after, key)));
                    written.push(key.to_owned());
                }
            } else {
                file.extend(line);
            }
        }
        let is_new = |key: &str| has_changed(key) && !written.contains(&key.to_owned());
        let new = after.iter().filter(|(key, _)| is_new(key));
        file.splice(
            map_place..map_place,
            new.flat_map(|(key, value)| ended(&format!("{key}={value}\n"))),
        );
        file
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Cell, Twist};

    const OLD: &[u8] = b"; Caf\xe9\r\nName = Yard\r\ndate=May\r\ngoal=3\r\nGOAL=4\r\n\r\nSTART\r\n\
        .-..\r\n..@.\r\n....\r\n....\r\nend\r\n# wrap=no\r\nwrap=yes";

    fn rewritten(old: &[u8], change: fn(&mut Maze)) -> Vec<u8> {
        let mut maze = Maze::parse(&String::from_utf8_lossy(old)).unwrap();
        change(&mut maze);
        let new = maze.rewrite(old);
        assert_eq!(Maze::parse(&String::from_utf8_lossy(&new)), Ok(maze));
        new
    }

    #[test]
    fn what_has_not_changed_stays_byte_for_byte() {
        assert_eq!(rewritten(OLD, |_| {}), OLD);
        let new = rewritten(OLD, |maze| {
            (maze.goal, maze.wrap, maze.author) = (Some(9), false, "Ann".into());
        });
        let expected =
            b"; Caf\xe9\r\nName = Yard\r\ndate=May\r\ngoal=9\r\n\r\nauthor=Ann\r\nSTART\r\n\
            .-..\r\n..@.\r\n....\r\n....\r\nend\r\n# wrap=no\r\n";
        assert_eq!(new.escape_ascii().to_string(), expected.escape_ascii().to_string());
    }

    #[test]
    fn a_new_map_takes_the_place_of_the_old() {
        let new = rewritten(OLD, |maze| maze.walls[0] = true);
        assert!(
            new.starts_with(b"; Caf\xe9\r\nName = Yard")
                && new.ends_with(b"end\r\n# wrap=no\r\nwrap=yes")
        );
    }

    #[test]
    fn keys_that_were_ignored_become_comments_when_a_later_version_would_heed_them() {
        let new = rewritten(&[b"twists=many\r\n", OLD].concat(), |maze| {
            maze.portals.push([Cell(0), Cell(15)]);
            maze.twists.toggle(Twist::Dark);
        });
        assert!(new.starts_with(b"; twists=many\r\n"));
        let plain = rewritten(&new, |maze| (maze.portals, maze.twists) = Default::default());
        assert_eq!(plain, [b"; twists=many\r\n", OLD].concat());

        let twisted = [b"snake-maze=2\r\ntwists=keys\r\nspeed=slow\r\n", OLD].concat();
        let new = rewritten(&twisted, |maze| maze.pacing.foods = Some(2));
        assert!(new.starts_with(b"snake-maze=3\r\ntwists=keys\r\n; speed=slow\r\n"));
    }
}
