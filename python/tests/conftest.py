import planeur
import pytest


@pytest.fixture(autouse=True)
def english_in_an_empty_folder(tmp_path, monkeypatch):
    planeur.set_language("en")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.chdir(tmp_path)
