"""Requests and their answers."""

import json
import socket
import time

import pytest

from support.wire import UPGRADE, request

CHUNKED = {"Transfer-Encoding": "chunked"}
CHUNKS_FOLLOW = request("/", "POST", CHUNKED)
LIMIT = 256 << 10


def test_a_request_reaches_its_handler_as_sent(echo):
    answer = echo.connect("127.0.0.7").ask("/a%20b/%20?x=1&y=%2F", "POST",
                                           {"content-TYPE": " text/csv "}, "é".encode())
    assert answer.headers["content-type"] == "text/plain"
    assert answer.fields == {"method": "POST", "path": "/a%20b/%20", "query": "x=1&y=%2F",
                             "type": "text/csv", "origin": "http://games.test",
                             "address": "127.0.0.7", "bytes": "2", "body": "é"}


def test_one_connection_carries_every_kind_of_request(echo):
    wire = echo.connect()
    assert wire.ask(method="POST").fields["bytes"] == "0"
    assert wire.ask(method="POST", headers={"Content-Length": 0}).fields["bytes"] == "0"
    assert wire.send(request("/bytes?5", "HEAD")).head()[1]["content-length"] == "5"
    nothing = wire.ask("/nothing")
    assert (nothing.status, nothing.headers["x-extra"]) == (204, "yes")
    assert "content-length" not in nothing.headers
    wire.send(CHUNKS_FOLLOW + b"2\r\nab\r\n1;x=y\r\nc\r\n0\r\nA: b\r\n\r\n")
    assert wire.response().fields["body"] == "abc"
    other_upgrade = {"Connection": "Upgrade", "Upgrade": "h2c"}
    assert wire.ask("/", "POST", other_upgrade, b"abc").fields["body"] == "abc"
    assert wire.ask(method="POST", body=b"x" * LIMIT).fields["body"] == "x" * LIMIT
    assert wire.ask(headers={"Connection": "close"}).headers["connection"] == "close"
    assert wire.ends()


def test_pipelined_requests_are_answered_in_order(echo):
    wire = echo.connect().send(request("/later?0.05") + b"".join(
        request(f"/bytes?{size}") for size in range(0, 400000, 4000)))
    assert wire.response().body == b"later"
    for size in range(0, 400000, 4000):
        assert len(wire.response().body) == size


def test_a_request_may_come_a_byte_at_a_time(echo):
    wire = echo.connect()
    for byte in request("/a?b", "POST", {"Empty": "", "Content-Type": "c"}, b"de"):
        wire.send(bytes([byte]))
        time.sleep(0.001)
    fields = wire.response().fields
    assert [fields[name] for name in ("path", "query", "type", "body")] == ["/a", "b", "c", "de"]


def test_a_client_that_expects_it_is_told_to_continue(echo):
    wire = echo.connect()
    assert wire.ask("/", "POST", {"Expect": "100-continue", "Content-Length": 2}).status == 100
    assert wire.send(b"ok").response().fields["body"] == "ok"
    assert wire.ask("/", "POST", {"Expect": "100-continue", "Content-Length": 10**9}).status == 413


def test_an_old_client_that_has_finished_sending_gets_its_answer(echo):
    wire = echo.connect().send(b"GET /later?0.05 HTTP/1.0\r\nConnection: keep-alive\r\n\r\n"
                               b"GET / HTTP/1.0\r\n\r\n")
    wire.socket.shutdown(socket.SHUT_WR)
    assert wire.response().body == b"later"
    assert wire.response().fields["origin"] == f"http://127.0.0.1:{echo.port}"
    assert wire.ends()


REFUSED = {
    "not HTTP": (b"\x16\x03\x01\x02\x00\x01", 400),
    "another version": (b"GET / HTTP/2.0\r\nHost: a\r\n\r\n", 400),
    "no host": (request(headers={"Host": None}), 400),
    "two hosts": (request(headers={"host": "b"}), 400),
    "a bad host": (request(headers={"Host": "a\"><b"}), 400),
    "a zero in a header": (request(headers={"A": "\0b"}), 400),
    "a space in a name": (request(headers={"Content-Length ": "1"}), 400),
    "a path that is not UTF-8": (b"GET /\xff HTTP/1.1\r\nHost: a\r\n\r\n", 400),
    "a type that is not ASCII": (request(headers={"Content-Type": "é"}), 400),
    "a tunnel": (request("games.test:443", "CONNECT"), 400),
    "two lengths": (request("/", "POST", CHUNKED, b"0\r\n\r\n"), 400),
    "a negative length": (request("/", "POST", {"Content-Length": -1}), 400),
    "another coding": (request("/", "POST", {"Transfer-Encoding": "gzip, chunked"}), 400),
    "a bad chunk": (CHUNKS_FOLLOW + b"zz\r\n", 400),
    "a bad key": (request("/socket", headers={**UPGRADE, "Sec-WebSocket-Key": "short"}), 400),
    "a posted upgrade": (request("/socket", "POST", UPGRADE), 400),
    "an old WebSocket": (request("/socket", headers={**UPGRADE, "Sec-WebSocket-Version": 8}), 426),
    "no upgrade": (request("/socket"), 426),
    "a long path": (request("/" + "a" * 20000), 431),
    "a long header": (request(headers={"A": "a" * 200000}), 431),
    "empty lines": (b"\r\n" * 20000, 431),
    "a large body": (request("/", "POST", body=b"x" * (LIMIT + 1)), 413),
    "a body that is still coming": (request("/", "POST", body=b"x" * 8000000), 413),
    "many chunks": (CHUNKS_FOLLOW + (b"400\r\n" + b"x" * 1024 + b"\r\n") * 257, 413),
    "padded chunks": (CHUNKS_FOLLOW + (b"1;" + b"x" * 9000 + b"\r\nx\r\n") * 200, 413),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_reaches_the_client(echo, case):
    sent, status = REFUSED[case]
    wire = echo.connect().send(sent)
    answer = wire.response()
    assert (answer.status, answer.headers["connection"]) == (status, "close")
    assert list(json.loads(answer.body)) == ["error"]
    wire.socket.shutdown(socket.SHUT_WR)
    assert wire.ends()


def test_forwarded_headers_count_only_from_a_proxy(serve):
    server = serve(proxy="127.0.0.2,10.0.0.0/9")
    proxy, stranger = server.connect("127.0.0.2"), server.connect("127.0.0.3")

    def seen(wire, client, **more):
        fields = wire.ask(headers={"X-Forwarded-For": client, **more}).fields
        return fields["address"], fields["origin"]

    outside = {"X-Forwarded-Proto": "http, HTTPS", "X-Forwarded-Host": "a.test, b.test:444"}
    assert seen(stranger, "192.0.2.1", **outside) == ("127.0.0.3", "http://games.test")
    assert seen(proxy, "192.0.2.1", **outside) == ("192.0.2.1", "https://b.test:444")
    for client, address in {"forged, 192.0.2.2, 10.127.0.1": "192.0.2.2",
                            "192.0.2.2, 10.128.0.1": "10.128.0.1", "10.0.0.1": "10.0.0.1",
                            "192.0.2.3:555": "192.0.2.3", "::ffff:192.0.2.4": "192.0.2.4",
                            "[2001:db8:1:2:3::4]:5": "2001:db8:1:2::/64",
                            None: "127.0.0.2"}.items():
        assert seen(proxy, client) == (address, "http://games.test")
    assert seen(proxy, "192.0.2.1", **{"x-forwarded-for": "192.0.2.9"})[0] == "192.0.2.9"
    for name in "For", "Proto", "Host":
        assert server.connect("127.0.0.2").ask(headers={f"X-Forwarded-{name}": "<>"}).status == 400
