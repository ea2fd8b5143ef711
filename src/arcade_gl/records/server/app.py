"""The server's pages and JSON API."""

from http import HTTPStatus
from typing import Any

from flask import Flask, Response, abort, jsonify, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from arcade_gl import games
from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.records.database import StoreError
from arcade_gl.records.names import check_name
from arcade_gl.records.replay import NewerReplayError, Replay, ReplayError
from arcade_gl.records.server.checks import RETRY_SECONDS, Checks
from arcade_gl.records.store import Entry, Placing, Store, require_scored

_FRONT_PAGE_ENTRIES = 5


def create_app(store: Store, checks: Checks) -> Flask:
    app = Flask(__name__)
    scored = {game.name: game for game in games.scored()}
    app.jinja_env.globals["games"] = scored.values()

    def find_game(name: str) -> Game:
        if name not in scored:
            abort(HTTPStatus.NOT_FOUND, f"The games with a ranking are {', '.join(scored)}.")
        return scored[name]

    @app.get("/")
    def front_page() -> str:
        boards = [(game, store.top(game)[:_FRONT_PAGE_ENTRIES]) for game in scored.values()]
        return render_template("front.html", boards=boards)

    @app.get("/scores/<name>")
    def ranking_page(name: str) -> str:
        game = find_game(name)
        return render_template("ranking.html", game=game, entries=store.top(game))

    @app.get("/api/scores/<name>")
    def ranking(name: str) -> Response:
        game = find_game(name)
        return jsonify([_as_json(game, *ranked) for ranked in enumerate(store.top(game), 1)])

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
        name = check_name(request.args.get("name", ""))
        with checks.slot():
            data = request.get_data()
            replay = Replay.from_bytes(data)
            placing = enter(name, replay, data)
        answer = _as_json(replay.game, placing.rank, placing.entry)
        if placing.new:
            return answer, HTTPStatus.CREATED
        return answer | {"error": "This run is already in the ranking."}, HTTPStatus.CONFLICT

    def enter(name: str, replay: Replay, data: bytes) -> Placing:
        game = require_scored(replay.game)
        if replay.rules_version != game.rules_version:
            raise ReplayError(
                f"This run was played under {game.title} rules {replay.rules_version}; "
                f"the server ranks rules {game.rules_version}."
            )
        placing = store.find(replay)
        if placing and placing.entry.score == replay.score:
            return placing
        checks.verify(data)
        return store.add(name, replay)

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
        message = "The scores can't be reached just now."
        return explain(ServiceUnavailable(message, retry_after=RETRY_SECONDS))

    @app.errorhandler(HTTPException)
    def explain(error: HTTPException) -> ResponseReturnValue:
        headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
        status = error.code or HTTPStatus.INTERNAL_SERVER_ERROR
        if request.path.startswith("/api/"):
            return {"error": error.description}, status, headers
        return render_template("error.html", error=error), status, headers

    @app.after_request
    def finish(response: Response) -> Response:
        if notice := store.take_notice():
            app.logger.warning("%s", notice)
        response.headers["Content-Security-Policy"] = (
            "default-src 'none'; style-src 'self'; img-src data:"
        )
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    @app.get("/accents.css")
    def accents() -> Response:
        """Each game's own colour, as a class named after it."""
        rules = (
            ".{} {{ --accent: rgb({:.0%} {:.0%} {:.0%}); }}\n".format(name, *game.accent)
            for name, game in scored.items()
        )
        return Response("".join(rules), mimetype="text/css")

    return app


def _as_json(game: Game, rank: int, entry: Entry) -> dict[str, Any]:
    link = url_for("replay_file", name=game.name, entry_id=entry.id) if entry.replay else None
    return {"rank": rank, **entry.as_json(), "replay": link}
