//! `/lore`, **Add to lore**, and the lore's controls.

use macro_rules_attribute::apply;
use serenity::all::{CreateAutocompleteResponse, Message};

use crate::{
    discord::interaction::{
        Answer, Attachment, Context, ControlInput, Group, Handled, Illustration, Interaction, menu_message,
        returns_answer, suggest, unknown_control,
    },
    engine::{Change, Draft, Error, Lore, Revision},
    ids::{InteractionId, Seat},
    posts::{
        Post, Reply, Route,
        lore::{LoreAction, ShownEntry, Subject, forms, page, timeline},
        say,
    },
    referee::lore::EntryKind,
};

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum KindChoice {
    God,
    Person,
    Place,
    Faction,
    Thing,
    Event,
}

#[poise::command(slash_command, subcommands("add", "show", "edit"))]
pub async fn lore(_: Context<'_>) -> Group {
    Ok(())
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    #[max_length = 80] name: String,
    #[max_length = 4000] text: String,
    kind: Option<KindChoice>,
    image: Option<Attachment>,
    secret: Option<bool>,
    #[min = -999_999_999_999_i64]
    #[max = 999_999_999_999_i64]
    year: Option<i64>,
) -> Handled {
    let interaction = ctx.data();
    let lore = interaction.engine().lore_here(&interaction.request).await?;
    let picture = interaction.illustration_of(image.as_ref()).await?;
    let kind = kind.map(|kind| EntryKind::ALL[kind as usize]);
    let draft = Draft { name, text, kind, year, picture: picture.kept(), is_secret: secret.unwrap_or_default() };
    interaction.add_entry(&lore, draft, &picture).await
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, #[autocomplete = "entries"] entry: Option<String>) -> Handled {
    let lore = ctx.data().engine().lore_here(&ctx.data().request).await?;
    ctx.data().read_lore(lore.browse(entry.as_deref()).await?)
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn edit(ctx: Context<'_>, #[autocomplete = "entries"] entry: String) -> Handled {
    let lore = ctx.data().engine().lore_here(&ctx.data().request).await?;
    match lore.meant(&entry).await? {
        Some(Subject::Entry(id)) => Ok(Answer::Form(forms::edit(lore.home, &lore.editable(id).await?))),
        _ => ctx.data().read_lore(lore.look_up(&entry).await?),
    }
}

#[apply(returns_answer!)]
#[poise::command(context_menu_command = "Add to lore")]
pub async fn add_message(ctx: Context<'_>, chosen: Message) -> Handled {
    let message = menu_message(ctx, &chosen).await?;
    let engine = ctx.data().engine();
    let request = &ctx.data().request;
    let lore = engine.lore_here(request).await?;
    let contents = ctx.data().contents_of(&message);
    engine.users().save_draft(request, serde_json::to_string(&contents.picture())?).await?;
    let told = message.embeds.iter().find_map(|embed| embed.description.as_deref());
    let words = match told {
        Some(told) if message.author.bot => told.into(),
        _ => ctx.data().words_of(&contents).await?,
    };
    Ok(Answer::Form(forms::add(lore.home, Some((request.id, &words)), lore.is_keeper_of(lore.home))))
}

async fn entries(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let found = async { ctx.data().engine().lore_here(&ctx.data().request).await?.suggest(typed).await };
    suggest(ctx, "", found.await)
}

pub async fn press(interaction: &Interaction, route: &Route, action: LoreAction, input: &ControlInput) -> Handled {
    let lore = interaction.engine().lore(&interaction.request, route.table).await?;
    let home = lore.home;
    let is_form = input.is_form();
    let form = |form| Ok(Answer::Form(form));
    let change = async |entry, change| interaction.conclude(lore.change(entry, change).await?);
    let shown = match action {
        LoreAction::Search if !is_form => return form(forms::search(home)),
        LoreAction::Add(message) if !is_form => {
            return form(forms::add(home, message.map(|draft| (draft, "")), lore.is_keeper_of(home)));
        }
        LoreAction::Edit(entry) if !is_form => return form(forms::edit(home, &lore.editable(entry.id).await?)),
        LoreAction::EditSecret(entry) if !is_form => {
            return form(forms::secret_part(home, &lore.entry(entry.id).await?));
        }

        LoreAction::Year(entry) if !is_form => return form(timeline::form(home, &lore.editable(entry.id).await?)),
        LoreAction::Index => lore.front_page().await?,
        LoreAction::List { selection, page } => lore.list(selection, page).await?,
        LoreAction::Show { entry: id, wordings_ago: back } => lore.show(id, back).await?,
        LoreAction::Open => {
            let subject = input.picks().first().and_then(|value| Subject::of_value(value));
            lore.open(subject.ok_or_else(unknown_control)?).await?
        }
        LoreAction::Search => lore.look_up(&input.field(forms::TEXT).unwrap_or_default()).await?,
        LoreAction::Share(entry) => return interaction.share_lore(lore.share(entry).await?),
        LoreAction::AskRemove(id) => return Ok(Answer::private(page::ask_remove(home, &lore.editable(id).await?))),

        LoreAction::Add(message) => return interaction.add_from_form(&lore, message, input).await,
        LoreAction::Edit(entry) => return interaction.edit_from_form(&lore, entry, input).await,
        LoreAction::EditSecret(entry) => {
            lore.change(entry, Change::SecretPart(input.field(forms::TEXT))).await?;
            lore.show(entry.id, 0).await?
        }
        LoreAction::Year(entry) => {
            let year = input.field(timeline::YEAR).map(|typed| timeline::read_year(&typed)).transpose();
            lore.change(entry, Change::Year(year.map_err(Error::refuse)?)).await?;
            lore.show(entry.id, 0).await?
        }
        LoreAction::Heirs(id) => return Ok(Answer::private(lore.heirs(id).await?)),
        LoreAction::Adopt(entry) => return change(entry, Change::Adopt).await,
        LoreAction::HandOn(entry) => return change(entry, Change::HandOn(input.pick().ok().map(Seat))).await,
        LoreAction::LetAllIn(all) => {
            lore.let_all_in(all).await?;
            lore.front_page().await?
        }
        LoreAction::Admit(entry) => return change(entry, Change::Admit { all: false }).await,
        LoreAction::AdmitAll(entry) => return change(entry, Change::Admit { all: true }).await,
        LoreAction::Decline(entry) => return change(entry, Change::Decline).await,
        LoreAction::Reveal(entry) => return change(entry, Change::Reveal).await,
        LoreAction::RevealPart(entry) => return change(entry, Change::RevealPart).await,
        LoreAction::Remove(entry) => {
            lore.change(entry, Change::Remove).await?;
            return Ok(Answer::private(Post::text(say!("lore-is-removed"))));
        }
    };
    interaction.read_lore(shown)
}

impl Interaction {
    async fn add_from_form(&self, lore: &Lore<'_>, message: Option<InteractionId>, input: &ControlInput) -> Handled {
        let mut picture = self.illustration(input).await?;
        if let (Illustration::None, Some(message)) = (&picture, message) {
            let upload = self.engine().users().draft(&self.request, message).await?;
            let upload: Option<Attachment> = upload.map(|json| serde_json::from_str(&json)).transpose()?.flatten();
            picture = self.illustration_of(upload.as_ref()).await?;
        }
        let draft = Draft {
            name: input.field(forms::NAME).unwrap_or_default(),
            text: input.field(forms::TEXT).unwrap_or_default(),
            kind: picked_kind(input),
            year: None,
            picture: picture.kept(),
            is_secret: input.is_ticked(forms::SECRET),
        };
        self.add_entry(lore, draft, &picture).await
    }

    /// A secret entry is posted nowhere, so its writer is shown its page.
    async fn add_entry(&self, lore: &Lore<'_>, draft: Draft, picture: &Illustration) -> Handled {
        let is_secret = draft.is_secret;
        let (id, mut outcome) = lore.add(draft).await?;
        if is_secret {
            outcome.reply = Reply::Private(lore.show(id, 0).await?.post);
        }
        outcome.reply = picture.warning_in(outcome.reply);
        self.conclude(outcome)
    }

    async fn edit_from_form(&self, lore: &Lore<'_>, entry: ShownEntry, input: &ControlInput) -> Handled {
        let picture = self.illustration(input).await?;
        let revision = Revision {
            name: input.field(forms::NAME),
            text: input.field(forms::TEXT).unwrap_or_default(),
            aliases: input.field(forms::ALIASES),
            kind: picked_kind(input),
            picture: picture.kept(),
        };
        let mut outcome = lore.change(entry, Change::Edit(revision)).await?;
        outcome.reply = picture.warning_in(Reply::Private(lore.show(entry.id, 0).await?.post));
        self.conclude(outcome)
    }
}

fn picked_kind(input: &ControlInput) -> Option<EntryKind> {
    EntryKind::named(input.picked(forms::KIND)?.first()?)
}
