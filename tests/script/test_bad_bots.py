"""Whatever a bot does wrong is its own fault: it loses, with the cause, and Parlor carries on."""

import json
import shlex
import signal
import socket
import subprocess

import pytest

from support.bots import FIRST_LEGAL, children, is_running, write_bot
from support.waiting import eventually


def fault_of(parlor, bot, *flags, game="liars_dice"):
    flags = flags or ("--move-time", 60000)
    result = parlor.run("match", game, bot, "easy", "--games", 1, "--json", *flags)
    bad, other = json.loads(result.stdout)["bots"]
    assert (bad["faults"], bad["losses"], other["faults"], other["wins"]) == (1, 1, 0, 1)
    return result.stderr


ENDLESS = {
    "loop": "while true do end",
    "pcall": "while true do pcall(function() while true do end end) end",
    "coroutine": "coroutine.wrap(function() while true do end end)()",
    "finalizer": "setmetatable({}, { __gc = function() while true do end end }) collectgarbage()",
    "pattern": "string.find(('a'):rep(60), ('a*'):rep(40) .. 'b')",
    "handler": "xpcall(error, function() while true do end end)",
}


@pytest.mark.parametrize("body", ENDLESS.values(), ids=ENDLESS)
def test_a_bot_that_never_answers_is_stopped(parlor, tmp_path, body):
    told = fault_of(parlor, write_bot(tmp_path, body), "--move-time", 60)
    assert "ran out of time (60 ms)" in told


WRONG = {
    "a huge string": ("local _ = ('x'):rep(1 << 30)", "too much memory"),
    "a growing table": ("local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(99999) end",
                        "too much memory"),
    "recursion": ("local function f() return 1 + f() end f()", "stack overflow"),
    "recursion in C": ("local function f() string.gsub('a', 'a', f) end f()", "stack overflow"),
    "a flood": ("while true do print(('x'):rep(100)) end", "printed too much"),
    "bytecode made": ("string.dump(print)", "cannot use bytecode"),
    "bytecode loaded": ("assert(load('\\27Lua', 'x', 'b'))", "attempt to load a binary chunk"),
    "a file": ("io.open('notes.txt', 'w')", "global 'io'"),
    "dofile": ("dofile('bot.lua')", "cannot use dofile"),
    "a command": ("os.execute('true')", "field 'execute'"),
    "the environment": ("os.getenv('HOME')", "field 'getenv'"),
    "a C library": ("package.loadlib('libc.so.6', '*')", "global 'package'"),
    "a socket": ("require('socket')", "socket"),
    "a library by another way": ("require('os').execute('true')", "field 'execute'"),
    "a false turn": ("getmetatable(turn).__index({ legal = 1 }, 'moves', {})", "table expected"),
    "the debugger": ("debug.sethook()", "global 'debug'"),
    "a number": ("do return 3 end", "returned a number value"),
    "nothing": ("do return end", "returned a nil value"),
    "an illegal action": ("do return 'bid 99 9' end", "illegal action “bid 99 9”"),
    "an illegal step in a sample": ("turn.sample():apply('fly')", "fly"),
    "a table as an error": ("error({})", "raised a table value"),
    "a yield": ("coroutine.yield()", "yield"),
}


@pytest.mark.parametrize("body, cause", WRONG.values(), ids=WRONG)
def test_a_mistake_is_named_with_its_file(parlor, tmp_path, body, cause):
    told = fault_of(parlor, write_bot(tmp_path, body))
    assert cause in told
    assert "bot.lua" in told or cause == "printed too much"


def test_no_bot_is_asked_once_the_game_is_over(parlor, tmp_path):
    bot = tmp_path / "bot.lua"
    bot.write_text("local ask\n"
                   "return { act = function(turn) ask = turn.ask return turn.legal[1] end,"
                   "finish = function() print(pcall(ask, 'search', 5)) end }")
    told = parlor.run("match", "liars_dice", bot, "easy", "--games", 1, "--log").stderr
    assert "there is no move to ask for" in told


def test_a_wrong_input_in_real_time_loses(parlor, tmp_path):
    bot = tmp_path / "bot.lua"
    for answer, cause in [("'fast'", "string"), ("{ throtle = 1 }", "throtle"),
                          ("{ throttle = 'full' }", "a number from -1 to 1")]:
        bot.write_text(f"return {{ tick = function() return {answer} end }}")
        assert cause in fault_of(parlor, bot, game="soccar")


def test_what_a_bot_prints_cannot_steer_the_terminal(parlor, tmp_path):
    told = fault_of(parlor, write_bot(tmp_path, r"print('\27[2Jone') error('\27]0;two\7')"))
    assert "one" in told and "two" in told and "\x1b" not in told and "\a" not in told


def test_require_stays_in_the_bots_folder(parlor, tmp_path):
    folder = tmp_path / "bot földer"
    (folder / "parts").mkdir(parents=True)
    (tmp_path / "private.lua").write_text("error('leaked')")
    (folder / "link.lua").symlink_to(tmp_path / "private.lua")
    for name in ["../private", "parts/../../private", tmp_path / "private", "link", "..private"]:
        assert "leaked" not in fault_of(parlor, write_bot(folder, f"require([[{name}]])"))
    (folder / "parts" / "own.lua").write_text("error('its own')")
    assert "its own" in fault_of(parlor, write_bot(folder, "require('parts.own')"))


@pytest.mark.parametrize("content, cause", [
    (b"\x1bLuaT\x00\x19\x93", "bytecode"),
    (b"\nos.exit()", "bot.lua:2"),
])
def test_a_file_that_fails_as_it_starts_loses_with_the_cause(parlor, tmp_path, content, cause):
    bot = tmp_path / "bot.lua"
    bot.write_bytes(content)
    assert cause in fault_of(parlor, bot)


@pytest.mark.parametrize("command, content, cause", [
    ("match", "return {\n act = function(turn) return ) end }", "bot.lua:2"),
    ("tournament", "return 3", "but returns a number"),
    ("play", "", "but returns a nil"),
    ("match", "return { tick = function() return {} end }", "no function `act`"),
    ("match", "return { act = 1 }", "must be a function"),
    ("match", "return { games = 'bonsai', act = print }", "does not name liars_dice"),
])
def test_a_file_that_is_no_bot_for_the_game_is_refused(parlor, tmp_path, command, content, cause):
    bot = tmp_path / "bot.lua"
    bot.write_text(content)
    result = parlor.run(command, "liars_dice", bot, "easy", status=2)
    assert "bot.lua cannot play" in result.stderr and cause in result.stderr
    assert result.stdout == "" and not parlor.database.exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_works_and_keeps_its_line_numbers(parlor, tmp_path, encoding):
    bot = tmp_path / "Mÿ bot.LUA"
    bot.write_text("-- é\n\n" + FIRST_LEGAL, encoding=encoding, newline="\r\n")
    tally = parlor.json("match", "liars_dice", bot, "easy", "--games", 2, "--effort", 1)
    assert tally["bots"][0]["faults"] == 0
    bot.write_text("return { act = function()\n\nerror('here') end }", encoding=encoding,
                   newline="\r\n")
    assert "bot.LUA:3: here" in fault_of(parlor, bot)


PROGRAMS = {
    "ends": ("exit 3", "exit status 3"),
    "crashes": ("kill -SEGV $$", "crashed"),
    "is missing": ("no-such-program", "not found"),
    "talks": ("echo hello; cat >/dev/null", "not a JSON line"),
    "cheats": ("""echo '{"action": "bid 99 9"}'; cat >/dev/null""", "illegal action"),
    "floods": ("cat /dev/zero", "too much"),
    "floods its log": ("yes >&2", "too much"),
}


@pytest.mark.parametrize("command, cause", PROGRAMS.values(), ids=PROGRAMS)
def test_a_bad_program_loses(parlor, command, cause):
    assert cause in fault_of(parlor, "exec:" + command)


def test_programs_that_never_read_or_never_answer_lose_and_leave_nothing_running(parlor, tmp_path):
    pids = tmp_path / "pids"
    helper = f"sleep 100 & echo $! $$ >>{shlex.quote(str(pids))}; "
    runs = [parlor.start("match", "liars_dice", "exec:" + helper + rest, "easy", "--games", 1,
                         "--move-time", 20, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
            for rest in ("wait", "cat >/dev/null")]
    for run in runs:
        assert b"ran out of time" in run.communicate(timeout=60)[1]
    started = pids.read_text().split()
    assert len(started) == 4
    eventually(lambda: not any(map(is_running, started)))


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM])
@pytest.mark.parametrize("kind", ["lua", "exec"])
def test_no_bot_outlives_parlor(parlor, tmp_path, kind, ending):
    bot = (write_bot(tmp_path, "print('busy') while true do end") if kind == "lua"
           else "exec:sleep 100 & echo busy $! >&2; wait")
    with parlor.start("match", "liars_dice", bot, "easy", "--games", 1, "--move-time", 600000,
                      "--log", stderr=subprocess.PIPE, text=True) as process:
        helpers = process.stderr.readline().rpartition("busy")[2].split()
        started = children(process.pid) + helpers
        assert started and all(map(is_running, started))
        process.send_signal(ending)
        process.wait(60)
        assert "fault" not in process.stderr.read()
    eventually(lambda: not any(map(is_running, started)))


def test_the_sandbox_holds_no_file_or_socket_of_parlors(parlor, tmp_path):
    bot = write_bot(tmp_path, "print('busy') while true do end")
    with socket.socket() as inherited, parlor.start(
            "match", "liars_dice", bot, "easy", "--games", 1, "--move-time", 60000, "--log",
            env={"A_SECRET": "x"}, pass_fds=[inherited.fileno()], stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE) as process:
        try:
            process.stderr.readline()
            [sandbox] = children(process.pid)
            with open(f"/proc/{sandbox}/status") as status, \
                    open(f"/proc/{sandbox}/environ") as environment:
                assert "Seccomp:\t2" in status.read() and "A_SECRET" not in environment.read()
            with pytest.raises(FileNotFoundError):
                open(f"/proc/{sandbox}/fdinfo/{inherited.fileno()}").close()
        finally:
            process.kill()


def test_at_a_table_with_a_person_a_built_in_bot_takes_over(parlor, tmp_path):
    bot = write_bot(tmp_path, "error('oops')")
    result = parlor.run("play", "liars_dice", bot, "--text", "--seed", 1, "--set", "dice=1",
                        typed="1\n" * 200)
    assert "bot.lua:2: oops" in result.stderr
    [match] = parlor.json("history")
    assert match["finished"] and not match.get("conceded")
