//! The names and traits that the bot makes up.

use super::{super::sparks::SIGNS, *};
use crate::{language::key, typed};

fn quick(seed: u64) -> Table {
    let mut table = Table::new(seed);
    table.ok(None, Move::Open(Opening { setup: Some(Setup::Quick), ..Opening::default() }));
    table.ok(None, Move::Join);
    table.ok(None, Move::Join);
    table
}

fn share_no_word<'a>(names: impl IntoIterator<Item = &'a str>) -> bool {
    names.into_iter().flat_map(typed::words).map(|word| word.bare).filter(|word| word != "the").all_unique()
}

#[test]
fn drafts_that_are_open_at_once_share_no_word() {
    for seed in 0..20 {
        for table in [quick(seed), Table::seated(seed, Length::Short)] {
            let names = SEATS.map(|seat| table.with_words(|words| words.draft(seat, seed)).name);
            assert!(share_no_word(names.iter().map(String::as_str)), "{names:?}");
        }
    }
}

#[test]
fn an_automa_avoids_each_word_of_a_persons_name() {
    for seed in 0..20 {
        let name_beside = |persons: &str| {
            let mut table = quick(seed);
            table.ok(ANN, sheet(persons));
            table.notice(SeatChange::Left(CY));
            table.ok(ANN, Move::SeatAutoma { seat: None });
            table.texts.get(table.board().players[CY].icon.name.unwrap()).to_owned()
        };
        let persons = format!("{}’s Kin", name_beside("Nobody").to_uppercase());
        assert!(share_no_word([&*persons, &*name_beside(&persons)]), "{persons}");
    }
}

#[test]
fn a_draft_has_a_trait_for_each_spark_and_a_name_from_a_sign() {
    let [signs, beings] =
        [key!("beginning-sign-words"), key!("beginning-sign-beings")].map(|table| table.choices(Language::ENGLISH));
    assert_eq!([signs.len(), beings.len()], [SIGNS.len(); 2]);
    for seed in 0..20 {
        let table = quick(seed);
        let draft = table.with_words(|words| words.draft(ANN, seed));
        let page = table.board().players[ANN].page.iter().map(|entry| table.texts.get(entry.text.unwrap()));
        let sparks = page.map(|spark| (spark, SIGNS.iter().position(|sign| *sign == spark))).collect_vec();
        for &(spark, sign) in &sparks {
            let words = sign.map_or(spark, |sign| &signs[sign]);
            assert!(draft.traits.iter().any(|(_, text)| text.ends_with(words)), "{spark}: {draft:?}");
        }
        assert!(sparks.iter().filter_map(|(_, sign)| *sign).any(|sign| draft.name.ends_with(&beings[sign])));
    }
}

#[test]
fn a_draft_passes_over_entries_that_cannot_be_a_trait() {
    let mut table = Table::with_sheets(0, Length::Short);
    let long = "x".repeat(100);
    let entries = ["owls", "one; two", "||hush||", &long, crate::referee::ERASED, "owls"];
    for (entry, words) in table.player(ANN).page.clone().into_iter().zip(entries) {
        table.texts.insert(entry.text.unwrap(), words.into());
    }
    let draft = table.with_words(|words| words.draft(ANN, 0));
    let uses = entries.map(|entry| draft.traits.iter().filter(|(_, text)| text.contains(entry)).count());
    assert_eq!(uses, [1, 0, 0, 0, 0, 1]);
    table.ok(ANN, Move::WriteSheet(draft));
}

#[test]
fn an_automa_copies_no_entry_that_a_person_wrote() {
    let mut table = Table::with_sheets(0, Length::Short);
    table.player(CY).icon = Icon::default();
    table.notice(SeatChange::Left(CY));
    table.ok(ANN, Move::SeatAutoma { seat: None });
    let traits = &table.board().players[CY].icon.traits;
    assert!(traits.len() == 6 && traits.iter().all(|each| !table.texts.get(each.text).contains("spark")));
}
