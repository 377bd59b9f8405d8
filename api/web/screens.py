"""The workbench's screens. To add one, list it here and write `static/js/screens/<name>.js`."""

from typing import NamedTuple

from api.service.callers import Level


class Screen(NamedTuple):
    name: str  # Of its module, whose default export fills the page, and of its own style sheet if it has one.
    title: str
    level: Level = Level.READER
    icon: str = ""  # An SVG path on a 24-unit grid. A screen with an icon is in the menu.
    under: str = ""  # For one without: the screen whose menu entry stands for it.
    home: bool = False

    @property
    def path(self) -> str:
        return "" if self.home else self.name


SCREENS = (
    Screen("review", "Review", icon="M4 5h16v14H4zM8.5 12l2.5 2.5 4.5-5", home=True),
    Screen("concepts", "Concepts", Level.VOCABULARY, "M9 3h6v5H9zM3 16h6v5H3zM15 16h6v5h-6zM12 8v4M6 16v-4h12v4"),
    Screen("concept", "Concept", Level.VOCABULARY, under="concepts"),
    Screen("patterns", "Patterns", icon="M3 5h6v5H3zM13 7.5h8M3 16.5h8M15 14h6v5h-6z"),
    Screen("pattern", "Pattern", under="patterns"),
    Screen("terms", "Term clusters", icon="M4 4h5v5H4zM11 6h4v4h-4zM6 11h4v4H6zM15 15h5v5h-5z"),
    Screen("frames", "Verb frames", icon="M9 4h6v5H9zM12 9v3M6 12h12M6 12v3M18 12v3M3 19h6M15 19h6"),
    Screen("documents", "Documents", icon="M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h6"),
    Screen("document", "Document", under="documents"),
    Screen("try", "Try a text", icon="M9 3h6M10 3v6L4.5 20h15L14 9V3M7.5 15h9"),
    Screen("overview", "Overview", icon="M4 4v16h16M9 16v-4M13.5 16V7M18 16v-6"),
    Screen("decisions", "Decisions", icon="M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3.5 2"),
    Screen("tokens", "Access", Level.ADMIN, "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3M12 15v1.5"),
    Screen("explorer", "Query explorer", Level.VOCABULARY, "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14"),
)
