//! The GM's forms for the ages.

use itertools::Itertools;

use super::{NAME, PageAct, TEXT, View, themes, words};
use crate::{
    cards::Suit,
    games::gods::rules::{Age, AgeShape, Refusal},
    posts::{Choice, Input, Menu, Spans, say, spans},
    referee::{Progress, TextKind},
    typed::{self, Answer, bare, means},
};

const PURPOSE: &str = "purpose";
const YEARS: &str = "years";
const THEMES: &str = "themes";

pub fn list_form(view: &View) -> (Spans, Vec<Input>) {
    let is_playing = view.table.progress == Progress::Playing;
    let typed = |age: &Age| {
        let word = age.column.word().in_language(view.names.language);
        age.name.map(|name| view.names.raw(name)).into_iter().chain([word.as_str()]).join("=")
    };
    let ages = view.table.ages.iter().skip(if is_playing { view.table.age + 1 } else { 0 }).map(typed).join("\n");
    let input = Input::new(TEXT, say!("gods-form-ages-label"), TextKind::Story).filled(&ages);
    if is_playing {
        (say!("gods-form-ages-to-come"), vec![input.hint(say!("gods-form-ages-to-come-hint")).optional()])
    } else {
        (say!("gods-form-ages"), vec![input.hint(say!("gods-form-ages-hint"))])
    }
}

pub fn shape_menu(view: &View) -> Menu {
    let ages = view.table.ages.iter().enumerate().skip(view.table.age);
    let choices = ages.map(|(place, &age)| Choice::new(words::age_name(age, view), place));
    Menu::new(say!("gods-menu-shape-age"), view.names.route(None, &PageAct::PickAge), choices)
}

pub fn shape_form(place: usize, view: &View) -> Result<(Spans, Vec<Input>), Refusal> {
    if place < view.table.age {
        return Err(Refusal::AgeGone);
    }
    let age = *view.table.ages.get(place).ok_or(Refusal::AgeGone)?;
    let plain = |words: &Spans| words.plain(view.names.language);
    let name = words::age_name(age, view);
    let purpose = themes::purpose(age, view);
    let themes = Spans::lines(themes::SUITS.map(|suit| spans![suit, " ", themes::theme(age, false, suit, view)]));
    let inputs = [
        Input::new(NAME, say!("gods-form-shape-name-label"), TextKind::Name).filled(&plain(&name)),
        Input::new(PURPOSE, say!("gods-form-shape-purpose-label"), TextKind::Note).filled(&plain(&purpose)),
        Input::text(YEARS, say!("gods-form-shape-years-label"), 15).filled(&age.card_years().to_string()),
        Input::text(THEMES, say!("gods-form-shape-themes-label"), 450).filled(&plain(&themes)),
    ];
    Ok((say!("gods-form-shape", age = name), inputs.map(Input::optional).into()))
}

pub fn read_shape(field: impl Fn(&str) -> Option<String>) -> Result<AgeShape, Refusal> {
    let mut shape = AgeShape { name: field(NAME), purpose: field(PURPOSE), ..AgeShape::default() };
    shape.years_per_card = field(YEARS).map(|typed| read_years(&typed).ok_or(Refusal::Years)).transpose()?;
    for line in field(THEMES).unwrap_or_default().lines().filter(|line| !line.trim().is_empty()) {
        let (suit, theme) = read_theme(line).ok_or_else(|| Refusal::ThemeWithoutSuit(Refusal::quote(line)))?;
        shape.themes[suit as usize] = Some(theme.into());
    }
    Ok(shape)
}

/// `10000`, `10,000` or `10 000 years`.
fn read_years(typed: &str) -> Option<u32> {
    let typed = bare(typed);
    let (figure, unit) = typed.split_at(typed.find(char::is_alphabetic).unwrap_or(typed.len()));
    let groups = figure.trim().split([',', '.', ' ', '\'']).collect_vec();
    let is_read = unit.is_empty() || means(unit, Answer::Years);
    (is_read && groups.iter().skip(1).all(|group| group.len() == 3)).then(|| groups.concat().parse().ok())?
}

/// `♥ oaths`, or `Hearts: oaths`.
fn read_theme(line: &str) -> Option<(Suit, &str)> {
    let line = line.trim();
    let is_mark = |c: char| c.is_whitespace() || typed::is_comma(c) || matches!(c, ':' | '：' | '=' | '-' | '\u{fe0f}');
    let end = if line.starts_with(char::is_alphabetic) {
        line.find(is_mark)
    } else {
        line.chars().next().map(char::len_utf8)
    };
    let (suit, theme) = line.split_at(end.unwrap_or(line.len()));
    Some((Suit::named(suit)?, theme.trim_start_matches(is_mark)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn years_and_themes_are_read_as_people_type_them() {
        assert_eq!(
            ["250", "10,000", "10 000 years", "1.5", "-3", "many"].map(read_years),
            [Some(250), Some(10_000), Some(10_000), None, None, None]
        );
        assert_eq!(["1.000 Jahre", "1000年", "1000 days"].map(read_years), [Some(1000), Some(1000), None]);
        for line in ["♥ oaths", "♥\u{fe0f}oaths", " Hearts: oaths", "heart - oaths", "Cœur : oaths", "ハート：oaths"]
        {
            assert_eq!(read_theme(line), Some((Suit::Hearts, "oaths")), "{line}");
        }
        assert_eq!(read_theme("oaths"), None);
    }
}
