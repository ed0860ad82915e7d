"""Advice, grading, the count, drills, and telling luck from skill. Nothing here is public.

`advice`, `grading`, `drills.hands` and `drills.syllabus` import NumPy by way of the odds; the other
modules do not, so the window can use them on the way to its first frame.
"""
