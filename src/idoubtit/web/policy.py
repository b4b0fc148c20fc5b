"""What a page or a worker may load and run."""


def policy(*scripts: str) -> str:
    """Nothing from another site. `scripts` are what may run besides the site's own files."""
    sources = " ".join(("'self'", *scripts))
    return (
        f"default-src 'none'; script-src {sources}; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'"
    )


FOR_PYTHON = policy("blob:", "'wasm-unsafe-eval'")
"""The device's worker has this alone. It checks the runtime's scripts, and then runs them from a blob."""
