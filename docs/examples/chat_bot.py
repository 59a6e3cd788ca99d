"""Referees a chat channel, and keeps its sealed dice. Try: python chat_bot.py anti-nick g.replay"""

import sys

import turnlog


class Referee:
    def __init__(self, scenario: str, log: str) -> None:
        turnlog.start(scenario, dice="sealed", umpire=True).save(log)
        self.game = turnlog.resume(log)
        self.game.join(turnlog.Key(), "umpire")
        self.seats: dict[str, str] = {}

    def hear(self, user: str, message: str) -> list[str]:
        """The lines to post in reply."""
        game, since = self.game, self.game.seq
        try:
            if user in self.seats:
                game.do(message, by=self.seats[user])
            else:
                seat = turnlog.pick(message.removeprefix("join "), game.vacant, "free seat")
                game.join(turnlog.Key(), seat)
                self.seats[user] = seat
        except (turnlog.BadInput, turnlog.Refusal) as error:
            return [f"{user}: {error}"]
        report = [line.text for line in turnlog.report(game, since)]
        if game.result:
            return [*report, f"Receipt: {game.head}"]
        if game.question:
            return [*report, turnlog.asking(game.question)]
        return [*report, f"Waiting for {' and '.join(game.awaited)}."]


if __name__ == "__main__":
    referee = Referee(*sys.argv[1:])
    for post in sys.stdin:  # "USER MESSAGE": put your chat library's loop here
        user, _, message = post.strip().partition(" ")
        print(*referee.hear(user, message), sep="\n", flush=True)
