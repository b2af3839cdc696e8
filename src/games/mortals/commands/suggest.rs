//! Autocomplete. Each list is drawn from the asker's own view, so it can show no NPC's cards to a player.

use itertools::Itertools;
use serenity::all::CreateAutocompleteResponse as Suggestions;

use super::{
    options::{EVERYONE, who},
    target, typed_option,
    whose::{Usable, usable_characters},
};
use crate::{
    cards::{Card, read_card, read_cards, spell},
    discord::interaction::{Context, Interaction, suggest},
    engine::{Error, Target},
    games::mortals::{
        posts::{View, builder, odds},
        rules::{Campaign, CharacterId, DECK_SIZE, Sheet, Who, sum},
    },
    posts::{Choice, Spans, limits, quote, say, spans},
    typed::{bare, is_comma, mentioned_user},
};

pub async fn visible(ctx: Context<'_>, partial: &str) -> Suggestions {
    offer(ctx, partial, |view| characters(view, |_| true)).await
}

pub async fn controlled(ctx: Context<'_>, partial: &str) -> Suggestions {
    offer(ctx, partial, |view| characters(view, |sheet| view.controls(sheet))).await
}

pub async fn wounded(ctx: Context<'_>, partial: &str) -> Suggestions {
    several(ctx, partial, |sheet| !sheet.wounds.is_empty()).await
}

pub async fn unjudged(ctx: Context<'_>, partial: &str) -> Suggestions {
    let extra = |view: &View, sheet: &Sheet| view.latest_flip(sheet.id)?.extra.filter(|extra| extra.allowed.is_none());
    offer(ctx, partial, |view| characters(view, |sheet| extra(view, sheet).is_some())).await
}

pub async fn or_everyone(ctx: Context<'_>, partial: &str) -> Suggestions {
    several(ctx, partial, |_| true).await
}

/// The whole party, each character, and after a comma the list so far with each character that could come next.
async fn several(ctx: Context<'_>, partial: &str, is_wanted: fn(&Sheet) -> bool) -> Suggestions {
    let so_far = partial.rsplit_once(is_comma).map(|(so_far, _)| so_far);
    offer(ctx, partial, |view| {
        let everyone =
            view.table.party.iter().any(is_wanted).then(|| Choice::new(say!("mortals-option-everyone"), EVERYONE));
        let lists = so_far.into_iter().flat_map(|so_far| {
            let listed = so_far.split(is_comma).map(bare).collect_vec();
            let names = view.sheets().filter(move |sheet| is_wanted(sheet)).map(|sheet| view.names.raw(sheet.name));
            names.filter(move |name| !listed.contains(&bare(name))).map(move |name| format!("{so_far}, {name}"))
        });
        let lists = lists
            .filter(|list| list.chars().count() <= limits::CHOICE_TEXT)
            .map(|list| Choice::new(quote(&list).exact(), &list));
        everyone.into_iter().chain(characters(view, is_wanted)).chain(lists).collect()
    })
    .await
}

pub async fn opponent(ctx: Context<'_>, partial: &str) -> Suggestions {
    offer(ctx, partial, |view| {
        let rivals = view.rivals(view.find(&subject(ctx, view)).ok().map(|sheet| sheet.id));
        rivals.map(|rival| Choice::new(view.names.text(rival.name), view.names.raw(rival.name))).collect()
    })
    .await
}

pub async fn usable(ctx: Context<'_>, partial: &str) -> Suggestions {
    if mentioned_user(partial).is_some() {
        return visible(ctx, partial).await;
    }
    let usable = readable_characters(ctx.data()).await;
    let choice = |usable: Usable| {
        let name = usable.unique_name().unwrap_or(usable.record.name);
        let character = quote(&name).exact();
        let label = if usable.needs_copy { say!("mortals-option-copy-here", character = character) } else { character };
        Choice::new(label, name)
    };
    suggest(ctx, partial, usable.map(|usable| usable.into_iter().map(choice).collect()))
}

/// Leaves out the characters of a campaign whose channel the caller cannot see.
async fn readable_characters(interaction: &Interaction) -> Result<Vec<Usable>, Error> {
    let mut usable = usable_characters(interaction).await?;
    let tables: Vec<_> = usable.iter().map(|each| each.table).collect();
    let hidden = interaction.engine().tables().hidden_among(&interaction.request, &tables).await?;
    usable.retain(|each| !hidden.contains(&each.table));
    Ok(usable)
}

pub async fn card(ctx: Context<'_>, partial: &str) -> Suggestions {
    of_sheet(ctx, partial, |sheet, view| cards(sheet, view, |_| true)).await
}

pub async fn upgradable(ctx: Context<'_>, partial: &str) -> Suggestions {
    of_sheet(ctx, partial, |sheet, view| cards(sheet, view, |card| sheet.affordable(card).next().is_some())).await
}

pub async fn upgrade(ctx: Context<'_>, partial: &str) -> Suggestions {
    let from = typed_option(ctx, "card").and_then(|typed| read_card(&typed, ctx.data().request.language).ok());
    of_sheet(ctx, partial, |sheet, _| {
        let label = |upgrade| spans![odds::offer(upgrade), " · ", odds::effect(sheet, upgrade)];
        from.into_iter().flat_map(|from| sheet.affordable(from)).map(|each| Choice::new(label(each), each.to)).collect()
    })
    .await
}

/// The deck as it is, or else what is typed so far with each card that could come next.
pub async fn pool(ctx: Context<'_>, partial: &str) -> Suggestions {
    let label_cards = partial.split_once(" · ").map(|(cards, _)| cards);
    let typed = read_cards(label_cards.unwrap_or(partial), ctx.data().request.language).unwrap_or_default();
    of_sheet(ctx, "", |sheet, view| {
        let pool = view.pool(sheet.id).unwrap_or_default();
        let more = pool.iter().filter(|card| !typed.contains(card)).map(|&card| [&typed[..], &[card]].concat());
        let drafts = match typed.len() {
            1..=DECK_SIZE if label_cards.is_some() => vec![typed.clone()],
            0 => [builder::kept(pool, sheet)].into_iter().filter(|kept| !kept.is_empty()).chain(more).collect_vec(),
            1..DECK_SIZE => more.collect(),
            DECK_SIZE => vec![typed.clone()],
            _ => Vec::new(),
        };
        let label = |cards: &[Card]| {
            spans![cards, " · ", say!("mortals-option-deck-so-far", cards = cards.len(), sum = sum(cards))]
        };
        drafts.iter().map(|cards| Choice::new(label(cards), spell(cards))).collect()
    })
    .await
}

async fn offer(ctx: Context<'_>, partial: &str, choices: impl Fn(&View) -> Vec<Choice> + Send + Sync) -> Suggestions {
    let language = ctx.data().request.language;
    let found = async {
        let target = if ctx.interaction.data.name == "gm" { Target::Here } else { target(ctx).await? };
        let list = |view: &View| match played_by(partial, view) {
            Some(played) => characters(view, |sheet| sheet.id == played),
            None => choices(view).into_iter().filter(|choice| choice.matches(partial, language)).collect(),
        };
        ctx.data().look::<Campaign, _>(target, |view| Ok(list(view))).await
    };
    suggest(ctx, "", found.await)
}

async fn of_sheet(
    ctx: Context<'_>,
    partial: &str,
    choices: impl Fn(&Sheet, &View) -> Vec<Choice> + Send + Sync,
) -> Suggestions {
    let list = |view: &View| view.controlled(&subject(ctx, view)).map(|sheet| choices(sheet, view)).unwrap_or_default();
    offer(ctx, partial, list).await
}

/// Whom the command's `character` option means.
fn subject(ctx: Context<'_>, view: &View) -> Who {
    let typed = typed_option(ctx, "character");
    typed.as_deref().and_then(|typed| played_by(typed, view)).map_or_else(|| who(typed), Who::Id)
}

/// The character of the player whom `typed` mentions.
fn played_by(typed: &str, view: &View) -> Option<CharacterId> {
    *view.table.playing.get(view.names.seat_mentioned(typed)?.index())?
}

fn characters(view: &View, is_wanted: impl Fn(&Sheet) -> bool) -> Vec<Choice> {
    let choice = |sheet: &Sheet| {
        Choice::new(spans![view.names.text(sheet.name), " (", view.owner(sheet), ")"], view.names.raw(sheet.name))
    };
    view.sheets().filter(|sheet| is_wanted(sheet)).map(choice).collect()
}

fn cards(sheet: &Sheet, view: &View, is_wanted: impl Fn(Card) -> bool) -> Vec<Choice> {
    let element = |card| sheet.element(card).map(|text| view.names.quote(text).unspoiled());
    let label = |card: Card| Spans::join([Some(card.into()), element(card)], " · ");
    sheet.cards().into_iter().filter(|&card| is_wanted(card)).map(|card| Choice::new(label(card), card)).collect()
}
