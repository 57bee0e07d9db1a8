"""A book in the editor: its paragraph ids and keywords, and the odds of its rolls."""

from playproof.games.above_and_below.editor.hover import hover_text
from playproof.games.above_and_below.editor.mentions import mentions_in, wanted_after
from playproof.games.editor_support import EditorSupport

EDITOR_SUPPORT = EditorSupport(mentions_in, wanted_after, hover_text)
