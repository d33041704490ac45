"""What a command says at a limit. How closely it keeps one is for bench/limits.py."""

import json
import os
import resource
import subprocess

import pytest


@pytest.mark.parametrize(
    "command", [["solve"], ["solve", "--strategy", "greedy"], ["value"], ["prove"]]
)
@pytest.mark.parametrize("limit", [["--memory-limit", "32M"], ["--time-limit", "1e-9"]])
@pytest.mark.parametrize("from_file", [False, True])
def test_a_limit_before_the_board_is_whole_gives_the_usual_json(
    snortlab, tmp_path, command, limit, from_file
):
    board = "tri:1000,1000"
    if from_file:
        board = tmp_path / "path.txt"
        board.write_text("".join(f"{k} {k + 1}\n" for k in range(300_000)))
    answer = snortlab.json(*command, board, *limit, code=3)
    assert answer.keys() == snortlab.json(*command, "path:3").keys()
    assert "limit" in answer["limit"]
    assert answer["outcome"] is None and answer.get("vertices") is None


@pytest.mark.parametrize("command", [["play", "tri:1000,1000"], ["paper", "--time-limit", "1e-9"]])
def test_the_other_commands_name_a_limit_in_json(snortlab, command):
    done = snortlab(*command, "--memory-limit", "32M", "--json", code=3)
    assert "limit" in json.loads(done.stdout)["limit"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["solve", *["path:500000"] * 16],
        ["solve", " + ".join(["grid:400,400"] * 4)],
        ["calc", " + ".join(f'snort("path:{300_000 + k}")' for k in range(4))],
    ],
)
def test_the_boards_of_one_command_share_its_memory(snortlab, arguments):
    assert "board alone needs" in snortlab(*arguments, "--memory-limit", "64M", code=3).stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ["convert", "tri:40,40", "-o", "kept.dot"],
        ["prove", "tri:41,41", "-o", "kept.json"],
        ["draw", "tri:9,9", "-o", "kept.svg"],
    ],
)
def test_a_limit_on_file_size_is_reported_and_leaves_the_old_file(snortlab, tmp_path, arguments):
    (tmp_path / arguments[-1]).write_text("old")
    done = subprocess.run(
        [snortlab.path, *arguments],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (512, 512)),
    )
    assert done.returncode == 2 and "File too large" in done.stderr
    assert os.listdir(tmp_path) == [arguments[-1]]
    assert (tmp_path / arguments[-1]).read_text() == "old"
