//! What `demiurge languages` finds.

use itertools::Itertools;

use super::{assert_none, messages::Messages};
use crate::language::{
    Review, Words,
    catalogue::ENGLISH,
    review::{LENGTHS, covers},
};

fn faults(source: &str) -> Vec<String> {
    Review::of("de", &[("common.ftl", source)]).faults
}

#[test]
fn no_language_that_is_built_in_has_a_fault() {
    assert_none(Review::of_all().into_iter().flat_map(|review| review.faults));
}

#[test]
fn each_length_is_of_a_message_that_exists() {
    let ids = Messages::of(ENGLISH).ids().collect_vec();
    let idle = LENGTHS.iter().filter(|(pattern, _)| !ids.iter().any(|id| covers(pattern, id)));
    assert_none(idle.map(|(pattern, _)| format!("lengths.txt names {pattern}")));
}

#[test]
fn what_is_missing_is_listed_and_is_no_fault() {
    let review = Review::of("de", &[("common.ftl", "suit-clubs = Kreuz\ncommand-help = Hilfe")]);
    let lacks = |name| review.missing.contains(&format!("common.ftl: {name} is missing"));
    assert_eq!(
        ["suit-clubs", "suit-hearts", "command-help", "command-help.topic"].map(lacks),
        [false, true, false, true]
    );
    assert!(review.is_sound());
}

#[test]
fn each_kind_of_fault_is_named_with_its_line() {
    let long = "lang ".repeat(21);
    for (source, found) in [
        ("suit-clubs = Kreuz\nnumbered-seat = Platz { $seat", "common.ftl:2: this does not parse"),
        ("numbered-seat = Platz { $platz }", "common.ftl:1: numbered-seat uses $platz"),
        ("suit-clubs = { -farbe }", "suit-clubs cannot be shown"),
        ("suit-clubs = Kreuz\nsuit-clubs = Treff", "common.ftl:1: suit-clubs is written again"),
        ("suit-club = Kreuz", "suit-club is not among the English"),
        (&*format!("play-form-title = {long}"), "has 104 characters, and its place takes 45"),
        (&*format!("command-help = Hilfe\n    .topic = {long}"), "command-help.topic has 104 characters"),
    ] {
        assert!(matches!(&faults(source)[..], [only] if only.contains(found)), "{source}: {:?}", faults(source));
    }
}

#[test]
fn a_translation_may_have_terms_and_messages_of_its_own() {
    let source = "-platz = { $fall ->\n *[wer] Platz\n }\nnummer = { $seat }\nnumbered-seat = { -platz(fall: \"wer\") } { nummer }";
    assert_none(faults(source));
}

#[test]
fn a_faulty_message_gives_way() {
    let words = Words::read("de", ["a = { $unknown }\nb = { gone }\nc = gut\nd = { $"]);
    assert_eq!(["a", "b", "c", "d"].map(|id| words.look_up(id, None, &[])), [None, None, Some("gut".into()), None]);
}
