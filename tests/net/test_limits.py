"""Peers that are too many, too fast or too slow, beside others that must still be served."""

import os
import resource
import select
import socket
import ssl
import time
from pathlib import Path

import pytest

from support.waiting import eventually
from support.wire import BINARY, MORE, PING, PONG, TEXT, closing, frame, request


def has_news(wire, within=0):
    return bool(select.select([wire.socket], [], [], within)[0])


def test_connections_are_limited_for_an_address_and_in_all(serve):
    server = serve(connections=3, connections_per_address=2)
    first = [server.connect("127.0.0.2").upgrade() for _ in range(2)]
    refused = server.connect("127.0.0.2").ask()
    assert (refused.status, refused.headers["retry-after"]) == (429, "1")
    other = server.connect("127.0.0.3")
    assert other.ask().status == 200
    assert server.connect("127.0.0.4").ask().status == 503
    first[0].close()
    eventually(lambda: other.ask("/counts").fields["connections"] == "2")
    eventually(lambda: server.connect("127.0.0.4").ask().status == 200)
    assert first[1].echoes()


def test_a_classroom_fits_the_usual_limits(serve):
    server = serve()
    pupils = [server.connect() for _ in range(64)]
    for pupil in pupils:
        assert pupil.ask().status == 200 and pupil.upgrade().echoes()
    assert server.connect().ask().status == 429


def test_requests_are_limited_for_an_address_across_its_connections(serve):
    server = serve(requests_per_second=2)

    def status(source):
        wire = server.connect(source)
        answer = wire.ask(headers={"Connection": "close"})
        wire.close()
        assert ("retry-after" in answer.headers) == (answer.status == 429)
        return answer.status

    assert [status("127.0.0.2") for _ in range(8)] == [200] * 8
    assert 429 in [status("127.0.0.2") for _ in range(30)]
    assert status("127.0.0.3") == 200
    eventually(lambda: status("127.0.0.2") == 200)


def test_behind_a_proxy_the_limits_are_each_clients(serve):
    server = serve(proxy="127.0.0.1", connections_per_address=1, requests_per_second=1)

    def client(number):
        return {"X-Forwarded-For": f"192.0.2.{number}"}

    for number in range(8):
        server.connect().upgrade(client(number))
    assert server.connect().ask(headers=client(0)).status == 429
    shared = server.connect()
    assert [shared.ask(headers=client(20 + n % 2)).status for n in range(8)] == [200] * 8
    assert any(shared.ask(headers=client(20)).status == 429 for _ in range(30))


def test_tls_handshakes_are_limited_before_they_cost_anything(serve, certificate):
    server = serve(requests_per_second=1, connections_per_address=1, **certificate._asdict())
    server.connect("127.0.0.2")
    assert server.connect("127.0.0.2").ask().status == 429
    with pytest.raises((ssl.SSLError, ConnectionError)):
        for _ in range(30):
            server.connect("127.0.0.2")
    assert server.connect("127.0.0.3").ask().status == 200


def test_whoever_does_not_finish_is_closed_and_the_lively_stay(serve, certificate):
    server = serve(request_seconds=1, silence_seconds=2)
    secure = serve(request_seconds=1, **certificate._asdict())
    mute, idle, deaf, gone = (server.connect() for _ in range(4))
    assert idle.ask().status == 200
    deaf.send(request("/bytes?20000000"))
    gone.send(request("/later?100")).close()
    before_tls, inside_tls = secure.connect(tls=False), secure.connect(tls=False)
    inside_tls.send(b"\x16\x03\x01\x02\x00\x01")
    after_tls = secure.connect().send(b"GET")
    silent, lively = server.connect().upgrade(), server.connect().upgrade()
    head = server.connect().send(b"GET / HTTP/1.1\r\nA: ")
    body = server.connect().send(request("/", "POST", {"Content-Length": 9999}))
    message = server.connect().upgrade().send(frame(BINARY, length=9999))

    trickling, pings = {head, body, message}, 0
    while trickling or pings < 2:
        for wire in list(trickling):
            if not has_news(wire):
                wire.send(b"a")
            elif wire is not message:
                assert wire.response().status == 408
                trickling.remove(wire)
            elif (news := wire.frame()) != (PING, b""):
                assert news == closing(1008)
                trickling.remove(wire)
        if has_news(lively, 0.05):
            assert lively.frame() == (PING, b"")
            lively.send(frame(PONG))
            pings += 1

    assert mute.response().status == after_tls.response().status == 408
    assert idle.ends() and before_tls.ends() and inside_tls.ends()
    assert [silent.frame(), silent.frame()] == [(PING, b""), closing(1008)]
    assert lively.echoes()
    lively.close()
    eventually(lambda: server.counts()["connections"] == 1)
    assert len(deaf.reader.read()) < 20000000


def test_a_burst_and_a_fast_bot_are_slowed_but_lose_nothing(serve):
    server = serve(messages_per_second=200)
    started = time.monotonic()
    wire = server.connect().upgrade().send(b"".join(frame(TEXT, b"%d" % n) for n in range(450)))
    assert [wire.frame()[1] for _ in range(450)] == [b"%d" % n for n in range(450)]
    assert all(wire.echoes() for _ in range(50))
    assert 500 <= 200 * (2 + time.monotonic() - started) + 1


def push_until_blocked(wire, data):
    """Returns once the server has stopped reading."""
    wire.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    wire.socket.settimeout(0.1)
    with pytest.raises(socket.timeout):
        for _ in range(30000000 // len(data)):
            wire.send(data)


def test_floods_are_left_unread(serve):
    server = serve(messages_per_second=20)
    watcher = server.connect()
    started = time.monotonic()
    for first, repeated in ((b"", frame(TEXT, b"a")), (b"", frame(PING)), (b"", frame(PONG)),
                            (frame(TEXT, last=False), frame(MORE, last=False))):
        push_until_blocked(server.connect().upgrade().send(first), repeated * 5000)
    push_until_blocked(server.connect().send(request("/later?100")), request() * 1000)
    counts = watcher.ask("/counts").fields
    assert int(counts["bytes_in"]) < 200000
    assert 40 <= int(counts["messages_in"]) <= 20 * (2 + time.monotonic() - started) + 1
    assert counts["closed"] == "0"
    assert server.connect().upgrade().echoes()


def test_large_messages_use_up_the_rate_sooner(serve):
    server = serve(messages_per_second=100)
    started = time.monotonic()
    wire = server.connect().upgrade().send(frame(BINARY, bytes(230 << 10)))
    assert wire.frame() == (BINARY, bytes(230 << 10))
    assert 230 <= 100 * (2 + time.monotonic() - started) + 4


def test_a_peer_that_never_reads_is_dropped(serve):
    server = serve(requests_per_second=10000)
    watcher, deaf = server.connect(), server.connect().upgrade()
    server.connect().send(request("/bytes?1000000") * 200)
    with pytest.raises(ConnectionError):
        for _ in range(200):
            deaf.send(frame(TEXT, b"bytes 1000000"))
            counts = watcher.ask("/counts").fields
    assert (counts["closed"], counts["why"]) == ("1", "the connection is too slow")
    assert int(counts["bytes_out"]) < 100000000


def test_accepting_pauses_while_descriptors_are_out(serve):
    server = serve(prefix=["prlimit", "--nofile=16:32"])
    assert resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE) == (32, 32)
    process = Path("/proc", str(server.process.pid))

    def busy_seconds():
        fields = (process / "stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    first = server.connect().upgrade()
    crowd = [server.connect() for _ in range(40)]
    eventually(lambda: len(list((process / "fd").iterdir())) == 32)
    last = crowd.pop().send(request())
    before = busy_seconds()
    assert not has_news(last, 0.4)
    assert busy_seconds() - before < 0.1, "it spins"
    assert first.echoes()
    for wire in crowd:
        wire.close()
    assert last.response().status == 200
