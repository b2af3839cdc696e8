//! Reading a request's body, plain or with uploads.

use axum::{
    body::Bytes,
    extract::{FromRequest, Multipart, Request},
    http::{StatusCode, header},
};
use serde::Deserialize;
use serde_json::Value;

use crate::sandbox::{
    error::{Checked, Rejection},
    id::Id,
    message::File,
};

#[derive(Default)]
pub(super) struct Payload {
    pub json: Value,
    /// Each has as its id the `n` of its part, `files[n]`.
    pub files: Vec<File>,
}

impl Payload {
    pub async fn read(request: Request) -> Checked<Self> {
        let content_type = request.headers().get(header::CONTENT_TYPE);
        if !content_type.is_some_and(|value| value.as_bytes().starts_with(b"multipart/")) {
            let bytes = Bytes::from_request(request, &()).await.map_err(|error| unreadable(error.status()))?;
            return Ok(Self { json: parse(&bytes)?, files: Vec::new() });
        }
        let mut parts = Multipart::from_request(request, &()).await.map_err(|error| unreadable(error.status()))?;
        let mut payload = Self::default();
        while let Some(part) = parts.next_field().await.map_err(|error| unreadable(error.status()))? {
            let number = part.name().and_then(|name| name.strip_prefix("files[")?.strip_suffix(']')?.parse().ok());
            let name = part.file_name().map(str::to_owned);
            let bytes = part.bytes().await.map_err(|error| unreadable(error.status()))?;
            match name {
                Some(name) => payload.files.push(File { id: Id(number.unwrap_or_default()), ..File::new(name, bytes) }),
                None => payload.json = parse(&bytes)?,
            }
        }
        Ok(payload)
    }

    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Checked<T> {
        T::deserialize(&self.json).map_err(|error| Rejection::INVALID_FORM.blame(error.to_string()))
    }
}

/// Discord treats a null as an absent field, except where an edit clears something with it.
fn parse(bytes: &[u8]) -> Checked<Value> {
    if bytes.is_empty() {
        return Ok(Value::Null);
    }
    let mut json = serde_json::from_slice(bytes).map_err(|error| Rejection::INVALID_JSON.blame(error.to_string()))?;
    drop_nulls(&mut json);
    Ok(json)
}

fn drop_nulls(json: &mut Value) {
    match json {
        Value::Object(fields) => fields.retain(|name, value| {
            match name.as_str() {
                "content" if value.is_null() => *value = Value::from(""),
                "embeds" | "components" if value.is_null() => *value = Value::Array(Vec::new()),
                _ => drop_nulls(value),
            }
            !value.is_null()
        }),
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}

/// A body cut short is no mistake: the bot may have been killed while sending it.
fn unreadable(status: StatusCode) -> Rejection {
    match status {
        StatusCode::PAYLOAD_TOO_LARGE => Rejection::TOO_LARGE.blame("the request is over 25 MiB"),
        _ => Rejection::INVALID_JSON,
    }
}
