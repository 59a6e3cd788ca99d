"""The weather's own words, and its templates."""

from typing import Annotated, Literal, get_args

from turnlog import BadInput, Spelling, frozen
from turnlog.geometry.tabletop import Circle, Inches, Point

Strength = Literal["calm", "gentle", "gusty", "gale"]
Condition = Literal["overcast", "fogbound", "tempest"]
Kind = Literal["cloud", "squall", "rough-seas", "maelstrom"]
Flipping = Literal["straight", "positive", "negative"]
Start = Literal[
    "overcast", "fogbound", "clear", "red-skies", "storm", "partly-cloudy", "tempest", "maelstrom"
]
Change = Literal[
    "wind-falls", "new-cloud", "wind-rises", "wind-shifts", "poseidons-whim", "rogue-wave"
]

STRENGTHS: tuple[Strength, ...] = get_args(Strength)
STRONG: tuple[Strength, ...] = ("gusty", "gale")
CLOUDY: tuple[Kind, ...] = ("cloud", "squall")
HOURS = {"north": 12, "east": 3, "south": 6, "west": 9}


def _read_hour(word: str) -> int:
    typed = word.strip().lower()
    hours = {str(hour): hour for hour in range(1, 13)} | {e[0]: h for e, h in HOURS.items()} | HOURS
    if typed not in hours:
        raise BadInput(f"{word!r} is no direction: give an hour from 1 to 12, with 12 to the north")
    return hours[typed]


Hour = Annotated[int, Spelling(_read_hour)]


def opposite(hour: int) -> int:
    return (hour + 5) % 12 + 1


@frozen
class Template:
    """With no `at`, players have declared which models it is `over` and `partly_over`."""

    id: str
    kind: Kind
    at: Point | None
    across: Inches
    over: tuple[str, ...] = ()
    partly_over: tuple[str, ...] = ()

    @property
    def area(self) -> Circle | None:
        return Circle(self.at, self.across // 2) if self.at else None
