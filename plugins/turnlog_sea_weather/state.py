"""The weather as it stands."""

from turnlog import evolve, frozen
from turnlog_dystopian_wars import Model
from turnlog_sea_weather import events
from turnlog_sea_weather.plugin import weather
from turnlog_sea_weather.terms import Condition, Kind, Strength, Template


@weather.state
@frozen
class Weather:
    """`whim` is the card that will set next turn's weather. `placed` numbers the templates."""

    direction: int = 12
    strength: Strength = "calm"
    condition: Condition | None = None
    templates: tuple[Template, ...] = ()
    placed: int = 0
    discards: tuple[str, ...] = ()
    whim: str | None = None

    def of_kind(self, *kinds: Kind) -> list[Template]:
        return [template for template in self.templates if template.kind in kinds]

    def touches(self, model: Model, *kinds: Kind) -> bool:
        """Whether any of the model's base is within such a template."""
        base = model.base
        return any(
            model.id in (*t.over, *t.partly_over) or (base and t.area and t.area.overlaps(base))
            for t in self.of_kind(*kinds)
        )

    def covers(self, model: Model, *kinds: Kind) -> bool:
        """Whether the model is wholly within one such template."""
        base = model.base
        return any(
            model.id in t.over or (base and t.area and t.area.covers(base))
            for t in self.of_kind(*kinds)
        )


@weather.reducer
def discard(state: Weather, event: events.CardFlipped) -> Weather:
    return evolve(state, discards=(*state.discards, event.card))


@weather.reducer
def reshuffle(state: Weather, event: events.DeckReshuffled) -> Weather:
    return evolve(state, discards=())


@weather.reducer
def declare_discards(state: Weather, event: events.DiscardsDeclared) -> Weather:
    return evolve(state, discards=event.cards)


@weather.reducer
def change_wind(state: Weather, event: events.WindChanged) -> Weather:
    return evolve(state, direction=event.direction, strength=event.strength)


@weather.reducer
def foretell(state: Weather, event: events.WhimForetold) -> Weather:
    return evolve(state, whim=event.card)


@weather.reducer
def start_weather(state: Weather, event: events.WeatherStarted) -> Weather:
    return evolve(state, whim=None)


@weather.reducer
def change_condition(state: Weather, event: events.ConditionChanged) -> Weather:
    return evolve(state, condition=event.new)


@weather.reducer
def place(state: Weather, event: events.TemplatePlaced) -> Weather:
    return evolve(state, templates=(*state.templates, event.template), placed=state.placed + 1)


@weather.reducer
def drift(state: Weather, event: events.TemplateDrifted) -> Weather:
    moved = (evolve(t, at=event.to) if t.id == event.id else t for t in state.templates)
    return evolve(state, templates=tuple(moved))


@weather.reducer
def ease(state: Weather, event: events.SquallEased) -> Weather:
    eased = (evolve(t, kind="cloud") if t.id == event.id else t for t in state.templates)
    return evolve(state, templates=tuple(eased))


@weather.reducer
def remove(state: Weather, event: events.TemplateRemoved) -> Weather:
    return evolve(state, templates=tuple(t for t in state.templates if t.id != event.id))
