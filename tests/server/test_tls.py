"""Playing over TLS: the server's own, and that of nginx in front of it."""

import json
import shutil
import signal
import socket
import ssl
import subprocess
import urllib.error
import urllib.request

import pytest

from support.waiting import eventually
from support.wire import PATIENCE, make_certificate

NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    server {
        listen 127.0.0.1:%d ssl;
        ssl_certificate %s;
        ssl_certificate_key %s;
        location /parlor/ {
            proxy_pass http://%s/;
            proxy_bind 127.0.0.2;
            proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $http_connection;
            proxy_set_header Host $http_host;
            proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
            proxy_set_header X-Forwarded-Proto $scheme;
            proxy_set_header X-Forwarded-Prefix /parlor;
        }
    }
}
"""


@pytest.fixture
def certificate(tmp_path):
    return make_certificate(tmp_path / "tls")


def play_through(url, launch, certificate):
    env = {"SSL_CERT_FILE": str(certificate.cert), "PARLOR_SERVER": url}
    host = launch("Ada", "host", "liars_dice", "--bot", "random", env=env)
    invitation = host.invitation()
    assert invitation[4:] == "@" + url
    outcome = launch("Bo", "join", invitation[:4], "--bot", "random", "--json", env=env).outcome()
    assert len(outcome["winners"]) == 1 and "Game over" in host.finish()


def test_the_servers_own_tls(serve, launch, certificate, tmp_path):
    server = serve(tls_cert=certificate.cert, tls_key=certificate.key)
    code = server.open_room()
    assert server.room(code)["url"] == f"wss://localhost:{server.port}/ws/{code}"
    play_through(server.url, launch, certificate)
    trust = {"SSL_CERT_FILE": str(make_certificate(tmp_path / "other").cert)}
    wary = launch("Cy", "join", server.invitation(code), "--text", env=trust)
    assert "certificate" in wary.failure()


def test_sighup_renews_the_certificate_and_players_stay(serve, launch, certificate, tmp_path):
    server = serve(tls_cert=certificate.cert, tls_key=certificate.key)
    ada = launch("Ada", "join", server.invitation(server.open_room()), "--text", on_pty=True,
                 env={"SSL_CERT_FILE": str(certificate.cert)})
    ada.expect("In the room")
    renewed = make_certificate(tmp_path / "renewed")
    for file, answer in (("key", "stays in use: the key in"), ("cert", "has been read again")):
        assert server.request("/healthz")[0] == 200
        shutil.copy(getattr(renewed, file), getattr(certificate, file))
        server.process.send_signal(signal.SIGHUP)
        server.says(answer)
    assert server.request("/healthz")[0] == 200, "with only the new one trusted"
    ada.type("say still here")
    ada.expect("Ada: still here")
    assert "dropped" not in server.log


def start_nginx(folder, certificate, server, endings):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (folder / "nginx.conf").write_text(NGINX % (port, *certificate, server.address))
    nginx = endings.enter_context(subprocess.Popen(
        [shutil.which("nginx") or "/usr/sbin/nginx", "-p", folder, "-c", "nginx.conf", "-e",
         "error.log"]))
    endings.callback(nginx.kill)
    eventually((folder / "nginx.pid").exists)
    return port


def test_behind_nginx_with_a_path_prefix(serve, launch, certificate, tmp_path, endings):
    server = serve(proxy="127.0.0.2", max_address_rooms=2)
    port = start_nginx(tmp_path, certificate, server, endings)
    url = f"https://localhost:{port}/parlor"
    play_through(url, launch, certificate)
    web = urllib.request.build_opener(
        urllib.request.ProxyHandler({}),
        urllib.request.HTTPSHandler(context=ssl.create_default_context(cafile=certificate.cert)))
    room = json.load(web.open(url + "/api/rooms", b"{}", PATIENCE))
    assert room["url"] == f"wss://localhost:{port}/parlor/ws/{room['code']}"

    # The limit is for the address that the proxy saw, whatever the client claims.
    claim = {"X-Forwarded-For": "127.0.0.9"}
    with pytest.raises(urllib.error.HTTPError, match="429"):
        web.open(urllib.request.Request(url + "/api/rooms", b"{}", claim), timeout=PATIENCE)
    assert server.request("/api/rooms", {}, headers=claim, source="127.0.0.2")[0] == 201
