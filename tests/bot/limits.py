"""Discord's limits on what a bot sends, including those that simcord lets through."""

import re
from collections import Counter

MAX_TEXT = 4000
MAX_UPLOAD = 10 * 2**20
LONGEST = {"custom_id": 100, "label": 80, "placeholder": 150}


def walk(components):
    for component in components or ():
        yield component
        yield from walk(component.get("components"))
        yield from walk([component["accessory"]] if "accessory" in component else ())


def units(text):
    """UTF-16 code units: the stricter way of counting."""
    return len(text.encode("utf-16-le")) // 2


def breaches(payload, files):
    """Each way in which a request's JSON and its uploads, as {name: size}, go past a limit."""
    body = payload.get("data", payload) or {}
    yield from _choice_breaches(body.get("choices", ()))
    if "custom_id" in body or ("components" not in body and "content" not in body):
        return
    parts = list(walk(body.get("components")))
    texts = [part["content"] for part in parts if "content" in part]
    ids = Counter(part["custom_id"] for part in parts if "custom_id" in part)
    media = [item for part in parts for item in part.get("items", ())]
    shown = [item["media"]["url"] for item in media] + [part["file"]["url"] for part in parts if "file" in part]
    mentions = body.get("allowed_mentions")
    limits = {
        "over 4000 characters of text": sum(map(units, texts)) <= MAX_TEXT,
        "over 2000 characters of content": units(body.get("content") or "") <= 2000,
        "an empty text display": all(text.strip() for text in texts),
        "over 40 components": len(parts) <= 40,
        "a custom_id used twice": all(count == 1 for count in ids.values()),
        "over 10 files": len(files) <= 10,
        "a file over 10 MiB": all(size <= MAX_UPLOAD for size in files.values()),
        "files and components that do not match": sorted(shown) == sorted(f"attachment://{name}" for name in files),
        "alt text missing or over 1024": all(0 < units(item.get("description") or "") <= 1024 for item in media),
        "a nonce over 25 characters": len(str(body.get("nonce", ""))) <= 25,
        "mentions left to Discord's default": mentions is not None and not mentions.get("parse"),
        "over 100 users to ping": len((mentions or {}).get("users", ())) <= 100,
        "a ping whose push notification is blank": not ((mentions or {}).get("users") and parts),
        "a mention cut short": not any(re.search(r"(?<!\\)<@&?\d*(?![\d&>])", text) for text in texts),
    }
    yield from (breach for breach, kept in limits.items() if not kept)
    for part in parts:
        yield from _component_breaches(part)


def _component_breaches(part):
    for field, longest in LONGEST.items():
        if field in part and not 0 < units(part[field]) <= longest:
            yield f"a {field} of {units(part[field])} characters"
    if part["type"] == 1 and not 1 <= len(part["components"]) <= 5:
        yield f"a row of {len(part['components'])}"
    if "options" in part:
        options = part["options"]
        if not 1 <= len({option["value"] for option in options}) == len(options) <= 25:
            yield f"a select with {len(options)} options, or a repeated value"
        if any(
            units(option.get(field) or "") > 100 for option in options for field in ("label", "value", "description")
        ):
            yield "a select option over 100 characters"


def _choice_breaches(choices):
    if len(choices) > 25:
        yield f"{len(choices)} autocomplete choices"
    if not all(0 < units(str(choice[field])) <= 100 for choice in choices for field in ("name", "value")):
        yield "an autocomplete choice that is empty or over 100 characters"
