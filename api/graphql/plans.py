"""An operation compiled into steps, so that all that does not depend on the data is worked out once."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, cast

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLEnumType,
    GraphQLField,
    GraphQLIncludeDirective,
    GraphQLList,
    GraphQLObjectType,
    GraphQLOutputType,
    GraphQLSkipDirective,
    InlineFragmentNode,
    SelectionNode,
    SelectionSetNode,
    get_argument_values,
    get_directive_values,
    get_nullable_type,
    is_non_null_type,
)
from graphql.execution.values import VariableValues
from strawberry.types.arguments import convert_arguments
from strawberry.types.field import StrawberryField

from api.graphql.schema import CORE_SCHEMA, schema

Fragments = dict[str, FragmentDefinitionNode]


def fragments_of(document: DocumentNode) -> Fragments:
    return {one.name.value: one for one in document.definitions if isinstance(one, FragmentDefinitionNode)}


def merged_fields(
    selections: Sequence[SelectionSetNode], fragments: Fragments, wanted: Callable[[SelectionNode], bool]
) -> dict[str, list[FieldNode]]:
    """By their names in the answer. With no interface or union in the schema, every valid fragment applies."""

    def fields(within: SelectionSetNode) -> Iterator[FieldNode]:
        for selection in filter(wanted, within.selections):
            if isinstance(selection, FragmentSpreadNode):
                yield from fields(fragments[selection.name.value].selection_set)
            elif isinstance(selection, InlineFragmentNode):
                yield from fields(selection.selection_set)
            else:
                yield cast(FieldNode, selection)

    merged: dict[str, list[FieldNode]] = {}
    for node in (node for within in selections for node in fields(within)):
        merged.setdefault((node.alias or node.name).value, []).append(node)
    return merged


@dataclass(slots=True)
class Shape:
    """A list of `item`, an object with `steps`, or a leaf, which may need `convert` to become JSON."""

    required: bool
    item: "Shape | None" = None
    steps: "list[Step] | None" = None
    convert: Callable[[Any], Any] | None = None
    plain: bool = False  # Its values go into the answer as they are.


@dataclass(slots=True, eq=False)
class Step:
    key: str
    shape: Shape
    node: FieldNode
    definition: GraphQLField
    read: Callable[[Any], Any] | None = None  # For a field that needs only its object.
    resolve: Callable[..., Any] | None = None  # For any other: (object, info, **arguments).

    def arguments(self, variables: VariableValues) -> dict[str, Any]:
        declared = _declaration(self.definition)
        if declared is not None and not self.node.arguments:
            return {}  # The defaults are the resolver's own.
        given = get_argument_values(self.definition, self.node, variables)
        if declared is None:
            return given
        return convert_arguments(given, declared.arguments, schema.schema_converter.scalar_registry, schema.config)


def _declaration(definition: GraphQLField) -> StrawberryField | None:
    """None for the fields of introspection."""
    return cast(StrawberryField | None, definition.extensions.get("strawberry-definition"))


class Planner:
    def __init__(self, document: DocumentNode, variables: VariableValues) -> None:
        self._fragments, self._variables = fragments_of(document), variables

    def _is_included(self, selection: SelectionNode) -> bool:
        skip, include = (
            get_directive_values(directive, selection, self._variables)
            for directive in (GraphQLSkipDirective, GraphQLIncludeDirective)
        )
        return not (skip and skip["if"]) and not (include and not include["if"])

    def steps(self, parent: GraphQLObjectType, selections: Sequence[SelectionSetNode]) -> list[Step]:
        fields = merged_fields(selections, self._fragments, self._is_included)
        return [self._step(parent, key, nodes) for key, nodes in fields.items()]

    def _step(self, parent: GraphQLObjectType, key: str, nodes: list[FieldNode]) -> Step:
        name = nodes[0].name.value
        definition = cast(GraphQLField, CORE_SCHEMA.get_field(parent, name))
        step, declared = Step(key, self._shape(definition.type, nodes), nodes[0], definition), _declaration(definition)
        if name == "__typename":
            step.read = lambda _: parent.name
        elif declared is None:
            step.resolve = definition.resolve
        elif declared.base_resolver is None:
            step.read = attrgetter(declared.python_name)
        elif declared.base_resolver.info_parameter:
            step.resolve = cast(Callable[..., Any], declared.base_resolver.wrapped_func)
        else:
            step.read = cast(Callable[..., Any], declared.base_resolver.wrapped_func)
        return step

    def _shape(self, of: GraphQLOutputType, nodes: list[FieldNode]) -> Shape:
        required, inner = is_non_null_type(of), get_nullable_type(of)
        if isinstance(inner, GraphQLList):
            item = self._shape(inner.of_type, nodes)
            return Shape(required, convert=list) if item.plain else Shape(required, item=item)
        if isinstance(inner, GraphQLObjectType):
            return Shape(required, steps=self.steps(inner, [one.selection_set for one in nodes if one.selection_set]))
        if isinstance(inner, GraphQLEnumType):
            return Shape(required, convert=inner.coerce_output_value)
        return Shape(required, plain=True)
