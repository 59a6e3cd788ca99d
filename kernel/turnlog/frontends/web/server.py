"""Serving pages to whoever has the token: on this computer alone, unless a site says otherwise."""

from collections.abc import Sequence

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import BaseRoute

from turnlog import TurnlogError
from turnlog.frontends.web.exchanges import apology
from turnlog.frontends.web.guard import Guard
from turnlog.frontends.web.site import AT_HOME, Site

MOST_CONNECTIONS = 800


def server(
    routes: Sequence[BaseRoute], token: str, port: int, site: Site = AT_HOME
) -> uvicorn.Server:
    origins = site.origins(port)
    app = Starlette(
        routes=routes,
        middleware=[Middleware(Guard, token, origins)],
        exception_handlers={TurnlogError: apology},
    )
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,  # it would show the tokens
        lifespan="off",
        ws="none",
        limit_concurrency=MOST_CONNECTIONS,
        ssl_certfile=site.certificate,
        ssl_keyfile=site.key,
    )
    running = uvicorn.Server(config)
    app.state.origin = origins[0]
    app.state.hosting = site.host is not None
    app.state.stopping = lambda: running.should_exit
    return running
