import json
from pathlib import Path

import pytest

from engine.cards.builtin import builtin_packs
from engine.cards.models import KINDS
from sshd.cli.cards_report import report

Capture = pytest.CaptureFixture[str]


def saved(path: Path, text: str) -> Path:
    path.write_text(text, encoding="utf-8")
    return path


def test_lists_the_built_in_packs(capsys: Capture) -> None:
    assert report([], as_json=False) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.partition(":")[0] for line in lines] == ["core", "after-dark"]


def test_json_of_the_built_in_packs_reads_back_the_same(tmp_path: Path, capsys: Capture) -> None:
    assert report([], as_json=True) == 0
    printed = capsys.readouterr().out
    assert len(json.loads(printed)["heads"]) == sum(len(pack.heads) for pack in builtin_packs())
    file = saved(tmp_path / "all.json", printed)
    assert report([(kind, file) for kind in KINDS], as_json=True) == 0
    assert capsys.readouterr().out == printed


def test_checks_files(tmp_path: Path, capsys: Capture) -> None:
    file = saved(tmp_path / "office.txt", "stapler, mug, Mug")
    assert report([("words", file)], as_json=False) == 0
    assert capsys.readouterr().out == f"{file}: Dropped 1 repeat.\noffice: 2 Secret Words.\n"


def test_json_holds_only_the_given_cards(tmp_path: Path, capsys: Capture) -> None:
    questions = saved(tmp_path / "q.txt", "Tea? | Yes | No | Later | Never")
    heads = saved(tmp_path / "h.txt", "A café owner\nA café owner")
    assert report([("questions", questions), ("heads", heads)], as_json=True) == 0
    out, err = capsys.readouterr()
    assert json.loads(out) == {
        "questions": [{"text": "Tea?", "options": ["Yes", "No", "Later", "Never"]}],
        "heads": ["A café owner"],
        "phrases": [],
        "words": [],
    }
    assert "Dropped 1 repeat" in err


@pytest.mark.parametrize("as_json", [False, True])
def test_problems_fail_the_check(tmp_path: Path, capsys: Capture, as_json: bool) -> None:
    assert report([("words", saved(tmp_path / "w.txt", "hen!\ncat\nfox?"))], as_json) == 1
    out, err = capsys.readouterr()
    said, silent = (err, out) if as_json else (out, err)
    assert all(part in said for part in ("w.txt, line 1", "w.txt, line 3", "Found 2 problems"))
    assert not silent
