"""The plays' icons, each the outline of an SVG path in a square of 24."""

from bjgame.rules import Action

PLAYS = {
    # A card with a plus on it.
    Action.HIT: "M7 2H17Q19.5 2 19.5 4.5V19.5Q19.5 22 17 22H7Q4.5 22 4.5 19.5V4.5Q4.5 2 7 2Z"
    "M12 8.5V15.5M8.5 12H15.5",
    # A raised hand.
    Action.STAND: "M8.5 11V4M12.5 10V2M16.5 10.5V3.5M20.5 7V15Q20.5 22 13.5 22Q9.5 22 7.5 19L3 12.5"
    "M8.5 11V15.5",
    # Times two.
    Action.DOUBLE: "M2 10.5L9 17.5M9 10.5L2 17.5M13 8.5Q13.5 4.5 17.5 4.5Q22 4.5 22 8.7"
    "Q22 11.5 18.5 14.2L13 19.5H22.5",
    # A road that forks.
    Action.SPLIT: "M12 22V13L3.5 4.5M12 13L20.5 4.5M3 10V4H9M21 10V4H15",
    # A flag.
    Action.SURRENDER: "M4.5 22V2.5M4.5 4Q8.5 1.5 12.5 4T20.5 4V14Q16.5 16.5 12.5 14T4.5 14",
}
