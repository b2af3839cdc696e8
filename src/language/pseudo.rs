//! A language made from the English, accented and 40% longer. Plain English stands out in it, and so does a layout that
//! has no room for a wordier language.

/// Discord has no such locale, so only the sandbox can ask for it.
pub const TAG: &str = "en-XA";

const ACCENTED: &str = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž";

/// Code stays as it is, since it is there to be typed.
pub fn disguise(english: &str) -> String {
    let mut disguised = String::new();
    let mut is_code = false;
    let mut added = 0;
    for (place, character) in english.chars().enumerate() {
        is_code ^= character == '`';
        let Some(accented) = accented(character).filter(|_| !is_code) else {
            disguised.push(character);
            continue;
        };
        disguised.extend(accented.to_uppercase().filter(|_| character.is_uppercase()));
        disguised.extend(character.is_lowercase().then_some(accented));
        while added * 5 < (place + 1) * 2 {
            disguised.push(accented);
            added += 1;
        }
    }
    disguised
}

fn accented(letter: char) -> Option<char> {
    let place = ('a'..='z').position(|each| each == letter.to_ascii_lowercase())?;
    ACCENTED.chars().nth(place)
}
