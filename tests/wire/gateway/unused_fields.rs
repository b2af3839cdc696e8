//! Whatever becomes of the fields that the bot does not use, it does the same.

use std::{
    collections::BTreeSet,
    hash::{DefaultHasher, Hash, Hasher},
    sync::{Arc, Mutex},
};

use demiurge::sandbox::{Route, User};
use futures_util::future::join_all;
use serde_json::{Map, Value, json};

use crate::{
    beginning_trio::{SHEET_FIELDS, SHEETS},
    catalogue::said,
    harness::{Room, eventually},
    mortals::{EVEN, create, run},
    replies::picture,
};

const SEED: u64 = 27;

/// The fields that the bot uses, of each event, reply and part of one. `field:kind` names the kind of what a field
/// holds, and `*` stands for every key. A kind that starts with `=` is the same as another.
const USED: &[(&str, &str)] = &[
    ("READY", "session_id resume_gateway_url guilds:id"),
    ("GUILD_CREATE", "id unavailable threads:thread"),
    ("THREAD_CREATE", "=thread"),
    ("CHANNEL_UPDATE", "guild_id"),
    ("MESSAGE_CREATE", "=message"),
    ("MESSAGE_UPDATE", "=message"),
    ("MESSAGE_DELETE", "id channel_id guild_id"),
    ("MESSAGE_DELETE_BULK", "ids channel_id guild_id"),
    ("CHANNEL_DELETE", "guild_id"),
    ("THREAD_DELETE", "guild_id"),
    ("MESSAGE_REACTION_ADD", "guild_id channel_id message_id message_author_id member:member emoji:emoji"),
    (
        "INTERACTION_CREATE",
        "id token type locale data:data message:message guild_id channel_id channel:place member:member user:user \
         app_permissions authorizing_integration_owners",
    ),
    ("GetGateway", "url shards session_start_limit"),
    ("GetCurrentUser", "=user"),
    (
        "GetApplication",
        "id flags bot_public bot_require_code_grant integration_types_config:installs install_params:scopes",
    ),
    ("SetCommands", "id name type options:option"),
    ("GetGuild", "id owner_id roles:role"),
    ("GetChannel", "id guild_id name type parent_id flags permission_overwrites:overwrite"),
    ("GetMember", "=member"),
    ("CreateDm", "=id"),
    ("CreateThread", "=thread"),
    ("CreateMessage", "id embeds attachments"),
    ("GetMessage", "=message"),
    ("ListMessages", "=message"),
    ("ListReactions", "=user"),
    ("GetResponse", "=id"),
    ("EditMessage", ""),
    ("EditResponse", ""),
    ("FollowUp", ""),
    ("id", "id"),
    ("name", "name"),
    ("user", "id username global_name avatar bot"),
    ("member", "user:user nick roles permissions"),
    ("role", "id name permissions mentionable"),
    ("overwrite", "id allow deny"),
    ("place", "id type parent_id"),
    ("thread", "id parent_id owner_id name"),
    ("emoji", "id name"),
    (
        "message",
        "id channel_id guild_id member:member author:user webhook_id interaction_metadata:id type flags timestamp \
         edited_timestamp content mentions:user attachments:attachment sticker_items message_reference \
         message_snapshots referenced_message:message embeds:embed components:component reactions:reactions",
    ),
    ("attachment", "id filename size url content_type flags"),
    ("embed", "type title description image"),
    ("component", "type components:component custom_id label style emoji:emoji"),
    ("reactions", "emoji:emoji count_details me"),
    ("data", "name type options:option resolved:resolved target_id custom_id component_type values components:input"),
    ("option", "name type value options:option focused"),
    ("input", "type custom_id value values component:input components:input"),
    ("resolved", "users:users members:members roles:names channels:names messages:messages attachments:attachments"),
    ("users", "*:user"),
    ("members", "*:member"),
    ("names", "*:name"),
    ("messages", "*:message"),
    ("attachments", "*:attachment"),
    ("installs", "*:install"),
    ("install", "oauth2_install_params:scopes"),
    ("scopes", "scopes"),
];

/// Fields that Discord may add to anything, in shapes that its spec allows and libraries refuse, and one of tomorrow's.
fn additions() -> Map<String, Value> {
    let user = json!({ "id": "5", "username": "ada", "avatar_decoration_data": { "asset": "a", "sku_id": null } });
    let fields = json!({
        "avatar_decoration_data": user["avatar_decoration_data"], "public_flags": 1_u64 << 50, "flags": 1_u64 << 50,
        "video": { "width": 1 }, "owner": user, "user": user, "poll": { "layout_type": 900 }, "tomorrow": [{ "id": null }],
    });
    serde_json::from_value(fields).unwrap()
}

/// Each unused field meets another fate in each round, so four rounds try every fate on every field.
fn distort(kind: &str, value: &mut Value, round: u64) {
    let Some(&(_, used)) = USED.iter().find(|(name, _)| *name == kind) else { return };
    if let Some(same) = used.strip_prefix('=') {
        return distort(same, value, round);
    }
    let used: Vec<_> = used.split_whitespace().map(|field| field.split_once(':').unwrap_or((field, ""))).collect();
    let kind_of = |key: &str| used.iter().find(|(name, _)| [key, "*"].contains(name)).map(|&(_, kind)| kind);
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| distort(kind, item, round)),
        Value::Object(fields) => {
            fields.retain(|key, field| {
                if let Some(kind) = kind_of(key) {
                    distort(kind, field, round);
                    return true;
                }
                let mut fate = DefaultHasher::new();
                (SEED, kind, key).hash(&mut fate);

                *field = match (fate.finish() % 4 + round) % 4 {
                    0 => return false,
                    1 => Value::Null,
                    2 if field.is_string() => json!("9".repeat(40)),
                    2 => json!(1e30),
                    _ => json!([{ "was": field.take() }]),
                };
                true
            });
            fields.extend(additions().into_iter().filter(|(key, _)| kind_of(key).is_none()));
        }
        _ => {}
    }
}

async fn count_reaches(room: &Room, sql: &'static str, count: i64) {
    eventually(async || room.count(sql).await == count).await;
    room.settle().await.unwrap();
}

/// An interaction names its channel twice, and either will do.
fn distort_any(name: &str, value: &mut Value, round: u64) {
    distort(name, value, round);
    if name == "INTERACTION_CREATE" {
        let (holder, key) = if round.is_multiple_of(2) { (value, "channel_id") } else { (&mut value["channel"], "id") };
        holder.as_object_mut().unwrap().remove(key);
    }
}

/// Commands, suggestions, presses, a menu, forms, uploads, a reply and its edit.
async fn build_a_world(room: &Room, [gia, ann, bo]: &[User; 3]) {
    run(gia, "/gods start", &[("world", "Aerth"), ("ages", "God, Heroes")]).await;
    for player in [ann, bo] {
        player.click(said("gods-button-join")).await.unwrap();
    }
    run(gia, "/gods begin", &[]).await;
    run(gia, "/gods ask", &[("question", "What lies below?"), ("kind", "question")]).await;
    let cards = ann.autocomplete("/gods bid", &[("cards", "")]).await.unwrap();
    run(ann, "/gods bid", &[("cards", &cards[0].name)]).await;
    run(gia, "/gods pass", &[]).await;
    run(bo, "/gods pass", &[]).await;
    let prompt = ann.pings().into_iter().rfind(|post| post.channel == room.channel).unwrap();
    let reply = ann.reply_with_files(&prompt, "A secnd sky.", &[picture("sky.png")]).unwrap();
    count_reaches(room, "SELECT count(*) FROM present WHERE body = 'A secnd sky.'", 1).await;
    ann.edit(&reply, "A second sky.").unwrap();
    count_reaches(room, "SELECT count(*) FROM present WHERE body = 'A second sky.'", 1).await;

    let story = format!("<@{}> rows to <#{}>.", bo.id(), room.channel);
    gia.message_command("Add to lore", &gia.say_with_files(&story, &[picture("map.png")]).unwrap()).await.unwrap();
    gia.submit_with_files(&[("name", "Ferry"), ("kind", "thing")], &[("picture", picture("boat.png"))]).await.unwrap();
    let bell = [("name", "Bell"), ("text", &story)];
    gia.command_with_files("/lore add", &bell, &[("image", picture("bell.png"))]).await.unwrap();
    run(gia, "/lore show", &[]).await;
    gia.click("Things").await.unwrap();
    gia.choose(&["Ferry"]).await.unwrap();
    run(&ann.dm(), "/hand", &[]).await;
    run(gia, "/table export", &[("format", "json")]).await;
    room.delete_message(reply.id);
}

/// Named users in a thread, and coins, some of them given while the bot is away.
async fn give_coins(room: &Room, players: &[User; 3]) {
    let thread = room.add_thread(room.add_channel(room.guild, "icons"), "first dawn");
    let players @ [gia, ann, bo] = &players.each_ref().map(|player| player.at(thread));
    run(gia, "/beginning start", &[("setup", "quick"), ("player2", "Ann"), ("player3", "Bo")]).await;
    for guest in [ann, bo] {
        run(guest, "/beginning join", &[]).await;
    }
    for (player, sheet) in players.iter().zip(SHEETS) {
        run(player, "/beginning icon", &SHEET_FIELDS.into_iter().zip(sheet).collect::<Vec<_>>()).await;
    }
    ann.react(&bo.say_by_webhook("Mara", "Lo!").unwrap(), "🪙").await.unwrap();
    count_reaches(room, "SELECT count(*) FROM coins", 1).await;
    room.bot.kill();
    gia.react(&bo.say("Dawn comes.").unwrap(), "🪙").await.unwrap();
    room.start_bot().await;
    count_reaches(room, "SELECT count(*) FROM coins", 2).await;
}

/// What the bot asks about a server, and a thread of its own.
async fn open_a_thread(room: &Room, host: &User) {
    let host = host.at(room.add_channel(room.guild, "lobby"));
    room.hide(host.channel(), &room.add_user("Di", room.channel));
    host.make_manager();
    run(&host, "/server setup", &[]).await;
    run(&host, "/play", &[("game", "Beginning"), ("name", "Salt")]).await;
}

/// Answers that the bot fetches again, fills in later, or follows up.
async fn flip_and_delete(room: &Room, players: &[User; 3]) {
    let channel = room.add_channel(room.guild, "mortals");
    let [gia, ann, _] = &players.each_ref().map(|player| player.at(channel));
    run(gia, "/gm claim", &[]).await;
    create(ann, "Sun", EVEN).await;
    for _ in 0..30 {
        let flip = run(ann, "/flip", &[("suit", "Spades"), ("cards", "7")]).await.reply.unwrap();
        let extra = ann.click_on(&flip, said("mortals-button-extra")).await;
        if extra.is_ok_and(|extra| extra.text().contains(said("mortals-extra-would-score"))) {
            break;
        }
    }
    room.until(|| room.calls().iter().any(|call| call.route == Route::GetResponse)).await.unwrap();
    run(gia, "/table delete", &[]).await;
    gia.click(said("deletion-confirm-button")).await.unwrap();
    room.until(|| room.calls().iter().any(|call| call.route == Route::FollowUp)).await.unwrap();
    room.settle().await.unwrap();
}

async fn clear_away(room: &Room, user: &User) {
    let channel = room.add_channel(room.guild, "chatter");
    for words in ["One", "Two"] {
        user.at(channel).say(words).unwrap();
    }
    room.purge(channel);
    room.delete_channel(room.add_thread(channel, "aside"));
    room.delete_channel(channel);
    run(user, "/games", &[]).await;
}

/// Returns all that the players saw, and the listed events and replies that never came.
async fn play(round: Option<u64>) -> (String, BTreeSet<&'static str>) {
    let room = Room::prepare(SEED, &[]).await;
    let unmet = USED.iter().map(|&(name, _)| name).filter(|name| name.starts_with(char::is_uppercase));
    let unmet = Arc::new(Mutex::new(unmet.collect::<BTreeSet<_>>()));
    let tally = unmet.clone();
    room.distort(move |name, value| {
        tally.lock().unwrap().remove(name);
        round.into_iter().for_each(|round| distort_any(name, value, round));
    });
    room.start_bot().await;
    let players = room.users(["Gia", "Ann", "Bo"]);
    build_a_world(&room, &players).await;
    give_coins(&room, &players).await;
    open_a_thread(&room, &players[0]).await;
    flip_and_delete(&room, &players).await;
    clear_away(&room, &players[0]).await;

    assert!(!room.bot.log().contains("could not"), "{}", room.bot.log());
    let unmet = unmet.lock().unwrap().clone();
    (room.transcript(), unmet)
}

#[tokio::test]
async fn fields_that_are_not_used_may_be_null_absent_wider_or_new() {
    let mut played = join_all([None, Some(0), Some(1), Some(2), Some(3)].map(play)).await.into_iter();
    let (expected, unmet) = played.next().unwrap();
    for (round, (seen, _)) in played.enumerate() {
        assert_eq!(seen, expected, "round {round}");
    }
    assert_eq!(unmet, BTreeSet::new());
}
