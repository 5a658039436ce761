use std::fs;

use tempfile::TempDir;

use super::*;

fn names_in(directory: &TempDir) -> Vec<String> {
    let paths = list(directory.path()).into_iter();
    paths.map(|path| path.file_name().unwrap().to_str().unwrap().into()).collect()
}

#[test]
fn only_our_own_temporary_files_are_swept_away() {
    let directory = TempDir::new().unwrap();
    let ours = ["a.json.0badf00d.snake.tmp", "scores.jsonl.tmp", "1-2.replay.tmp", "probe-77.tmp"];
    let others = ["notes.tmp", "probe-plan.tmp", "scores.jsonl", "usernames.json.tmp"];
    for name in [&ours[..], &others].concat() {
        fs::write(directory.path().join(name), "").unwrap();
    }
    remove_leftovers_of(&directory.path().join("a.json"));
    assert_eq!(names_in(&directory).len(), ours.len() + others.len() - 1);
    remove_leftovers(directory.path());
    assert_eq!(names_in(&directory), others);
}

#[test]
fn a_sweep_spares_a_file_that_is_being_written() {
    let directory = TempDir::new().unwrap();
    let sweep_and_write = |out: &mut dyn std::io::Write| {
        remove_leftovers(directory.path());
        out.write_all(b"whole")
    };
    replace_with(&directory.path().join("file"), sweep_and_write).unwrap();
    assert_eq!(names_in(&directory), ["file"]);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_even_if_it_leads_nowhere_yet() {
    use std::os::unix::fs::symlink;

    let directory = TempDir::new().unwrap();
    let path = |name| directory.path().join(name);
    symlink("second", path("first")).unwrap();
    symlink("dotfiles/real", path("second")).unwrap();
    replace(&path("first"), b"text").unwrap();
    assert_eq!(fs::read(path("dotfiles/real")).unwrap(), b"text");
    assert!(path("first").is_symlink() && path("second").is_symlink());

    symlink("loop", path("loop")).unwrap();
    assert!(replace(&path("loop"), b"").unwrap_err().to_string().contains("back to itself"));
}

#[test]
fn lines_are_appended_once_wherever_an_earlier_try_was_cut_off() {
    let directory = TempDir::new().unwrap();
    let (path, lines) = (directory.path().join("log"), "one\ntwo\n");
    for old in ["", "an earlier line\n"] {
        for written in 0..=lines.len() {
            fs::write(&path, [old, &lines[..written]].concat()).unwrap();
            append(&path, lines.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), [old, lines].concat());
        }
    }
    fs::write(&path, "no line end").unwrap();
    append(&path, lines.as_bytes()).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "no line end\none\ntwo\n");
}

#[test]
fn writers_that_want_one_name_at_once_each_get_their_own() {
    let directory = TempDir::new().unwrap();
    let (wanted, start) = (&directory.path().join("maze.txt"), &std::sync::Barrier::new(8));
    std::thread::scope(|scope| {
        for writer in 0..8 {
            scope.spawn(move || {
                start.wait();
                write_new(from_one(wanted), &[writer]).unwrap();
            });
        }
    });
    let mut written = Vec::from_iter(list(directory.path()).iter().flat_map(fs::read).flatten());
    written.sort_unstable();
    assert_eq!(written, [0, 1, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn a_file_that_is_set_aside_replaces_no_earlier_one() {
    let directory = TempDir::new().unwrap();
    let path = directory.path().join("a.json");
    for text in ["first", "second"] {
        fs::write(&path, text).unwrap();
        set_aside(&path).unwrap();
    }
    assert_eq!(names_in(&directory), ["a-2.damaged", "a.damaged"]);
    assert_eq!(fs::read(path.with_extension("damaged")).unwrap(), b"first");
}

#[test]
fn a_lease_has_one_holder_until_it_is_given_back_or_runs_out() {
    let directory = TempDir::new().unwrap();
    let path = directory.path().join("lease");
    let take = || lease::Lease::try_take(&path).unwrap();
    let first = take().unwrap();
    assert!(take().is_none() && first.check().is_ok());

    let long_ago = std::time::SystemTime::now() - 2 * lease::TERM;
    fs::File::options().write(true).open(&path).unwrap().set_modified(long_ago).unwrap();
    let second = take().unwrap();
    assert!(first.check().is_err());
    drop(first);
    assert!(take().is_none(), "the first holder removed the second's file");
    drop(second);
    assert_eq!(names_in(&directory), [""; 0]);
}

#[cfg(windows)]
#[test]
fn a_new_file_that_a_scanner_holds_is_renamed_once_it_is_free() {
    use std::os::windows::fs::OpenOptionsExt;
    use std::time::Duration;

    const SHARE_READ_AND_WRITE: u32 = 3;
    let directory = TempDir::new().unwrap();
    let write_and_scan = |out: &mut dyn std::io::Write| {
        let mut options = fs::File::options();
        options.read(true).share_mode(SHARE_READ_AND_WRITE);
        let temporary = list(directory.path()).remove(0);
        let scanner = options.open(&temporary)?;
        assert!(fs::rename(&temporary, directory.path().join("other")).is_err());
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(30));
            drop(scanner);
        });
        out.write_all(b"whole")
    };
    replace_with(&directory.path().join("file"), write_and_scan).unwrap();
    assert_eq!(names_in(&directory), ["file"]);
}
