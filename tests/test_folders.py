"""How every command writes its folder."""

import errno
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from disentangle.common.folders import replacing, withdraw, write_folder

OUT = Path("out")


def contents():
    return {p.relative_to(OUT).as_posix(): p.read_bytes() for p in OUT.rglob("[!.]*") if p.is_file()}


def test_new_files_take_the_place_of_all_the_old_and_of_none_of_the_users():
    write_folder(OUT, {"a.csv": b"1", "b.csv": b"1", "deep/c.csv": b"1"})
    (OUT / "b.csv").write_bytes(b"edited")
    (OUT / "d.csv").write_bytes(b"mine")
    (OUT / "notes.txt").write_bytes(b"notes")
    write_folder(OUT, {"b.csv": b"2", "d.csv": b"2"})
    kept = sorted(content for name, content in contents().items() if "-kept-" in name)
    assert kept == [b"edited", b"mine"] and not (OUT / "deep").exists()
    assert {n: c for n, c in contents().items() if "-kept-" not in n} == {
        "b.csv": b"2",
        "d.csv": b"2",
        "notes.txt": b"notes",
    }


def test_a_failure_changes_nothing():
    for before in ({}, {"a.csv": b"1"}):
        if before:
            write_folder(OUT, before)
        with pytest.raises(OSError, match="out"), replacing(OUT) as partial:
            (partial / "a.csv").write_bytes(b"2")
            raise OSError(errno.ENOSPC, "No space left on device")
        assert contents() == before and OUT.exists() == bool(before)


def test_writers_at_once_leave_one_writers_files():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: write_folder(OUT, {f"{k}.csv": bytes([n]) for k in range(n + 5)}), range(8)))
    (writer,) = set(contents().values())
    assert len(contents()) == writer[0] + 5


def test_a_manifest_cannot_reach_outside_its_folder():
    write_folder(OUT, {"a.csv": b"1"})
    Path("mine.csv").write_bytes(b"1")
    manifest = OUT / ".delivered.json"
    manifest.write_text(json.dumps({"../mine.csv": json.loads(manifest.read_text())["a.csv"]}))
    withdraw(OUT)
    assert Path("mine.csv").exists()


def test_a_released_report_is_replaced_without_litter():
    OUT.mkdir()
    (OUT / "old.csv").write_bytes(b"1")
    (OUT / ".written.json").write_text('["old.csv"]')
    write_folder(OUT, {"new.csv": b"2"})
    assert contents() == {"new.csv": b"2"}
