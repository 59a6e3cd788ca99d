"""The weather and the snow, under BattleTech's text map."""

from turnlog import View, hooks
from turnlog_anti_nick.plugin import snow
from turnlog_anti_nick.rules.snowpack import DEEP_FROM_TURN
from turnlog_anti_nick.state import Snow
from turnlog_anti_nick.weather import effects_in_words, in_words


@snow.on(hooks.sketch)
def sketch(game: View) -> str:
    state = game[Snow]
    weather = state.weather and f"{in_words(state.weather)} ({effects_in_words(state.weather)})"
    lines = {
        "Weather": weather,
        "Snow": "deep (MP +1, piloting +1)" if state.deep else f"thin until turn {DEEP_FROM_TURN}",
        "Mud": " ".join(sorted(state.mud)),
        "Damage to slopes": ", ".join(f"{n} in {hex}" for hex, n in state.shaken.items()),
        "Avalanches in the End Phase": " ".join(state.triggered),
        "Hills spent": " ".join(dict.fromkeys(state.spent.values())),
    }
    return "\n".join(["", *(f"{title}: {text}" for title, text in lines.items() if text)])
