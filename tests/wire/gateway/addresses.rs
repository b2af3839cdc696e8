//! Where the bot connects: over TLS, and nowhere but at its stand-in.

use std::{fs, io::ErrorKind, sync::Arc};

use base64::{Engine, engine::general_purpose::STANDARD};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, pki_types::PrivatePkcs8KeyDer},
};

use super::*;

/// Relative to the bot's folder.
const ROOTS: (&str, &str) = ("SSL_CERT_FILE", "roots.pem");

/// Puts TLS in front of the room's gateway, and has the bot trust that certificate alone.
#[allow(deprecated, reason = "ring is the provider that the bot itself is built with")]
async fn put_behind_tls(room: &Room) {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let pem = format!("-----BEGIN CERTIFICATE-----\n{}\n-----END CERTIFICATE-----\n", STANDARD.encode(made.cert.der()));
    fs::write(room.bot.folder.path().join(ROOTS.1), pem).unwrap();
    let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
    let tls = ServerConfig::builder().with_no_client_auth().with_single_cert(vec![made.cert.der().clone()], key.into());
    let acceptor = TlsAcceptor::from(Arc::new(tls.unwrap()));
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let url = format!("wss://{}/ws", listener.local_addr().unwrap());
    room.set_gateway_urls(&url, &url);
    let behind = room.origin().replace("http://", "");
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let (handshake, behind) = (acceptor.accept(stream), behind.clone());
            tokio::spawn(async move {
                tokio::io::copy_bidirectional(&mut handshake.await?, &mut TcpStream::connect(behind).await?).await
            });
        }
    });
}

/// The doctor's line about the gateway.
async fn diagnosis(room: &Room) -> String {
    let output = tokio::process::Command::from(room.bot.command()).arg("doctor").output().await.unwrap();
    let words = String::from_utf8(output.stdout).unwrap();
    words.lines().find(|line| line.contains(" Gateway: ")).unwrap_or_else(|| panic!("{words}")).into()
}

#[tokio::test]
async fn it_connects_and_resumes_over_tls() {
    let room = Room::prepare(1, &[ROOTS]).await;
    put_behind_tls(&room).await;
    room.start_bot().await;
    room.fail_connections(ConnectionFault::Cut, 1);
    room.break_gateway(GatewayFault::Cut);
    is_answered(&room.users(["Ann"])[0]).await;
    assert_eq!((room.identifies(), room.resumes(), room.connections().len()), (1, 1, 3));
    assert!(gaps(&room).iter().all(|&gap| gap >= Duration::from_secs(1)), "{:?}", gaps(&room));
}

#[tokio::test]
async fn a_certificate_that_is_not_trusted_is_refused() {
    let room = Room::prepare(1, &[ROOTS]).await;
    put_behind_tls(&room).await;
    let roots = room.bot.folder.path().join(ROOTS.1);
    let other = fs::read(&roots).unwrap();
    put_behind_tls(&room).await;
    fs::write(roots, other).unwrap();
    let line = diagnosis(&room).await;
    assert!(line.starts_with("FAIL") && line.contains("invalid peer certificate"), "{line}");
    assert!(room.connections().is_empty());
}

#[tokio::test]
async fn a_system_without_root_certificates_will_do() {
    let line = diagnosis(&Room::prepare(1, &[ROOTS]).await).await;
    assert!(line.starts_with("ok"), "{line}");
}

#[tokio::test]
async fn the_doctor_tries_the_gateway_and_spends_no_session() {
    let room = Room::prepare(1, &[]).await;
    let line = diagnosis(&room).await;
    assert!(line.starts_with("ok") && line.contains("1000 of today's 1000 sessions"), "{line}");
    room.fail_connections(ConnectionFault::Refused, 1);
    let line = diagnosis(&room).await;
    assert!(line.starts_with("FAIL") && line.contains("503"), "{line}");
    assert_eq!((room.connections().len(), room.identifies()), (2, 0));
}

#[tokio::test]
async fn a_stand_in_s_session_is_resumed_at_the_stand_in_whatever_ready_says() {
    let elsewhere = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    elsewhere.set_nonblocking(true).unwrap();
    let room = Room::prepare(1, &[]).await;
    let own = format!("{}/ws", room.origin().replace("http", "ws"));
    room.set_gateway_urls(&own, &format!("ws://{}", elsewhere.local_addr().unwrap()));
    room.start_bot().await;
    room.break_gateway(GatewayFault::Cut);
    is_answered(&room.users(["Ann"])[0]).await;
    assert_eq!(room.identifies(), 1);
    assert_eq!(elsewhere.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}
