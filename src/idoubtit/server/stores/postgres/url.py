"""From a URL written for libpq, as hosted databases give them, to one that asyncpg can follow.

asyncpg sends the server any parameter that it does not know, as a setting. So libpq's own are dealt with
here, and one that asks for protection is either honoured or refused.
"""

import configparser
import logging
import os
import ssl
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from idoubtit.server.stores.base import StoreError

log = logging.getLogger(__name__)

# A server's own heartbeat finds a dead connection, and it chooses its own name and encoding.
_NEEDLESS = {
    "keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout",
    "fallback_application_name", "client_encoding", "sslcompression", "load_balance_hosts", "gssdelegation",
    "min_protocol_version", "max_protocol_version",
}  # fmt: skip
# What asyncpg lacks, with the values that ask for nothing more than it does anyway.
_LACKING = {
    "channel_binding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "sslsni": ("1",),
    "requiressl": ("0",),
    "ssl": (),
    "require_auth": (),
    "requirepeer": (),
    "sslcrldir": (),
    "hostaddr": (),
}
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
# asyncpg reads the rest itself: those for the host, the user and the password, and for TLS's finer points.
_VARIABLES = {
    name: f"PG{name.upper().replace('_', '')}"
    for name in (*_LACKING, *_FILES, "sslmode", "service", "options")
    if name != "ssl"
} | {"connect_timeout": "PGCONNECT_TIMEOUT"}


class Target(NamedTuple):
    url: str
    patience: float | None
    """Seconds to wait for the first connection, if the URL says."""


def read_url(url: str) -> Target:
    """Raises `StoreError` naming a parameter, or `ValueError` for what is no URL."""
    _pass_over_a_sealed_home()
    given = {name: value for name, variable in _VARIABLES.items() if (value := os.environ.get(variable))}
    query = dict(parse_qsl(urlsplit(url).query, strict_parsing=True))
    if service := (given | query).get("service"):
        given |= _service(service)
    given |= query
    changes = _tls(given)
    for name, harmless in _LACKING.items():
        if name in given and given.pop(name) not in harmless:
            allowed = f"set it to {' or '.join(harmless)}, or " if harmless else ""
            raise StoreError(f"this server cannot do what {name} asks: {allowed}leave it out")
    for name in _FILES:
        path = (given | changes).get(name)
        if path is not None and not os.access(path, os.R_OK):
            raise StoreError(f"the file that {name} names is missing, or this user cannot read it")
    seconds = given.get("connect_timeout", "0")
    if not (seconds.isascii() and seconds.isdigit()):
        raise StoreError("connect_timeout is a whole number of seconds")
    ours = {*_NEEDLESS, *_LACKING, "connect_timeout", "service"}
    kept = {name: value for name, value in given.items() if name not in ours} | changes
    return Target(f"{url.partition('?')[0]}?{urlencode(kept)}", int(seconds) or None)


def _service(name: str) -> dict[str, str]:
    """A service's parameters, from the first of libpq's files that has it. asyncpg would skip some."""
    files = [Path(os.environ.get("PGSERVICEFILE") or _home(".pg_service.conf"))]
    if folder := os.environ.get("PGSYSCONFDIR"):
        files.append(Path(folder, "pg_service.conf"))
    for file in files:
        services = configparser.ConfigParser(interpolation=None, strict=False, delimiters=("=",))
        try:
            services.read(file, encoding="utf-8")
        except (configparser.Error, UnicodeError):
            # The parser's own words would quote a line, which may be the password's.
            raise StoreError(f"{file} is not a file of services, with [NAME] and KEY=VALUE lines") from None
        if services.has_section(name):
            return dict(services[name])
    raise StoreError(f"there is no service {name} in {' or '.join(map(str, files))}")


def _tls(given: dict[str, str]) -> dict[str, str]:
    """The `sslmode` and `sslrootcert` that meet what was asked. Takes from `given` what they stand for."""
    mode, root = given.get("sslmode"), given.get("sslrootcert")
    changes = {}
    for name, value in (("ssl", "true"), ("requiressl", "1")):
        if given.get(name) == value:
            del given[name]
            if mode in (None, "disable", "allow", "prefer"):
                mode = changes["sslmode"] = "require"
    binding = given.get("channel_binding") == "require"
    if binding or root == "system":
        if mode == "disable":
            raise StoreError("sslmode=disable contradicts channel_binding=require and sslrootcert=system")
        mode = changes["sslmode"] = "verify-full"
    if binding:
        # Both prove that nobody stands between this server and the database.
        del given["channel_binding"]
        log.warning("channel binding is not available, so sslmode=verify-full is required in its place")
    own_root = root or os.path.exists(_home(".postgresql/root.crt"))  # noqa: PTH110
    if root == "system" or (mode == "verify-full" and not own_root):
        if (system := ssl.get_default_verify_paths().cafile) is None:
            raise StoreError("this system has no file of trusted authorities: name one with sslrootcert=FILE")
        changes["sslrootcert"] = system
    elif mode == "verify-ca" and not own_root:
        # The system's authorities would vouch for anybody's certificate, since the name is not checked.
        raise StoreError("sslmode=verify-ca needs the authority's certificate: name it with sslrootcert=FILE")
    return changes


def _home(name: str) -> Path:
    return Path(os.path.expanduser(f"~/{name}"))  # noqa: PTH111 - Path raises for a user with no home


def _pass_over_a_sealed_home() -> None:
    """asyncpg always looks there for certificates, and gives up if it may not look."""
    try:
        _home(".postgresql").stat()
    except PermissionError:
        log.warning("the home folder cannot be read, so its .pgpass and .postgresql are not used")
        os.environ["HOME"] = os.devnull
    except OSError:
        pass
