"""A keyboard whose typing shows in the output, as it does on a terminal."""

import pytest


@pytest.fixture
def typing(monkeypatch):
    def typing(*answers):
        left = list(answers)

        def echoed(prompt):
            if not left:
                raise EOFError
            if left[0] is KeyboardInterrupt:
                raise KeyboardInterrupt
            print(prompt + left[0])
            return left.pop(0)

        monkeypatch.setattr("builtins.input", echoed)

    return typing
