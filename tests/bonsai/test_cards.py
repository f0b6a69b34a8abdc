"""The built-in cards and goals, and a player's own cards."""

import json
import re
import shutil

import pytest

from bonsai.tables import KINDS, goals, supply
from support.programs import SANITIZED

# Each card as the least number of players and its tiles, in the order of the ids.
GROWTH = "2w 2w 2l 2l 2b 2b 2f 2f 3w 3l 3l 3b 4w 4f".split()
HELPERS = "2aw 2aw 2aw 2al 2al 2ab 2af".split()
MASTERS = "2ww 2ll 2wl 2a 2a 2ll 2lf 3a 3wl 3wl 3wlb 3wlf 4lbb".split()
PARCHMENTS = [(2, "master"), (2, "growth"), (2, "helper"), (2, "blossom"), (2, "fruit"),
              (1, "leaf"), (1, "log")]
TOOLS = "2 2 2 3 3 4".split()
WORDS = {"w": "log", "l": "leaf", "b": "blossom", "f": "fruit", "a": "all"}
GOAL_POINTS = {"brown": (5, 10, 15), "green": (6, 9, 12), "orange": (9, 11, 13),
               "pink": (8, 12, 16), "blue": (7, 10, 14)}


def sheets(renumber=lambda number: number):
    """The standard cards, as the rows of each file."""
    ids = (str(renumber(number)) for number in range(47))

    def tiles(card, width):
        return ([WORDS[letter] for letter in card[1:]] + [""] * width)[:width]

    return {
        "growth": [["id", "minPlayerAmount", "type"]] +
                  [[next(ids), card[0], *tiles(card, 1)] for card in GROWTH],
        "helper": [["id", "type1", "type2"]] + [[next(ids), *tiles(card, 2)] for card in HELPERS],
        "master": [["id", "minPlayerAmount", "type1", "type2", "type3"]] +
                  [[next(ids), card[0], *tiles(card, 3)] for card in MASTERS],
        "parchment": [["id", "points", "targetType"]] +
                     [[next(ids), str(points), target] for points, target in PARCHMENTS],
        "tool": [["id", "minPlayerAmount"]] + [[next(ids), card] for card in TOOLS],
    }


def csv(rows, separator=",", end="\n"):
    return "".join(separator.join(row) + end for row in rows)


@pytest.fixture
def save(tmp_path):
    def write(files, spell=csv):
        folder = tmp_path / "mes cartes à moi"
        folder.mkdir(exist_ok=True)
        for name, rows in files.items():
            text = spell(rows)
            (folder / f"zen{name}.csv").write_bytes(
                text if isinstance(text, bytes) else text.encode())
        return folder

    return write


def deal(table, folder, seats=4):
    options = {"cards": folder and str(folder)}
    table.reply = table.engine("new", seats=seats, seed=5, options=options)
    return table.engine.state()


def counted(card, letters="wlbf"):
    return [card.count(letter) for letter in letters]


def test_built_in_cards_are_dealt_by_the_number_of_players(table):
    least = [int(card[0]) for card in GROWTH + HELPERS + MASTERS + ["2"] * 7 + TOOLS]
    for seats in range(1, 5):
        state = deal(table, None, seats)
        assert sorted(state["board"] + state["deck"]) == \
            [card for card in range(47) if least[card] <= max(seats, 2)]


def test_each_built_in_card_does_what_it_shows(table):
    def take(card):
        table.start(stock=supply(), board=[card, None, None, None]).play("meditate 0")
        return table["progress"]

    for card, shown in enumerate(GROWTH):
        table.start(cards=[card]).play("cultivate")
        assert list(table["progress"]["allowance"].values()) == counted(shown + "wla", "wlbfa")
    for card, shown in enumerate(HELPERS, 14):
        assert list(take(card)["allowance"].values()) == counted(shown, "wlbfa")
    for card, shown in enumerate(MASTERS, 21):
        assert take(card)["free_choices"] == shown.count("a")
        assert table["supply"] == dict(zip(KINDS, counted(shown)))
    for card in range(41, 47):
        take(card)
        assert table["limit"] == 7


def test_goal_points(table):
    for color, points in GOAL_POINTS.items():
        for tier in range(3):
            table.start(others=[{"claimed": goals(f"{color} {tier}")}])
            assert table.reply["scores"][1] == points[tier]


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_files_with_the_standard_cards_give_the_standard_games(parlor, save, seats):
    def play(*options):
        result = parlor.json("match", "bonsai", *["easy"] * seats, "--games", 12, "--seed", 1,
                             *options)
        return result["moves"], [bot["mean_points"] for bot in result["bots"]]

    assert play("--set", f"cards={save(sheets())}") == play()


def each_cell(change):
    return lambda rows: csv([[change(cell) for cell in row] for row in rows])


SPELLINGS = {
    "semicolons": lambda rows: csv(rows, ";"),
    "tabs in UTF-16": lambda rows: csv(rows, "\t", "\r\n").encode("utf-16"),
    "BOM": lambda rows: "\ufeff" + csv(rows),
    "CRLF": lambda rows: csv(rows, end="\r\n"),
    "CR": lambda rows: csv(rows, end="\r"),
    "no last line end": lambda rows: csv(rows).rstrip("\n"),
    "quotes": each_cell(lambda cell: f'"{cell}"'),
    "capitals": each_cell(str.upper),
    "spaces": each_cell(lambda cell: f" {cell}\u00a0"),
    "decimals": each_cell(lambda cell: cell + ".0" * cell.isdigit()),
    "empty rows": lambda rows: csv(rows, ";", "\n\n;;;\n"),
    "title": lambda rows: 'Cards, by id; "mine";\n\n' + csv(rows, ";"),
    "title in Windows-1252": lambda rows: ("Zen-Karten für uns\n" + csv(rows)).encode("cp1252"),
    "comments": lambda rows: csv(rows + [["# more to come"]] + rows[:1]),
    "other order": lambda rows: csv([row[::-1] for row in rows[:1] + rows[:0:-1]]),
    "notes": lambda rows: csv([['"a, ""b""\nc"', *row, "", ""] for row in rows]),
    "short rows": lambda rows: re.sub(",+\n", "\n", csv(rows)),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_spreadsheet_gives_the_same_deck(table, save, spelling):
    clean = deal(table, save(sheets()))
    assert len(clean["own_cards"]) == 47
    assert deal(table, save(sheets(), SPELLINGS[spelling])) == clean


def test_own_ids_and_cards_are_played(table, save):
    files = sheets(lambda number: 1000 + 7 * number)
    files["master"].append(["5", "2", "all", "fruit", "all"])
    files["parchment"].append(["65534", "9", "master"])
    deal(table, save(files), seats=2)
    table.set(board=[5, 1000, None, None], players=[{"cards": [65534]}, {}])
    table.play("meditate 0", "take leaf", "take flower")
    assert table["supply"] == supply(wood=1, leaf=1, flower=1, fruit=1)
    assert table.reply["scores"] == [9, 0]
    assert "no card 0" in table.engine.refusal("set", state={"deck": [0]})


@pytest.mark.parametrize("name, row, reason", [
    ("tool", ["3", "2"], "line 8: the id 3 is repeated; zengrowth.csv has it in line 5"),
    ("growth", ["50", "2", "stone"], "line 16: the tile “stone” is unknown"),
    ("growth", ["50", "2", "all"], "line 16: a Growth card shows one kind"),
    ("growth", ["50", "9", "log"], "line 16: minPlayerAmount must be a whole number from 1 to 4"),
    ("helper", ["50", "all"], "line 9: the tile in the column “type2” is missing"),
    ("helper", ["fifty", "all", "log"], "line 9: id must be a whole number"),
    ("helper", ["#REF!", "all", "log"], "line 9: id must be a whole number"),
    ("helper", ["1,000", "all", "log"], "line 9: the row has more cells"),
    ("helper", ["1.000", "all", "log"], "line 9: id must be a whole number"),
    ("helper", ["65535", "all", "log"], "line 9: id must be a whole number from 0 to 65534"),
    ("helper", ["50", '"all', "log"], "line 9: a quote is never closed"),
    ("master", ["50", "2"], "line 15: a Master card needs at least one tile"),
    ("parchment", ["50", "2.5", "leaf"], "line 9: points must be a whole number"),
    ("parchment", ["50", "2", "pot"], "line 9: the target “pot” is unknown"),
])
def test_a_bad_row_is_refused_with_file_line_and_cause(table, save, name, row, reason):
    files = sheets()
    files[name].append(row)
    deal(table, None)
    folder = save(files, lambda rows: csv(rows, end="\r\n"))
    assert f"zen{name}.csv, {reason}" in table.engine.refusal("new", options={"cards": str(folder)})


@pytest.mark.parametrize("rows, reason", [
    ([], "zentool.csv, line 1: there is no header"),
    ([["Tools"], ["id", "minPlayers"]], "line 2: the column “minPlayers” is unknown"),
    ([["id", "ID"]], "“id” is there twice"),
    ([["id"]] + [[str(card)] for card in range(41, 65)], "line 25: there are too many cards"),
    ([["id"]] + [[""]] * 70000, "zentool.csv: the file is larger than the limit of 64 KB"),
    ([["id\0"]], "zentool.csv: it is not UTF-8"),
])
def test_a_bad_file_is_refused(parlor, save, rows, reason):
    folder = save({**sheets(), "tool": rows})
    assert reason in parlor.run("match", "bonsai", "easy", "--set", f"cards={folder}",
                                status=2).stderr


def test_the_fewest_and_the_most_cards(parlor, save):
    def play(files, status=0):
        return parlor.run("match", "bonsai", "medium", "easy", "--games", 2, "--set",
                          f"cards={save(files)}", "--set", "tokonoma=true", status=status).stderr

    bare = {name: rows[:1] for name, rows in sheets().items()}
    assert "Too few cards" in play({**bare, "tool": sheets()["tool"]}, status=2)
    play({**bare, "parchment": sheets()["parchment"][:6]})
    play({**bare, "growth": [["id", "type"]] + [[str(card), "leaf"] for card in range(64)]})


def test_hard_understands_cards_that_it_has_never_seen(parlor, save):
    files = sheets(lambda number: 900 - 7 * number)
    files["master"][1:4] = [[str(card), "2", "all", "all", "all"] for card in range(3)]
    files["parchment"][1][1:] = ["9", "fruit"]
    result = parlor.json("match", "bonsai", "hard", "medium", "--games", 2 if SANITIZED else 16,
                         "--seed", 1, "--effort", 12, "--set", f"cards={save(files)}")
    hard, medium = result["bots"]
    assert not hard["faults"] and hard["mean_points"] > medium["mean_points"]


@pytest.mark.parametrize("name, rows", [
    ("parchment", [[str(card), "99", "leaf"] for card in range(5)]),
    ("growth", [[str(card), "2", "leaf"] for card in range(64)]),
    ("master", [[str(card), "2", "all", "all", "all"] for card in range(7)]),
    ("helper", [[str(card), "all", "log"] for card in range(12)]),
])
def test_hard_plays_with_one_type_of_card(parlor, save, name, rows):
    files = {other: sheet[:1] + rows * (other == name) for other, sheet in sheets().items()}
    for bots in (["hard"], ["hard", "easy", "easy"]):
        result = parlor.json("match", "bonsai", *bots, "--games", 1, "--seed", 1, "--effort", 1,
                             "--set", f"cards={save(files)}")
        assert not result["bots"][0]["faults"] and result["bots"][0]["mean_points"] > 0


def test_a_replay_opens_after_its_folder_has_gone(parlor, save, tmp_path):
    folder = save(sheets(lambda number: number + 100))
    command = ("match", "bonsai", "easy", "easy", "--games", 1, "--set", f"cards={folder}")
    parlor.run(*command, "--record", tmp_path / "games")
    (folder / "zenhelper.csv").unlink()
    assert "zenhelper.csv: the file is missing" in parlor.run(*command, status=2).stderr
    shutil.rmtree(folder)
    assert "takes a folder" in parlor.run(*command, status=2).stderr
    (replay,) = (tmp_path / "games").iterdir()
    assert "cartes" not in replay.read_text()
    assert len(json.loads(replay.read_text())["options"]["cards"]) == 5
    parlor.run("replay", replay, "--verify")
