//! That a move's result, and all that its player must know, are on a phone's screen.

use super::*;
use crate::{
    games::beginning::rules::{Flip, Length, ShownCard},
    language::key,
    posts::{Reply, height::TALLEST, say},
};

fn bidding_with(traits: &str) -> Table {
    let mut table = Table::prepared("Kh 5h 9s", |table| table.set_traits(ANN, traits));
    table.deal(ANN, &[PAIR, WEAK]);
    table
}

fn status(table: &Table) -> Post {
    look(table, &table.game, None, Beginning::status)
}

/// The posts of the move that ends a conflict between these hands.
fn showdown(hands: [&str; 2]) -> Vec<Post> {
    let mut table = Table::flipping("Kh 5h 9s");
    table.deal(ANN, &hands);
    table.ok(ANN, BID);
    let notices = table.play(BO, BID).unwrap();
    announced(&table, &notices)
}

#[test]
fn no_post_of_a_move_is_too_tall() {
    let english = (0..6).map(|seed| (seed, Language::ENGLISH));
    let games = english.chain((0..).zip(Language::all().filter(|language| !language.is_english())));
    for ((seed, language), automas) in games.zip([0, 1, 2].into_iter().cycle()) {
        playout(seed, automas, |table, _, notices| {
            let announce = |view: &View| Beginning::announce(&seen_by(notices, None), view);
            for post in look_in(language, table, &table.game, None, announce).iter().filter(|post| post.key.is_none()) {
                let height = post.height(language);
                assert!(height <= TALLEST, "seed {seed}, {height}: {}", post.text.plain(language));
            }
        });
    }
}

#[test]
fn the_prompt_after_a_showdown_opens_with_its_winner_until_it_is_answered() {
    let prompt = showdown([PAIR, WEAK]).pop().unwrap();
    assert!(prompt.says(key!("beginning-result-win")) && prompt.says(key!("beginning-ask-defeat")));
    assert!(prompt.translated(Language::ENGLISH).spent().is_empty());
}

#[test]
fn the_deciding_card_is_named_only_between_like_hands() {
    let like = showdown(["9c 9d Ac 7s 3c", "9h 9s Ad 6s 4c"]);
    let said = say!("beginning-deciding-card", card = card("7s"), beaten = card("6s"));
    assert!(like.iter().flat_map(Post::all_spans).any(|words| markdown(words).contains(&markdown(&said))));
    assert!(!showdown([PAIR, WEAK]).iter().any(|post| post.says(key!("beginning-deciding-card"))));
}

#[test]
fn a_bidder_is_warned_only_of_a_bid_that_takes_their_last_traits() {
    for (traits, is_warned) in [("H", true), ("C", true), ("CS", true), ("HC", false), ("CSD", false)] {
        let table = bidding_with(traits);
        assert_eq!(status(&table).says(key!("beginning-warn-last-traits")), is_warned, "{traits}");
    }
}

#[test]
fn a_bid_that_opens_no_form_names_its_traits() {
    let mut table = bidding_with("HCS");
    assert!(!status(&table).says(key!("beginning-bid-takes")));
    table.player(ANN).told_for = Some(table.game.table_view().prompt);
    assert!(status(&table).says(key!("beginning-bid-takes")));
}

#[test]
fn whoever_sets_their_own_scene_gets_no_hand_unasked() {
    let mut table = Table::flipping("Kh 5h 9h");
    let notices = table.play(ANN, Move::SetScene { first: ANN, story: None }).unwrap();
    let reply = look(&table, &table.game, Some(ANN), |view| Beginning::reply(&seen_by(&notices, Some(ANN)), view));
    assert!(matches!(reply, Reply::Quiet(words) if words.says(key!("beginning-your-hand"))));
}

#[test]
fn twilight_says_why_it_falls() {
    let table = Table::with_sheets(0, Length::Short);
    let flip = |turn| {
        let result = Flip::Advance(ShownCard { seat: ANN, card: card("Kh") });
        Event::Flipped { turn, cards: Vec::new(), result }
    };
    let cases = [
        (vec![Event::TwilightFell, flip(5)], key!("beginning-twilight-is-due")),
        (vec![Event::TwilightFell, flip(4)], key!("beginning-twilight-among-automas")),
        (vec![Event::TwilightCalled { seat: BO }, Event::TwilightFell], key!("beginning-twilight-as-called")),
    ];
    for (events, why) in cases {
        let posts = look(&table, &table.game, None, |view| Beginning::announce(&events.iter().collect_vec(), view));
        assert!(posts[0].says(why), "{events:?}");
    }
}

#[test]
fn the_icons_share_a_page_until_they_outgrow_it() {
    for (traits, sheets) in [("HHCCSD".to_owned(), 3), ("HCSD".repeat(10), 1)] {
        let table = bidding_with(&traits);
        let page = look(&table, &table.game, None, |view| lists::icons(view, 0));
        assert_eq!((page.panels.len(), page.fits(Language::ENGLISH)), (sheets, true), "{traits}");
    }
}
