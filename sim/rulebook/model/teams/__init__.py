"""Teams, their casters and their leagues."""
