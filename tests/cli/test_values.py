from fractions import Fraction

import pytest


def test_value_has_the_documented_fields(snortlab):
    answer = snortlab.json("value", "path:5", "--tint-left", "1 5")
    fields = ["value", "outcome", "temperature", "mean", "left_stop", "right_stop", "size", "limit"]
    assert [answer[name] for name in fields] == ["{4|0,+-1}", "N", "2", "2", "4", "0", 6, None]


def test_value_in_words(snortlab):
    text = snortlab("value", "caterpillar:3,2,3").stdout
    assert text.startswith("Value: +-{5,{8|6*||0}}\nOutcome: N\nTemperature: 5\nMean: 0\n")


def test_several_boards_add(snortlab):
    assert snortlab.json("value", "path:2", "path:1")["value"] == "+-(1*)"


def test_all_moves(snortlab):
    answer = snortlab.json("value", "path:3", "--all-moves")
    moves = [(move["move"], move["value"], move["dominated_by"]) for move in answer["right_moves"]]
    assert moves == [("1", "{0|-1}", "2"), ("2", "-2", None), ("3", "{0|-1}", "2")]
    assert "1  dominated by 2  N  {1|0}" in snortlab("value", "path:3", "--all-moves").stdout


def test_stops_alone(snortlab):
    answer = snortlab.json("value", "caterpillar:3,2,3", "--stops")
    fields = ["left_stop", "right_stop", "outcome", "value", "temperature"]
    assert [answer[name] for name in fields] == ["5", "-5", "N", None, None]
    assert snortlab.json("value", "grid:30,30", "--stops", "--time-limit", "0.05", code=3)["limit"]


@pytest.mark.parametrize(
    ("flag", "fields"),
    [
        ("--stops", ["left_stop", "right_stop"]),
        ("--temperature", ["temperature", "mean"]),
        ("--reduced", ["outcome", "temperature", "mean", "left_stop", "right_stop"]),
    ],
)
@pytest.mark.parametrize("marks", [[], ["--right", "2,2", "--tint-left", "5,1"]])
def test_moves_are_ranked_by_any_figures(snortlab, flag, fields, marks):
    arguments = "value", "tri:6,3", *marks, "--all-moves"
    forms, ranked = snortlab.json(*arguments), snortlab.json(*arguments, flag)
    for side in ("left_moves", "right_moves"):
        exact, found = (
            {move["move"]: [move[name] for name in ["wins", "margin", *fields]] for move in moves}
            for moves in (forms[side], ranked[side])
        )
        assert found == exact
        merits = [(move["wins"], Fraction(move["margin"])) for move in ranked[side]]
        assert merits == sorted(merits, reverse=True)


def test_a_ranking_reads_best_first_and_is_unknown_at_a_limit(snortlab):
    lines = snortlab("value", "path:3", "--all-moves", "--stops").stdout.splitlines()
    assert lines[4:6] == ["  wins by 2   2  stops 2, 2", "  loses by 0  1  stops 1, 0"]
    slow = "value", "grid:30,30", "--all-moves", "--stops", "--time-limit", "0.05"
    assert snortlab.json(*slow, code=3)["left_moves"] is None


@pytest.mark.parametrize(
    ("expression", "answer"),
    [
        ('temperature(snort("tri:8,6"))', "7/2"),
        ('a := snort("tri:15,3"); left_stop(a + 3) + right_stop(-a)', "3"),
        ('mean(snort("path:5", tint_left="1 5") - 1)', "1"),
        ('temperature(snort("path:2", left="1") + 1/2)', "-1/2"),
        ('snort("tri:13,3", left="7,2") <> snort("tri:13,3", left="2,2")', "true"),
        ('snort("tri:101,3") + 1 > snort("tri:101,3")', "true"),
        ('snort("grid:10,10") == 0', "true"),
        ('snort("path:3") + * <> snort("path:3")', "true"),
        ('a := snort("star:2") + snort("path:1"); ' + "a := a + a; " * 40 + "a", "0"),
    ],
)
def test_calc_needs_no_canonical_form_for_a_figure_or_a_comparison(snortlab, expression, answer):
    assert snortlab("calc", expression).stdout == answer + "\n"


def test_temperature_alone(snortlab):
    answer = snortlab.json("value", "path:5", "--tint-left", "1 5", "--temperature")
    fields = ["temperature", "mean", "temperature_bounds", "left_stop", "right_stop", "value"]
    assert [answer[name] for name in fields] == ["2", "2", ["2", "2"], "4", "0", None]
    corners = [(p["temperature"], p["value"]) for p in answer["thermograph"]["left_wall"]]
    assert corners == [("0", "4"), ("2", "2")]
    assert "not both" in snortlab("value", "path:5", "--temperature", "--stops", code=2).stderr


def test_a_slow_thermograph_comes_only_when_asked_for(snortlab):
    quick = snortlab("value", "tri:7,7", "--temperature", "--threads", "1")
    assert quick.stdout.startswith("Temperature: 7/2\nMean: 0\n49 vertices")
    assert "--thermograph" in quick.stderr
    assert snortlab.json("value", "tri:7,3", "--thermograph")["left_stop"] == "4"


def test_a_limit_gives_bounds_on_the_temperature(snortlab):
    arguments = "value", "tri:12,12", "--temperature", "--time-limit", "0.2"
    answer = snortlab.json(*arguments, code=3)
    assert (answer["temperature"], answer["mean"], answer["thermograph"]) == (None, "0", None)
    least, most = map(Fraction, answer["temperature_bounds"])
    assert -1 <= least < most <= 144
    assert snortlab(*arguments, code=3).stdout.startswith("Temperature: from ")


def test_a_long_value_is_abridged_and_every_whole_form_reads_back(snortlab, tmp_path):
    short = snortlab.json("value", "path:16")
    assert short["value"] is None and short["abridged"].endswith("...")
    assert short["temperature"] is not None and short["size"] > 100
    assert "--shared" in snortlab("value", "path:16").stderr
    lengths = []
    for flags in (["--shared"], ["--full"], ["--full", "--latex"]):
        text = snortlab.json("value", "path:16", *flags)["value"]
        lengths.append(len(text))
        assert snortlab("calc", "-", stdin=text + ' == snort("path:16")').stdout == "true\n"
    assert lengths[0] < lengths[1] / 2


def test_the_text_does_not_depend_on_threads(snortlab):
    one, four = (snortlab.json("value", "path:18", "--shared", "--threads", n) for n in (1, 4))
    assert one["value"] == four["value"]


def test_the_summary_prints_when_the_full_text_does_not_fit(snortlab):
    stars = [f"star:{leaves}" for leaves in range(1, 50)]
    answer = snortlab.json("value", *stars, "--full", code=3)
    assert (answer["value"], answer["temperature"]) == (None, "49")
    assert "shared parts" in answer["limit"]


@pytest.mark.parametrize("limit", [["--time-limit", "0.05"], ["--memory-limit", "17M"]])
def test_a_limit_gives_unknown(snortlab, limit):
    answer = snortlab.json("value", "grid:30,30", *limit, code=3)
    assert answer["value"] is None and answer["outcome"] is None and "limit" in answer["limit"]
    done = snortlab("calc", 'snort("grid:30,30") > *', *limit, code=3)
    assert done.stdout == "" and "limit" in done.stderr


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("{6/8|7/8}", "13/16"),
        ("-1/2 + *", "-1/2*"),
        ("-{2|1}", "{-1|-2}"),
        ("-v", "^"),
        ("+-1", "+-1"),
        ("1000000 + {1|0}", "{1000001|1000000}"),
        ('cool(snort("path:3"), temperature(snort("path:3")))', "*"),
        ('snort("path:3", tint_left="2")', "{2|*}"),
        ('snort("path:3", left="2") >= snort("path:3", left="1")', "true"),
        ("* >= 0", "false"),
    ],
)
def test_calc(snortlab, expression, result):
    assert snortlab("calc", expression).stdout == result + "\n"


@pytest.mark.parametrize(
    ("expression", "relation"),
    [
        ("* >= 0", "confused"),
        ("^ < 0", "left side is greater"),
        ('snort("path:3", left="1") >= snort("path:3", left="2")', "left side is less"),
        ("* + * > 0", "are equal"),
    ],
)
def test_a_false_comparison_says_what_is_true(snortlab, expression, relation):
    answer = snortlab("calc", expression)
    assert answer.stdout == "false\n" and relation in answer.stderr
    assert snortlab("calc", expression, "--json").stderr == ""


def test_calc_in_json(snortlab):
    assert snortlab.json("calc", "-3/4")["temperature"] == "-1/4"
    answer = snortlab.json("calc", "* >= 0")
    assert (answer["holds"], answer["relation"]) == (False, "confused")


def test_calc_reads_files(snortlab, tmp_path):
    (tmp_path / "edge.txt").write_text("a b\n")
    (tmp_path / "sum.txt").write_text('# a sum\r\nx := snort("edge.txt");\r\nx + ↑', "utf-16")
    assert snortlab("calc", "--file", "sum.txt", cwd=tmp_path).stdout == "{1^|-1^}\n"


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("{1|0}x", "column 6"),
        ("1/3", "power of 2"),
        ('snort("grid:30,30") + ?', "column 23"),
        ('1 + snort("pth:3")', "column 5"),
        ('snort("path:3", blue="1")', "no setting 'blue'"),
        pytest.param("{" * 1000000, "nesting", id="deep"),
    ],
)
def test_a_bad_expression_is_refused_with_its_place(snortlab, expression, cause):
    done = snortlab("calc", "-", stdin=expression, code=2)
    assert cause in done.stderr and done.stdout == ""


def test_text_for_cgsuite_is_whole_and_reads_back(snortlab):
    assert snortlab("calc", "{1*|+-1/2}", "--cgsuite").stdout == "{1+*|+-(1/2)}\n"
    assert snortlab.json("value", "path:2", "path:1", "--cgsuite")["value"] == "+-(1+*)"
    for flags in ([], ["--shared"], ["--full"]):
        text = snortlab.json("value", "path:16", "--cgsuite", *flags)["value"]
        assert (":=" in text) == (flags != ["--full"])
        assert snortlab("calc", "-", stdin=f'{text} == snort("path:16")').stdout == "true\n"
    assert "together" in snortlab("calc", "1", "--cgsuite", "--latex", code=2).stderr


@pytest.mark.parametrize(
    ("option", "rest", "value"),
    [("{{{0}|-{0}}}", "|", "0"), ("{{{0}|0}}", "|-1", "{30000|0||-1}")],
)
def test_a_game_with_very_many_options(snortlab, option, rest, value):
    options = ",".join(option.format(k) for k in range(1, 30_001))
    assert snortlab("calc", "-", stdin=f"{{{options}{rest}}} == {value}").stdout == "true\n"
