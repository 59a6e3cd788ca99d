"""The weather table."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Weather = Literal[
    "light-snowfall",
    "moderate-snowfall",
    "heavy-snowfall",
    "snow-flurries",
    "ice-storm",
    "blizzard",
]


class Effects(NamedTuple):
    heat: int
    energy: int
    ballistic: int
    missile: int
    piloting: int


# In the order of the die, from 1 to 6.
WEATHER: Mapping[Weather, Effects] = {
    "light-snowfall": Effects(-1, 0, 0, 0, 0),
    "moderate-snowfall": Effects(-2, 1, 1, 1, 0),
    "heavy-snowfall": Effects(-2, 1, 1, 1, 1),
    "snow-flurries": Effects(-2, 1, 1, 2, 0),
    "ice-storm": Effects(-3, 0, 0, 1, 0),
    "blizzard": Effects(-2, 0, 2, 3, 1),
}


def in_words(weather: Weather) -> str:
    return weather.replace("-", " ")


def effects_in_words(weather: Weather) -> str:
    heat, *to_hit, piloting = WEATHER[weather]
    aim = dict(zip(("energy", "ballistic", "missile"), to_hit, strict=True))
    effects = {"heat": heat, **({"to-hit": to_hit[0]} if len(set(to_hit)) == 1 else aim)}
    effects["piloting"] = piloting
    return ", ".join(f"{name} {value:+}" for name, value in effects.items() if value)
