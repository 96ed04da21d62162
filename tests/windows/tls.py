"""A certificate for this computer, and a proxy that serves it."""

import contextlib
import hashlib
import pathlib
import select
import socket
import socketserver
import ssl
import struct
import subprocess
import threading
from collections.abc import Iterator

from wine import wine


def make_certificate(pem: pathlib.Path) -> pathlib.Path:
    """It signs itself and names only localhost. The file holds its key too."""
    subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj",
                    f"/CN={pem.stem}", "-addext", "subjectAltName=DNS:localhost", "-keyout", pem,
                    "-out", pem], capture_output=True, check=True)
    return pem


def trust(pem: pathlib.Path) -> None:
    """Adds it to the roots of Wine's Windows."""
    text = pem.read_text()
    der = ssl.PEM_cert_to_DER_cert(text[text.index(ssl.PEM_HEADER):])
    certificate_property = 32
    blob = struct.pack("<III", certificate_property, 1, len(der)) + der
    key = r"HKCU\Software\Microsoft\SystemCertificates\Root\Certificates"
    wine("reg", "add", f"{key}\\{hashlib.sha1(der).hexdigest().upper()}", "/f", "/v", "Blob", "/t",
         "REG_BINARY", "/d", blob.hex()).check_returncode()


@contextlib.contextmanager
def proxy(pem: pathlib.Path, port: int) -> Iterator[int]:
    """Gives a port on loopback that takes TLS, and passes what it carries to `port`."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)

    class Relay(socketserver.BaseRequestHandler):
        def handle(self) -> None:
            with (contextlib.suppress(OSError),
                  context.wrap_socket(self.request, server_side=True) as outer,
                  socket.create_connection(("127.0.0.1", port)) as inner):
                while True:
                    source = select.select([outer, inner], [], [])[0][0]
                    if not (data := source.recv(1 << 16)):
                        return
                    (inner if source is outer else outer).sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_address[1]
        server.shutdown()
