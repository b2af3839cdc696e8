//! The message menu.

use macro_rules_attribute::apply;
use serenity::all::Message;

use crate::discord::interaction::{Context, Handled, returns_answer};

#[apply(returns_answer!)]
#[poise::command(context_menu_command = "Use as my story")]
pub async fn use_as_story(ctx: Context<'_>, message: Message) -> Handled {
    ctx.data().use_message(&message).await
}
