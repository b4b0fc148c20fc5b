import pytest


@pytest.fixture(autouse=True)
def own_data_folder(monkeypatch, tmp_path):
    """Games that a test leaves are kept, and must not be offered to another test, or to you."""
    for variable in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
