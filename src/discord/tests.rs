//! The bot as production runs it: at Discord's own address, over TLS, and with serenity's rate limiter on.
//!
//! Nothing leaves loopback. The client has no proxy, follows no redirect, trusts only a certificate made here, and
//! resolves every name to a local port. The gateway's address is the sandbox's own.

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::Mutex,
};

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use serenity::all::ChannelId;
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, pki_types::PrivatePkcs8KeyDer},
};

use super::{
    http::{Transport, prune_buckets},
    *,
};
use crate::sandbox::{Fault, Options, Route, Sandbox};

/// Answers every name with one address, and remembers what it was asked.
struct Loopback {
    address: SocketAddr,
    asked: Mutex<Vec<String>>,
}

impl Resolve for Loopback {
    fn resolve(&self, name: Name) -> Resolving {
        self.asked.lock().unwrap().push(name.as_str().into());
        let addresses: Addrs = Box::new([self.address].into_iter());
        Box::pin(async { Ok(addresses) })
    }
}

/// Puts TLS in front of the sandbox, and returns a transport that can reach nothing else.
#[allow(deprecated, reason = "ring is the provider that the bot itself is built with")]
async fn as_discord(sandbox: &Sandbox) -> (Transport, Arc<Loopback>) {
    let made = rcgen::generate_simple_self_signed(["discord.com".to_owned()]).unwrap();
    let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
    #[expect(deprecated, reason = "ring is the provider that the client is built with")]
    let tls = ServerConfig::builder().with_no_client_auth().with_single_cert(vec![made.cert.der().clone()], key.into());
    let acceptor = TlsAcceptor::from(Arc::new(tls.unwrap()));
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let resolver = Arc::new(Loopback { address: listener.local_addr().unwrap(), asked: Mutex::default() });
    let behind: SocketAddr = sandbox.origin().trim_start_matches("http://").parse().unwrap();
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let handshake = acceptor.accept(stream);
            tokio::spawn(async move {
                tokio::io::copy_bidirectional(&mut handshake.await?, &mut TcpStream::connect(behind).await?).await
            });
        }
    });
    let client = reqwest::Client::builder()
        .no_proxy()
        .dns_resolver(resolver.clone())
        .tls_built_in_root_certs(false)
        .add_root_certificate(reqwest::Certificate::from_der(made.cert.der()).unwrap());
    (Transport::new(None, client).unwrap(), resolver)
}

#[tokio::test]
async fn with_the_rate_limiter_on_a_429_is_waited_out_and_posts_keep_their_order() {
    let options = Options { answer_within: Duration::from_secs(60), ..Options::default() };
    let sandbox = Sandbox::start_with(options).await.unwrap();
    let channel = sandbox.add_channel(sandbox.add_guild("Pantheon"), "table");
    let [gia, ann] = ["Gia", "Ann"].map(|name| sandbox.add_user(name, channel));
    let (transport, resolver) = as_discord(&sandbox).await;
    let folder = tempfile::tempdir().unwrap();
    let mut settings = Settings::new(sandbox.token());
    settings.database_url = format!("sqlite://{}/test.db", folder.path().display());
    let posted = |words: &str| sandbox.messages(channel).iter().any(|post| post.text().contains(words));

    let play = async {
        sandbox.ready().await.unwrap();
        gia.command("/gods start", &[("world", "Aerth")]).await.unwrap();
        ann.command("/gods join", &[]).await.unwrap();
        gia.command("/gods begin", &[]).await.unwrap();
        sandbox.until(|| posted("The cards are dealt")).await.unwrap();

        let before = sandbox.messages(channel).len();
        sandbox.fail_in(channel, Route::CreateMessage, Fault::RateLimited, 2);
        for tale in ["First tale", "Second tale", "Third tale"] {
            gia.command("/gods note", &[("text", tale)]).await.unwrap();
        }
        sandbox.until(|| posted("Third tale")).await.unwrap();

        sandbox.fail(Route::Callback, Fault::RateLimited, 1);
        for fault in [Fault::BadGateway, Fault::ReplyLost] {
            sandbox.fail_in(channel, Route::CreateMessage, fault, 1);
        }
        for tale in ["Fourth tale", "Fifth tale"] {
            assert!(gia.command("/gods note", &[("text", tale)]).await.unwrap().text().is_empty());
        }
        sandbox.until(|| posted("Fifth tale")).await.unwrap();
        let posts = sandbox.messages(channel).split_off(before);
        let tales: Vec<_> = posts.iter().filter_map(|post| post.embeds.first()?.description.as_deref()).collect();
        assert_eq!(tales, ["First tale", "Second tale", "Third tale", "Fourth tale", "Fifth tale"]);
    };
    run_over(transport, crate::games::catalogue(), settings, play, || {}).await.unwrap();

    assert_eq!(sandbox.violations(), [""; 0]);
    let asked = resolver.asked.lock().unwrap();
    assert!(!asked.is_empty() && asked.iter().all(|name| name == "discord.com"), "{asked:?}");
}

#[tokio::test]
async fn the_rate_limiter_hides_a_429_from_its_caller() {
    let sandbox = Sandbox::start().await.unwrap();
    let channel = sandbox.add_channel(sandbox.add_guild("Pantheon"), "table");
    let http = as_discord(&sandbox).await.0.http(sandbox.token());
    sandbox.fail(Route::GetChannel, Fault::RateLimited, 1);
    http.get_channel(ChannelId::new(channel.0)).await.unwrap();
    assert_eq!(sandbox.calls().iter().map(|call| call.status).collect::<Vec<_>>(), [429, 200]);
}

#[tokio::test]
async fn spent_rate_limit_buckets_are_pruned() {
    let sandbox = Sandbox::start().await.unwrap();
    let guild = sandbox.add_guild("Pantheon");
    let http = as_discord(&sandbox).await.0.http(sandbox.token());
    for name in ["one", "two", "three"] {
        http.get_channel(ChannelId::new(sandbox.add_channel(guild, name).0)).await.unwrap();
    }
    let buckets = http.ratelimiter.as_ref().unwrap().routes();
    assert_eq!(buckets.read().await.len(), 3);
    prune_buckets(&http).await;
    assert_eq!(buckets.read().await.len(), 0);
}
