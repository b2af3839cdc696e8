use itertools::Itertools;
use rand::{SeedableRng, rngs::ChaCha20Rng};

use super::*;
use crate::{
    cards::Suit,
    games::mortals::rules::{Move, RerollSource, Who, Whom, tests::*},
    ids::{Seat, TableId},
    language::Language,
    posts::{Credits, Discord, Faces, Names, Row, limits},
    referee::{Notice, Rules, Texts, seen_by},
};

pub fn show<T>(game: &Campaign, texts: &Texts, reader: Option<Seat>, show: impl FnOnce(&View) -> T) -> T {
    let faces = Faces::default();
    let names = Names {
        table: TableId(i64::from(u32::MAX)),
        place: None,
        holders: &[],
        credits: Credits::default(),
        invited: &[],
        timers: &[],
        texts,
        faces: &faces,
        language: Language::ENGLISH,
        shown_in: Language::ENGLISH,
    };
    let mine = reader.map(|seat| game.seat_view(seat));
    show(&View { table: &game.table_view(), mine: reader.zip(mine.as_ref()), names: &names })
}

/// Every page that a reader can reach.
fn pages(view: &View) -> Vec<Post> {
    let mut pages = vec![Campaign::status(&view.public()), Campaign::hand(view), party::post(0, view)];
    for sheet in view.characters().filter_map(|named| view.find(&Who::Id(named.id)).ok()).take(3) {
        pages.extend([sheet::post(sheet, view), sheet::manage(sheet, view), sheet::opponents(sheet, None, view)]);
        pages.extend([
            odds::upgrades(sheet, sheet.cards().pop(), view),
            files::export([sheet], &[files::SheetFormat::Csv], view),
        ]);
        pages.extend(view.pool(sheet.id).map(|pool| builder::post(sheet, pool, None, view)));
        pages.extend(flip::private(sheet, view));
    }
    pages
}

/// All that one move shows to anyone but its mover.
fn public_posts(game: &Campaign, texts: &Texts, notices: &[Notice<Event>], mover: Option<Seat>) -> Vec<Post> {
    let mut posts = show(game, texts, None, |view| Campaign::announce(&seen_by(notices, None), view));
    if let Reply::Public(post) = show(game, texts, mover, |view| Campaign::reply(&seen_by(notices, mover), view)) {
        posts.push(post);
    }
    posts
}

fn check_controls(post: &Post) {
    let routes = post.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => buttons.iter().map(|button| button.route.to_string()).collect(),
        Row::Menu(menu) => vec![menu.route.to_string()],
    });
    assert!(routes.clone().all_unique(), "Discord refuses a control twice: {post:?}");
    assert!(routes.into_iter().all(|route| route.chars().count() <= limits::CUSTOM_ID));
}

#[test]
fn redealing_npcs_and_secret_flips_changes_nothing_that_others_see() {
    let mut hidden = 0;
    for seed in 0..4 {
        let mut bench = campaign(seed);
        let mut rng = ChaCha20Rng::seed_from_u64(seed);
        bench.play(GM, Move::Npc { name: "Wolf".into(), cards: None }).unwrap();
        for _ in 0..250 {
            let (mover, chosen) = random_move(&bench, &mut rng);
            let Ok(notices) = bench.play(mover, chosen) else { continue };
            let game = &bench.game;
            let texts = &bench.texts;
            let twin = game.redealt_for(None);
            let posts = public_posts(game, texts, &notices, mover);
            hidden += usize::from(twin.seat_view(GM) != game.seat_view(GM));
            let open = notices.iter().filter(|notice| notice.audience.includes(None)).cloned().collect_vec();
            assert_eq!(public_posts(&twin, texts, &open, mover), posts, "seed {seed}");
            let seen = show(game, texts, Some(BO), pages);
            assert_eq!(show(&game.redealt_for(Some(BO)), texts, Some(BO), pages), seen, "seed {seed}");
            assert!(posts.iter().all(|post| post.rows.len() <= limits::ROWS), "{posts:?}");
            posts.iter().chain(&seen).chain(&show(game, texts, Some(GM), pages)).for_each(check_controls);
        }
    }
    assert!(hidden > 100, "too little was hidden for this to show anything");
}

#[test]
fn a_flip_begins_with_its_result_and_offers_only_what_is_legal() {
    let mut bench = campaign(0);
    bench.play(ANN, Move::Note { who: Who::Mine, card: card("KS"), text: "A _rusty_ sword".into() }).unwrap();
    bench.play(ANN, flip(Suit::Spades, 4)).unwrap();
    let who = bench.game.sheet_of(ANN).id;
    let mut shown = |drawn| {
        bench.game.rig(ANN, drawn, "2D");
        let post =
            show(&bench.game, &bench.texts, None, |view| flip::post(&view.table.flips[0], None, Vec::new(), view));
        let [Row::Buttons(buttons), _suits] = &post.rows[..] else { panic!("{post:?}") };
        let offers: Vec<FlipAct> = buttons.iter().map(|button| button.route.action().unwrap()).collect();
        (Discord { language: Language::ENGLISH, commands: None }.markdown(&post.text), offers)
    };
    let reroll = FlipAct::Reroll(who, RerollSource::Determination);
    let again = FlipAct::Repeat { who, suit: Suit::Spades, cards: 4, secrecy: Secrecy::Open };
    let (text, offers) = shown("KS 4C 7C 2H");
    let expected = "Success · score 2 · K♠ 4♣ 7♣ 2♥\n**Sun** · ♠ conflict\n-# Counted: K♠, 4♣ 7♣ as a pair";
    assert_eq!(text, format!("{expected} · K♠ A \\_rusty\\_ sword"));
    assert_eq!(offers, [FlipAct::Extra(who), reroll, again]);
    let (text, offers) = shown("8D 4C 3H 2H");
    assert!(text.starts_with("Failure · score 0 · 8♦ 4♣ 3♥ 2♥"));
    assert_eq!(offers, [reroll, again]);
}

#[test]
fn a_draft_keeps_the_ticks_of_its_other_menus() {
    let pool = crate::cards::Card::all().collect_vec();
    let draft = builder::DeckChoice::of(&pool, &cards("2C 9S AS")).with(0, &cards("3C 4C"));
    assert_eq!(draft.cards(), cards("3C 4C 9S AS"));
}

#[test]
fn a_control_tells_its_character_from_one_that_got_its_id_after_a_restore() {
    let mut bench = campaign(0);
    let backup = bench.game.clone();
    let mut flip_button = || {
        bench.game = backup.clone();
        bench.play(ANN, create("Moon", EVEN)).unwrap();
        let act = FlipAct::Flip(bench.game.sheet_of(ANN).id, Suit::Spades);
        show(&bench.game, &bench.texts, Some(ANN), |view| view.button(Suit::Spades, act).route)
    };
    let (lost, new) = (flip_button(), flip_button());
    assert_eq!(lost.action::<Act>(), new.action());
    assert_ne!(lost.stamp, new.stamp);
}

#[test]
fn a_sheet_fits_a_phone_and_keeps_its_picture_while_that_fits_too() {
    let mut bench = campaign(1);
    for wounds in 0..8 {
        let sheet = bench.game.sheet_of(ANN).clone();
        let post = show(&bench.game, &bench.texts, Some(ANN), |view| sheet::post(&sheet, view));
        assert!(post.fits(Language::ENGLISH), "{wounds} wounds: {}", post.height(Language::ENGLISH));
        assert!(wounds > 0 || post.panels[0].drawing.is_some());
        bench.play(GM, Move::Injure { reason: None, whom: Whom::One(Who::Id(sheet.id)), cards: 1 }).unwrap();
    }
}
