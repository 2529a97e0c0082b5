"""The fields of `Options`, one for each flag. docs/generate.py writes this module's type stub."""

from dataclasses import make_dataclass

from gridpress.engine.settings import FLAGS

OptionFields = make_dataclass(
    "OptionFields",
    [(name, flag.annotation, False if flag.is_switch else None) for name, flag in FLAGS.items()],
    frozen=True,
    kw_only=True,
)
