"""The simulation gives the same bits whichever compiler builds it, optimised or not."""

import subprocess

import pytest

from support.programs import ROOT

SOCCAR = ROOT / "plugins" / "soccar"


def output_of(*command):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stdout
    return done.stdout


@pytest.mark.parametrize("level", ["-O0", "-O3"])
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_the_hash_of_100000_ticks_is_the_pinned_one(compiler, level, tmp_path):
    program = tmp_path / "test_world"
    output_of(compiler, level, "-std=c17", "-ffp-contract=off", "-fno-math-errno",
              f"-I{SOCCAR}", f"-I{ROOT}/core/include", f"-I{ROOT}/tests",
              ROOT / "tests" / "soccar" / "test_world.c", *sorted(SOCCAR.glob("sim/*.c")),
              *output_of("pkg-config", "--cflags", "--libs", "cmocka", "glib-2.0").split(),
              "-lm", "-o", program)
    assert "[  PASSED  ] 1 test(s)" in output_of(program, "test_every_build_*")
