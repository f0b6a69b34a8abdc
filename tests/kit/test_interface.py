"""The public headers stand alone, and keep the layout that plugins have been built against.

After adding to them, `python3 test_interface.py` writes interface.txt anew."""

import re
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parents[1] / "core" / "include"
HEADERS = sorted((INCLUDE / "parlor").glob("*.h"))
FROZEN = HERE / "interface.txt"
CC = ["cc", "-std=c17", "-Wall", "-Wextra", "-Wpedantic", "-Wno-missing-field-initializers",
      "-Werror", "-I", INCLUDE]


def debug_entries():
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder) / "all.o"
        subprocess.run([*CC, "-g", "-fno-eliminate-unused-debug-types", "-c", "-x", "c", "-", "-o",
                        built], input="".join(f'#include "{path}"\n' for path in HEADERS),
                       text=True, check=True)
        dump = subprocess.check_output(["readelf", "--debug-dump=info", built], text=True)
    for entry in dump.split("Abbrev Number")[1:]:
        tag = re.search(r"DW_TAG_(\w+)", entry)
        yield tag and tag[1], dict(re.findall(r"DW_AT_(\w+)\s*:.*?(\S+)\s*$", entry, re.M))


def present_layout():
    """Each struct's size and its members' offsets, and under "constants" the enums' values."""
    layout, members = {"constants": {}}, {}
    for tag, facts in debug_entries():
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


def frozen_layout():
    return {name: {member: int(value) for member, value in (pair.split("=") for pair in pairs)}
            for name, *pairs in map(str.split, FROZEN.read_text().split("\n\n"))}


def breaches(frozen, present):
    found = []
    for name, members in frozen.items():
        now = present.get(name, {})
        grows = members.get("size") == 0 or name == "ParlorPlugin"
        for member, value in members.items():
            may_rise = member == "spare" or (member == "sizeof" and grows)
            if now.get(member) != value and not (may_rise and now.get(member, 0) > value):
                found.append(f"{name}.{member}")
    return found


def test_each_header_compiles_alone():
    subprocess.run([*CC, "-fsyntax-only", "-x", "c", *HEADERS], check=True)


def test_nothing_has_moved():
    frozen = frozen_layout()
    assert len(frozen) > 60
    assert breaches(frozen, present_layout()) == []


def test_growth_is_allowed_only_where_the_headers_promise_it():
    frozen, changed = frozen_layout(), frozen_layout()
    changed["ParlorFrame"]["sizeof"] += 8
    changed["ParlorField"]["spare"] += 8
    assert breaches(frozen, changed) == []
    changed["ParlorField"]["sizeof"] += 8
    changed["ParlorFrame"]["view"] += 8
    changed["constants"]["PARLOR_COMMAND_BACK"] += 1
    assert sorted(breaches(frozen, changed)) == [
        "ParlorField.sizeof", "ParlorFrame.view", "constants.PARLOR_COMMAND_BACK"]


if __name__ == "__main__":
    import textwrap

    FROZEN.write_text("\n\n".join(
        textwrap.fill(" ".join([name, *(f"{member}={value}" for member, value in members.items())]),
                      100, subsequent_indent="    ")
        for name, members in sorted(present_layout().items())) + "\n")
