"""The manual page and completion, which are both made from the table of commands."""

import re
import shlex

import pytest

from support.kit import output_of
from support.programs import BUILD, ROOT


@pytest.fixture(autouse=True)
def quick_to_start(parlor):
    parlor.program = BUILD / "bin" / "parlor-server"


def offers(parlor, line):
    return parlor.run("complete", "--", *line.split(" ")).stdout.split()


def test_both_know_every_command_and_flag(parlor):
    manual = output_of("groff", "-man", "-Tutf8", "-ww", "-P-cbou", "-rLL=200n",
                       input=parlor.run("--manual").stdout)
    assert "warning" not in manual
    commands = re.findall(r"^  ([a-z]+)  ", parlor.run("--help").stdout, re.M)
    assert offers(parlor, "") == commands and len(commands) > 12
    for command, section in zip(commands, re.split(r"^   parlor ", manual, flags=re.M)[1:],
                                strict=True):
        usage = parlor.run(command, "--help").stdout
        flags = re.findall(r"^  (--\S+)", usage, re.M)
        assert offers(parlor, f"{command} --") == flags
        assert section.startswith(command) and usage.splitlines()[-1].strip() in section
        assert all(flag in section for flag in set(flags) - {"--help", "--plugin"})


@pytest.mark.parametrize("line, expected", [
    ("pl", "play"), ("help sc", "screenshot"), ("nonsense ", ""), ("games ", ""),
    ("play s", "san_juan soccar"), ("play --seed 3 --text b", "bonsai"), ("play --seed ", ""),
    ("match liars_dice easy random me", "medium :files"), ("play nothing ", ":files"),
    ("play liars_dice --set wi", "wild_ones="), ("join --bot ", ":files"),
    ("play liars_dice --set boosters=", "boosters=true boosters=false"),
    ("new ", "bot types plugin"), ("new plugin ", ":folders"), ("new plugin x ", ""),
    ("new bot so", "soccar"), ("new bot soccar ", ":files"),
    ("screenshot l", "liars_dice launcher"),
    ("history import a b ", ":files"), ("history export ", ""), ("history deleted b", "bonsai"),
    ("serve --game-routes o", "on off"), ("serve --room b", "bonsai"),
    ("match --record ", ":folders"), ("match bonsai " + "easy " * 99 + "r", "random :files"),
])
def test_what_can_come_next(parlor, line, expected):
    assert offers(parlor, line) == expected.split()


@pytest.mark.parametrize("line, expected", [
    ("pla", ["play"]), ("play liars_dice --set boosters=t", ["true"]),
    ("match liars_dice m", ["medium", "my bot.lua"]), ("replay my\\ b", ["my bot.lua"]),
    ("new plugin ", ["work"]),
])
def test_in_bash(parlor, tmp_path, line, expected):
    (tmp_path / "my bot.lua").touch()
    (tmp_path / "work").mkdir()
    script = (f"source {shlex.quote(str(ROOT / 'packaging/completion/parlor.bash'))}\n"
              'COMP_POINT=${#COMP_LINE}; _parlor; printf "%s\\n" "${COMPREPLY[@]}"')
    env = {**parlor.env, "PATH": str(parlor.program.parent), "COMP_LINE": f"parlor-server {line}"}
    assert output_of("/bin/bash", "-c", script, cwd=tmp_path, env=env).splitlines() == expected
