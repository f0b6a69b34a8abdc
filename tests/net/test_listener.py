"""Opening a port, moving it and closing it."""

import socket
import subprocess

import pytest

from support.programs import without_privileges
from support.waiting import eventually
from support.wire import ECHO, PATIENCE, closing, make_certificate, request, settings


def complaint(address="127.0.0.1:0", **options):
    result = subprocess.run([*without_privileges(), ECHO, f"address={address}", *settings(options)],
                            input="", capture_output=True, encoding="utf-8", timeout=PATIENCE)
    assert result.returncode == 1 and result.stderr.count("\n") == 1, result.stderr
    return result.stderr


def test_a_bad_address_is_explained(echo):
    assert f"127.0.0.1:{echo.port}: the port is in use" in complaint(f"127.0.0.1:{echo.port}")
    for address in "8020", "localhost:65536", "::1:80", "[::1:80", "a b:80":
        assert f"“{address}”: an address is HOST:PORT" in complaint(address)
    assert "no such address" in complaint("203.0.113.1:0")
    assert "the proxy “nginx” is not an IP address" in complaint(proxy="nginx")


def test_a_bad_certificate_or_key_is_explained(certificate, tmp_path):
    cert, key = certificate
    other, missing = make_certificate(tmp_path), tmp_path / "missing.pem"
    assert "both a certificate and a key" in complaint(cert=cert)
    assert f"certificate: {missing}: No such file" in complaint(cert=missing, key=key)
    assert f"key: {missing}: No such file" in complaint(cert=cert, key=missing)
    assert f"{key} is not a PEM certificate" in complaint(cert=key, key=key)
    assert f"{cert} is not a PEM private key" in complaint(cert=cert, key=cert)
    assert f"{other.key} does not match the certificate in {cert}" in complaint(cert=cert,
                                                                                key=other.key)
    other.key.chmod(0)
    assert f"{other.key}: Permission denied" in complaint(**other._asdict())


def test_it_listens_on_a_name(serve):
    assert serve(address="localhost:0").counts()["loopback"] == 1


def test_it_moves_with_its_port_and_its_peers(serve):
    server = serve()
    control, player = server.connect(), server.connect().upgrade()

    def move(host):
        return control.ask("/move", "POST", body=f"{host}:{server.port}".encode()).body.decode()

    assert move("127.0.0.1") == "moved"
    with socket.create_server(("127.0.0.2", server.port)):
        assert "the port is in use" in move("127.0.0.2")
    assert server.counts()["loopback"] == 1
    assert move("127.0.0.3") == "moved"
    assert server.connect(host="127.0.0.3").ask().status == 200
    with pytest.raises(ConnectionRefusedError):
        server.connect()
    assert player.echoes()


def test_tls_delivers_the_end_of_a_large_last_answer(serve, certificate):
    server = serve(**certificate._asdict())
    wire = server.connect()
    assert wire.ask().fields["origin"] == "https://games.test"
    assert len(wire.ask("/bytes?9000000", headers={"Connection": "close"}).body) == 9000000
    assert b"HTTP" not in server.connect(tls=False).send(request()).reader.read()


def test_a_stop_tells_every_peer_and_waits_for_none(serve):
    server = serve()
    player, idle = server.connect().upgrade(), server.connect()
    waiting = server.connect().send(request("/later?100"))
    server.connect().send(request("/bytes?20000000"))
    eventually(lambda: int(idle.ask("/counts").fields["bytes_out"]) > 20000000)
    server.process.stdin.close()
    assert player.frame() == closing(1001)
    assert waiting.response().status == 503
    assert idle.ends()
    assert server.process.wait(PATIENCE) == 0
