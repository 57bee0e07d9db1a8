"""A book in the editor: its paragraph ids and keywords, and the odds of its rolls."""

from playproof.games.editor_support import EditorSupport

from .hover import hover_text
from .mentions import mentions_in, wanted_after

EDITOR_SUPPORT = EditorSupport(mentions_in, wanted_after, hover_text)
