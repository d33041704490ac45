"""Python writes files by the command line's rules."""

import pytest
import snortlab

OPEN = "tri:n,3+R2+R3"


def test_an_unfinished_proof_is_saved_beside_a_whole_one(tmp_path):
    whole = tmp_path / "full.json"
    assert snortlab.prove(OPEN).save(whole) == whole
    before = whole.read_bytes()
    with pytest.warns(UserWarning, match="full.partial.json"):
        written = snortlab.prove(OPEN, max_window=12).save(whole)
    assert whole.read_bytes() == before
    assert "every even n" in snortlab.check(written).claim


def test_the_text_of_an_unfinished_proof_replaces_nothing(tmp_path):
    text = tmp_path / "proof.tex"
    text.write_text("old")
    half = snortlab.prove(OPEN, max_window=12)
    with pytest.warns(UserWarning, match="proof.partial.tex"):
        written = half.save(text)
    with pytest.warns(UserWarning, match="proof.partial-2.tex"):
        snortlab.explain(half, text)
    assert text.read_text() == "old" and "tikzpicture" in written.read_text()


@pytest.mark.parametrize(
    "overwrite",
    [
        lambda file: snortlab.prove(file).save(file),
        lambda file: snortlab.draw(str(file)).save(file),
        lambda file: snortlab.strategy(file, width="5cm").save(file),
    ],
)
def test_a_board_is_not_overwritten_by_its_result(tmp_path, overwrite):
    file = tmp_path / "graph.txt"
    file.write_text("Bg\n")
    with pytest.raises(ValueError, match="it is also the input"):
        overwrite(file)
    assert file.read_text() == "Bg\n"


def test_a_certificate_is_not_overwritten_by_its_explanation(tmp_path):
    file = snortlab.prove("path:3").save(tmp_path / "proof.txt")
    with pytest.raises(ValueError, match="it is also the input"):
        snortlab.explain(file, file)
    assert snortlab.check(file)


def test_a_replaced_file_keeps_its_mode(tmp_path):
    for name, result in ("a.json", snortlab.prove("path:3")), ("a.svg", snortlab.draw("path:3")):
        (tmp_path / name).write_text("old")
        (tmp_path / name).chmod(0o640)
        result.save(tmp_path / name)
        assert (tmp_path / name).stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(("source", "n"), [("tri:n,2", [1, 2]), (["path:2"], None)])
def test_a_census_refuses_a_misspelt_format(source, n):
    with pytest.raises(ValueError, match="'nonsense'"):
        snortlab.census(source, n=n, format="nonsense")
