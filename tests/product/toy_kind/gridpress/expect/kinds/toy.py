"""What the checks are told of a toy: its title and the texts round it, and none of its digits."""

from gridpress.expect.kinds import SourceKind

KIND = SourceKind()
