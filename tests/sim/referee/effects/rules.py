"""Rules in a line, for `Pitch`."""


def rule_of(kind, *effects):
    return f"kind: {kind}, effects: [{', '.join(f'{{{effect}}}' for effect in effects)}]"


def stadium(*effects):
    """The home team owns it."""
    return rule_of("stadium", *effects)


def general(*effects):
    return rule_of("general", *effects)
