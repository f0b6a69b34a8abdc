"""Real `nats-server` processes on loopback, and just enough of a client to look into them."""

import base64
import json
import random
import socket
import subprocess
import time

from support.front import listens
from support.waiting import eventually
from support.wire import Wire

SLOW = 60


def free_ports(count):
    """In a row, and below those that the system hands out, so that a node can start again."""
    while True:
        first = random.SystemRandom().randrange(10000, 32000 - count)
        try:
            for port in range(first, first + count):
                socket.create_server(("127.0.0.1", port)).close()
            return list(range(first, first + count))
        except OSError:
            pass


class Node:
    def __init__(self, folder, name, port, settings):
        self.name, self.port, self.url = name, port, f"nats://127.0.0.1:{port}"
        self.config = folder / f"{name}.conf"
        self.config.write_text(
            f'server_name: {name}\nlisten: "127.0.0.1:{port}"\nlog_file: "{folder / name}.log"\n'
            f'jetstream {{ store_dir: "{folder / name}" }}\n{settings}\n')
        self.start()

    def start(self):
        self.process = subprocess.Popen(["/usr/sbin/nats-server", "-c", self.config])
        eventually(lambda: listens(self.port))

    def kill(self):
        self.process.kill()
        self.process.wait()


class Nats:
    def __init__(self, folder, count=3, settings=""):
        folder.mkdir(exist_ok=True)
        ports = free_ports(2 * count)
        routes = ", ".join(f'"nats://127.0.0.1:{port}"' for port in ports[count:])
        self.nodes = []
        for index in range(count):
            cluster = (f'cluster {{ name: test, listen: "127.0.0.1:{ports[count + index]}", '
                       f"routes: [{routes}] }}\n")
            self.nodes.append(Node(folder, f"n{index}", ports[index],
                                   (cluster if count > 1 else "") + settings))
        self.url = ",".join(node.url for node in self.nodes)
        if count > 1:
            eventually(self.is_whole)

    def is_whole(self):
        """JetStream answers with two nodes of three, but then has no place for a stream."""
        for node in self.nodes:
            assert node.process.poll() is None, node.config.with_suffix(".log").read_text()
        probe = {"name": "probe", "storage": "memory", "num_replicas": len(self.nodes)}
        made = "error" not in self.api("STREAM.CREATE.probe", probe)
        return "error" not in self.api("STREAM.DELETE.probe") and made

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        for node in self.nodes:
            node.kill()

    def connect(self, subject):
        port = next(node.port for node in self.nodes if node.process.returncode is None)
        wire = Wire(socket.create_connection(("127.0.0.1", port)))
        wire.reader.readline()
        return wire.send(b'CONNECT {"verbose":false}\r\n' + f"SUB {subject} 1\r\n".encode())

    def ask(self, subject, body=b""):
        """The answer, which is an error if none comes soon."""
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        inbox = f"_INBOX.{random.SystemRandom().getrandbits(64)}"
        wire = self.connect(inbox)
        wire.socket.settimeout(2)
        try:
            wire.send(f"PUB {subject} {inbox} {len(data)}\r\n".encode() + data + b"\r\n")
            while not (line := wire.reader.readline()).startswith(b"MSG"):
                assert line
            return json.loads(wire.read(int(line.split()[-1])))
        except TimeoutError:
            return {"error": {"description": "no answer"}}
        finally:
            wire.close()

    def api(self, call, body=b""):
        return self.ask("$JS.API." + call, body)

    def put(self, subject, body):
        assert "seq" in self.ask(subject, body)

    def stream(self, name):
        return eventually(lambda: "state" in (info := self.api("STREAM.INFO." + name)) and info)

    def leader(self, stream):
        name = eventually(lambda: self.stream(stream)["cluster"].get("leader"))
        return next(node for node in self.nodes if node.name == name)

    def messages(self, stream, subject):
        """The subject and the bytes of each."""
        found, after = [], 0
        while True:
            answer = self.api("STREAM.MSG.GET." + stream,
                              {"next_by_subj": subject, "seq": after + 1})
            if answer.get("error", {}).get("err_code") == 10037:
                return found
            if message := answer.get("message"):
                found.append((message["subject"], base64.b64decode(message.get("data", ""))))
                after = message["seq"]
            else:
                time.sleep(0.2)

    def journal(self, code):
        return [json.loads(data)
                for _, data in self.messages("parlor_journals", "parlor.journal." + code)]

    def moves(self, code):
        actions = []
        for entry in (stored["entry"] for stored in self.journal(code)):
            actions = [] if "fresh" in entry else actions
            actions += [action for _, action in entry.get("moves", [])]
        return actions
