//! Reads what each file of `src` imports. Paths are relative to the crate, such as `ui::view::View`.

use std::fs;
use std::path::Path;

pub type ItemPath = Vec<String>;

pub struct Source {
    /// The module that the file holds.
    pub module: ItemPath,
    pub text: String,
}

impl Source {
    /// Every Rust file in `src`, but for `lib.rs` and `main.rs`.
    pub fn all() -> Vec<Self> {
        let mut found = Vec::new();
        collect(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut found);
        found.retain(|source| source.module != ["lib"] && source.module != ["main"]);
        found
    }

    pub fn name(&self) -> String {
        self.module.join("::")
    }

    /// Whether this is the module `name`, or lies inside it.
    pub fn is_in(&self, name: &str) -> bool {
        self.module.starts_with(&parse(name))
    }

    pub fn is_test(&self) -> bool {
        self.module.iter().any(|name| name == "tests" || name == "testing")
    }

    /// All that the file names by a path into this crate. That leaves out what it only passes on,
    /// and a `mod tests` at its end.
    pub fn imports(&self) -> Vec<ItemPath> {
        let code = self.text.split("mod tests {").next().unwrap();
        let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        let code = Vec::from_iter(lines).join("\n");
        let children = code.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
        let roots = Vec::from_iter(children.chain(["crate", "super"]).map(|it| format!("{it}::")));
        let mut paths = Vec::new();
        let mut rest = code.as_str();
        while let Some(start) = rest.find(is_in_name) {
            rest = &rest[start..];
            rest = if let Some(export) = rest.strip_prefix("pub use ") {
                expand(export, Vec::new(), &mut Vec::new())
            } else if roots.iter().any(|root| rest.starts_with(root)) {
                expand(rest, self.module.clone(), &mut paths)
            } else {
                rest.trim_start_matches(|symbol| is_in_name(symbol) || symbol == ':')
            };
        }
        paths
    }

    /// What the file passes on with `pub use`, each by its full path.
    pub fn exports(&self) -> Vec<ItemPath> {
        let mut paths = Vec::new();
        for rest in self.text.split("pub use ").skip(1) {
            expand(rest, self.module.clone(), &mut paths);
        }
        paths
    }
}

fn is_in_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || "_*".contains(symbol)
}

fn parse(path: &str) -> ItemPath {
    path.split("::").filter(|name| !name.is_empty()).map(String::from).collect()
}

fn collect(folder: &Path, module: &[String], found: &mut Vec<Source>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = module.to_vec();
        if name != "mod" {
            module.push(name.into());
        }
        if path.is_dir() {
            collect(&path, &module, found);
        } else if path.extension() == Some("rs".as_ref()) {
            found.push(Source { module, text: fs::read_to_string(path).unwrap() });
        }
    }
}

/// Adds each path of the tree that `text` starts with, such as `super::{a, b::c}`, as it is seen
/// from the module `path`. Returns the text after the tree.
fn expand<'a>(text: &'a str, mut path: ItemPath, paths: &mut Vec<ItemPath>) -> &'a str {
    if let Some(mut rest) = text.strip_prefix('{') {
        loop {
            rest = rest.trim_start_matches([' ', '\n', '\r', ',']);
            if let Some(after) = rest.strip_prefix('}') {
                return after;
            }
            rest = expand(rest, path.clone(), paths);
        }
    }
    let (name, rest) = text.split_at(text.find(|symbol| !is_in_name(symbol)).unwrap_or(text.len()));
    match name {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" | "*" | "" => {}
        _ => path.push(name.into()),
    }
    match rest.strip_prefix("::") {
        Some(rest) => expand(rest, path, paths),
        None => {
            paths.push(path);
            rest.strip_prefix(" as ").map_or(rest, |alias| alias.trim_start_matches(is_in_name))
        }
    }
}

#[test]
fn imports_are_found_in_groups_through_super_and_in_the_middle_of_code() {
    let text = "use super::{Ui, super::text::{self, Words as W}};\n\
                mod row;\n\
                pub use row::PassedOn;\n\
                use row::Row;\n\
                // crate::comment\n\
                fn f() { crate::net::dial(); }\n\
                mod tests { use crate::store; }";
    let source = Source { module: parse("ui::paint::page"), text: text.into() };
    let found = Vec::from_iter(source.imports().iter().map(|path| path.join("::")));
    assert_eq!(
        found,
        ["ui::paint::Ui", "ui::text", "ui::text::Words", "ui::paint::page::row::Row", "net::dial"]
    );
}
