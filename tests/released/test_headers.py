"""The public headers stand alone, and keep the layout of each release's."""

import copy
import functools
import re
import subprocess
import tempfile
from pathlib import Path

from support.programs import ROOT

INCLUDE = ROOT / "core" / "include"
CC = ["cc", "-std=c17", "-Wall", "-Wextra", "-Wpedantic", "-Wno-missing-field-initializers"]


def headers_in(folder):
    return sorted(folder.glob("parlor/*.h"))


def debug_entries(folder):
    source = "".join(f'#include "{path}"\n' for path in headers_in(folder))
    with tempfile.TemporaryDirectory() as scratch:
        built = Path(scratch) / "all.o"
        subprocess.run([*CC, "-I", folder, "-g", "-fno-eliminate-unused-debug-types", "-c", "-x",
                        "c", "-", "-o", built], text=True, check=True,
                       input=source + "enum { PARLOR_ABI = PARLOR_ABI_VERSION };")
        dump = subprocess.check_output(["readelf", "--debug-dump=info", built], text=True)
    for entry in dump.split("Abbrev Number")[1:]:
        tag = re.search(r"DW_TAG_(\w+)", entry)
        yield tag and tag[1], dict(re.findall(r"DW_AT_(\w+)\s*:.*?(\S+)\s*$", entry, re.M))


@functools.cache
def layout_of(folder):
    """Each struct's size and its members' offsets, and under "constants" the enums' values."""
    layout, members = {"constants": {}}, {}
    for tag, facts in debug_entries(folder):
        name = facts.get("name", "")
        if tag == "structure_type":
            members = {"sizeof": facts.get("byte_size")}
            if name.startswith("Parlor") and "declaration" not in facts:
                layout[name] = members
        elif tag == "member":
            members[name] = facts.get("data_member_location")
        elif tag == "enumerator" and name.startswith("PARLOR_"):
            layout["constants"][name] = facts["const_value"]
    return {name: {member: int(value, 0) for member, value in members.items()}
            for name, members in layout.items()}


def breaches(frozen, present):
    found = []
    for name, members in frozen.items():
        now = present.get(name, {})
        grows = members.get("size") == 0 or name == "ParlorPlugin"
        for member, value in members.items():
            may_rise = member in ("spare", "PARLOR_ABI") or (member == "sizeof" and grows)
            if now.get(member) != value and not (may_rise and now.get(member, 0) > value):
                found.append(f"{name}.{member}")
    return found


def test_each_header_compiles_alone():
    subprocess.run([*CC, "-Werror", "-I", INCLUDE, "-fsyntax-only", "-x", "c",
                    *headers_in(INCLUDE)], check=True)


def test_nothing_has_moved(release):
    frozen = layout_of(release / "include")
    assert len(frozen) > 60
    assert breaches(frozen, layout_of(INCLUDE)) == []


def test_an_addition_raises_the_version(release):
    frozen, present = layout_of(release / "include"), layout_of(INCLUDE)
    assert present == frozen or \
        present["constants"]["PARLOR_ABI"] > frozen["constants"]["PARLOR_ABI"]


def test_growth_is_allowed_only_where_the_headers_promise_it():
    frozen = layout_of(INCLUDE)
    changed = copy.deepcopy(frozen)
    changed["ParlorFrame"]["sizeof"] += 8
    changed["ParlorField"]["spare"] += 8
    assert breaches(frozen, changed) == []
    changed["ParlorField"]["sizeof"] += 8
    changed["ParlorFrame"]["view"] += 8
    changed["constants"]["PARLOR_COMMAND_BACK"] += 1
    assert sorted(breaches(frozen, changed)) == [
        "ParlorField.sizeof", "ParlorFrame.view", "constants.PARLOR_COMMAND_BACK"]
