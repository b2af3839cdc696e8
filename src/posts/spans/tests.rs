//! Spans from their making to each medium.

use super::*;
use crate::{
    cards::Card,
    ids::{TableId, TextId},
    language::Language,
    posts::Post,
};

const ENGLISH: Language = Language::ENGLISH;

fn in_discord(spans: &Spans) -> String {
    let commands = CommandIds([("flip".into(), 1), ("table export".into(), 2)].into());
    Discord { language: ENGLISH, commands: Some(&commands) }.markdown(spans)
}

fn call(player: Spans) -> Spans {
    say!("your-move-call", players = player)
}

#[test]
fn each_medium_escapes_a_quote_in_its_own_way() {
    let king: Card = "KS".parse().unwrap();
    let spans = spans![quote("<b>*A*</b>").exact().bold(), " · ", quote("||x||").prose(), " · ", king];
    assert_eq!(in_discord(&spans), r"**\<b>\*A\*\</b>** · ||x|| · K♠");
    assert_eq!(spans.plain(ENGLISH), "<b>*A*</b> · (spoiler) · K♠");
    assert!(spans.html(ENGLISH).into_string().starts_with("<b><bdi>&lt;b&gt;*A*&lt;/b&gt;</bdi></b> · <span"));
    assert!(spans.markdown(ENGLISH).starts_with(r"**\<b"));
}

#[test]
fn what_people_typed_is_never_read_as_a_message() {
    for typed in ["{ $players }", "\u{fdd0}", "`/flip`", "**a**", "-# a"] {
        assert_eq!(call(quote(typed).exact()).plain(ENGLISH), format!("{typed}, your move."));
        assert!(!in_discord(&call(quote(typed).exact())).contains("</flip"));
    }
}

#[test]
fn only_whole_commands_can_be_pressed() {
    for (command, sent) in [
        ("/flip", "</flip:1>"),
        ("/table export format:json", "</table export:2> `format:json`"),
        ("/table", "`/table`"),
        ("/flipper", "`/flipper`"),
    ] {
        assert_eq!(in_discord(&Spans::command(command)), sent);
    }
}

#[test]
fn a_heading_draws_emojis_and_names_mentions() {
    let typed = quote(r"*<:a_b:1> \<@2:B_o> <@&3> <#4>").exact();
    let heading = Discord { language: ENGLISH, commands: None }.heading(&typed, 99);
    assert_eq!(heading, r"\*<:a_b:1> \\\@B\_o \@role \#channel");
    assert_eq!(typed.label(ENGLISH, 99), r"*:a_b: \@B_o @role #channel");
}

#[test]
fn an_excerpt_covers_a_spoiler_that_it_would_have_cut() {
    let typed = quote("He is\n||her very own father||, *alas*");
    assert_eq!(in_discord(&typed.excerpt(20)), "He is (spoiler), al…");
    assert_eq!(in_discord(&typed.prose_excerpt(20)), r"He is (spoiler), \*a…");
}

#[test]
fn a_sentence_ends_once() {
    let ended = |words| say!("too-many-moves", when = quote(words).exact()).plain(ENGLISH);
    assert!(ended("soon").ends_with(" soon.") && ended("now!").ends_with(" now!"));
}

#[test]
fn a_correction_reaches_its_own_text_and_nothing_that_reads_the_same() {
    let sun = |table, text| quote("Sun").of(TableId(table), TextId(text)).exact();
    let all = [sun(1, 1), Spans::player("Sun", None), sun(1, 2), sun(2, 1), call(sun(1, 1))];
    let rewording = Rewording { source: Source(TableId(1), TextId(1)), old: "Sun", new: "M*on" };
    let post = Post::text(Spans::join(all, " ")).reworded(&rewording);
    assert_eq!(in_discord(&post.text), r"M\*on Sun Sun Sun M\*on, your move.");
}

#[test]
fn spans_are_stored_without_their_messages_and_come_back_whole() {
    let words = Spans::lines([call(Spans::list([UserId(1), UserId(2)])).small()]);
    assert!(serde_json::to_string(&words).is_err());
    let words = words.translated(ENGLISH).into_owned();
    let stored = serde_json::to_string(&words).unwrap();
    assert_eq!(serde_json::from_str::<Spans>(&stored).unwrap(), words);
    assert_eq!(in_discord(&words), "-# <@1> and <@2>, your move.");
}

#[test]
fn punctuation_is_that_of_the_language() {
    let sentences = Spans::join([say!("done"), say!("done")], " ");
    let traits = Spans::clauses([Spans::figure(1), Spans::NONE, Spans::figure(2), Spans::figure(3)]);
    let [english, french, japanese] = ["en", "fr", "ja"].map(Language::of_locale);
    assert_eq!([english, japanese].map(|language| sentences.plain(language).contains(' ')), [true, false]);
    assert_eq!(
        [english, french, japanese].map(|language| traits.plain(language)),
        ["1; 2; 3", "1\u{202f}; 2\u{202f}; 3", "1、2、3"]
    );
}
