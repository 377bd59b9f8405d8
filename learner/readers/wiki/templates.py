"""What a `{{template}}` shows in prose. The names are English Wikipedia's; any other template is a gap."""

import re
from collections.abc import Callable
from functools import lru_cache

from graph.records.documents import GAP
from learner.readers.prose import link

DISAMBIGUATION = "__DISAMBIG__"  # MediaWiki's own mark, which the templates below set.

Render = Callable[[list[str], dict[str, str]], str]  # From the unnamed and the named arguments.

_NAMED = re.compile(r"\s*+([\w -]{1,40})=")
_DISAMBIGUATING = re.compile(
    r"(?:.* )?disambig(?:uation)?(?: cleanup)?|disambig-.*|dab|disamb|hndis|geodis|numberdis|mathdab|sia"
    r"|set index(?: article)?|surname|given name|begriffsklärung|homonymie|desambiguación|desambiguação|disambigua"
    r"|ujednoznacznienie|неоднозначность|пояснение"
)
# Notes, citations, pronunciations and boxes: the sentence around them is whole without them.
_SILENT = re.compile(
    r"(?:cite|vcite|citation|infobox|use |pp-|short description|ipa-|ipac|pron|respell|audio|sfn|efn|ref|better source"
    r"|unreliable|failed verif|verif|clarif|dead link|full citation|original research|update|according to"
    r"|self-published|defaultsort|displaytitle|flagicon|toc|clear).*"
    r"|.*(?:box|-stub| inline|-inline| needed| icon|sidebar)"
    r"|cn|fact|rp?|dn|(?:who|whom|by whom|when|where|which|why|how)\??|vague|dubious|note|anchor|-|harv|listen|in lang"
    r"|main|see also|further|about|for|other uses|redirect|distinguish|hatnote|italic title|wbr|shy|zwj|pp"
)
_SIGNS = {
    **dict.fromkeys(("nbsp", "sp", "space", "spaces", "thinsp", "hsp", "br", "break"), " "),
    **dict.fromkeys(("snd", "snds", "spnd", "spaced ndash", "spaced en dash", "dash"), " – "),
    **dict.fromkeys(("mdash", "mdashb", "em dash"), "—"),
    **dict.fromkeys(("ndash", "en dash", "nbnd"), "–"),
    **dict.fromkeys(("·", "dot", "middot", "•"), " · "),
    **dict.fromkeys(("!", "pipe"), "&#124;"),
    **{"=": "&#61;", "'": "&#39;", "'s": "&#39;s", "' \"": '&#39;"', '-"': '"', "nbhyph": "-", "okina": "ʻ"},
}
_RANGE_WORDS = {"-": "–", "–": "–", "x": " × ", "+/-": " ± ", "to(-)": " to ", "and(-)": " and "}
_UNITS = {"C": "°C", "F": "°F", "km2": "km²", "m2": "m²", "m3": "m³", "sqmi": "sq mi", "sqft": "sq ft"}
_NUMBER = re.compile(r"[-−+]?[\d.,][\d.,/+]*")
_MONTHS = "January February March April May June July August September October November December"
_MONTH_BY_NUMBER = {str(number): month for number, month in enumerate(_MONTHS.split(), 1)}


def _first(unnamed: list[str], named: dict[str, str]) -> str:
    return unnamed[0] if unnamed else named.get("text", GAP)


def _last(unnamed: list[str], named: dict[str, str]) -> str:
    return unnamed[-1] if unnamed else named.get("text", GAP)


def _around(before: str, after: str = "") -> Render:
    return lambda unnamed, named: f"{before}{unnamed[0] if unnamed else ''}{after}"


def _linked(unnamed: list[str], named: dict[str, str]) -> str:
    return link(unnamed[0], named.get("lt") or named.get("name") or unnamed[0]) if unnamed else GAP


def _transcription(unnamed: list[str], named: dict[str, str]) -> str:
    """With a language code first, it is an aside on pronunciation. Alone, it is what the sentence is about."""
    return "" if len(unnamed) > 1 else _first(unnamed, named)


def _quantity(unnamed: list[str], named: dict[str, str]) -> str:
    """The quantity as the author gave it, without its conversion: `5|to|10|km|mi`, or `6|ft|2|in|m`."""
    shown, rest = "", unnamed
    while len(rest) > 1 and _NUMBER.fullmatch(rest[0]):
        shown += rest[0] + (_RANGE_WORDS.get(rest[1]) or f" {_UNITS.get(rest[1], rest[1])} ")
        rest = rest[2:]
    return shown.strip() or (" ".join(unnamed[:2]) if unnamed else GAP)


def _value(unnamed: list[str], named: dict[str, str]) -> str:
    power = f"×10^{named['e']}" if "e" in named else ""
    return f"{_first(unnamed, named)}{power} {named.get('u') or named.get('ul', '')}".strip()


def _date(unnamed: list[str], named: dict[str, str]) -> str:
    year, month, day = [*unnamed, "", "", ""][:3]
    return " ".join(filter(None, (day.lstrip("0"), _MONTH_BY_NUMBER.get(month.lstrip("0"), month), year))) or GAP


def _as_of(unnamed: list[str], named: dict[str, str]) -> str:
    return named.get("alt") or f"{'as' if named.get('lc') else 'As'} of {_date(unnamed, named)}"


def _fraction(unnamed: list[str], named: dict[str, str]) -> str:
    return f"1/{_first(unnamed, named)}" if len(unnamed) < 2 else " ".join([*unnamed[:-2], "/".join(unnamed[-2:])])


def _with_original(unnamed: list[str], named: dict[str, str]) -> str:
    first, *others = [name for name in unnamed[:3] if name] or [GAP]
    return f"{first} ({', '.join(others)})" if others else first


def _ship(prefix: str) -> Render:
    return lambda unnamed, named: f"{prefix} {_first(unnamed, named)}"


def _quotation(unnamed: list[str], named: dict[str, str]) -> str:
    return f"\n\n{named.get('text') or named.get('quote') or _first(unnamed, named)}\n\n"


def _wrapped_list(unnamed: list[str], named: dict[str, str]) -> str:
    return f"\n{unnamed[-1]}\n" if unnamed and unnamed[-1].startswith(("*", "#")) else ""


_RENDERERS: dict[str, Render] = {
    name: render
    for names, render in {
        "nowrap|nobr|nobreak|small|smaller|big|larger|large|em|strong|var|mvar|math|code|tt|kbd|samp|sub|sup|sc"
        "|smallcaps|small caps|nobold|noitalic|abbr|tooltip|vanchor|visible anchor|unicode|formatnum|nts"
        "|not a typo|typo|proper name|linktext|vr|keypress|key press|polytonic|nastaliq|taxon": _first,
        "lang|transl|transliteration|tlit|script|resize|color|font color|rtl-lang|wikt-lang|w": _last,
        "langx": lambda unnamed, named: _first(unnamed[1:], named),
        "ipa": _transcription,
        "convert|cvt": _quantity,
        "val": _value,
        "birth date|death date|birth date and age|death date and age|bda|start date|end date|dts|date": _date,
        "as of": _as_of,
        "frac|sfrac|fraction": _fraction,
        "nihongo": _with_original,
        "flag|flagcountry|flagu|ill|interlanguage link|annotated link": _linked,
        "quote|blockquote|cquote|quotation|bquote": _quotation,
        "columns-list|div col|plainlist|flatlist": _wrapped_list,
        "chem|chem2|sic": lambda unnamed, named: "".join(unnamed),
        "hlist": lambda unnamed, named: ", ".join(unnamed),
        "circa|c.|ca": _around("c. "),
        "floruit|fl.|fl": _around("fl. "),
        "us$|usd": _around("US$"),
        "angbr": _around("⟨", "⟩"),
        "gloss": _around("‘", "’"),
        "e": _around("×10^"),
        "uss": _ship("USS"),
        "hms": _ship("HMS"),
    }.items()
    for name in names.split("|")
}


@lru_cache(maxsize=4096)
def _meaning(written: str) -> Render | str:
    name = " ".join(written.replace("_", " ").lower().split())
    if name in _RENDERERS:
        return _RENDERERS[name]
    if name.startswith("lang-"):
        return _first
    if name in _SIGNS:
        return _SIGNS[name]
    return DISAMBIGUATION if _DISAMBIGUATING.fullmatch(name) else "" if _SILENT.fullmatch(name) else GAP


def render_template(parts: list[str]) -> str:
    """`parts` is what stood between the bars, with inner templates and links already rendered."""
    name, colon, argument = parts[0].strip().partition(":")
    if name.lower() == "template":
        name, colon = argument, ""
    meaning = _meaning(name[:100])
    if isinstance(meaning, str):
        return meaning
    unnamed, named = [argument] if colon else [], {}
    for part in parts[1:]:
        if not (found := _NAMED.match(part)):
            unnamed.append(part.strip())
        elif found[1].strip().isdigit():
            unnamed.append(part[found.end() :].strip())
        else:
            named[found[1].strip()] = part[found.end() :].strip()
    return meaning(unnamed, named)
