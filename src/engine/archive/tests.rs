//! Exports of random play: true ones pass the check, forged ones fail it, and damaged ones do no harm.

use std::sync::LazyLock;

use itertools::Itertools;
use proptest::{
    prelude::{ProptestConfig, prop_assert, proptest},
    sample::Index,
    test_runner::RngSeed,
};
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};
use serde_json::{Value, json};

use super::{
    events::ExportedLog,
    layout::to_json,
    read::{ExportFile, Flaw},
    restore::restore_all,
    schema::{Archive, ExportedWording, SCHEMA_VERSION, Text},
    verify::VerifyError,
    *,
};
use crate::{
    cards::Dealt,
    engine::{
        Aspect, Engine, Error, Game, HeavyJob, Origin, Person, Request, Sharing, Status, game::AnyEvent, history::Seen,
        table::Record,
    },
    games::{self, beginning::rules as beginning, gods::rules as gods, mortals::rules as mortals},
    ids::{ChannelId, GuildId, InteractionId, Seat, TextId, UserId},
    language::Language,
    posts::say,
    referee::{Mentions, Notice, Portable, Progress, SeatChange, TextKind, testing::TestTable},
    store::Store,
};

const SUITS: [char; 4] = ['♣', '♦', '♥', '♠'];

type Play = fn(u64) -> String;

fn export<G: Game + Portable>(bench: &TestTable<G>, reader: Option<Seat>) -> String {
    let seen = (1..).zip(bench.log.iter().cloned()).map(|(number, (mut notices, dealt))| {
        notices.retain(|notice| notice.audience.includes(reader));
        let notices = notices
            .into_iter()
            .map(|Notice { audience, event }| Notice { audience, event: AnyEvent::new(event) })
            .collect();
        Ok(Seen { number, at: 0, seat: None, record: Record { notices, table_events: Vec::new(), dealt } })
    });
    let reveals = |(_, dealt): &(_, Vec<Dealt>)| dealt.iter().any(|dealt| matches!(dealt, Dealt::Revealed { .. }));
    let last_reveal = bench.log.iter().rposition(reveals).map_or(0, |place| place as i64 + 1);
    let ExportedLog { events, ledger, mut mentions, .. } = ExportedLog::of(seen, reader, last_reveal).unwrap();
    let state = bench.game.exported_state(reader);
    state.serialize(&mut mentions).unwrap();
    let text = |id| {
        let present = ExportedWording { body: bench.texts.get(TextId(id)).into(), ..ExportedWording::default() };
        Text { id: TextId(id), kind: TextKind::Story, present, earlier: Vec::new(), applause: 0 }
    };
    let archive = Archive {
        format_version: SCHEMA_VERSION,
        game: G::FAMILY.into(),
        table: G::NAME.into(),
        status: if state.progress() == Progress::Finished { Status::Finished } else { Status::Ended },
        title: String::new(),
        began_at: 0,
        seats: Vec::new(),
        texts: mentions.texts.into_keys().map(text).collect(),
        pictures: Vec::new(),
        events,
        ledger,
        state: Some(state),
        world: None,
        later_worlds: Vec::new(),
        lore: Vec::new(),
    };
    String::from_utf8(to_json(&archive).unwrap()).unwrap()
}

fn game(seed: u64, reader: Option<Seat>) -> String {
    let mut table = beginning::tests::playout(seed, (seed % 3) as usize, |_, _, _| {});
    table.reveal();
    export(&table, reader)
}

fn world(seed: u64, moves: usize, reader: Option<Seat>) -> String {
    let mut play = gods::tests::random::RandomPlay::new(seed);
    std::iter::from_fn(|| play.step()).take(moves).for_each(drop);
    play.world.reveal();
    export(&play.world, reader)
}

fn campaign(seed: u64, moves: usize, reader: Option<Seat>) -> String {
    let (mut bench, mut rng) = (mortals::tests::campaign(seed), ChaCha20Rng::seed_from_u64(seed));
    for step in 0..moves {
        bench.now += rng.random_range(0..50_000);
        if step == moves / 2 && seed % 2 == 1 {
            bench.notice(SeatChange::Left(Seat(0)));
        }
        let (seat, chosen) = mortals::tests::random_move(&bench, &mut rng);
        drop(bench.play(seat, chosen));
    }
    bench.reveal();
    export(&bench, reader)
}

#[test]
fn every_true_export_passes_the_check() {
    for seed in 0..36 {
        let reader = [None, Some(Seat(0)), Some(Seat(1)), None][seed as usize % 4];
        for (name, json) in [
            ("game", game(seed, reader)),
            ("world", world(seed, 400, reader)),
            ("campaign", campaign(seed, 200, reader)),
        ] {
            verify(games::ALL, json.as_bytes()).unwrap_or_else(|failure| panic!("{name} {seed}: {failure}"));
        }
    }
}

/// Changes cards one at a time, spread evenly over the lines that `is_checked` picks. Returns the lines that got by.
fn forgeries_that_pass(json: &str, is_checked: impl Fn(&str) -> bool) -> Vec<&str> {
    let line_at = |at: usize| json[json[..at].rfind('\n').unwrap() + 1..].lines().next().unwrap();
    let suits = json.match_indices(SUITS).filter(|&(at, _)| is_checked(line_at(at))).collect_vec();
    assert!(!suits.is_empty());
    let passes = |&&(at, suit): &&(usize, &str)| {
        let other = if suit == "♠" { "♥" } else { "♠" };
        verify(games::ALL, [&json[..at], other, &json[at + suit.len()..]].concat().as_bytes()).is_ok()
    };
    suits.iter().step_by(suits.len().div_ceil(20)).filter(passes).map(|&(at, _)| line_at(at)).collect()
}

#[test]
fn one_changed_card_fails_the_check() {
    let kinds: [(Play, &[&str]); 3] = [
        (|seed| game(seed, Some(Seat(0))), &["shuffled", "drawn", "flipped", "showdown", "hand_held", "exchanged"]),
        (|seed| world(seed, 120, Some(Seat(0))), &["shuffled", "drawn", "dealt", "drew", "revealed", "answered"]),
        (|seed| campaign(seed, 120, None), &["shuffled", "drawn", "flipped", "council"]),
    ];
    for (play, kind) in kinds.into_iter().flat_map(|(play, kinds)| kinds.iter().map(move |kind| (play, kind))) {
        let tag = format!(r#""type":"{kind}""#);
        let shows_cards = |json: &String| json.lines().any(|line| line.contains(&tag) && line.contains(SUITS));
        let json = &(0..100).map(play).find(shows_cards).unwrap();
        // An NPC's flips come from the secret seed. Only a player's character has a `created` event that all can see.
        let is_of_npc = |line: &str| {
            let id = line.split_once(r#""who":{"id":"#).and_then(|(_, rest)| rest.split(',').next());
            id.is_some_and(|id| !json.contains(&format!(r#""created","sheet":{{"id":{id},"#)))
        };
        assert_eq!(forgeries_that_pass(json, |line| line.contains(&tag) && !is_of_npc(line)), [""; 0], "{kind}");
    }
}

#[test]
fn a_changed_seed_salt_or_fingerprint_fails_the_check() {
    let json = world(3, 40, None);
    for key in ["seed", "salt", "fingerprint"] {
        let at = json.find(&format!(r#""{key}":""#)).unwrap() + key.len() + 4;
        let forged = [&json[..at], if json[at..].starts_with('1') { "2" } else { "1" }, &json[at + 1..]].concat();
        assert!(matches!(verify(games::ALL, forged.as_bytes()), Err(VerifyError::Mismatch(_))), "{key}");
    }
}

#[test]
fn a_file_is_read_however_an_editor_saved_it() {
    let json = world(3, 20, None);
    let utf_16 = format!("\u{feff}{json}").encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    for file in [format!("\u{feff}{}", json.replace('\n', "\r\n")).into_bytes(), utf_16] {
        assert!(verify(games::ALL, &file).is_ok());
    }
    let in_mid_card = &json.as_bytes()[..json.find('♠').unwrap() + 1];
    assert_eq!(ExportFile::read(games::ALL, in_mid_card).err(), Some(say!("import-cut-off")));
}

/// Sets every number under `key` to `number`, and says whether there was one.
fn damage(value: &mut Value, key: &str, number: u32, is_under_key: bool) -> bool {
    match value {
        Value::Number(old) if is_under_key => std::mem::replace(old, number.into()) != number.into(),
        Value::Array(items) => {
            items.iter_mut().filter_map(|item| damage(item, key, number, is_under_key).then_some(())).count() > 0
        }
        Value::Object(fields) => {
            fields.iter_mut().filter_map(|(name, item)| damage(item, key, number, name == key).then_some(())).count()
                > 0
        }
        _ => false,
    }
}

#[tokio::test]
async fn no_number_in_a_file_can_break_the_table_that_it_makes() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&format!("sqlite://{}/test.db", folder.path().display())).await.unwrap();
    let (engine, mut channels, mut imported) = (Engine::new(store, crate::games::ALL, 0, Some(1)), 1.., 0);
    for json in [game(2, Some(Seat(0))), world(3, 60, Some(Seat(0))), campaign(0, 50, Some(Seat(0)))] {
        let keys = json.split("\":").filter_map(|before| before.rsplit('"').next()).unique().collect_vec();
        let sound: Value = serde_json::from_str(&json).unwrap();
        for (part, key, number) in itertools::iproduct!(["events", "state"], keys, [60_000, u32::MAX]) {
            let mut damaged = sound[part].clone();
            if !damage(&mut damaged, key, number, false) {
                continue;
            }
            let mut file = sound.clone();
            file[part] = damaged;
            let id = channels.next().unwrap();
            let origin = Origin {
                guild: Some(GuildId(1)),
                channel: ChannelId(id),
                parent: None,
                is_private_thread: false,
                bot_is_here: true,
            };
            let person = Person { user: UserId(1), name: "Ann".into() };
            let request = Request {
                id: InteractionId(id),
                person,
                manages_server: false,
                language: Language::ENGLISH,
                sharing: Sharing::Unasked,
                origin,
                now: 0,
            };
            match engine
                .archives()
                .import(HeavyJob::start().await.unwrap(), &request, file.to_string().into_bytes())
                .await
            {
                Err(Error::Refused(_)) => continue,
                outcome => outcome.unwrap_or_else(|error| panic!("{part} {key}: {error}")),
            };
            let found = engine.tables().here(&request).await.unwrap().unwrap();
            for aspect in [Aspect::Status, Aspect::Hand, Aspect::Recap(0)] {
                engine.tables().view(&request, found, aspect).await.unwrap();
            }
            engine.archives().export(&request, found, Format::Html).await.unwrap();
            imported += 1;
        }
    }
    assert!(imported > 20, "only {imported} files got far enough to test anything");
}

/// The file as the second release cut it short: from move `first` on, behind the last fingerprint before that.
fn abridged(whole: &str, first: u64) -> String {
    let mut file: Value = serde_json::from_str(whole).unwrap();
    let is_kept = |line: &Value| line["move"].as_u64().unwrap() >= first;
    let ledger = file["ledger"].as_array_mut().unwrap();
    let mut promise = ledger.iter().rfind(|line| !is_kept(line) && line["type"] == "committed").unwrap().clone();
    promise["move"] = (first - 1).into();
    ledger.retain(is_kept);
    ledger.insert(0, promise);
    let events = file["events"].as_array_mut().unwrap();
    events.retain(is_kept);
    events.insert(0, json!({"move": first - 1, "at": 0, "house": {"type": "abridged"}}));
    file.to_string()
}

#[test]
fn a_campaign_that_an_earlier_release_cut_short_still_imports_and_verifies() {
    for seed in 1..=6 {
        let whole = campaign(2 * seed, 300, Some(Seat(0)));
        for first in [10, 25, 40] {
            let file = abridged(&whole, first);
            assert_eq!(flaw(&file), None);
            let report = verify(games::ALL, file.as_bytes()).unwrap_or_else(|fault| panic!("{seed} {first}: {fault}"));
            assert!(report.to_string().contains("the oldest moves"));
        }
    }
}

fn flaw(file: &impl ToString) -> Option<Flaw> {
    restore_all(games::ALL, file.to_string().as_bytes(), UserId(1), Language::ENGLISH).err()
}

fn sample_world() -> Value {
    serde_json::from_str(include_str!("../../../docs/samples/world.json")).unwrap()
}

fn texts_without_a_stated_use<G: Game>(json: &str) -> Vec<TextId> {
    let archive: Archive<G> = serde_json::from_str(json).unwrap();
    let uses = Mentions::of(&(archive.events, archive.state)).unwrap().uses;
    uses.into_iter().filter(|(_, used_as)| used_as.is_none()).map(|(id, _)| TextId(id)).collect()
}

#[test]
fn every_field_that_names_a_text_has_a_kind_and_real_play_keeps_to_it() {
    for seed in 0..4 {
        let host = Some(Seat(0));
        let files = [game(seed, host), world(seed, 400, host), campaign(seed, 200, host)];
        assert_eq!(texts_without_a_stated_use::<beginning::Beginning>(&files[0]), []);
        assert_eq!(texts_without_a_stated_use::<gods::Gods>(&files[1]), []);
        assert_eq!(texts_without_a_stated_use::<mortals::Campaign>(&files[2]), []);
        for json in files {
            assert_eq!(flaw(&json), None);
        }
    }
}

#[test]
fn a_text_is_held_to_the_limit_of_what_it_is_used_as() {
    let beginning = serde_json::from_str(include_str!("../../../docs/samples/beginning.json")).unwrap();
    let mut tried = Vec::new();
    for sound in [sample_world(), beginning] {
        for (at, text) in sound["texts"].as_array().unwrap().iter().enumerate().unique_by(|(_, text)| &text["kind"]) {
            let kind: TextKind = serde_json::from_value(text["kind"].clone()).unwrap();
            let mut file = sound.clone();
            file["texts"][at] = json!({"id": text["id"], "kind": "story", "body": "a".repeat(kind.limit())});
            assert_eq!(flaw(&file), None);
            file["texts"][at]["body"] = "a".repeat(kind.limit() + 1).into();
            let id = text["id"].as_u64().unwrap();
            assert_eq!(
                flaw(&file),
                Some(say!("import-text-misfit", id = id, limit = kind.limit(), noun = kind.name()))
            );
            tried.push(kind.name());
        }
    }
    assert_eq!(tried.into_iter().sorted().dedup().join(" "), "entry name question story trait");
}

#[test]
fn a_file_past_a_limit_is_refused_by_its_name() {
    let note = |id| json!({"id": id, "age": 0, "source": "note", "wording": {"text": 9000, "by": []}});
    let lore = |entries| {
        let mut file = sample_world();
        file["texts"].as_array_mut().unwrap().push(json!({"id": 9000, "kind": "story", "body": ">".repeat(3999)}));
        (file["state"]["lore"], file["state"]["numbered"]) = ((1..=entries).map(note).collect(), entries.into());
        flaw(&file)
    };
    assert_eq!(lore(1000), None);
    assert_eq!(lore(1100), Some(say!("import-too-much-text-in-state", mib = 4)));
    assert_eq!(lore(26_000), Some(say!("import-state-too-large", limit = 200_000)));

    let mut file = sample_world();
    file["events"][0]["only"] = vec![0; 5000].into();
    assert_eq!(flaw(&file), Some(say!("import-event-too-large", limit = 5000)));
    file["events"] = vec![0; 200_001].into();
    assert_eq!(flaw(&file), Some(say!("import-too-many-events", limit = 200_000)));
}

static SOUND_FILES: LazyLock<[String; 3]> =
    LazyLock::new(|| [game(2, Some(Seat(0))), world(3, 30, Some(Seat(0))), campaign(0, 20, Some(Seat(0)))]);

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_refused_briefly_or_makes_rows_in_proportion(
        sound: Index,
        at: Index,
        lost in 0..3_usize,
        added in r#"([0-9]{1,11}|null|\[\]|[-,:"{}\\é])?"#,
    ) {
        let mut file = sound.get(&*SOUND_FILES).clone().into_bytes();
        // After a colon, damage often leaves the syntax whole.
        let at = *at.get(&file.iter().positions(|&byte| byte == b':').collect_vec()) + 1;
        file.splice(at..file.len().min(at + lost), added.bytes());
        drop(verify(games::ALL, &file));
        match restore_all(games::ALL, &file, UserId(1), Language::ENGLISH) {
            Err(flaw) => prop_assert!(flaw.width(Language::ENGLISH) < 300, "{flaw:?}"),
            Ok(tables) => prop_assert!(tables.iter().map(|table| table.size()).sum::<usize>() < 2 * file.len()),
        }
    }
}
