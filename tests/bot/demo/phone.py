"""The demo's page in Chromium, on a touch screen 390 px wide."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
WIDTH, HEIGHT = 390, 760
MAX_WAIT_MS = 120_000

expect.set_options(timeout=MAX_WAIT_MS)


@asynccontextmanager
async def open_phone(address):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        try:
            page = await browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, has_touch=True, is_mobile=True)
            page.set_default_timeout(MAX_WAIT_MS)
            phone = Phone(page)
            await page.goto(address)
            await phone.until_idle()
            yield phone
        finally:
            await browser.close()


class Phone:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator(".channel-message")
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(error))

    def button(self, label):
        """The newest with that label."""
        return self.messages.get_by_role("button", name=label, exact=True).last

    async def until_idle(self):
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def tap(self, label):
        await self.button(label).tap()
        await self.until_idle()

    async def command(self, name):
        await self.begin_command(name)
        await self.send()

    async def begin_command(self, name):
        await self.page.locator("#channel-composer-input").fill(f"/{name}")
        await self.page.locator(".command-entry", has_text=name).first.tap()

    async def send(self):
        await self.page.locator("#send-message").tap()
        await self.until_idle()

    async def become(self, player):
        await self.page.get_by_label("Viewing as").select_option(label=player)
        await self.until_idle()
