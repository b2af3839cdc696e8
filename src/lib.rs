//! A Discord bot that referees two story games played with cards.
