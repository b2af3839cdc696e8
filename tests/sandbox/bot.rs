//! A bot that does just enough to use each part of the sandbox.

use std::{sync::Arc, time::Duration};

use demiurge::sandbox::{ChannelId, Options, Sandbox, User};
use serde_json::{Value, json};
use serenity::all::{
    ActionRowComponent, ClientBuilder, CommandInteraction, ComponentInteractionDataKind, Context, Event,
    GatewayIntents, Http, HttpBuilder, Interaction, RawEventHandler, ResolvedTarget, ResolvedValue, ShardManager,
};
use tokio::sync::watch;

pub struct Scene {
    pub discord: Sandbox,
    pub table: ChannelId,
    pub ann: User,
    pub bob: User,
    pub http: Arc<Http>,
    events: watch::Sender<Vec<Event>>,
    shards: Arc<ShardManager>,
}

pub fn client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}

impl Scene {
    pub async fn new() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(adjust: impl FnOnce(&mut Options)) -> Self {
        let mut options =
            Options { answer_within: Duration::from_secs(60), quiet: Duration::ZERO, ..Options::default() };
        adjust(&mut options);
        let discord = Sandbox::start_with(options).await.unwrap();
        let table = discord.add_channel(discord.add_guild("Pantheon"), "table");
        let (ann, bob) = (discord.add_user("Ann", table), discord.add_user("Bob", table));
        let events = watch::Sender::default();
        let (http, shards) = connect(&discord, &events).await;
        Self { discord, table, ann, bob, http, events, shards }
    }

    pub async fn stop(&self) {
        self.shards.shutdown_all().await;
    }

    pub async fn start_again(&mut self) {
        (self.http, self.shards) = connect(&self.discord, &self.events).await;
    }

    /// The gateway events that `pick` accepts, once there are `count` of them.
    pub async fn events<T>(&self, count: usize, pick: impl Fn(&Event) -> Option<T>) -> Vec<T> {
        let mut events = self.events.subscribe();
        let enough = events.wait_for(|events| events.iter().filter_map(&pick).count() >= count);
        tokio::time::timeout(Duration::from_secs(60), enough).await.unwrap().unwrap().iter().filter_map(&pick).collect()
    }

    pub async fn first_interaction(&self) -> Interaction {
        let pick =
            |event: &Event| if let Event::InteractionCreate(it) = event { Some(it.interaction.clone()) } else { None };
        self.events(1, pick).await.remove(0)
    }

    pub fn request(&self, method: &str, path: &str) -> reqwest::RequestBuilder {
        let request = client().request(method.parse().unwrap(), format!("{}/api/v10/{path}", self.discord.origin()));
        request.header("authorization", format!("Bot {}", self.discord.token()))
    }

    /// The reply's body, or Discord's error code.
    pub async fn call(&self, method: &str, path: &str, body: &Value) -> Result<Value, u64> {
        let response = self.request(method, path).json(body).send().await.unwrap();
        let succeeded = response.status().is_success();
        let body: Value = response.json().await.unwrap_or_default();
        if succeeded { Ok(body) } else { Err(body["code"].as_u64().unwrap()) }
    }

    pub async fn post(&self, channel: ChannelId, body: Value) -> Result<Value, u64> {
        self.call("POST", &format!("channels/{channel}/messages"), &body).await
    }
}

async fn connect(discord: &Sandbox, events: &watch::Sender<Vec<Event>>) -> (Arc<Http>, Arc<ShardManager>) {
    let http =
        HttpBuilder::new(discord.token()).client(client()).proxy(discord.origin()).ratelimiter_disabled(true).build();
    http.set_application_id(http.get_current_application_info().await.unwrap().id);
    http.create_global_commands(&commands()).await.unwrap();
    let intents = GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::GUILD_MESSAGE_REACTIONS;
    let mut bot = ClientBuilder::new_with_http(http, intents).raw_event_handler(Bot(events.clone())).await.unwrap();
    *bot.ws_url.lock().await = format!("{}/ws", discord.origin().replace("http", "ws"));
    let handles = (Arc::clone(&bot.http), Arc::clone(&bot.shard_manager));
    tokio::spawn(async move { bot.start_autosharded().await });
    discord.ready().await.unwrap();
    handles
}

fn commands() -> Value {
    let option = |kind: u8, name: &str| json!({ "type": kind, "name": name, "description": "." });
    let options = json!([
        { "type": 3, "name": "suit", "description": ".", "required": true,
          "choices": [{ "name": "♠ Spades", "value": "S" }, { "name": "♥ Hearts", "value": "H" }] },
        { "type": 4, "name": "cards", "description": ".", "min_value": 1, "max_value": 8 },
        { "type": 3, "name": "word", "description": ".", "autocomplete": true },
        option(6, "player"), option(7, "place"), option(11, "file"),
    ]);
    json!([
        { "name": "echo", "description": ".", "options": [{ "type": 1, "name": "all", "description": ".", "options": options }] },
        { "name": "menu", "description": ".", "contexts": [0] },
        { "name": "slow", "description": "." },
        { "name": "mute", "description": "." },
        { "name": "admin", "description": ".", "default_member_permissions": "32" },
        { "name": "where", "description": ".", "integration_types": [0, 1] },
        { "name": "Quote", "type": 3 },
    ])
}

struct Bot(watch::Sender<Vec<Event>>);

#[serenity::async_trait]
impl RawEventHandler for Bot {
    async fn raw_event(&self, Context { http, .. }: Context, event: Event) {
        self.0.send_modify(|events| events.push(event.clone()));
        let Event::InteractionCreate(event) = event else { return };
        let (id, token) = (event.interaction.id(), event.interaction.token());
        let Some(response) = respond(&event.interaction).await else { return };
        if http.create_interaction_response(id, token, &response, vec![]).await.is_ok() && response["type"] == 5 {
            http.create_followup_message(token, &json!({ "content": "done" }), vec![]).await.unwrap();
        }
    }
}

fn privately(text: String) -> Value {
    json!({ "type": 4, "data": { "content": text, "flags": 64 } })
}

async fn respond(interaction: &Interaction) -> Option<Value> {
    Some(match interaction {
        Interaction::Command(command) => return run(command).await,
        Interaction::Autocomplete(typing) => {
            let word = format!("{}ous", typing.data.autocomplete()?.value);
            json!({ "type": 8, "data": { "choices": [{ "name": word, "value": word }] } })
        }
        Interaction::Component(press) => match &press.data.kind {
            ComponentInteractionDataKind::StringSelect { values } => {
                json!({ "type": 7, "data": { "content": values.join("+"), "components": [] } })
            }
            _ => {
                json!({ "type": 9, "data": { "custom_id": "form", "title": "Tell", "components": [{ "type": 1, "components": [
                { "type": 4, "custom_id": "story", "label": "Your story", "style": 2, "max_length": 10 },
            ] }] } })
            }
        },
        Interaction::Modal(form) => match &form.data.components[0].components[0] {
            ActionRowComponent::InputText(input) => privately(input.value.clone()?),
            _ => return None,
        },
        _ => return None,
    })
}

async fn run(command: &CommandInteraction) -> Option<Value> {
    Some(match command.data.name.as_str() {
        "mute" => return None,
        "slow" => json!({ "type": 5, "data": { "flags": 64 } }),
        "menu" => json!({ "type": 4, "data": {
            "content": format!("<@{}> by <t:1:R>", command.user.id),
            "embeds": [{ "title": "Sky", "fields": [{ "name": "Stars", "value": "3" }] }],
            "components": [
                { "type": 1, "components": [{ "type": 2, "style": 1, "label": "Tell it", "custom_id": "tell" }] },
                { "type": 1, "components": [{ "type": 3, "custom_id": "sky", "placeholder": "Pick", "max_values": 2,
                  "options": [{ "label": "Sun", "value": "s" }, { "label": "Moon", "value": "m" }] }] },
            ],
        } }),
        "Quote" => match command.data.target()? {
            ResolvedTarget::Message(message) => privately(message.content.clone()),
            _ => return None,
        },
        "echo" => {
            let ResolvedValue::SubCommand(options) = command.data.options().remove(0).value else { return None };
            let mut words = Vec::new();
            for option in options {
                words.push(match option.value {
                    ResolvedValue::String(text) => text.to_owned(),
                    ResolvedValue::Integer(number) => number.to_string(),
                    ResolvedValue::User(user, _) => user.display_name().to_owned(),
                    ResolvedValue::Channel(channel) => channel.name.clone()?,
                    ResolvedValue::Attachment(file) => client().get(&file.url).send().await.ok()?.text().await.ok()?,
                    _ => return None,
                });
            }
            privately(words.join(" "))
        }
        _ => privately(format!("{} {:?}", command.id, command.authorizing_integration_owners.0)),
    })
}
