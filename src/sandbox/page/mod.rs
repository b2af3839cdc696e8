//! A chat client for the browser, built into the binary.

mod action;
mod view;

use axum::{
    Router,
    extract::{DefaultBodyLimit, Request},
    http::{HeaderMap, StatusCode, header, uri::Authority},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde::{Deserialize, Serialize};

use super::{limits::REQUEST_BYTES, server::Sandbox};

/// A way in that takes one press: a command, and then a button on the post which that brings.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    pub label: String,
    /// Without its slash.
    pub command: String,
    /// Each by name, as typed.
    pub options: Vec<(String, String)>,
    /// A part of the id of the button on the post, whose label depends on the language.
    pub button: String,
}

macro_rules! assets {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("assets/", $name)))),*] };
}

const ASSETS: &[(&str, &str)] = &assets![
    "api.js",
    "chat.css",
    "commands.js",
    "composer.css",
    "composer.js",
    "controls.js",
    "dialogs.js",
    "dom.js",
    "forms.js",
    "icon.svg",
    "layout.css",
    "language.js",
    "main.js",
    "markdown.js",
    "messages.js",
    "navigation.js",
    "offer.js",
    "suggestions.js",
    "tags.js",
];

/// Nothing inline and nothing from elsewhere, so that even markup which slipped into the page could not run.
const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Adds the page to the API's routes, and keeps other sites away from both.
pub(super) fn serve_beside(api: Router, sandbox: &Sandbox) -> Router {
    let page = Router::new()
        .route("/", get(async || asset("index.html", include_str!("assets/index.html"))))
        .route("/page/view", get(view::serve))
        .route("/page/act", post(action::serve));
    let page = ASSETS
        .iter()
        .fold(page, |page, &(name, text)| page.route(&format!("/page/{name}"), get(async move || asset(name, text))));
    // Uploads arrive in base64, which is a third longer.
    let page = page.layer(DefaultBodyLimit::max(REQUEST_BYTES / 3 * 4)).with_state(sandbox.unowned());
    api.merge(page).layer(middleware::from_fn(refuse_other_sites))
}

fn asset(name: &str, text: &'static str) -> Response {
    let content_type = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, text).into_response()
}

async fn refuse_other_sites(request: Request, next: Next) -> Response {
    if is_own(request.headers()) {
        return next.run(request).await;
    }
    (StatusCode::FORBIDDEN, "This page answers only at 127.0.0.1 or localhost, and only to itself.").into_response()
}

/// A foreign `Host` means that someone's domain points here; a foreign `Origin`, that their page is calling.
/// The port is free, so that the page works through a forwarded one.
fn is_own(headers: &HeaderMap) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok()) else {
        return false;
    };
    matches!(host.host(), "127.0.0.1" | "localhost")
        && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
}
