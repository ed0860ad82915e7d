"""Who is who at the tables. A face is the id of a rival, of a dealer or of a player's portrait."""

from typing import Literal

from bjgame.language import lazy

Mood = Literal["calm", "glad", "sad"]
MOODS: tuple[Mood, ...] = ("calm", "glad", "sad")
# What a rival or a dealer may remark on. `good_hand` and `pair` are a player's.
Occasion = Literal["greeting", "blackjack", "bust", "win", "loss", "good_hand", "pair", "shuffle"]

RIVALS = {
    "steady": lazy("Steady"),
    "plunger": lazy("Plunger"),
    "shadow": lazy("Shadow"),
    "chaser": lazy("Chaser"),
    "skipper": lazy("Skipper"),
    "penny": lazy("Penny"),
    "duchess": lazy("Duchess"),
    "professor": lazy("Professor"),
    "rocket": lazy("Rocket"),
    "maestro": lazy("Maestro"),
    "clover": lazy("Clover"),
    "ace": lazy("Ace", "a rival's name"),
}
# The face that deals in each place.
DEALERS = {"home": "rosa", "main": "felix", "harbour": "marina", "high": "victor", "salon": "iris"}
# What a player may choose from. The first is theirs until they do.
PORTRAITS = (
    "fox",
    "feather",
    "saffron",
    "coral",
    "quiff",
    "jade",
    "beanie",
    "braids",
    "silver",
    "specs",
)
FACES = (*RIVALS, *DEALERS.values(), *PORTRAITS)
