"""The verdict on a listed price."""

LEAST_TOLERANCE = 10_000
TOLERANCE_SHARE = 0.2
MOST_MATCHES = 0.5

NEVER_FIRED, UNLISTED, ENTRY_FEE = "never-fired", "unlisted", "entry-fee"
NOT_JUDGED, BREAKS_PLAY = "not-judged", "breaks-play"
UNPRICED = (NEVER_FIRED, ENTRY_FEE, BREAKS_PLAY)  # With these, people are shown no price.


def tolerance(listed: float | None) -> float:
    return max(LEAST_TOLERANCE, TOLERANCE_SHARE * abs(listed or 0))


def breaks_play(goalless: tuple[float, float]) -> bool:
    """Whether most matches have no touchdown with the rule, though most have one without it."""
    with_, without = goalless
    return with_ > MOST_MATCHES >= without and with_ > 2 * without


def verdict(
    low: float, high: float, listed: float | None, fired: float, *, has_gaps: bool = False
) -> str:
    """`cheap` means that the listed price is too low for what the rule is worth.

    A rule has gaps if some of what it does in a match is not played.
    """
    if has_gaps and listed is not None:
        return NOT_JUDGED
    if fired == 0:
        return NEVER_FIRED
    if listed is None:
        return UNLISTED
    least, most = listed - tolerance(listed), listed + tolerance(listed)
    if low > most:
        return "cheap"
    if high < least:
        return "dear"
    return "fair" if least <= low and high <= most else "unclear"
