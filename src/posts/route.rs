//! What a control's `custom_id` says: `scope:table:prompt:action`, with the action as JSON.
//!
//! A stamp follows the prompt, behind a `~`. A form's id ends with a digest of its contents, behind a `#`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Action, Stamp, limits};
use crate::ids::{PromptId, TableId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    pub scope: char,
    pub table: TableId,
    /// A control with a prompt goes stale when that prompt closes. One without always works.
    pub prompt: Option<PromptId>,
    /// A control with a stamp makes no move once the thing that it acts on has changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stamp: Option<Stamp>,
    action: String,
}

impl Route {
    pub fn new<A: Action>(table: TableId, prompt: Option<PromptId>, action: &A) -> Self {
        let action = serde_json::to_string(action).unwrap_or_default();
        Self { scope: A::SCOPE, table, prompt, stamp: None, action }.checked()
    }

    /// The same control with another action. It is only for handling a press, so it need not fit an id.
    pub fn with_action<A: Action>(&self, action: &A) -> Self {
        Self { scope: A::SCOPE, action: serde_json::to_string(action).unwrap_or_default(), ..*self }
    }

    pub fn stamped(self, stamp: Option<Stamp>) -> Self {
        Self { stamp, ..self }.checked()
    }

    /// The id of a form that holds these contents. A phone that has seen an id before shows what that form held then.
    pub fn form_id(&self, contents: Stamp) -> String {
        let id = format!("{self}#{:08x}", contents.0);
        debug_assert!(id.chars().count() <= limits::CUSTOM_ID, "{id} is too long");
        // If anything must go, it is the end of the digest, which nothing reads.
        id.chars().take(limits::CUSTOM_ID).collect()
    }

    fn checked(self) -> Self {
        debug_assert!(self.to_string().chars().count() <= limits::CUSTOM_ID, "{self} is too long");
        self
    }

    /// The scope and the kind of action, without its values, for the log.
    pub fn name(&self) -> String {
        format!("{}:{}", self.scope, self.action.split('"').nth(1).unwrap_or_default())
    }

    pub fn action<A: Action>(&self) -> Option<A> {
        (self.scope == A::SCOPE).then(|| serde_json::from_str(&self.action).ok())?
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prompt = self.prompt.map(|prompt| prompt.0.to_string()).unwrap_or_default();
        let stamp = self.stamp.map(|stamp| format!("~{:x}", stamp.0)).unwrap_or_default();
        write!(f, "{}:{}:{prompt}{stamp}:{}", self.scope, self.table.0, self.action)
    }
}

impl FromStr for Route {
    type Err = ();

    fn from_str(custom_id: &str) -> Result<Self, ()> {
        // A `#` in an action is inside a string, so a quote follows it.
        let digested = custom_id.rsplit_once('#').filter(|(_, digest)| digest.chars().all(|it| it.is_ascii_hexdigit()));
        let mut parts = digested.map_or(custom_id, |(route, _)| route).splitn(4, ':');
        let mut next = || parts.next().ok_or(());
        let scope = next()?.parse().map_err(drop)?;
        let table = TableId(next()?.parse().map_err(drop)?);
        let occasion = next()?;
        let (prompt, stamp) = match occasion.split_once('~') {
            Some((prompt, stamp)) => (prompt, Some(Stamp(u32::from_str_radix(stamp, 16).map_err(drop)?))),
            None => (occasion, None),
        };
        let prompt = match prompt {
            "" => None,
            number => Some(PromptId(number.parse().map_err(drop)?)),
        };
        Ok(Self { scope, table, prompt, stamp, action: next()?.into() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Example {
        Pick { page: u8 },
        Find(String),
    }

    impl Action for Example {
        const SCOPE: char = 'x';
    }

    #[test]
    fn a_form_s_id_names_its_route_with_a_digest_or_without() {
        for action in [Example::Pick { page: 2 }, Example::Find("#beef".into())] {
            let route = Route::new(TableId(7), None, &action);
            let id = route.form_id(Stamp(255));
            assert_eq!(id, format!("{route}#000000ff"));
            assert_eq!([id.parse(), route.to_string().parse()], [Ok(route.clone()), Ok(route)]);
        }
    }

    #[test]
    fn the_posted_format_is_pinned() {
        let posted = r#"x:7:12:{"Pick":{"page":2}}"#;
        assert_eq!(Route::new(TableId(7), Some(PromptId(12)), &Example::Pick { page: 2 }).to_string(), posted);
        assert_eq!(posted.parse::<Route>().unwrap().action(), Some(Example::Pick { page: 2 }));
        let stamped = Route::new(TableId(7), None, &Example::Pick { page: 2 }).stamped(Some(Stamp(255)));
        assert_eq!(stamped.to_string(), r#"x:7:~ff:{"Pick":{"page":2}}"#);
        assert_eq!(stamped.to_string().parse(), Ok(stamped));
        for foreign in ["", "x:7:~:1", "again", "x:seven::1", "x:7:-1:1", "xx:7::1"] {
            assert_eq!(foreign.parse::<Route>(), Err(()));
        }
    }
}
