import os
import shutil

import planeur
import pytest


@pytest.fixture(autouse=True)
def english_in_an_empty_folder(tmp_path, monkeypatch):
    planeur.set_language("en")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def page():
    from playwright.sync_api import sync_playwright

    names = ["chromium", "chromium-browser", "google-chrome"]
    chromium = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )
        yield browser.new_page(viewport={"width": 1200, "height": 1400})
        browser.close()
