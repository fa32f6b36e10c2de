"""Packs rules' effects, spells and cards into the engine's flat tables."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from pitchlab.sim.board.game import AWAY, HOME, Skill
from pitchlab.sim.board.record.packed import (
    ANY_WEATHER,
    BARE_GROUND,
    EVERY_LOT,
    MAX_PRAYERS,
    NO_EFFECT,
    WHOEVER_CASTS,
    Effect,
    Rules,
)
from pitchlab.sim.board.vocabulary import Forecast, Gauge, Until, Verb, When, Who
from pitchlab.sim.jit.bits import has_bit, mask_of
from pitchlab.sim.rulebook.basics.values import normal, read_totals
from pitchlab.sim.rulebook.effects.base import Clause, Effects
from pitchlab.sim.rulebook.effects.pack_verbs import pack_verb
from pitchlab.sim.rulebook.effects.results import result_named, result_words
from pitchlab.sim.rulebook.effects.verbs import branching, lasting, on_player
from pitchlab.sim.rulebook.effects.vocabulary import groups_of
from pitchlab.sim.rulebook.model.edition_rules import Prayer
from pitchlab.sim.rulebook.model.fixtures import Fixture
from pitchlab.sim.rulebook.model.rules import OF_THE_FIELD, Rule
from pitchlab.sim.rulebook.model.terrains import Ground
from pitchlab.sim.rulebook.packing.conditions import pack_condition
from pitchlab.sim.rulebook.packing.players import pack_players
from pitchlab.sim.rulebook.packing.risks import risk_of
from pitchlab.sim.rulebook.packing.spells import pack_spell
from pitchlab.sim.rulebook.packing.terrain import note_perils, pack_dungeon, pack_ground

_WHEREVER_HE_IS = (Verb.HEAL, Verb.MISS_NEXT_DRIVE, Verb.END_WATCH, Verb.TALLY, Verb.FIELD)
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
    moment: When = When.CALLED
    table: int = NO_EFFECT  # The roll whose results it stands under,
    watch: int = NO_EFFECT  # the `each`,
    turns: int = NO_EFFECT  # and the roll that is made for several.


class EffectPacker:
    """`origins` gives the rule and the clause behind each effect. The lists name the rest."""

    def __init__(self, rules: Rules, fixture: Fixture) -> None:
        self._rules, self._fixture = rules, fixture
        self._decks: dict[str, int] = {}
        self.origins: dict[int, tuple[Rule, Clause]] = {}
        self.spells: list[Rule] = []
        self.terrains = [""]
        self._kinds: dict[str, int] = {}
        self._states: dict[tuple[str, str], int] = {}
        self._counters: dict[str, int] = {}
        rules.effect_count = NO_EFFECT + 1

    def add_rule(self, rule: Rule, weather: int = ANY_WEATHER, owner: int = HOME) -> None:
        """A caster fires with each cast, so his own effects are not counted."""
        watched = rule.id in self._fixture.watched and rule.kind != "caster"
        lots = [lot.id for lot, _ in self._fixture.lots]
        lot = lots.index(rule.id) + 1 if rule.id in lots else EVERY_LOT
        family = next((each for each in self._fixture.rules if rule in each.weathers), rule)
        source = _Source(rule, family, watched, weather, owner, lot=lot)
        self._add_standing(source, rule.effects)
        for event in rule.events:
            self._add_event(replace(source, rule=event))
        if rule.terrain:
            terrain = self._rules.terrains[self._own_terrain(source)]
            terrain.number, terrain.lot = rule.terrain.number, lot
        if rule.dungeon:
            kinds = {
                mark: self._add_terrain(source, each) for mark, each in rule.dungeon.legend.items()
            }
            pack_dungeon(self._rules, rule.dungeon, kinds)

    def add_event(self, event: Rule) -> None:
        """A kick-off event that is no rule's own."""
        self._add_event(_Source(event, event))

    def _add_event(self, source: _Source) -> None:
        numbers = result_words(When.KICK_OFF, [event.id for event in self._fixture.events])
        first = self._add_chain(source, source.rule.effects)
        self._rules.events[numbers[normal(source.rule.id)]] = first

    def add_spell(self, rule: Rule, family: Rule | None = None) -> int:
        """Or a card. It is packed once, for whoever casts it. Returns its place."""
        place, source = len(self.spells), _Source(rule, family or rule, owner=WHOEVER_CASTS)
        self.spells.append(rule)
        spell = self._rules.spells[place]
        pack_spell(spell, rule, self._fixture)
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
            spell.discards = mask_of(places)
            spell.watched = (rule.id in self._fixture.watched) << HOME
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

    def _deck(self, name: str) -> int:
        deck = self._fixture.referred_to[name]
        if deck.id not in self._decks:
            self._decks[deck.id] = mask_of([self.add_spell(card, deck) for card in deck.each_card])
        return self._decks[deck.id]

    def _own_terrain(self, source: _Source) -> int:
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
        terrain.risk = risk_of(ground.effects, self._fixture.referred_to)
        self._add_standing(
            _Source(source.rule, source.family, source.watched, terrain=kind), ground.effects
        )
        return kind

    def state_mask(self, rule: Rule, names: Iterable[str]) -> int:
        keys = [(rule.id, normal(name)) for name in names]
        return mask_of([self._states.setdefault(key, len(self._states)) for key in keys])

    def _add_standing(self, source: _Source, clauses: Effects) -> None:
        for clause in clauses:
            if not isinstance(clause, Clause):
                continue
            when = clause.when or When.ALWAYS
            index = self._add(replace(source, moment=when), clause, when)
            if source.family.kind in (*OF_THE_FIELD, "weather") and source.terrain == BARE_GROUND:
                note_perils(self._rules, index, clause)

    def _add_chain(self, source: _Source, clauses: Effects) -> int:
        first = NO_EFFECT
        for clause in reversed(clauses):
            assert isinstance(clause, Clause)
            index = self._add(source, clause, When.CALLED)
            self._rules.effects[index].next, first = first, index
        return first

    def _new(self) -> tuple[int, Effect]:
        index = self._rules.effect_count
        self._rules.effect_count += 1
        return index, self._rules.effects[index]

    def _add_rows(self, source: _Source, rows: Sequence[tuple[Iterable[int], Effects]]) -> int:
        first = NO_EFFECT
        for totals, clauses in reversed(rows):
            index, row = self._new()
            row.verb, row.subject, row.next, first = Verb.ROW, mask_of(totals), first, index
            row.success = self._add_chain(source, clauses)
        return first

    def _add_branches(self, source: _Source, clause: Clause, index: int) -> None:
        effect = self._rules.effects[index]
        effect.otherwise = self._add_chain(source, clause.otherwise)
        is_for_several = not effect.rolled_once and effect.whom.who != Who.PLAYER
        if isinstance(clause, branching.Branching) and is_for_several:
            source = replace(source, turns=index)
        if isinstance(clause, branching.RollOn):
            rows = [
                (clause.roll.places(read_totals(row)), each) for row, each in clause.results.items()
            ]
            effect.success = self._add_rows(replace(source, table=index), rows)
        elif isinstance(clause, branching.Choose):
            effect.success = self._add_rows(source, [((), option) for option in clause.choose])
        else:
            if isinstance(clause, lasting.Watch):
                source = replace(source, watch=index, moment=clause.each)
            effect.success = self._add_chain(
                source, _branch(clause, "success", "effects", "winner", "do", "may")
            )
            effect.failure = self._add_chain(source, _branch(clause, "failure", "loser"))
            if effect.rolls_under:
                effect.success, effect.failure = effect.failure, effect.success

    def _link(self, source: _Source, clause: Clause, effect: Effect) -> None:
        """Fill in what it refers to outside itself."""
        fixture = self._fixture
        if isinstance(clause, on_player.Draw):
            effect.subject = self._deck(clause.draw)
            effect.amount = fixture.referred_to[clause.draw].blank_count
        elif isinstance(clause, on_player.TurnInto) and clause.turn_into in fixture.referred_to:
            named = fixture.referred_to[clause.turn_into]
            effect.subject = self._own_terrain(replace(source, rule=named, family=named))
        elif isinstance(clause, on_player.ChangeWeather) and clause.forecast == Forecast.NAMED:
            name = clause.change_weather
            wanted = source.family.own_weather(name) or fixture.referred_to[name]
            effect.amount = [weather.id for weather in fixture.weathers].index(wanted.id)
        elif isinstance(clause, on_player.CountAs):
            words = result_words(source.moment, [event.id for event in fixture.events])
            effect.subject = result_named(clause.count_as, words)
        elif isinstance(clause, lasting.Suppress) and Skill.NONE in clause.suppress:
            effect.skills[Skill.NONE] = 0
            for skill in itertools.chain(*fixture.edition.skill_groups.values()):
                effect.skills[skill] = 1

    def _link_within(self, source: _Source, clause: Clause, effect: Effect) -> None:
        """Fill in what it refers to in its own rule."""
        family = source.family
        effect.states = self.state_mask(family, clause.if_.state if clause.if_ else ())
        reads_counter = has_bit(effect.gauges | effect.added_gauges, Gauge.COUNTER)
        if reads_counter or effect.verb == Verb.COUNTER:
            effect.counter = self._counters.setdefault(family.id, len(self._counters))
        if isinstance(clause, on_player.SwitchState):
            effect.subject = self.state_mask(family, family.states)
            effect.amount = self.state_mask(family, [clause.switch])
        above = {Verb.AGAIN: source.table, Verb.END_WATCH: source.watch, Verb.STOP: source.turns}
        effect.subject = above.get(Verb(effect.verb), effect.subject)

    def _note_what_to_follow(self, clause: Clause, effect: Effect) -> None:
        """What the referee must fold afresh as play goes on."""
        rules, who = self._rules, effect.whom.who
        rules.follows_actions |= effect.until in _WITH_AN_ACTION
        if effect.when == When.ALWAYS:
            rules.follows_players |= any(g.hangs_on_play for g in groups_of(clause).values())
            rules.follows_carrier |= who == Who.CARRIER
            rules.follows_play |= who >= Who.KICKERS or bool(clause.if_ and clause.if_.follows_play)

    def _add(self, source: _Source, clause: Clause, when: When) -> int:
        index, effect = self._new()
        self.origins[index] = (source.rule, clause)
        effect.when, effect.weather = when, source.weather
        effect.owner, effect.watched, effect.prayer = source.owner, source.watched, source.prayer
        effect.lot, effect.terrain = source.lot, source.terrain
        effect.of_field = source.family.kind in OF_THE_FIELD and source.terrain == BARE_GROUND
        effect.until = vars(clause).get("until") or Until.END_OF_MATCH
        pack_players(effect, clause, source.rule, source.moment, self._fixture)
        pack_condition(effect, clause, source.moment, self._fixture)
        pack_verb(clause, effect)
        effect.reaches_dugout |= effect.verb in _WHEREVER_HE_IS
        effect.watched &= effect.verb != Verb.TALLY  # Keeping count is no effect on the match.
        self._link(source, clause, effect)
        self._link_within(source, clause, effect)
        self._add_branches(source, clause, index)
        self._note_what_to_follow(clause, effect)
        return index


def _branch(clause: Clause, *keys: str) -> Effects:
    """Its list of effects under whichever of these keys it has."""
    branches = clause.branches()
    return next((each for key in keys if (each := branches.get((key,)))), ())
