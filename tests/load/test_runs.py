"""`wordhall runs`, on the results of two generators that shared a start time."""

import asyncio
import copy
import json
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.waiting import eventually
from wordhall_cli.app import run as wordhall
from wordhall_cli.launch.load_key import find_local_key
from wordhall_cli.load.meter import Delays
from wordhall_cli.load.plan import Plan
from wordhall_cli.load.run import LoadRun
from wordhall_cli.load.summary import summarise

FIRST_RELEASE = (
    *("plan", "players", "commands", "acknowledged", "lost", "errors", "gamesFinished"),
    "latencyMs",
)


@pytest.fixture(scope="module")
async def generators(serve):
    start_at = datetime.now(UTC) + timedelta(seconds=1)
    options = {"pace": 0.1, "patience": 90, "key": find_local_key(serve.url), "start_at": start_at}
    runs = [LoadRun(Plan(serve.url, 2, 600, mode, **options)) for mode in ("battle", "solo")]
    playing = asyncio.gather(*(run.play() for run in runs))
    await eventually(lambda: playing.done() or all(run.meter.moves.count(1) for run in runs))
    for run in runs:
        run.stop()
    await playing
    return runs


@pytest.fixture
def result(generators):
    return summarise(generators[0])


@pytest.fixture
def runs(tmp_path, capsys):
    """Saves the results that it is given. Gives the exit code or message, and the output."""

    def run(command, *results, options=(), encoding="utf-8"):
        files = [tmp_path / f"{number}.json" for number in range(len(results))]
        for file, result in zip(files, results, strict=True):
            file.write_text(result if isinstance(result, str) else json.dumps(result), encoding)
        with pytest.raises(SystemExit) as stopped:
            wordhall(["runs", command, *map(str, [*files, *options])])
        return stopped.value.code, capsys.readouterr().out

    return run


def test_generators_wait_for_their_start_time(generators):
    for run in generators:
        assert run.started_at > run.plan.start_at - timedelta(milliseconds=10)


def test_a_merged_result_has_the_same_form_and_the_percentiles_of_all_moves(generators, runs):
    parts = [summarise(run) for run in generators]
    every_move = Delays()
    for run in generators:
        for samples in run.meter.moves.by_second.values():
            every_move.by_second[0].extend(samples)

    code, printed = runs("merge", *parts)

    merged = json.loads(printed)
    assert not code
    assert merged.keys() == parts[0].keys()
    assert merged["timeline"][0].keys() == parts[0]["timeline"][0].keys()
    assert merged["latencyMs"] == pytest.approx(every_move.milliseconds(), rel=0.001, abs=0.011)
    assert merged["moves"] == parts[0]["moves"] + parts[1]["moves"]
    assert (merged["players"], merged["plan"]["mode"]) == (4, "battle, solo")
    assert {"battle", "daily"} <= merged["steps"].keys()
    assert merged["versions"] == parts[0]["versions"]
    assert merged["failures"] == []
    assert json.loads(runs("merge", merged)[1]) == merged


def test_a_generator_that_began_later_is_placed_later_and_its_losses_count(result, runs):
    began = datetime.fromisoformat(result["startedAt"]) + timedelta(seconds=1000)
    later = {**result, "runs": ["later"], "startedAt": began.isoformat(), "lost": 1}

    merged = json.loads(runs("merge", result, later)[1])

    assert merged["timeline"][999]["due"] == 0
    assert merged["timeline"][1000]["due"] == result["timeline"][0]["due"]
    assert merged["seconds"] == pytest.approx(1000 + result["seconds"])
    assert merged["failures"] == ["lost moves: 1"]


def test_what_cannot_be_merged_truly_is_refused(result, runs):
    assert "hold the same run" in runs("merge", result, result)[0]
    assert "has no histograms" in runs("merge", {name: result[name] for name in FIRST_RELEASE})[0]


@pytest.mark.parametrize(
    ("part", "cause"),
    [([0, 2], "0/2 and 0/2 play the same"), ([2, 4], "play the same"), ([0, 1], "whole runs")],
)
def test_a_part_that_was_played_twice_does_not_stand_in_for_another(result, runs, part, cause):
    half = {**result, "share": 0.5, "parts": [[0, 2]]}
    other = {**result, "runs": ["other"], "share": 1 / part[1], "parts": [part]}

    assert cause in runs("merge", half, other)[0]


def slower(result, percentile, by):
    changed = copy.deepcopy(result)
    changed["latencyMs"][percentile] = result["latencyMs"][percentile] * 2 + by
    return changed


def test_a_run_is_worse_only_past_the_tolerance(result, runs):
    assert not runs("compare", result, result)[0]
    assert not runs("compare", slower(result, "p99", 50), result)[0]
    assert runs("compare", result, slower(result, "p99", 50))[0].endswith("worse in: Move p99")
    assert not runs("compare", result, slower(result, "p99", 0), options=["--tolerance", 101])[0]
    assert not runs("compare", result, slower(result, "p50", 0), options=["--slack", 10**6])[0]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"lost": 1}, "Lost moves"),
        ({"errors": 1}, "Errors"),
        ({"players": 1}, "Players left out"),
        ({"acknowledged": 1}, "Commands answered"),
        ({"latencyMs": {"p50": None, "p99": None}}, "Moves"),
    ],
)
def test_a_run_with_more_faults_is_worse(result, runs, change, named):
    code, printed = runs("compare", result, result | change, options=["--json"])

    assert code.endswith(f"worse in: {named}")
    assert json.loads(printed)["worse"]


@pytest.mark.parametrize(("samples", "worse"), [(3, False), (10_000, True)])
def test_one_slow_step_fails_a_run_if_it_has_enough_samples(result, runs, samples, worse):
    result["steps"]["battle"]["join"]["count"] = samples
    new = copy.deepcopy(result)
    new["steps"]["battle"]["join"]["p99"] = 1e6

    assert bool(runs("compare", result, new)[0]) == worse


def test_the_page_has_plots_and_names_what_differs_as_text(result, runs, tmp_path):
    old = {name: result[name] for name in FIRST_RELEASE}
    new = {**result, "plan": result["plan"] | {"url": "<script>\x1b"}}

    code, printed = runs("compare", old, new, options=["--html", tmp_path / "page.html"])

    page = (tmp_path / "page.html").read_text()
    assert not code
    assert r"is <script>\x1b" in printed
    assert "<svg" in page
    assert "<script>" not in page


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_a_result_that_windows_saved_is_read(result, runs, encoding):
    assert not runs("compare", result, result, encoding=encoding)[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "Expecting value"), ("[]", "the whole"), ("{}", "'players'"), ("[" * 10**5, "recursion")],
    ids=["empty", "list", "object", "nested"],
)
def test_another_file_is_refused_by_name(result, runs, text, cause):
    code, _ = runs("compare", result, text)

    assert "1.json is not a result of `wordhall load --json`" in code
    assert cause in code
