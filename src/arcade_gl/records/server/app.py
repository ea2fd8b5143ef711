"""The server's pages and JSON API."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any

from flask import Flask, Response, abort, jsonify, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from arcade_gl import catalog
from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.records.database import StoreError
from arcade_gl.records.names import check_name
from arcade_gl.records.server.checks import Checks
from arcade_gl.records.server.line import busy
from arcade_gl.records.server.quotas import Quotas
from arcade_gl.records.store import Entry, Placing, Store
from arcade_gl.records.tables import how_far, mode_title, require_scored, scored_modes, table_title
from arcade_gl.runs.replay import NewerReplayError, Replay, ReplayError

MAX_WORKING = 4  # each may have the database open, or be unpacking a replay

_FRONT_PAGE_ENTRIES = 5


class _App(Flask):
    """It works on few requests at once, however many threads there are for runs to wait on."""

    def __init__(self) -> None:
        super().__init__(__name__)
        self._working = threading.Semaphore(MAX_WORKING)

    def wsgi_app(self, environ: Any, start_response: Any) -> Any:
        with self._working:
            return super().wsgi_app(environ, start_response)

    @contextmanager
    def only_waiting(self) -> Iterator[None]:
        self._working.release()
        try:
            yield
        finally:
            self._working.acquire()


def create_app(store: Store, checks: Checks, quotas: Quotas) -> Flask:
    app = _App()
    scored = {game.name: game for game in catalog.scored()}
    modes = {name: {one.mode: one for one in scored_modes(game)} for name, game in scored.items()}

    def find_game(name: str, mode: str | None = None) -> Game:
        if name not in scored:
            abort(HTTPStatus.NOT_FOUND, f"The games with a ranking are {', '.join(scored)}.")
        if mode is None:
            return scored[name]
        if mode not in modes[name]:
            abort(HTTPStatus.NOT_FOUND, f"The ranked modes of {name} are {', '.join(modes[name])}.")
        return modes[name][mode]

    def table_url(endpoint: str, game: Game) -> str:
        is_default = game.mode == scored[game.name].mode
        return url_for(endpoint, name=game.name, mode=None if is_default else game.mode)

    app.jinja_env.globals.update(
        games=scored.values(),
        modes=modes,
        table_url=table_url,
        how_far=how_far,
        mode_title=mode_title,
        table_title=table_title,
    )

    @app.get("/")
    def front_page() -> str:
        boards = []
        for name, games in modes.items():
            boards += [
                (game, table.title(game), top)
                for game in games.values()
                for table, top in store.tables(game, _FRONT_PAGE_ENTRIES).items()
            ] or [(scored[name], "", [])]
        return render_template("front.html", boards=boards)

    @app.get("/scores/<name>")
    @app.get("/scores/<name>/<mode>")
    def ranking_page(name: str, mode: str | None = None) -> str:
        game = find_game(name, mode)
        return render_template("ranking.html", game=game, tables=store.tables(game))

    @app.get("/api/scores/<name>")
    @app.get("/api/scores/<name>/<mode>")
    def ranking(name: str, mode: str | None = None) -> Response:
        game = find_game(name, mode)
        tops = store.tables(game).values()
        return jsonify([_as_json(game, *ranked) for top in tops for ranked in enumerate(top, 1)])

    @app.get("/replays/<name>/<int(max=9223372036854775807):entry_id>.replay")
    def replay_file(name: str, entry_id: int) -> Response:
        entry = store.entry(find_game(name), entry_id)
        if entry is None or entry.replay is None:
            abort(HTTPStatus.NOT_FOUND, "There is no such replay.")
        return send_file(entry.replay.absolute(), "application/octet-stream", as_attachment=True)

    @app.post("/api/scores")
    def submit() -> ResponseReturnValue:
        # A page on another site can't send this type without asking first.
        if request.mimetype != "application/octet-stream":
            message = "Send the replay as the body, with Content-Type: application/octet-stream."
            abort(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, message)
        name, data = check_name(request.args.get("name", "")), request.get_data()
        checks.refuse_again(data)
        replay = Replay.from_bytes(data)
        _require_rankable(replay)
        placing = enter(request.remote_addr or "", name, replay, data)
        answer = _as_json(replay.game, placing.rank, placing.entry)
        if placing.new:
            return answer, HTTPStatus.CREATED
        return answer | {"error": "This run is already in the ranking."}, HTTPStatus.CONFLICT

    def enter(sender: str, name: str, replay: Replay, data: bytes) -> Placing:
        with checks.line.join(sender, replay, len(data)) as ticket:
            placing = store.find(replay)
            if placing and placing.entry.score == replay.score:
                return placing
            with app.only_waiting():
                checks.line.wait(ticket)
                quotas.charge(sender, len(data))
                replay, reach = checks.verify(replay, data)
            # As it came, so that the version that made it can play what it downloads.
            placing = store.add(name, replay, data, reach)
            quotas.note_stored(len(data))
            return placing

    @app.errorhandler(UserError)
    def refuse(error: UserError) -> ResponseReturnValue:
        if isinstance(error, NewerReplayError):
            return {"error": str(error)}, HTTPStatus.NOT_IMPLEMENTED
        final = {"error": str(error), "final": True}
        if isinstance(error, ReplayError):
            return final, HTTPStatus.UNPROCESSABLE_ENTITY
        return final, HTTPStatus.BAD_REQUEST

    @app.errorhandler(StoreError)
    def store_unavailable(error: StoreError) -> ResponseReturnValue:
        app.logger.error("%s", error)  # it names a path, which is for the operator only
        return explain(busy("The scores can't be reached just now."))

    @app.errorhandler(HTTPException)
    def explain(error: HTTPException) -> ResponseReturnValue:
        headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
        status = error.code or HTTPStatus.INTERNAL_SERVER_ERROR
        if request.path.startswith("/api/"):
            return {"error": error.description}, status, headers
        return render_template("error.html", error=error), status, headers

    @app.after_request
    def finish(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = (
            "default-src 'none'; style-src 'self'; img-src data:"
        )
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    @app.get("/accents.css")
    def accents() -> Response:
        """Each game's own colour, as a class named after it."""
        rules = (
            ".game-{} {{ --accent: rgb({:.0%} {:.0%} {:.0%}); }}\n".format(name, *game.accent)
            for name, game in scored.items()
        )
        return Response("".join(rules), mimetype="text/css")

    return app


def _require_rankable(replay: Replay) -> None:
    require_scored(replay.game)
    if replay.start_at:
        raise ReplayError("A practice run isn't ranked.")
    if not replay.score:
        raise ReplayError("A run with no points isn't ranked.")


def _as_json(game: Game, rank: int, entry: Entry) -> dict[str, Any]:
    link = url_for("replay_file", name=game.name, entry_id=entry.id) if entry.replay else None
    return {"rank": rank, **entry.as_json(), "replay": link}
