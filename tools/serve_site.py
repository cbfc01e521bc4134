#!/usr/bin/env python3
"""Serves a folder to this machine alone, until Ctrl+C. Usage: serve_site.py FOLDER PORT"""

import functools
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


def main() -> None:
    folder, port = sys.argv[1], int(sys.argv[2])
    handler = functools.partial(SimpleHTTPRequestHandler, directory=folder)
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError as error:
        sys.exit(f"Cannot serve on port {port}: {error.strerror}. "
                 "Name another, as in: tools/play.sh --web 8001")
    print(f"Open http://localhost:{server.server_port}/ in a browser. Ctrl+C stops the server.",
          flush=True)
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        server.server_close()


if __name__ == "__main__":
    main()
