//! Making Discord misbehave.

use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;

use super::{gateway::GatewayFault, id::ChannelId, rest::Route, server::Sandbox, world::World};

/// A way for a request to fail. Only after [`Fault::ReplyLost`] has it taken effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// 429, to be retried after a second.
    RateLimited,
    /// 429, to be retried after this long.
    RateLimitedFor(Duration),
    /// 500.
    ServerError,
    /// 502, with a body that is not JSON.
    BadGateway,
    /// 403, Missing Permissions.
    Forbidden,
    /// 400, blocked by the filter for harmful links.
    Blocked,
    /// 400, Invalid Form Body, which names two fields and quotes the body.
    InvalidBody,
    /// No reply ever comes.
    Hang,
    /// The request takes effect, and the connection is cut before the reply.
    ReplyLost,
    /// Any refusal, by its HTTP status and Discord's error code.
    Refused { status: u16, code: u32 },
}

pub(super) enum Mishap {
    Fault(Fault),
    Before(BoxFuture<'static, ()>),
    After(BoxFuture<'static, ()>),
}

pub(super) struct Planned {
    route: Route,
    channel: Option<ChannelId>,
    times: usize,
    mishap: Mishap,
}

impl World {
    /// Uses up the first mishap planned for such a request.
    pub fn next_mishap(&mut self, route: Route, channel: Option<ChannelId>) -> Option<Mishap> {
        let applies = |plan: &&mut Planned| plan.route == route && (plan.channel.is_none() || plan.channel == channel);
        let (index, plan) = self.faults.iter_mut().enumerate().find(|(_, plan)| applies(plan))?;
        match plan.mishap {
            Mishap::Fault(fault) if plan.times > 1 => {
                plan.times -= 1;
                Some(Mishap::Fault(fault))
            }
            _ => Some(self.faults.remove(index).mishap),
        }
    }
}

/// Faults. Those planned for one route strike in the order in which they were planned.
impl Sandbox {
    /// Fails the next `times` requests on a route.
    pub fn fail(&self, route: Route, fault: Fault, times: usize) {
        self.plan(Planned { route, channel: None, times, mishap: Mishap::Fault(fault) });
    }

    /// Fails the next `times` requests on a route that name this channel.
    pub fn fail_in(&self, channel: ChannelId, route: Route, fault: Fault, times: usize) {
        self.plan(Planned { route, channel: Some(channel), times, mishap: Mishap::Fault(fault) });
    }

    /// Refuses the bot's edits in a channel for a while, as Discord does after a few edits of old messages (30046).
    pub fn cap_edits(&self, channel: ChannelId, time: Duration) {
        let until = Instant::now().checked_add(time);
        self.change(|world| _ = world.channels.entry(channel).and_modify(|channel| channel.edits_capped_until = until));
    }

    /// Runs `hook` in place of the next request on a route, which takes no effect and gets no reply.
    pub fn before(&self, route: Route, hook: impl Future<Output = ()> + Send + 'static) {
        self.plan(Planned { route, channel: None, times: 1, mishap: Mishap::Before(Box::pin(hook)) });
    }

    /// Runs `hook` once the next request on a route has taken effect, and holds its reply back until the hook ends.
    pub fn after(&self, route: Route, hook: impl Future<Output = ()> + Send + 'static) {
        self.plan(Planned { route, channel: None, times: 1, mishap: Mishap::After(Box::pin(hook)) });
    }

    fn plan(&self, plan: Planned) {
        if plan.times > 0 {
            self.change(|world| world.faults.push(plan));
        }
    }

    /// Cancels the faults and hooks that have not struck yet.
    pub fn clear_faults(&self) {
        self.change(|world| world.gateway.planned.clear());
        drop(self.change(|world| std::mem::take(&mut world.faults)));
    }

    /// Makes each request with files take this long to arrive, which counts against an interaction's deadline.
    pub fn slow_uploads(&self, by: Duration) {
        self.change(|world| world.upload_time = by);
    }

    /// Cuts the gateway. If it is `resumable`, what happens meanwhile is replayed; if not, that is lost.
    pub fn drop_gateway(&self, resumable: bool) {
        self.break_gateway(GatewayFault::Closed(Some(if resumable { 4000 } else { 4009 })));
    }

    /// Sends each interaction and reaction twice, or stops doing so. A second answer is then no violation.
    pub fn duplicate_events(&self, on: bool) {
        self.change(|world| world.gateway.duplicate_events = on);
    }

    /// Ages nonces, which last 2 minutes, and interaction tokens, which last 15.
    pub fn age(&self, by: Duration) {
        self.change(|world| world.aged = world.aged.saturating_add(by));
    }
}
