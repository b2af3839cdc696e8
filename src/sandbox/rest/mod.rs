//! Discord's REST API: from an HTTP request, through any planned fault, to a change in the world.

mod application;
mod body;
mod draft;
mod messages;
mod portal;
mod responses;
mod route;
mod threads;

use std::{collections::HashMap, sync::Arc, time::Instant};

use axum::{
    Json,
    body::{Body, Bytes},
    extract::{Path, Query, Request, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde_json::Value;

pub(super) use self::draft::mentioned_users;
pub use self::route::Route;
use self::{body::Payload, route::Address};
use super::{
    error::{Checked, Rejection},
    faults::{Fault, Mishap},
    id::{BOT, ChannelId, Id},
    message::File,
    server::{Shared, token},
    world::World,
};

/// One request that the bot made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub route: Route,
    /// The channel in its address, if any.
    pub channel: Option<ChannelId>,
    /// The HTTP status; 0 if a fault kept it from being handled or answered at all.
    pub status: u16,
    /// Discord's error code, or 0.
    pub code: u32,
}

type Parameters = HashMap<String, String>;
/// A reply's body; `None` is 204.
type Reply = Checked<Option<Value>>;

pub(super) async fn serve(
    State(shared): State<Arc<Shared>>,
    Path(path): Path<String>,
    Query(query): Query<Parameters>,
    request: Request,
) -> Response {
    let Some((route, address)) = route::parse(request.method(), &path) else {
        let mistake = format!("unknown route {} /{path}", request.method());
        shared.change(|world| world.violations.push(mistake));
        return respond(Err(Rejection::NOT_FOUND));
    };
    let authorization = request.headers().get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    let authorized =
        address.interaction.is_some() || authorization.and_then(|it| it.strip_prefix("Bot ")) == Some(token());
    let payload = if authorized { Payload::read(request).await } else { Err(Rejection::UNAUTHORIZED) };
    let upload_time = shared.world().upload_time;
    if !upload_time.is_zero() && payload.as_ref().is_ok_and(|payload| !payload.files.is_empty()) {
        tokio::time::sleep(upload_time).await;
    }

    let (reply, mishap) = shared.change(|world| {
        let mishap = world.next_mishap(route, address.channel);
        if mishap.is_some()
            && let Some(interaction) = address.interaction.and_then(|id| world.interactions.get_mut(&id))
        {
            interaction.excused = true;
        }
        let mut reply = match mishap {
            Some(Mishap::Fault(Fault::RateLimited)) => Err(Rejection::new(429, 0, "You are being rate limited.")),
            Some(Mishap::Fault(Fault::RateLimitedFor(time))) => {
                Err(Rejection::new(429, 0, "You are being rate limited.").lasting(time))
            }
            Some(Mishap::Fault(Fault::ServerError)) => Err(Rejection::new(500, 0, "500: Internal Server Error")),
            Some(Mishap::Fault(Fault::BadGateway)) => Err(Rejection::new(502, 0, "Bad Gateway")),
            Some(Mishap::Fault(Fault::Forbidden)) => Err(Rejection::MISSING_PERMISSIONS),
            Some(Mishap::Fault(Fault::Blocked)) => Err(Rejection::new(400, 240_000, "Blocked by harmful links filter")),
            Some(Mishap::Fault(Fault::InvalidBody)) => {
                payload.and_then(|payload| Err(Rejection::quoting(&payload.json)))
            }
            Some(Mishap::Fault(Fault::Refused { status, code })) => Err(Rejection::new(status, code, "Refused")),
            Some(Mishap::Fault(Fault::Hang) | Mishap::Before(_)) => Err(Rejection::new(0, 0, "")),
            Some(Mishap::Fault(Fault::ReplyLost) | Mishap::After(_)) | None => {
                payload.and_then(|payload| world.handle(route, &address, &query, payload))
            }
        };
        world.record(route, address.channel, &reply);
        if let (Some(distort), Ok(Some(body))) = (&world.gateway.distortion, &mut reply) {
            distort(&format!("{route:?}"), body);
        }
        (reply, mishap)
    });

    // Hooks run as tasks of their own: one that kills the bot also ends this request.
    match mishap {
        Some(Mishap::Fault(Fault::BadGateway)) => (StatusCode::BAD_GATEWAY, "<h1>502 Bad Gateway</h1>").into_response(),
        Some(Mishap::Fault(Fault::ReplyLost)) => cut_connection(),
        Some(Mishap::Fault(Fault::Hang)) => {
            shared.closing.cancelled().await;
            cut_connection()
        }
        Some(Mishap::Before(hook)) => {
            _ = tokio::spawn(hook).await;
            cut_connection()
        }
        Some(Mishap::After(hook)) => {
            _ = tokio::spawn(hook).await;
            respond(reply)
        }
        Some(Mishap::Fault(_)) | None => respond(reply),
    }
}

impl World {
    fn handle(&mut self, route: Route, address: &Address, query: &Parameters, payload: Payload) -> Reply {
        let Address { message, emoji, guild, user, .. } = address;
        let (channel, interaction) = (address.channel.unwrap_or_default(), address.interaction.unwrap_or_default());
        let body = match route {
            Route::GetGateway => self.gateway_json(),
            Route::GetCurrentUser => self.user_json(BOT),
            Route::GetApplication => self.application_json(),
            Route::EditApplication => self.edit_application(&payload)?,
            Route::GetCommands => self.commands_json(),
            Route::SetCommands => self.set_commands(&payload)?,
            Route::ListEmojis => self.emojis_json(),
            Route::CreateEmoji => self.create_emoji(&payload)?,
            Route::GetMember => self.get_member(*guild, *user)?,
            Route::GetThreadMember => self.get_thread_member(channel, *user)?,
            Route::GetGuild if self.is_member(BOT, *guild) => self.guild_json(*guild, &[]),
            Route::GetGuild => return Err(Rejection::UNKNOWN_GUILD),
            Route::CreateThread => self.create_thread(channel, payload)?,
            Route::PinMessage | Route::UnpinMessage => {
                return self.set_pinned(channel, message.unwrap_or_default(), route == Route::PinMessage);
            }
            Route::CreateDm => self.create_dm(&payload)?,
            Route::GetChannel => self.channel_json(self.bot_channel(channel)?),
            Route::CreateMessage => self.create_message(channel, payload)?,
            Route::GetMessage => self.get_message(channel, message.unwrap_or_default())?,
            Route::ListMessages => self.list_messages(channel, query)?,
            Route::EditMessage => self.edit_message(channel, message.unwrap_or_default(), payload)?,
            Route::ListReactions => self.list_reactions(channel, message.unwrap_or_default(), emoji, query)?,
            Route::FollowUp => self.follow_up(interaction, payload)?,
            Route::GetResponse => self.get_response(interaction, *message)?,
            Route::EditResponse => self.edit_response(interaction, *message, payload)?,
            Route::Callback => return self.callback(interaction, query, payload),
            Route::DeleteResponse => return self.delete_response(interaction, *message),
            Route::DeleteMessage => return self.remove_message(channel, message.unwrap_or_default()),
            Route::RemoveReaction => return self.remove_reaction(channel, message.unwrap_or_default(), emoji),
            Route::AddReaction => return self.add_reaction(channel, message.unwrap_or_default(), emoji),
        };
        Ok(Some(body))
    }

    fn record(&mut self, route: Route, channel: Option<ChannelId>, reply: &Reply) {
        // Emojis go up in the background, whatever the users do.
        if route != Route::CreateEmoji {
            self.last_call = Instant::now();
        }
        let (status, code) = match reply {
            Ok(Some(_)) => (200, 0),
            Ok(None) => (204, 0),
            Err(rejection) => {
                self.violations.extend(rejection.mistake.iter().map(|mistake| format!("{route:?}: {mistake}")));
                (rejection.status, rejection.code)
            }
        };
        if self.options.history {
            self.calls.push(Call { route, channel, status, code });
        }
    }
}

fn respond(reply: Reply) -> Response {
    match reply {
        Ok(Some(body)) => Json(body).into_response(),
        Ok(None) => StatusCode::NO_CONTENT.into_response(),
        Err(rejection) if rejection.status == 429 => {
            let seconds = rejection.retry_after.ceil().to_string();
            let headers = [("retry-after", &*seconds), ("x-ratelimit-scope", "user"), ("via", "1.1 google")];
            (StatusCode::TOO_MANY_REQUESTS, headers, Json(rejection.body())).into_response()
        }
        Err(rejection) => {
            (StatusCode::from_u16(rejection.status).unwrap_or_default(), Json(rejection.body())).into_response()
        }
    }
}

/// A body that fails at once makes the server drop the connection with nothing sent.
fn cut_connection() -> Response {
    let failure = std::io::Error::from(std::io::ErrorKind::ConnectionReset);
    Body::from_stream(futures_util::stream::iter([Err::<Bytes, _>(failure)])).into_response()
}

pub(super) async fn download(
    State(shared): State<Arc<Shared>>,
    Path((_, id, _)): Path<(String, u64, String)>,
) -> Response {
    let file = shared.world().files.get(&Id(id)).cloned();
    file.map_or_else(|| respond(Err(Rejection::NOT_FOUND)), |file| send_file(file.content_type(), file))
}

pub(super) async fn download_avatar(
    State(shared): State<Arc<Shared>>,
    Path((_, name)): Path<(String, String)>,
) -> Response {
    let id = name.split('.').next().and_then(|hash| u64::from_str_radix(hash, 16).ok()).map(Id);
    let picture = id.and_then(|id| shared.world().files.get(&id).cloned());
    picture.map_or_else(|| respond(Err(Rejection::NOT_FOUND)), |picture| send_file("image/png", picture))
}

pub(super) async fn download_emoji(State(shared): State<Arc<Shared>>, Path(name): Path<String>) -> Response {
    let id = name.split('.').next().and_then(|id| id.parse().ok()).map(Id);
    let picture = id.and_then(|id| shared.world().emojis.get(&id).cloned());
    picture.map_or_else(|| respond(Err(Rejection::NOT_FOUND)), |picture| send_file("image/png", picture))
}

/// Uploads share an origin with the page, so a browser must never run one.
fn send_file(content_type: &'static str, file: File) -> Response {
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CONTENT_DISPOSITION, if content_type.starts_with("image/") { "inline" } else { "attachment" }),
        (header::CONTENT_SECURITY_POLICY, "sandbox"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, file.bytes).into_response()
}
