"""Pictures that hang or fail."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

from bot.discord_ui.views import renderer
from bot.discord_ui.views.card import Card
from bot.discord_ui.views.renderer import MessageRenderer
from bot.narration.narrator import Picture


def card_of(**draws):
    return Card(tuple(Picture(name, "A picture", draw) for name, draw in draws.items()))


async def test_one_channels_hung_pictures_hold_one_worker_however_often_it_asks(monkeypatch, logged_errors):
    begun, release = [], Event()

    def hang():
        begun.append(True)
        release.wait()

    with ThreadPoolExecutor(2) as workers:
        shared = MessageRenderer(workers)
        try:
            with monkeypatch.context() as patch:
                patch.setattr(renderer, "PATIENCE_SECONDS", 0.02)
                for _ in range(3):
                    assert (await shared.render(card_of(one=hang, two=hang), channel=1)).uploads == {}
            elsewhere = await shared.render(card_of(map=lambda: b"drawn"), channel=2)
        finally:
            release.set()
        assert (elsewhere.uploads, len(begun)) == ({"map": b"drawn"}, 1)
        mended = await shared.render(card_of(one=lambda: b"1", two=lambda: b"2"), channel=1)
        assert mended.uploads == {"one": b"1", "two": b"2"}
    assert len(logged_errors.take()) == 3


async def test_a_picture_that_fails_is_left_out_alone(logged_errors):
    with ThreadPoolExecutor(1) as workers:
        card = card_of(one=lambda: b"1", broken=lambda: 1 / 0, three=lambda: b"3")
        assert (await MessageRenderer(workers).render(card, channel=1)).uploads == {"one": b"1", "three": b"3"}
    assert len(logged_errors.take()) == 1
