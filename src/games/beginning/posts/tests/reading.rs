//! That the channel reads well: short posts, in order, with the request last and no jargon.

use super::*;
use crate::{
    cards::Suit,
    games::beginning::rules::{Call, Conflict, ConflictKind, Flip, Length, Occupant, ShownCard, TraitId, parse_traits},
    posts::InputKind,
};

/// All of a post that the bot wrote.
fn own_words(post: &Post) -> String {
    let panels = post
        .panels
        .iter()
        .flat_map(|panel| [&panel.title, &panel.body].into_iter().take(2 - usize::from(panel.is_story)));
    [&post.text].into_iter().chain(panels).filter(|words| !words.is_empty()).map(markdown).join("\n")
}

fn told(table: &Table, notices: &[Notice<Event>]) -> Vec<String> {
    announced(table, notices).iter().map(own_words).collect()
}

#[test]
fn every_post_fits_a_screen_and_needs_no_glossary() {
    for (seed, automas) in (0..60).zip([2, 2, 2, 1, 0].into_iter().cycle()) {
        playout(seed, automas, |table, mover, notices| {
            let hand = look(table, &table.game, Some(mover), Beginning::hand);
            for words in told(table, notices) {
                assert!(words.chars().count() <= 700, "seed {seed}: {words}");
            }
            for words in told(table, notices).into_iter().chain([own_words(&hand)]) {
                let mut each = words.split(|c: char| !c.is_ascii_alphanumeric());
                let is_jargon = |word: &str| word.starts_with("unit") || word.parse::<TraitId>().is_ok();
                assert!(!each.any(is_jargon), "seed {seed}: {words}");
            }
        });
    }
}

#[test]
fn in_play_the_request_is_the_last_thing_above_its_buttons() {
    for (seed, automas) in (0..9).zip([0, 1, 2].into_iter().cycle()) {
        playout(seed, automas, |table, _, notices| {
            let posts = announced(table, notices);
            let Some((last, news)) = posts.split_last() else { return };
            assert!(news.iter().all(|post| post.pings.is_empty() || holds_nobody_up(post)), "{posts:?}");
            if !last.pings.is_empty() {
                let text = markdown(&last.text);
                let request = text.lines().next_back().unwrap();
                assert!(request.starts_with("<@") && last.panels.is_empty(), "{last:?}");
                assert!(ids(last).iter().any(|id| id.ends_with(r#""rules""#)), "{last:?}");
            }
        });
    }
}

#[test]
fn the_stakes_are_taught_at_each_players_first_bid_only() {
    let mut table = Table::flipping("Kh 5h 9s");
    table.deal(ANN, &[PAIR, WEAK]);
    let teaches =
        |table: &Table| look(table, &table.game, None, Beginning::status).says(key!("beginning-first-bid-lesson"));
    assert!(teaches(&table));
    table.ok(ANN, BID);
    assert!(teaches(&table));
    table.ok(BO, RAISE);
    assert!(!teaches(&table));
}

#[test]
fn the_automas_own_turns_are_summed_up() {
    let mut table = Table::flipping("Kh 5c 9s");
    for seat in [BO, CY] {
        table.player(seat).occupant = Occupant::Automa;
    }
    let flipped = |turn, result| Event::Flipped { turn, cards: Vec::new(), result };
    let advance = |turn, seat| {
        let card = card("Kh");
        [flipped(turn, Flip::Advance(ShownCard { seat, card })), Event::Banked { seat, cards: vec![card] }]
    };
    let traits = table.player(CY).icon.traits[..2].to_vec();
    let conflict = Conflict { kind: ConflictKind::Suit, suits: vec![Suit::Hearts], seats: vec![BO, CY] };
    let fight = [
        flipped(4, Flip::Conflict(conflict)),
        Event::Bid { seat: CY, call: Call::Open, traits: traits.clone() },
        Event::Showdown { hands: Vec::new(), winner: Some(BO), by_tokens: false },
        Event::TraitsLost { seat: CY, traits },
    ];
    let first_post = |turns: &[&[Event]]| {
        let events = turns.iter().copied().flatten().collect_vec();
        markdown(&look(&table, &table.game, None, |view| Beginning::announce(&events, view))[0].text)
    };
    assert_eq!(first_post(&[&advance(2, BO), &advance(3, ANN)]), "**Turn 2** · 🔵 **Moon** advances, and banks K♥.");
    assert_eq!(
        first_post(&[&advance(2, BO), &advance(3, BO), &fight, &advance(5, ANN)]),
        "**Turns 2 to 4** · 🔵 **Moon** wins 1 conflict. 🔵 **Moon** banks 2 cards. 🟣 **Void** loses 2 traits."
    );
}

#[test]
fn a_bid_form_of_150_traits_offers_the_cheapest_and_some_of_each_suit() {
    let traits = format!("{}{}{}H", "C".repeat(100), "S".repeat(48), "D");
    let mut table = Table::prepared("Kh 5h 9s", |table| table.set_traits(ANN, &traits));
    table.deal(ANN, &[PAIR, WEAK]);
    let offered = |picked: &str| {
        let picked = Picked(parse_traits(picked).unwrap());
        let form = look(&table, &table.game, Some(ANN), |view| forms::bid(view, ANN, false, picked)).unwrap();
        let InputKind::Choices { choices, .. } = &form.inputs[0].kind else { panic!("no traits to tick") };
        assert_eq!(choices.len(), limits::CHOICES);
        assert_eq!(choices.iter().map(|choice| &choice.value[..1]).dedup().join(""), "HCSD");
        choices.iter().filter(|choice| choice.selected).map(|choice| &choice.value).join(" ")
    };
    assert_eq!(offered(""), "H1");
    assert_eq!(offered("C100 S48"), "C100 S48");
}

#[test]
fn a_name_leaves_a_shared_request_once_its_player_has_answered() {
    let table = Table::with_sheets(0, Length::AsWritten);
    let status = look(&table, &table.game, None, Beginning::status);
    assert!(status.says(key!("beginning-ask-confirm")));
    let still_holds = |until: &Until| until.waits().iter().any(|wait| wait.seat != BO);
    let text = markdown(&status.translated(Language::ENGLISH).tidied(still_holds, |_| true).text);
    assert!(text.lines().next_back().unwrap().starts_with("<@0>, <@2>, read "), "{text}");
}
