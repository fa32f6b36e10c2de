"""Checks that an effect makes sense where it stands."""

from pitchlab.sim.board.vocabulary import Aiming, Forecast, Gauge, Heading, Limit, Until, When, Who
from pitchlab.sim.rulebook.basics.amounts import Rolled
from pitchlab.sim.rulebook.basics.documents import KeyPath
from pitchlab.sim.rulebook.basics.errors import MistakeError, blamed_on
from pitchlab.sim.rulebook.checks.conditions import check_has_counter
from pitchlab.sim.rulebook.checks.futility import check_can_touch, needs_pitch
from pitchlab.sim.rulebook.effects.base import OFF_PITCH, Clause
from pitchlab.sim.rulebook.effects.results import result_named, result_words
from pitchlab.sim.rulebook.effects.scope import Scope, bare, check_group
from pitchlab.sim.rulebook.effects.verbs.branching import (
    Choose,
    Recast,
    RollAgain,
    RollFor,
    RollOff,
)
from pitchlab.sim.rulebook.effects.verbs.lasting import (
    Extra,
    Fail,
    Lasting,
    SetLimit,
    Succeed,
    Watch,
)
from pitchlab.sim.rulebook.effects.verbs.on_player import (
    CANCELS,
    Block,
    BringOn,
    Cancel,
    ChangeWeather,
    Count,
    CountAs,
    Free,
    GiveBall,
    Learn,
    MoveBall,
    OpenTunnel,
    Restart,
    Scatter,
    ScatterBall,
    Stop,
    Summon,
    TeleportBall,
    TurnInto,
    Turnover,
    Warp,
)
from pitchlab.sim.rulebook.effects.vocabulary import groups_of

_ENDS_AT_ONCE = {
    When.END_OF_TURN: Until.END_OF_TURN,
    When.END_OF_DRIVE: Until.END_OF_DRIVE,
    When.ACTION_ENDED: Until.END_OF_ACTION,
}
_NOBODY_COMES_ON = (*OFF_PITCH, When.WEATHER_ROLL, When.WEATHER_STARTS, When.END_OF_DRIVE)
_BY_THE_CASTER = (Heading.TOWARDS_CASTER, Heading.AWAY_FROM_CASTER)
_CHOSEN_WEATHER = (Forecast.ANY, Forecast.NEXT_ON_TABLE)


def is_flight(effect: Clause) -> bool:
    return isinstance(effect, Extra) and effect.is_flight


def check_timing(scope: Scope, effect: Clause, path: KeyPath) -> None:
    standing = scope.when == When.ALWAYS
    if isinstance(effect, Lasting):
        if standing and isinstance(effect, Succeed | Fail) and effect.once:
            raise MistakeError("what works `once` needs a `when`, to say when it starts.", *path)
        if standing and effect.until is not None:
            raise MistakeError("`until` needs a `when`, to say when it starts.", *path, "until")
        if standing and isinstance(getattr(effect, "by", 0), Rolled) and not is_flight(effect):
            raise MistakeError("dice are rolled only at some moment. Give a `when`.", *path, "by")
        if not standing and effect.until is None:
            raise MistakeError("say how long this lasts, like `until: end-of-drive`.", *path)
    elif standing:
        raise MistakeError("say when this happens, like `when: end-of-turn`.", *path)


def _check_moment(scope: Scope, effect: Clause, path: KeyPath) -> None:
    """Some effects work only at some moments."""
    if isinstance(effect, Block) and not scope.is_mover:
        raise MistakeError("`block` works only for the player of `when: square-entered`.", *path)
    if isinstance(effect, Cancel) and scope.when not in CANCELS[effect.cancel]:
        moments = " or ".join(f"`when: {when.word}`" for when in CANCELS[effect.cancel])
        raise MistakeError(f"`cancel: {effect.cancel}` works only under {moments}.", *path)
    if isinstance(effect, CountAs):
        if scope.when not in CANCELS["result"]:
            raise MistakeError(
                "`count-as` works only under `block-rolled`, `injury-rolled` or `kick-off`.", *path
            )
        with blamed_on(*path, "count-as"):
            result_named(
                effect.count_as, result_words(scope.when, [each.id for each in scope.family.events])
            )
    if isinstance(effect, Summon | BringOn) and scope.when in _NOBODY_COMES_ON:
        raise MistakeError("nobody can come on then. Use `when: start-of-drive`.", *path)


def _check_can_happen(scope: Scope, effect: Clause, path: KeyPath) -> None:
    """An effect that could never do anything is a mistake, and not a rule worth 0."""
    between_drives = When.START_OF_MATCH <= scope.when <= When.END_OF_DRIVE
    named = [group.who for group in groups_of(effect).values()]
    until = effect.until if isinstance(effect, Lasting) else None
    if until is not None and until >= _ENDS_AT_ONCE.get(scope.when, len(Until)):
        raise MistakeError("this would end as soon as it starts.", *path, "until")
    if isinstance(effect, Turnover) and (between_drives or scope.when == When.END_OF_TURN):
        raise MistakeError("no turn is under way at that moment.", *path)
    needs_ball = (
        isinstance(effect, MoveBall | TeleportBall | ScatterBall | GiveBall | Restart)
        or Who.CARRIER in named
    )
    if When.START_OF_MATCH <= scope.when <= When.START_OF_DRIVE and needs_ball:
        raise MistakeError("the ball is not in play until after the kick-off.", *path)
    if needs_pitch(effect) and scope.when in OFF_PITCH:
        raise MistakeError("nobody is on the pitch then. Use `when: start-of-drive`.", *path)
    if isinstance(effect, Block) and named[0] in (Who.TEAM_MATE, Who.PLAYER):
        raise MistakeError("a player cannot block his own side.", *path)


def _check_place(scope: Scope, effect: Clause, path: KeyPath) -> None:
    """Some effects make sense only in a cast, or under another effect."""
    aiming = scope.rule.aiming
    is_by_caster = getattr(effect, "heading", None) in _BY_THE_CASTER
    if (is_by_caster or isinstance(effect, Recast | Learn)) and not scope.is_casting:
        raise MistakeError("this works only as a spell is cast.", *path)
    if isinstance(effect, Scatter) and not (scope.has_target and aiming == Aiming.PLAYER):
        raise MistakeError("`scatter` needs a spell whose `target` is a player.", *path)
    if isinstance(effect, OpenTunnel) and not (scope.has_target and aiming == Aiming.SQUARE):
        raise MistakeError("`tunnel` needs a spell whose `target` is a square.", *path)
    if isinstance(effect, Free) and not scope.is_watched:
        raise MistakeError("`free` works only under an `each`.", *path)
    if isinstance(effect, RollAgain) and not scope.in_table:
        raise MistakeError("`roll: again` works only under the `results` of a roll.", *path)
    if isinstance(effect, Watch) and scope.is_watched:
        raise MistakeError("one `each` cannot stand under another.", *path)
    if isinstance(effect, Stop) and not scope.in_turns:
        raise MistakeError("`stop` works only under a roll `for` several players.", *path)


def _check_has_chooser(scope: Scope, effect: Clause, path: KeyPath) -> None:
    if scope.has_owner:
        return
    if isinstance(effect, ChangeWeather) and (effect.forecast in _CHOSEN_WEATHER or effect.adjust):
        raise MistakeError("this rule has no owner to choose the weather.", *path)
    if isinstance(effect, Choose) and not (effect.for_ or effect.for_team or scope.has_side):
        message = "this rule has no owner to choose. Say who does, like `for-team: kickers`."
        raise MistakeError(message, *path)


def _check_has_subject(scope: Scope, effect: Clause, path: KeyPath) -> None:
    """Whether there is a player, a team or a counter for it to work with."""
    added = effect.adding if isinstance(effect, RollFor | RollOff) else ()
    is_duel = isinstance(effect, RollOff) and effect.against is not None
    if is_duel and not scope.has_player:
        raise MistakeError("no one player is concerned here, to roll `against` another.", *path)
    has_player = is_duel or (isinstance(effect, RollFor) and effect.for_ is not None)
    needs_player = max(added, default=0) >= Gauge.MOVED or getattr(effect, "reroll", False)
    if needs_player and not has_player:
        raise MistakeError("this needs a player to roll for. Give a `for`.", *path)
    is_teams = isinstance(effect, SetLimit) and effect.limit != Limit.SQUARES
    if is_teams and not all(group.is_whole_team for group in groups_of(effect).values()):
        raise MistakeError("this limit is for a whole team, like `for: owner`.", *path)
    if Gauge.COUNTER in added:
        check_has_counter(scope, (*path, "adding"))


def _check_ground(scope: Scope, effect: Clause, path: KeyPath) -> None:
    if isinstance(effect, TurnInto | Warp) and (not scope.on_terrain or scope.is_watched):
        raise MistakeError("this works only among the effects of some terrain.", *path)
    if isinstance(effect, Count) and not scope.has_player:
        raise MistakeError("a tally is a player's, and no one player is concerned here.", *path)
    if scope.on_terrain and When.START_OF_MATCH <= scope.when <= When.KICK_OFF:
        raise MistakeError("nobody is on this terrain at that moment.", *path)
    if isinstance(effect, Warp) and effect.warp != bare(Who.PLAYER):
        raise MistakeError("only `player` can warp.", *path)


def check_effect(scope: Scope, effect: Clause, path: KeyPath) -> None:
    """Once its `for` is filled in."""
    for check in (
        _check_moment,
        _check_can_happen,
        _check_place,
        _check_has_chooser,
        _check_has_subject,
        _check_ground,
    ):
        check(scope, effect, path)
    for key, group in groups_of(effect).items():
        check_group(scope, group, (*path, key))
    check_can_touch(scope.rule, effect, scope.is_casting, path)
