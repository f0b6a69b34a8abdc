"""Parlor as it is installed, used from outside the repository."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from support.kit import output_of, play_in_a_room
from support.programs import BUILD, ROOT

GAMES = ["bonsai", "liars_dice", "san_juan", "soccar"]


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Installed in one place, and moved to another."""
    folder = tmp_path_factory.mktemp("prefix")
    output_of("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "my gämes")


@pytest.fixture(scope="module")
def debs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("debs")
    output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder,
              "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=none")
    return {deb.name.split("_")[0]: deb for deb in folder.glob("*.deb")}


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def unpack(folder, *packages):
    for package in packages:
        output_of("dpkg-deb", "-x", package, folder)
    return folder / "usr"


def test_all_is_installed_and_nothing_leads_back(prefix):
    copies = {"core/assets": "share/parlor", "core/include": "include",
              "templates/turns": "share/parlor/templates/turns",
              **{f"plugins/{game}/assets": f"lib/parlor/plugins/{game}" for game in GAMES}}
    for source, copy in copies.items():
        assert set() < files_in(ROOT / source) <= files_in(prefix / copy)
    for path in map(prefix.joinpath, files_in(prefix)):
        assert not path.is_symlink()
        data = path.read_bytes()
        if data.startswith(b"\x7fELF"):
            assert "PATH " not in output_of("objdump", "-p", path)
        else:
            assert bytes(ROOT) + b"/" not in data and bytes(BUILD) + b"/" not in data, path
    assert output_of("desktop-file-validate", prefix / "share/applications/parlor.desktop") == ""
    assert (prefix / "share/icons/hicolor/scalable/apps/parlor.svg").exists()
    assert ".TH PARLOR" in (prefix / "share/man/man1/parlor.1").read_text()


def test_the_links_of_the_installed_guides_lead_somewhere(prefix):
    links = [guide.parent / target for guide in (prefix / "share/doc/parlor").rglob("*.md")
             for target in re.findall(r"\]\((?!https?:)([^)#]+)", guide.read_text())]
    assert [link for link in links if not link.exists()] == []
    assert prefix / "lib/parlor/plugins/soccar/lua/soccar.lua" in map(Path.resolve, links)


def test_every_game_is_drawn_from_a_moved_prefix_through_a_link(parlor, prefix, shoot, tmp_path):
    parlor.program = tmp_path / "parlor"
    parlor.program.symlink_to(prefix / "bin" / "parlor")
    assert [game["id"] for game in parlor.json("games")] == GAMES
    for game in GAMES:
        screen, _ = shoot(game, "--moves", 2, "--effort", 10, "--size", "480x320")
        assert screen.says("Menu")


def test_pkg_config_builds_a_plugin(parlor, prefix, tmp_path):
    output_of("sh", "-c", 'eval "cc -shared \\"\\$0\\" -o pebbles.so $(pkg-config --cflags --libs '
              'parlor)"', ROOT / "tests/plugins/pebbles.c", cwd=tmp_path,
              env={**os.environ, "PKG_CONFIG_PATH": str(prefix / "lib" / "pkgconfig")})
    assert parlor.json("match", "pebbles", "greedy", "random", "--games", 2, "--plugin",
                       tmp_path / "pebbles.so")["games"] == 2


def test_the_packages_name_what_they_need(debs, tmp_path):
    assert set(debs) == {"parlor", "parlor-dev", "parlor-server"}
    needs = {name: output_of("dpkg-deb", "--field", deb, "Depends") for name, deb in debs.items()}
    for library in ("libsqlite3", "libnng", "liblua5.4", "libseccomp", "ca-certificates"):
        assert library in needs["parlor-server"]
    for library in ("libglfw", "libepoxy", "libgl1", "libegl1", "libopenal", "libpango", "librsvg",
                    "libbullet", "fonts-inter", "fonts-wqy-microhei"):
        assert library in needs["parlor"] and library not in needs["parlor-server"]
    assert "parlor-server (= " in needs["parlor"] and "parlor-server (= " in needs["parlor-dev"]
    assert "cmake" in needs["parlor-dev"] and "cmake" not in needs["parlor-server"]
    assert re.fullmatch(r".+ <.+@.+>\n", output_of("dpkg-deb", "-f", debs["parlor"], "Maintainer"))
    others = [need for line in needs.values() for need in line.strip().split(", ")
              if not need.startswith("parlor")]
    control = tmp_path / "control"
    control.write_text(f"Source: parlor\nBuild-Depends: {', '.join(others)}\n")
    output_of("dpkg-checkbuilddeps", "-I", control)


def test_the_servers_package_plays_every_game_alone(parlor, debs, prefix, tmp_path):
    usr = unpack(tmp_path, debs["parlor-server"])
    parlor.program = usr / "bin" / "parlor-server"
    for game in GAMES:
        assert parlor.json("match", game, "random", "random", "--games", 1)["moves"] > 0
    assert "parlor-dev" in parlor.run("new", "plugin", tmp_path / "game", status=1).stderr
    own = files_in(usr)
    rest = files_in(unpack(tmp_path / "other", debs["parlor"], debs["parlor-dev"]))
    assert Path("bin/parlor") in rest and not own & rest and own | rest == files_in(prefix)


def from_nothing_to_a_room(parlor, prefix, folder, *flags, **options):
    parlor.program = prefix / "bin" / "parlor"
    game = folder.name
    parlor.run("new", "plugin", folder, *flags)
    output_of("cmake", "-S", folder, "-B", folder / "build")
    assert "warning" not in output_of("cmake", "--build", folder / "build")
    assert f"{prefix}/lib/cmake" in (folder / "build" / "CMakeCache.txt").read_text()
    assert output_of("nm", "-D", "--defined-only", "-j",
                     folder / "build" / f"{game}.so").split() == ["parlor_plugin"]
    assert "0 tests failed out of 2" in output_of("ctest", "--test-dir", folder / "build",
                                                  "--output-on-failure", env=parlor.env)
    output_of("cmake", "--install", folder / "build")
    assert (prefix / "lib/parlor/plugins" / game / "cover.svg").exists()

    bot = folder / "mine.lua"
    parlor.run("new", "bot", game, bot)
    settings = [f"--set={key}={value}" for key, value in options.items()]
    result = parlor.json("match", game, bot, "medium", "--games", 2, *settings)
    assert [entry["faults"] for entry in result["bots"]] == [0, 0]
    return play_in_a_room(parlor, game, [bot, "medium"], **options)


def test_a_new_game_from_the_packages(parlor, debs, tmp_path):
    """CMake keeps the name "test" for itself, and everyone tries it first."""
    usr = unpack(tmp_path, *debs.values())
    assert from_nothing_to_a_room(parlor, usr, tmp_path / "test")["moves"] == 18


def test_a_new_arcade_game_from_a_prefix_with_a_space(parlor, prefix, tmp_path):
    own = tmp_path / "another prefix"
    subprocess.run(["cp", "-r", prefix, own], check=True)
    outcome = from_nothing_to_a_room(parlor, own, tmp_path / "my côde" / "sumo", "--realtime",
                                     seconds=5)
    assert outcome["moves"] == 300
