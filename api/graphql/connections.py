"""Relay connections, and their cursors."""

import base64
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, TypeVar, cast

import msgspec
import strawberry

from api.graphql.context import Context
from api.graphql.fields import about, field, output
from graph.errors import BadInput
from graph.queries.reader import Listing, counts, pages
from graph.transaction import Row

Node = TypeVar("Node")
Item = TypeVar("Item")
Place = TypeVar("Place")

Counter = Callable[[], int | Awaitable[int | None]]
_LARGEST_OFFSET = 1 << 40


def cursor_at(place: object) -> str:
    return base64.urlsafe_b64encode(msgspec.json.encode(place)).decode()


def place_of(cursor: str, kind: type[Place]) -> Place:
    try:
        place = msgspec.json.decode(base64.urlsafe_b64decode(cursor), type=kind)
        if isinstance(place, int) and not 0 <= place < _LARGEST_OFFSET:
            raise ValueError(place)
    except (ValueError, msgspec.MsgspecError) as error:
        raise BadInput("`after` is not a cursor of this list") from error
    return place


def offset_of(after: str | None) -> int:
    return place_of(after, int) if after else 0


@output
class PageInfo:
    """Where a page lies in its list."""

    has_next_page: bool = about("Whether more follows.")
    has_previous_page: bool = about("Whether the page was asked for with `after`.")
    start_cursor: str | None = about("The cursor of the page's first item.")
    end_cursor: str | None = about("Pass it as `after` for the next page.")


@output
class Edge(Generic[Node]):
    """An item, with its place in the list."""

    cursor: str = about("Pass it as `after` for what follows this item.")
    node: Node = about("The item.")


@output
class Connection(Generic[Node]):
    """A page of a list. It holds `first` items, by default 100, from the cursor `after`."""

    nodes: list[Node] = about("The items.")
    places: strawberry.Private[Sequence[object]]
    more: strawberry.Private[bool]
    continued: strawberry.Private[bool]
    count: strawberry.Private[Counter]

    @field
    def edges(self) -> list[Edge[Node]]:
        """The items, each with its cursor."""
        return [Edge(cursor=cursor_at(place), node=node) for place, node in zip(self.places, self.nodes, strict=True)]

    @field
    def page_info(self) -> PageInfo:
        """Where the page lies in the list."""
        start, end = (cursor_at(self.places[at]) if self.places else None for at in (0, -1))
        return PageInfo(has_next_page=self.more, has_previous_page=self.continued, start_cursor=start, end_cursor=end)

    @field
    def total_count(self) -> int:
        """The length of the whole list. It is counted only if it is asked for."""
        return cast(int, self.count())


def keyed_page(
    items: Sequence[Item],
    size: int,
    after: str | None,
    present: Callable[[Item], Node],
    place: Callable[[Item], object],
    count: Counter,
) -> Connection[Node]:
    """`items` has one more than `size` if the list goes on."""
    shown = items[:size]
    nodes, places = list(map(present, shown)), list(map(place, shown))
    return Connection(nodes=nodes, places=places, more=len(items) > size, continued=bool(after), count=count)


def offset_page(
    items: Sequence[Item], size: int, skip: int, present: Callable[[Item], Node], count: Counter
) -> Connection[Node]:
    """As `keyed_page`, for items that follow the first `skip` of a list."""
    nodes = list(map(present, items[:size]))
    places = range(skip + 1, skip + 1 + len(nodes))
    return Connection(nodes=nodes, places=places, more=len(items) > size, continued=skip > 0, count=count)


def page_of(
    context: Context, whole: Sequence[Item], first: int | None, after: str | None, present: Callable[[Item], Node]
) -> Connection[Node]:
    size, skip = context.page_size(first), offset_of(after)
    return offset_page(whole[skip : skip + size + 1], size, skip, present, whole.__len__)


async def listed(
    context: Context, listing: Listing, owner: str, first: int | None, after: str | None, present: Callable[[Row], Node]
) -> Connection[Node]:
    size, skip = context.page_size(first), offset_of(after)
    rows: list[Any] = await context.load(pages, owner, listing, skip, size + 1) or []
    return offset_page(rows, size, skip, present, lambda: context.load(counts, owner, listing))
