"""The words that head a sheet's columns."""

import re
from enum import StrEnum
from functools import lru_cache

from pitchlab.sim.rulebook.basics.values import words
from pitchlab.sim.rulebook.files.sheets.cells import Cell

LONGEST_HEADING = 60
DICE = re.compile(r"(?<![^\W_])\d?d\d\d?(?![^\W_])", re.IGNORECASE)
THOUSANDS = {"k", "000", "000s", "1000", "1000s", "x1000", "thousands", "kgp"}
_ASIDES = {"in", "of", "the", "gp", "gps", "gc", "pieces", "listed", "league", "our", *THOUSANDS}


class Kind(StrEnum):
    TEAM = "a team"
    DICE_TABLE = "a dice table"
    PRICE_LIST = "a price list"


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def spellings(**lists: str) -> dict[str, tuple[str, ...]]:
    return {key: tuple(each.split()) for key, each in lists.items()}


_GOLD = "price prices cost costs gold price-gold cost-gold gold-price gold-cost"
# A team's sheet gives each of these in a column, or in a row of its own.
TEAM_FACTS = spellings(
    race="race team-race team-type roster-name",
    team="team-name team",
    edition="edition ruleset",
    rerolls="re-rolls rerolls team-re-rolls team-rerolls re-roll reroll rr",
    reroll_cost="re-roll-cost reroll-cost re-roll-price reroll-price re-rolls-cost rerolls-cost",
    apothecary="apothecary apo",
    fans="fan-factor dedicated-fans fans ff",
    cheerleaders="cheerleaders cheerleader",
    coaches="assistant-coaches assistant-coach assistantcoaches assistants asst-coaches",
    inducements="inducements inducement star-players star-player stars star",
    special_rules="special-rules special-rule",
    caster="caster",
    spells="spells",
    level="caster-level",
    lineman="lineman-position",
    may_hire="apothecary-allowed",
)
# The first kind that fits is the sheet's.
# Where a sheet has several headings for one thing, the earlier in its list is the one read.
HEADINGS = {
    Kind.TEAM: TEAM_FACTS
    | spellings(
        position="position positions pos player-position player-type positional title type role",
        count="count number-players no-players players hired how-many cnt",
        quantity="qty quantity amount",
        number="number no num nr",
        shirt="shirt shirt-no shirt-number jersey jersey-no jersey-number squad-no squad-number "
        "player-no player-number player-id",
        name="name player-name player names",
        most="max max-qty qty-max max-quantity maximum most limit allowed",
        cost=f"{_GOLD} value",
        ma="ma mv move movement",
        st="st str strength",
        ag="ag agi agility",
        pa="pa passing",
        av="av armour armor armour-value armor-value",
        skills="skills skill learned-skills upgrades upgrade advancements advancement advances "
        "improvements improvement learned learnt",
        primary="primary normal access primary-skills normal-skills skill-access primary-access",
        secondary="secondary double doubles secondary-skills double-skills secondary-access",
        big_guy="big-guy shares-big-guy-limit",
        keywords="keywords",
        injuries="injuries injury lasting-injuries",
        status="status",
        misses="mng miss-next-game misses-next-game miss-next",
        niggles="ni niggling niggles niggling-injuries",
    ),
    Kind.PRICE_LIST: spellings(
        rule="id rule-id rule item name rule-name item-name house-rule extra upgrade inducement "
        "spell stadium feature option rules items extras inducements",
        price=_GOLD,
        rating="rating team-rating tr",
        edition="edition ruleset",
    ),
    Kind.DICE_TABLE: spellings(
        roll="roll dice die dice-roll die-roll total score range from min low first-die "
        "second-die st-die nd-die",
        to="to max high",
        result="weather kick-off kickoff kick-off-event kickoff-event kick-off-result injury "
        "casualty weather-result injury-result casualty-result event result outcome name effect",
        edition="edition ruleset",
    ),
}
NEEDED: dict[Kind, list[tuple[str, ...]]] = {  # One column of each.
    Kind.TEAM: [("position",)],
    Kind.DICE_TABLE: [("roll",), ("result",)],
    Kind.PRICE_LIST: [("rule",), ("price", "rating")],
}
_NOTES = word_set("note notes comment comments remark remarks description source background")
_LEARNED = word_set(
    "learned learnt extra additional added new gained earned acquired bought chosen taken "
    "upgrade upgrades advancement advancements advance advances improvement improvements"
)
_SKILLS = word_set("skill skills trait traits ability abilities mutation mutations")
_OF_SKILLS = (
    _SKILLS
    | _LEARNED
    | word_set(
        "and or s player current all other more name list starting start base basic default "
        "initial standard first second third fourth fifth sixth st nd rd th"
    )
)


@lru_cache(maxsize=4096)
def heading(text: str) -> str:
    """Normalise a heading: `Price (gp)` is `price`, and `Skill 2` is `skills`."""
    if len(text) > LONGEST_HEADING:
        return ""
    if DICE.search(text):
        return "roll"
    text = re.sub(r"#$|^n[\u00b0o]$", " no", text, flags=re.IGNORECASE)
    said = words(re.sub(r"\(.*\)|\[.*\]", "", text) or text).split("-")
    bare = {re.sub(r"\d", "", word) for word in said} - {"", "no", *_ASIDES}
    if bare & _SKILLS and bare <= _OF_SKILLS:  # As are `Additional skills` and `1st skill`.
        return "learned-skills" if bare & _LEARNED else "skill" if said == ["skill"] else "skills"
    kept = "-".join(word for word in said if word not in _ASIDES and not word.isdecimal())
    return kept or ("price" if {"gp", "kgp"} & set(said) else "")


def is_in_thousands(head: Cell) -> bool:
    return bool(THOUSANDS & set(words(head.text.replace(",", "")).split("-")))


def is_note(head: Cell) -> bool:
    return bool(_NOTES & set(words(head.text).split("-")))


def is_learned(head: Cell) -> bool:
    """Whether a column of skills holds those that were learned."""
    return bool(_LEARNED & set(heading(head.text).split("-")))
