import pytest

from bot.narration.markup import escape


@pytest.mark.parametrize("text", ["MiG-23 #2", "Mk.83", "+2", "-2", "#300", "2:1", "Step 3: 70% (of 10)", "Ænima"])
def test_ordinary_text_is_left_alone(text):
    assert escape(text) == text


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("**a** _b_ ~~c~~ ||d|| `e`", r"\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\| \`e\`"),
        ("ends in \\", "ends in \\\\"),
        ("[a](b)", r"\[a\](b)"),
        ("# big", r"\# big"),
        ("##", r"\##"),
        ("-# small", r"\-# small"),
        ("- item", r"\- item"),
        ("1. item", r"1\. item"),
        (">>> quote", r"\>>> quote"),
        (":smile:", r"\:smile:"),
        ("<t:0:R> <#1>", r"\<t\:0:R> \<#1>"),
        ("  a\r\n# b\u2028c ", "a # b c"),
        ("a\u202eb", "ab"),
    ],
)
def test_markup_is_shown_as_typed(text, escaped):
    assert escape(text) == escaped


@pytest.mark.parametrize(
    ("text", "trigger"),
    [
        ("@everyone", "@everyone"),
        ("<@123>", "@123"),
        ("<@&123>", "@&123"),
        ("https://example.com", "://"),
        ("discord.gg/abc", "discord.gg"),
        ("WWW.example.com", "WWW.e"),
    ],
)
def test_mentions_and_links_are_broken_invisibly(text, trigger):
    assert trigger not in escape(text)
    assert escape(text).replace("\u200b", "").replace("\\", "") == text
