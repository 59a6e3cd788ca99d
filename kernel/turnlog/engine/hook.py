"""Hooks: the places where one plugin lets others have their say."""

from collections.abc import Callable
from functools import partial
from inspect import Parameter, getdoc, signature
from typing import TYPE_CHECKING, Any, Generic, ParamSpec, TypeVar

from turnlog.values.errors import PluginError

if TYPE_CHECKING:
    from turnlog.engine.view import View

P = ParamSpec("P")
R = TypeVar("R")


def parameters_of(function: Callable[..., Any]) -> dict[str, Parameter]:
    """All but those that a `functools.partial` has given already."""
    given = function.keywords if isinstance(function, partial) else {}
    parameters = {n: p for n, p in signature(function).parameters.items() if n not in given}
    kinds = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
    if any(p.kind not in kinds or p.default is not p.empty for p in parameters.values()):
        raise PluginError(f"{name_of(function)}: a hook's parameters are plain, with no defaults")
    return parameters


def name_of(function: Callable[..., Any]) -> str:
    function = function.func if isinstance(function, partial) else function
    return getattr(function, "__name__", type(function).__name__)


class Hook(Generic[P, R]):
    """Call it as its declaration reads, to hear from every plugin in the game."""

    def __init__(
        self, plugin: str, declaration: Callable[..., Any], *, query: bool, lazy: bool = False
    ) -> None:
        self.id = f"{plugin}.{declaration.__name__}"
        self.declaration = declaration
        self.parameters = tuple(parameters_of(declaration))
        self.sentence = getdoc(declaration) or ""
        self.query = query
        self.lazy = lazy
        if self.parameters[:1] != ("game",):
            raise PluginError(f"{self.id}: a hook's first parameter is `game`")

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        """Every answer, in the header's order of plugins. None is no answer; a list is several."""
        answers: list[R] = []
        for of_one_plugin in self._ask(False, args, kwargs):
            for answer in of_one_plugin:
                if type(answer) is list:
                    answers += answer
                elif answer is not None:
                    answers.append(answer)
        return answers

    def first(self, *args: P.args, **kwargs: P.kwargs) -> R | None:
        """Ask the last plugin first, and stop at the first answer."""
        answer: R | None = self._ask(True, args, kwargs)
        return answer

    def _ask(self, first: bool, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        game: View = args[0] if args else kwargs["game"]
        if (caller := game._book.callers[self, first]) is None:
            return None if first else ()
        kwargs.update(zip(self.parameters, args))  # noqa: B905  # a keyword doubles its time
        if self.query:
            kwargs["game"] = game._reader or game
        return caller(**kwargs)

    def __repr__(self) -> str:
        return f"<hook {self.id}>"
