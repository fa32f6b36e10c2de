"""What the topics share: the report's scope, its prices, and the wording of findings."""
