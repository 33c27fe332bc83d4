"""The templates, with their language and their ways of writing numbers and dates."""

import re
from functools import cache

import jinja2

from wastescope.core.observations import Observation
from wastescope.estimate.report.language import Language

SENTENCE_GAP = re.compile("(\N{IDEOGRAPHIC FULL STOP})\\s*\n\\s*")
"""A browser shows a line break as a space, which Chinese does not put between sentences."""


def render(template: str, language: str, **values: object) -> str:
    return SENTENCE_GAP.sub(r"\1", templates(language).get_template(template).render(**values))


@cache
def templates(code: str) -> jinja2.Environment:
    language = Language(code)
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, ""),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.install_gettext_callables(  # type: ignore[attr-defined]
        language.gettext, language.ngettext, newstyle=True
    )
    environment.globals["lang"] = language.tag
    environment.filters |= {
        "translated": language.translated,
        "dates": lambda seen: language.translated(_dates(seen), "dates"),
        "whole": _whole,
        "rough": _rough,
        "percent": _percent,
        "signed": _signed,
        "small": _small,
        "plain": "{:g}".format,
    }
    return environment


def _whole(value: float | None) -> str:
    return "\N{EN DASH}" if value is None else f"{round(value):,}".replace("-", "\N{MINUS SIGN}")


def _rough(value: float | None) -> str:
    """Three significant digits, which is more than the method can promise."""
    return _whole(None if value is None else float(f"{value:.3g}"))


def _signed(value: float | None) -> str:
    return "+" * (round(value or 0) > 0) + _whole(value)


def _small(value: float | None) -> str:
    return _whole(None) if value is None else f"{value:,.3f}"


def _percent(share: float | None) -> str:
    if share is None:
        return _whole(None)
    # Rounding must not turn a little into none.
    text = "<0.1%" if 0 < share < 0.001 else f"{share:.1%}"
    return text.replace("100.0%", "100%").replace("-", "\N{MINUS SIGN}")


def _dates(seen: Observation) -> str:
    first, last = (f"{moment.day} {moment:%B %Y}" for moment in seen.when)
    return first if first == last else f"{first} \N{EN DASH} {last}"
