"""Packs the verb of one effect, and the values that go with it."""

from collections.abc import Iterable, Sequence
from functools import singledispatch

from pitchlab.sim.board.game import Cause, Range
from pitchlab.sim.board.record.packed import MAX_TOTAL, Effect
from pitchlab.sim.board.vocabulary import Bar, Flight, Heading, Limit, Until, Verb, Who
from pitchlab.sim.jit.bits import mask_of
from pitchlab.sim.rulebook.basics.values import Shape, read_totals, words_of
from pitchlab.sim.rulebook.effects.pack_values import pack_amount
from pitchlab.sim.rulebook.effects.stat_lines import StatLine
from pitchlab.sim.rulebook.effects.verbs import branching, lasting, on_player
from pitchlab.sim.rulebook.effects.vocabulary import with_branches
from pitchlab.sim.rulebook.game.skills import Talent

# Those that have no values of their own to pack.
_BARE_VERBS: dict[type[Shape], Verb] = {
    branching.Do: Verb.DO,
    branching.RollAgain: Verb.AGAIN,
    branching.Recast: Verb.RECAST,
    branching.Choose: Verb.CHOOSE,
    on_player.Stun: Verb.STUN,
    on_player.Swap: Verb.SWAP,
    on_player.SendOff: Verb.SEND_OFF,
    on_player.StandUp: Verb.STAND,
    on_player.BringOn: Verb.FIELD,
    on_player.GiveBall: Verb.GIVE_BALL,
    on_player.EndAction: Verb.HALT,
    on_player.Distract: Verb.DISTRACT,
    on_player.Free: Verb.END_WATCH,
    on_player.MissNextDrive: Verb.MISS_NEXT_DRIVE,
    on_player.Restart: Verb.RESTART,
    on_player.SwitchState: Verb.SWITCH,
    on_player.CountAs: Verb.COUNT_AS,
    on_player.Stop: Verb.STOP,
    on_player.Warp: Verb.WARP,
    on_player.Turnover: Verb.TURNOVER,
    on_player.Cancel: Verb.CANCEL,
    on_player.Draw: Verb.DRAW,
    on_player.Learn: Verb.LEARN,
}


def _pack_talents(effect: Effect, talents: Iterable[Talent]) -> None:
    for talent in talents:
        effect.skills[talent.skill] = talent.level


def _pack_stat_line(effect: Effect, line: StatLine) -> None:
    effect.stats, effect.pa = line.stats, line.passing
    _pack_talents(effect, line.skills)


def _pack_rolls(
    effect: Effect, clause: lasting.Modify | lasting.Redraw, words: Sequence[str]
) -> None:
    """What is for knock-downs goes on the roll itself, and comes off again for other falls."""
    effect.subject = mask_of(lasting.rolls_of(clause))
    causes = clause.if_.cause if clause.if_ else ()
    if "knock-down" not in causes:
        return

    def rolls_for(*named: str) -> int:
        return mask_of(
            r for word in words for each in named for r in lasting.harm_rolls(word, each)
        )

    effect.exempt = rolls_for("fall") & ~effect.subject
    effect.subject &= ~rolls_for("fall", "block")


@singledispatch
def pack_verb(clause: Shape, effect: Effect) -> None:
    """Fill in the fields that belong to the clause's verb."""
    effect.verb = _BARE_VERBS[type(clause)]


@pack_verb.register
def _(clause: lasting.Modify, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.MODIFY, clause.by
    effect.once, effect.ranges = clause.once_a_turn, 0
    effect.is_capped, effect.cap = clause.capped_by is not None, clause.capped_by or 0
    _pack_rolls(effect, clause, clause.modify)


@pack_verb.register
def _(clause: lasting.Redraw, effect: Effect) -> None:
    effect.verb = Verb.REDRAW
    _pack_rolls(effect, clause, clause.redraw)


@pack_verb.register
def _(clause: lasting.Succeed, effect: Effect) -> None:
    effect.verb, effect.subject, effect.once = Verb.SUCCEED, mask_of(clause.succeed), clause.once


@pack_verb.register
def _(clause: lasting.Fail, effect: Effect) -> None:
    effect.verb, effect.subject, effect.once = Verb.FAIL, mask_of(clause.fail), clause.once


@pack_verb.register
def _(clause: lasting.Change, effect: Effect) -> None:
    effect.verb, effect.subject = Verb.CHANGE, clause.change
    effect.amount = pack_amount(effect.dice, clause.to or clause.by or 0)
    effect.replaces = clause.to is not None
    effect.minimum, effect.maximum = 0 if clause.to == 0 else clause.minimum, clause.maximum


@pack_verb.register
def _(clause: lasting.Halve, effect: Effect) -> None:
    effect.verb, effect.subject, effect.minimum = Verb.HALVE, clause.halve, 1


@pack_verb.register
def _(clause: lasting.Grant, effect: Effect) -> None:
    effect.verb = Verb.GRANT
    _pack_talents(effect, clause.grant)


@pack_verb.register
def _(clause: lasting.Suppress, effect: Effect) -> None:
    effect.verb = Verb.SUPPRESS
    _pack_talents(effect, map(Talent, clause.suppress))


@pack_verb.register
def _(clause: lasting.Become, effect: Effect) -> None:
    effect.verb = Verb.BECOME
    _pack_stat_line(effect, clause.become)


@pack_verb.register
def _(clause: on_player.Summon, effect: Effect) -> None:
    effect.verb, effect.until = Verb.SUMMON, Until.END_OF_DRIVE
    effect.amount = pack_amount(effect.dice, clause.number)
    _pack_stat_line(effect, clause.summon)


@pack_verb.register
def _(clause: lasting.Ignore, effect: Effect) -> None:
    effect.verb, effect.subject = Verb.IGNORE, mask_of(clause.ignore)


@pack_verb.register
def _(clause: lasting.Watch, effect: Effect) -> None:
    effect.verb, effect.subject = Verb.WATCH, clause.each
    effect.once = any(isinstance(each, on_player.Free) for each in with_branches(clause.effects))


@pack_verb.register
def _(clause: lasting.Forbid, effect: Effect) -> None:
    effect.verb, effect.subject = Verb.FORBID, mask_of(clause.bans)


@pack_verb.register
def _(clause: lasting.Extra, effect: Effect) -> None:
    effect.verb = lasting.EXTRAS[clause.extra]
    effect.amount = pack_amount(effect.dice, clause.amount)
    effect.subject = words_of(Flight)[clause.extra] if clause.is_flight else Limit.LINE_SHIFT
    if effect.verb == Verb.MISSILE:
        effect.amount, effect.ranges = effect.ranges or mask_of(range(Range.TOO_FAR)), 0


@pack_verb.register
def _(clause: lasting.Require, effect: Effect) -> None:
    effect.verb, effect.subject, effect.amount = Verb.REQUIRE, clause.require, clause.needs


@pack_verb.register
def _(clause: lasting.SetLimit, effect: Effect) -> None:
    effect.verb, effect.subject, effect.amount = Verb.LIMIT, clause.limit, clause.to


@pack_verb.register
def _(clause: branching.May, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.MAY, clause.uses


@pack_verb.register
def _(clause: branching.RollFor, effect: Effect) -> None:
    effect.verb, effect.first_only = Verb.ROLL, clause.first_only
    effect.dice.count, effect.dice.sides = clause.roll
    effect.amount, effect.highest = clause.needs or 0, clause.at_most or MAX_TOTAL + 1
    if clause.over is not None:
        effect.bar, (effect.subject, effect.amount) = Bar.OVER_STAT, clause.over
    if clause.test is not None:
        effect.bar, (effect.subject, effect.amount) = Bar.AGILITY_TABLE, clause.test
    if clause.under is not None:
        effect.bar, effect.subject, effect.rolls_under = Bar.OVER_STAT, clause.under.stat, True
        effect.amount = clause.under.offset - 1
    effect.assisted = clause.assists
    effect.adds_players, effect.added_gauges = clause.plus is not None, mask_of(clause.adding)
    effect.rerollable = clause.reroll


@pack_verb.register
def _(clause: branching.RollOn, effect: Effect) -> None:
    effect.verb, (effect.dice.count, effect.dice.sides) = Verb.TABLE, clause.roll.packed
    effect.subject = mask_of(clause.roll.places(read_totals(row)[0] for row in clause.results))


@pack_verb.register
def _(clause: branching.RollOff, effect: Effect) -> None:
    effect.verb, (effect.dice.count, effect.dice.sides) = Verb.ROLL_OFF, clause.roll_off
    effect.per_team = clause.against is None
    effect.added_gauges, effect.ties = mask_of(clause.adding), branching.TIES[clause.ties]


@pack_verb.register
def _(clause: on_player.KnockDown, effect: Effect) -> None:
    effect.verb, effect.injury = Verb.KNOCK_DOWN, clause.injury
    effect.breaks_armour, effect.armour = clause.armour is None, clause.armour or 0
    effect.spares_turn, effect.spares_armour = clause.ends_turn != "always", clause.unhurt
    effect.cause = Cause.TUMBLE if clause.falls else Cause.OTHER
    effect.hits_the_fallen, effect.blow = clause.even_if_down, int(clause.mighty_blow)


@pack_verb.register
def _(clause: on_player.Injure, effect: Effect) -> None:
    effect.verb, effect.injury = Verb.INJURE, clause.injury


@pack_verb.register
def _(clause: on_player.Hurt, effect: Effect) -> None:
    effect.verb, effect.armour, effect.injury = Verb.HURT, clause.armour, clause.injury


@pack_verb.register
def _(clause: on_player.Strike, effect: Effect) -> None:
    effect.verb, effect.amount, effect.blow = Verb.STRIKE, clause.strength, int(clause.mighty_blow)


@pack_verb.register
def _(clause: on_player.Throw, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.THROW, pack_amount(effect.dice, clause.distance)
    effect.crashes, effect.shoves = clause.crashes, clause.shoves


@pack_verb.register
def _(clause: on_player.Teleport, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.TELEPORT, pack_amount(effect.dice, clause.distance)


@pack_verb.register
def _(clause: on_player.Move, effect: Effect) -> None:
    effect.verb, effect.heading = Verb.MOVE, clause.heading
    effect.amount = pack_amount(effect.dice, clause.distance)


@pack_verb.register
def _(clause: on_player.Heal, effect: Effect) -> None:
    effect.verb, effect.subject = Verb.HEAL, on_player.EXITS[clause.to]


@pack_verb.register
def _(clause: on_player.DropBall, effect: Effect) -> None:
    effect.verb, effect.spares_turn = Verb.DROP_BALL, clause.ends_turn != "always"


@pack_verb.register
def _(clause: on_player.Remove, effect: Effect) -> None:
    effect.verb, effect.subject = Verb.REMOVE, on_player.EXITS[clause.to]


@pack_verb.register
def _(clause: on_player.Block, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.BLOCK, clause.strength


@pack_verb.register
def _(clause: on_player.MoveBall, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.MOVE_BALL, pack_amount(effect.dice, clause.move_ball)
    effect.heading = clause.heading or Heading.NEAREST_PLAYER


@pack_verb.register
def _(clause: on_player.TeleportBall, effect: Effect) -> None:
    effect.verb, effect.takes_carrier = Verb.TELEPORT_BALL, clause.with_carrier
    effect.amount = pack_amount(effect.dice, clause.teleport_ball)


@pack_verb.register
def _(clause: on_player.ScatterBall, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.SCATTER_BALL, pack_amount(effect.dice, clause.scatter_ball)


@pack_verb.register
def _(clause: on_player.AddToCounter, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.COUNTER, pack_amount(effect.dice, clause.counter)


@pack_verb.register
def _(clause: on_player.SetCounter, effect: Effect) -> None:
    effect.verb, effect.replaces = Verb.COUNTER, True
    effect.amount = pack_amount(effect.dice, clause.set_counter)


@pack_verb.register
def _(clause: on_player.Clock, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.CLOCK, clause.clock


@pack_verb.register
def _(clause: on_player.TurnInto, effect: Effect) -> None:
    effect.verb, effect.whom.who = Verb.TURN_INTO, Who.PLAYER


@pack_verb.register
def _(clause: on_player.Count, effect: Effect) -> None:
    effect.verb, effect.whom.who, effect.amount = Verb.TALLY, Who.PLAYER, clause.tally


@pack_verb.register
def _(clause: on_player.Scatter, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.SCATTER, pack_amount(effect.dice, clause.scatter)


@pack_verb.register
def _(clause: on_player.OpenTunnel, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.TUNNEL, pack_amount(effect.dice, clause.tunnel)


@pack_verb.register
def _(clause: on_player.ChangeWeather, effect: Effect) -> None:
    effect.verb, effect.subject = Verb.WEATHER, clause.forecast
    effect.once, effect.amount = clause.until == Until.END_OF_MATCH, clause.adjust


@pack_verb.register
def _(clause: on_player.Rerolls, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.REROLLS, clause.rerolls
    effect.once = clause.for_good


@pack_verb.register
def _(clause: on_player.Fans, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.FANS, clause.fans


@pack_verb.register
def _(clause: on_player.Bribes, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.BRIBES, clause.bribes


@pack_verb.register
def _(clause: on_player.Apothecaries, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.APOTHECARIES, clause.apothecaries


@pack_verb.register
def _(clause: on_player.Touchdowns, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.TOUCHDOWNS, clause.touchdowns
