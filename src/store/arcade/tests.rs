use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::store::Pending;
use crate::store::tests::{game, id, kept, kept_points, points, save_and_tidy, stats};

const NAMES: &str = include_str!("../../../tests/fixtures/v1/names.json");
const LIMITS: ArcadeLimits = ArcadeLimits { visitors: 3, per_address: 2, megabytes: 1 };

fn arrive(directory: &TempDir, key: Option<&str>, address: Option<u8>) -> Result<Visit> {
    let address = address.map(|last| IpAddr::from([127, 0, 0, last]));
    Store::locate(Some(directory.path())).admit(&Arrival { key, address }, LIMITS)
}

fn visit(directory: &TempDir, key: &str) -> Visit {
    arrive(directory, Some(key), None).unwrap()
}

fn score(visit: &Visit, number: u64, points: u32) {
    save_and_tidy(&mut visit.store.clone(), game(number, points));
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn has_profile(directory: &TempDir, key: &str) -> bool {
    directory.path().join("arcade/profiles").join(fingerprint(key)).exists()
}

fn bytes_in_blocks(path: &Path) -> u64 {
    let inside = crate::store::disk::list(path).into_iter().map(|path| bytes_in_blocks(&path));
    path.metadata().unwrap().len().next_multiple_of(4_096) + inside.sum::<u64>()
}

#[test]
fn visitors_are_counted_in_all_and_by_address_for_as_long_as_they_stay() {
    let directory = TempDir::new().unwrap();
    let refusal = |address| arrive(&directory, None, address).err().map(|error| error.to_string());
    let first = [1, 1].map(|address| arrive(&directory, None, Some(address)).unwrap());
    assert!(refusal(Some(1)).unwrap().contains("full for your address"));
    let _third = arrive(&directory, None, Some(2)).unwrap();
    assert!(refusal(None).unwrap().contains("the arcade is full (3 at once)"));
    drop(first);
    assert_eq!(refusal(Some(1)), None);
}

#[test]
fn a_key_brings_back_a_name_settings_and_a_kept_game_that_are_nobody_elses() {
    let directory = TempDir::new().unwrap();
    let mut ann = visit(&directory, "ann's key");
    assert_eq!(visit(&directory, "ann's key").name, ann.name);
    ann.store.claim_name(&name("Ann")).unwrap();
    ann.store.change_settings(|settings| settings.bell = true).unwrap();
    save_and_tidy(&mut ann.store, kept(1, 40));
    drop(ann);

    let own = |visit: &Visit| (visit.store.settings().0.bell, kept_points(&visit.store));
    let (ann, bob) = (visit(&directory, "ann's key"), visit(&directory, "bob's key"));
    assert_eq!((ann.name.as_str(), own(&ann)), ("Ann", (true, vec![40])));
    assert_eq!(own(&bob), (false, vec![]));
    let refusal = |wanted| bob.store.claim_name(&name(wanted)).unwrap_err().downcast().ok();
    for taken in ["Ann", "a N n", "Ann.", "Guest 1"] {
        assert_eq!(refusal(taken), Some(NameRefusal::Taken), "{taken}");
    }
    for look_alike in ["Ann\u{2800}", "\u{410}nn", "..."] {
        assert_eq!(refusal(look_alike), Some(NameRefusal::Letters), "{look_alike}");
    }
    let guest = arrive(&directory, None, None).unwrap();
    assert!(guest.store.is_guest() && guest.store.claim_name(&name("Cy")).is_err());
}

#[test]
fn statistics_belong_to_a_key_and_start_from_its_own_rows() {
    let directory = TempDir::new().unwrap();
    let (ann, bob) = (visit(&directory, "ann's key"), visit(&directory, "bob's key"));
    score(&ann, 1, 30);
    // As version 0.1 leaves a profile.
    for file in ["stats.json", "games.jsonl", "migrated.json"] {
        fs::remove_file(ann.store.personal.as_ref().unwrap().join(file)).unwrap();
    }
    let mut better = game(2, 50);
    ann.store.sign(&mut better.fact.row);
    ann.store.clone().save(better).unwrap();
    save_as_guest(&directory, game(3, 10));
    for _ in ["pending", "tidied by another"] {
        let guest = arrive(&directory, None, None).unwrap();
        assert_eq!([&ann, &bob, &guest].map(|visit| stats(&visit.store).games), [2, 0, 0]);
        bob.store.tidy().unwrap();
    }
}

#[test]
fn a_saved_game_cannot_name_a_directory_outside_the_profiles() {
    let directory = TempDir::new().unwrap();
    let (mut store, mut forged) = (visit(&directory, "ann's key").store, kept(1, 10));
    forged.fact.row.player = Some("..".into());
    store.save(forged).unwrap();
    store.tidy().unwrap();
    assert!(!store.needs_tidying() && !directory.path().join("arcade/kept").exists());
}

#[test]
fn a_player_has_one_row_in_a_table_and_it_follows_their_name() {
    let directory = TempDir::new().unwrap();
    let (ann, bob) = (visit(&directory, "ann's key"), visit(&directory, "bob's key"));
    ann.store.claim_name(&name("Ann")).unwrap();
    [(1, 30), (2, 50), (3, 40)].into_iter().for_each(|(game, points)| score(&ann, game, points));
    score(&bob, 4, 20);
    ann.store.claim_name(&name("Anna")).unwrap();
    bob.store.claim_name(&name("Ann")).unwrap();
    let (book, _) = bob.store.all_scores().unwrap();
    let rows: Vec<_> = book.rows().map(|row| (row.name.as_str(), row.score)).collect();
    assert_eq!(rows, [("Anna", 50), ("Ann", 20)]);
}

#[test]
fn at_the_disk_limit_the_oldest_profiles_without_a_score_go_first() {
    let directory = TempDir::new().unwrap();
    score(&visit(&directory, "scorer"), 1, 10);
    visit(&directory, "oldest").store.claim_name(&name("Old")).unwrap();
    let _here = visit(&directory, "still here");
    for number in 0..80 {
        let mut store = visit(&directory, &number.to_string()).store;
        store.change_settings(|settings| settings.bell = true).unwrap();
        save_and_tidy(&mut store, kept(100 + number, 0));
    }
    let stayed =
        ["scorer", "oldest", "still here", "0", "79"].map(|key| has_profile(&directory, key));
    assert_eq!(stayed, [true, false, true, false, true]);
    assert!(bytes_in_blocks(directory.path()) <= Megabytes(1).bytes());
    visit(&directory, "79").store.claim_name(&name("Old")).unwrap();
}

#[test]
fn with_nothing_to_spare_scores_and_kept_games_are_still_saved_and_newcomers_are_guests() {
    let directory = TempDir::new().unwrap();
    let mut ann = visit(&directory, "ann's key");
    drop(visit(&directory, "bob's key"));
    save_and_tidy(&mut ann.store, kept(1, 30));
    fs::write(directory.path().join("ballast"), vec![0; 1 << 20]).unwrap();
    fs::remove_file(directory.path().join("arcade/used")).unwrap();
    let mut ann = visit(&directory, "ann's key").store;
    assert!(ann.check_room().unwrap_err().to_string().contains("1 MB"));

    save_and_tidy(&mut ann, kept(1, 260));
    assert_eq!((points(&ann), kept_points(&ann)), (vec![260], vec![260]));
    assert_eq!(ann.replay(&id(1)).unwrap().claim.scores, [260]);
    assert!(!ann.keeps_games());
    save_and_tidy(&mut ann, kept(9, 290));
    assert_eq!(kept_points(&ann), [260], "a new game pushes out no kept one");
    save_and_tidy(&mut ann, game(2, 300));
    assert_eq!((points(&ann), ann.replay(&id(2))), (vec![300], None));
    assert_eq!(stats(&ann).games, 3, "they fit the block that they have");
    let cy = visit(&directory, "cy's key");
    assert!(cy.store.is_guest() && cy.no_profile.is_some());
    assert!(has_profile(&directory, "bob's key"), "removing it would not have helped");

    fs::remove_file(directory.path().join("ballast")).unwrap();
    save_and_tidy(&mut ann, game(3, 310));
    assert!(ann.check_room().is_ok() && ann.replay(&id(3)).is_some());
}

#[test]
fn with_nothing_to_spare_the_history_stops_and_what_is_earned_stays() {
    let directory = TempDir::new().unwrap();
    score(&visit(&directory, "ann's key"), 0, 10);
    fs::write(directory.path().join("ballast"), vec![0; 1 << 20]).unwrap();
    fs::remove_file(directory.path().join("arcade/used")).unwrap();
    let mut ann = visit(&directory, "ann's key");
    (1..30).for_each(|number| score(&ann, number, 10));
    let mut won = game(30, 500);
    (won.fact.rivals, won.fact.won_match) = (vec!["dozy".into()], Some(true));
    save_and_tidy(&mut ann.store, won);
    let stats = stats(&ann.store);
    assert!(stats.games < 30 && stats.against(&["dozy"]).wins == 1);
    assert_eq!(stats.modes().map(|(_, played)| played.best).max(), Some(500));
}

#[test]
fn kept_games_count_toward_the_limit_and_a_hoarder_loses_theirs_first() {
    let directory = TempDir::new().unwrap();
    let mut bob = visit(&directory, "bob's key").store;
    (1..=3).for_each(|number| save_and_tidy(&mut bob, kept(number, 10)));
    drop(visit(&directory, "without a score"));
    let mut ann = visit(&directory, "ann's key");
    save_and_tidy(&mut ann.store, kept(9, 2_000));
    (10..300).for_each(|number| save_and_tidy(&mut ann.store, kept(number, number as u32)));
    assert!(bytes_in_blocks(directory.path()) <= Megabytes(1).bytes());
    let of_ann = kept_points(&ann.store);
    assert!((100..250).contains(&of_ann.len()) && of_ann[0] == 299, "{of_ann:?}");
    assert_eq!(of_ann.last(), Some(&2_000), "those with the fewest points go");
    assert_eq!(kept_points(&bob), [10; 3]);
    assert!(has_profile(&directory, "without a score"));
}

#[test]
fn a_pending_game_is_its_visitors_whoever_tidies_it() {
    let directory = TempDir::new().unwrap();
    let (mut ann, bob) = (visit(&directory, "ann's key").store, visit(&directory, "bob's key"));
    let (owner, mut game) = (Store::locate(Some(directory.path())), kept(1, 30));
    ann.sign(&mut game.fact.row);
    ann.save(game).unwrap();
    for tidier in [&owner, &bob.store] {
        assert!(ann.needs_tidying());
        tidier.tidy().unwrap();
        assert_eq!([&ann, &bob.store, &owner].map(kept_points), [vec![30], vec![], vec![]]);
    }
    let profile = directory.path().join("arcade/profiles").join(fingerprint("ann's key"));
    assert!(!ann.needs_tidying() && profile.join("games.jsonl").exists());
}

fn save_as_guest(directory: &TempDir, mut game: Pending) {
    let mut guest = arrive(directory, None, None).unwrap().store;
    guest.sign(&mut game.fact.row);
    guest.save(game).unwrap();
}

#[test]
fn a_crowd_of_games_needs_room_only_for_the_recordings_that_stay() {
    let directory = TempDir::new().unwrap();
    (0..270).for_each(|number| save_as_guest(&directory, game(number, 10)));
    fs::remove_file(directory.path().join("arcade/used")).unwrap();
    let store = arrive(&directory, None, None).unwrap().store;
    store.tidy().unwrap();
    assert!(store.check_room().is_ok() && store.replay(&id(0)).is_some());
}

#[test]
fn one_visitors_trouble_holds_up_only_their_own_games() {
    let directory = TempDir::new().unwrap();
    let mut ann = visit(&directory, "ann's key").store;
    fs::write(ann.personal.as_ref().unwrap().join("continue.replay"), "snake-recording 2").unwrap();
    let mut own = kept(1, 30);
    ann.sign(&mut own.fact.row);
    ann.save(own).unwrap();
    save_as_guest(&directory, game(2, 20));
    assert!(format!("{:#}", ann.tidy().unwrap_err()).contains("newer"));
    assert_eq!(Vec::from_iter(ann.with_pending(<[_]>::to_vec).iter().map(Pending::id)), [&id(1)]);
    assert_eq!((points(&ann), kept_points(&ann)), (vec![30, 20], vec![30]));
}

#[test]
fn while_the_arcade_is_locked_a_game_is_saved_and_a_new_name_is_put_off() {
    let directory = TempDir::new().unwrap();
    let ann = visit(&directory, "ann's key");
    let _lock = ann.store.arcade.as_ref().unwrap().lock(LOGIN_LOCK_TIMEOUT).unwrap();
    score(&ann, 1, 10);
    assert_eq!(points(&ann.store), [10]);
    assert!(ann.store.claim_name(&name("Ann")).unwrap_err().to_string().contains("try again"));
}

#[test]
fn names_of_format_1_open_and_newer_or_damaged_ones_are_left_alone() {
    for (text, is_known) in [(NAMES, true), ("{\"v\": 2}", false), ("{\"v\": 1, \"na", false)] {
        let directory = TempDir::new().unwrap();
        let path = directory.path().join("arcade/names.json");
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        let visit = visit(&directory, "ssh-ed25519 AAAA");
        assert_eq!(
            (visit.name == name("초록뱀"), visit.no_profile.is_none()),
            (is_known, is_known)
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}
