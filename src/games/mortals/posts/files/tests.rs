use encoding_rs::WINDOWS_1252;

use super::{read, write};
use crate::{
    cards::Suit,
    games::mortals::rules::{Move, Record, Who, Whom, tests::*},
};

/// Two characters: one wounded twice, with XP and awkward story elements.
fn party() -> Vec<Record> {
    let mut bench = campaign(0);
    let elements = [("KS", "=1+1"), ("QH", "'=quoted"), ("8D", "Café, \"Zoë\"; 5€"), ("2C", "'tis"), ("2D", "@all")];
    for (typed, text) in elements {
        bench.play(ANN, Move::Note { who: Who::Mine, card: card(typed), text: text.into() }).unwrap();
    }
    bench.play(BO, Move::Rename { who: Who::Mine, name: "-Bo".into() }).unwrap();
    bench.play(GM, Move::Award { whom: Whom::Party, suit: Suit::Hearts, amount: 2 }).unwrap();
    bench.play(GM, Move::Injure { who: named("Sun"), cards: 2 }).unwrap();
    [ANN, BO].map(|seat| Record::of(bench.game.sheet_of(seat), |id| bench.texts.get(id))).into()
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
        clean.replace('\n', "\r\n\r\n,,\r\n"),
        clean.replace(",8D,", ",eight of diamonds,").replace(",yes,", ",TRUE,").replace(",3,", ",3.0,"),
        clean.replace(",3,", ",3E+00,"),
        format!("sep=,\n[Our party], year 3\n\n{clean}"),
        format!("[Our party]\n{clean}"),
        String::from_utf8(write::json(&party())).unwrap().replace("\"name\"", "\"Name\""),
    ];
    for text in texts {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let marked = format!("\u{feff}{text}");
        let files: [Vec<u8>; 6] = [
            text.clone().into(),
            marked.clone().into(),
            WINDOWS_1252.encode(&text).0.into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&text, u16::to_le_bytes),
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
    for (file, expected) in [
        ("", "The file: it is empty"),
        ("a,b\n1,2", "no row has the headings"),
        ("name,card", "it holds no character"),
        ("Title\r\n\r\nname,card\r\n\r\nSun,KS\r\nSun,1H", "Row 6: “1H” is not a card"),
        ("name,card\nSun,KS\n,KS", "Row 3: K♠ is there twice"),
        ("name,card\n,KS", "Row 2: it has no name"),
        ("name,card\nSun,KS QS", "Row 2 (Sun): A deck has exactly 12 cards, and this has 2"),
        ("name,card\nSun,KS KH KD KC QS QH 2S 2H 2D 2C 4S 9S", "sum to 81"),
        ("name,card,deck\nSun,KS,QS", "Row 1: two columns give the card"),
        ("name,card,element\nSun,KS,a sword, rusty", "Row 2: it has more cells than the header"),
        ("name,card,element\nSun,KS,\"a sword\nSun,QS,", "Row 2: a quotation mark"),
        ("name,card,element\nSun,KS QS,a sword", "Row 2: its element needs exactly one card"),
        ("name,card,xp clubs\nSun,KS,1\nSun,QS,2", "Row 3: its xp_clubs differs"),
        ("name,card,determination\nSun,KS,1.000", "“1.000”, which is not a whole number"),
        ("name,card,lost card\nSun,2S,KS\nSun,2H,KH", "Row 3: each wound needs its own number"),
        (r#"{"name": "Sun", "cards": ["KS", "joker"]}"#, "Character 1, card 2: “joker” is not a card"),
        (r#"{"name": "Sun", "cards": ["#, "not whole JSON"),
        ("// Mine\n{\"name\": \"Sun\"}", "not whole JSON"),
        (r#"{"format_version": 2, "characters": []}"#, "newer release"),
        (r#"{"format_version": 1, "events": []}"#, "/table import"),
        ("PK\x03\x04", "Save the sheet as CSV"),
    ] {
        let error = read(file.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(expected), "{file:?} gave: {error}");
    }
}
