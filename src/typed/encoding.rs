//! The text of a file, in whichever encoding it was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// It holds the name of the encoding that the file seemed to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undecodable(pub &'static str);

/// Reads a file that was sent by someone with this Discord locale. A byte order mark overrules the detector.
pub fn decode<'a>(bytes: &'a [u8], locale: &str) -> Result<Cow<'a, str>, Undecodable> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(country_domain(locale).map(str::as_bytes), Utf8Detection::Allow);
    let (text, encoding, is_damaged) = guess.decode(bytes);
    if is_damaged { Err(Undecodable(encoding.name())) } else { Ok(text) }
}

/// The detector takes its hint as a country's domain. English gives none, since people everywhere use Discord in it.
fn country_domain(locale: &str) -> Option<&'static str> {
    Some(match locale {
        "bg" | "ru" | "uk" => "ru",
        // The domains of Poland and Hungary would favour ISO-8859-2, where Excel saves Windows-1250.
        "cs" | "hr" | "hu" | "pl" | "ro" => "cz",
        "da" | "de" | "es-419" | "es-ES" | "fi" | "fr" | "it" | "nl" | "no" | "pt-BR" | "sv-SE" => "fr",
        "el" => "gr",
        "ja" => "jp",
        "ko" => "kr",
        "lt" => "lt",
        "th" => "th",
        "tr" => "tr",
        "vi" => "vn",
        "zh-CN" => "cn",
        "zh-TW" => "tw",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use encoding_rs::*;

    use super::*;

    #[test]
    fn a_name_is_read_as_its_writers_spreadsheet_saved_it() {
        for (name, encoding, locale) in [
            ("Василиса", WINDOWS_1251, "ru"),
            ("Василиса", WINDOWS_1251, "en-US"),
            ("Ян", WINDOWS_1251, "uk"),
            ("Zoë Müller", WINDOWS_1252, "en-GB"),
            ("Søren", WINDOWS_1252, "da"),
            ("Świętosław", WINDOWS_1250, "pl"),
            ("Přemysl", WINDOWS_1250, "cs"),
            ("Győző", WINDOWS_1250, "hu"),
            ("Αθηνά", WINDOWS_1253, "el"),
            ("Çağrı", WINDOWS_1254, "tr"),
            ("Eglė Žalčių", WINDOWS_1257, "lt"),
            ("สมชาย", WINDOWS_874, "th"),
            ("天照", SHIFT_JIS, "ja"),
            ("孙悟空", GBK, "zh-CN"),
            ("孫悟空", BIG5, "zh-TW"),
            ("단군", EUC_KR, "ko"),
            ("Василиса", UTF_8, "ja"),
        ] {
            let text = format!("name;cards\r\n{name};KS 3S 2S\r\n");
            assert_eq!(decode(&encoding.encode(&text).0, locale).as_deref(), Ok(&*text), "{locale}");
        }
    }

    #[test]
    fn a_byte_order_mark_decides() {
        assert_eq!(decode(b"\xff\xfe\x2f\x04", "fr").as_deref(), Ok("Я"));
        assert_eq!(decode(b"\xef\xbb\xbfZo\xeb", "fr"), Err(Undecodable("UTF-8")));
    }
}
