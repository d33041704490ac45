import pytest


@pytest.mark.parametrize(
    ("boards", "formula"),
    [
        (["tri:5,2", "tri:4,2"], "1:(i,j) -> 2:(5-i,3-j) or 2:(i,j) -> 1:(5-i,3-j)."),
        (["grid:3,3", "grid:3,3"], "1:(i,j) -> 2:(4-i,4-j) or 2:(i,j) -> 1:(4-i,4-j)."),
        (["tri:3,3+L1+R3", "tri:3,3+L1+R3"], "1:(i,j) -> 2:(4-i,4-j) or"),
        (["path:1", "tri:101,3"], "2:(i,j) -> 2:(102-i,4-j)."),
    ],
)
def test_a_sum_is_explained_in_the_coordinates_of_its_parts(snortlab, boards, formula):
    assert formula in snortlab.json("solve", *boards)["reason"]


@pytest.mark.parametrize(
    ("boards", "same_graph"),
    [
        (["tri:101,3", "path:1"], "tri:101,3+R2'"),
        (["path:2", "tri:61,3"], "tri:61,3+R2'+R2''"),
        (["tri:41,3", "cycle:3", "--remove", "2:3"], "tri:41,3+L2'+L2''"),
    ],
)
def test_a_strip_beside_a_few_vertices_has_a_window(snortlab, tmp_path, boards, same_graph):
    outcome = snortlab.json("solve", same_graph)["outcome"]
    assert snortlab.json("solve", *boards)["outcome"] == outcome
    snortlab("prove", *boards, "-o", tmp_path / "proof.json")
    assert snortlab.json("check", tmp_path / "proof.json")["outcome"] == outcome
    snortlab("draw", *boards, "--strategy", "-o", tmp_path / "window.svg")


@pytest.mark.parametrize(
    "arguments",
    [
        ["solve", "tri:7,3+R2'"],
        ["value", "grid:2,2+R1+R2p"],
        ["calc", 'snort("tri:2,3+R2p")'],
        ["prove", "tri:n,2+R2'", "--parity", "odd"],
        ["census", "tri:n,3+R2'", "--n", "2"],
    ],
)
def test_an_isolated_end_vertex_gets_a_warning(snortlab, arguments):
    assert "warning: end vertex R2' of" in snortlab(*arguments).stderr
    assert "warning" not in snortlab("solve", "tri:7,3+R2+R2'").stderr
