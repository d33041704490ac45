import json
import subprocess


def objects(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_the_protocol_answers_each_line_before_it_reads_the_next(snortlab):
    command = [snortlab.path, "play", "path:3", "--engine", "right", "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen(command, **pipes) as game:

        def answer(line):
            game.stdin.write(line + "\n")
            return json.loads(game.stdout.readline())

        assert answer("hint") == {"hint": "2", "wins": True}
        assert answer("1") == {"player": "right", "move": "3"}
        assert json.loads(game.stdout.readline()) == {"winner": "right"}
    assert game.returncode == 0


def test_the_engine_plays_both_sides_of_the_open_case(snortlab):
    lines = objects(snortlab("play", "tri:101,3+R2+R3", "--engine", "both", "--json"))
    assert lines[-1] == {"winner": "left"}
    assert [line["player"] for line in lines[:3]] == ["left", "right", "left"]
    assert not any("guess" in line for line in lines)


def test_the_papers_example_with_an_illegal_move_and_an_undo(snortlab):
    done = snortlab("play", "path:6", "--engine", "none", stdin="3\n4\n6\nundo\n5\n2\n6\n1\n")
    assert "Right cannot play '4': it is next to the blue vertex '3'" in done.stdout
    assert "Taken back: 6" in done.stdout
    assert "x 4: 3 5" in done.stdout
    assert done.stdout.endswith("Right has no move. Left wins.\n")


def test_undo_goes_back_to_the_users_turn(snortlab):
    typed = "\ufeff1,1\r\n\r\nundo\nundo\nmoves\n"
    reply, undone, refusal, moves = objects(snortlab("play", "tri:5,3", "--json", stdin=typed))
    assert undone == {"undone": ["(1,1)", reply["move"]]}
    assert "no move to take back" in refusal["error"]
    assert len(moves["moves"]) == 15


def test_a_vertex_may_be_called_like_a_command(snortlab):
    board = "edges:undo-Zoë,hint"
    done = snortlab("play", board, "--engine", "none", "--json", stdin="undo\n/undo\n")
    assert objects(done) == [{"undone": ["undo"]}]


def test_input_that_ends_on_a_bad_move_is_bad_input(snortlab):
    done = snortlab("play", "path:3", "--json", stdin="9\n", code=2)
    assert "no vertex '9'" in objects(done)[0]["error"]
    assert "as a file" in snortlab("play", "-", stdin="1 2\n", code=2).stderr


def test_beyond_its_limit_the_engine_says_that_it_is_guessing(snortlab):
    hard = ["tri:9,9", "--remove", "1,1 2,5 7,3 4,4", "--engine", "left", "--time-limit", "1e-9"]
    assert "This is a guess, by greedy play" in snortlab("play", *hard).stdout
    assert objects(snortlab("play", *hard, "--json"))[0]["guess"] is True


def test_greedy_play_is_examined(snortlab):
    won = snortlab.json("solve", "tri:3,3", "--strategy", "greedy")
    assert (won["outcome"], won["left_first"]["wins"]) == ("N", True)

    lost = snortlab.json("solve", "cycle:6", "--strategy", "greedy")
    assert (lost["outcome"], lost["left_first"]["wins"]) == (None, False)
    line = "\n".join(lost["left_first"]["line"])
    replay = snortlab("play", "cycle:6", "--engine", "none", "--json", stdin=line)
    assert objects(replay) == [{"winner": "right"}]
    assert "Beaten by: Left 1, Right" in snortlab("solve", "cycle:6", "--strategy", "greedy").stdout

    unknown = snortlab.json("solve", "path:600", "--strategy", "greedy", code=3)
    assert unknown["left_first"]["wins"] is None


def test_greedy_play_wins_the_open_case_only_with_the_right_ties(snortlab):
    for n in (1, 3, 5, 7, 9, 11):
        first = snortlab.json("solve", f"tri:{n},3+R2+R3", "--strategy", "greedy")["left_first"]
        assert (first["wins"], first["wins_with_best_ties"]) == (n <= 3, True)


def test_a_fruitless_hunt_for_a_window_leaves_the_endgame_to_search(snortlab):
    game = ["tri:40,3+L2+R1", "--engine", "both", "--time-limit", "0.1", "--json"]
    assert not all("guess" in move for move in objects(snortlab("play", *game))[:-1])
