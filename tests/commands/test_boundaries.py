"""Plugins know nothing of the host's libraries, and the host knows nothing of the games."""

import re

import pytest

from support.kit import TEMPLATES, output_of
from support.programs import BUILD, ROOT

GAMES = sorted(path.parent.name for path in ROOT.glob("plugins/*/plugin.c"))
PLUGINS = {**{game: BUILD / "lib" / "parlor" / "plugins" / f"{game}.so" for game in GAMES},
           **TEMPLATES}


@pytest.mark.parametrize("game", PLUGINS)
def test_a_plugin_exports_one_symbol_and_links_nothing_of_the_hosts(game):
    plugin = PLUGINS[game]
    exported = output_of("nm", "-D", "--defined-only", "-j", plugin).split()
    assert [name for name in exported if not name.startswith("__odr_asan")] == ["parlor_plugin"]
    assert "parlor" not in output_of("nm", "-D", "--undefined-only", "-j", plugin)
    linked = set(re.findall(r"NEEDED.*\[(lib\w+)", output_of("readelf", "-d", plugin)))
    assert "libc" in linked and linked <= {"libc", "libm", "libjansson", "libasan", "libubsan"}


def test_the_server_links_nothing_for_a_window():
    libraries = output_of("ldd", BUILD / "bin" / "parlor-server")
    assert "libc.so" in libraries
    assert not any(name in libraries for name in ("X11", "GL", "glfw", "openal", "cairo"))


def test_the_core_and_the_launcher_name_no_game(parlor):
    # As in "liars_dice", "Liar’s Dice" and "SanJuan".
    names = re.compile("|".join(r"[\W_]?".join(game.replace("_", "")) for game in GAMES),
                       re.IGNORECASE)
    assert len(GAMES) >= 4 and all(names.search(game["name"]) for game in parlor.json("games"))
    commands = parlor.run("complete", "").stdout.split()
    examples = [parlor.run(command, "--help").stdout.split("Example:\n  parlor ")[1].strip()
                for command in commands]
    defaults = {"launcher/commands/serve.c": '.usual_game = "liars_dice",',
                "core/assets/openapi.json": '"default": "liars_dice"'}
    found = []
    for path in sorted([*ROOT.glob("core/**/*"), *ROOT.glob("launcher/**/*")]):
        name = str(path.relative_to(ROOT))
        text = path.read_text(errors="replace") if path.is_file() else ""
        if name == "launcher/commands/commands.c":
            for example in examples:
                text = text.replace('"' + example.replace('"', r'\"') + '"', "")
        text = name + text.replace(defaults.get(name, ""), "")
        found += [f"{name}: {line.strip()}" for line in text.splitlines() if names.search(line)]
    assert found == []
