//! What each button, menu and form does.

use itertools::Itertools;

use super::{forms, import, look, options, show, whose, whose::new_character};
use crate::{
    cards::{Card, Suit},
    discord::interaction::{Answer, ControlInput, Handled, Interaction, unknown_control},
    engine::{Error, Target},
    games::mortals::{
        posts::{
            Act, View, builder, builder::DeckChoice, call, face, files, files::Format, flip, notes, odds, party,
            session, sheet, words,
        },
        rules::{Attempt, Campaign, CharacterId, Move, Refusal, SessionWords, Sheet, Who, Whom, choose},
    },
    ids::TableId,
    posts::{Form, Post, Present, Reply, Route},
};

const FORMATS: [Format; 2] = [Format::Json, Format::Csv];

pub async fn press(interaction: &Interaction, route: &Route, action: Act, input: &ControlInput) -> Handled {
    use Act as Do;
    let press = Press { interaction, route, input };
    let is_form = input.is_form();
    let chosen = match action {
        Do::Mine => return press.page(|view| Ok(Campaign::hand(view))).await,
        Do::Prefer => {
            interaction.engine().users().pick_table(&interaction.request, route.table).await?;
            let chosen = Post::text("I'll use this character outside campaigns. Give your command again.");
            return press.page(|view| Ok(chosen.clone().followed_by(sheet::post(view.find(&Who::Mine)?, view)))).await;
        }
        Do::Party(page) => return press.page(|view| Ok(party::post(page, view))).await,
        Do::ExportParty => return press.files(|view| Ok(files::export(view.sheets(), &FORMATS, view))).await,
        Do::Export(id) => {
            return press.files(|view| Ok(files::export([view.find(&Who::Id(id))?], &FORMATS, view))).await;
        }
        Do::Open => return press.sheet(CharacterId(input.pick()?), sheet::post).await,
        Do::Sheet(id) => return press.sheet(id, sheet::post).await,
        Do::Odds(id, suit) => return press.sheet(id, |sheet, view| odds::post(sheet, suit, view)).await,
        Do::Manage(id) => return press.own_page(id, |sheet, view| Ok(sheet::manage(sheet, view))).await,
        Do::AskRetire(id) => return press.own_page(id, |sheet, view| Ok(sheet::ask_retire(sheet, view))).await,
        Do::Builder(id) => return press.own_page(id, builder::open).await,
        Do::Pick { of, menu, kept } => return press.tick(of, menu, kept).await,
        Do::Options(id) => return press.own_page(id, flip::private).await,
        Do::PickNote(id) => {
            return match input.pick() {
                Ok(card) => press.own_form(id, |sheet, view| Ok(notes::form_for_one(sheet, card, view))).await,
                Err(_) => press.own_page(id, |sheet, view| Ok(notes::page(sheet, None, view))).await,
            };
        }
        Do::Upgrades(id) => {
            let from = input.pick().ok();
            return press.own_page(id, |sheet, view| Ok(odds::upgrades(sheet, from, view))).await;
        }
        Do::Preview(id, from) => {
            let to = input.pick()?;
            return press.own_page(id, |sheet, view| Ok(odds::preview(sheet, sheet.upgrade(from, to)?, view))).await;
        }
        Do::Opponents(id) => {
            let picked = input.pick().ok().map(CharacterId);
            let rival = |view: &View| view.rivals(Some(id)).find(|rival| Some(rival.id) == picked);
            return press.own_page(id, |sheet, view| Ok(sheet::opponents(sheet, rival(view), view))).await;
        }

        Do::Hooks(place) => return press.page(|view| Ok(notes::hooks(place, view))).await,
        Do::Share(id) => {
            let public = |view: &View| Ok(sheet::public(view.controlled(&Who::Id(id))?.named(), &view.public()));
            return Ok(Answer::Reply(Reply::Public(look(interaction, press.target(), public).await?), None));
        }
        Do::Next(id, suit, secret) => return press.next_flip(id, suit, secret).await,
        Do::Import(draft, ..) => return import::preview_again(interaction, route.table, draft).await,
        Do::Apply { draft, shown, how } => return import::confirm(interaction, route, draft, shown, how).await,
        // An earlier release's button does not say which sheet it showed.
        Do::Retire(id) if route.stamp.is_none() => {
            return press.own_page(id, |sheet, view| Ok(sheet::ask_retire(sheet, view))).await;
        }

        Do::Difficulty(of) => {
            let cards = input.pick()?;
            return press.gm_form(|view| call::form(of, cards, view)).await;
        }
        Do::Call(of, cards) if !is_form => return press.gm_form(|view| call::form(of, cards, view)).await,
        Do::NextSession if !is_form => return press.gm_form(|view| session::next_form(route, view)).await,
        Do::NameSession if !is_form => return press.gm_form(session::naming_form).await,
        Do::Notes(id, from) if !is_form => {
            return press.own_form(id, |sheet, view| Ok(notes::form(sheet, from, view))).await;
        }
        Do::Face(id) if !is_form => return press.own_form(id, |sheet, view| Ok(face::form(sheet.named(), view))).await,
        Do::Create if !is_form => return Ok(Answer::Form(builder::form("Make your character", route.clone()))),
        Do::Npc if !is_form => return Ok(Answer::Form(builder::form("Make an NPC", route.clone()))),
        Do::Rename(id) if !is_form => {
            return press.own_form(id, |sheet, view| Ok(sheet::rename_form(sheet, view))).await;
        }
        Do::Edit(id) if !is_form => return press.own_form(id, |sheet, view| Ok(party::edit_form(sheet, view))).await,
        Do::Tell(id) if !is_form => return press.own_form(id, |_, _| Ok(flip::story_form(route.clone()))).await,
        Do::Note(id, card) if !is_form => {
            return press.own_form(id, |sheet, view| Ok(notes::form_for_one(sheet, card, view))).await;
        }
        Do::Upgrade(id, from, to) if !is_form => {
            return press
                .own_form(id, |sheet, view| Ok(odds::upgrade_form(sheet, sheet.upgrade(from, to)?, view)))
                .await;
        }

        Do::Create if route.table == TableId::default() => {
            return whose::create(interaction, Move::Create { name: press.text("name"), cards: press.deck()? }).await;
        }
        Do::Call(of, cards) => forms::call(input, of, cards)?,
        Do::NextSession => Move::Session(forms::session(input)),
        Do::NameSession => Move::NameSession(forms::session(input)),
        Do::Notes(id, _) => Move::Notes { who: Who::Id(id), notes: forms::notes(input) },
        Do::Face(id) => {
            Move::Portray { who: Who::Id(id), change: forms::face(interaction, route.table, id, input).await? }
        }
        Do::Fill(id) => Move::Fill { who: Who::Id(id), cards: press.cards()? },
        Do::BuyAnyway(id, from, to, draft) => {
            match interaction.engine().users().draft(&interaction.request, draft).await? {
                Some(story) => Move::Upgrade { who: Who::Id(id), from, to, story: serde_json::from_str(&story)? },
                None => return Err(Error::refuse("That was a day ago. Use `/character upgrade` again.")),
            }
        }
        Do::Repeat(id, suit, cards, secret) => {
            Move::Repeat { who: Who::Id(id), attempt: attempt(suit, Some(cards)), secret }
        }
        Do::Nameless(name, suit, cards, secret) => {
            Move::FlipAsAgain { name, attempt: attempt(suit, (cards > 0).then_some(cards)), secret }
        }
        Do::Proceed(how) => Move::Proceed { how, newcomer: interaction.request.person.name.clone() },
        Do::AnswerGroup(flips) => Move::AnswerGroup { group: route.prompt.ok_or_else(unknown_control)?, flips },
        Do::Create => Move::Create { name: press.text("name"), cards: press.deck()? },
        Do::Npc => Move::Npc { name: press.text("name"), cards: press.deck()? },
        Do::Rename(id) => Move::Rename { who: Who::Id(id), name: press.text("name") },
        Do::Edit(id) => Move::Edit { who: Who::Id(id), edit: forms::edit(input)? },
        Do::Tell(id) | Do::Extra(id) => {
            let chosen = Move::Extra { who: Who::Id(id), story: input.field("story") };
            let picture = interaction.illustration(input).await?;
            return interaction.play_illustrated::<Campaign>(press.target(), chosen, &picture).await;
        }
        Do::Note(id, card) => Move::Note { who: Who::Id(id), card, text: press.text("text") },
        Do::Upgrade(id, from, to) => Move::Upgrade { who: Who::Id(id), from, to, story: press.text("story") },
        Do::Claim => interaction.check_may_host().await.map(|_| Move::Claim)?,
        Do::Use(id) => Move::Use { who: Who::Id(id) },
        Do::Retire(id) => Move::Retire { who: Who::Id(id) },
        Do::Auto(id) => Move::Keep { who: Who::Id(id), cards: None },
        Do::Flip(id, suit) => press.flip(Who::Id(id), suit, None, false),
        Do::FlipAs { suit, cards, secret } => {
            interaction.engine().users().pick_table(&interaction.request, route.table).await?;
            press.flip(Who::Mine, suit, cards, secret)
        }
        Do::Again(id) => Move::Again { who: Who::Id(id) },
        Do::Reroll(id, source) => Move::Reroll { who: Who::Id(id), using: Some(source) },
        Do::Judge(id, allow) => Move::Judge { who: Who::Id(id), allow },
        Do::Contest(id, opponent, suit) => {
            Move::Contest { who: Who::Id(id), opponent: Who::Id(opponent), attempt: attempt(suit, None) }
        }
        Do::Answer(suit) => {
            Move::Answer { call: route.prompt.ok_or_else(unknown_control)?, suit, cards: input.pick().ok() }
        }
        Do::Decline => Move::Decline { call: route.prompt.ok_or_else(unknown_control)? },
        Do::Stand(id) => Move::Accept { who: id },
        Do::Session => Move::Session(SessionWords::default()),
        Do::Award(id) => {
            let (suit, amount) = press.suit_and_number()?;
            Move::Award { whom: whom(id), suit, amount: amount.into(), reason: None }
        }
        Do::Request(id) => {
            let (suit, cards) = press.suit_and_number()?;
            Move::Request { whom: whom(id), attempt: attempt(suit, Some(cards)), secret: false }
        }
        Do::Injure(id) => Move::Injure { who: Who::Id(id), cards: 1, reason: None },
        Do::Heal(id) => Move::Heal { who: Who::Id(id), cards: 1, reason: None },
    };
    press.play(chosen).await
}

/// A finished world's button, which makes a character in the campaign that goes on from it.
pub async fn create_after_world(interaction: &Interaction, world: &Route, input: &ControlInput) -> Handled {
    let campaign = interaction.engine().tables().sequel_of(world.table).await?;
    let campaign = campaign.ok_or_else(|| {
        Error::refuse(
            "No running campaign draws on this world. Its GM can let it join one, or start one here with `/gm claim`.",
        )
    })?;
    press(interaction, &Route::new(campaign, None, &Act::Create), Act::Create, input).await
}

fn whom(id: Option<CharacterId>) -> Whom {
    id.map_or(Whom::Party, |id| Whom::One(Who::Id(id)))
}

fn attempt(suit: Suit, cards: Option<u8>) -> Attempt {
    Attempt { suit, cards, purpose: None }
}

struct Press<'a> {
    interaction: &'a Interaction,
    route: &'a Route,
    input: &'a ControlInput,
}

impl Press<'_> {
    /// A control that was offered to someone with no table yet names none.
    fn target(&self) -> Target {
        if self.route.table == TableId::default() { new_character() } else { self.route.into() }
    }

    async fn play(&self, chosen: Move) -> Handled {
        self.interaction.play::<Campaign>(self.target(), chosen).await
    }

    async fn page(&self, draw: impl Fn(&View) -> Result<Post, Refusal> + Send + Sync) -> Handled {
        show(self.interaction, self.target(), draw).await
    }

    async fn files(&self, draw: impl Fn(&View) -> Result<Post, Refusal> + Send + Sync) -> Handled {
        Ok(Answer::Apart(look(self.interaction, self.target(), draw).await?))
    }

    async fn sheet(&self, id: CharacterId, draw: impl Fn(&Sheet, &View) -> Post + Send + Sync) -> Handled {
        self.page(|view| Ok(draw(view.find(&Who::Id(id))?, view))).await
    }

    async fn own_page(
        &self,
        id: CharacterId,
        draw: impl Fn(&Sheet, &View) -> Result<Post, Refusal> + Send + Sync,
    ) -> Handled {
        self.page(|view| draw(view.controlled(&Who::Id(id))?, view)).await
    }

    async fn own_form(
        &self,
        id: CharacterId,
        draw: impl Fn(&Sheet, &View) -> Result<Form, Refusal> + Send + Sync,
    ) -> Handled {
        Ok(Answer::Form(
            look(self.interaction, self.target(), |view| draw(view.controlled(&Who::Id(id))?, view)).await?,
        ))
    }

    async fn gm_form(&self, draw: impl Fn(&View) -> Form + Send + Sync) -> Handled {
        let form = |view: &View| if view.is_gm() { Ok(draw(view)) } else { Err(Refusal::NotGm) };
        Ok(Answer::Form(look(self.interaction, self.target(), form).await?))
    }

    /// A suit under someone else's flip is for the presser's own character, wherever that is.
    async fn next_flip(&self, id: CharacterId, suit: Suit, secret: bool) -> Handled {
        let plays = |view: &View| Ok(view.sheet(id).is_some_and(|sheet| view.plays(sheet)));
        let (target, who) = match look(self.interaction, self.target(), plays).await? {
            true => (self.target(), Who::Id(id)),
            false => (whose::playing(Act::FlipAs { suit, cards: None, secret }), Who::Mine),
        };
        self.interaction.play::<Campaign>(target, self.flip(who, suit, None, secret)).await
    }

    fn cards(&self) -> Result<Vec<Card>, Error> {
        Ok(self.input.picks().iter().map(|pick| pick.parse()).try_collect()?)
    }

    /// Saves the builder's draft if it is a legal choice, and otherwise shows it with what is wrong.
    async fn tick(&self, id: CharacterId, menu: usize, kept: u64) -> Handled {
        let picked = self.cards()?;
        let read = |view: &View| {
            let sheet = view.controlled(&Who::Id(id))?;
            let pool = view.pool_of(sheet)?;
            let draft = DeckChoice { pool, kept }.with(menu, &picked);
            let fault = choose(pool, &draft.cards()).err().map(|_| builder::post(sheet, pool, Some(draft), view));
            Ok((draft.cards(), fault))
        };
        match look(self.interaction, self.target(), read).await? {
            (_, Some(unsaved)) => Ok(Answer::private(unsaved)),
            (cards, None) => self.play(Move::Keep { who: Who::Id(id), cards: Some(cards) }).await,
        }
    }

    fn flip(&self, who: Who, suit: Suit, cards: Option<u8>, secret: bool) -> Move {
        Move::Flip {
            who,
            attempt: attempt(suit, cards),
            secret,
            newcomer: self.interaction.request.person.name.clone(),
        }
    }

    fn suit_and_number(&self) -> Result<(Suit, u8), Error> {
        words::read_suit_and_number(&self.input.pick::<String>()?).ok_or_else(unknown_control)
    }

    fn text(&self, field: &str) -> String {
        self.input.field(field).unwrap_or_default()
    }

    fn deck(&self) -> Result<Option<Vec<Card>>, Error> {
        options::deck(self.input.field("cards").as_deref())
    }
}
