"""The catalogues, and how the terminal finds its language with no locale generated."""

import gettext
import re
import shutil
import subprocess
import warnings

import pytest

from support.preferences import store
from support.programs import BUILD, ROOT

LANGUAGES = ["de", "da", "zh_TW"]
FOLDERS = {"parlor": ROOT / "core" / "po",
           **{plugin.name: plugin / "po" for plugin in (ROOT / "plugins").iterdir()
              if plugin.is_dir()}}
PLAY = ("play", "liars_dice", "--text", "--seed", 1)
WORDS = {"en": "Round 1 · 10 dice left", "de": "Runde 1 · noch 10 Würfel",
         "da": "Runde 1 · 10 terninger tilbage", "zh_TW": "第 1 輪 · 剩 10 顆骰子"}


def compile_catalogue(source, target):
    """Each id, or (id, form) if it has a plural, with its text."""
    subprocess.run(["msgfmt", "--check-format", "-o", target, source], check=True)
    with target.open("rb") as file:
        return gettext.GNUTranslations(file)._catalog


@pytest.fixture(scope="module")
def templates(tmp_path_factory):
    folder = tmp_path_factory.mktemp("templates")
    subprocess.run([ROOT / "scripts" / "messages", folder], check=True)
    return folder


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("domain", FOLDERS)
def test_a_catalogue_is_valid_and_keeps_its_placeholders(templates, tmp_path, domain, language):
    source = FOLDERS[domain] / f"{language}.po"
    texts = compile_catalogue(source, tmp_path / "all.mo")
    assert "language model" in texts.pop("") and texts
    for key, text in texts.items():
        english = key if isinstance(key, str) else key[0]
        assert set(re.findall(r"\{\d\}", text)) == set(re.findall(r"\{\d\}", english)), english

    merged = subprocess.run(["msgmerge", "--quiet", "--no-fuzzy-matching", source,
                             templates / f"{domain}.pot"], check=True, capture_output=True).stdout
    share = subprocess.run(["msgfmt", "--statistics", "-o", tmp_path / "used.mo", "-"], check=True,
                           input=merged, capture_output=True, env={"LC_ALL": "C"}).stderr.decode()
    print(f"{domain}, {language}: {share}")
    if "untranslated" in share:
        warnings.warn(f"{source}: {share}")


@pytest.mark.parametrize("env, language", [
    ({"LANG": "de_AT.UTF-8"}, "de"), ({"LANG": "zh_TW.UTF-8"}, "zh_TW"),
    ({"LANG": "zh_CN.UTF-8"}, "en"), ({"LANGUAGE": "fr:da:de"}, "da"),
    ({"LANGUAGE": "en_GB:de"}, "en"), ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en")])
def test_the_language_follows_the_system(parlor, env, language):
    assert WORDS[language] in parlor.run(*PLAY, "easy", env=env).stdout


@pytest.mark.parametrize("setting, language", [("zh_TW", "zh_TW"), ("en", "en"), ("xx", "de")])
def test_the_setting_comes_before_the_system(parlor, setting, language):
    store(parlor, language=setting)
    assert WORDS[language] in parlor.run(*PLAY, "easy", env={"LANGUAGE": "de"}).stdout


def test_the_menu_follows_the_setting(parlor):
    store(parlor, language="da")
    assert "Hvilket spil?" in parlor.run(typed="quit\n").stdout


def test_the_engine_stays_english(parlor):
    typed = '{"cmd":"new","seats":2,"seed":1}\n{"cmd":"act","seat":0,"action":"bid 1 2"}\n'
    answers = parlor.run("engine", "liars_dice", typed=typed, env={"LANGUAGE": "de"}).stdout
    assert "Pick a booster first." in answers


def test_a_damaged_catalogue_is_named_and_leaves_english(parlor, tmp_path):
    for folder in ("lib", "share"):
        shutil.copytree(BUILD / folder, tmp_path / folder)
    (tmp_path / "bin").mkdir()
    parlor.program = shutil.copy(parlor.program, tmp_path / "bin")
    path = tmp_path / "lib/parlor/plugins/liars_dice/locale/de/LC_MESSAGES/liars_dice.mo"
    whole = path.read_bytes()
    for damaged in (b"", whole[:24], whole[:-1], whole[:12] + b"\xff" * 4 + whole[16:],
                    whole.replace("ü".encode(), b"\xfc\xfc")):
        path.write_bytes(damaged)
        result = parlor.run(*PLAY, "easy", env={"LANGUAGE": "de"})
        assert "liars_dice.mo is damaged" in result.stderr and "10 dice left" in result.stdout
