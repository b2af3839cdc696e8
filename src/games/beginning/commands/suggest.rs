//! Autocomplete for the options of `/beginning`.

use serenity::all::CreateAutocompleteResponse;

use crate::{
    discord::{interaction, interaction::Context},
    engine::Target,
    games::beginning::{posts::suggest, rules::Beginning},
};

/// poise wants a named function for each option.
macro_rules! autocomplete {
    ($($name:ident => $choices:expr,)*) => {$(
        pub async fn $name(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
            let choices = ctx.data().look::<Beginning, _>(Target::Here, |view| Ok($choices(view, typed))).await;
            // These lists extend what is typed rather than contain it, so they take no further filter.
            interaction::suggest(ctx, "", choices)
        }
    )*};
}

autocomplete! {
    first_bidders => suggest::first_bidders,
    automa_seats => suggest::automa_seats,
    cards_to_lock => suggest::cards_to_lock,
    cards_to_keep => suggest::cards_to_keep,
    bids => |view, typed| suggest::payments(view, false, typed),
    raises => |view, typed| suggest::payments(view, true, typed),
    forfeits => suggest::forfeits,
    exchanges => suggest::exchanges,
}
