"""Random graphs, as other programs write them, are read as that graph or refused.

pandas and networkx write their own files, and the csv module those of a spreadsheet. R's and
METIS's layouts follow their manuals. `pytest -s` prints how many of each kind are read.
"""

import csv
import io
import itertools
import json
import random
import subprocess

import networkx as nx
import pandas as pd
import pytest

TRIALS = 40
WORDS = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Zoë"]
HEADERS = {
    "known header": [("source", "target"), ("from", "to"), ("Source", "Target")],
    "other header": [("u", "v"), ("V1", "V2"), ("EndNodes_1", "EndNodes_2"), (0, 1)],
    "no header": [None],
}


def random_graph(chance):
    """With its names from 0, from 1, far from either, or words. Some vertices are isolated."""
    count = chance.randint(3, 9)
    names = chance.choice([range(count), range(1, count + 1), range(10, 99), WORDS])
    names = sorted(chance.sample(list(names), count))
    pairs = list(itertools.combinations(names, 2))
    edges = chance.sample(pairs, chance.randint(2, min(len(pairs), 2 * count)))
    graph = nx.empty_graph(names)
    graph.add_edges_from(sorted(edges) if chance.random() < 0.5 else edges)
    return graph


def weights_for(graph, chance):
    """A whole number or a fraction for each edge, or nothing."""
    kind = chance.choice([None, None, int, float])
    return kind and [kind(chance.randint(4, 40) / 4) for _ in graph.edges]


def table_of(graph, chance, header):
    """The columns' names, and the rows."""
    weights = weights_for(graph, chance)
    rows = [[*edge, *([weights[k]] if weights else [])] for k, edge in enumerate(graph.edges)]
    third = 2 if header == (0, 1) else "weight"
    return header and [*header, third][: len(rows[0])], rows


def by_pandas(graph, chance, header, labels):
    names, rows = table_of(graph, chance, header)
    frame = pd.DataFrame(rows, columns=names)
    return frame.to_csv(sep=chance.choice(",,\t "), header=bool(header), index=labels)


def by_r(graph, chance, header, labels):
    """write.table, and write.csv, which leaves an empty name above the labels."""
    names, rows = table_of(graph, chance, header)
    is_csv, quotes = chance.random() < 0.5, chance.random() < 0.7
    if labels:
        rows = [[str(k), *row] for k, row in enumerate(rows, 1)]
    if names:
        rows.insert(0, [""] * (labels and is_csv) + [str(name) for name in names])
    cells = [[f'"{x}"' if quotes and isinstance(x, str) else str(x) for x in row] for row in rows]
    return "".join(("," if is_csv else " ").join(row) + "\n" for row in cells)


def by_spreadsheet(graph, chance, header, labels):
    names, rows = table_of(graph, chance, header)
    if labels:
        rows = [[k, *row] for k, row in enumerate(rows, 1)]
    blank = [""] * len(rows[0])
    if names:
        rows.insert(0, ["No."] * labels + names)
    if chance.random() < 0.3:
        rows.insert(chance.randint(1, len(rows)), blank)
    if chance.random() < 0.3:
        rows[:0] = [["My network", *blank[1:]], blank]
    text = io.StringIO()
    csv.writer(text, delimiter=chance.choice(",;\t")).writerows(rows)
    return chance.choice(["", "\ufeff"]) + text.getvalue()


def by_networkx(write, **options):
    def text_of(graph, chance):
        for edge, weight in zip(graph.edges, weights_for(graph, chance) or [], strict=False):
            graph.edges[edge]["weight"] = weight
        file = io.BytesIO()
        write(graph, file, **options)
        return file.getvalue().decode()

    return text_of


def by_metis(graph, chance):
    number = {name: k for k, name in enumerate(graph, 1)}
    lists = [" ".join(str(number[other]) for other in graph[name]) for name in graph]
    return "\n".join([f"{len(graph)} {graph.number_of_edges()}", *lists]) + "\n"


def matrix_by_pandas(header, labels):
    def text_of(graph, chance):
        frame = nx.to_pandas_adjacency(graph, dtype=chance.choice([int, float]))
        return frame.to_csv(header=header, index=labels)

    return text_of


def says_as_much_as_a_plain_list(text):
    """Two tables are, byte for byte, the plain edge list of another graph, and are read as that.

    One has pandas' header `0,1` above numbers that could share it. The other has bare row labels
    from 1 beside a path.
    """
    rows = [
        line.replace(",", " ").replace(";", " ").split()
        for line in text.lstrip("\ufeff").splitlines()
    ]
    rows = [row for row in rows if row]
    if rows[0] in (["0", "1"], ['"0"', '"1"'], ["0", "1", "2"], ['"0"', '"1"', '"2"']):
        return rows[1][0].strip('"').isdigit()
    return all(row[:2] == [str(k), str(k + 1)] for k, row in enumerate(rows, 1))


def read(snortlab, path):
    command = [snortlab.path, "convert", str(path), "--to", "json"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60, check=False)
    assert done.returncode in (0, 2), done.stderr
    if done.returncode == 2:
        return None
    assert done.stderr == ""
    return nx.node_link_graph(json.loads(done.stdout), edges="edges")


@pytest.mark.parametrize("labels", [False, True], ids=["no labels", "row labels"])
@pytest.mark.parametrize("heading", HEADERS)
@pytest.mark.parametrize("write", [by_pandas, by_r, by_spreadsheet])
def test_a_table_of_edges(snortlab, tmp_path, write, heading, labels):
    chance = random.Random(f"{write.__name__} {heading} {labels}")
    counts = {"read": 0, "refused": 0, "another graph's plain list": 0}
    for _ in range(TRIALS):
        graph, header = random_graph(chance), chance.choice(HEADERS[heading])
        text = write(graph, chance, header, labels)
        path = tmp_path / chance.choice(["graph.csv", "graph.txt"])
        path.write_bytes(text.encode())
        found = read(snortlab, path)
        # A table of edges has no row for an isolated vertex.
        meant = nx.Graph((str(u), str(v)) for u, v in graph.edges)
        if found is None:
            counts["refused"] += 1
        elif nx.utils.graphs_equal(found, meant):
            counts["read"] += 1
        else:
            assert (labels or header == (0, 1)) and says_as_much_as_a_plain_list(text), text
            counts["another graph's plain list"] += 1
    print(f"\n{write.__name__}, {heading}, labels={labels}: {counts}")
    if heading == "known header" and (not labels or write is by_spreadsheet):
        assert counts["read"] == TRIALS
    if heading == "no header" and not labels:
        assert counts["read"] > TRIALS / 2


@pytest.mark.parametrize(
    ("name", "write", "least"),
    [
        ("data.edgelist", by_networkx(nx.write_edgelist), 1),
        ("weights.edgelist", by_networkx(nx.write_weighted_edgelist), 0.9),
        ("edgelist.txt", by_networkx(nx.write_edgelist, data=False), 0.8),
        ("graph.adjlist", by_networkx(nx.write_adjlist), 1),
        ("adjlist.txt", by_networkx(nx.write_adjlist), 0),
        ("multiline.txt", by_networkx(nx.write_multiline_adjlist), 0),
        ("graph.graphml", by_networkx(nx.write_graphml), 1),
        ("graph6.txt", by_networkx(nx.write_graph6), 1),
        ("graph.gml", by_networkx(nx.write_gml), 0),
        ("pajek.net", by_networkx(nx.write_pajek), 0),
        ("metis.graph", by_metis, 0),
        ("matrix with labels.csv", matrix_by_pandas(True, True), 1),
        ("matrix with a header.csv", matrix_by_pandas(True, False), 0.9),
        ("bare matrix.csv", matrix_by_pandas(False, False), 0.9),
        ("matrix with row labels alone.csv", matrix_by_pandas(False, True), 0),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_whole_graph(snortlab, tmp_path, name, write, least):
    chance = random.Random(name)
    count = 0
    for _ in range(TRIALS):
        graph = random_graph(chance)
        text = write(graph, chance)
        (tmp_path / name).write_bytes(text.encode())
        if "edgelist" in name:
            graph = nx.Graph(graph.edges)
        if (found := read(snortlab, tmp_path / name)) is not None:
            assert nx.is_isomorphic(found, graph), text
            count += 1
    print(f"\n{name}: {count} read, {TRIALS - count} refused")
    assert count >= least * TRIALS
