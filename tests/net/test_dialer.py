"""A dialled peer, against the echo server and against servers that misbehave."""

import base64
import hashlib
import select
import socket
import ssl

import pytest

from support.wire import (BINARY, PATIENCE, PING, PONG, TEXT, Call, Wire, closing, frame,
                          make_certificate)


class Stage:
    """A server whose every byte the test writes."""

    def __init__(self):
        self.socket = socket.create_server(("127.0.0.1", 0))
        self.socket.settimeout(PATIENCE)
        self.port = self.socket.getsockname()[1]
        self.wires = []

    def call(self, scheme="ws", certificate=None, **options):
        call = Call(f"{scheme}://localhost:{self.port}/a?b#c", certificate and certificate.cert,
                    **options)
        connected = self.socket.accept()[0]
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*certificate)
            connected = context.wrap_socket(connected, server_side=True)
        self.wires.append(Wire(connected))
        return call, self.wires[-1]


@pytest.fixture
def stage():
    made = Stage()
    yield made
    for wire in made.wires:
        wire.close()
    made.socket.close()


def grant(wire, salt="258EAFA5-E914-47DA-95CA-C5AB0DC85B11", more=""):
    key = wire.head()[1]["sec-websocket-key"]
    answer = base64.b64encode(hashlib.sha1((key + salt).encode()).digest()).decode()
    return (f"HTTP/1.1 101 Go\r\nUpgrade: WebSocket\r\nConnection: upgrade\r\n{more}"
            f"Sec-WebSocket-Accept: {answer}\r\n\r\n").encode()


def server_frame(*arguments, **options):
    return frame(*arguments, masked=False, **options)


@pytest.mark.parametrize("s", ["", "s"], ids=["plain", "tls"])
def test_it_talks_to_our_own_server(serve, certificate, s):
    server = f"{s}://localhost:{serve(**(certificate._asdict() if s else {})).port}"
    calls = [Call(f"ws{server}/socket", certificate.cert, send="bye"),
             Call(f"http{server}?q", certificate.cert, body='{"a":1}'),
             Call(f"http{server}/bytes?3000000", certificate.cert),
             Call(f"ws{server}/nothing", certificate.cert)]
    assert calls[0].events() == ["101", "text bye"]
    assert calls[1].events()[0] == (f"200 method=POST path=/ query=q type=application/json origin="
                                    f'http{server} address=127.0.0.1 bytes=7 body={{"a":1}}')
    assert calls[2].events()[0] == "200 of 3000000 bytes"
    assert calls[3].events() == ["204", "closed the server answered with status 204"]


def test_a_bad_url_or_port_is_explained():
    for url in "", "ftp://localhost", "ws://", "ws://localhost:0", "ws://localhost/a b":
        assert Call(url).events() == [f"closed “{url}” is not a server's address"]
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        port = unused.getsockname()[1]
        assert Call(f"ws://127.0.0.1:{port}").events() == [
            "closed no server is running on that port"]


def test_tls_failures_are_explained(serve, echo, certificate, tmp_path):
    other = make_certificate(tmp_path, "other.test")
    ours, theirs = serve(**certificate._asdict()).port, serve(**other._asdict()).port
    for call, words in [
        (Call(f"wss://localhost:{ours}/socket"), "is not trusted"),
        (Call(f"wss://localhost:{ours}/socket", other.cert), "is not trusted"),
        (Call(f"wss://localhost:{theirs}/socket", other.cert), "for another name"),
        (Call(f"wss://127.0.0.1:{ours}/socket", certificate.cert), "not an address"),
        (Call(f"wss://localhost:{echo.port}/socket", certificate.cert), "does not use TLS"),
        (Call(f"wss://localhost:{ours}/socket", other.key), "no certificates to trust"),
        (Call(f"wss://localhost:{ours}/socket", tmp_path / "missing"), "No such file"),
        (Call(f"ws://localhost:{ours}/socket"), "closed the "),
    ]:
        [event] = call.events()
        assert event.startswith("closed ") and words in event


def test_one_odd_certificate_does_not_spoil_a_bundle(serve, certificate, tmp_path):
    bundle = tmp_path / "bundle.pem"
    bundle.write_text("-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n" +
                      certificate.cert.read_text())
    port = serve(**certificate._asdict()).port
    assert Call(f"https://localhost:{port}/bytes?1", bundle).events()[0] == "200 x"


@pytest.mark.parametrize("answer, event", [
    (b"HTTP/1.0 404 No\r\n\r\nto the end", "404 to the end"),
    (b"HTTP/1.1 100 Go\r\n\r\nHTTP/1.1 201 Ok\r\nTransfer-Encoding: chunked\r\n\r\n"
     b"1\r\na\r\n1\r\nb\r\n0\r\n\r\n", "201 ab"),
    (b"", "closed the server closed the connection without an answer; if it uses TLS, its address "
          "starts with https://"),
    (b"HTTP/1.1 200 Ok\r\nContent-Length: 9\r\n\r\nshort",
     "closed the server closed the connection without an answer"),
    (b"SSH-2.0\r\n", "closed the server's answer is not HTTP"),
    (b"HTTP/1.1 200 Ok\r\nContent-Length: 67108865\r\n\r\n",
     "closed the server's answer is too large"),
    (b"HTTP/1.1 200 Ok\r\nA: " + b"a" * 65536, "closed the server's answer is too large"),
    (b"HTTP/1.1 101 Go\r\n\r\n", "closed the server's WebSocket handshake is wrong"),
], ids=range(8))
def test_it_reads_any_answer(stage, answer, event):
    call, wire = stage.call("http")
    first, headers = wire.head()
    assert (first, headers["host"]) == (["GET", "/a?b", "HTTP/1.1"], f"localhost:{stage.port}")
    wire.send(answer).close()
    assert call.events()[0] == event


@pytest.mark.parametrize("fault", [{"salt": "x"}, {"more": "Sec-WebSocket-Extensions: zip\r\n"}])
def test_a_wrong_handshake_is_refused(stage, fault):
    call, wire = stage.call(send="secret")
    wire.send(grant(wire, **fault))
    assert call.events() == ["closed the server's WebSocket handshake is wrong"]
    assert wire.ends()


@pytest.mark.parametrize("sent, code, why", [
    (server_frame(*closing(1001)), 1001, "the server has stopped"),
    (frame(TEXT, b"masked"), 1002, "a message was malformed"),
    (server_frame(TEXT, b"\xff"), 1007, "a message was malformed"),
    (server_frame(BINARY, b"x", length=(64 << 20) + 1), 1009, "a message was too large"),
], ids=range(4))
def test_a_websocket_ends_with_a_reason(stage, sent, code, why):
    call, wire = stage.call()
    wire.send(grant(wire) + server_frame(PING, b"?") + server_frame(BINARY, bytes(3000000)) + sent)
    assert [wire.frame(), wire.frame()] == [(PONG, b"?"), closing(code)]
    wire.close()
    assert call.events() == ["101", "binary of 3000000 bytes", f"closed {why}"]


def test_a_tls_server_that_dies_is_noticed_without_a_ping(stage, certificate):
    call, wire = stage.call("wss", certificate, patience=1000, stall=0.2)
    wire.send(grant(wire) + server_frame(TEXT, b"last")).close()
    assert call.events() == ["101", "text last", "closed the connection was lost"]


def test_a_handshake_has_a_deadline(stage, certificate):
    unanswered = [Call(f"{scheme}://localhost:{stage.port}", certificate.cert, patience=0.3)
                  for scheme in ("http", "ws", "wss")]
    for call in unanswered:
        assert call.events() == [f"closed localhost:{stage.port} does not answer"]


def test_a_server_is_pinged_and_left_once_it_stops_answering(stage):
    call, wire = stage.call(patience=1.5)
    wire.send(grant(wire))
    assert wire.frame() == (PING, b"")
    wire.send(server_frame(PONG))
    assert [wire.frame(), wire.frame()] == [(PING, b""), closing(1008)]
    assert call.events() == ["101", "closed the server does not answer"]


def test_a_resting_client_pings_only_after_it_has_spoken(stage):
    call, wire = stage.call(patience=0.8, rest=1000)
    wire.send(grant(wire))
    assert not select.select([wire.socket], [], [], 0.7)[0]
    wire.send(server_frame(TEXT, b"speak"))
    assert [wire.frame() for _ in range(3)] == [(TEXT, b"speak"), (PING, b""), closing(1008)]
    assert call.events()[-1] == "closed the server does not answer"
