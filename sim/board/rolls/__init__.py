"""The dice, and what each roll needs. The referee and the coach both ask here."""
