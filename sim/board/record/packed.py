"""The edition and the house rules, as the rulebook packs them for the engine."""

from typing import Annotated

import numpy as np

from pitchlab.sim.board.game import SKILL_COUNT, KickOff, Range, Roll, Stat
from pitchlab.sim.board.pitch.area import Area
from pitchlab.sim.board.pitch.geometry import SQUARES
from pitchlab.sim.board.record.features import Network
from pitchlab.sim.board.record.foresight import Effort
from pitchlab.sim.board.vocabulary import Quantity
from pitchlab.sim.jit.records import Fixed

MAX_EFFECTS = 768
MAX_PRAYERS = 16
MAX_SPELLS = 63  # Both casters' spells, and every card that is played at a set time.
MAX_HELD_CARDS = 63  # Those whose effects are in force for whoever holds them.
MAX_DECKS = 8
MAX_SPARE_TABLES = 8
MAX_AIMS = 16
MAX_TEMPLATE_SQUARES = 24
MAX_TOTAL = 40
RULER_SQUARES = 14
MAX_TERRAINS = 16
MAX_LOTS = 12
MAX_STATES = 63
MAX_COUNTERS = 16
MAX_WEATHERS = 24
MAX_EVENTS = 36
MAX_READING = 99  # Of a Quantity.
MAX_SKILLS_ASKED = 4
D66_WAYS = 36  # A D66 is held as one die of so many sides.

NO_EFFECT = 0  # Effect 0 is always blank, so it can be read like any other.
NO_FOLD = 0
BARE_GROUND = 0  # Terrain 0 is blank too.
EVERY_LOT = 0
ANY_WEATHER = -1
ANY_DISTANCE = 99
WHOEVER_CASTS = 2  # The owner of a spell's or a card's effects.


class Dice(Fixed):
    count: int
    sides: int


class Table(Fixed):
    dice: Dice
    results: Annotated[list[int], MAX_TOTAL + 1]  # By total; the ends repeat outwards.
    cuts: int  # A bit for each total whose result differs from the one below.
    changed: int  # A bit for each total whose result a watched rule changed.


class Selector(Fixed):
    who: int
    within: int
    around_target: bool  # With neither, distance is from the caster or the player concerned.
    around_ball: bool
    compares: bool
    higher: int  # If `compares`: the Stat in which they must beat that player.
    line: int  # They must be on this line through the centre.
    narrows: bool  # Whether it asks for any of these traits.
    excluded: int  # A mask of the players of other races and positions.
    without: Annotated[list[int], MAX_SKILLS_ASKED, np.int16]  # Skills that they must lack,
    having: Annotated[list[int], MAX_SKILLS_ASKED, np.int16]  # and of which they must have one.
    states: int  # Masks, or 0 for any.
    zones: int
    holding: int  # Of 0 for not having the ball, and 1 for having it.
    tallied: int  # Likewise, for a tally above 0.
    on_terrain: int  # Likewise.
    sideline: int  # If not 0, they must be within so many squares of one,
    edge: int  # or of the edge that the pointer points to,
    end_zone: int  # or of either end zone.
    at_least: Annotated[list[int], len(Stat), np.int8]
    at_most: Annotated[list[int], len(Stat), np.int8]
    pick: int
    among: int
    number: int  # How many are picked, with the dice.
    dice: Dice


class Effect(Fixed):
    when: int
    watches: int  # The bit of the moment at which an `each` sets off its effects, or 0.
    ends_at: int  # A mask of the moments that end it for the player concerned.
    flights: int  # The bit of the Flight of the ball that it alters, or 0.
    courses: int  # A mask of the Courses of the ball that it steers.
    family: int
    handler: int  # The number of the function that carries it out,
    fold: int  # and of the one that folds it into a player, or NO_FOLD.
    layer: int
    is_roll: bool
    options: int  # How many a coach can choose among.
    branches_end: int  # The effects below it come after it, and before this one.
    threat: float  # For an `each`: the odds that it does harm when its moment comes.
    is_counted_later: bool  # It fires with each roll or bounce that it alters, not as it starts.
    notes_weather: bool  # Each player keeps the weather in which it took hold of him.
    is_loan: bool  # It changes the weather until the end of the drive.
    weather: int
    prayer: int  # A bit of the match's `prayers` that must be set, or 0.
    lot: int  # The one that must have been drawn, or EVERY_LOT.
    card: int  # A bit of its owner's `held` cards that must be set, or 0.
    skill: int  # Unless it is NONE, a user's skill that somebody of its owner's must have.
    is_for_holders: bool  # It concerns each player who has that skill.
    is_followed: bool  # It is a standing effect whose players can change with any step.
    uses: int  # If not 0, it works only so many times
    period: int  # until this Until comes round,
    is_personal: bool  # for each player, or else for each team.
    counts_own_uses: bool  # A use is a roll that it alters, or an offer that is taken.
    terrain: int  # It is only for players on this, unless it is BARE_GROUND.
    of_stadium: bool  # A blind coach does not see it.
    owner: int
    watched: bool  # Whether it counts towards `fired`.
    is_core: bool  # In a forked match: the core game has it too.
    next: int
    whom: Selector
    reaches_dugout: bool

    only_if: Selector  # The player concerned must be one of these,
    on_squares: bool
    squares: Area  # and if `on_squares`, on one of these, in the home team's frame.
    left: Selector  # The square that he has just left must be in such a place,
    left_squares: Area  # and one of these, if `left.narrows`.
    ways: int  # A mask of Headings, of which his last step must have gone one. 0 is for any.
    naturals: int  # A mask of the casting rolls that it needs, or 0.
    turn_of: int  # A Who. It must be the turn of their team,
    kicking: int  # and theirs must have kicked off.
    quantities: int  # A mask of those that must lie between these.
    lows: Annotated[list[int], len(Quantity), np.int8]
    highs: Annotated[list[int], len(Quantity), np.int8]
    whose: int  # A Who, for the quantities of a team.
    counted: Selector  # For the quantity PLAYERS.
    counter: int  # Its rule's.
    # Masks, of which one must hold. 0 is for any.
    states: int
    ball_states: int
    phases: int  # Of 1 until a drive's first turn, and 0 from then on.
    arrivals: int
    ranges: int
    weathers: int
    actions: int
    causes: int
    rolls: int  # These three are of the roll that set it off.
    results: int
    totals: int
    tests_total: bool  # That roll, with its modifiers, must lie between these.
    lowest_total: int
    highest_total: int
    otherwise: int

    until: int
    subject: int  # A mask, a Stat, a Bonus or an effect, as the verb needs.
    amount: int
    minimum: int
    maximum: int
    halves: bool
    replaces: bool  # Its amount takes the place of a stat or a counter.
    dice: Dice
    once: bool
    skills: Annotated[list[int], SKILL_COUNT, np.int8]
    stats: Annotated[list[int], len(Stat), np.int8]
    pa: int
    exempt: int  # A mask of the Rolls for falls that a modifier to knock-downs leaves out.
    is_capped: bool  # A modifier takes AG no higher than the Stat `cap`.
    cap: int
    heading: int
    fans_out: bool  # The heading is the middle of the throw-in template.
    faces: int  # A mask of the natural rolls that it looks at again. 0 is for any.
    is_for_success: bool  # It looks again at a roll that has succeeded, and not at a failure.
    needs: int  # If not 0, a D6 must show this when it is used.
    one_die: bool  # Of a block, it re-rolls only one.
    names_coach: bool  # The coach of the team `plus` picks the square.
    site: int
    on_sites: bool
    sites: Area  # In the home team's frame.

    threshold: int  # A roll's target comes from `amount`, and from the Stat `subject`.
    highest: int  # It needs no more than this.
    rolls_under: bool  # Its branches are swapped, so `success` is still for a high roll.
    assisted: bool  # Tackle zones on him help and hinder.
    adds_players: bool
    plus: Selector  # If `adds_players`, a roll gets 1 for each of these on the pitch.
    added_quantities: int  # A mask.
    rerollable: bool
    ties: int  # In a roll-off: +1 if both win, and -1 if both lose.
    first_only: bool
    per_team: bool  # Once for each team, for which its first player stands.
    rolled_once: bool  # For the whole pitch, and not for each player.
    success: int  # Or the first row, or whatever else follows.
    failure: int

    armour: int
    injury: int
    blow: int  # Goes on one of those rolls, as Mighty Blow does.
    breaks_armour: bool
    hits_the_fallen: bool
    no_turnover: bool  # Only the fall of the carrier or the caster is a turnover.
    spares_armour: bool
    cause: int  # Of a knock-down.
    crashes: bool
    shoves: bool
    takes_carrier: bool
    must_catch: bool
    is_by_lot: bool  # The skill that it gives is drawn, and not chosen.
    stops_mover: bool  # If he is moving, its block is part of his action.

    dangers: int  # A mask,
    risk_of_success: float  # and their odds after each branch. With no roll, these are the same.
    risk_of_failure: float


class Template(Fixed):
    """One way to lay a template, for a caster who faces +1. Squares are nearest first."""

    size: int
    columns: Annotated[list[int], MAX_TEMPLATE_SQUARES, np.int8]
    rows: Annotated[list[int], MAX_TEMPLATE_SQUARES, np.int8]
    ranks: Annotated[list[int], MAX_TEMPLATE_SQUARES, np.int8]


class Spell(Fixed):
    """Or a card, which has no caster and no casting roll."""

    watched: int  # A mask of the teams for which it counts towards `fired`.
    needs: int
    contested: bool  # The casting roll adds the caster's lead in levels.
    naturals: int  # The cuts of the casting roll that its effects depend on.
    moments: int  # For a card, a mask.
    discards: int  # A mask of the cards that playing it uses up.
    is_hired: bool  # It is an inducement's card.
    aiming: int
    targets: int  # How many players it names.
    target: Selector
    needs_empty_square: bool
    aims: int
    templates: Annotated[list[Template], MAX_AIMS]
    success: int
    failure: int
    turns: int  # How many must end before all that it does for a while has been seen.
    takes_in_area: bool  # It works on several players who stand together.


class Deck(Fixed):
    cards: int  # A mask of places among the spells,
    held: int  # and one of held cards.
    blanks: int


class Terrain(Fixed):
    """Something on a square. Its effects are among the rest."""

    is_solid: bool
    is_wall: bool  # No pass or bounce gets through it.
    stops: Annotated[list[int], Range.TOO_FAR]  # What it needs to knock a pass down, or 0.
    hides_ball: bool
    is_entrance: bool
    number: int  # How many each coach places.
    scatter: int
    lot: int
    watched: bool
    risk: float  # That a player who comes into it suffers.


class Dungeon(Fixed):
    """A match on a map, with no kick-off, which the first touchdown wins."""

    starters: int  # 0 for an ordinary match.
    squares: Annotated[list[int], SQUARES, np.int8]  # The terrain, in the home team's frame.


class PackedPrayer(Fixed):
    until: int
    at_once: int  # The first of the effects that happen as it is answered.


class Rules(Fixed):
    switches: int  # A mask.
    skill_editions: Annotated[list[int], SKILL_COUNT, np.int8]
    bonus: Annotated[list[int], len(Roll)]  # The edition's standing modifier to each roll.
    accurate_catch: int
    range_bonus: Annotated[list[int], Range.TOO_FAR]
    ruler: Annotated[list[int], RULER_SQUARES * RULER_SQUARES]
    rerolls_in_turn: int
    weather: Table
    calm_weather: int
    weather_is_fixed: bool
    gust: int  # How many times a change to calm weather scatters the kick.
    kick_off: Table
    events: Annotated[list[int], len(KickOff) + MAX_EVENTS]  # The first effect of each.
    injury: Table
    # That a natural injury roll reaches each total, and that each bonus takes a player off.
    injury_odds: Annotated[list[float], MAX_TOTAL + 2]
    removal_odds: Annotated[list[float], 2 * MAX_TOTAL + 1]
    knock_out_total: int  # The lowest of each.
    casualty_total: int
    casualty: Table
    spare_table_count: int
    spare_tables: Annotated[list[Table], MAX_SPARE_TABLES]  # A lasting effect brings each.
    decks: Annotated[list[Deck], MAX_DECKS]
    has_own_skills: bool
    effect_count: int
    spells: Annotated[list[Spell], MAX_SPELLS]
    prayer_count: int
    # The home team's, and then the visitors'.
    prayers: Annotated[list[PackedPrayer], 2 * MAX_PRAYERS]
    follows_carrier: bool  # Some standing effect is for whoever holds the ball,
    follows_play: bool  # or hangs on the turn, the score or who kicked off.
    follows_players: bool  # Some is for those in a place or a state.
    follows_actions: bool  # Some effect ends as an action starts or ends.
    totals_read: int  # A mask of the moments at which some effect asks what the dice showed.
    reverse_side: int  # The state in which the pitch's second side is up, as a mask.
    turns_in_half: int
    counts_all_fans: bool
    has_old_events: bool  # The kick-off events are as the 3rd edition had them.
    is_walled: bool
    lot_weights: Annotated[list[int], MAX_LOTS + 1]
    terrain_count: int  # Besides bare ground.
    terrains: Annotated[list[Terrain], MAX_TERRAINS + 1]
    dungeon: Dungeon
    network: Network
    efforts: Annotated[list[Effort], 2]
    hazard_count: int
    hazards: Annotated[list[int], MAX_EFFECTS, np.int16]  # The effects that have dangers.
    # For a fork: the place here of each effect that the core game has, or NO_EFFECT.
    core_effects: Annotated[list[int], MAX_EFFECTS, np.int16]
    effects: Annotated[list[Effect], MAX_EFFECTS]  # Last, so that a copy can stop at the blanks.
