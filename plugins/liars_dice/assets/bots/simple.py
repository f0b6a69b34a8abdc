"""simple.lua as a program of its own: parlor match liars_dice "exec:python3 simple.py" easy"""

import json
import sys
from math import comb
from typing import Any

View = dict[str, Any]


def odds(view: View, count: int, face: int) -> float:
    """The chance that a bid is met. A hidden die is None."""
    dice = [value for player in view["players"] for value in player["dice"]]
    faces = {face, 1} if view["wild_ones"] else {face}
    needed, hidden = count - sum(value in faces for value in dice), dice.count(None)
    if needed > hidden:
        return 0
    chance = len(faces) / 6
    return 1 - sum(comb(hidden, hits) * chance**hits * (1 - chance) ** (hidden - hits)
                   for hits in range(needed))


def chance_of_being_right(view: View, action: str) -> float:
    match action.split():
        case ["bid", count, face]:
            return odds(view, int(count), int(face))
        case ["challenge"]:
            bid = view["bids"][-1]
            return 1 - odds(view, bid["count"], bid["face"])
    return 1 if action == "boost peek" else 0


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "act":
            view = message["view"]
            best = max(message["legal"], key=lambda action: chance_of_being_right(view, action))
            # Without the flush, the answer would wait in a buffer until the time is up.
            print(json.dumps({"action": best}), flush=True)
        elif message["type"] == "finish":
            # Standard error is the bot's log.
            print("Won." if message["seat"] in message["winners"] else "Lost.", file=sys.stderr)


if __name__ == "__main__":
    main()
