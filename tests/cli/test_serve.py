import http.client
import json
import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

HARD = {"board": "tri:9,9", "remove": ["1,1", "2,5", "7,3", "4,4"]}


class Server:
    def __init__(self, process):
        self.process = process
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])

    def request(self, method, path, body=None, headers=None):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)) as link:
            link.request(method, path, body, {"Content-Type": "application/json"} | (headers or {}))
            response = link.getresponse()
            return response.status, response.read().decode()

    def ask(self, route, status=200, **fields):
        code, text = self.request("POST", f"/api/{route}", json.dumps(fields))
        assert code == status, text
        return json.loads(text)


@contextmanager
def serving(snortlab, *options):
    command = [snortlab.path, "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process)
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 130


@pytest.fixture(scope="module")
def server(snortlab):
    with serving(snortlab, "--time-limit", "100") as running:
        yield running


def test_the_page_is_built_in_and_nothing_else_is_served(server):
    status, page = server.request("GET", "/")
    assert status == 200 and "//" not in page
    for name in re.findall(r'(?:src|href)="([^"]+)"', page):
        assert server.request("GET", f"/{name}")[0] == 200
    assert server.request("GET", "/../CMakeLists.txt")[0] == 404


def test_a_file_that_a_request_names_is_not_read(server, tmp_path):
    file = tmp_path / "graph.txt"
    file.write_text("private hidden\n")
    server.ask("view", 400, board=str(file))
    _, text = server.request("POST", "/api/view", json.dumps({"graph": str(file)}))
    assert "hidden" not in text


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:9000", "Origin": "http://localhost:9000"}, 200),
        ({"Host": "example.test"}, 403),
        ({"Host": "localhost.example.test:80"}, 403),
        ({"Origin": "http://example.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Content-Type": "text/plain"}, 415),
        ({"Content-Encoding": "gzip"}, 411),
    ],
)
def test_foreign_requests_are_refused(server, headers, status):
    assert server.request("POST", "/api/view", '{"board": "path:1"}', headers)[0] == status


def test_bad_and_large_requests_get_their_cause(server):
    assert "256 kB" in server.ask("view", 413, graph="a b\n" * 70_000)["error"]
    assert server.request("POST", "/api/view", "[" * 100_000)[0] == 400
    for fields, cause in [
        ({"board": "tri:3000,3000"}, "600 vertices"),
        ({"board": "complete:100"}, "4,000 edges"),
        ({"board": 7}, "must be a string"),
        ({"board": "path:3", "left": [1]}, "list of strings"),
        ({"board": "path:3", "moves": ["1", "2"]}, "next to the blue vertex"),
        ({"board": "king:3,3", "add": ["(4,1)"]}, "triangular lattice or a square grid"),
        ({"board": "tri:3,3", "add": ["(99999999999,1)"]}, "not a lattice point"),
    ]:
        assert cause in server.ask("view", 400, **fields)["error"]


def test_added_points_get_the_lattices_edges(server, snortlab):
    assert server.ask("view", board="tri:3,3", add=["(4,3)", "(4,2)"])["name"] == "tri:3,3+R2+R3"
    grown = server.ask("value", board="triangle:2", add=["(3,1)", "(3,2)", "(3,3)"])
    assert grown["value"] == snortlab.json("value", "triangle:3")["value"]
    assert server.ask("view", board="grid:2,1", add=["(1,2)", "(2,2)"])["edges"] == 4


def test_the_certificate_of_an_edited_board_is_valid(server, snortlab):
    proof = server.ask("certificate", board="tri:3,3", add=["(1,0)"], moves=["2,2"])
    assert snortlab.json("check", "-", stdin=proof["certificate"])["valid"]


def test_the_next_change_cancels_a_slow_analysis(server):
    with ThreadPoolExecutor(6) as pool:
        routes = ["outcome", "value", "moves", "strategy", "engine", "outcome"]
        slow = [pool.submit(server.ask, route, page="a", change=1, **HARD) for route in routes]
        assert server.ask("view", page="b", change=9, board="path:3")["vertices"] == 3
        with pytest.raises(TimeoutError):
            slow[0].result(timeout=0.3)
        server.ask("view", page="a", change=2, board="path:3")
        assert [answer.result()["limit"] for answer in slow] == ["interrupted"] * 6


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--time-limit", "0.05"], "time limit"), (["--memory-limit", "68M"], "memory limit")],
)
def test_an_analysis_has_limits(snortlab, options, cause):
    with serving(snortlab, *options) as limited:
        assert cause in limited.ask("value", **HARD)["limit"]


def test_a_port_in_use_is_an_error(server, snortlab):
    assert "in use" in snortlab("serve", "--port", server.port, code=2).stderr
