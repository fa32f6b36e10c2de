"""From arrays of results to prices, tables and pages. Private; import `pitchlab`."""
