//! Skips most unwanted lines of the score file by searching their bytes, which is far quicker than
//! parsing them.

use memchr::memmem::Finder;

use super::ScoreRow;

#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    All,
    Tables(&'a [String]),
    Seed(u64),
}

impl Wanted<'_> {
    pub fn includes(self, row: &ScoreRow) -> bool {
        match self {
            Self::All => true,
            Self::Tables(tables) => tables.contains(&row.table),
            Self::Seed(seed) => row.seed == seed,
        }
    }
}

pub struct LineFilter {
    version: Finder<'static>,
    table: Finder<'static>,
    seed: Finder<'static>,
}

impl LineFilter {
    pub fn new() -> Self {
        let [version, table, seed] = ["\"v\":", "\"table\":", "\"seed\":"].map(Finder::new);
        Self { version, table, seed }
    }

    /// Whether the line is certainly unwanted. A line that looks at all unusual is not ruled out.
    pub fn rules_out(&self, line: &[u8], wanted: Wanted) -> bool {
        let is_unwanted = match wanted {
            Wanted::All => false,
            Wanted::Tables(tables) => text_after(&self.table, line)
                .is_some_and(|found| tables.iter().all(|table| table.as_bytes() != found)),
            Wanted::Seed(seed) => number_after(&self.seed, line).is_some_and(|found| found != seed),
        };
        let is_one_object = || memchr::memrchr(b'{', line) == Some(0) && line.ends_with(b"}");
        is_unwanted && is_one_object() && number_after(&self.version, line) == Some(1)
    }
}

fn after<'a>(key: &Finder, line: &'a [u8]) -> Option<&'a [u8]> {
    Some(line[key.find(line)? + key.needle().len()..].trim_ascii_start())
}

/// `None` for text with an escape in it.
pub fn text_after<'a>(key: &Finder, line: &'a [u8]) -> Option<&'a [u8]> {
    let rest = after(key, line)?.strip_prefix(b"\"")?;
    let end = memchr::memchr2(b'"', b'\\', rest)?;
    (rest[end] == b'"').then_some(&rest[..end])
}

fn number_after(key: &Finder, line: &[u8]) -> Option<u64> {
    let mut digits = after(key, line)?.iter().take_while(|byte| byte.is_ascii_digit());
    digits.try_fold(0_u64, |sum, digit| sum.checked_mul(10)?.checked_add((digit - b'0').into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_ruled_out(line: &str) -> [bool; 2] {
        [Wanted::Tables(&["wrap".into()]), Wanted::Seed(7)]
            .map(|wanted| LineFilter::new().rules_out(line.as_bytes(), wanted))
    }

    #[test]
    fn only_a_plain_line_of_another_table_or_seed_is_ruled_out() {
        assert_eq!(is_ruled_out(r#"{"v":1,"table":"wrap on","seed":77}"#), [true; 2]);
        assert_eq!(is_ruled_out(r#"{"seed": 77, "table": "classic", "v": 1}"#), [true; 2]);
        for line in [
            r#"{"v":1,"name":"\"table\":\"a\"seed\":1","table":"wrap","seed":7}"#,
            r#"{"v":1,"table":"\u0077rap","seed" :7}"#,
            r#"{"v":1,"note":{"table":"a","seed":1},"table":"wrap","seed":7}"#,
            r#"{"v":12,"table":"classic","seed":77}"#,
            r#"{"v":1,"table":"classic","seed":77"#,
        ] {
            assert_eq!(is_ruled_out(line), [false; 2], "{line}");
        }
    }
}
