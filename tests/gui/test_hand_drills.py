"""The drills of hands and of bets, in the window."""

import pytest

from bjgame.counting.published import DEVIATIONS
from bjgame.counting.ramps import Ramp
from bjgame.storage import stored
from tests.gui.drilling import answer_wrongly, answers, keep_a_plan, start_drill


def key_of(game, name):
    return game.controls[name].command.keys[0]


@pytest.mark.parametrize(
    ("drill", "kept_as"), [("soft", "strategy"), ("deviations", "deviations"), ("bets", "bets")]
)
def test_a_drill_keeps_progress_and_leaves_the_bankroll(launch, drill, kept_as):
    game = launch("atlantic")
    keep_a_plan(game)
    start_drill(game, drill).press(key_of(game, answers(game)[0]))
    right, wrong = answers(game)
    game.click(wrong).skip(5)
    (verdict,) = (text for text in game.texts if ", not " in text or "you said" in text)
    assert all(name.replace("bet Sit out", "sit out") in verdict for name in (right, wrong))
    game.press("space").click(answers(game)[0])
    game = launch(None)
    progress = game.app.services.statistics.progress(kept_as, "atlantic")
    assert (progress.right, progress.asked, len(progress.due | progress.bets_due)) == (2, 3, 1)
    assert (game.sitting.bankroll, game.sitting.rounds_played) == (1000, 0)


def test_a_hand_lies_still_before_it_takes_an_answer(launch):
    game = start_drill(launch("vegas"), "hard")
    drill = game.app.stage.top
    game.post_key(key_of(game, answers(game)[0]))
    game.app.frame(0)
    while drill.was_right or not drill.question:
        game.app.frame(1 / 60)
    assert not drill.playback.is_busy
    game.wait(1 / 3)
    game.post_key("s")
    game.app.frame(0)
    assert drill.score.asked == 2


@pytest.mark.parametrize("gap", [0.05, 0.25])
def test_a_double_press_answers_no_unseen_hand(launch, gap):
    game = start_drill(launch("vegas"), "hard")
    for press in (answers(game)[0], None, "continue"):
        if not press:
            answer_wrongly(game)
            continue
        place = game.where(press)
        for _ in range(2):
            game.post_click(place)
            game.wait(gap)
        game.rest()
    assert game.app.stage.top.score.asked == 2


def test_with_no_plan_the_tables_own_indices_are_taught(launch):
    game = start_drill(launch("downtown"), "deviations")
    game.until(lambda: game.app.stage.top.question)
    assert game.sitting.rules.hits_soft_17
    assert "True count" in game.text
    taught = launch(None).save.get(stored.TAUGHT["0:downtown"])
    assert (len(taught.indices), taught.indices[0].cell.row.key) == (22, "insurance")


def test_what_a_plan_lacks_leads_to_its_tab(launch):
    game = start_drill(launch("vegas"), "bets")
    assert "You have no bets to learn yet" in game.texts
    game.post_key("space")
    game.app.frame(0)
    assert type(game.app.stage.top.tab).__name__ == "BetsTab"
    game.app.stage.pop()
    keep_a_plan(game, ramp=Ramp.flat(25), sit_out_below=None, indices=())
    assert "Your plan bets the same at every count" in game.rest().texts
    assert "Your plan has no indices to drill" in start_drill(game, "deviations").texts
    keep_a_plan(game, indices=DEVIATIONS[:1])
    assert "Insurance?" in game.rest().text
    assert "What does your plan bet?" in game.press("escape").texts
