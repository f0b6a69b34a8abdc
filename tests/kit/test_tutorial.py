"""Follows docs/tutorial.md. A block's first line names its file, or says that it fails."""

import re
import subprocess

from support.kit import play_in_a_room
from support.programs import ROOT, Engine

BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```$", re.M | re.S)


def patched(text, diff):
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def test_from_an_empty_folder_to_a_game_online(parlor, tmp_path):
    folder = tmp_path / "pontoon"
    folder.mkdir()
    env = {**parlor.env, "PATH": f"{parlor.program.parent}:{parlor.env['PATH']}",
           "CFLAGS": "-Wall -Werror"}
    exports, said = "", ""
    for language, note, body in BLOCK.findall((ROOT / "docs" / "tutorial.md").read_text()):
        if language == "sh":
            done = subprocess.run(["bash", "-ec", exports + body.replace(" && ", "\n")], cwd=folder,
                                  env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                                  encoding="utf-8", timeout=300)
            assert done.returncode == (note == "fails"), done.stdout
            exports += "".join(re.findall(r"^export .*\n", body, re.M))
            said = done.stdout
        elif language == "text":
            assert body in said
        elif language != "console":
            file = folder / note
            text = file.read_text() if file.exists() else ""
            file.write_text(patched(text, body) if language == "diff" else text + body)
    assert (folder / "table.png").exists()

    parlor.env["PARLOR_PLUGIN_PATH"] = str(folder / "build")
    with Engine(parlor, "pontoon") as engine:
        engine("new", seats=2, seed=1)
        engine.act(0, "draw")
        assert engine.view(0)["players"][0]["total"] > 0
        assert engine.view(1)["players"][0]["total"] is None
    assert play_in_a_room(parlor, "pontoon", [folder / "careful.lua", "random"])["moves"] >= 20
