"""Leaving <!-- comments --> out of Markdown. In code, or after a backslash, they are text."""

import re

_PARTS = re.compile(
    r"""
      ^[ ]{0,3}(?P<fence>```+|~~~+)[^`\n]*\n .*? ^[ ]{0,3}(?P=fence)
    | (?<!`)(?P<ticks>`+)(?!`) (?:(?!\n\n).)+? (?<!`)(?P=ticks)(?!`)
    | \\[\\<`]
    | (?P<comment>(?:(?<![ \t])[ \t]+)?<!(?=--) .*? (?:(?P<closed>-->)|\Z))
    | (?P<blank_line>\n(?=[ \t]*\n))
    """,
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)


def without_comments(text: str) -> str:
    """Each paragraph keeps its line number. A comment that is never closed is left in."""
    if "<!--" not in text:
        return text
    lost_lines = 0

    def kept(part: re.Match[str]) -> str:
        nonlocal lost_lines
        if part["closed"]:
            lost_lines += part[0].count("\n")
            starts_line = text[part.start() - 1 : part.start()] in ("", "\n")
            if not (starts_line and text[part.end() : part.end() + 1] in ("", "\n")):
                return ""
        elif not part["blank_line"]:
            return part[0]
        line_ends, lost_lines = "\n" * lost_lines, 0
        return line_ends + (part["blank_line"] or "")

    return _PARTS.sub(kept, text)


def unclosed_comment(text: str) -> int:
    """The line on which a comment starts that is never closed, or 0."""
    for part in _PARTS.finditer(text) if "<!--" in text else ():
        if part["comment"] and not part["closed"]:
            return text.count("\n", 0, part.start()) + 1
    return 0
