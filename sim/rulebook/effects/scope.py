"""Where an effect stands in its rule, and which words for players mean something there."""

from dataclasses import dataclass

from pitchlab.sim.board.vocabulary import Aiming, When, Who
from pitchlab.sim.rulebook.basics.documents import KeyPath
from pitchlab.sim.rulebook.basics.errors import MistakeError
from pitchlab.sim.rulebook.effects.base import Clause
from pitchlab.sim.rulebook.effects.groups import Group
from pitchlab.sim.rulebook.effects.vocabulary import groups_of
from pitchlab.sim.rulebook.model.rules import OWNERLESS, Rule

_OF_THE_CAST = (Who.OWNER, Who.VISITORS, Who.CASTER, Who.OPPOSING_CASTER, Who.TARGET, Who.TEMPLATE)
_IN_A_BLOCK = (Who.ATTACKER, Who.DEFENDER)
AROUND_TARGET = "`{who: everyone, within: 1, of: target}`"
_AIMED_AT = {
    Aiming.PLAYER: "`target`",
    Aiming.TEMPLATE: "`template`",
    Aiming.SQUARE: AROUND_TARGET,
    Aiming.THROW: AROUND_TARGET,
}


@dataclass(frozen=True)
class Scope:
    rule: Rule
    family: Rule  # The rule itself, or the one whose weather, event or card it is.
    when: When
    default: Who | None  # Whom an effect is for if it does not say.
    has_player: bool = False
    has_team: bool = False  # A team is concerned, and no one player of it.
    is_mover: bool = False  # The player concerned is the one who entered a square.
    has_target: bool = False
    is_nested: bool = False
    is_watched: bool = False  # It stands under an `each`, and so comes long after any cast.
    in_table: bool = False
    on_terrain: bool = False
    in_turns: bool = False  # It stands under a roll that is made for several, one after another.

    @property
    def is_casting(self) -> bool:
        return self.rule.kind == "spell" and not self.is_watched

    @property
    def has_owner(self) -> bool:
        return self.family.kind not in OWNERLESS and self.rule.kind != "weather"

    @property
    def has_side(self) -> bool:
        return self.has_player or self.has_team


def bare(who: Who) -> Group:
    return Group.model_construct(who=who)


def _missing_from(scope: Scope, who: Who) -> str | None:
    """Why a word for some players means nothing here."""
    kind, aiming = scope.rule.kind, scope.rule.aiming
    if scope.is_watched and who in _OF_THE_CAST and kind in ("spell", "card"):
        return "the cast is long over. Use `player`, `team-mate` or `opponent`"
    if who == Who.TARGET and aiming != Aiming.PLAYER:
        return "it needs a spell whose `target` is a player"
    if who == Who.TEMPLATE and aiming != Aiming.TEMPLATE:
        return "it needs a spell whose `target` is a template"
    if who == Who.CASTER and kind not in ("spell", "caster") and not scope.has_owner:
        return f"a {kind} rule has no owner, and so no caster"
    if who in (Who.PLAYER, Who.OTHERS) and not scope.has_player:
        return "no one player is concerned. Put it under a `roll` that has a `for`"
    if who in (Who.THAT_TEAM, Who.OTHER_TEAM) and not scope.has_side:
        return "no one team is concerned. Put it under a `roll` that has a `for-team`"
    sided = who in (Who.OWNER, Who.VISITORS, Who.OPPOSING_CASTER) or (
        who in (Who.TEAM_MATE, Who.OPPONENT) and not scope.has_side
    )
    if sided and not scope.has_owner:
        return f"a {kind if kind == 'weather' else scope.family.kind} rule has no owner"
    return None


def check_group(scope: Scope, group: Group, path: KeyPath) -> None:
    reason = _missing_from(scope, group.who)
    if reason:
        raise MistakeError(f"`{group.who.word}` means nothing here: {reason}.", *path)
    is_measured = group.within is not None or group.line is not None
    is_relative = (is_measured and group.of not in ("target", "ball")) or group.higher is not None
    if is_relative and not scope.has_player:
        raise MistakeError("`within`, `line` and `higher` need a player to compare with.", *path)
    if group.picks and (scope.when == When.ALWAYS or path[-1] == "plus"):
        raise MistakeError("players are picked only at some moment, so not here.", *path)
    needs_moment = path[-1] != "players" and (group.of or group.who in _IN_A_BLOCK)
    if needs_moment and scope.when == When.ALWAYS:
        raise MistakeError("these players are found only at some moment. Give a `when`.", *path)
    if group.of and not is_measured:
        raise MistakeError("`of` goes with `within` or `line`.", *path, "of")
    if group.of == "target" and not scope.has_target:
        raise MistakeError("there is no target here to measure from.", *path, "of")
    if group.of == "caster" and (scope.rule.kind != "spell" or scope.is_nested):
        raise MistakeError("`of: caster` works only directly under a spell's result.", *path, "of")


def check_is_plain(scope: Scope, effect: Clause, path: KeyPath) -> None:
    """Directly under a spell that is aimed, `player` would be the caster and read as its victim."""
    aiming = scope.rule.aiming
    if not scope.is_casting or scope.default == Who.PLAYER or aiming == Aiming.NOTHING:
        return
    for key, group in groups_of(effect).items():
        if group.who == Who.PLAYER:
            message = f"`player` is unclear here. Write {_AIMED_AT[aiming]}, or `caster`."
            raise MistakeError(message, *path, key)
