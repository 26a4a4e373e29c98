"""Prints what a page says in the old Chromium inside Qt 5 or 6, once it says the given words or a minute has passed."""
import importlib
import os
import sys
import time

qt, url, words = sys.argv[1:]
os.environ.update(QT_QPA_PLATFORM="offscreen", QTWEBENGINE_CHROMIUM_FLAGS="--no-sandbox --disable-gpu")
web, widgets, core = (importlib.import_module(f"PyQt{qt}.Qt{name}") for name in ("WebEngineWidgets", "Widgets", "Core"))

app = widgets.QApplication(["old-tv"])
view = web.QWebEngineView()
view.load(core.QUrl(url))
deadline = time.monotonic() + 60


def read(text):
    if words in (text or "") or time.monotonic() > deadline:
        print(text)
        app.quit()


timer = core.QTimer()
timer.timeout.connect(lambda: view.page().runJavaScript("navigator.userAgent + document.body.innerText", read))
timer.start(200)
app.exec()
