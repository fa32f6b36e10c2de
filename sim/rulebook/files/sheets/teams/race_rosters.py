"""A race's roster: its positions, each with its stats and its cost."""

import re

from pitchlab.sim.rulebook.basics.errors import quoted, unknown
from pitchlab.sim.rulebook.basics.values import words
from pitchlab.sim.rulebook.files.sheets.cells import Cell, SheetDocument, list_items
from pitchlab.sim.rulebook.files.sheets.headings import is_learned
from pitchlab.sim.rulebook.files.sheets.tables import Line
from pitchlab.sim.rulebook.files.sheets.teams.facts import Facts, read_yes
from pitchlab.sim.rulebook.files.sheets.teams.player_counts import (
    PlayerTable,
    count_in,
    read_number,
)
from pitchlab.sim.rulebook.files.sheets.teams.skill_lists import (
    new_skills,
    refuse_unread_skills,
    skills_in,
)
from pitchlab.sim.rulebook.files.sheets.teams.team_lists import condition_of
from pitchlab.sim.rulebook.game.rosters import Position, Roster

_NEEDED = {"ma": "MA", "st": "ST", "ag": "AG", "av": "AV", "cost": "Cost"}
_GROUPS = re.compile("general|agility|strength|passing|devious|mutations?", re.IGNORECASE)
_USUAL_ACCESS = "G"


def _initials(cell: Cell | None) -> str:
    """`GA`, `G, A` and `General, Agility` are all the same."""
    return words(_GROUPS.sub(lambda group: group[0][0], cell.text)).replace("-", "") if cell else ""


def _access(line: Line, usual: Position | None) -> Cell | str:
    if not line.table.has("primary"):
        return usual.access if usual else _USUAL_ACCESS
    primary = line.get("primary")
    mutates_dearly = "m" in _initials(line.get("secondary"))
    return (primary or line.first).with_text(_initials(primary).upper() + "m" * mutates_dearly)


def _stats(line: Line) -> dict[str, object]:
    """Beside a PA, an AG and an AV are target numbers, whether or not they have their plus."""
    stats: dict[str, object] = {key: line.need(key) for key in ("ma", "st", "ag", "av")}
    if line.table.has("pa"):
        stats |= {key: _target(line.need(key)) for key in ("ag", "av")}
        stats["pa"] = line.get("pa") or "none"
    return stats


def _target(cell: Cell) -> Cell:
    return cell.with_text(f"{cell.text}+") if cell.text.isdecimal() else cell


def _position(line: Line, most: Cell, usual: Position | None, learns: bool) -> dict[str, object]:
    """What the sheet has no column for is as in the built-in position of that name, if any."""
    position = {"most": most, "cost": line.gold("cost") or line.need("cost"), **_stats(line)}
    skills = skills_in(line, False if learns else None)
    position |= {"access": _access(line, usual), "skills": skills}
    heads = line.table.heads_of("skills")
    has_skills = any(not (learns and is_learned(head)) for head in heads)
    refuse_unread_skills(line, usual.skills if usual and not has_skills else (), skills_in(line))
    if usual:
        position |= {"big-guy": usual.big_guy, "keywords": list(usual.keywords)}
        position |= {} if has_skills else {"skills": list(map(str, usual.skills))}
    if line.table.has("big_guy"):
        position["big-guy"] = read_yes(cell) if (cell := line.get("big_guy")) else False
    if line.table.has("keywords"):
        cells = line.read(line.table.heads_of("keywords"))
        position["keywords"] = [word for cell in cells for word in list_items(cell)]
    return position


def _positions(own: PlayerTable, usual: Roster | None) -> dict[str, object]:
    """The lineman, of whom a team may have most, comes first."""
    lines = own.positions
    limits = [read_number(x.need(own.most)) if own.most else count_in(x, own.count) for x in lines]
    found: dict[str, tuple[Cell, int, dict[str, object]]] = {}
    for limit, line in zip(limits, lines, strict=True):
        name = line.need("position")
        known = usual.positions.get(usual.find_position(name.text) or "") if usual else None
        position = _position(line, limit, known, own.has_learned)
        first, _, same = found.setdefault(words(name.text), (name, int(limit.text), position))
        is_same = SheetDocument.of("", same).data == SheetDocument.of("", position).data
        if first != name and not (own.has_learned and is_same):
            advice = "If this lists a team's players, name their race in a row like `Race | Orc`"
            raise name.error(f"{quoted(name.text)} is in row {first.row} too. {advice}.")
    in_order = sorted(found.values(), key=lambda each: -each[1])
    return {" ".join(name.text.split()): position for name, _, position in in_order}


def _with_lineman(positions: dict[str, object], lineman: Cell) -> dict[str, object]:
    name = next((name for name in positions if words(name) == words(lineman.text)), None)
    if name is None:
        raise lineman.error(unknown("position", lineman.text, positions))
    return {name: positions[name]} | positions


def roster_of(own: PlayerTable, facts: Facts, usual: Roster | None) -> dict[str, object]:
    """`usual` is the built-in roster of that race, if there is one."""
    table = own.table
    if missing := [name for key, name in _NEEDED.items() if not table.has(key)]:
        raise table.error(f"a race's roster needs a column for {' and '.join(missing)}.")
    positions = _positions(own, usual)
    if "lineman" in facts:
        positions = _with_lineman(positions, facts["lineman"])
    roster: dict[str, object] = {"positions": positions}
    if usual:
        roster |= {"reroll": usual.reroll, "apothecary": usual.apothecary}
        roster |= {"big-guys": usual.big_guys, "undead": usual.undead}
        roster["special-rules"] = [rule.word for rule in usual.special_rules]
    if "special_rules" in facts:
        roster["special-rules"] = list_items(facts["special_rules"])
    if "may_hire" in facts:
        roster["apothecary"] = facts["may_hire"]
    if cost := facts.take_for_roster():
        roster["reroll"] = cost
    if "reroll" not in roster:
        raise table.error("a new race needs a re-roll's cost. Add a row like `Re-roll cost | 60k`.")
    return roster


def hires_on_roster(own: PlayerTable, roster: Roster) -> list[dict[str, object]]:
    """The `players` of a team file, from a roster that says how many of each are hired."""
    hires: list[dict[str, object]] = []
    for line in [line for line in own.positions if line.get(own.count or "")]:
        if (count := count_in(line, own.count)).text != "0":
            name = line.need("position")
            position = roster.positions.get(roster.find_position(name.text) or "")
            listed = skills_in(line, learned=True) if own.has_learned else []
            skills = new_skills(listed, position.skills if position else ())
            hires.append(
                {"position": name, "count": count, "skills": skills} | condition_of([line])
            )
    return hires
