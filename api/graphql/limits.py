"""What is settled before an operation runs: that it is valid, within the limits, and allowed to its caller."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, cast

from graphql import (
    DocumentNode,
    FieldNode,
    GraphQLError,
    GraphQLField,
    GraphQLNamedType,
    GraphQLObjectType,
    GraphQLSchema,
    IntValueNode,
    OperationDefinitionNode,
    OverlappingFieldsCanBeMergedRule,
    SelectionNode,
    SelectionSetNode,
    VariableNode,
    get_named_type,
    get_nullable_type,
    is_leaf_type,
    is_list_type,
    parse,
    specified_rules,
    validate,
)

from api.graphql.errors import InvalidQuery
from api.graphql.fields import NEEDS
from api.graphql.plans import Step, fragments_of, merged_fields
from api.service.callers import Level
from graph.errors import LimitExceeded
from graph.settings import Settings

MAX_TOKENS = 100_000
MAX_FIELDS = 5000
MAX_REPEATS = 50  # Checking that fields of one name agree takes time in the square of their number.
# What a list is taken to hold when the query does not say. Values are counted again as they are made.
_USUAL_PAGE, _USUAL_LIST = 10, 3

# The types that hold nothing from a document. All else needs a reader's token, unless its field says otherwise.
_OPEN_TYPES = frozenset(
    {"Concept", "Relation", "RelationType", "Proof", "Term", "Sense", "Expansion", "Change", "Viewer", "PageInfo"}
)
_LINEAR_RULES = [rule for rule in specified_rules if rule is not OverlappingFieldsCanBeMergedRule]


def _is_open(named: GraphQLNamedType) -> bool:
    return is_leaf_type(named) or named.name.removesuffix("Connection").removesuffix("Edge") in _OPEN_TYPES


def level_needed(parent: GraphQLObjectType, name: str) -> Level:
    if name.startswith("__") or parent.name.startswith("__"):
        return Level.VOCABULARY
    definition = parent.fields[name]
    declared: Level | None = definition.extensions["strawberry-definition"].metadata.get(NEEDS)
    if declared is not None:
        return declared
    if parent.name == "Mutation":
        return Level.CURATOR
    return Level.VOCABULARY if _is_open(parent) and _is_open(get_named_type(definition.type)) else Level.READER


@dataclass(frozen=True)
class _Cost:
    """Of a selection: its own fields, and those of each list in it times a number or the variable with that name."""

    fields: int
    nested: list[tuple[int | str, "_Cost"]]

    def total(self, sizes: Mapping[str, int]) -> int:
        return self.fields + sum(
            (sizes.get(times, _USUAL_PAGE) if isinstance(times, str) else times) * cost.total(sizes)
            for times, cost in self.nested
        )


@dataclass
class Operation:
    node: OperationDefinitionNode
    root: GraphQLObjectType
    level: Level = Level.VOCABULARY
    guarded: str = ""  # A field that needs that level.
    roots: list[str] = field(default_factory=list)
    cost: _Cost = field(default_factory=lambda: _Cost(0, []))
    plans: dict[tuple[object, ...], list[Step]] = field(default_factory=dict)  # By the values of its switches.

    def check_cost(self, variables: Mapping[str, Any], settings: Settings) -> None:
        sizes = {name: _bounded(value, settings) for name, value in variables.items() if isinstance(value, int)}
        if (cost := self.cost.total(sizes)) > settings.max_query_cost:
            raise LimitExceeded(
                f"the query asks for up to {cost:,} values; the cost limit is {settings.max_query_cost:,}. "
                "Ask for smaller pages."
            )


def _bounded(first: int, settings: Settings) -> int:
    """A page beyond the limit is refused by its own field, with a clearer message."""
    return first if 0 <= first <= settings.max_page_size else 1


@dataclass(frozen=True)
class Prepared:
    document: DocumentNode
    operations: dict[str | None, Operation]

    def operation(self, name: str | None) -> Operation:
        if name is None and len(self.operations) == 1:
            return next(iter(self.operations.values()))
        if name not in self.operations:
            raise InvalidQuery(f"there is no operation {name!r}" if name else "name one operation in `operationName`")
        return self.operations[name]


class _Survey:
    """Walks a valid document with its fragments expanded, and stops as soon as a limit is passed."""

    def __init__(self, schema: GraphQLSchema, document: DocumentNode, settings: Settings) -> None:
        self._schema, self._settings = schema, settings
        self._fragments = fragments_of(document)
        self._selections = 0

    def operation(self, node: OperationDefinitionNode) -> Operation:
        root = self._schema.get_root_type(node.operation)
        self._operation, self._aliases = Operation(node, cast(GraphQLObjectType, root)), 0
        self._operation.cost = self._cost(self._operation.root, [node.selection_set], 1)
        return self._operation

    def _counted(self, _: SelectionNode) -> bool:
        self._selections += 1
        if self._selections > MAX_FIELDS:
            raise LimitExceeded(f"the query has more than {MAX_FIELDS:,} fields, with its fragments expanded")
        return True

    def _cost(self, parent: GraphQLObjectType, selections: list[SelectionSetNode], depth: int) -> _Cost:
        if depth > self._settings.max_query_depth:
            raise LimitExceeded(f"the query is nested deeper than the depth limit of {self._settings.max_query_depth}")
        merged = merged_fields(selections, self._fragments, self._counted)
        nested = []
        for name, nodes in merged.items():
            for node in nodes:
                self._note(parent, node, depth)
            if len(nodes) > MAX_REPEATS:
                raise LimitExceeded(f"the query asks for {name!r} more than {MAX_REPEATS} times in one place")
            if len({node.name.value for node in nodes}) > 1:
                raise InvalidQuery(f"{name!r} names different fields: give them different aliases")
            if inner := [node.selection_set for node in nodes if node.selection_set]:
                definition = cast(GraphQLField, self._schema.get_field(parent, nodes[0].name.value))
                named = cast(GraphQLObjectType, get_named_type(definition.type))
                nested.append((self._times(parent, definition, nodes[0]), self._cost(named, inner, depth + 1)))
        return _Cost(len(merged), nested)

    def _note(self, parent: GraphQLObjectType, node: FieldNode, depth: int) -> None:
        name, operation = node.name.value, self._operation
        self._aliases += node.alias is not None
        if self._aliases > self._settings.max_query_aliases:
            raise LimitExceeded(f"the query has more than {self._settings.max_query_aliases} aliases")
        if (level := level_needed(parent, name)) > operation.level:
            operation.level, operation.guarded = level, f"{parent.name}.{name}"
        if depth == 1 and name not in operation.roots:
            operation.roots.append(name)

    def _times(self, parent: GraphQLObjectType, definition: GraphQLField, node: FieldNode) -> int | str:
        if "first" not in definition.args:
            is_list = is_list_type(get_nullable_type(definition.type)) and not parent.name.endswith("Connection")
            return _USUAL_LIST if is_list else 1
        first = next((one.value for one in node.arguments or () if one.name.value == "first"), None)
        if isinstance(first, VariableNode):
            return first.name.value
        return _bounded(int(first.value), self._settings) if isinstance(first, IntValueNode) else _USUAL_PAGE


def prepare(schema: GraphQLSchema, query: str, settings: Settings) -> Prepared | list[GraphQLError]:
    """The limits come before the one rule of validation that a hostile query can make slow."""
    try:
        document = parse(query, max_tokens=MAX_TOKENS)
        errors = validate(schema, document, _LINEAR_RULES)
        if not errors:
            survey = _Survey(schema, document, settings)
            nodes = (one for one in document.definitions if isinstance(one, OperationDefinitionNode))
            operations = {node.name.value if node.name else None: survey.operation(node) for node in nodes}
            errors = validate(schema, document, [OverlappingFieldsCanBeMergedRule])
    except GraphQLError as error:
        errors = [error]
    except RecursionError as error:
        raise LimitExceeded(f"the query is nested deeper than the depth limit of {settings.max_query_depth}") from error
    if errors:
        return [
            GraphQLError(
                one.message, source=one.source, positions=one.positions, extensions={"code": InvalidQuery.code}
            )
            for one in errors
        ]
    return Prepared(document, operations)
