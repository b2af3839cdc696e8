use super::*;
use crate::cards::spell;

#[test]
fn reads_every_way_to_write_a_card() {
    for typed in [
        "KS",
        "k♠",
        "♠️K",
        "king of spades",
        "King Spade",
        "K s",
        " sk ",
        "Ｋ♠︎",
        "\u{200b}K\u{a0}♠\u{200e}",
        "\u{41a}♠",
        "K-S",
        "KS.",
        "“KS”",
        "the king of spades",
        "🂮",
        "K♠ · A scar",
    ] {
        assert_eq!(typed.parse(), Ok(Card::new(Rank::King, Suit::Spades)), "{typed}");
    }
    let cards = parse_cards("10h,Th; two of clubs  A♦️Q♥").unwrap();
    assert_eq!(spell(&cards), "10♥ 10♥ 2♣ A♦ Q♥");
}

#[test]
fn reads_what_other_keyboards_type() {
    let cards = parse_cards("１０Ｈ，7️⃣♣️、🔟♦️；🃁 and QS/JS + 2h").unwrap();
    assert_eq!(spell(&cards), "10♥ 7♣ 10♦ A♦ Q♠ J♠ 2♥");
}

#[test]
fn reads_back_what_it_writes() {
    for card in Card::all() {
        assert_eq!(card.to_string().parse(), Ok(card));
        assert_eq!(serde_json::from_value::<Card>(serde_json::json!(card)).unwrap(), card);
    }
}

#[test]
fn names_the_word_that_is_no_card() {
    for (typed, culprit) in
        [("KS 1h", "1h"), ("KS Q", "Q"), ("K, S", "K"), ("K Q S", "K"), ("joker", "joker"), ("?", "?")]
    {
        assert_eq!(parse_cards(typed), Err(CardError::Unknown(culprit.into())), "{typed}");
    }
}

fn read_in(locale: &str, typed: &str) -> Result<String, CardError> {
    read_cards(typed, Language::of_locale(locale)).map(|cards| spell(&cards))
}

#[test]
fn reads_each_language_and_english_too() {
    for (locale, typed, cards) in [
        ("es-ES", "el rey de picas y la reina de corazones", "K♠ Q♥"),
        ("es-419", "as de tréboles, 7P, DC, A♠", "A♣ 7♠ Q♥ A♠"),
        ("pt-BR", "ás de ouros e valete de paus", "A♦ J♣"),
        ("pt-BR", "KE DE 7O rei de copas", "K♠ Q♠ 7♦ K♥"),
        ("fr", "l’as de cœur, Dame de Trefle, RP, 10 carreau", "A♥ Q♣ K♠ 10♦"),
        ("fr", "K de pique; 7Co", "K♠ 7♥"),
        ("de", "Pik-Dame Herzbube Karo 7 und das Kreuz-Ass", "Q♠ J♥ 7♦ A♣"),
        ("de", "Pik K, BH, Kr10", "K♠ J♥ 10♣"),
        ("ja", "スペードのキングとハートの７、ﾀﾞｲﾔA　クラブ・12", "K♠ 7♥ A♦ Q♣"),
        ("en-US", "rey de picas, Pik-Dame, スペードのA", "K♠ Q♠ A♠"),
    ] {
        assert_eq!(read_in(locale, typed), Ok(cards.into()), "{typed}");
    }
    for language in Language::all() {
        for (typed, cards) in [("AS KS 7C QD", "A♠ K♠ 7♣ Q♦"), ("the king of clubs", "K♣"), ("🂮 🂡", "K♠ A♠")]
        {
            assert_eq!(read_in(language.tag(), typed), Ok(cards.into()), "{typed} in {}", language.tag());
        }
        assert!(Card::all().all(|card| read_card(&card.to_string(), language) == Ok(card)));
    }
}

#[test]
fn asks_about_a_letter_that_means_two_cards() {
    for (locale, typed, word, cards) in [
        ("es-ES", "7D KC", "KC", "K♣ K♥"),
        ("pt-BR", "7c", "7c", "7♣ 7♥"),
        ("fr", "RC", "RC", "K♦ K♥"),
        ("fr", "7C", "7C", "7♣ 7♦ 7♥"),
        ("de", "AK", "AK", "A♣ A♦"),
        ("de", "KD", "KD", "K♦ Q♣ Q♦"),
    ] {
        assert_eq!(read_in(locale, typed), Err(CardError::Ambiguous(word.into(), parse_cards(cards).unwrap())));
    }
    assert_eq!(read_in("en-GB", "KC"), Ok("K♣".into()));
}

#[test]
fn borrows_no_letter_of_another_language_and_blames_the_right_word() {
    for (locale, typed, culprit) in
        [("en-US", "RP", "RP"), ("en-US", "AS H", "H"), ("en-US", "1h", "1h"), ("fr", "roi de pique, joker", "joker")]
    {
        assert_eq!(read_in(locale, typed), Err(CardError::Unknown(culprit.into())), "{typed}");
    }
}

#[test]
fn a_card_is_suggested_for_the_start_of_its_name() {
    let (card, german) = (Card::new(Rank::Queen, Suit::Clubs), Language::of_locale("de"));
    assert!(["", "Da", "kre", "que", "Q", "♣", "KD"].iter().all(|typed| card.is_begun_by(typed, german)));
    assert!(["Pik", "7", "♠"].iter().all(|typed| !card.is_begun_by(typed, german)));
}
