"""A real nginx with TLS in front of a server, set up as deploy/nginx.conf says."""

import re
import socket
import subprocess
from contextlib import contextmanager

from support.programs import ROOT
from support.waiting import eventually
from support.wire import make_certificate


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx_before(server, folder):
    """Yields its URL, and the certificate to trust."""
    cert, key = make_certificate(folder)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    site = (ROOT / "deploy" / "nginx.conf").read_text().replace("127.0.0.1:8020", server.address)
    for directive, value in (("listen", f"127.0.0.1:{port} ssl"), ("ssl_certificate", f'"{cert}"'),
                             ("ssl_certificate_key", f'"{key}"')):
        site = re.sub(rf"\b{directive} .*;", f"{directive} {value};", site)
    temporary = "".join(f"{kind}_temp_path {kind};"
                        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
        f"http {{ access_log off; {temporary}\n{site} }}")
    process = subprocess.Popen(["/usr/sbin/nginx", "-e", "stderr", "-p", folder,
                                "-c", "nginx.conf"])
    try:
        eventually(lambda: listens(port))
        yield f"https://localhost:{port}", cert
    finally:
        process.terminate()
        process.wait()
