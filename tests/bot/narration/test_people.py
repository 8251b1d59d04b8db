from bot.narration.people import news_of
from rules.core.events import Who


def test_an_aviator_who_is_renamed_keeps_his_earlier_deeds():
    deeds = [(Who("a", "Ace"), "scored"), (Who("b", "Bandit"), "went down"), (Who("a", "Lucky"), "was hit")]
    assert news_of(deeds) == {"a": "**Lucky** scored and was hit.", "b": "**Bandit** went down."}
