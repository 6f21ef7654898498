"""An installed copy works with no checkout, Node or compiler beside it."""

from tests.support.client import start_battle
from tests.support.server import Server
from tests.support.wheel import installed_wheel


def test_the_wheel_serves_the_client_and_a_battle(tmp_path, connect):
    with Server(tmp_path, "serve", program=installed_wheel(tmp_path)) as server:
        ada = connect(server)
        _, game = start_battle(ada)
        ada.do(game, guess=server.hidden_word(game, ada.id))
        server.advance(60)

        result = ada.look(game, until=lambda view: view.HasField("result")).result
        assert result.placings[0].standing.score == 6
        assert "/assets/" in server.http.get("/").text
        assert server.http.get("/swagger/swagger-ui-bundle.js").is_success
