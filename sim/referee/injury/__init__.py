"""Going down, and the armour, injury and casualty rolls."""
