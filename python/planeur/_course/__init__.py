"""Challenges: those of the course, and a teacher's own. The engine has their one judge."""

from planeur._course.challenge import Challenge, Verdict
from planeur._course.sources import Challenges, challenge, challenges

__all__ = ["Challenge", "Challenges", "Verdict", "challenge", "challenges"]
