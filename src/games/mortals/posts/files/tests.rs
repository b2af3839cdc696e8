use encoding_rs::WINDOWS_1252;
use itertools::Itertools;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use super::{FileError, columns::Column, error::Place, rows::Ignored, write};
use crate::{
    cards::{Suit, parse_cards},
    games::mortals::rules::{Move, Record, RecordedCard, Who, Whom, tests::*},
    language::{Language, key},
    posts::{Spans, say},
    referee::TextKind,
};

fn read(file: &[u8]) -> Result<Vec<Record>, FileError> {
    super::read(file, "en-GB", false).map(|party| party.records.into_iter().map(|filed| filed.record).collect())
}

/// Two characters: one wounded twice, with XP and awkward story elements.
fn party() -> Vec<Record> {
    let mut bench = campaign(0);
    let elements = [("KS", "=1+1"), ("QH", "'=quoted"), ("8D", "Café, \"Zoë\"; 5€"), ("2C", "'tis"), ("2D", "@all")];
    for (typed, text) in elements {
        bench.play(ANN, Move::Note { who: Who::Mine, card: card(typed), text: text.into() }).unwrap();
    }
    bench.play(BO, Move::Rename { who: Who::Mine, name: "-Bo".into() }).unwrap();
    bench.play(GM, Move::Award { reason: None, whom: Whom::Party, suit: Suit::Hearts, amount: 2 }).unwrap();
    bench.play(GM, Move::Injure { reason: None, whom: Whom::One(named("Sun")), cards: 2 }).unwrap();
    let [ann, bo] =
        [ANN, BO].map(|seat| Record::of(bench.game.sheet_of(seat), Default::default(), |id| bench.texts.get(id)));
    let aside = vec![RecordedCard { card: card("9C"), element: "A debt: unpaid".into() }];
    let belongings = vec!["+1 sword".into(), "Rope, 20 feet".into()];
    vec![
        Record { aside, belongings, description: "Tall, and tired.".into(), patron: "Ilu".into(), ..ann },
        Record { out: true, put_out: true, ..bo },
    ]
}

fn table() -> Vec<Vec<String>> {
    let file = write::csv(&party());
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(&file[..]);
    reader.into_records().map(|record| record.unwrap().iter().map(String::from).collect()).collect()
}

fn saved(table: &[Vec<String>], delimiter: u8) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
    table.iter().for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

#[test]
fn both_formats_give_back_what_was_written() {
    assert_eq!(read(&write::json(&party())), Ok(party()));
    assert_eq!(read(&write::csv(&party())), Ok(party()));
}

#[test]
fn no_cell_can_run_as_a_formula() {
    assert!(table().concat().iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
    assert!(table().concat().contains(&"'=1+1".into()));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let (table, clean) = (table(), saved(&table(), b','));
    let each_cell = |change: fn(usize, &str) -> String| -> Vec<Vec<String>> {
        table.iter().enumerate().map(|(at, row)| row.iter().map(|cell| change(at, cell)).collect()).collect()
    };
    let mirrored: Vec<Vec<String>> = table.iter().map(|row| row.iter().rev().cloned().collect()).collect();
    let shouted = each_cell(|row, cell| if row == 0 { cell.to_uppercase().replace('_', " ") } else { cell.into() });
    let texts = [
        saved(&table, b';'),
        saved(&table, b'\t'),
        saved(&mirrored, b','),
        saved(&shouted, b','),
        saved(&each_cell(|_, cell| format!("  {cell} ")), b','),
        clean.replace('\n', "\r"),
        clean.replace("\nSun", "\r\n\r\n,,\r\nSun"),
        clean.replace(",8D,", ",eight of diamonds,").replace(",yes,", ",TRUE,").replace(",3,", ",3.0,"),
        clean.replace(",3,", ",3E+00,"),
        format!("sep=,\n[Our party], year 3\n\n{clean}"),
        format!("[Our party]\n{clean}"),
        String::from_utf8(write::json(&party())).unwrap().replace("\"name\"", "\"Name\""),
    ];
    for text in texts {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let marked = format!("\u{feff}{text}");
        let files: [Vec<u8>; 5] = [
            text.clone().into(),
            marked.clone().into(),
            WINDOWS_1252.encode(&text).0.into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ];
        files.iter().for_each(|file| assert_eq!(read(file), Ok(party()), "{text}"));
    }
}

#[test]
fn a_name_and_twelve_cards_are_enough() {
    let listed: Vec<&str> = EVEN.split(' ').collect();
    for file in [format!("Character,Deck\nSun,{EVEN}"), format!(r#"{{"name": "Sun", "cards": {listed:?}}}"#)] {
        let records = read(file.as_bytes()).unwrap();
        assert_eq!((records[0].name.as_str(), records[0].cards.len(), records[0].determination), ("Sun", 12, None));
    }
}

#[test]
fn a_doubt_names_its_place_and_its_cause() {
    use Place::{File, Row};
    for (file, place, cause) in [
        ("", File, key!("mortals-file-empty")),
        ("a,b\n1,2", File, key!("mortals-file-no-header")),
        ("name,card", File, key!("mortals-file-no-character")),
        ("name,card\nSun,KS\n,KS", Row(3), key!("mortals-refused-deck-twice")),
        ("name,card\n,KS", Row(2), key!("mortals-file-no-name")),
        ("name,card\nSun,KS QS", Row(2), key!("mortals-refused-deck-size")),
        ("name,card\nSun,KS KH KD KC QS QH 2S 2H 2D 2C 4S 9S", Row(2), key!("mortals-refused-deck-sum")),
        ("name,card,deck\nSun,KS,QS", Row(1), key!("mortals-file-column-twice")),
        ("name,card,element\nSun,KS,a sword, rusty", Row(2), key!("mortals-file-row-too-wide")),
        ("name,card,element\nSun,KS,\"a sword\nSun,QS,", Row(2), key!("mortals-file-open-quote")),
        ("name,card,element\nSun,KS,\"a sword\nSun,QS,\"a shield\"", Row(2), key!("mortals-file-open-quote")),
        ("name,card,element\nSun,KS QS,a sword", Row(2), key!("mortals-file-needs-one-card")),
        ("name,card,xp clubs\nSun,KS,1\nSun,QS,2", Row(3), key!("mortals-file-rows-differ")),
        ("name,card,determination\nSun,KS,1.000", Row(2), key!("mortals-file-not-a-number")),
        ("name,card,lost card\nSun,2S,KS\nSun,2H,KH", Row(3), key!("mortals-file-wound-twice")),
        (r#"{"name": "Sun", "cards": ["#, File, key!("mortals-file-broken-json")),
        ("// Mine\n{\"name\": \"Sun\"}", File, key!("mortals-file-broken-json")),
        (r#"{"format_version": 2, "characters": []}"#, File, key!("mortals-file-newer")),
        (r#"{"format_version": 1, "events": []}"#, File, key!("mortals-file-of-a-table")),
        ("PK\x03\x04", File, key!("mortals-file-workbook")),
    ] {
        let error = read(file.as_bytes()).unwrap_err();
        assert!(error.place == place && error.cause.says(cause), "{file:?} gave: {error:?}");
    }
}

#[test]
fn a_word_that_is_no_card_is_named_with_its_place() {
    for (file, place, word) in [
        ("Title\r\n\r\nname,card\r\n\r\nSun,KS\r\nSun,1H", Place::Row(6), "1H"),
        (r#"{"name": "Sun", "cards": ["KS", "joker"]}"#, Place::Card { character: 1, card: 2 }, "joker"),
    ] {
        assert_eq!(read(file.as_bytes()), Err(FileError::new(place, parse_cards(word).unwrap_err())));
    }
}

#[test]
fn a_gm_needs_only_a_name_and_a_description() {
    for file in [
        "Name;Description\nVey;\"Tall.\nTired.\"\nOx;",
        "```csv\nname,description\nVey,\"Tall.\nTired.\"\nOx\n```",
        r#"[{"name": "Vey", "about": "Tall.\nTired."}, {"name": "Ox"}]"#,
    ] {
        let party = super::read(file.as_bytes(), "en-GB", true).unwrap();
        let read = party.records.iter().map(|filed| (&*filed.record.name, &*filed.record.description)).collect_vec();
        assert_eq!(read, [("Vey", "Tall.\nTired."), ("Ox", "")]);
    }
    let of_cards = sheet("description", "a sword").replacen("3S", "3S,a shield", 1);
    assert_eq!(super::read(of_cards.as_bytes(), "en-GB", false).unwrap().ignored, [Ignored::heading("description")]);
}

fn english(error: FileError) -> String {
    Spans::from(error).plain(Language::ENGLISH)
}

#[test]
fn a_place_and_a_cause_read_as_one_sentence() {
    for (file, expected) in [
        ("name,card\nSun,KS QS", "Row 2 (Sun): A deck has exactly 12 cards, and this has 2."),
        ("name,card,xp clubs\nSun,KS,1.000", "Row 2: its xp_clubs is “1.000”, which is not a whole number."),
    ] {
        assert_eq!(english(read(file.as_bytes()).unwrap_err()), format!("Nothing was imported. {expected}"));
    }
}

/// One row for each card, of which only the first has these further cells.
fn sheet(headings: &str, cells: &str) -> String {
    format!(
        "name,card,{headings}\n{}",
        EVEN.split(' ').map(|card| format!("Sun,{card}")).join("\n").replacen('\n', &format!(",{cells}\n"), 1)
    )
}

#[test]
fn notes_are_read_and_what_is_not_is_named() {
    let heading = Ignored::heading;
    for (file, element, ignored) in [
        (sheet("Notes", "a sword"), "a sword", vec![]),
        (sheet("notes", "\"a sword,\nold, KS, bent\""), "a sword, old, KS, bent", vec![]),
        (sheet("notes", "\"a \"\"sword\"\"\r\nSun,QS,\" "), "a \"sword\" Sun,QS,", vec![]),
        (sheet("element,notes", "a sword,ask the GM"), "a sword", vec![heading("notes")]),
        (sheet("Player,,Empty,story", "Ann,x,,a sword"), "a sword", vec![heading("Player"), Ignored::Blank(4)]),
        (format!("name,deck,notes\nSun,{EVEN},my first"), "", vec![heading("notes")]),
        (
            format!(r#"{{"format_version": 1, "name": "Sun", "cards": "{EVEN}", "age": 3, "notes": []}}"#),
            "",
            vec![heading("age"), heading("notes")],
        ),
    ] {
        let party = super::read(file.as_bytes(), "en-GB", false).unwrap();
        let elements = party.records[0].record.cards.iter().map(|card| &card.element).join("");
        assert_eq!((elements.as_str(), party.ignored), (element, ignored), "{file}");
    }
    for file in [write::json(&party()), write::csv(&party())] {
        assert_eq!(super::read(&file, "en-GB", false).unwrap().warning(), None);
    }
}

#[test]
fn a_file_past_a_limit_is_refused_by_its_name() {
    for (file, expected) in [
        (format!("[{}0]", r#"{"a":0},"#.repeat(50_000)), say!("mortals-file-too-many-values", limit = 100_000)),
        (format!("name,card\n{}x", ",".repeat(1_000_000)), say!("mortals-file-too-many-cells", limit = 1_000_000)),
        (format!("name,card{}", ",a".repeat(499)), say!("mortals-file-too-many-columns", limit = 500)),
        (
            format!("name,card\nSun,{}", "KS ".repeat(2000)),
            say!("mortals-file-cell-too-long", column = Column::Card.quoted(), limit = 5000),
        ),
        (
            format!("name,card\n{}", (0..201).map(|number| format!("{number},KS")).join("\n")),
            say!("mortals-file-too-many-characters", limit = 200),
        ),
    ] {
        assert_eq!(read(file.as_bytes()).unwrap_err().cause, expected);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_words_come_back_as_they_were_kept(typed in "[a-c,;|\"'=@ \t\n{é♠]{1,40}") {
        let Ok(kept) = TextKind::Note.tidy(&typed) else { return Ok(()) };
        let mut party = party();
        party[0].cards[0].element.clone_from(&kept);
        prop_assert_eq!(&read(&write::csv(&party)).unwrap(), &party);
        prop_assert_eq!(&read(&write::json(&party)).unwrap(), &party);
        // As a spreadsheet saves them, lines and all.
        let by_hand = sheet("notes", &format!("\"x{}\"", typed.replace('"', "\"\"")));
        let elements = read(by_hand.as_bytes()).unwrap()[0].cards.iter().map(|card| &card.element).join("");
        prop_assert_eq!(elements, TextKind::Note.tidy(&format!("x{typed}")).unwrap());
    }

    #[test]
    fn a_damaged_file_is_refused_or_gives_sound_characters(
        is_json: bool,
        at: Index,
        lost in 0..20_usize,
        added in prop::collection::vec(prop::sample::select(&b"\",;\n\r{}[]:\\09KS-\0\xff"[..]), 0..4),
    ) {
        let mut file = if is_json { write::json(&party()) } else { write::csv(&party()) };
        let at = at.index(file.len());
        file.splice(at..file.len().min(at + lost), added);
        match read(&file) {
            Ok(records) => prop_assert_eq!(read(&write::json(&records)).unwrap(), records),
            Err(error) => prop_assert!(english(error.clone()).len() < 500, "{error:?}"),
        }
    }
}

#[test]
fn a_file_of_the_bot_reads_the_same_for_a_sender_in_any_language() {
    for language in Language::all() {
        let filed = super::read(&write::csv(&party()), language.tag(), false).unwrap().records;
        assert_eq!(filed.into_iter().map(|filed| filed.record).collect_vec(), party(), "{}", language.tag());
    }
}

#[test]
fn a_spreadsheet_may_be_in_its_senders_language() {
    let read = |cards: &str| super::read(format!("name;card;npc\nLoup;{cards};VRAI").as_bytes(), "fr", true);
    let record = read("RP, dame de cœur, 7T 6T 5T 4T 3T 2T 5P 4P 3P 2P").unwrap().records.remove(0).record;
    assert_eq!(record.cards.iter().map(|each| each.card).take(3).collect_vec(), cards("KS QH 7C"));
    assert!(record.npc);
    let asked = crate::cards::read_cards("RC", Language::of_locale("fr")).unwrap_err();
    assert_eq!(read("RP RC"), Err(FileError::new(Place::Row(2), asked)));
}
