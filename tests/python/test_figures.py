import pytest
import snortlab


def test_a_figure_is_written_within_limits(tmp_path):
    figure = snortlab.draw("tri:200,200")
    with pytest.raises(snortlab.LimitReached, match="time limit"):
        figure.save(tmp_path / "x.png", time_limit=1e-9)
    with pytest.raises(snortlab.LimitReached, match="memory limit"):
        figure.svg(memory_limit="32M")

    def interrupt(_progress):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        figure.tikz(progress=interrupt)
    assert not list(tmp_path.iterdir())


def test_large_tikz_gets_a_warning():
    with pytest.warns(UserWarning, match="pdflatex's memory"):
        assert "tikzpicture" in snortlab.draw("grid:100,100").tikz()
