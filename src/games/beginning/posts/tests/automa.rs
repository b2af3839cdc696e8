//! How the automa's stories read.

use super::*;
use crate::{
    cards::Suit,
    games::beginning::rules::{Cue, Occupant, Theme},
    ids::TextId,
};

#[test]
fn each_line_of_each_theme_is_its_own_sentence_and_names_what_it_should() {
    let by_suit = Suit::ALL.into_iter().flat_map(|suit| [Theme::Scene(suit), Theme::Bid(suit), Theme::Defeat(suit)]);
    let others =
        [Theme::Expansion, Theme::Postponement, Theme::Setback, Theme::Dissolution, Theme::Rebirth, Theme::Victory];
    let mut sentences = HashSet::new();
    for theme in by_suit.chain(others) {
        let (all, without_trait) = theme.lines();
        for line in 0..all {
            let cue = Cue { theme, line, icon: TextId(1), rival: TextId(2), feature: Some(TextId(3)) };
            let words = cues::cue(cue, |text| Spans::figure(text.0)).plain(Language::ENGLISH);
            assert!(words.contains('1') && words.contains('3') == (line >= without_trait), "{words}");
            assert!(sentences.insert(words), "{theme:?} lacks line {line}");
        }
    }
    assert!(Theme::Victory.lines().0 >= 20);
}

#[test]
fn a_game_that_is_played_out_is_summed_up_and_keeps_its_ending() {
    let mut table = Table::prepared("Kh 5h", |table| table.eliminate(ANN));
    for seat in [BO, CY] {
        table.player(seat).occupant = Occupant::Automa;
    }
    assert!(look(&table, &table.game, None, Beginning::status).says(key!("beginning-button-play-out")));
    let notices = table.play(ANN, Move::PlayOut).unwrap();
    let posts = announced(&table, &notices);
    let says = |key| posts.iter().any(|post| post.says(key));
    assert!(posts.len() <= 2 && says(key!("beginning-summary-turns")) && says(key!("beginning-cue-victory")));
    assert!(says(key!("beginning-farewell")) && !says(key!("beginning-bids")));
}
