"""Background jobs: order, progress, cancelling and failure; and the house edges among them."""

import threading
from dataclasses import replace
from functools import partial

from bjgame.play.house_edges import HouseEdges
from bjgame.rules import table
from tests.play.workers import finish


def test_tasks_run_in_order_unless_first_dropped_or_cancelled(worker):
    done = []
    tasks = {name: worker.ask(partial(done.append, name)) for name in "abcd"}
    tasks["e"] = worker.ask(partial(done.append, "e"), first=True)
    del tasks["b"]
    tasks["c"].cancel()
    worker.start()
    finish(worker)
    assert done == ["e", "a", "d"]
    assert (worker.take_news(), worker.take_news()) == (True, False)


def test_a_failure_is_logged_and_the_next_task_is_done(worker, tmp_path):
    bad, good = worker.ask(lambda: 1 / 0), worker.ask(lambda: 21)
    worker.start()
    finish(worker)
    assert (bad.failed, bad.result) == (True, None)
    assert (good.failed, good.result, good.progress) == (False, 21, 1)
    assert "ZeroDivisionError" in (tmp_path / "bjgame.log").read_text("utf-8")


def test_work_reports_progress_and_ends_at_the_report_after_a_cancel(worker, tmp_path):
    half_done, go_on, ended = threading.Event(), threading.Event(), []

    def work(report):
        report(0.5)
        half_done.set()
        go_on.wait()
        report(0.75)
        ended.append(True)

    task = worker.ask_with_progress(work)
    worker.start()
    assert half_done.wait(60)
    assert (task.progress, worker.take_news()) == (0.5, True)
    task.cancel()
    go_on.set()
    finish(worker)
    assert (ended, task.result, task.failed) == ([], None, False)
    assert not (tmp_path / "bjgame.log").exists()


def test_only_the_edges_on_screen_are_worked_out_and_before_other_work(worker):
    done = []
    tables = [replace(table("vegas"), name=f"{number}") for number in range(106)]
    edges = HouseEdges(worker, lambda rules: done.append(rules.name) or 0.005)
    grading = worker.ask(partial(done.append, "grading"))
    for top in range(101):
        assert {edges.words(rules) for rules in tables[top : top + 5]} == {""}
        edges.drop_unseen()
    edges.drop_unseen()  # a frame in which nothing is drawn
    worker.start()
    finish(worker)
    assert grading.is_finished
    assert (sorted(done[:5]), done[5:]) == (["100", "101", "102", "103", "104"], ["grading"])
    assert "0.50%" in edges.words(tables[100])
    edges.words(tables[0])
    finish(worker)
    assert "0.50%" in edges.words(tables[0])


def test_an_edge_that_cannot_be_worked_out_says_so(worker):
    edges = HouseEdges(worker, lambda _: 1 / 0)
    edges.words(table("vegas"))
    worker.start()
    finish(worker)
    assert edges.words(table("vegas")) == "house edge unknown"
