"""The calculator, by keys and clicks."""

import pygame

from bjgame.gui import routes


def calculator(launch, table):
    game = launch(table)
    game.app.stage.top.host.open(routes.Calculator())
    return game.rest()


def test_cards_are_typed_clicked_undone_and_cleared(launch):
    game = calculator(launch, "single").press("1 0 6 a 5 5 5").click("lay 5", "lay 4", "lay 4")
    assert "Insurance is worth +2.33%: take it." in game.catch_up().text  # 15 tens in 43 cards
    assert "Running count +5" in game.text
    assert "lay 5" not in game.live
    assert "no more of that card" in game.press("5").text
    assert "Lay out a hand" in game.press("delete").text
    assert "Running count +3" in game.press("backspace backspace").click("seen 5").text


def test_a_paste_is_laid_whole_or_not_at_all(launch):
    game = calculator(launch, "free-bet")
    for text, said in (("6 4 banana", "Lay out a hand"), ("6 4 9", "Free double")):
        pygame.scrap.put_text(text)
        game.post_key("v", pygame.KMOD_LCTRL)
        assert said in game.rest().catch_up().text
