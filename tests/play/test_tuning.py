"""What long work changes in the process is put back."""

import gc

import pytest

from bjgame.jobs import CancelledError
from bjgame.play.tuning import long_work


def test_old_objects_are_collected_again_once_long_work_is_cancelled():
    with pytest.raises(CancelledError), long_work():
        assert gc.get_freeze_count()
        raise CancelledError
    assert not gc.get_freeze_count()
