//! One connection to the gateway.

use std::{sync::Arc, time::Instant};

use axum::{
    extract::{
        State,
        ws::{CloseFrame, Message as Frame, Utf8Bytes, WebSocket, WebSocketUpgrade},
    },
    http::StatusCode,
    response::{IntoResponse, Response},
};
use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::ConnectionFault;
use crate::sandbox::server::Shared;

/// A handle on a connection. What is asked of one that has ended is dropped.
#[derive(Clone)]
pub(super) struct Socket {
    orders: UnboundedSender<Order>,
    pub fault: Option<ConnectionFault>,
}

enum Order {
    Send(Frame),
    Cut,
    Freeze,
}

impl Socket {
    pub fn send(&self, text: impl Into<Utf8Bytes>) {
        _ = self.orders.send(Order::Send(Frame::Text(text.into())));
    }

    pub fn ping(&self, number: u64) {
        _ = self.orders.send(Order::Send(Frame::Ping(number.to_be_bytes().to_vec().into())));
    }

    pub fn close(&self, code: Option<u16>) {
        _ = self.orders.send(Order::Send(Frame::Close(code.map(|code| CloseFrame { code, reason: "".into() }))));
    }

    /// Hangs up with no close frame.
    pub fn cut(&self) {
        _ = self.orders.send(Order::Cut);
    }

    /// Keeps the connection open, and neither reads nor writes again.
    pub fn freeze(&self) {
        _ = self.orders.send(Order::Freeze);
    }

    pub fn is(&self, other: &Self) -> bool {
        self.orders.same_channel(&other.orders)
    }
}

pub(in crate::sandbox) async fn connect(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    let fault = shared.change(|world| {
        world.gateway.connections.push(Instant::now());
        world.gateway.next_fault()
    });
    match fault {
        Some(ConnectionFault::Refused) => StatusCode::SERVICE_UNAVAILABLE.into_response(),
        Some(ConnectionFault::NoHandshake) => {
            shared.closing.cancelled().await;
            StatusCode::SERVICE_UNAVAILABLE.into_response()
        }
        _ => upgrade.on_upgrade(move |connection| converse(shared, connection, fault)),
    }
}

async fn converse(shared: Arc<Shared>, connection: WebSocket, fault: Option<ConnectionFault>) {
    let (mut writer, mut reader) = connection.split();
    let (orders, mut incoming_orders) = mpsc::unbounded_channel();
    let socket = Socket { orders, fault };
    match fault {
        Some(ConnectionFault::NoHello) => socket.freeze(),
        Some(ConnectionFault::Closed) => socket.close(Some(4000)),
        Some(ConnectionFault::Cut) => socket.cut(),
        _ => {
            let interval = shared.world().gateway.heartbeat.as_millis();
            socket.send(format!(r#"{{"op":10,"d":{{"heartbeat_interval":{interval}}},"s":null,"t":null}}"#));
        }
    }
    let write = async {
        loop {
            match incoming_orders.recv().await {
                // A failed write ends nothing by itself: the reader sees the connection close.
                Some(Order::Send(frame)) => _ = writer.send(frame).await,
                last => return last,
            }
        }
    };
    let read = async {
        while let Some(Ok(frame)) = reader.next().await {
            match frame {
                Frame::Text(text) => shared.change(|world| world.receive(&socket, &text)),
                Frame::Pong(number) => {
                    let number = <[u8; 8]>::try_from(&*number).map_or(0, u64::from_be_bytes);
                    shared.change(|world| world.gateway.heard(&socket, number));
                }
                Frame::Close(_) => shared.change(|world| world.gateway.hung_up(&socket)),
                Frame::Binary(_) | Frame::Ping(_) => {}
            }
        }
    };
    let last_order = tokio::select! {
        last = write => last,
        () = read => None,
        () = shared.closing.cancelled() => None,
    };
    shared.change(|world| world.gateway.hung_up(&socket));
    if matches!(last_order, Some(Order::Freeze)) {
        shared.closing.cancelled().await;
    }
}
