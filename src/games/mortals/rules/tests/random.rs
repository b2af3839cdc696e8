//! Players who try anything.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng, seq::IndexedRandom};

use super::*;
use crate::{
    cards::Suit,
    games::mortals::rules::{ClockChange, FoeChange, TrackerMove},
    referee::Bulky,
};

/// A mover and a move, legal about half the time.
pub fn random_move(bench: &TestTable<Campaign>, rng: &mut ChaCha20Rng) -> (Option<Seat>, Move) {
    let game = &bench.game;
    if rng.random_bool(0.1) {
        return super::council::random_move(game, rng);
    }
    let Some(character) = game.characters.choose(rng) else { return (None, flip(Suit::Clubs, 4)) };
    let sheet = &character.sheet;
    let who = Who::Id(sheet.id);
    let suit = *Suit::ALL.choose(rng).unwrap();
    let attempt = attempt(suit, rng.random_range(1..=8));
    let from = sheet.slots.choose(rng).unwrap().card;
    let name = format!("*Name* {}", rng.random_range(0..40));
    let story = rng.random_bool(0.5).then(|| "A _story_".to_owned());
    let whom = if rng.random_bool(0.3) { Whom::Party } else { Whom::One(who.clone()) };
    let pack: Vec<Card> = Card::all().collect();
    let call = game.calls.choose(rng).map_or(PromptId(0), |call| call.prompt);
    let chosen = match rng.random_range(0..61) {
        // Few characters are wounded or unclaimed, so chance alone would seldom heal or claim one.
        ..6 if !sheet.wounds.is_empty() => Move::Heal { reason: None, whom, cards: 1 },
        ..6 if sheet.owner == Owner::Unclaimed => Move::Use { who },
        0 => Move::Claim,
        1 => {
            let size = rng.random_range(0..=52);
            Move::Inherit { pool: pack.sample(rng, size).copied().collect() }
        }
        2 => Move::Create { name, cards: None },
        3 => Move::Keep { who, cards: Some(character.pool.sample(rng, DECK_SIZE).copied().collect()) },
        4 => Move::Use { who },
        5 => Move::Rename { who, name },
        6 | 7 => Move::Retire { who },
        8 => Move::Note { who, card: from, text: story.unwrap_or_default() },
        9 | 10 => {
            let affordable = sheet.affordable(from).next();
            Move::Upgrade { who, from, to: affordable.map_or(from, |upgrade| upgrade.to), story: name }
        }
        11 => {
            let record = Record { name, ..Record::of(sheet, Default::default(), |id| bench.texts.get(id)) };
            let party = if rng.random() { ImportAs::Party } else { ImportAs::NewNpcs };
            Move::Import { records: vec![record.into()], how: if rng.random() { party } else { ImportAs::Own } }
        }
        12..=16 => Move::Flip { who, attempt, secret: rng.random_bool(0.3), newcomer: name },
        17 => Move::Repeat { who, attempt, secret: false },
        18..=20 => Move::Reroll { who, using: None },
        21..=25 => Move::Extra { who, story },
        26 | 27 => Move::Judge { who, allow: rng.random() },
        28..=30 => Move::Contest { who, opponent: Who::Id(game.characters.choose(rng).unwrap().sheet.id), attempt },
        31..=33 => Move::Answer { call, suit: Some(suit), cards: None },
        34 | 35 => Move::Stand { who },
        36 if rng.random_bool(0.3) => Move::Session(Default::default()),
        36 => Move::Decline { call },
        37 | 44 => Move::Request { secret: rng.random_bool(0.2), whom, attempt },
        38 | 39 => Move::Award { reason: None, whom, suit, amount: rng.random_range(0..4) },
        40 => Move::Injure { reason: None, whom, cards: rng.random_range(0..3) },
        42 => Move::Npc { name, cards: None },
        43 if rng.random() => Move::Duel(match game.duels.choose(rng) {
            Some(duel) if rng.random() => DuelMove::End(duel.key, DuelResult::Won),
            _ => DuelMove::Flip { answers: None, rival: "<@7:Bo>".into(), who, attempt, newcomer: name },
        }),
        43 if rng.random() => Move::Tend {
            who: sheet.id,
            how: *[Tending::Wound(1), Tending::Heal(1), Tending::Xp(suit, 1)].choose(rng).unwrap(),
            reason: story,
        },
        41 => Move::Heal { reason: None, whom, cards: rng.random_range(0..4) },
        45 => Move::AnswerGroup {
            group: game.groups.choose(rng).map_or(call, |group| group.id),
            flips: rng.random_bool(0.8),
        },
        46 => Move::FlipAs { name, attempt, secret: rng.random() },
        47 => Move::Flip { who: Who::Mine, attempt, secret: false, newcomer: name },
        48 => Move::Proceed {
            how: *[Proceed::Auto, Proceed::Build, Proceed::Nameless].choose(rng).unwrap(),
            newcomer: name,
        },
        54 => Move::Show { who },
        53 => Move::Equip { who, items: story.into_iter().chain([name]).collect() },
        55.. => track(game, rng).unwrap_or(Move::OpenScene { title: name, text: None }),
        49 => Move::Narrate { story: name },
        52 => Move::OpenScene { title: name, text: story },
        50 => Move::Portray { who, change: FaceChange { about: story, ..FaceChange::default() } },
        51 => Move::NameSession(SessionWords { title: Some(name), summary: story }),
        _ => {
            let cards = Some(pack.sample(rng, DECK_SIZE).copied().collect());
            Move::Edit { who, edit: Edit { cards, out: Some(false), xp: vec![(suit, 1)], ..Edit::default() } }
        }
    };
    (*[game.controller(sheet), game.controller(sheet), game.gm, game.gm, Some(BO), None].choose(rng).unwrap(), chosen)
}

fn track(game: &Campaign, rng: &mut ChaCha20Rng) -> Option<Move> {
    let scene = game.open_scenes.choose(rng)?;
    let tracker = &scene.tracker;
    let chosen = match (rng.random_range(0..9), tracker.foes.choose(rng), tracker.clocks.choose(rng)) {
        (0..3, Some(foe), _) => {
            use FoeChange::*;
            TrackerMove::Foe(
                foe.id,
                *[Wound(foe.wounds), Heal(foe.wounds), Fall, Rise, Hide, Show, Remove].choose(rng)?,
            )
        }
        (3..5, _, Some(clock)) => {
            use ClockChange::*;
            TrackerMove::Clock(
                clock.name,
                *[Advance(clock.count), Rewind(clock.count), Hide, Show, Remove].choose(rng)?,
            )
        }
        (0..3, ..) => TrackerMove::AddFoes {
            typed: format!("Rat ×2, *Name* {}", rng.random_range(0..40)),
            is_hidden: rng.random(),
        },
        (3..6, ..) => TrackerMove::AddClock { name: "A chase".into(), count: 1, size: 3, is_hidden: rng.random() },
        (6, ..) => TrackerMove::Acted,
        _ => TrackerMove::NextRound(tracker.round),
    };
    Some(Move::Track { scene: scene.id, chosen })
}

#[test]
fn random_play_keeps_every_invariant() {
    let mut kinds = BTreeSet::new();
    for seed in 0..20 {
        let mut bench = campaign(seed);
        let mut rng = ChaCha20Rng::seed_from_u64(seed);
        let mut bulk = bench.game.clone();
        for step in 0..400 {
            bench.now += rng.random_range(0..50_000);
            let scene = |channel| Scene { channel: crate::ids::ChannelId(channel), is_closed: channel == 2 };
            bench.scene = Some(rng.random_range(-2..3)).filter(|&channel| channel > 0).map(scene);
            if step == 300 && seed % 2 == 0 {
                bench.notice(SeatChange::Left(GM));
            }
            let (seat, chosen) = match bench.blocking_waits().choose(&mut rng) {
                Some(&wait) if rng.random_bool(0.1) => {
                    let Some(default_move) = bench.game.default_move(wait) else {
                        assert!(bench.game.council.as_ref().is_some_and(|council| council.is_open(wait.prompt)));
                        continue;
                    };
                    assert_eq!(bench.play(wait.seat, default_move).err(), None, "seed {seed}");
                    continue;
                }
                _ => random_move(&bench, &mut rng),
            };
            for notice in bench.play(seat, chosen).unwrap_or_default() {
                let json = serde_json::to_value(&notice.event).unwrap();
                kinds.insert(json["type"].to_string());
                assert_eq!(serde_json::from_value::<Event>(json).unwrap(), notice.event);
            }
            bench.check();
            if step % 7 == 0 {
                bulk = bench.game.new_bulk(Some(&bulk)).unwrap_or(bulk);
            }
            let mut stored = bench.game.clone();
            stored.leave_out(&bulk);
            stored.put_back(&bulk);
            assert_eq!(stored, bench.game, "seed {seed}");
            let twin = bench.game.redealt_for(Some(BO));
            let public = |game: &Campaign| {
                (game.table_view(), game.waits().into_iter().filter(|wait| wait.blocks()).collect::<Vec<_>>())
            };
            assert_eq!(public(&twin), public(&bench.game));
            assert_eq!(twin.seat_view(BO), bench.game.seat_view(BO));
        }
        bench.check_save_and_load();
    }
    assert!(kinds.len() >= 36, "some event never happened: {kinds:?}");
}

#[test]
fn a_damaged_state_is_found_out() {
    let damages: [fn(&mut Campaign); 7] = [
        |game| game.gm = Some(Seat(9)),
        |game| game.characters.swap(0, 1),
        |game| game.characters_made = 1,
        |game| game.players[1].playing = Some(CharacterId(2)),
        |game| game.characters[1].to_mut().sheet.slots.truncate(11),
        |game| game.characters[1].to_mut().sheet.determination.used = 4,
        |game| game.characters[0].to_mut().latest.as_mut().unwrap().rest.cards_mut().clear(),
    ];
    for (number, damage) in damages.into_iter().enumerate() {
        let mut bench = campaign(0);
        bench.play(ANN, flip(Suit::Clubs, 4)).unwrap();
        damage(&mut bench.game);
        assert!(bench.game.validate().is_err(), "damage {number}");
    }
}
