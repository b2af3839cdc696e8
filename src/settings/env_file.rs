//! `.env` as people save it. dotenvy reads it, after one step that makes its values literal.

use std::{collections::HashMap, fs, io::ErrorKind, path::Path};

use anyhow::{Context, anyhow};

/// Phones and word processors turn straight quotes into the others.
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

/// A fault is a line's number and fixed words: dotenvy's own errors quote the line, which may be the token.
fn parse(text: &str, names: &[&str]) -> Result<HashMap<String, String>, (usize, &'static str)> {
    let mut values = HashMap::new();
    for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).map(trim).zip(1..) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (left, typed) = line.split_once('=').ok_or((number, "write it as NAME=value, or start it with #"))?;
        let name = name_in(left);
        if !names.contains(&name.as_str()) {
            continue;
        }
        let Some(Ok((name, value))) = dotenvy::from_read_iter(format!("{name}={}", literal(typed)).as_bytes()).next()
        else {
            return Err((number, "close its quote, and put only a # comment after that"));
        };
        let value = trim(&value);
        if value.contains(char::REPLACEMENT_CHARACTER) {
            return Err((number, "save the file as UTF-8"));
        }
        if !value.is_empty() && values.insert(name, value.to_owned()).is_some_and(|earlier| earlier != value) {
            return Err((number, "an earlier line gives this setting another value; delete one of the two"));
        }
    }
    Ok(values)
}

/// The last word before a line's `=`, after any `export` or `set`.
fn name_in(left: &str) -> String {
    left.split_whitespace().last().unwrap_or_default().to_ascii_uppercase()
}

/// The file with `name` set to `value`, which needs no quotes. Every other line keeps its bytes, but UTF-16 becomes
/// UTF-8, which Compose and shells can read too.
pub fn with_value(file: &[u8], name: &str, value: &str) -> Vec<u8> {
    let decoded = encoding_rs::UTF_8.decode(file).0;
    let file = if matches!(file, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) { decoded.as_bytes() } else { file };
    let mut written = Vec::new();
    let mut is_set = false;
    for line in file.split_inclusive(|byte| b"\r\n".contains(byte)) {
        let text = String::from_utf8_lossy(line);
        match text.split_once('=').filter(|(left, _)| !trim(left).starts_with('#') && name_in(trim(left)) == name) {
            Some((left, typed)) => {
                let comment = typed.find(" #").or_else(|| typed.find("\t#"));
                let rest = &typed[comment.unwrap_or(typed.trim_end_matches(['\r', '\n']).len())..];
                written.extend(format!("{left}={value}{rest}").bytes());
                is_set = true;
            }
            None => written.extend(line),
        }
    }
    if !is_set {
        let newline = if decoded.contains("\r\n") { "\r\n" } else { "\n" };
        let gap = if matches!(file.last(), None | Some(b'\r' | b'\n')) { "" } else { newline };
        written.extend(format!("{gap}{name}={value}{newline}").bytes());
    }
    written
}

/// Puts a value in double quotes, escaped so that dotenvy keeps a Windows path, a `$` and a pasted `Bot …` as typed.
fn literal(typed: &str) -> String {
    let escape = |text: &str| text.replace('\\', r"\\").replace('$', r"\$").replace('"', r#"\""#);
    match QUOTES.iter().find_map(|&(open, close)| Some(trim(typed).strip_prefix(open)?.split_once(close))) {
        Some(Some((value, after))) => format!(r#""{}" {}"#, escape(value), trim(after)).trim_end().into(),
        Some(None) => '"'.into(),
        None => format!(r#""{}""#, escape(typed.replace("\t#", " #").split(" #").next().unwrap_or_default())),
    }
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
    fn setting_a_value_keeps_all_else() {
        let utf16: Vec<u8> = "\u{feff}A=é\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let cases: [(&[u8], &[u8]); _] = [
            (b"", b"KEY=new\n"),
            (b"A=1", b"A=1\nKEY=new\n"),
            (b"# caf\xe9\r\n# KEY=old\r\nMY_KEY=1", b"# caf\xe9\r\n# KEY=old\r\nMY_KEY=1\r\nKEY=new\r\n"),
            (b"\xef\xbb\xbfKEY=\r\nA=1\r\n", b"\xef\xbb\xbfKEY=new\r\nA=1\r\n"),
            (b"export key='old' # mine\rKEY=old", b"export key=new # mine\rKEY=new"),
            (&utf16, "A=é\r\nKEY=new\r\n".as_bytes()),
        ];
        for (before, after) in cases {
            assert_eq!(with_value(before, "KEY", "new"), after, "{}", before.escape_ascii());
            assert_eq!(read_key(after).unwrap().as_deref(), Some("new"));
        }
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
