//! The automa's imagination. Its stories are cues: a line for the people at the table to build on.

use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{
    cards::Suit,
    games::beginning::rules::{CATEGORIES, PAGE_ENTRIES, SEATS, Sheet, Topic, setup::STARTING_TRAITS},
    ids::Seat,
};

/// Choices, split by `|`.
type Table = &'static str;

const ENTRIES: Table = "🌋|🌙|🐍|🕯️|🌊|🥚|🔥|🪞|🐝|⚖️|🌾|🗝️|🦴|🌀|🧵|🔔|salt|hunger|a locked door|the first winter|echo|\
    rust|a borrowed name|smoke|roots|a debt|low tide|clockwork|an open eye|ash|milk|a long stair|thunder|sleep|\
    a spiral|footprints|glass|the last seed";

const EPITHETS: Table = "Patient|Drowned|Unblinking|Hollow|Laughing|Ninefold|Sleeping|Unfinished|Burning|Silent|\
    Wandering|Hungry|Gilded|Inverted|Weeping|First";

/// One table for each seat, so that two automas never share a name.
const BEINGS: [Table; SEATS.len()] = [
    "Loom|Tide|Orchard|Equation|Lantern|Whale|Hearth|Choir",
    "Engine|Serpent|Garden|Ledger|Mountain|Moth|Well|Dreamer",
    "Wheel|Egg|River|Theorem|Furnace|Heron|Mirror|Shepherd",
];

/// A trait is a beginning and an ending.
const fn trait_parts(suit: Suit) -> [Table; 2] {
    match suit {
        Suit::Hearts => [
            "A promise of|Dreams of|Plain proof of|Songs about|A taste of|Rumours of|Visions of|The comfort of",
            "a second life|perfect order|rain in season|debts forgiven|the dead at peace|a hidden pattern|\
             justice to come|never being alone",
        ],
        Suit::Clubs => [
            "Barefoot|Sleepless|Exiled|Masked|Quarrelling|Penitent|Tattooed|Runaway",
            "astronomers|midwives|ferrymen|beekeepers|tax collectors|gravediggers|princesses|mapmakers",
        ],
        Suit::Spades => [
            "Flooded|Cliffside|Candlelit|Abandoned|Floating|Underground|Roadside|Snowbound",
            "libraries|markets|observatories|bathhouses|salt mines|granaries|schoolrooms|lighthouses",
        ],
        Suit::Diamonds => [
            "Never refuse|Always question|Keep count of|Give thanks for|Share|Never speak of|Make room for|Remember",
            "a stranger's gift|your dreams|the first harvest|old griefs|what you owe|the night sky|bad news|\
             what is broken",
        ],
    }
}

const fn scenes(suit: Suit) -> Table {
    match suit {
        Suit::Hearts => {
            "A grieving town asks each faith for one reason to hope.|Rival preachers reach the same square at noon.|\
             A wonder is seen in the sky, and everyone claims it.|A dying queen will hear one last argument.|\
             A child asks why there is anything at all."
        }
        Suit::Clubs => {
            "A wedding joins two families who worship differently.|A beloved teacher changes sides.|\
             Rival pilgrims are snowed into one inn.|An army must choose whose banner to carry.|\
             Twins inherit one house and two creeds."
        }
        Suit::Spades => {
            "Two shrines are planned for the same hilltop.|The river moves, and the border with it.|\
             Diggers find an older temple under the new one.|A new port has room for one school.|\
             The only well for miles is declared holy, twice."
        }
        Suit::Diamonds => {
            "A judge must rule on an act that one creed demands and another forbids.|\
             In a famine, keeping the law means going hungry.|A lost page of scripture turns up.|\
             A council meets to fix the calendar.|A thief pleads that it was a sacred duty."
        }
    }
}

const fn cues(about: Topic) -> Option<Table> {
    Some(match about {
        Topic::Expansion => {
            "Traders carry the word over the pass.|A small prophecy comes true.|A doubter returns, changed.|\
             It starts as a children's rhyme.|A hard winter makes people listen.|Someone finally writes it down."
        }
        Topic::Bid => {
            "The faithful pour into the streets.|An old oath is called in.|They stake their good name on a sign.|\
             The bells ring all night.|The elders open the sealed room."
        }
        Topic::Defeat => {
            "The promised sign never comes.|The crowd drifts off before the sermon ends.|A schism does the rest.|\
             The young stop learning the words.|The offerings are found in a priest's cellar."
        }
        Topic::Postponement => {
            "A storm scatters both crowds, for now.|A truce is sworn until the harvest.|\
             The question is sent to a council that never meets.|The rivals withdraw by night, leaving their fires lit."
        }
        Topic::Setback => {
            "The quarrel sickens everyone who watched it.|A plague comes, and no creed can explain it.|\
             Each side proves the other wrong."
        }
        Topic::Dissolution => {
            "The last believer forgets to light the lamp.|It lingers only as a figure of speech.|\
             Its temples make excellent barns.|Its holy days become market days, and nobody asks why."
        }
        Topic::Rebirth => {
            "One believer was left, and one was enough.|Something stirs under the ashes.|\
             The exiles come home with a new song."
        }
        Topic::Victory => {
            "In time nobody calls it a belief: it is simply how things are.|\
             Every child learns it before learning to walk.|The stars, looked at closely, turn out to agree."
        }
        Topic::Scene | Topic::Embellishment => return None,
    })
}

fn pick(table: Table, rng: &mut impl Rng) -> &'static str {
    table.split('|').collect::<Vec<_>>().choose(rng).copied().unwrap_or(table)
}

/// Each line of a page has its own share of the table, so that no page gets a word twice.
pub fn entry(line: usize, rng: &mut impl Rng) -> String {
    ENTRIES.split('|').skip(line).step_by(PAGE_ENTRIES).choose(rng).unwrap_or_default().into()
}

pub fn new_trait(suit: Suit, rng: &mut impl Rng) -> String {
    trait_parts(suit).map(|table| pick(table, rng)).join(" ")
}

pub fn sheet(seat: Seat, rng: &mut impl Rng) -> Sheet {
    let name = format!("The {} {}", pick(EPITHETS, rng), pick(BEINGS[seat.index() % BEINGS.len()], rng));
    let doubled: Vec<Suit> = CATEGORIES.sample(rng, STARTING_TRAITS - CATEGORIES.len()).copied().collect();
    let mut traits = Vec::new();
    for suit in CATEGORIES {
        let wanted = traits.len() + 1 + usize::from(doubled.contains(&suit));
        while traits.len() < wanted {
            let candidate = (suit, new_trait(suit, rng));
            if !traits.contains(&candidate) {
                traits.push(candidate);
            }
        }
    }
    Sheet { name, traits }
}

pub fn scene(suit: Suit, rng: &mut impl Rng) -> String {
    pick(scenes(suit), rng).into()
}

pub fn cue(about: Topic, rng: &mut impl Rng) -> Option<String> {
    cues(about).map(|table| pick(table, rng).into())
}
