"""The rules of a Latin square."""

from gridpress.checks.board.constraints import lines_differ
from gridpress.checks.kinds.boards import BoardRules, board_kind

KIND = board_kind(BoardRules("toy", constraints=lines_differ))
