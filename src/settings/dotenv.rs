//! `.env` as people save it. Values are literal, so that a Windows path or a pasted `Bot …` needs no quotes.

use std::{collections::HashMap, fs, io::ErrorKind, path::Path};

use anyhow::{Context, anyhow};

const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')];

/// The values that the file gives to any of `names`. A missing file gives none.
pub fn read(path: &Path, names: &[&str]) -> anyhow::Result<HashMap<String, String>> {
    match fs::read(path) {
        // Windows PowerShell writes UTF-16; `decode` goes by the byte order mark.
        Ok(bytes) => parse(&encoding_rs::UTF_8.decode(&bytes).0, names)
            .map_err(|(line, fault)| anyhow!("{}, line {line}: {fault}", path.display())),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::IsADirectory) => Ok(HashMap::new()),
        Err(error) => Err(error).with_context(|| format!("cannot read {}", path.display())),
    }
}

/// A fault is a line's number and fixed words, since any part of a line may be the token.
fn parse(text: &str, names: &[&str]) -> Result<HashMap<String, String>, (usize, &'static str)> {
    let mut values = HashMap::new();
    for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).map(trim).zip(1..) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (name, rest) = assignment(line).ok_or((number, "write it as NAME=value, or start it with #"))?;
        if !names.contains(&name.as_str()) {
            continue;
        }
        let value = value(rest).map_err(|fault| (number, fault))?;
        if !value.is_empty() && values.insert(name, value.to_owned()).is_some_and(|earlier| earlier != value) {
            return Err((number, "an earlier line gives this setting another value; delete one of the two"));
        }
    }
    Ok(values)
}

fn assignment(line: &str) -> Option<(String, &str)> {
    let (left, rest) = line.split_once('=')?;
    let left = left.to_ascii_uppercase();
    let (["EXPORT" | "SET", name] | [name]) = left.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_').then(|| (name.to_owned(), rest))
}

fn value(text: &str) -> Result<&str, &'static str> {
    let quoted = QUOTES.iter().find_map(|&(open, close)| Some((trim(text).strip_prefix(open)?, close)));
    let value = if let Some((inside, close)) = quoted {
        let (value, after) = inside.split_once(close).ok_or("its quote is never closed")?;
        if !without_comment(after).is_empty() {
            return Err("only a # comment may follow the closing quote");
        }
        trim(value)
    } else {
        without_comment(text)
    };
    if value.contains(char::REPLACEMENT_CHARACTER) { Err("save the file as UTF-8") } else { Ok(value) }
}

fn without_comment(text: &str) -> &str {
    let mut before_hashes = text.match_indices('#').filter_map(|(at, _)| text.get(..at));
    trim(before_hashes.find(|before| before.ends_with(char::is_whitespace)).unwrap_or(text))
}

/// `docker run --env-file` and `set` on Windows leave the quotes on a value.
pub fn unquote(text: &str) -> &str {
    let text = trim(text);
    QUOTES.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close)).map_or(text, trim)
}

/// Copying from a web page can bring invisible characters along.
fn trim(text: &str) -> &str {
    text.trim_matches(|it: char| it.is_whitespace() || matches!(it, '\u{200b}' | '\u{feff}' | '\u{1a}' | '\0'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_key(bytes: &[u8]) -> anyhow::Result<Option<String>> {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        Ok(read(file.path(), &["KEY"])?.remove("KEY"))
    }

    #[test]
    fn every_usual_spelling_gives_the_same_value() {
        for text in [
            "KEY=a b",
            "\u{feff}KEY=a b\r\n",
            "# It's a comment\rKEY=a b\r",
            "  export\tKEY = \"a b\"  # why\n\n",
            "set key='a b'",
            "KEY=“a b”",
            "KEY=\u{a0}a b\u{200b} # why",
            "KEY=\nKEY=a b\nKEY=a b\nOTHER='",
        ] {
            assert_eq!(read_key(text.as_bytes()).unwrap().as_deref(), Some("a b"), "{text:?}");
        }
        let utf16: Vec<u8> = "\u{feff}KEY=a b\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read_key(&utf16).unwrap().as_deref(), Some("a b"));
        assert_eq!(read_key(b"# caf\xe9\nKEY=a b").unwrap().as_deref(), Some("a b"));
    }

    #[test]
    fn values_are_literal() {
        assert_eq!(read_key(br"KEY=C:\new\$x#1=.db").unwrap().as_deref(), Some(r"C:\new\$x#1=.db"));
        assert_eq!(read_key(b"KEY= # nothing yet").unwrap(), None);
    }

    #[test]
    fn a_bad_line_is_named_but_never_quoted() {
        let lines: [&[u8]; 6] =
            [b"hunter2", b"KEY: hunter2", b"KEY=\"hunter2", b"KEY='a' hunter2", b"KEY=hunter2", b"KEY=hunter2\xe9"];
        for line in lines {
            let error = read_key(&[b"KEY=first\r\n\r\n", line].concat()).unwrap_err().to_string();
            assert!(error.contains("line 3: ") && !error.contains("hunter2"), "{error}");
        }
    }
}
