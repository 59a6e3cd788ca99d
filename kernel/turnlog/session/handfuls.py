"""A line with too many dice or too few: one handful for several weapons, or a miscount."""

from collections import Counter
from collections.abc import Sequence

from turnlog.engine import runner
from turnlog.engine.events import DiceRolled
from turnlog.engine.questions import Choose, Question, Roll
from turnlog.log.fold import Fold
from turnlog.text.roll_names import full_name, names_of
from turnlog.values.declaring import frozen
from turnlog.values.names import folded, plural

_FARTHEST = 40  # questions ahead, since a run of ties need never end


@frozen
class Share:
    """The faces that fall to one roll, and its fullest name."""

    question: Question
    name: str
    faces: tuple[int, ...]


def is_miscounted(question: Question | None, answer: object) -> bool:
    """Whether these are real faces, but neither as many as are asked for nor a total."""
    if question is None or question.kind != "roll" or type(answer) is not Roll:
        return False
    count = len(answer.values)
    is_total = count == 1 and question.reading not in ("faces", "each")
    are_faces = all(1 <= face <= question.sides for face in answer.values)
    return count != question.dice and are_faces and not is_total


def shares_of(fold: Fold, faces: Sequence[int], name: str) -> list[Share]:
    """The faces dealt out to the step's rolls of this name, unless they better fit the first alone.

    Each share is made to fit its roll with as many hits as it can keep.
    """
    shares = _Trial(fold, faces, name).shares
    first, wanted = shares[0], sum(share.question.dice for share in shares)
    if abs(len(faces) - wanted) < abs(len(faces) - first.question.dice):
        return shares
    return [Share(first.question, first.name, _fitted(faces, first.question))]


def order_matters(fold: Fold, faces: Sequence[int], name: str) -> bool:
    """Whether play goes otherwise if the low faces come first, or the high ones."""
    as_typed = _Trial(fold, faces, name).outcome
    others = (sorted(faces), sorted(faces, reverse=True))
    return any(_Trial(fold, other, name).outcome != as_typed for other in others)


def wanted_by(shares: Sequence[Share]) -> str:
    """`3D6 for to-hit A lmg, then 8D6 for to-hit A rifle`."""
    return ", then ".join(f"{s.question.dice}D{s.question.sides} for {s.name}" for s in shares)


def miscount(faces: Sequence[int], shares: Sequence[Share]) -> str:
    return f"the line has {plural(len(faces), 'number')}, but the rules give {wanted_by(shares)}"


def _fitted(faces: Sequence[int], question: Question) -> tuple[int, ...]:
    if len(faces) > question.dice and question.reading == "each":
        faces = sorted(faces, reverse=True)
    return (*faces, *[1] * question.dice)[: question.dice]


class _Trial:
    """The rest of the open step, tried with these faces. Every other die shows 1."""

    def __init__(self, fold: Fold, faces: Sequence[int], name: str) -> None:
        assert fold.mark and fold.question
        self.shares: list[Share] = []
        task, left = fold.mark.task, tuple(faces)
        run = runner.run(fold.played_by, task)
        for _ in range(_FARTHEST):
            question = run.question
            if question is None or question.kind not in ("roll", "choice"):
                break
            if question.kind == "choice":
                task = task.answered(Choose(question.options[0]))
            elif not self.shares or _goes_with(fold.question, run, name):
                own, left = _fitted(left[: question.dice], question), left[question.dice :]
                self.shares.append(Share(question, full_name(question, run.source), own))
                task = task.answered(Roll(own))
            else:
                task = task.answered(Roll((1,) * question.dice))
            run = runner.run(fold.played_by, task)
        thrown: Counter[object] = Counter()
        for roll in (entry.event for entry in run.entries if isinstance(entry.event, DiceRolled)):
            thrown[roll.purpose, roll.about, roll.target] += roll.dice
        self.outcome = thrown, run.end.states


def _goes_with(first: Question, run: runner.Run, name: str) -> bool:
    """Whether one player would throw the two together: dice of a kind, that each count singly."""
    question = run.question
    if question is None or not question.reading == first.reading == "each":
        return False
    kinds = {(each.purpose, each.about, each.by, each.sides) for each in (first, question)}
    return len(kinds) == 1 and folded(name) in ("", *names_of(question, run.source))
