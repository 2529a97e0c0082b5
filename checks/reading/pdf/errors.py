"""Why a PDF cannot be checked at all."""


class UnreadablePdf(Exception):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return self.message


def damaged(detail: str) -> UnreadablePdf:
    return UnreadablePdf(f"is damaged: {detail}.", "export or download the file again.")


def past_limit(detail: str) -> UnreadablePdf:
    return UnreadablePdf(f"is too large to check: {detail}.", "split or simplify the file.")
