//! Challenges, their judge, and homework.
