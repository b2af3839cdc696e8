//! What is done to typed text before any handler sees it: a label gives way to its value, and a mention gains a name.

use std::mem;

use futures_util::{FutureExt, future::BoxFuture};
use poise::FrameworkError;
use serenity::all::ResolvedValue;

use super::{labels, mentions::note_names, resolved};
use crate::{
    discord::{
        interaction::{Catalogue, Command, Context, ControlInput, Handled, Interaction, KeepsNoDraft, Returned},
        model::Resolved,
    },
    engine::Error,
    posts::say,
};

type Running<'a> = BoxFuture<'a, Result<(), FrameworkError<'a, Interaction, Returned>>>;

/// Holds poise's own parser and handler in a command's `custom_data`. They run once the options are read.
struct Handler {
    run: for<'a> fn(Context<'a>) -> Running<'a>,
    keeps_drafts: bool,
}

impl Catalogue {
    /// Has each command's options read first.
    pub fn reading_options(self) -> Self {
        Self { commands: self.commands.into_iter().map(reading_options).collect(), ..self }
    }

    /// False for a command that was marked [`KeepsNoDraft`].
    pub fn keeps_drafts(command: &Command) -> bool {
        command.custom_data.downcast_ref().is_some_and(|handler: &Handler| handler.keeps_drafts)
    }
}

impl Interaction {
    /// The input, with a name in each mention of a form.
    pub async fn read_input(&self, input: &ControlInput) -> ControlInput {
        let mut input = input.clone();
        if let ControlInput::Fields(fields) = &mut input {
            let texts: Vec<&mut String> = fields.texts.iter_mut().map(|(_, text)| text).collect();
            note_names(self, texts, &Resolved::default()).await;
        }
        input
    }
}

fn reading_options(mut command: Command) -> Command {
    command.subcommands = mem::take(&mut command.subcommands).into_iter().map(reading_options).collect();
    if let Some(handler) = command.slash_action {
        let keeps_drafts = !command.custom_data.is::<KeepsNoDraft>();
        command.custom_data = Box::new(Handler { run: handler, keeps_drafts });
        command.slash_action = Some(run);
    }
    command
}

fn run(ctx: Context<'_>) -> Running<'_> {
    async move {
        let handled = read_and_handle(ctx).await;
        Err(FrameworkError::new_command(ctx.into(), Returned(Box::new(handled))))
    }
    .boxed()
}

async fn read_and_handle(ctx: Context<'_>) -> Handled {
    let Handler { run: handler, .. } =
        ctx.command().custom_data.downcast_ref().ok_or_else(|| Error::fault("no handler"))?;
    let mut texts = Vec::new();
    for option in ctx.args {
        texts.push(match option.value {
            ResolvedValue::String(typed) => Some(labels::value(ctx, option.name, typed).await?),
            _ => None,
        });
    }
    let typed: Vec<&mut String> = texts.iter_mut().flatten().collect();
    note_names(ctx.data(), typed, &resolved(ctx).await).await;
    let mut args = ctx.args.to_vec();
    for (option, text) in args.iter_mut().zip(&texts) {
        if let Some(text) = text {
            option.value = ResolvedValue::String(text);
        }
    }
    match handler(Context { args: &args, ..ctx }).await {
        Err(FrameworkError::Command { error: Returned(handled), .. }) => *handled,
        Err(FrameworkError::ArgumentParse { .. }) => Err(Error::refuse(say!("request-unreadable-option"))),
        _ => Err(Error::refuse(say!("request-outdated-command"))),
    }
}
