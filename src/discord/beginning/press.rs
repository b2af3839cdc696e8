//! What a button, a menu or a form asks for.

use itertools::Itertools;

use super::unreadable;
use crate::{
    cards::Card,
    discord::{
        commands::unknown_control,
        exchange::{Exchange, Given, Handled},
    },
    engine::{Target, Trouble},
    present::{
        Form, Post, Present, Route,
        beginning::{Act, Picked, Scene, forms, legacy, lists},
        clip, limits,
    },
    rules::{
        TextKind,
        beginning::{self as rules, Beginning, CATEGORIES, Move, Refusal, Sheet, parse_traits, worth_keeping},
        gods::{self, Gods},
    },
};

enum Intent {
    Play(Move),
    Open(Form),
    Show(Post),
}

pub async fn press(exchange: &Exchange, route: &Route, act: Act, given: &Given) -> Handled {
    if act == Act::World {
        return build_world(exchange, route).await;
    }
    let intent = match plain_move(&act, given)? {
        Some(chosen) => Intent::Play(chosen),
        None => {
            let read = |scene: &Scene| intent(&act, given, scene).map_err(|why| Beginning::explain(&why, scene).into());
            exchange.look::<Beginning, _>(route, read).await?
        }
    };
    match intent {
        Intent::Play(chosen) => exchange.play::<Beginning>(route, chosen).await,
        Intent::Open(form) => exchange.open(form),
        Intent::Show(post) => exchange.show(post),
    }
}

/// The move, where the press alone says what it is.
fn plain_move(act: &Act, given: &Given) -> Result<Option<Move>, Trouble> {
    let field = |name: &str| given.field(name).unwrap_or_default();
    let story = given.field(forms::STORY);
    let pick = || given.picks().first().ok_or_else(unknown_control);
    Ok(Some(match *act {
        Act::Join => Move::Join,
        Act::Automa(seat) => Move::SeatAutoma { seat: Some(seat) },
        Act::Confirm => Move::Confirm,
        Act::Bank => Move::Bank,
        Act::Draw => Move::Draw,
        Act::LockBest => Move::Lock { cards: Vec::new() },
        Act::KeepNone => Move::Keep { cards: Vec::new() },
        Act::Skip => Move::Skip,
        Act::Give(to) => Move::Give { to },
        Act::OfferDraw => Move::Exchange(rules::Exchange::Draw),
        Act::OfferBank => Move::Exchange(rules::Exchange::Bank),
        Act::OfferDecline => Move::Exchange(rules::Exchange::Decline),
        Act::OfferSwap => Move::Exchange(rules::Exchange::Swap(pick()?.parse().map_err(unreadable)?)),
        Act::Forfeit => Move::Fold { forfeit: Some(pick()?.parse().map_err(unreadable)?) },
        Act::Twilight => Move::CallTwilight,
        _ if !given.is_form() => return Ok(None),
        Act::Entry => Move::Inspire { text: given.field(forms::TEXT), picture: None },
        Act::Sheet => {
            let lists = CATEGORIES.map(|suit| field(&forms::list_name(suit)));
            Move::WriteSheet(Sheet::from_lists(&field(forms::NAME), lists.each_ref().map(String::as_str)))
        }
        Act::Expand(suit) => Move::Expand { suit, text: field(forms::TEXT), story },
        Act::Scene(first) => Move::SetScene { first, story },
        Act::Bid(raise, ref picked) => Move::Bid { raise, traits: picked.0.clone(), story },
        Act::Tell => Move::Narrate { story },
        Act::AddTo(turn, about) => Move::AddTo { turn, about, story: field(forms::STORY) },
        _ => return Err(unknown_control()),
    }))
}

fn intent(act: &Act, given: &Given, scene: &Scene) -> Result<Intent, Refusal> {
    if let Act::Icons(page) = *act {
        return Ok(Intent::Show(lists::icons(scene, page)));
    }
    let (seat, secrets) = scene.mine.ok_or(Refusal::NotSeated)?;
    Ok(match *act {
        Act::Lock => Intent::Play(Move::Lock { cards: cards_at(&secrets.hand, given)? }),
        Act::Keep => Intent::Play(Move::Keep { cards: cards_at(&secrets.hand, given)? }),
        Act::KeepBest => Intent::Play(Move::Keep { cards: worth_keeping(&secrets.hand) }),
        Act::Entry => Intent::Open(forms::entry(scene, seat)?),
        Act::Sheet => Intent::Open(forms::sheet(scene, seat)?),
        Act::Expand(suit) => Intent::Open(forms::expand(scene, seat, suit)?),
        Act::Scene(first) => Intent::Open(forms::setting(scene, seat, first)?),
        Act::Bid(raise, ref picked) => Intent::Open(forms::bid(scene, seat, raise, picked.clone())?),
        Act::Pay(raise, page, ref earlier) => {
            let (terms, latest) = (scene.table.terms(seat)?, parse_traits(&given.picks().join(" "))?);
            let picked = Picked(earlier.0.iter().copied().chain(latest).unique().collect());
            let may_go_on = terms.reserve.len() > limits::CHOICES && picked.0.len() < Picked::MOST;
            match forms::bid(scene, seat, raise, picked.clone()) {
                Err(Refusal::WrongPayment { .. }) if may_go_on => {
                    Intent::Show(lists::payments(scene, &terms, page, &picked))
                }
                form => Intent::Open(form?),
            }
        }
        Act::Tell => Intent::Open(forms::tell(scene, seat)?),
        Act::AddTo(turn, about) => Intent::Open(forms::add_to(scene, seat, turn, about)?),
        Act::Payments(page, ref picked) => {
            Intent::Show(lists::payments(scene, &scene.table.terms(seat)?, page, picked))
        }
        Act::Forfeits(page) => {
            let terms = scene.table.terms(seat)?;
            match terms.forfeits()? {
                [only] => Intent::Play(Move::Fold { forfeit: Some(only.id) }),
                _ => Intent::Show(lists::forfeits(scene, &terms, page)?),
            }
        }
        _ => Intent::Show(Beginning::hand(scene)),
    })
}

/// A menu of cards gives their positions in the hand.
fn cards_at(hand: &[Card], given: &Given) -> Result<Vec<Card>, Refusal> {
    let card = |position: &String| hand.get(position.parse::<usize>().ok()?).copied();
    given.picks().iter().map(card).collect::<Option<_>>().ok_or(Refusal::NotNow)
}

async fn build_world(exchange: &Exchange, route: &Route) -> Handled {
    let read = |scene: &Scene| match scene.mine {
        Some(_) => legacy(scene).ok_or_else(unknown_control),
        None => Err(Trouble::refuse("That is for this game's players. `/gods start` opens a world of your own.")),
    };
    let legacy = exchange.look::<Beginning, _>(route, read).await?;
    let name = clip(&format!("The world of {}", legacy.god), TextKind::Name.limit());
    exchange.play::<Gods>(Target::New(Vec::new()), gods::Move::Open { name, ages: None, legacy: Some(legacy) }).await
}
