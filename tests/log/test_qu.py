from tests.log.tools import at, first, wordhall


def test_a_board_with_qu_is_the_same_after_an_export_an_import_and_a_replay(sqlite_log, tmp_path):
    dealt = first("RoundStarted", where=lambda data: "Q" in data["board"])
    export, elsewhere = tmp_path / "game.jsonl", at(f"sqlite://{tmp_path / 'elsewhere'}")

    export.write_text(wordhall("events", "export", dealt["stream"], *at(sqlite_log)).output)
    wordhall("events", "import", export, *elsewhere)

    drawn = wordhall("replay", dealt["stream"], *elsewhere).output
    assert " ".join(dealt["data"]["board"]).replace("Q", "Qu") in " ".join(drawn.split())
