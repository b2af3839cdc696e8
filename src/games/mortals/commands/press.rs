//! What each button, menu and form does.

use itertools::Itertools;

use super::{duel, forms, import, look, options, show, tracker, whose, whose::new_character};
use crate::{
    cards::{Card, Suit},
    discord::interaction::{Answer, ControlInput, Handled, Interaction, unknown_control},
    engine::{Error, Target},
    games::mortals::{
        posts::{
            Act, CharacterAct, FlipAct, FormAct, GmAct, OwnPageAct, PageAct, Response, Secrecy, TendAct, View,
            belongings, builder, builder::DeckChoice, call, face, files, files::SheetFormat, flip, notes, odds, party,
            session, sheet, solo, words,
        },
        rules::{Attempt, Campaign, CharacterId, Move, Refusal, Sheet, Who, Whom, choose},
    },
    ids::{PromptId, TableId},
    posts::{Form, Post, Present, Reply, Route, Verdict, say},
};

const FORMATS: [SheetFormat; 2] = [SheetFormat::Json, SheetFormat::Csv];

pub async fn press(interaction: &Interaction, route: &Route, act: Act, input: &ControlInput) -> Handled {
    let press = Press { interaction, route, input };
    let answer = match act {
        Act::Flip(act) => press.make_flip(act).await,
        Act::Page(act) => press.show_page(act).await,
        Act::OwnPage(act) => press.show_own_page(act).await,
        Act::Form(act) if input.is_form() => press.submit_form(act).await,
        Act::Form(act) => press.open_form(act).await,
        Act::Character(act) => press.act_on_character(act).await,
        Act::Council(act) => super::council::press(interaction, route, act, input).await,
        Act::Tracker(act) => tracker::press(interaction, route, act, input).await,
        Act::Gm(act) => press.run_campaign(act).await,
        Act::Tend(act) => press.tend(act).await,
        Act::Duel(act) => Box::pin(duel::press(interaction, route, act, input)).await,
    }?;
    Ok(duel::follow_up(interaction, answer).await)
}

/// A finished world's button, which makes a character in the campaign that goes on from it.
pub async fn create_after_world(interaction: &Interaction, world: &Route, input: &ControlInput) -> Handled {
    let campaign = interaction.engine().tables().sequel_of(world.table).await?;
    let campaign = campaign.ok_or_else(|| Error::refuse(say!("mortals-refused-no-sequel")))?;
    press(interaction, &Route::new(campaign, None, &FormAct::Create), FormAct::Create.into(), input).await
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

/// One handler for each group of controls.
impl Press<'_> {
    async fn make_flip(&self, act: FlipAct) -> Handled {
        let chosen = match act {
            FlipAct::Flip(id, suit) => self.flip(Who::Id(id), suit, None, Secrecy::Open),
            FlipAct::FlipAs { suit, cards, secrecy } => {
                self.prefer_this_table().await?;
                self.flip(Who::Mine, suit, cards, secrecy)
            }
            FlipAct::Repeat { who, suit, cards, secrecy } => {
                Move::Repeat { who: Who::Id(who), attempt: attempt(suit, Some(cards)), secret: secrecy.into() }
            }
            FlipAct::Next { who, suit, secrecy } => return self.next_flip(who, suit, secrecy).await,
            FlipAct::Nameless { name, suit, cards, secrecy } => {
                Move::FlipAsAgain { name, attempt: attempt(suit, cards.exact()), secret: secrecy.into() }
            }
            FlipAct::Proceed(how) => Move::Proceed { how, newcomer: self.interaction.request.person.name.clone() },
            FlipAct::Answer(suit) => Move::Answer { call: self.prompt()?, suit, cards: self.input.pick().ok() },
            FlipAct::AnswerGroup(response) => {
                Move::AnswerGroup { group: self.prompt()?, flips: response == Response::Flip }
            }
            FlipAct::Reroll(id, source) => Move::Reroll { who: Who::Id(id), using: Some(source) },
            FlipAct::Extra(id) => return self.extra_card(id).await,
            FlipAct::Stand(id) => Move::Accept { who: id },
        };
        self.play(chosen).await
    }

    async fn show_page(&self, act: PageAct) -> Handled {
        match act {
            PageAct::Mine => self.page(|view| Ok(Campaign::hand(view))).await,
            PageAct::Prefer => {
                self.prefer_this_table().await?;
                let chosen = Post::text(say!("mortals-option-preferred"));
                self.page(|view| Ok(chosen.clone().followed_by(sheet::post(view.find(&Who::Mine)?, view)))).await
            }
            PageAct::Party(page) => self.page(|view| Ok(party::post(page, view))).await,
            PageAct::Open => self.sheet(CharacterId(self.input.pick()?), sheet::post).await,
            PageAct::Sheet(id) => self.sheet(id, sheet::post).await,
            PageAct::Odds(id, suit) => self.sheet(id, |sheet, view| odds::post(sheet, suit, view)).await,
            PageAct::Hooks(place) => self.page(|view| Ok(notes::hooks(place, view))).await,
            PageAct::Export(id) => {
                self.files(|view| Ok(files::export([view.find(&Who::Id(id))?], &FORMATS, view))).await
            }
            PageAct::ExportParty => self.files(|view| Ok(files::export(view.lasting_sheets(), &FORMATS, view))).await,
        }
    }

    async fn show_own_page(&self, act: OwnPageAct) -> Handled {
        match act {
            OwnPageAct::Manage(id) => self.own_page(id, |sheet, view| Ok(sheet::manage(sheet, view))).await,
            OwnPageAct::AskRetire(id) => self.own_page(id, |sheet, view| Ok(sheet::ask_retire(sheet, view))).await,
            OwnPageAct::Builder(id) => self.own_page(id, builder::open).await,
            OwnPageAct::PickNote(id) => match self.input.pick() {
                Ok(card) => self.own_form(id, |sheet, view| Ok(notes::form_for_one(sheet, card, view))).await,
                Err(_) => self.own_page(id, |sheet, view| Ok(notes::page(sheet, None, view))).await,
            },
            OwnPageAct::Upgrades(id) => {
                let from = self.input.pick().ok();
                self.own_page(id, |sheet, view| Ok(odds::upgrades(sheet, from, view))).await
            }
            OwnPageAct::Preview(id, from) => {
                let to = self.input.pick()?;
                self.own_page(id, |sheet, view| Ok(odds::preview(sheet, sheet.upgrade(from, to)?, view))).await
            }
            OwnPageAct::Options(id) => self.own_page(id, flip::private).await,
            OwnPageAct::Opponents(id) => {
                let picked = self.input.pick().ok().map(CharacterId);
                let rival = |view: &View| view.rivals(Some(id)).find(|rival| Some(rival.id) == picked);
                self.own_page(id, |sheet, view| Ok(sheet::opponents(sheet, rival(view), view))).await
            }
            OwnPageAct::Share(id) => {
                if look(self.interaction, self.target(), |view| Ok(view.is_unshown(id))).await? {
                    return self.play(Move::Show { who: Who::Id(id) }).await;
                }
                let public = |view: &View| Ok(sheet::public(view.controlled(&Who::Id(id))?.named(), &view.public()));
                Ok(Answer::Reply(Reply::Public(look(self.interaction, self.target(), public).await?), None))
            }
        }
    }

    async fn open_form(&self, act: FormAct) -> Handled {
        match act {
            FormAct::Create => {
                Ok(Answer::Form(builder::form(say!("mortals-option-character-form"), self.route.clone())))
            }
            FormAct::Npc => Ok(Answer::Form(builder::form(say!("mortals-option-npc-form"), self.route.clone()))),
            FormAct::Rename(id) => self.own_form(id, |sheet, view| Ok(sheet::rename_form(sheet, view))).await,
            FormAct::Edit(id) => self.own_form(id, |sheet, view| Ok(party::edit_form(sheet, view))).await,
            FormAct::Face(id) => self.own_form(id, |sheet, view| Ok(face::form(sheet.named(), view))).await,
            FormAct::Belongings(id) => self.own_form(id, |sheet, view| Ok(belongings::form(sheet, view))).await,
            FormAct::Note(id, card) => {
                self.own_form(id, |sheet, view| Ok(notes::form_for_one(sheet, card, view))).await
            }
            FormAct::Notes { of, from } => self.own_form(of, |sheet, view| Ok(notes::form(sheet, from, view))).await,
            FormAct::Upgrade { of, from, to } => {
                self.own_form(of, |sheet, view| Ok(odds::upgrade_form(sheet, sheet.upgrade(from, to)?, view))).await
            }
            FormAct::Tell(id) => self.own_form(id, |_, _| Ok(flip::story_form(self.route.clone()))).await,
            FormAct::Call { on, cards } => self.gm_form(|view| call::form(on, cards, view)).await,
            FormAct::NextSession => self.gm_form(|view| session::next_form(self.route, view)).await,
            FormAct::NameSession => self.gm_form(session::naming_form).await,
        }
    }

    async fn submit_form(&self, act: FormAct) -> Handled {
        let Self { interaction, route, input } = *self;
        let chosen = match act {
            FormAct::Create => {
                let create = Move::Create { name: self.text("name"), cards: self.deck()? };
                if route.table == TableId::default() {
                    return whose::create(interaction, create).await;
                }
                create
            }
            FormAct::Npc => Move::Npc { name: self.text("name"), cards: self.deck()? },
            FormAct::Rename(id) => Move::Rename { who: Who::Id(id), name: self.text("name") },
            FormAct::Edit(id) => {
                Move::Edit { who: Who::Id(id), edit: forms::edit(input, interaction.request.language)? }
            }
            FormAct::Face(id) => {
                Move::Portray { who: Who::Id(id), change: forms::face(interaction, route.table, id, input).await? }
            }
            FormAct::Belongings(id) => {
                Move::Equip { who: Who::Id(id), items: self.text(belongings::ITEMS).lines().map(Into::into).collect() }
            }
            FormAct::Note(id, card) => Move::Note { who: Who::Id(id), card, text: self.text("text") },
            FormAct::Notes { of, .. } => Move::Notes { who: Who::Id(of), notes: forms::notes(input) },
            FormAct::Upgrade { of, from, to } => {
                Move::Upgrade { who: Who::Id(of), from, to, story: self.text("story") }
            }
            FormAct::Tell(id) => return self.extra_card(id).await,
            FormAct::Call { on, cards } => forms::call(input, on, cards)?,
            FormAct::NextSession => Move::Session(forms::session(input)),
            FormAct::NameSession => Move::NameSession(forms::session(input)),
        };
        self.play(chosen).await
    }

    async fn act_on_character(&self, act: CharacterAct) -> Handled {
        let Self { interaction, route, .. } = *self;
        let chosen = match act {
            CharacterAct::Use(id) => Move::Use { who: Who::Id(id) },
            CharacterAct::Retire(id) => Move::Retire { who: Who::Id(id) },
            CharacterAct::Auto(id) => Move::Keep { who: Who::Id(id), cards: None },
            CharacterAct::Pick { of, menu, kept } => return self.tick(of, menu, kept).await,
            CharacterAct::Fill(id) => Move::Fill { who: Who::Id(id), cards: self.cards()? },
            CharacterAct::BuyAnyway { of, from, to, draft } => {
                let story = interaction.engine().users().draft(&interaction.request, draft).await?;
                let story = story.ok_or_else(|| Error::refuse(say!("mortals-refused-upgrade-lapsed")))?;
                Move::Upgrade { who: Who::Id(of), from, to, story: serde_json::from_str(&story)? }
            }
            CharacterAct::Contest { who, opponent, suit } => {
                Move::Contest { who: Who::Id(who), opponent: Who::Id(opponent), attempt: attempt(suit, None) }
            }
            CharacterAct::Decline => Move::Decline { call: self.prompt()? },
            CharacterAct::Apply { draft, shown, how } => {
                return import::confirm(interaction, route, draft, shown, how).await;
            }
        };
        self.play(chosen).await
    }

    async fn tend(&self, act: TendAct) -> Handled {
        let (TendAct::Wound(id) | TendAct::Mend(id) | TendAct::Earn(id)) = act;
        if self.input.is_form() {
            self.play(forms::tending(self.input, act)?).await
        } else {
            self.own_form(id, |sheet, view| solo::form(act, sheet, view)).await
        }
    }

    async fn run_campaign(&self, act: GmAct) -> Handled {
        let chosen = match act {
            GmAct::Claim => {
                self.interaction.check_may_host().await?;
                Move::Claim
            }
            GmAct::Judge(id, verdict) => Move::Judge { who: Who::Id(id), allow: verdict == Verdict::Allow },
            GmAct::Award(id) => {
                let (suit, amount) = self.suit_and_number()?;
                Move::Award { whom: whom(id), suit, amount: amount.into(), reason: None }
            }
            GmAct::Difficulty(on) => return self.open_form(FormAct::Call { on, cards: self.input.pick()? }).await,
            GmAct::EndScene => Move::EndScene { scene: self.prompt()? },
            GmAct::Injure(id) => Move::Injure { whom: whom(Some(id)), cards: 1, reason: None },
            GmAct::Heal(id) => Move::Heal { whom: whom(Some(id)), cards: 1, reason: None },
        };
        self.play(chosen).await
    }
}

/// What the handlers share.
impl Press<'_> {
    fn prompt(&self) -> Result<PromptId, Error> {
        self.route.prompt.ok_or_else(unknown_control)
    }

    async fn prefer_this_table(&self) -> Result<(), Error> {
        self.interaction.engine().users().pick_table(&self.interaction.request, self.route.table).await
    }

    /// Draws an extra card, or tells its story if this is a form.
    async fn extra_card(&self, id: CharacterId) -> Handled {
        let chosen = Move::Extra { who: Who::Id(id), story: self.input.field("story") };
        let picture = self.interaction.illustration(self.input).await?;
        self.interaction.play_illustrated::<Campaign>(self.target(), chosen, &picture).await
    }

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
    async fn next_flip(&self, id: CharacterId, suit: Suit, secrecy: Secrecy) -> Handled {
        let plays = |view: &View| Ok(view.sheet(id).is_some_and(|sheet| view.plays(sheet)));
        let (target, who) = if look(self.interaction, self.target(), plays).await? {
            (self.target(), Who::Id(id))
        } else {
            (whose::playing(FlipAct::FlipAs { suit, cards: None, secrecy }), Who::Mine)
        };
        self.interaction.play::<Campaign>(target, self.flip(who, suit, None, secrecy)).await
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

    fn flip(&self, who: Who, suit: Suit, cards: Option<u8>, secrecy: Secrecy) -> Move {
        Move::Flip {
            who,
            attempt: attempt(suit, cards),
            secret: secrecy.into(),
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
        options::deck(self.input.field("cards").as_deref(), self.interaction.request.language)
    }
}
