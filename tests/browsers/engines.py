"""Firefox, WebKit and Chromium behind the same few commands. No window is shown."""

import contextlib
import os
import shutil
import subprocess
from unittest import mock

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.keys import Keys

from tests.support.browser import find_chromium


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"no {names[0]} on PATH")


def _home(folder):
    """Caches and settings stay out of the user's own folders."""
    return {f"XDG_{kind}_HOME": str(folder / kind.lower()) for kind in ("CACHE", "CONFIG", "DATA")}


class Firefox:
    """By Marionette, since Debian has no geckodriver. Its client turns most background services off."""

    def __init__(self, stack, folder, network):
        marionette = pytest.importorskip("marionette_driver.marionette")
        program = os.path.realpath(_program("firefox-esr", "firefox"))
        preferences = {
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": network.port,
            "network.proxy.socks5_remote_dns": True,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            "network.dns.disabled": True,
            "network.trr.mode": 5,
        }
        # Without this a released Firefox ignores the preference that stops it fetching its settings.
        with mock.patch.dict(os.environ, _home(folder), MOZ_REMOTE_SETTINGS_DEVTOOLS="1"):
            self._client = marionette.Marionette(
                bin=program,
                app="fxdesktop",
                port=0,
                headless=True,
                prefs=preferences,
                workspace=str(folder),
                gecko_log=str(folder / "firefox.log"),
            )
        stack.callback(self._client.cleanup)
        self._client.start_session()

    def open(self, url):
        self._client.navigate(url)

    def back(self):
        self._client.go_back()

    def run(self, script, *arguments):
        return self._client.execute_script(script, arguments, sandbox=None)

    def click(self, x, y):
        mouse = self._client.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y).click().perform()

    def type(self, keys):
        self._client.actions.sequence("key", "keyboard").send_keys(keys).perform()

    def paste(self):
        keyboard = self._client.actions.sequence("key", "keyboard")
        keyboard.key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()

    def resize(self, width, height):
        # The window cannot be as narrow as a phone, but the page within it can.
        self._client.set_window_rect(width=width + 200, height=height + 200)
        style = f"min-width: {width}px; max-width: {width}px; min-height: {height}px; max-height: {height}px"
        with self._client.using_context("chrome"):
            self._client.execute_script("gBrowser.selectedBrowser.style = arguments[0]", [style])

    @contextlib.contextmanager
    def hidden(self, other_url):
        """Behind another tab."""
        first = self._client.current_window_handle
        self._client.switch_to_window(self._client.open("tab", focus=True)["handle"])
        try:
            self.open(other_url)
            yield
        finally:
            self._client.close()
            self._client.switch_to_window(first)


class _BySelenium:
    """Each is given its driver's path, so Selenium Manager, which downloads and reports, never runs."""

    def open(self, url):
        self._driver.get(url)

    def back(self):
        self._driver.back()

    def run(self, script, *arguments):
        return self._driver.execute_script(script, *arguments)

    def click(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, keys):
        webdriver.ActionChains(self._driver).send_keys(keys).perform()

    def paste(self):
        keyboard = webdriver.ActionChains(self._driver)
        keyboard.key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()


class WebKit(_BySelenium):
    """WebKitGTK's MiniBrowser, on a virtual screen of its own."""

    def __init__(self, stack, folder, network):
        program = _program("WebKitWebDriver")
        screen = {
            "DISPLAY": self._start_screen(stack),
            "GDK_BACKEND": "x11",
            "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
            "NO_AT_BRIDGE": "1",
        }
        # With its usual padding the toolbar is wider than a phone, and holds the window open.
        theme = folder / "config" / "gtk-3.0"
        theme.mkdir(parents=True)
        (theme / "gtk.css").write_text("* { min-width: 0; margin: 0; padding: 0 }")
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        options.add_argument(f"--proxy=socks5://127.0.0.1:{network.port}")
        options.add_argument("--ignore-host=127.0.0.1")
        service = webdriver.WebKitGTKService(
            program, log_output=str(folder / "webkit.log"), env=os.environ | _home(folder) | screen
        )
        self._driver = stack.enter_context(webdriver.WebKitGTK(options, service))
        self._toolbar = self._driver.get_window_size()["height"] - self.run("return innerHeight")

    @staticmethod
    def _start_screen(stack):
        command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        return f":{int(screen.stdout.readline())}"

    def resize(self, width, height):
        self._driver.set_window_size(width, height + self._toolbar)

    @contextlib.contextmanager
    def hidden(self, _other_url):
        """Minimised, since its driver cannot bring another tab to the front."""
        window = self._driver.get_window_size()
        self._driver.minimize_window()
        try:
            yield
        finally:
            self._driver.set_window_size(**window)


class Chromium(_BySelenium):
    """Not by Playwright, which keeps every page visible and turns the back-forward cache off."""

    def __init__(self, stack, folder, network):
        options = webdriver.ChromeOptions()
        options.binary_location = _program(find_chromium() or "chromium")
        for flag in (
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-features=AutofillServerCommunication,NetworkTimeServiceQuerying",
            f"--user-data-dir={folder}",
            f"--proxy-server=socks5://127.0.0.1:{network.port}",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ):
            options.add_argument(flag)
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        start_blank = {"session.restore_on_startup": 4, "session.startup_urls": ["about:blank"]}
        options.add_experimental_option("prefs", start_blank)
        service = webdriver.ChromeService(_program("chromedriver"))
        self._driver = stack.enter_context(webdriver.Chrome(options, service))

    def resize(self, width, height):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self._driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    @contextlib.contextmanager
    def hidden(self, other_url):
        """Behind another tab."""
        first = self._driver.current_window_handle
        self._driver.switch_to.new_window("tab")
        try:
            self.open(other_url)
            yield
        finally:
            self._driver.close()
            self._driver.switch_to.window(first)

    @contextlib.contextmanager
    def frozen(self):
        self._driver.execute_cdp_cmd("Page.setWebLifecycleState", {"state": "frozen"})
        try:
            yield
        finally:
            self._driver.execute_cdp_cmd("Page.setWebLifecycleState", {"state": "active"})


ENGINES = {"firefox": Firefox, "webkit": WebKit, "chromium": Chromium}
