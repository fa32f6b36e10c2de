"""The page on the other rules that have no owner."""

from pitchlab.analysis.topics.shared.ownerless.page import ownerless_topic

TOPIC = ownerless_topic("general", "general")
