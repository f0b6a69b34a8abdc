"""The transport's echo server and client, and HTTP and WebSockets written by hand."""

import os
import socket
import ssl
import struct
import subprocess
from collections import namedtuple

from support.programs import BUILD

ECHO = BUILD / "tests" / "net" / "net_echo"
CALL = BUILD / "tests" / "net" / "net_call"
PATIENCE = 20
MORE, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
UPGRADE = {"Upgrade": "websocket", "Connection": "keep-alive, Upgrade",
           "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==", "Sec-WebSocket-Version": "13"}

Certificate = namedtuple("Certificate", "cert key")


def make_certificate(folder, name="localhost"):
    folder.mkdir(exist_ok=True)
    made = Certificate(folder / "cert.pem", folder / "key.pem")
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                    "ec_paramgen_curve:prime256v1", "-nodes", "-days", "2", "-subj", f"/CN={name}",
                    "-addext", f"subjectAltName=DNS:{name}", "-out", made.cert,
                    "-keyout", made.key], check=True, capture_output=True)
    return made


def request(target="/", method="GET", headers=(), body=b""):
    fields = {"Host": "games.test", **({"Content-Length": len(body)} if body else {}),
              **dict(headers)}
    lines = [f"{name}: {value}\r\n" for name, value in fields.items() if value is not None]
    return f"{method} {target} HTTP/1.1\r\n{''.join(lines)}\r\n".encode() + body


def frame(kind, payload=b"", last=True, masked=True, length=None):
    """A mask of zeros leaves the payload as it is."""
    size = len(payload) if length is None else length
    head = bytes([kind | last << 7])
    if size < 126:
        head += bytes([masked << 7 | size])
    elif size < 65536:
        head += struct.pack("!BH", masked << 7 | 126, size)
    else:
        head += struct.pack("!BQ", masked << 7 | 127, size)
    return head + bytes(4 * masked) + payload


def closing(code):
    return CLOSE, struct.pack("!H", code)


class Response(namedtuple("Response", "status headers body")):
    @property
    def fields(self):
        """What the echo server says, as NAME=VALUE lines."""
        return dict(line.split("=", 1) for line in self.body.decode().split("\n"))


class Wire:
    """Either end of a connection."""

    def __init__(self, connected):
        self.socket = connected
        self.socket.settimeout(PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self.reader = connected.makefile("rb")

    def close(self):
        self.reader.close()
        self.socket.close()

    def send(self, data):
        self.socket.sendall(data)
        return self

    def read(self, count):
        data = self.reader.read(count)
        assert len(data) == count, "the connection ended early"
        return data

    def head(self):
        first, headers = self.reader.readline().decode().split(), {}
        assert first, "the connection ended early"
        while line := self.reader.readline().decode().strip():
            name, value = line.split(":", 1)
            headers[name.lower()] = value.strip()
        return first, headers

    def response(self):
        first, headers = self.head()
        return Response(int(first[1]), headers, self.read(int(headers.get("content-length", 0))))

    def ask(self, *arguments, **options):
        return self.send(request(*arguments, **options)).response()

    def upgrade(self, headers=()):
        assert self.ask("/socket", headers={**UPGRADE, **dict(headers)}).status == 101
        return self

    def frame(self):
        first, second = self.read(2)
        size = second & 127
        if size >= 126:
            size = int.from_bytes(self.read(2 if size == 126 else 8), "big")
        mask = self.read(4) if second & 128 else None
        payload = self.read(size)
        if mask:
            payload = bytes(byte ^ mask[at % 4] for at, byte in enumerate(payload))
        return first & 15, payload

    def echoes(self):
        return self.send(frame(TEXT, b"there?")).frame() == (TEXT, b"there?")

    def ends(self):
        """True if nothing more comes, not even a reset."""
        return self.reader.read(1) == b""


def settings(options):
    return [f"{name}={value}" for name, value in options.items()]


class Echo:
    def __init__(self, prefix=(), address="127.0.0.1:0", **options):
        self.cert = options.get("cert")
        self.wires = []
        self.process = subprocess.Popen([*prefix, ECHO, f"address={address}", *settings(options)],
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.port = int(self.process.stdout.readline())

    def connect(self, source="127.0.0.1", host="127.0.0.1", tls=True):
        """All of 127.0.0.0/8 is loopback, so `source` can play many addresses."""
        connected = socket.create_connection((host, self.port), PATIENCE, (source, 0))
        if self.cert and tls:
            context = ssl.create_default_context(cafile=self.cert)
            connected = context.wrap_socket(connected, server_hostname="localhost")
        self.wires.append(Wire(connected))
        return self.wires[-1]

    def counts(self):
        wire = self.connect("127.0.0.250")
        fields = wire.ask("/counts", headers={"Connection": "close"}).fields
        wire.close()
        return {name: int(value) if value.isdigit() else value for name, value in fields.items()}

    def stop(self):
        """The sanitizers report through its status."""
        for wire in self.wires:
            wire.close()
        self.process.stdin.close()
        try:
            assert self.process.wait(PATIENCE) == 0
        finally:
            self.process.kill()
            self.process.stdout.close()


class Call:
    def __init__(self, url, trust=None, **options):
        env = {name: value for name, value in os.environ.items() if name != "SSL_CERT_FILE"}
        self.process = subprocess.Popen([CALL, url, *settings(options)], stdout=subprocess.PIPE,
                                        env={**env, **({"SSL_CERT_FILE": trust} if trust else {})},
                                        encoding="utf-8")

    def events(self):
        try:
            output = self.process.communicate(timeout=PATIENCE)[0]
        finally:
            self.process.kill()
        assert self.process.returncode == 0
        return [line.strip() for line in output.splitlines()]
