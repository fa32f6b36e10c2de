"""The effects that happen and have none below them, read back in English."""

from functools import singledispatch

from pitchlab.sim.rulebook.basics.values import Shape, normal
from pitchlab.sim.rulebook.effects.english_groups import (
    in_series,
    one_player_of,
    short_name,
    signed,
    squares,
    team_of,
    whom,
)
from pitchlab.sim.rulebook.effects.verbs import on_player
from pitchlab.sim.rulebook.effects.verbs.built_in import (
    CountFans,
    Edges,
    FixWeather,
    OwnTable,
    Remap,
)

_EXITS = {"dead": "dies", "casualty": "is badly hurt", "knocked-out": "is knocked out"}
_CANCELLED = {
    "release": "he keeps hold of the ball",
    "pick-up": "he does not try, and the ball bounces",
    "block": "no block is made",
    "foul": "no foul is made",
    "fall": "he stays on his feet",
    "roll": "no roll is made on the table",
    "result": "that result has no effect",
    "spell": "the spell or the card is cancelled",
}


@singledispatch
def describe_deed(clause: Shape) -> str:
    raise TypeError(clause)


@describe_deed.register
def _(clause: on_player.KnockDown) -> str:
    terms = ["his armour broken"] if clause.armour is None else []
    terms += [f"{clause.armour:+} to armour"] if clause.armour else []
    terms += [f"{clause.injury:+} to injury"] if clause.injury else []
    terms += ["Mighty Blow"] if clause.mighty_blow else []
    if clause.unhurt:
        return f"{whom(clause.knock_down)} is placed prone, with no armour roll"
    text = f"{whom(clause.knock_down)} {'falls over' if clause.falls else 'is knocked down'}"
    text += ", even if he is down already" if clause.even_if_down else ""
    text += f", with {in_series(terms)}" if terms else ""
    spared = clause.ends_turn != "always"
    return text + (", which is a turnover only if he has the ball or is casting" if spared else "")


@describe_deed.register
def _(clause: on_player.Injure) -> str:
    bonus = f" at {clause.injury:+}" if clause.injury else ""
    return f"{whom(clause.injure)} takes an injury roll{bonus}"


@describe_deed.register
def _(clause: on_player.Hurt) -> str:
    terms = [
        f"{by:+} to {roll}"
        for roll, by in (("armour", clause.armour), ("injury", clause.injury))
        if by
    ]
    text = f"{whom(clause.hurt)} takes an armour roll, and an injury roll if that breaks it"
    return text + (f", with {in_series(terms)}" if terms else "")


@describe_deed.register
def _(clause: on_player.Stun) -> str:
    return f"{whom(clause.stun)} is stunned"


@describe_deed.register
def _(clause: on_player.Strike) -> str:
    force = f"ST {clause.strength}" + (", with Mighty Blow" if clause.mighty_blow else "")
    return f"{whom(clause.strike)} takes a block of {force}, from nobody"


@describe_deed.register
def _(clause: on_player.Throw) -> str:
    text = f"{whom(clause.throw)} is thrown {squares(clause.distance)} in a random direction"
    text += ", pushes back and floors whoever is there" if clause.shoves else ""
    return text + (", and falls where he lands" if clause.crashes or clause.shoves else "")


@describe_deed.register
def _(clause: on_player.Teleport) -> str:
    where = f"up to {squares(clause.distance)} away, where the coach chooses"
    return f"{whom(clause.teleport)} appears {where}"


@describe_deed.register
def _(clause: on_player.Swap) -> str:
    alone = "a lone one with the player concerned"
    return f"two change squares, drawn from {whom(clause.swap)} ({alone})"


@describe_deed.register
def _(clause: on_player.SendOff) -> str:
    return f"{whom(clause.send_off)} is sent off, unless a bribe or an argument saves him"


@describe_deed.register
def _(clause: on_player.StandUp) -> str:
    return f"{whom(clause.stand_up)} stands up, for nothing"


@describe_deed.register
def _(clause: on_player.BringOn) -> str:
    return f"{whom(clause.bring_on)} comes on from the reserves, in his own half"


@describe_deed.register
def _(clause: on_player.GiveBall) -> str:
    return f"{whom(clause.give_ball)} is given the ball"


@describe_deed.register
def _(clause: on_player.EndAction) -> str:
    return f"{whom(clause.end_action)} does nothing more in this turn"


@describe_deed.register
def _(clause: on_player.Distract) -> str:
    return f"{whom(clause.distract)} loses his tackle zone until he next acts"


@describe_deed.register
def _(clause: on_player.Heal) -> str:
    if clause.to == "knocked-out":
        return f"{whom(clause.heal)} goes among the knocked-out, and may recover as they do"
    return f"{whom(clause.heal)} is healed, and goes into the reserves"


@describe_deed.register
def _(clause: on_player.Free) -> str:
    return f"{whom(clause.free)} is free of this"


@describe_deed.register
def _(clause: on_player.DropBall) -> str:
    spared = ", with no turnover" if clause.ends_turn != "always" else ""
    return f"{whom(clause.drop_ball)} drops the ball if he has it{spared}"


@describe_deed.register
def _(clause: on_player.Remove) -> str:
    return f"{whom(clause.remove)} {_EXITS.get(clause.to, f'goes into the {clause.to}')}"


@describe_deed.register
def _(clause: on_player.MissNextDrive) -> str:
    return f"{whom(clause.miss_next_drive)} misses the next drive"


@describe_deed.register
def _(clause: on_player.Block) -> str:
    bonus = f", at {clause.strength:+} ST" if clause.strength else ""
    return f"he must stop and block {one_player_of(clause.block)}, if there is one{bonus}"


@describe_deed.register
def _(clause: on_player.TeleportBall) -> str:
    carrier = "with its carrier" if clause.with_carrier else "out of any hands"
    return f"the ball jumps {squares(clause.teleport_ball)} in a random direction, {carrier}"


@describe_deed.register
def _(clause: on_player.ScatterBall) -> str:
    return f"the ball scatters {squares(clause.scatter_ball)}, out of any hands"


@describe_deed.register
def _(clause: on_player.Restart) -> str:
    return "the drive ends, and the same team kicks off again"


@describe_deed.register
def _(clause: on_player.SwitchState) -> str:
    return f"its state is now `{clause.switch}`"


@describe_deed.register
def _(clause: on_player.AddToCounter) -> str:
    return f"its counter changes by {signed(clause.counter)}"


@describe_deed.register
def _(clause: on_player.SetCounter) -> str:
    return f"its counter is set to {clause.set_counter}"


@describe_deed.register
def _(clause: on_player.Clock) -> str:
    return f"both turn markers move {abs(clause.clock)} {'on' if clause.clock >= 0 else 'back'}"


@describe_deed.register
def _(clause: on_player.CountAs) -> str:
    return f"the result counts as {short_name(clause.count_as)}"


@describe_deed.register
def _(clause: on_player.Stop) -> str:
    return "nobody else is rolled for"


@describe_deed.register
def _(clause: on_player.TurnInto) -> str:
    if normal(clause.turn_into) == on_player.NO_TERRAIN:
        return "the square is bare from now on"
    return f"the square takes on the terrain of {clause.turn_into}"


@describe_deed.register
def _(clause: on_player.Warp) -> str:
    return "he jumps to any square of this kind, at random, and is lost if that is his own"


@describe_deed.register
def _(clause: on_player.Count) -> str:
    return f"his tally goes {f'on by {clause.tally}' if clause.tally else 'back to 0'}"


@describe_deed.register
def _(clause: on_player.Turnover) -> str:
    return f"it is a turnover, if the team of {one_player_of(clause.turnover)} is moving"


@describe_deed.register
def _(clause: on_player.Cancel) -> str:
    return _CANCELLED[clause.cancel]


@describe_deed.register
def _(clause: on_player.OpenTunnel) -> str:
    far_end = f"an empty one up to {squares(clause.tunnel)} away"
    return f"a tunnel joins that square to {far_end}, until somebody has gone through it"


@describe_deed.register
def _(clause: on_player.Rerolls) -> str:
    change = f"{'gains' if clause.rerolls >= 0 else 'loses'} {abs(clause.rerolls)} re-roll"
    span = (
        "of those bought, for the match"
        if clause.for_good
        else f"for this {'drive' if clause.until else 'half'}"
    )
    return f"{team_of(clause.for_)} {change}{'s' * (abs(clause.rerolls) != 1)} {span}"


@describe_deed.register
def _(clause: on_player.Fans) -> str:
    return f"{team_of(clause.for_)} has {clause.fans:+} fan factor"


@describe_deed.register
def _(clause: on_player.Bribes) -> str:
    return f"{team_of(clause.for_)} has {clause.bribes:+} to its bribes"


@describe_deed.register
def _(clause: on_player.Apothecaries) -> str:
    return f"{team_of(clause.for_)} has {clause.apothecaries:+} to its apothecaries"


@describe_deed.register
def _(clause: on_player.Touchdowns) -> str:
    return f"{team_of(clause.for_)} has {clause.touchdowns:+} to its score"


@describe_deed.register
def _(clause: on_player.Draw) -> str:
    return f"{team_of(clause.for_)} draws a card from {clause.draw}"


@describe_deed.register
def _(clause: on_player.Learn) -> str:
    return "the caster learns one of the opposing caster's spells"


@describe_deed.register
def _(clause: Remap) -> str:
    moves = [f"{old} counts as {new}" for old, new in clause.results.items()]
    return f"on the {clause.remap} table, {in_series(moves or ['nothing changes'])}"


@describe_deed.register
def _(clause: OwnTable) -> str:
    rows = [f"{totals} {name.rpartition('/')[2]}" for totals, name in clause.results.items()]
    how = f"is rolled on {clause.dice}" if clause.dice else "has other rows"
    return f"the {clause.table} table {how}: {', '.join(rows)}"


@describe_deed.register
def _(clause: FixWeather) -> str:
    return f"the weather is always {short_name(clause.fix_weather)}"


@describe_deed.register
def _(clause: Edges) -> str:
    return "the edges are walls, which keep the players and the ball in"


@describe_deed.register
def _(clause: CountFans) -> str:
    table = "3rd edition's kick-off table" if clause.brings_old_events else "kick-off table"
    return f"each team's whole fan factor counts on the {table}"
