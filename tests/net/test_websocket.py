"""WebSockets, with a stock client and by hand."""

import socket

import pytest
import websocket

from support.waiting import eventually
from support.wire import (BINARY, CLOSE, MORE, PATIENCE, PING, PONG, TEXT, UPGRADE, closing,
                          frame, request)

LIMIT = 256 << 10


@pytest.mark.parametrize("scheme", ["ws", "wss"])
def test_a_stock_client_is_served(serve, certificate, scheme):
    server = serve(**(certificate._asdict() if scheme == "wss" else {}))
    connected = server.connect().socket
    client = websocket.create_connection(f"{scheme}://localhost/socket", PATIENCE, socket=connected)
    for text in "", "é\0😀", "x" * 125, "x" * 126:
        client.send(text)
        assert client.recv() == text
    for size in 65535, 65536, LIMIT:
        data = (bytes(range(251)) * 1100)[:size]
        client.send_binary(data)
        assert client.recv() == data
    client.ping(b"hello")
    assert client.recv_data(control_frame=True) == (PONG, b"hello")
    client.send_close(4000)
    assert client.recv_data() == closing(4000)


def test_fragments_are_joined_around_a_ping(echo):
    wire = echo.connect().send(
        request("/socket", headers=UPGRADE) + frame(TEXT, b"caf\xc3", last=False) +
        frame(PING, b"?") + frame(MORE, last=False) + frame(MORE, b"\xa9"))
    assert wire.response().headers["sec-websocket-accept"] == "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="
    assert [wire.frame(), wire.frame()] == [(PONG, b"?"), (TEXT, "café".encode())]


def test_last_words_come_before_the_close_and_no_handler_after(serve):
    server = serve()
    wire = server.connect().upgrade()
    wire.send(frame(TEXT, b"bytes 900000") + frame(TEXT, b"bye") + frame(TEXT, b"unheard"))
    assert wire.frame() == (TEXT, b"x" * 900000)
    assert [wire.frame(), wire.frame()] == [(TEXT, b"bye"), closing(1000)]
    assert wire.ends()
    counts = server.counts()
    assert (counts["closed"], counts["messages_in"], counts["messages_out"]) == (0, 2, 2)
    assert 200 < counts["bytes_in"] < 400 and 900000 < counts["bytes_out"] < 900200
    assert (counts["requests"], counts["refusals"]) == (2, 0)


def test_the_owner_hears_of_a_lost_connection(serve):
    server = serve()
    watcher = server.connect()
    server.connect().upgrade().close()
    eventually(lambda: watcher.ask("/counts").fields["why"] == "the connection was lost")
    assert watcher.ask("/counts").fields["connections"] == "1"


BROKEN = {
    "no mask": (frame(TEXT, b"a", masked=False), 1002),
    "a reserved bit": (frame(TEXT | 0x40, b"a"), 1002),
    "an unknown kind": (frame(3), 1002),
    "an unknown control": (frame(11), 1002),
    "a stray fragment": (frame(MORE, b"a"), 1002),
    "a message inside another": (frame(TEXT, last=False) + frame(TEXT), 1002),
    "a split ping": (frame(PING, last=False), 1002),
    "a long ping": (frame(PING, bytes(126)), 1002),
    "half a close code": (frame(CLOSE, b"\3"), 1002),
    "a reserved close code": (frame(*closing(1005)), 1002),
    "a reason that is not UTF-8": (frame(CLOSE, b"\3\xe8\xff"), 1007),
    "not UTF-8": (frame(TEXT, b"a\0\xff"), 1007),
    "a surrogate": (frame(TEXT, b"\xed\xa0\x80"), 1007),
    "half a character": (frame(TEXT, b"\xc3"), 1007),
    "a large message": (frame(BINARY, bytes(LIMIT + 1)), 1009),
    "a message that is still coming": (frame(BINARY, bytes(8000000), length=1 << 62), 1009),
    "many fragments": (frame(TEXT, bytes(LIMIT), last=False) + frame(MORE, b"a"), 1009),
}


@pytest.mark.parametrize("case", BROKEN)
def test_a_broken_frame_gets_its_close_code(echo, case):
    sent, code = BROKEN[case]
    wire = echo.connect().upgrade().send(sent)
    assert wire.frame() == closing(code)
    wire.socket.shutdown(socket.SHUT_WR)
    assert wire.ends()
