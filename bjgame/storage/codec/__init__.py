"""How each stored value is written as JSON and read back, a file to a kind.

The stored names here never change, whatever the classes' fields come to be called.
"""
