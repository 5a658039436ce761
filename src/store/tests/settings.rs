use super::*;

const CONFIG_2: &str = include_str!("../../../tests/fixtures/v2/config.toml");

#[test]
fn settings_of_format_1_and_2_open_with_nothing_lost() {
    let (store, directory) = store_with(&[("config.toml", CONFIG)]);
    let choose = |settings: &mut Settings| {
        (settings.mouse, settings.lag) = (false, LagChoice::Fixed { ms: 130 });
        (settings.look, settings.snake_color, settings.motion) =
            (LookChoice::Lines, SnakeColor::Violet, Motion::Off);
    };
    let (mut expected, _) = store.settings();
    choose(&mut expected);
    store.change_settings(choose).unwrap();
    assert!(read(&directory, "config.toml").contains("version = 3"));
    for store in [&store, &store_with(&[("config.toml", CONFIG_2)]).0] {
        assert!(matches!(store.settings(), (settings, None) if settings == expected));
    }
}

#[test]
fn settings_read_the_same_however_they_were_saved() {
    let settings = |text: &str| match store_with(&[("config.toml", text)]).0.settings() {
        (settings, None) => settings,
        (_, Some(mistake)) => panic!("{mistake}"),
    };
    let variants = [
        format!("\u{feff}{}", CONFIG.replace('\n', "  \r\n\r\n").trim_end()),
        CONFIG.to_uppercase(),
    ];
    for text in variants {
        let server = settings(CONFIG).server;
        assert_eq!(Settings { server, ..settings(&text) }, settings(CONFIG));
    }
}

#[test]
fn a_mistake_in_the_settings_names_its_line_and_spares_the_rest() {
    let cases = [
        ("bell = true\ntheme = \"plaid\"", "line 2: theme: choose from"),
        ("bell = true\nlag = 301", "line 2: lag: expected auto, off, or whole milliseconds up to"),
        ("bell = true\nlag = false", "line 2: lag: expected auto, off"),
        ("bell = true\n\ncolour = 1", "line 3: colour: there is no such setting"),
        ("bell = true\n[keys]\npause = \"W\"", "line 3: pause: `w` is bound twice, also to p1_up"),
    ];
    for (text, expected) in cases {
        let (settings, mistake) = store_with(&[("config.toml", text)]).0.settings();
        assert!(mistake.unwrap().to_string().contains(&format!("config.toml: {expected}")));
        assert_eq!(settings, Settings { bell: true, ..Settings::default() });
    }
}

#[test]
fn every_key_that_can_be_bound_reads_back_as_itself() {
    for binding in (char::MIN..=char::MAX).filter_map(Binding::of) {
        assert_eq!(Binding::parse(&binding.to_string()), Some(binding));
    }
}

#[test]
fn a_first_change_of_settings_writes_a_file_that_reads_back() {
    let (store, _directory) = store_with(&[]);
    let (wanted, _) = store_with(&[("config.toml", CONFIG_2)]).0.settings();
    store.change_settings(|settings| *settings = wanted.clone()).unwrap();
    assert!(matches!(store.settings(), (settings, None) if settings == wanted));
}

#[test]
fn settings_that_are_changed_at_the_same_instant_all_stay() {
    let changes: [fn(&mut Settings); 5] = [
        |settings| settings.bell = true,
        |settings| settings.mouse = false,
        |settings| settings.theme = Theme::Neon,
        |settings| settings.keys.set(Action::Pause, Binding::Char('m')),
        |settings| settings.keys.set(Action::Quit, Binding::Char('x')),
    ];
    let (store, _directory) = store_with(&[]);
    let start = &std::sync::Barrier::new(changes.len());
    std::thread::scope(|scope| {
        for change in changes {
            let store = store.clone();
            scope.spawn(move || {
                start.wait();
                store.change_settings(change).unwrap();
            });
        }
    });
    let mut expected = Settings::default();
    changes.iter().for_each(|change| change(&mut expected));
    assert_eq!(store.stored_settings(), Some(expected.clone()));

    let twice = store.change_settings(|it| it.keys.set(Action::Help, Binding::Char('m')));
    assert!(twice.is_err() && store.stored_settings() == Some(expected));
}

#[test]
fn settings_of_version_3_have_the_pace() {
    let text = include_str!("../../../tests/fixtures/v3/config.toml");
    let (store, directory) = store_with(&[("config.toml", text)]);
    let (settings, mistake) = store.settings();
    assert_eq!((settings.pace, settings.look), (PaceChoice::Normal, LookChoice::Lines));
    assert!(mistake.is_none());
    store.change_settings(|settings| settings.pace = PaceChoice::Slow).unwrap();
    assert_eq!(read(&directory, "config.toml"), text.replace("normal", "slow"));
}
