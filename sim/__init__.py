"""Rules and dice: everything up to arrays of results. Private; import `pitchlab`."""
