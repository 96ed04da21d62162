#!/usr/bin/env python3
"""Stands in for the servers of maps and heights, on this computer alone, and prints its address.

  /map                     the map file, whatever the query
  /tiles/{z}/{x}/{y}.png   Terrarium tiles of rolling hills, up to zoom 14
  /busy /cut /endless /drip /huge /bomb /moved   a fault each
"""

import argparse
import contextlib
import gzip
import http.server
import math
import pathlib
import re
import ssl
import struct
import sys
import time
import zlib

TILE_PIXELS = 128
FINEST_ZOOM = 14
MEGABYTE = bytes(1 << 20)


def height_at(east, south):
    """Metres, at a position on the unit square of Web Mercator."""
    return 120 + 6 * math.sin(east * 3e5) + 5 * math.cos(south * 2e5)


def tile_png(zoom, column, row):
    def chunk(name, data):
        check = struct.pack(">I", zlib.crc32(name + data))
        return struct.pack(">I", len(data)) + name + data + check

    def middles(index):
        return [(index + (pixel + 0.5) / TILE_PIXELS) / 2**zoom for pixel in range(TILE_PIXELS)]

    lines = bytearray()
    columns = middles(column)
    for south in middles(row):
        lines.append(0)
        for east in columns:
            lines += round((height_at(east, south) + 32768) * 256).to_bytes(3, "big")
    header = struct.pack(">IIBBBBB", TILE_PIXELS, TILE_PIXELS, 8, 2, 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(lines)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


class Handler(http.server.BaseHTTPRequestHandler):
    def log_message(self, *_):
        print(self.path.split("?")[0], self.headers["User-Agent"], file=sys.stderr, flush=True)

    def reply(self, status, body=b"", headers=None):
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        with contextlib.suppress(ConnectionError):
            self.answer(self.path.split("?")[0])

    def answer(self, path):
        tile = re.fullmatch(r"/tiles/(\d+)/(\d+)/(\d+)\.png", path)
        if tile and int(tile[1]) <= FINEST_ZOOM:
            self.reply(200, tile_png(*map(int, tile.groups())))
        elif path == "/map":
            self.reply(200, self.server.map_file.read_bytes())
        elif path == "/busy":
            self.reply(429, headers={"Retry-After": "7"})
        elif path == "/moved":
            self.reply(302, headers={"Location": "/map"})
        elif path == "/cut":
            self.reply(200, b"<osm>", {"Content-Length": "1000"})
        elif path == "/huge":
            self.reply(200, headers={"Content-Length": str(1 << 40)})
        elif path == "/bomb":
            self.reply(200, gzip.compress(8 * MEGABYTE), {"Content-Encoding": "gzip"})
        elif path in ("/endless", "/drip"):
            self.reply(200)
            while True:
                self.wfile.write(MEGABYTE if path == "/endless" else b" ")
                time.sleep(0 if path == "/endless" else 0.05)
        else:
            self.reply(404)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("map", type=pathlib.Path, help="OSM XML or Overpass JSON")
    parser.add_argument("--port", type=int, default=0, help="default: any that is free")
    parser.add_argument("--certificate", help="a PEM file with its key, to serve https")
    options = parser.parse_args()

    server = http.server.ThreadingHTTPServer(("127.0.0.1", options.port), Handler)
    server.map_file = options.map
    if options.certificate:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(options.certificate)
        server.socket = context.wrap_socket(server.socket, server_side=True)
    scheme = "https" if options.certificate else "http"
    print(f"{scheme}://127.0.0.1:{server.server_port}", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
