//! Every public item of the first release, with its type. This file stops compiling if one goes or changes.
#![expect(clippy::type_complexity, reason = "the types are the point")]

use std::{future::ready, net::SocketAddr, path::Path, time::Duration};

use axum::{Router, body::Bytes};
use demiurge::{
    Finding, Settings,
    records::{self, Format, Library},
    sandbox::*,
};

const _BOT: fn() = || {
    _ = async |settings: Settings| -> anyhow::Result<()> { demiurge::run(settings, ready(())).await };
    _ = async |settings: &Settings| -> Vec<Finding> { demiurge::examine(settings).await };
    _ = async |settings: &Settings, copy: &Path| -> anyhow::Result<()> { demiurge::back_up(settings, copy).await };
    let _: fn(Finding) -> (&'static str, anyhow::Result<String>) = |it| (it.subject, it.verdict);
    let _: fn(String) -> Settings = Settings::new;
    let _: fn() -> anyhow::Result<Settings> = Settings::from_env;
    let _: fn(Settings) -> (String, String, Option<String>, u32, Option<SocketAddr>, String, Option<u64>) =
        |it| (it.token, it.database_url, it.api_url, it.moves_per_minute, it.metrics_addr, it.log_filter, it.seed);
};

const _RECORDS: fn() = || {
    _ = [Format::Html, Format::Markdown, Format::Json];
    _ = async |url: &str| -> anyhow::Result<Library> { Library::open(url).await };
    _ = async |it: &mut Library| -> anyhow::Result<Vec<String>> { it.list().await };
    _ = async |it: &mut Library| -> anyhow::Result<Vec<u8>> { it.export(1_i64, Format::Json, true).await };
    let _: fn(&[u8]) -> anyhow::Result<String> = records::verify;
};

const _SANDBOX: fn() = || {
    let _: fn(u64) -> (ChannelId, GuildId, MessageId, UserId) =
        |id| (ChannelId(id), GuildId(id), MessageId(id), UserId(id));
    let _: fn(String, Bytes) -> File = File::new;
    let _: fn(&Sandbox) = |it| it.set_idle_probe(|| ready(true));
    let _: fn(&Sandbox, Route) = |it, route| it.before(route, ready(()));
    let _: fn(&Sandbox, Route) = |it, route| it.after(route, ready(()));
    _ = async |it: &Sandbox| -> Result<(), Error> { it.until(|| true).await };
    let _: fn(Act) -> u64 = |it| it.id;
    let _: fn(Act) -> Option<Message> = |it| it.reply;
    let _: fn(Act) -> Option<Modal> = |it| it.modal;
    let _: fn(Act) -> Vec<Choice> = |it| it.choices;
    let _: fn(Act) -> Duration = |it| it.latency;
    let _: fn(Act) -> Vec<Call> = |it| it.calls;
    let _: fn(&Act) -> String = Act::text;
    let _: fn(&Act) -> bool = Act::is_private;
    let _: fn(Choice) -> String = |it| it.name;
    let _: fn(&Choice) -> String = Choice::value;
    let _: fn(String) -> Error = Error::Impossible;
    let _: fn(String) -> Error = Error::Unanswered;
    let _: fn(&'static str) -> Error = Error::TimedOut;
    let _: fn(std::io::Error) -> Error = Error::Listen;
    _ = [
        Fault::RateLimited,
        Fault::ServerError,
        Fault::BadGateway,
        Fault::Forbidden,
        Fault::Blocked,
        Fault::Hang,
        Fault::ReplyLost,
    ];
    let _: fn(Control) -> String = |it| it.custom_id;
    let _: fn(Control) -> String = |it| it.label;
    let _: fn(Control) -> Option<Emoji> = |it| it.emoji;
    let _: fn(Control) -> bool = |it| it.disabled;
    let _: fn(Control) -> Option<u8> = |it| it.style;
    let _: fn(Control) -> Option<String> = |it| it.url;
    let _: fn(Control) -> Option<String> = |it| it.placeholder;
    let _: fn(Control) -> Vec<SelectOption> = |it| it.options;
    let _: fn(Control) -> Option<usize> = |it| it.min_values;
    let _: fn(Control) -> Option<usize> = |it| it.max_values;
    let _: fn(Control) -> Option<String> = |it| it.value;
    let _: fn(Control) -> Option<bool> = |it| it.required;
    let _: fn(Control) -> Option<usize> = |it| it.min_length;
    let _: fn(Control) -> Option<usize> = |it| it.max_length;
    let _: fn(&Control) -> bool = Control::is_button;
    let _: fn(&Control) -> bool = Control::is_select;
    let _: fn(&Control) -> String = Control::caption;
    let _: fn(Embed) -> Option<String> = |it| it.title;
    let _: fn(Embed) -> Option<String> = |it| it.description;
    let _: fn(Embed) -> Option<u32> = |it| it.color;
    let _: fn(Embed) -> Vec<Field> = |it| it.fields;
    let _: fn(Field) -> String = |it| it.name;
    let _: fn(Field) -> String = |it| it.value;
    let _: fn(Field) -> bool = |it| it.inline;
    let _: fn(File) -> String = |it| it.name;
    let _: fn(File) -> Bytes = |it| it.bytes;
    let _: fn(File) -> Option<String> = |it| it.description;
    let _: fn(Message) -> MessageId = |it| it.id;
    let _: fn(Message) -> ChannelId = |it| it.channel;
    let _: fn(Message) -> UserId = |it| it.author;
    let _: fn(Message) -> String = |it| it.content;
    let _: fn(Message) -> Vec<Embed> = |it| it.embeds;
    let _: fn(Message) -> Vec<File> = |it| it.files;
    let _: fn(Message) -> Vec<Reaction> = |it| it.reactions;
    let _: fn(Message) -> Option<UserId> = |it| it.only_for;
    let _: fn(Message) -> Vec<UserId> = |it| it.pinged;
    let _: fn(Message) -> bool = |it| it.mass_ping;
    let _: fn(&Message) -> String = Message::text;
    let _: fn(&Message) -> Option<&Control> = |it| it.controls().next();
    let _: fn(&Message) -> bool = Message::is_silent;
    let _: fn(&Message) -> bool = Message::is_edited;
    let _: fn(Modal) -> String = |it| it.custom_id;
    let _: fn(Modal) -> String = |it| it.title;
    let _: fn(&Modal) -> Option<&Control> = |it| it.inputs().next();
    let _: fn(Reaction) -> Emoji = |it| it.emoji;
    let _: fn(Reaction) -> UserId = |it| it.user;
    let _: fn(Reaction) -> bool = |it| it.burst;
    let _: fn(SelectOption) -> String = |it| it.label;
    let _: fn(SelectOption) -> String = |it| it.value;
    let _: fn(SelectOption) -> Option<String> = |it| it.description;
    let _: fn(SelectOption) -> Option<Emoji> = |it| it.emoji;
    let _: fn(SelectOption) -> bool = |it| it.default;
    _ = [
        Permission::AddReactions,
        Permission::ViewChannel,
        Permission::SendMessages,
        Permission::EmbedLinks,
        Permission::AttachFiles,
        Permission::ReadMessageHistory,
        Permission::Connect,
        Permission::SendMessagesInThreads,
    ];
    let _: fn(Call) -> Route = |it| it.route;
    let _: fn(Call) -> Option<ChannelId> = |it| it.channel;
    let _: fn(Call) -> u16 = |it| it.status;
    let _: fn(Call) -> u32 = |it| it.code;
    _ = [
        Route::GetGateway,
        Route::GetCurrentUser,
        Route::GetApplication,
        Route::GetCommands,
        Route::SetCommands,
        Route::ListEmojis,
        Route::CreateEmoji,
        Route::GetMember,
        Route::CreateDm,
        Route::GetChannel,
        Route::CreateMessage,
        Route::GetMessage,
        Route::ListMessages,
        Route::EditMessage,
        Route::DeleteMessage,
        Route::AddReaction,
        Route::ListReactions,
        Route::Callback,
        Route::FollowUp,
        Route::GetResponse,
        Route::EditResponse,
        Route::DeleteResponse,
    ];
    let _: fn(Options) -> u16 = |it| it.port;
    let _: fn(Options) -> String = |it| it.bot_name;
    let _: fn(Options) -> Duration = |it| it.answer_within;
    let _: fn(Options) -> Duration = |it| it.patience;
    let _: fn(Options) -> Duration = |it| it.quiet;
    let _: fn(Options) -> bool = |it| it.fixed_ids;
    let _: fn(Options) -> bool = |it| it.history;
    let _: fn(Options) -> Option<String> = |it| it.page;
    _ = async |it: &Sandbox| -> Result<(), Error> { Sandbox::settle(it).await };
    let _: fn(&Sandbox, Route, Fault, usize) = Sandbox::fail;
    let _: fn(&Sandbox, ChannelId, Route, Fault, usize) = Sandbox::fail_in;
    let _: fn(&Sandbox) = Sandbox::clear_faults;
    let _: fn(&Sandbox, bool) = Sandbox::drop_gateway;
    let _: fn(&Sandbox, bool) = Sandbox::duplicate_events;
    let _: fn(&Sandbox, Duration) = Sandbox::age;
    let _: fn(&Sandbox, &str) -> GuildId = Sandbox::add_guild;
    let _: fn(&Sandbox, &str) -> GuildId = Sandbox::add_guild_without_bot;
    let _: fn(&Sandbox, GuildId, &str) -> ChannelId = Sandbox::add_channel;
    let _: fn(&Sandbox, GuildId, &str) -> ChannelId = Sandbox::add_voice_channel;
    let _: fn(&Sandbox, GuildId, &str) -> ChannelId = Sandbox::add_forum;
    let _: fn(&Sandbox, ChannelId, &str) -> ChannelId = Sandbox::add_thread;
    let _: fn(&Sandbox, &str, ChannelId) -> User = Sandbox::add_user;
    let _: fn(&Sandbox, &str, ChannelId) -> User = Sandbox::add_bot;
    let _: fn(&Sandbox, ChannelId, Permission) = Sandbox::deny;
    let _: fn(&Sandbox, ChannelId, Permission) = Sandbox::allow;
    let _: fn(&Sandbox, ChannelId) = Sandbox::archive;
    let _: fn(&Sandbox, ChannelId) = Sandbox::lock;
    let _: fn(&Sandbox, ChannelId) = Sandbox::unlock;
    let _: fn(&Sandbox, MessageId) = Sandbox::delete_message;
    let _: fn(&Sandbox, ChannelId) = Sandbox::delete_channel;
    _ = async || -> Result<Sandbox, Error> { Sandbox::start().await };
    _ = async |options: Options| -> Result<Sandbox, Error> { Sandbox::start_with(options).await };
    let _: fn(&Sandbox) -> Router = Sandbox::router;
    let _: fn(&Sandbox) -> String = Sandbox::origin;
    let _: fn(&Sandbox) -> &'static str = Sandbox::token;
    let _: fn(&Sandbox) -> UserId = Sandbox::bot_id;
    let _: fn(&Sandbox) -> Vec<String> = Sandbox::violations;
    let _: fn(&Sandbox) -> Vec<Call> = Sandbox::calls;
    let _: fn(&Sandbox, ChannelId) -> Vec<Message> = Sandbox::messages;
    let _: fn(&Sandbox, MessageId) -> Option<Message> = Sandbox::message;
    let _: fn(&Sandbox) -> Vec<File> = Sandbox::emojis;
    let _: fn(&Sandbox) -> usize = Sandbox::identifies;
    _ = async |it: &Sandbox| -> Result<(), Error> { Sandbox::ready(it).await };
    let _: fn(&Sandbox) = Sandbox::clear_idle_probe;
    let _: fn(&Sandbox) -> String = Sandbox::transcript;
    let _: fn(&User) -> UserId = User::id;
    let _: fn(&User) -> String = User::name;
    let _: fn(&User) -> ChannelId = User::channel;
    let _: fn(&User, ChannelId) -> User = User::at;
    let _: fn(&User) -> User = User::dm;
    let _: fn(&User, ChannelId) -> User = User::join;
    let _: fn(&User) = User::leave;
    let _: fn(&User) = User::make_manager;
    let _: fn(&User, bool) = User::set_dms_open;
    let _: fn(&User) = User::install_app;
    let _: fn(&User) -> Vec<Message> = User::sees;
    let _: fn(&User) -> Vec<Message> = User::sees_here;
    let _: fn(&User) -> Option<Message> = User::latest;
    let _: fn(&User) -> Vec<Message> = User::pings;
    let _: fn(&User) -> Vec<Control> = User::controls;
    _ = async |it: &User, command: &str, options: &[(&str, &str)]| -> Result<Act, Error> {
        User::command(it, command, options).await
    };
    _ = async |it: &User, command: &str, options: &[(&str, &str)], files: &[(&str, File)]| -> Result<Act, Error> {
        User::command_with_files(it, command, options, files).await
    };
    _ = async |it: &User, command: &str, options: &[(&str, &str)]| -> Result<Vec<Choice>, Error> {
        User::autocomplete(it, command, options).await
    };
    _ = async |it: &User, name: &str, message: &Message| -> Result<Act, Error> {
        User::message_command(it, name, message).await
    };
    _ = async |it: &User, label: &str| -> Result<Act, Error> { User::click(it, label).await };
    _ = async |it: &User, message: &Message, label: &str| -> Result<Act, Error> {
        User::click_on(it, message, label).await
    };
    _ = async |it: &User, picks: &[&str]| -> Result<Act, Error> { User::choose(it, picks).await };
    _ = async |it: &User, message: &Message, picks: &[&str]| -> Result<Act, Error> {
        User::choose_on(it, message, picks).await
    };
    _ = async |it: &User, message: &Message, control: &Control, picks: &[&str]| -> Result<Act, Error> {
        User::operate(it, message, control, picks).await
    };
    _ = async |it: &User, entries: &[(&str, &str)]| -> Result<Act, Error> { User::submit(it, entries).await };
    _ = async |it: &User, message: &Message, emoji: &str| -> Result<(), Error> {
        User::react(it, message, emoji).await
    };
    _ = async |it: &User, message: &Message, emoji: &str| -> Result<(), Error> {
        User::super_react(it, message, emoji).await
    };
    _ = async |it: &User, message: &Message, emoji: &str| -> Result<(), Error> {
        User::unreact(it, message, emoji).await
    };
    let _: fn(&User, &str) -> Result<Message, Error> = User::say;
    let _: fn(&User, &str, &[File]) -> Result<Message, Error> = User::say_with_files;
    let _: fn(&User, &str, &str) -> Result<Message, Error> = User::say_by_webhook;
};
