//! Reading one of Discord's long lists, such as a channel's messages, a page at a time.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use serenity::{
    all::GenericId,
    http::{LightMethod, Route},
};

use super::{Call, Failure, Sender};
use crate::discord::model::Identified;

/// The most that Discord lists at once.
const PAGE: usize = 100;

/// Which way a list is read, and the id to go on from. `None` starts at that end of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    Before(Option<u64>),
    After(Option<u64>),
}

impl Cursor {
    fn parameter(self) -> Option<(&'static str, String)> {
        match self {
            Self::Before(id) => Some(("before", id?.to_string())),
            Self::After(id) => Some(("after", id?.to_string())),
        }
    }

    /// Where to go on after this page, unless it was the last.
    fn past(self, page: &[Box<RawValue>]) -> Option<Self> {
        if page.len() < PAGE {
            return None;
        }
        // Discord lists messages newest first, whichever way they are read, and users oldest first.
        let ids = page.iter().filter_map(|item| Identified::<GenericId>::deserialize(&**item).ok());
        let ids = ids.map(|item| item.id.get());
        Some(match self {
            Self::Before(_) => Self::Before(Some(ids.min()?)),
            Self::After(_) => Self::After(Some(ids.max()?)),
        })
    }
}

/// A list that is being read. Its requests give way to all posts, and are tried again after a passing failure.
pub struct Pages<'a> {
    sender: &'a Sender,
    route: Route<'a>,
    filter: Option<(&'static str, String)>,
    /// `None` once the list has ended.
    cursor: Option<Cursor>,
    pages_left: usize,
    is_urgent: bool,
}

impl<'a> Pages<'a> {
    pub fn new(sender: &'a Sender, route: Route<'a>, start: Cursor) -> Self {
        Self { sender, route, filter: None, cursor: Some(start), pages_left: usize::MAX, is_urgent: false }
    }

    pub fn at_most(self, pages: usize) -> Self {
        Self { pages_left: pages, ..self }
    }

    /// Adds a parameter to each request.
    pub fn filtered(self, name: &'static str, value: String) -> Self {
        Self { filter: Some((name, value)), ..self }
    }

    /// For a list that a post waits for. Each request queues as a post does, and is made once.
    pub fn urgent(self) -> Self {
        Self { is_urgent: true, ..self }
    }

    /// The next page, in Discord's order. An item that cannot be read is left out, and costs no other.
    pub async fn next<T: DeserializeOwned>(&mut self) -> Result<Option<Vec<T>>, Failure> {
        let (Some(cursor), 1..) = (self.cursor, self.pages_left) else { return Ok(None) };
        let limit = ("limit", PAGE.to_string());
        let query = [self.filter.clone(), Some(limit), cursor.parameter()].into_iter().flatten().collect();
        let page: Vec<Box<RawValue>> = if self.is_urgent {
            self.sender.send(Call::new(LightMethod::Get, self.route).query(query)).await?
        } else {
            self.sender.get_when_idle(self.route, query).await?
        };
        self.cursor = cursor.past(&page);
        self.pages_left -= 1;
        let items: Vec<T> = page.iter().filter_map(|item| T::deserialize(&**item).ok()).collect();
        if items.len() < page.len() {
            tracing::warn!(items = page.len() - items.len(), "could not parse part of a list");
        }
        Ok(Some(items))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(ids: impl Iterator<Item = u64>) -> Vec<Box<RawValue>> {
        ids.map(|id| RawValue::from_string(format!(r#"{{"id":"{id}"}}"#)).unwrap()).collect()
    }

    #[test]
    fn reading_goes_on_from_the_far_end_of_a_full_page() {
        let oldest_first = page(101..=200);
        let newest_first = page((101..=200).rev());
        assert_eq!(Cursor::Before(None).past(&newest_first), Some(Cursor::Before(Some(101))));
        assert_eq!(Cursor::After(Some(100)).past(&newest_first), Some(Cursor::After(Some(200))));
        assert_eq!(Cursor::After(None).past(&oldest_first), Some(Cursor::After(Some(200))));
        assert_eq!(Cursor::After(None).past(&oldest_first[1..]), None);
    }
}
