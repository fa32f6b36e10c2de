"""An edit to anything that pitchlab wrote outlives the next run."""

import pytest

import pitchlab
from pitchlab.analysis.commands.sweep.command import _keep
from pitchlab.analysis.render import folder
from pitchlab.analysis.render.folder import MANIFEST, ReportFolder
from pitchlab.analysis.studies import options

FIRST = {"index.html": b"one", "tables/a.csv": b"a", "tables/stale.csv": b"stale"}
SECOND = {"index.html": b"two", "tables/a.csv": b"b", "tables/new.csv": b"new"}


def write(path, files):
    ReportFolder(path, FIRST | SECOND).write(files)


def held(path):
    files = (each for each in path.rglob("*") if each.is_file() and each.name != MANIFEST)
    return {each.relative_to(path).as_posix(): each.read_bytes() for each in files}


@pytest.mark.parametrize("name", FIRST)
def test_an_edited_file_is_named_and_nothing_is_written_until_it_goes(tmp_path, name):
    write(tmp_path, FIRST)
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(pitchlab.InputError, match=f"{name.split('/')[-1]}: changed since"):
        write(tmp_path, SECOND)
    assert held(tmp_path) == FIRST | {name: b"mine"}
    (tmp_path / name).unlink()
    write(tmp_path, SECOND)
    assert held(tmp_path) == SECOND


@pytest.mark.parametrize(
    "run",
    [lambda out: pitchlab.report("weather", out=out), lambda out: pitchlab.sweep("mud", out=out)],
)
def test_the_refusal_comes_before_any_match(tmp_path, monkeypatch, run):
    monkeypatch.setattr(options, "Runner", lambda *_: pytest.fail("It went on to play matches."))
    write(tmp_path, {"index.html": b"one"})
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(pitchlab.InputError, match=r"index\.html: changed since"):
        run(tmp_path)


@pytest.mark.parametrize("writes", range(5))
def test_an_interrupted_report_does_not_block_the_next(tmp_path, monkeypatch, writes):
    write(tmp_path, FIRST)
    allowed, usual = iter(range(writes)), folder.write_atomically

    def interrupted(path, content):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        usual(path, content)

    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(folder, "write_atomically", interrupted)
        write(tmp_path, SECOND)
    write(tmp_path, {"index.html": b"three"})
    assert held(tmp_path) == {"index.html": b"three"}


def test_a_folder_with_no_digests_is_used_and_its_files_are_kept(tmp_path, capsys):
    write(tmp_path, FIRST)
    (tmp_path / MANIFEST).write_text("\n".join(FIRST))
    write(tmp_path, SECOND)
    write(tmp_path, SECOND)
    assert held(tmp_path) == SECOND | {f"earlier/{name}": old for name, old in FIRST.items()}
    assert str(tmp_path / "earlier") in capsys.readouterr().err


def test_an_edited_fair_version_is_kept(tmp_path):
    _keep(b"fair", tmp_path / "dart.yaml").write_bytes(b"mine")
    _keep(b"fair", tmp_path / "dart.yaml")
    assert held(tmp_path) == {"dart.yaml": b"mine", "dart-2.yaml": b"fair"}


def test_an_edited_replay_is_left_alone(tmp_path):
    page = tmp_path / "match.html"
    pitchlab.replay("orc", "orc", match=0, out=page)
    written = page.read_bytes()
    for edited in (written.replace(b"Orc v Orc", b"The final"), written + b"<p>What a match!"):
        page.write_bytes(edited)
        with pytest.raises(pitchlab.InputError, match=r"match\.html: changed since"):
            pitchlab.replay("orc", "orc", match=0, out=page)
        assert page.read_bytes() == edited
