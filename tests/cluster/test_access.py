"""Credentials, TLS, and flags that are wrong."""

import base64
import binascii
import json
import subprocess
import time

import pytest

from bonsai.test_cards import csv, sheets
from support.wire import make_certificate


def refusal(parlor, url, *flags, status=1):
    return parlor.run("serve", "--listen", "127.0.0.1:0", "--cluster", url, *flags,
                      status=status).stderr


@pytest.mark.parametrize("setting, secret", [
    ('authorization { user: parlor, password: "s3:cr et" }', "parlor:s3:cr et"),
    ('authorization { token: "s3cret" }', "s3cret")])
def test_a_password_or_a_token(start_nats, serve, parlor, tmp_path, setting, secret):
    nats, file = start_nats(1, setting), tmp_path / "the sécret"
    file.write_text(f"\ufeff{secret}\r\n\r\n")
    serve(nats.url, cluster_creds=file).open_room()
    serve(nats.url.replace("//", f"//{secret}@")).open_room()
    assert "Authorization Violation" in refusal(parlor, nats.url)
    said = refusal(parlor, nats.url.replace("//", "//parlor:wr0ng@"))
    assert "credentials" in said and "wr0ng" not in said
    file.write_text("one\ntwo")
    assert "USER:PASSWORD" in refusal(parlor, nats.url, "--cluster-creds", file)


def nkey(raw):
    checksum = binascii.crc_hqx(raw, 0).to_bytes(2, "little")
    return base64.b32encode(raw + checksum).decode().strip("=")


class Signer:
    """An operator, an account or a user, by the first letter of its key."""

    def __init__(self, folder, letter):
        self.file, kind = folder / f"{letter}.der", ord(letter) - ord("A")
        self.openssl("genpkey", "-algorithm", "ed25519", "-outform", "der", "-out", self.file)
        public = self.openssl("pkey", "-in", self.file, "-pubout", "-outform", "der")[-32:]
        self.public = nkey(bytes([kind << 3]) + public)
        self.seed = nkey(bytes([18 << 3 | kind >> 2, (kind & 3) << 6]) +
                         self.file.read_bytes()[-32:])

    def openssl(self, *arguments):
        return subprocess.run(["openssl", *arguments], check=True, capture_output=True).stdout

    def issue(self, subject, **claims):
        def encode(data):
            return base64.urlsafe_b64encode(data).decode().strip("=")
        body = {"iat": int(time.time()), "iss": self.public, "sub": subject.public,
                "nats": {**claims, "version": 2}}
        text = ".".join(encode(json.dumps(part).encode())
                        for part in ({"typ": "JWT", "alg": "ed25519-nkey"}, body))
        unsigned = self.file.with_suffix(".txt")
        unsigned.write_text(text)
        return text + "." + encode(self.openssl("pkeyutl", "-sign", "-rawin", "-inkey", self.file,
                                                "-in", unsigned))


def test_a_creds_file(start_nats, serve, parlor, tmp_path):
    operator, account, user = (Signer(tmp_path, letter) for letter in "OAU")
    (tmp_path / "system").mkdir()
    system = Signer(tmp_path / "system", "A")
    free = dict.fromkeys(["subs", "data", "payload"], -1)
    limits = {**free, **dict.fromkeys(["conn", "disk_storage", "streams", "consumer"], -1)}
    nats = start_nats(1, f"""
        operator: "{operator.issue(operator, type="operator")}"
        system_account: {system.public}
        resolver: MEMORY
        resolver_preload {{
            {account.public}: "{operator.issue(account, type="account", limits=limits)}"
            {system.public}: "{operator.issue(system, type="account")}"
        }}""")
    file = tmp_path / "parlor.creds"
    file.write_text("".join(f"-----BEGIN {name}-----\n{text}\n------END {name}------\n\n"
                            for name, text in (
                                ("NATS USER JWT", account.issue(user, type="user", **free)),
                                ("USER NKEY SEED", user.seed))))
    serve(nats.url, cluster_creds=file).open_room()
    assert "credentials" in refusal(parlor, nats.url)


def test_tls_in_both_directions(start_nats, serve, parlor, tmp_path):
    theirs, ours = make_certificate(tmp_path / "theirs"), make_certificate(tmp_path / "ours", "me")
    nats = start_nats(1, f'tls {{ cert_file: "{theirs.cert}", key_file: "{theirs.key}", '
                         f'ca_file: "{ours.cert}", verify: true }}')
    url = f"tls://localhost:{nats.nodes[0].port}"
    serve(url, cluster_ca=theirs.cert, cluster_cert=ours.cert, cluster_key=ours.key).open_room()
    mine = ("--cluster-cert", ours.cert, "--cluster-key", ours.key)
    assert "self-signed" in refusal(parlor, url, *mine)
    assert "mismatch" in refusal(parlor, nats.url, "--cluster-ca", theirs.cert, *mine)
    assert "missing.pem" in refusal(parlor, url, "--cluster-ca", tmp_path / "missing.pem")


def test_tls_that_is_asked_for_is_never_dropped(start_nats, parlor):
    assert "TLS" in refusal(parlor, start_nats(1).url.replace("nats:", "tls:"))


def test_options_must_fit_into_a_message(start_nats, serve):
    server = serve(start_nats(1, "max_payload: 4096").url)
    cards = {f"zen{name}.csv": csv(rows) + "\n" * 300 for name, rows in sheets().items()}
    status, answer = server.request("/api/rooms", {"game": "bonsai", "options": {"cards": cards}})
    assert status == 400 and "this cluster’s limit" in answer["error"], answer


def test_flags_that_do_not_fit(start_nats, parlor):
    url = start_nats(1).url
    for wrong in (url.replace("nats:", "http:"), url + "/path", url + "0000"):
        assert "nats://10.0.0.5:4222" in refusal(parlor, wrong, status=2)
    for flags, named in ((["--room", "bonsai"], "--room"), (["--cluster-key", "k"], "go together"),
                         (["--listen", "0.0.0.0:0"], "--advertise"),
                         (["--advertise", "ftp://x"], "not a server’s address")):
        assert named in refusal(parlor, url, *flags, status=2)
    assert "--cluster" in parlor.run("serve", "--advertise", "http://localhost:1", status=2).stderr
