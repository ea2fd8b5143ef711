"""`arcade-gl serve` as a real process on loopback."""

import dataclasses
import http.client
import json
import os
import re
import subprocess
import sys
from contextlib import closing, contextmanager
from urllib.parse import quote

BINARY = {"Content-Type": "application/octet-stream"}


@dataclasses.dataclass
class Server:
    address: str
    process: subprocess.Popen | None = None
    greeting: str = ""

    def ask(self, method, path, body=None, headers=BINARY):
        with closing(http.client.HTTPConnection(self.address, timeout=60)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, response.read()

    def submit(self, name, data):
        status, body = self.ask("POST", f"/api/scores?name={quote(name)}", data)
        return status, json.loads(body)

    def ranking(self, game):
        return json.loads(self.ask("GET", f"/api/scores/{game}")[1])


@contextmanager
def serving(home, *options):
    command = [sys.executable, "-m", "arcade_gl", "serve", "--port", "0", *map(str, options)]
    environment = os.environ | {"ARCADE_GL_HOME": str(home)}
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            greeting = ""
            while "Scores are kept" not in greeting and (line := process.stdout.readline()):
                greeting += line
            yield Server(re.search("http://(.+?)/", greeting)[1], process, greeting)
        finally:
            process.terminate()
