//! Quick set-up, playing alone, and drafted sheets.

use super::*;

fn opened(setup: Option<Setup>) -> Table {
    let mut table = Table::new(0);
    table.ok(None, Move::Open(Opening { setup, ..Opening::default() }));
    table
}

#[test]
fn quick_deals_six_different_sparks_each_and_flips_at_the_third_sheet() {
    let mut table = opened(Some(Setup::Quick));
    table.ok(None, Move::Join);
    table.ok(None, Move::Join);
    let pages = table.board().players.values().flat_map(|player| &player.page);
    let sparks = pages.map(|entry| table.texts.get(entry.text.unwrap())).unique().count();
    assert_eq!(sparks, PAGE_ENTRIES * SEATS.len());
    assert_eq!(SEATS.map(|seat| table.board().task(seat)), [Some(Task::Sheet); 3]);
    assert_eq!(table.refusal(ANN, entry("mine")), Refusal::NotNow);

    for (seat, name) in [(CY, "Void"), (ANN, "Sun"), (CY, "Abyss")] {
        table.ok(seat, sheet(name));
    }
    assert_eq!((table.board().turn, table.board().awaited()), (0, vec![BO]));
    table.ok(BO, sheet("Moon"));
    assert_eq!(table.board().turn, 1);
}

#[test]
fn playing_alone_seats_two_automas_and_is_quick_unless_pages_were_chosen() {
    for (setup, task) in [(None, Task::Sheet), (Some(Setup::Pages), Task::Entry { page: ANN })] {
        let mut table = opened(setup);
        table.ok(ANN, Move::PlayAlone);
        assert_eq!(table.board().seats_of(Occupant::Automa), [BO, CY]);
        assert_eq!(table.board().task(ANN), Some(task));
        assert_eq!(table.refusal(ANN, Move::PlayAlone), Refusal::TableFull);
    }
}

#[test]
fn only_someone_who_sits_alone_can_play_alone() {
    let mut table = opened(None);
    let manager = Actor { manages_server: true, ..Actor::default() };
    assert_eq!(table.play_as(manager, Move::PlayAlone).unwrap_err(), Refusal::OthersTable);
    table.ok(None, Move::Join);
    assert_eq!(table.refusal(ANN, Move::PlayAlone), Refusal::NotAlone);
}

#[test]
fn every_draft_is_a_legal_sheet_once_it_has_been_through_the_form() {
    for seed in 0..200 {
        let mut table = Table::new(seed);
        table.ok(None, Move::Open(Opening::default()));
        table.ok(ANN, Move::PlayAlone);
        let draft = table.with_words(|words| words.draft(ANN, seed));
        let list = |suit| draft.traits.iter().filter(|(of, _)| *of == suit).map(|(_, text)| text).join("; ");
        let typed = Sheet::from_lists(&draft.name, CATEGORIES.map(list).each_ref().map(String::as_str));
        assert_eq!(typed, draft);
        table.ok(ANN, Move::WriteSheet(typed));
        assert!(table.board().turn > 0);
    }
}
