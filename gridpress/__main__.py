"""Where the `gridpress` program starts. Ctrl-C may come during any import, so each is guarded."""

import sys


def main() -> None:
    try:
        from gridpress import interruption

        try:
            interruption.listen()
            from gridpress.cli import main as cli

            cli.main()
        finally:
            interruption.stop_listening()
    except BaseException as error:
        from gridpress import interruption

        if not interruption.is_cause_of(error):
            raise
        sys.exit(interruption.report())


if __name__ == "__main__":
    main()
