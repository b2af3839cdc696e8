//! Where the gateway is. With `DISCORD_API_URL` set, that is never at Discord.

use anyhow::{Context, ensure};
use reqwest::Url;

use crate::Settings;

const DISCORD_DOMAINS: [&str; 5] = ["discord.gg", "discord.com", "discord.media", "discordapp.com", "discordapp.net"];

pub struct Address {
    first: Url,
    is_stand_in: bool,
}

impl Address {
    pub fn new(url: &str, settings: &Settings) -> anyhow::Result<Self> {
        let first = web_socket(url).context("the address given for Discord's gateway is not a WebSocket's")?;
        let is_stand_in = settings.api_url.is_some();
        ensure!(
            !(is_stand_in && is_at_discord(&first)),
            "the server at DISCORD_API_URL names Discord's own gateway: have it name its own, or unset DISCORD_API_URL"
        );
        Ok(Self { first, is_stand_in })
    }

    /// Returns the address at which sessions begin.
    pub fn first(&self) -> &str {
        without_slash(&self.first)
    }

    /// Returns the address at which to resume, given the address that READY named. A stand-in's session stays with the
    /// stand-in.
    pub fn for_resuming(&self, named: &str) -> String {
        let allowed = web_socket(named).filter(|url| !self.is_stand_in || url.origin() == self.first.origin());
        without_slash(allowed.as_ref().unwrap_or(&self.first)).into()
    }
}

fn web_socket(text: &str) -> Option<Url> {
    let mut url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "ws" | "wss"))?;
    url.set_query(None);
    url.set_fragment(None);
    // The WebSocket client's parser is stricter.
    url.as_str().parse::<axum::http::Uri>().is_ok().then_some(url)
}

/// A connection adds the slash, and the query.
fn without_slash(url: &Url) -> &str {
    url.as_str().trim_end_matches('/')
}

fn is_at_discord(url: &Url) -> bool {
    let host = format!(".{}", url.domain().unwrap_or_default().trim_end_matches('.'));
    DISCORD_DOMAINS.iter().any(|domain| host.ends_with(&format!(".{domain}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stand_in() -> Settings {
        let mut settings = Settings::new("");
        settings.api_url = Some("http://127.0.0.1:4000".into());
        settings
    }

    #[test]
    fn a_stand_in_cannot_send_the_bot_to_discord() {
        for url in ["wss://gateway.discord.gg", "wss://Gateway.Discord.GG./", "ws://discord.com:80/ws"] {
            assert!(Address::new(url, &stand_in()).is_err(), "{url}");
        }
        let address = Address::new("ws://127.0.0.1:4000/ws", &stand_in()).unwrap();
        assert_eq!(address.for_resuming("wss://gateway-us-east1-b.discord.gg"), "ws://127.0.0.1:4000/ws");
        assert_eq!(address.for_resuming("ws://127.0.0.1:4000/ws/resume"), "ws://127.0.0.1:4000/ws/resume");
    }

    #[test]
    fn discord_may_name_any_sound_address_for_resuming() {
        let address = Address::new("wss://gateway.discord.gg/?v=10", &Settings::new("")).unwrap();
        assert_eq!(address.for_resuming("wss://gateway-us-east1-b.discord.gg"), "wss://gateway-us-east1-b.discord.gg");
        for unsound in ["", "not an address", "https://gateway.discord.gg"] {
            assert_eq!(address.for_resuming(unsound), "wss://gateway.discord.gg");
        }
    }
}
