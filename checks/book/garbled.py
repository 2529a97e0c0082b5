"""Text that was saved in one encoding and read in another."""

import re
from collections.abc import Iterator

from gridpress.checks.model.check import Finding, Severity, book_check
from gridpress.checks.model.printed import Job, PrintedBook
from gridpress.checks.reading.marks import quoted

# UTF-8 as Windows-1252 shows it. A word in capitals may end in Ã or Â, so no closing sign counts.
_GARBLED = re.compile(
    r"â€.|[ÂÃ][¡-¨ª¬¯°±´-º¼-¿]|(?<![A-ZÀ-Þ])[ÂÃ][©«®²³]|[a-z]Ã[ŸŒœ»]|(?:[ÐÑÎÏ][¡-¿]){2}"
)


@book_check("Sources", "UTF-8, as Windows-1252 shows it")
def text_garbled(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No text has been damaged by a wrong encoding, as "CafÃ©" has.

    Such text is pasted from a file that was opened wrongly, and is then printed just as the sources
    have it. Without `--book` it is a warning.
    """
    severity: Severity = "error" if job.expected else "warning"
    for page in book.pages:
        if phrase := next((one for one in page.phrases if _GARBLED.search(one.text)), None):
            message = f"{quoted(phrase.text)} has letters that a wrong encoding has garbled."
            hint = "type it again in the sources, or copy it from the file opened as UTF-8."
            yield Finding(page.number, phrase.text, message, hint, phrase.box, severity)
