"""Who plays whom, and where, and what each team gains over all its matches."""
