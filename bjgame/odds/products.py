"""Matrix products that stay on the thread that asks for them.

NumPy's BLAS shares a large product among threads, which then spin while they wait for the next.
For matrices like ours that multiplies the CPU time and gains nothing. The number of threads is the
whole process's setting, and not a library's to change, so a product is done in small pieces.
"""

import numpy as np

from bjgame.odds.unseen import Floats

# OpenBLAS, which NumPy ships with, uses one thread for up to 2¹⁸ multiplications.
MOST_MULTIPLICATIONS = 2**18


def product(left: Floats, right: Floats, out: Floats) -> None:
    """Write `left @ right` into `out`, a few columns at a time."""
    # Eight columns fill the processor's widest registers.
    step = MOST_MULTIPLICATIONS // left.size // 8 * 8
    for start in range(0, right.shape[1], step):
        columns = slice(start, start + step)
        np.matmul(left, right[:, columns], out[:, columns])
