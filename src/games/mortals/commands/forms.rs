//! Reading what a form was filled with.

use super::options;
use crate::{
    cards::Card,
    discord::interaction::{ControlInput, Interaction, unknown_control},
    engine::{Error, Target},
    games::mortals::{
        posts::{TendAct, View, call, face, files, session, solo, words},
        rules::{Attempt, Campaign, CharacterId, Edit, FaceChange, Move, SessionWords, Tending, Who, Whom},
    },
    ids::TableId,
    language::Language,
    posts::{Input, Spans, clip, lore::Subject, quote, say},
    typed::bare,
};

pub fn call(input: &ControlInput, of: Option<CharacterId>, cards: u8) -> Result<Move, Error> {
    let suit =
        input.picked(call::SUIT).and_then(|picked| words::read_suit(picked.first()?)).ok_or_else(unknown_control)?;
    let whom = match (of, input.picked(call::WHO)) {
        (Some(id), _) => Whom::One(Who::Id(id)),
        (None, Some(ids)) => {
            Whom::Several(ids.iter().filter_map(|id| id.parse().ok()).map(CharacterId).map(Who::Id).collect())
        }
        (None, None) => Whom::Party,
    };
    let attempt = Attempt { suit, cards: Some(cards), purpose: input.field(call::PURPOSE) };
    Ok(Move::Request { whom, attempt, secret: input.is_ticked(call::SECRET) })
}

pub fn tending(input: &ControlInput, act: TendAct) -> Result<Move, Error> {
    let picked = |name| input.picked(name).and_then(<[_]>::first);
    let amount = picked(solo::AMOUNT).and_then(|amount| amount.parse().ok()).unwrap_or(1);
    let (who, how) = match act {
        TendAct::Wound(id) => (id, Tending::Wound(amount)),
        TendAct::Mend(id) => (id, Tending::Heal(amount)),
        TendAct::Earn(id) => {
            let suit = picked(solo::SUIT).and_then(|suit| words::read_suit(suit)).ok_or_else(unknown_control)?;
            (id, Tending::Xp(suit, amount))
        }
    };
    Ok(Move::Tend { who, how, reason: input.field(solo::REASON) })
}

pub fn session(input: &ControlInput) -> SessionWords {
    SessionWords { title: input.field(session::TITLE), summary: input.field(session::SUMMARY) }
}

pub fn notes(input: &ControlInput) -> Vec<(Card, String)> {
    input.texts().iter().filter_map(|(name, text)| Some((name.parse().ok()?, text.clone()))).collect()
}

pub async fn face(
    interaction: &Interaction,
    table: TableId,
    id: CharacterId,
    input: &ControlInput,
) -> Result<FaceChange, Error> {
    let present = |view: &View| Ok(view.face(id).patron.map(|patron| bare(view.names.raw(patron))));
    let present = interaction.look::<Campaign, _>(Target::Table(table), present).await?;
    let patron = match input.field(face::PATRON) {
        Some(typed) if Some(bare(&typed)) != present => Some(patron(interaction, table, &typed).await?),
        unchanged => unchanged,
    };
    let portrait = match input.upload(Input::PICTURE) {
        Some(upload) => Some(Some(interaction.portrait(upload).await?)),
        None => input.is_ticked(face::REMOVE).then_some(None),
    };
    Ok(FaceChange { portrait, about: input.field(face::ABOUT), patron })
}

/// Returns the name of the entry that is meant, among the entries that everyone can read.
async fn patron(interaction: &Interaction, table: TableId, typed: &str) -> Result<String, Error> {
    let lore = interaction.engine().lore(&interaction.request, table).await?.in_public();
    let entry = match lore.meant(typed).await? {
        Some(Subject::Entry(id)) => Some(lore.entry(id).await?),
        _ => {
            lore.best(typed, None).await?.into_iter().find(|entry| entry.names().any(|name| bare(name) == bare(typed)))
        }
    };
    let unknown = || Error::refuse(say!("mortals-refused-unknown-patron", typed = refused(typed)));
    entry.and_then(|entry| entry.names().next().map(Into::into)).ok_or_else(unknown)
}

pub fn edit(input: &ControlInput, language: Language) -> Result<Edit, Error> {
    let [xp, held, used] = ["xp", "determination", "used"].map(|field| input.field(field).unwrap_or_default());
    // A form that an earlier release opened has a box to type this in.
    let out = input.picked("out").and_then(<[_]>::first).cloned().or_else(|| input.field("out")).unwrap_or_default();
    let bad_xp = || Error::refuse(say!("mortals-refused-edit-xp", typed = refused(&xp)));
    let bad_held = |_| Error::refuse(say!("mortals-refused-edit-determination", typed = refused(&held)));
    let bad_used = |_| Error::refuse(say!("mortals-refused-edit-determination-used", typed = refused(&used)));
    let bad_out = || Error::refuse(say!("mortals-refused-edit-out", typed = refused(&out)));
    Ok(Edit {
        name: None,
        xp: words::SUITS.into_iter().zip(one_for_each_suit(&xp).ok_or_else(bad_xp)?).collect(),
        cards: options::deck(input.field("cards").as_deref(), language)?,
        determination: Some(held.trim().parse().map_err(bad_held)?),
        determination_used: Some(used.trim().parse().map_err(bad_used)?),
        out: Some(files::yes_or_no(&out).ok_or_else(bad_out)?),
    })
}

fn one_for_each_suit(typed: &str) -> Option<[u16; 4]> {
    let numbers = typed.split([' ', ',', ';']).filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Enough of what was typed to recognise it in a refusal.
fn refused(typed: &str) -> Spans {
    quote(&clip(typed, 40)).exact()
}
