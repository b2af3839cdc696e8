//! Everything that the sandbox remembers.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque},
    time::{Duration, Instant},
};

use super::{
    commands::Command,
    faults::Planned,
    form::Modal,
    gateway::Gateway,
    id::{BOT, ChannelId, GuildId, Id, MessageId, RoleId, Snowflakes, UserId},
    interaction::{Interaction, OpenModal},
    limits::Emojis,
    message::{File, Message},
    places::Channel,
    rest::Call,
    roles::Role,
    server::Options,
    transcript::Journal,
};

const NONCE_LIFE: Duration = Duration::from_secs(120);
/// Without history, a channel keeps this many public messages and as many ephemeral ones.
const RECENT_MESSAGES: usize = 20;

pub(super) struct Person {
    pub name: String,
    pub is_bot: bool,
    /// `None` until it is set.
    pub locale: Option<String>,
    pub dms_open: bool,
    pub installed_app: bool,
    pub guilds: BTreeSet<GuildId>,
    pub manages: HashSet<GuildId>,
    pub roles: BTreeSet<RoleId>,
    pub modal: Option<OpenModal>,
    /// On a phone, each form as it was when its id was first seen.
    pub remembered_forms: Option<HashMap<String, Modal>>,
}

impl Person {
    pub fn new(name: &str, is_bot: bool) -> Self {
        Self {
            name: name.to_owned(),
            is_bot,
            locale: None,
            dms_open: !is_bot,
            installed_app: false,
            guilds: BTreeSet::new(),
            manages: HashSet::new(),
            roles: BTreeSet::new(),
            modal: None,
            remembered_forms: None,
        }
    }

    /// The form as their client shows it.
    pub fn shown(&mut self, modal: Modal) -> Modal {
        match &mut self.remembered_forms {
            Some(forms) => forms.entry(modal.custom_id.clone()).or_insert(modal).clone(),
            None => modal,
        }
    }
}

pub(super) struct World {
    /// Rises with every change.
    pub version: u64,
    pub origin: String,
    pub options: Options,
    pub ids: Snowflakes,
    pub guilds: BTreeMap<GuildId, String>,
    pub channels: HashMap<ChannelId, Channel>,
    pub channels_made: u64,
    pub roles: Vec<Role>,
    pub people: HashMap<UserId, Person>,
    pub messages: HashMap<MessageId, Message>,
    pub files: HashMap<Id, File>,
    /// The picture beside each name that webhooks post under.
    pub avatars: HashMap<String, File>,
    pub emojis: Emojis,
    /// The fields of the application that have been changed.
    pub portal: serde_json::Map<String, serde_json::Value>,
    /// `None` until the bot first registers any.
    pub commands: Option<Vec<Command>>,
    pub interactions: BTreeMap<Id, Interaction>,
    pub gateway: Gateway,
    pub faults: Vec<Planned>,
    pub upload_time: Duration,
    pub calls: Vec<Call>,
    pub last_call: Instant,
    pub violations: Vec<String>,
    pub journal: Journal,
    /// How far tokens and nonces have been aged beyond the clock.
    pub aged: Duration,
    born: Instant,
    nonces: HashMap<String, MessageId>,
    nonce_ages: VecDeque<(Duration, String)>,
}

impl World {
    pub fn new(origin: String, options: Options) -> Self {
        Self {
            version: 0,
            origin,
            ids: Snowflakes::new(options.fixed_ids, options.clock_offset),
            journal: Journal::new(options.history),
            people: HashMap::from([(BOT, Person::new(&options.bot_name, true))]),
            options,
            guilds: BTreeMap::new(),
            channels: HashMap::new(),
            channels_made: 0,
            roles: Vec::new(),
            messages: HashMap::new(),
            files: HashMap::new(),
            avatars: HashMap::new(),
            emojis: Emojis::new(),
            portal: serde_json::Map::new(),
            commands: None,
            interactions: BTreeMap::new(),
            gateway: Gateway::default(),
            faults: Vec::new(),
            upload_time: Duration::ZERO,
            calls: Vec::new(),
            last_call: Instant::now(),
            violations: Vec::new(),
            aged: Duration::ZERO,
            born: Instant::now(),
            nonces: HashMap::new(),
            nonce_ages: VecDeque::new(),
        }
    }

    /// The time by which tokens and nonces expire.
    pub fn clock(&self) -> Duration {
        self.born.elapsed().saturating_add(self.aged)
    }

    pub fn name(&self, user: UserId) -> &str {
        self.people.get(&user).map_or("unknown user", |person| &person.name)
    }

    pub fn is_member(&self, user: UserId, guild: GuildId) -> bool {
        self.people.get(&user).is_some_and(|person| person.guilds.contains(&guild))
    }

    pub fn shares_guild_with_bot(&self, user: UserId) -> bool {
        self.people.get(&user).is_some_and(|person| person.guilds.iter().any(|&guild| self.is_member(BOT, guild)))
    }

    pub fn guild_of(&self, channel: ChannelId) -> Option<GuildId> {
        self.channels.get(&channel)?.guild
    }

    pub fn can_see(&self, user: UserId, message: &Message) -> bool {
        message.only_for.is_none_or(|reader| reader == user) && self.can_read(user, message.channel)
    }

    /// A channel's messages, oldest first, ephemeral ones too.
    pub fn messages_in(&self, channel: ChannelId) -> impl DoubleEndedIterator<Item = &Message> {
        let ids = self.channels.get(&channel).into_iter().flat_map(|channel| &channel.messages);
        ids.filter_map(|id| self.messages.get(id))
    }

    /// Gives a file an address from which it can be downloaded.
    pub fn host(&mut self, mut file: File) -> File {
        file.id = Id(self.ids.next());
        self.files.insert(file.id, file.clone());
        file
    }

    /// Numbers, dates and stores a new message.
    pub fn post(&mut self, mut message: Message) -> MessageId {
        let id = MessageId(self.ids.next());
        (message.id, message.sent, message.highlighted) = (id, self.ids.now(), message.pinged.clone());
        if let Some(nonce) = &message.nonce {
            self.expire_nonces();
            self.nonces.insert(nonce.clone(), id);
            self.nonce_ages.push_back((self.clock(), nonce.clone()));
        }
        for &user in &message.pinged {
            self.invite(user, message.channel);
        }
        self.journal.posted(&message);
        let mut forgotten = None;
        if let Some(channel) = self.channels.get_mut(&message.channel) {
            channel.messages.insert(id);
            if !self.options.history {
                let recent = if message.only_for.is_some() { &mut channel.recent_private } else { &mut channel.recent };
                recent.push_back(id);
                forgotten = if recent.len() > RECENT_MESSAGES { recent.pop_front() } else { None };
            }
        }
        self.tell_of("MESSAGE_CREATE", &message);
        self.messages.insert(id, message);
        if let Some(old) = forgotten {
            self.forget_message(old);
        }
        id
    }

    pub fn delete_message(&mut self, id: MessageId) {
        if let Some(message) = self.forget_message(id) {
            self.tell_of("MESSAGE_DELETE", &message);
        }
    }

    pub fn forget_message(&mut self, id: MessageId) -> Option<Message> {
        let message = self.messages.remove(&id)?;
        if let Some(channel) = self.channels.get_mut(&message.channel) {
            channel.messages.remove(&id);
        }
        for file in &message.files {
            self.files.remove(&file.id);
        }
        Some(message)
    }

    /// The message lately sent with this nonce, if any.
    pub fn sent_with(&mut self, nonce: &str) -> Option<MessageId> {
        self.expire_nonces();
        self.nonces.get(nonce).copied().filter(|id| self.messages.contains_key(id))
    }

    fn expire_nonces(&mut self) {
        let now = self.clock();
        while let Some((_, nonce)) = self.nonce_ages.pop_front_if(|(sent, _)| now.saturating_sub(*sent) > NONCE_LIFE) {
            self.nonces.remove(&nonce);
        }
    }
}

impl World {
    pub fn locale(&self, user: UserId) -> &str {
        self.people.get(&user).and_then(|person| person.locale.as_deref()).unwrap_or("en-US")
    }
}
