"""The players' site.

Each game says what its packs show (`game.py`). `layout.py` arranges that as a MkDocs project on
the source in `site/`, and `making.py` has MkDocs build it.
"""
