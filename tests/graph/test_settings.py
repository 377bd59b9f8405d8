from pathlib import Path

from graph.settings import Settings


def test_every_setting_is_documented():
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text()
    names = [field.alias or f"WORDGRAFT_{name.upper()}" for name, field in Settings.model_fields.items()]
    assert [name for name in names if f"`{name}`" not in manual] == []
