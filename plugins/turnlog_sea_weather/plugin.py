"""The add-on, the scenarios that use it, and the rulings."""

from turnlog import Plugin
from turnlog_dystopian_wars import dystopian_wars

weather = Plugin(
    "weather",
    "Wind, clouds and heavy seas for Dystopian Wars, from a deck of cards.",
    requires=[dystopian_wars],
    lazy=[f"{__package__}.{module}" for module in ("narration", "sketch", "bot", "claims")],
    drawing=[f"{__package__}.scene"],
)
sea_weather = Plugin(
    "sea-weather",
    "Dystopian Wars' sample battle in card-driven weather.",
    scenario=True,
    requires=[weather],
)
weather_only = Plugin(
    "weather-only",
    "Dystopian Wars' card-driven weather with no models, to run beside a real table.",
    scenario=True,
    requires=[weather],
    defaults={"models": []},
)

WIND_CARD = weather.ruling(
    "wind-card",
    "What the card for the wind's direction shows.",
    {"blows-to": "Where it blows to.", "blows-from": "Where it comes from."},
)
MINIMUM_MOVE = weather.ruling(
    "minimum-move",
    "The least that a model must travel.",
    {
        "half": "Half its modified Move, as the weather rules assume.",
        "profile": "The figure on its profile.",
    },
)
TURN_LIMIT = weather.ruling(
    "turn-limit",
    "Whether the wind changes Turn Limit, of which less is nimbler.",
    {"as-written": "It does: a head wind tightens turns.", "unchanged": "It does not."},
)
OVERCAST_ENDS = weather.ruling(
    "overcast-ends",
    "Which change of the wind breaks up an overcast.",
    {
        "any-change": "One of direction or of strength.",
        "direction": "Only one of direction.",
        "strength": "Only one of strength.",
    },
)
CLOUD_COVER = weather.ruling(
    "cloud-cover",
    "How far an aircraft partly within a cloud counts as Obscured.",
    {
        "to-hit": "Only for the number needed to hit it.",
        "overcast-too": "An overcast also hides it from models below Obscured.",
    },
)
FIRST_DRIFT = weather.ruling(
    "first-drift",
    "When clouds and squalls first drift.",
    {"turn-1": "On the first turn.", "turn-2": "On the second, with the first change."},
)
SQUALL_SIGHT = weather.ruling(
    "squall-sight",
    "Whose sight a squall cuts to range band 1.",
    {"from": "That of a model within it.", "from-and-to": "Also that of others, to such a model."},
)
TEMPEST_AIRCRAFT = weather.ruling(
    "tempest-aircraft",
    "What a tempest does to aircraft's sight.",
    {
        "blind": "They are wholly within a squall, and so neither see nor are seen.",
        "band-1": "They see as far as range band 1, like ships.",
    },
)
WHIM_TEMPLATES = weather.ruling(
    "whim-templates",
    "What becomes of the templates when Poseidon's Whim arrives.",
    {"stay": "They stay.", "cleared": "They are all removed first."},
)
DEEP_WAVE = weather.ruling(
    "deep-wave",
    "What a Rogue Wave does to a Deep Diving model.",
    {"moved": "It is moved, but not tested.", "spared": "Nothing."},
)
NO_TEMPLATE = weather.ruling(
    "no-template",
    "What is ignored when the stock of templates runs out.",
    {
        "template": "Each template that is lacking; the wind still changes.",
        "result": "The whole of a starting result that lacks one of its fixed templates.",
    },
)
