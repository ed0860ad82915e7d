"""Tables' names and figures that a screen puts together itself follow the language too."""

from bjgame import language
from bjgame.rules import shorthand
from bjgame.rules.draft import PENETRATION, Draft
from bjgame.storage.tables import built_in
from tests.gui.test_counting_drills import open_drill, watch
from tests.gui.tour.comparing import made_up_figures, worked_out


def test_a_built_in_table_has_one_name_in_the_comparison_and_the_log(launch):
    game = launch("single", language="es")
    title = built_in("single").rules.title
    assert title != "Single Deck"
    with made_up_figures():
        worked_out(game.press("escape y g").click("add single", "compare"))
    assert title in game.texts and "Single Deck" not in game.text
    assert title in game.press("escape v n").texts
    game.type("4").press("tab").type("50").press("enter")
    assert title in game.texts and "Single Deck" not in game.text


def test_the_number_pad_has_the_languages_decimal_point(launch):
    game = launch("vegas", system="Halves")
    drill = open_drill(game, "twos")
    watch(game.click("Start"), drill)
    language.speak("de")
    assert {"9,5", ",5"} <= set(game.click("key 9", "key .5").texts)


def test_penetration_is_shown_in_the_language_and_written_in_shorthand():
    rules = shorthand.read("6D 1.25 cut")
    language.speak("de")
    assert Draft(rules).shown(PENETRATION.key).split() == ["79,2", "%"]
    assert shorthand.write(rules).endswith("79.2%")
