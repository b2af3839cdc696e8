//! One interaction, as a command or a press handler sees it.

use std::{
    sync::{Arc, Mutex},
    time::Instant,
};

use serenity::all::{
    Attachment, AutocompleteChoice, CreateAutocompleteResponse, PartialMember, Permissions, ResolvedValue, User,
};

use super::{App, answer::Answer, presses::Press};
use crate::{
    engine::{Call, Engine, Game, Outcome, Person, Target, Trouble, lock},
    present::{Choice, Form, Post, Reply, Scene, TableId, UserId, limits, list},
};

pub type Context<'a> = poise::ApplicationContext<'a, Exchange, Trouble>;

/// A handler ends with one of [`Exchange::play`], [`Exchange::show`] and [`Exchange::open`], or with a refusal.
/// Deferring, answering and keeping what was typed are done for it.
pub type Handled = Result<(), Trouble>;

pub struct Exchange {
    pub call: Call,
    pub(super) app: Arc<App>,
    /// The bot's, in this channel.
    permissions: Permissions,
    /// The button or menu that was used, if any.
    press: Option<Press>,
    answer: Mutex<Option<Answer>>,
    /// The table that was read last, whose pictures the answer may show.
    table: Mutex<Option<TableId>>,
}

/// What came with a press.
#[derive(Clone, Debug)]
pub enum Given {
    Click,
    /// The values picked in a menu.
    Picks(Vec<String>),
    /// A form's inputs, by name.
    Fields(Vec<(String, String)>),
}

impl Given {
    pub fn is_form(&self) -> bool {
        matches!(self, Self::Fields(_))
    }

    pub fn picks(&self) -> &[String] {
        if let Self::Picks(picks) = self { picks } else { &[] }
    }

    /// `None` if the input was left empty, or this is no form.
    pub fn field(&self, name: &str) -> Option<String> {
        let Self::Fields(fields) = self else { return None };
        fields.iter().find(|(each, value)| each == name && !value.trim().is_empty()).map(|(_, value)| value.clone())
    }
}

impl Exchange {
    pub(super) fn new(app: Arc<App>, call: Call, permissions: Permissions) -> Self {
        Self { call, app, permissions, press: None, answer: Mutex::default(), table: Mutex::default() }
    }

    pub(super) fn pressing(self, press: Press) -> Self {
        Self { press: Some(press), ..self }
    }

    pub fn engine(&self) -> &Engine {
        &self.app.engine
    }

    /// Makes a move, and answers with the game's reply.
    pub async fn play<G: Game>(&self, target: impl Into<Target>, chosen: G::Move) -> Handled {
        let target = target.into();
        let advice = if matches!(target, Target::New(_)) { self.check_permissions()? } else { None };
        let mut outcome = self.play_once::<G>(&target, chosen).await?;
        outcome.reply = match (outcome.reply, advice) {
            (Reply::Quiet(words), Some(advice)) => Reply::Private(Post::text(words).line(advice)),
            (Reply::Private(post), Some(advice)) => Reply::Private(post.line(advice)),
            (reply, _) => reply,
        };
        self.conclude(outcome)
    }

    async fn play_once<G: Game>(&self, target: &Target, chosen: G::Move) -> Result<Outcome, Trouble> {
        let (user, press) = (self.call.person.user, self.press.as_ref().filter(|_| target.prompt().is_none()));
        if press.is_some_and(|press| !lock(&self.app.presses).admit(user, press, Instant::now())) {
            return Err(Trouble::refuse("That was a double press, so it counts once. For a second move, press again."));
        }
        let played = self.engine().play::<G>(&self.call, target, chosen).await;
        if press.is_some() && played.is_err() {
            lock(&self.app.presses).forget(user);
        }
        played
    }

    /// Reads a table as the caller may see it. `show` may run more than once.
    pub async fn look<G: Game, T>(
        &self,
        target: impl Into<Target>,
        show: impl Fn(&Scene<G>) -> Result<T, Trouble> + Send + Sync,
    ) -> Result<T, Trouble> {
        let show = |scene: &Scene<G>| {
            self.about(scene.cast.table);
            show(scene)
        };
        self.engine().look(&self.call, &target.into(), show).await
    }

    /// Answers with the outcome of a move that was made through [`Self::engine`].
    pub fn conclude(&self, outcome: Outcome) -> Handled {
        outcome.table.into_iter().for_each(|table| self.about(table));
        self.answer(match (outcome.reply, outcome.closed) {
            (Reply::Quiet(words), Some(prompt)) => Answer::Closed(words, prompt),
            (reply, _) => Answer::Reply(reply, outcome.spare),
        })
    }

    /// Answers in private, in place of the private message that was pressed if there is one.
    pub fn show(&self, post: Post) -> Handled {
        self.answer(Answer::Reply(Reply::Private(post), None))
    }

    /// Answers in private, always with a new message.
    pub fn show_apart(&self, post: Post) -> Handled {
        self.answer(Answer::Apart(post))
    }

    /// Answers a command or a press, but never a form, with a form.
    pub fn open(&self, form: Form) -> Handled {
        self.answer(Answer::Form(form))
    }

    pub async fn download(&self, upload: &Attachment, most_mib: usize) -> Result<Vec<u8>, Trouble> {
        self.app.transport.download(upload, most_mib).await
    }

    pub(super) fn about(&self, table: TableId) {
        *lock(&self.table) = Some(table);
    }

    pub(super) fn take_answer(&self) -> (Option<Answer>, Option<TableId>) {
        (lock(&self.answer).take(), *lock(&self.table))
    }

    fn answer(&self, answer: Answer) -> Handled {
        *lock(&self.answer) = Some(answer);
        Ok(())
    }

    /// Refuses a game where the bot cannot post, and returns advice if it can but lacks something else.
    pub fn check_permissions(&self) -> Result<Option<String>, Trouble> {
        let missing = |wanted: &[(Permissions, &str)]| {
            list(
                wanted
                    .iter()
                    .filter(|(bit, _)| !self.permissions.contains(*bit))
                    .map(|(_, name)| format!("**{name}**")),
            )
        };
        let send = match self.call.spot.parent {
            Some(_) => (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads"),
            None => (Permissions::SEND_MESSAGES, "Send Messages"),
        };
        let vital = missing(&[(Permissions::VIEW_CHANNEL, "View Channel"), send]);
        let useful = missing(&[
            (Permissions::EMBED_LINKS, "Embed Links"),
            (Permissions::ATTACH_FILES, "Attach Files"),
            (Permissions::ADD_REACTIONS, "Add Reactions"),
            (Permissions::READ_MESSAGE_HISTORY, "Read Message History"),
        ]);
        if !vital.is_empty() {
            return Err(Trouble::refuse(format!(
                "I can't run a game here without {vital}. Ask someone who manages this server."
            )));
        }
        Ok((!useful.is_empty()).then(|| format!("⚠️ I lack {useful} here. The game works, with plainer posts.")))
    }
}

/// The person named in one of a command's options, by their name in this server.
pub fn person(ctx: Context<'_>, user: &User) -> Result<Person, Trouble> {
    if user.bot {
        return Err(Trouble::refuse("That is a bot. Name a person."));
    }
    let member: Option<&PartialMember> = ctx.args.iter().find_map(|option| match option.value {
        ResolvedValue::User(each, member) if each.id == user.id => member,
        _ => None,
    });
    Ok(named(user, member.and_then(|member| member.nick.as_deref())))
}

pub(super) fn named(user: &User, nickname: Option<&str>) -> Person {
    Person { user: UserId(user.id.into()), name: nickname.unwrap_or(user.display_name()).into() }
}

/// An autocomplete answer: the choices whose label holds what is typed so far. Trouble suggests nothing.
pub fn suggest(typed: &str, choices: Result<Vec<Choice>, Trouble>) -> CreateAutocompleteResponse {
    let typed = typed.trim().to_lowercase();
    let fits = |choice: &Choice| {
        (1..=limits::CHOICE_TEXT).contains(&choice.value.chars().count()) && !choice.label.trim().is_empty()
    };
    let matches =
        |choice: &Choice| [&choice.label, &choice.value].iter().any(|text| text.to_lowercase().contains(&typed));
    let choices = choices.inspect_err(Trouble::log).unwrap_or_default().into_iter().filter(fits).filter(matches);
    let choices = choices.take(limits::CHOICES).map(|choice| AutocompleteChoice::new(choice.label, choice.value));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}
