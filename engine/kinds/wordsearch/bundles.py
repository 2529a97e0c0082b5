"""Words that run beside a parallel word, so that finding one gives the next away."""

from collections import defaultdict

from gridpress.engine.words.letter_grid import LetterGrid

_RUN = 3  # cells that touch the other word, at a side or a corner


class Bundles:
    """Tracks bundles as a grid's words are laid. Sets of cells are integers, as in `LetterGrid`."""

    def __init__(self, grid: LetterGrid) -> None:
        self._grid = grid
        self._words: dict[int, list[tuple[int, int]]] = defaultdict(list)  # cells and surroundings
        self._near: dict[int, int] = defaultdict(int)  # both by the size of the step
        self._bundled: set[int] = set()

    def __len__(self) -> int:
        return len(self._bundled)

    def __contains__(self, cells: int) -> bool:
        return cells in self._bundled

    def around(self, cells: int) -> int:
        row = cells | cells << 1 | cells >> 1
        return row | row << self._grid.stride | row >> self._grid.stride

    def near(self, step: int) -> int:
        """The cells in or round the words that are parallel to this step."""
        return self._near[abs(step)]

    def add(self, cells: int, step: int) -> None:
        around = self.around(cells)
        for other, around_other in self._words[abs(step)]:
            if (cells & around_other).bit_count() >= _RUN:
                self._bundled.add(cells)
            if (other & around).bit_count() >= _RUN:
                self._bundled.add(other)
        self._words[abs(step)].append((cells, around))
        self._near[abs(step)] |= around

    def starts_beside(self, length: int, step: int, lone: bool = False) -> int:
        """Starts from which a word would run beside another; if `lone`, an unbundled one."""
        near = self._near[abs(step)]
        if lone:
            near = 0
            for cells, around in self._words[abs(step)]:
                near |= 0 if cells in self._bundled else around
        if not near or length < _RUN:
            return 0
        size = abs(step)
        starts = near & near >> size & near >> 2 * size
        covered, places = 1, length - _RUN + 1  # in the word, at which such a run may begin
        while covered < places:
            more = min(covered, places - covered)
            starts |= starts >> more * size
            covered += more
        return starts if step > 0 else starts << (length - 1) * size
