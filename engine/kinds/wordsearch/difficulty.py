"""What easy, medium and hard mean."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from gridpress.engine.words.letter_grid import Direction

COMPASS: dict[str, Direction] = {
    "E": (0, 1), "SE": (1, 1), "S": (1, 0), "SW": (1, -1),
    "W": (0, -1), "NW": (-1, -1), "N": (-1, 0), "NE": (-1, 1),
}  # fmt: skip


@dataclass(frozen=True)
class Difficulty:
    side: int
    directions: tuple[Direction, ...]
    crossing: float
    decoys: float
    bundled: float = 1


PROFILES = {
    name: Difficulty(
        data["side"],
        tuple(COMPASS[point] for point in data["directions"]),
        data["crossing"],
        data["decoys"],
        data["bundled"],
    )
    for name, data in tomllib.loads(
        Path(__file__).with_name("difficulties.toml").read_text(encoding="utf-8")
    ).items()
}
