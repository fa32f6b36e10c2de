"""Packs rules' effects, spells and cards into the engine's flat tables."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from pitchlab.sim.board.game import AWAY, HOME, Skill
from pitchlab.sim.board.record.packed import (
    ANY_WEATHER,
    BARE_GROUND,
    EVERY_LOT,
    MAX_PRAYERS,
    MAX_READING,
    NO_EFFECT,
    WHOEVER_CASTS,
    Rules,
)
from pitchlab.sim.board.record.packed import Effect as PackedEffect
from pitchlab.sim.board.vocabulary import Of, Quantity, Until, When, Who
from pitchlab.sim.jit.bits import has_bit, mask_of
from pitchlab.sim.rulebook.basics.values import DiceCode, normalise
from pitchlab.sim.rulebook.effects.base import PERIODS, Effect, Effects, groups_of
from pitchlab.sim.rulebook.effects.groups import Traits
from pitchlab.sim.rulebook.effects.results import result_words
from pitchlab.sim.rulebook.effects.verbs import branching, lasting
from pitchlab.sim.rulebook.effects.verbs.built_in import TableRows
from pitchlab.sim.rulebook.effects.verbs.spells_and_terrain import OWN_TERRAIN
from pitchlab.sim.rulebook.files.edition_rules import Prayer
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.game.skills import SKILL_GROUPS, AnySkill
from pitchlab.sim.rulebook.model.rules.rule import OF_THE_FIELD, PLACING_KINDS, Rule
from pitchlab.sim.rulebook.model.rules.terrains import Ground
from pitchlab.sim.rulebook.packing.players import excluded_by, pack_players
from pitchlab.sim.rulebook.packing.risks import risk_of
from pitchlab.sim.rulebook.packing.spells import pack_spell
from pitchlab.sim.rulebook.packing.tables import pack_spare_table
from pitchlab.sim.rulebook.packing.terrain import note_dangers, pack_dungeon, pack_ground

_ROLES = Who.having(Of.ROLE)
_OF_ROLLS = {"cause", "range", "nth"}  # These keys of a standing effect's `if` never change.
_WITH_AN_ACTION = (Until.END_OF_ACTION, Until.NEXT_ACTIVATION, Until.END_OF_NEXT_ACTIVATION)


@dataclass(frozen=True)
class _Source:
    """Where an effect comes from, and what it stands under."""

    rule: Rule
    family: Rule  # Whose states and counter it shares.
    watched: bool = False
    weather: int = ANY_WEATHER
    owner: int = HOME
    prayer: int = 0
    lot: int = EVERY_LOT
    terrain: int = BARE_GROUND
    card: int = 0
    skill: int = Skill.NONE
    moment: When = When.CALLED
    table: int = NO_EFFECT  # The roll whose results it stands under,
    watch: int = NO_EFFECT  # the `each`,
    turns: int = NO_EFFECT  # and the roll that is made for several.


class EffectPacker:
    """`origins` gives the rule and the effect behind each packed one. The lists name the rest."""

    def __init__(self, rules: Rules, fixture: Fixture) -> None:
        self._rules, self.fixture = rules, fixture
        self._decks: dict[str, int] = {}
        self.origins: dict[int, tuple[Rule, Effect]] = {}
        self.spells: list[Rule] = []
        self.held_cards: list[Rule] = []
        self.terrains = [""]
        self._kinds: dict[str, int] = {}
        self._states: dict[tuple[str, str], int] = {}
        self._counters: dict[str, int] = {}
        rules.effect_count = NO_EFFECT + 1

    def add_rule(self, rule: Rule, weather: int = ANY_WEATHER, owner: int = HOME) -> None:
        """A caster fires with each cast, so his own effects are not counted."""
        watched = rule.id in self.fixture.watched and rule.kind != "caster"
        lots = [lot.id for lot, _ in self.fixture.random_rules]
        lot = lots.index(rule.id) + 1 if rule.id in lots else EVERY_LOT
        family = next((each for each in self.fixture.rules if rule in each.weathers), rule)
        source = _Source(rule, family, watched, weather, owner, lot=lot)
        taught = replace(source, watched=False)  # A skill has fired when it acts.
        self._add_standing(taught if rule.lesson else source, rule.lesson or rule.effects)
        for event in rule.events:
            self._add_event(replace(source, rule=event))
        if rule.terrain and rule.kind in PLACING_KINDS:
            terrain = self._rules.terrains[self.own_terrain(source)]
            terrain.number, terrain.lot = rule.terrain.number, lot
        if rule.dungeon:
            kinds = {
                mark: self._add_terrain(source, each) for mark, each in rule.dungeon.legend.items()
            }
            pack_dungeon(self._rules, rule.dungeon, kinds)

    def add_skill(self, rule: Rule) -> None:
        """A user's skill is packed for either team, whose holders of it are then its owner's."""
        self._rules.has_own_skills = True
        for side in (HOME, AWAY):
            source = _Source(
                rule, rule, rule.id in self.fixture.watched, owner=side, skill=rule.skill
            )
            self._add_standing(source, rule.effects)

    def add_event(self, event: Rule) -> None:
        """A kick-off event that is no rule's own."""
        self._add_event(_Source(event, event))

    def _add_event(self, source: _Source) -> None:
        numbers = result_words(When.KICK_OFF, [event.id for event in self.fixture.events])
        first = self._add_chain(source, source.rule.effects)
        self._rules.events[numbers[normalise(source.rule.id)]] = first

    def add_spell(self, rule: Rule, family: Rule | None = None) -> int:
        """Pack a spell or a card once, for whoever casts it, and return its place."""
        place, source = len(self.spells), _Source(rule, family or rule, owner=WHOEVER_CASTS)
        self.spells.append(rule)
        spell = self._rules.spells[place]
        pack_spell(spell, rule, self.fixture)
        spell.discards = 1 << place
        spell.success = self._add_chain(source, rule.success + rule.effects)
        spell.failure = self._add_chain(source, rule.failure)
        return place

    def add_hand(self, rule: Rule) -> int:
        """An inducement's cards, of which one may be played for each use. Returns a mask."""
        return sum(self._add_use(rule) for _ in range(rule.uses))

    def _add_use(self, rule: Rule) -> int:
        places = [self.add_spell(card, rule) for card in rule.each_card]
        for spell in (self._rules.spells[place] for place in places):
            spell.discards, spell.is_hired = mask_of(places), True
            spell.watched = (rule.id in self.fixture.watched) << HOME
        return mask_of(places)

    def add_prayers(self, prayers: Sequence[Prayer]) -> None:
        """Each is packed for either team."""
        self._rules.prayer_count = len(prayers)
        for side in (HOME, AWAY):
            for index, prayer in enumerate(prayers, start=side * MAX_PRAYERS):
                source = _Source(prayer, prayer, owner=side, prayer=1 << index)
                self._add_standing(source, prayer.effects)
                self._rules.prayers[index].until = prayer.lasts
                self._rules.prayers[index].at_once = self._add_chain(source, prayer.success)

    def _add_held_card(self, card: Rule, deck: Rule) -> int:
        """It is packed for either team. Returns its place."""
        place = len(self.held_cards)
        self.held_cards.append(card)
        for side in (HOME, AWAY):
            self._add_standing(_Source(card, deck, owner=side, card=1 << place), card.effects)
        return place

    def deck_number(self, rule: Rule) -> int:
        if rule.id not in self._decks:
            deck = self._rules.decks[self._decks.setdefault(rule.id, len(self._decks))]
            cards = rule.each_card
            deck.cards = mask_of([self.add_spell(card, rule) for card in cards if card.play])
            deck.held = mask_of([self._add_held_card(card, rule) for card in cards if card.is_held])
            deck.blanks = rule.blank_count
        return self._decks[rule.id]

    def add_spare_table(self, rows: TableRows, weather: Callable[[str], int]) -> int:
        place = self._rules.spare_table_count
        self._rules.spare_table_count += 1
        pack_spare_table(self._rules.spare_tables[place], self.fixture, rows, weather)
        return place

    def counter_of(self, rule: Rule) -> int:
        return self._counters.setdefault(rule.id, len(self._counters))

    def own_terrain(self, source: _Source) -> int:
        assert source.rule.terrain is not None
        if source.rule.id not in self._kinds:
            self._kinds[source.rule.id] = self._add_terrain(source, source.rule.terrain)
        return self._kinds[source.rule.id]

    def _add_terrain(self, source: _Source, ground: Ground) -> int:
        kind = self._rules.terrain_count = len(self.terrains)
        self.terrains.append(ground.name or source.rule.title)
        terrain = self._rules.terrains[kind]
        pack_ground(terrain, ground)
        terrain.watched = source.watched
        terrain.risk = risk_of(ground.effects, self.fixture.referred_to)
        self._add_standing(
            _Source(source.rule, source.family, source.watched, terrain=kind), ground.effects
        )
        return kind

    def state_mask(self, rule: Rule, names: Iterable[str]) -> int:
        keys = [(rule.id, normalise(name)) for name in names]
        return mask_of([self._states.setdefault(key, len(self._states)) for key in keys])

    def _add_standing(self, source: _Source, effects: Effects) -> None:
        for effect in effects:
            if not isinstance(effect, Effect):
                continue
            when = effect.when or When.ALWAYS
            index = self._add(replace(source, moment=when), effect, when)
            if source.family.kind in (*OF_THE_FIELD, "weather") and source.terrain == BARE_GROUND:
                note_dangers(self._rules, index, effect)

    def _add_chain(self, source: _Source, effects: Effects) -> int:
        first = NO_EFFECT
        for effect in reversed(effects):
            assert isinstance(effect, Effect)
            index = self._add(source, effect, When.CALLED)
            self._rules.effects[index].next, first = first, index
        return first

    def _new(self) -> tuple[int, PackedEffect]:
        index = self._rules.effect_count
        self._rules.effect_count += 1
        return index, self._rules.effects[index]

    def _add_rows(self, source: _Source, rows: Sequence[tuple[Iterable[int], Effects]]) -> int:
        first = NO_EFFECT
        for totals, effects in reversed(rows):
            index, row = self._new()
            row.subject, row.next, first = mask_of(totals), first, index
            row.success = self._add_chain(source, effects)
        return first

    def _add_branches(self, source: _Source, effect: Effect, index: int) -> None:
        packed = self._rules.effects[index]
        packed.otherwise = self._add_chain(source, effect.otherwise)
        is_for_several = not packed.rolled_once and packed.whom.who != Who.PLAYER
        if isinstance(effect, branching.Branching) and is_for_several:
            source = replace(source, turns=index)
        if rows := effect.rows():
            table = index if isinstance(effect, branching.RollOn) else source.table
            packed.success = self._add_rows(replace(source, table=table), rows)
        else:
            if isinstance(effect, lasting.Watch):
                source = replace(source, watch=index, moment=effect.each)
            packed.success = self._add_chain(
                source, _branch(effect, "success", "effects", "winner", "do", "may")
            )
            packed.failure = self._add_chain(source, _branch(effect, "failure", "loser"))
            if packed.rolls_under:
                packed.success, packed.failure = packed.failure, packed.success

    def _note_what_to_follow(self, effect: Effect, packed: PackedEffect) -> None:
        """What the referee must fold afresh as play goes on."""
        rules, who = self._rules, packed.whom.who
        rules.follows_actions |= packed.until in _WITH_AN_ACTION or effect.period == "action"
        if packed.when == When.ALWAYS:
            moves = any(group.changes_with_play for group in groups_of(effect).values())
            moves |= packed.is_for_holders and bool(
                effect.if_ and effect.if_.model_fields_set - _OF_ROLLS
            )
            packed.is_followed = moves or packed.whom.narrows
            rules.follows_players |= moves
            rules.follows_carrier |= who == Who.CARRIER
            rules.follows_play |= who in _ROLES or bool(effect.if_ and effect.if_.follows_play)

    def _add(self, source: _Source, effect: Effect, when: When) -> int:
        index, packed = self._new()
        self.origins[index] = (source.rule, effect)
        packed.when, packed.weather = when, source.weather
        packed.owner, packed.watched, packed.prayer = source.owner, source.watched, source.prayer
        packed.lot, packed.terrain = source.lot, source.terrain
        packed.card, packed.skill = source.card, source.skill
        packed.is_for_holders = source.skill != Skill.NONE and not _is_for_a_side(effect)
        packed.uses, packed.period = effect.most_uses, PERIODS[effect.period]
        packed.is_personal, packed.counts_own_uses = "player" in effect.per, effect.counts_own_uses
        packed.of_stadium = source.family.kind in OF_THE_FIELD and source.terrain == BARE_GROUND
        packed.until = vars(effect).get("until") or Until.END_OF_MATCH
        packed.family, packed.handler = effect.handler
        packed.is_roll = isinstance(effect, branching.RollFor)
        packed.options = max(1, len(effect.rows()))
        if isinstance(effect, lasting.Watch):
            packed.threat = risk_of(effect.effects, {})
        if isinstance(effect, lasting.Lasting):
            packed.fold, packed.layer = packed.handler, effect.layer
            packed.ends_at = mask_of(effect.or_until)
        pack_players(packed, effect, source.rule, source.moment, self.fixture)
        packed.lows, packed.highs = [-MAX_READING] * len(Quantity), [MAX_READING] * len(Quantity)
        links = _Links(self, source)
        if effect.if_:
            effect.if_.pack(packed, links)
        if packed.totals or packed.tests_total:
            self._rules.totals_read |= 1 << source.moment
        effect.pack(packed)
        effect.link(packed, links)
        if has_bit(packed.quantities | packed.added_quantities, Quantity.COUNTER):
            packed.counter = links.counter()
        self._add_branches(source, effect, index)
        packed.branches_end = self._rules.effect_count
        self._note_what_to_follow(effect, packed)
        return index


def _is_for_a_side(effect: Effect) -> bool:
    """Whether its condition names whom it concerns, where a skill's would concern the holder."""
    who = effect.if_.player if effect.if_ else None
    return who is not None and who.has(Of.SIDE) and not who.has(Of.ROLE)


def _branch(effect: Effect, *keys: str) -> Effects:
    """Its list of effects under whichever of these keys it has."""
    branches = effect.branches()
    return next((each for key in keys if (each := branches.get((key,)))), ())


class _Links:
    """The `Links` of one effect. What it names is packed when it is first asked for."""

    def __init__(self, packer: EffectPacker, source: _Source) -> None:
        self._packer, self._source, self._fixture = packer, source, packer.fixture
        self.moment, self.table = source.moment, source.table
        self.watch, self.turns = source.watch, source.turns

    def events(self) -> list[str]:
        return [event.id for event in self._fixture.events]

    def dice(self, table: str) -> DiceCode:
        return self._fixture.dice(table)

    def excluded(self, traits: Traits) -> int:
        return excluded_by(traits, self._fixture)

    def weathers(self, names: Iterable[str]) -> int:
        wanted = set(map(normalise, names))
        return mask_of(
            index
            for index, each in enumerate(self._fixture.weathers)
            if wanted
            & {normalise(each.id), normalise(each.id.rpartition("/")[2]), normalise(each.title)}
        )

    def weather(self, name: str) -> int:
        wanted = self._source.family.own_weather(name) or self._fixture.referred_to[name]
        return [weather.id for weather in self._fixture.weathers].index(wanted.id)

    def terrain(self, name: str) -> int:
        is_own = normalise(name) == OWN_TERRAIN
        named = self._source.family if is_own else self._fixture.referred_to[name]
        return self._packer.own_terrain(replace(self._source, rule=named, family=named))

    def deck(self, name: str) -> int:
        return self._packer.deck_number(self._fixture.referred_to[name])

    def spare_table(self, rows: TableRows) -> int:
        return self._packer.add_spare_table(rows, self.weather)

    def states(self, names: Iterable[str] | None = None) -> int:
        family = self._source.family
        return self._packer.state_mask(family, family.states if names is None else names)

    def counter(self) -> int:
        return self._packer.counter_of(self._source.family)

    def learnable_skills(
        self, groups: Collection[str] = tuple(SKILL_GROUPS.values())
    ) -> Iterable[AnySkill]:
        edition = self._fixture.edition
        skills: list[AnySkill] = [
            *edition.taught_skills,
            *(rule.skill for rule in self._fixture.skills),
        ]
        return [skill for skill in skills if edition.group_of(skill) in groups]
