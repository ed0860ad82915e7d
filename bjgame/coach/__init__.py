"""Advice, grading, records, and telling luck from skill. Nothing here is public.

`advice`, `grading` and `index_plays` import NumPy; the window may use the rest for its first frame.
"""
