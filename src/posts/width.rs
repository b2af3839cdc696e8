//! How much room a text takes in a line.

/// Counts a character of Chinese, Japanese or Korean as two letters.
pub fn width(text: &str) -> usize {
    text.chars().map(|character| if is_wide(character) { 2 } else { 1 }).sum()
}

/// These are the blocks of Hangul, of the CJK signs, kana and ideographs, and of the full-width forms.
fn is_wide(character: char) -> bool {
    matches!(
        u32::from(character),
        0x1100..=0x115F
            | 0x2E80..=0xA4CF
            | 0xAC00..=0xD7A3
            | 0xF900..=0xFAFF
            | 0xFE30..=0xFE6F
            | 0xFF01..=0xFF60
            | 0xFFE0..=0xFFE6
            | 0x2_0000..=0x3_FFFD
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_count_twice() {
        assert_eq!(["Größe", "忘却の鐘。", "한글", "Ａｱ"].map(width), [5, 10, 4, 3]);
    }
}
