//! The automa's stories, in words.

use crate::{
    games::beginning::rules::{Cue, Theme, category},
    ids::TextId,
    posts::{Spans, say},
};

/// `name` shows an Icon's name or a trait.
pub fn cue(Cue { theme, line, icon, rival, feature }: Cue, name: impl Fn(TextId) -> Spans) -> Spans {
    let (icon, rival, feature) = (name(icon), name(rival), Spans::from(feature.map(&name)));
    match theme {
        Theme::Scene(suit) => say!(
            "beginning-cue-scene",
            category = category(suit),
            line = line,
            icon = icon,
            rival = rival,
            feature = feature
        ),
        Theme::Bid(suit) => say!(
            "beginning-cue-bid",
            category = category(suit),
            line = line,
            icon = icon,
            rival = rival,
            feature = feature
        ),
        Theme::Defeat(suit) => say!(
            "beginning-cue-defeat",
            category = category(suit),
            line = line,
            icon = icon,
            rival = rival,
            feature = feature
        ),
        Theme::Expansion => say!("beginning-cue-expansion", line = line, icon = icon, rival = rival, feature = feature),
        Theme::Postponement => {
            say!("beginning-cue-postponement", line = line, icon = icon, rival = rival, feature = feature)
        }
        Theme::Setback => say!("beginning-cue-setback", line = line, icon = icon, rival = rival),
        Theme::Dissolution => say!("beginning-cue-dissolution", line = line, icon = icon, rival = rival),
        Theme::Rebirth => say!("beginning-cue-rebirth", line = line, icon = icon, rival = rival, feature = feature),
        Theme::Victory => say!("beginning-cue-victory", line = line, icon = icon, rival = rival, feature = feature),
    }
}
