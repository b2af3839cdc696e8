//! A post's JSON, from strings and a list of asks to spans.

use std::{cmp::Reverse, mem, ops::Range};

use serde::Deserialize;
use serde_json::{Value, json};

use super::words::Known;

#[derive(Deserialize)]
struct OldAsk {
    words: String,
    until: Value,
}

/// Words of the post, and what ends each request that they make.
struct Ask {
    words: String,
    untils: Vec<Value>,
}

pub fn convert(post: &mut Value, known: &Known) {
    let Some(fields) = post.as_object_mut() else { return };
    let old: Vec<OldAsk> = fields.remove("asks").and_then(|asks| serde_json::from_value(asks).ok()).unwrap_or_default();
    let mut asks: Vec<Ask> = Vec::new();
    for OldAsk { words, until } in old {
        match asks.iter_mut().find(|ask| ask.words == words.trim()) {
            Some(ask) => ask.untils.push(until),
            None => asks.push(Ask { words: words.trim().into(), untils: vec![until] }),
        }
    }
    let plain = |words: &str| known.spans(words);
    // An ask was looked for in the text, and then from the last panel to the first.
    replace(post, "text", |words| with_asks(words, &mut asks, known));
    for panel in each(post, "panels").rev() {
        let is_story = panel["is_story"] == true;
        replace(panel, "body", |words| if is_story { known.story(words) } else { with_asks(words, &mut asks, known) });
        replace(panel, "title", plain);
        panel.get_mut("drawing").into_iter().for_each(|drawing| replace(drawing, "alt", plain));
        each(panel, "fields").for_each(|field| ["name", "value"].into_iter().for_each(|it| replace(field, it, plain)));
    }
    for row in each(post, "rows") {
        each(row, "Buttons").for_each(|button| replace(button, "label", plain));
        let Some(menu) = row.get_mut("Menu") else { continue };
        replace(menu, "placeholder", plain);
        for choice in each(menu, "choices") {
            replace(choice, "label", plain);
            replace(choice, "description", plain);
        }
    }
    post["untils"] = asks.into_iter().flat_map(|ask| ask.untils).collect();
}

fn each<'a>(parent: &'a mut Value, list: &str) -> impl DoubleEndedIterator<Item = &'a mut Value> + use<'a> {
    parent.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten()
}

fn replace(parent: &mut Value, field: &str, spans: impl FnOnce(&str) -> Vec<Value>) {
    if let Some(words) = parent.get_mut(field) {
        *words = spans(words.as_str().unwrap_or_default()).into();
    }
}

/// Takes from `asks` those that the block holds.
fn with_asks(block: &str, asks: &mut Vec<Ask>, known: &Known) -> Vec<Value> {
    let mut placed = Vec::new();
    asks.retain_mut(|ask| {
        let start = block.rfind(&ask.words).filter(|_| !ask.words.is_empty());
        placed.extend(start.map(|start| (start..start + ask.words.len(), mem::take(&mut ask.untils))));
        start.is_none()
    });
    placed.sort_by_key(|(place, _)| (place.start, Reverse(place.end)));
    nested(block, 0..block.len(), &placed, known)
}

/// Each ask comes before those that it holds.
fn nested(block: &str, mut within: Range<usize>, mut asks: &[(Range<usize>, Vec<Value>)], known: &Known) -> Vec<Value> {
    let mut spans = Vec::new();
    while let [(place, untils), later @ ..] = asks {
        // Of two asks that overlap, the second keeps what is its own.
        let place = place.start.max(within.start)..place.end.clamp(within.start, within.end);
        let inner;
        (inner, asks) = later.split_at(later.iter().take_while(|(other, _)| other.end <= place.end).count());
        spans.extend(known.spans(&block[within.start..place.start]));
        spans.push(json!({ "ask": [untils, nested(block, place.clone(), inner, known)] }));
        within.start = place.end;
    }
    spans.extend(known.spans(&block[within]));
    spans
}
