"""The page on pitches."""

from pitchlab.analysis.topics.shared.ownerless.page import ownerless_topic

TOPIC = ownerless_topic("pitches", "pitch")
