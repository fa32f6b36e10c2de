"""A team as a YAML file that loads again."""

import json
from collections import Counter
from collections.abc import Sequence

from pitchlab.analysis.render.formatting import gold
from pitchlab.sim.board.game import IMPOSSIBLE
from pitchlab.sim.rulebook.basics.documents import FORMAT
from pitchlab.sim.rulebook.game.rosters import Position
from pitchlab.sim.rulebook.game.skills import NAMING_SKILLS, Talent
from pitchlab.sim.rulebook.model.teams.members import Member
from pitchlab.sim.rulebook.model.teams.team import Team


def _text(name: str) -> str:
    """A JSON string is a YAML one, whatever it holds."""
    return json.dumps(name, ensure_ascii=False)


def _skills(talents: Sequence[Talent]) -> str:
    names = [_text(str(t)) if t.skill in NAMING_SKILLS else str(t) for t in talents]
    return _list("skills", names)


def _list(key: str, items: Sequence[str]) -> str:
    return f", {key}: [{', '.join(items)}]" if items else ""


def _player_line(member: Member, count: int, *flags: str) -> str:
    terms = _list("skills", member.advancements) + _list("injuries", member.harms)
    terms += "".join(f", {flag}: true" for flag in (member.contract, *flags) if flag)
    return f"  - {{position: {_text(member.position)}, count: {count}{terms}}}"


def _position_line(name: str, position: Position) -> str:
    pa = {None: "", IMPOSSIBLE: "PA: none, "}.get(position.pa, f"PA: {position.pa}+, ")
    stats = f"MA: {position.ma}, ST: {position.st}, AG: {position.ag}, {pa}AV: {position.av}"
    terms = f"most: {position.most}, cost: {position.cost}, {stats}"
    terms += f", access: {_text(position.access)}{', big-guy: true' if position.big_guy else ''}"
    terms += _list("keywords", list(map(_text, position.keywords)))
    terms += _list("also", list(map(_text, position.also)))
    return f"    {_text(name)}: {{{terms}{_skills(position.skills)}}}"


def _caster_line(team: Team) -> str:
    position = f"position: {_text(team.members[team.usual_caster].position)}"
    if team.caster is None:
        return f"# caster: {{{position}, level: 1, spells: [lightning-bolt]}}"
    spells = ", ".join(_text(spell.id) for spell in team.caster.spells)
    return f"caster: {{{position}, level: {team.caster.level}, spells: [{spells}]}}"


def team_file(team: Team) -> str:
    roster = team.roster
    lines = [f"# Worth {gold(team.value)} as written. `pitchlab teams FILE` checks it."]
    lines += [f"format: {FORMAT}", f"edition: {team.edition}"]
    lines += [f"name: {_text(team.name)}", f"race: {_text(roster.name)}"]
    lines.append("players:  # A line can add skills, as in `skills: [Block, Guard]`.")
    lines += [_player_line(*each) for each in Counter(team.own_members).items()]
    lines += [_player_line(*each, "misses-match") for each in Counter(team.missing).items()]
    lines += [f"rerolls: {team.rerolls}", f"apothecary: {json.dumps(team.apothecary)}"]
    lines += [f"fan-factor: {team.fan_factor}", f"cheerleaders: {team.cheerleaders}"]
    lines.append(f"assistant-coaches: {team.assistant_coaches}")
    lines.append(f"inducements: [{', '.join(_text(rule.id) for rule in team.inducements)}]")
    lines += [_caster_line(team), ""]
    lines += ["# What the race may buy. Change it to make a race of your own.", "roster:"]
    lines += [f"  reroll: {roster.reroll}", f"  apothecary: {json.dumps(roster.apothecary)}"]
    lines += [f"  big-guys: {roster.big_guys}"] * (roster.big_guys > 1) + [
        "  undead: true"
    ] * roster.undead
    if roster.special_rules:
        lines.append(f"  special-rules: [{', '.join(rule.word for rule in roster.special_rules)}]")
    lines += ["  positions:", *(_position_line(*entry) for entry in roster.positions.items())]
    return "\n".join(lines) + "\n"
