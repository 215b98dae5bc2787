import os
import signal
from pathlib import Path

import pytest
from planeur import load

STAND_IN = Path(__file__).parents[2] / "crates/planeur-cli/tests/stand-in"


@pytest.fixture
def stand_in(monkeypatch):
    if os.name != "posix":
        pytest.skip("the stand-in for ffmpeg is a shell script")
    monkeypatch.setenv("PATH", f"{STAND_IN}:{os.environ['PATH']}")
    monkeypatch.setenv("TMPDIR", ".")


def test_numbered_frames_are_the_stills_and_spare_other_files():
    glider = load("glider")
    look = {"window": (0, 0, 5, 5), "title": "Été", "counter": True}
    last = glider.render(Path("f%02d.png"), generations=2, **look)
    files = [Path(name).read_bytes() for name in sorted(os.listdir())]
    assert files == [glider[n].render(**look).data for n in range(3)]
    assert last == glider[2].render(**look)
    with pytest.raises(FileExistsError, match=r"f02\.png is already there"):
        glider.render("f%02d.png", generations=1)
    glider.render("f03.png", cell=1)
    with pytest.raises(ValueError, match="also an input"):
        load("f03.png").render("f%02d.png")


def test_a_video_is_saved_and_displays_itself(stand_in):
    video = load("blinker").render("a.mp4", size=(6, 4), speed=60)
    arguments, _, pixels = video.data.partition(b"\n\n")
    assert b"-framerate\n60\n" in arguments
    assert len(pixels) == 2 * 6 * 4 * 4
    assert (video.format, video.data) == ("mp4", Path("a.mp4").read_bytes())
    assert (
        '<video src="data:video/webm' in load("block").render(format="webm")._repr_mimebundle_()["text/html"]
    )
    assert os.listdir() == ["a.mp4"]


def test_a_video_that_fails_or_is_interrupted_leaves_nothing(stand_in, monkeypatch):
    blinker = load("blinker")
    # A shell starts its background jobs with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    monkeypatch.setenv("STAND_IN", "stuck")
    with pytest.raises(KeyboardInterrupt):
        blinker.render("a.mp4")
    with pytest.raises(ProcessLookupError):
        os.kill(int(Path("pid").read_text()), 0)
    monkeypatch.setenv("STAND_IN", "early")
    with pytest.raises(OSError, match="Width not supported"):
        blinker.render("a.mp4")
    monkeypatch.setenv("PATH", ".")
    with pytest.raises(FileNotFoundError, match="ffmpeg, which is not on the path"):
        blinker.render("a.webm")
    assert os.listdir() == ["pid"]


def test_what_a_picture_cannot_show_is_said():
    glider = load("glider")
    with pytest.warns(UserWarning, match="lacks “π”"):
        glider.play(title="π")
    with pytest.raises(ValueError, match="one picture"):
        glider.render("a.mp4", strip=True)
    with pytest.raises(ValueError, match="together"):
        glider.render(plot=True, counter=True)


def test_a_video_stays_three_seconds_where_its_pattern_stops(stand_in):
    video = load("#C Stop at generation 5\nbo$2bo$3o!").render(format="mp4", size=(2, 2), speed=2)
    assert len(video.data.partition(b"\n\n")[2]) == (5 + 6) * 2 * 2 * 4
