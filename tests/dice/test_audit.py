import sys

import numpy
import pytest

import zontorn_host
from zontorn_host.cli import main
from zontorn_host.fairness import examine


def audit(capsys, *options):
    status = main(["audit", "--seed", "test", *options])
    printed = capsys.readouterr()
    return status, printed.out + printed.err


def test_the_generator_passes(capsys):
    status, text = audit(capsys, "--faces", "100000")
    assert (status, text.count("  fair")) == (0, 8)
    assert "No sign of bias in 800,000 faces" in text


def test_modulo_bias_is_caught_where_there_is_any(capsys):
    status, text = audit(capsys, "--biased", "--sides", "d8, 20,100", "--faces", "100000")
    assert status == 1
    assert "Unfair: d20, d100." in text


def test_faces_that_follow_each_other_are_caught_only_in_pairs():
    faces = numpy.random.default_rng(1).integers(1, 7, 100_000)
    faces[1::40] = faces[::40]
    finding = examine(faces, 6)
    assert finding.singly > 0.01
    assert not finding.is_fair(1)


def test_faces_too_even_for_luck_are_caught():
    every_pair = [face for a in range(1, 7) for b in range(1, 7) for face in (a, b)]
    assert not examine(numpy.array(every_pair * 100), 6).is_fair(1)


@pytest.mark.parametrize("sides", ["1", "101", "six", "", "9-3", "6-", "2-4-6"])
def test_a_wrong_die_gets_a_sentence(capsys, sides):
    status, text = audit(capsys, "--sides", sides)
    assert status == 2
    assert "2 to 100 sides" in text


def test_too_few_faces_are_refused(capsys):
    status, text = audit(capsys, "--faces", "500")
    assert status == 2
    assert "from 100000" in text


def test_without_scipy_it_says_what_to_install(capsys, monkeypatch):
    monkeypatch.delattr(zontorn_host, "fairness")
    monkeypatch.delitem(sys.modules, "zontorn_host.fairness")
    monkeypatch.setitem(sys.modules, "scipy.stats", None)
    advice = f"{sys.executable} -m pip install scipy"
    assert audit(capsys) == (2, f"zontorn: the audit needs SciPy: {advice}\n")
