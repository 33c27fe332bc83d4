"""The report's words in the campaign's language. What a catalogue lacks stays in English."""

import re
import tomllib
from importlib.resources import files

TAGS = {"en": "en", "zh": "zh-CN"}
PLACEHOLDER = re.compile(r"%\((\w+)\)s")
PAGE = "page"
"""The catalogue's table of the templates' own text."""


class Language:
    def __init__(self, code: str) -> None:
        self.tag = TAGS[code]
        text = "" if code == "en" else (files(__package__) / f"{code}.toml").read_text("utf-8")
        self.tables: dict[str, dict[str, str]] = tomllib.loads(text)
        self._patterns = {
            name: [(_pattern(english), own) for english, own in table.items() if PLACEHOLDER.search(english)]
            for name, table in self.tables.items()
            if name != PAGE
        }

    def gettext(self, message: str) -> str:
        message = unwrapped(message)
        return self.tables.get(PAGE, {}).get(message, message)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        """Chinese has no plural, so its catalogue holds one form."""
        is_known = unwrapped(plural) in self.tables.get(PAGE, {})
        return self.gettext(singular if count == 1 and not is_known else plural)

    def translated(self, text: str, table: str) -> str:
        """Finished English text, by the first entry of `table` that it fits. The result is not markup.

        What fills a placeholder is kept as it is, unless the placeholder is named for a table.
        """
        if text in self.tables.get(table, {}):
            return self.tables[table][text]
        for pattern, own in self._patterns.get(table, ()):
            if match := pattern.fullmatch(text):
                parts = match.groupdict().items()
                return own % {name: self.translated(part, name.rstrip("12")) for name, part in parts}
        return text


def unwrapped(message: str) -> str:
    return re.sub(r"\s*\n\s*", " ", message)


def _pattern(english: str) -> re.Pattern[str]:
    parts = PLACEHOLDER.split(english)
    pieces = (f"(?P<{part}>.*?)" if n % 2 else re.escape(part % ()) for n, part in enumerate(parts))
    return re.compile("".join(pieces), re.DOTALL)
