"""Keeping what curators have decided when the groups are learned again."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence

from msgspec.structs import replace

from graph.usage.groups import Curated
from graph.usage.records import Group, Member

_LEAST_AGREEMENT = 0.55  # Dice's coefficient, at which a group is still the same one.


def _key(member: Member) -> str:
    return member.part or member.term.casefold()


def _signature(members: Iterable[Member], slots: Iterable[Hashable]) -> set[Hashable]:
    return {*map(_key, members), *slots}


def _counterparts(fresh: Sequence[Group], decided: Sequence[Curated]) -> dict[str, Group]:
    """The fresh group, if any, that each decided one has become."""
    signatures = [_signature(group.members, group.slots) for group in fresh]
    having = defaultdict(list)
    for at, signature in enumerate(signatures):
        for item in signature:
            having[item].append(at)
    ranked = []
    for old in decided:
        signature = _signature((one.member for one in old.memberships), old.group.slots)
        for at, common in Counter(at for item in signature for at in having.get(item, ())).items():
            agreement = 2 * common / (len(signature) + len(signatures[at]))
            same_place = not old.group.slots or not set(old.group.slots).isdisjoint(fresh[at].slots)
            if fresh[at].id == old.group.id or (agreement >= _LEAST_AGREEMENT and same_place):
                ranked.append((fresh[at].id != old.group.id, -agreement, old.group.id, at))
    found: dict[str, Group] = {}
    taken = set()
    for _, _, old_id, at in sorted(ranked):
        if old_id not in found and at not in taken:
            found[old_id] = fresh[at]
            taken.add(at)
    return found


def _carried(old: Curated, new: Group | None, elsewhere: Collection[str]) -> Group:
    """It keeps its id, its slots and its decided members. Unless it was rejected, it may be offered new ones."""
    members = {_key(one.member): one.member for one in old.memberships if one.status != "candidate"}
    offered = [] if old.status == "rejected" else new.members if new else old.members(["candidate"])
    former = {_key(one.member): one.member for one in old.memberships}
    for member in offered:
        if _key(member) not in elsewhere:
            members.setdefault(_key(member), former.get(_key(member), member))
    return replace(old.group, members=tuple(members.values()), links=new.links if new else old.group.links)


def continued(fresh: Sequence[Group], decided: Sequence[Curated], *, exclusive: bool) -> list[Group]:
    """The decided groups, and the fresh ones that are not those again.

    With `exclusive`, a term that stands in a decided group is proposed for no other.
    """
    counterparts = _counterparts(fresh, decided)
    settled = {_key(member) for old in decided for member in old.members(["accepted", "known"]) if exclusive}
    groups = [_carried(old, counterparts.get(old.group.id), settled) for old in decided]
    for old, group in zip(decided, groups, strict=True):
        if exclusive:
            settled |= set(map(_key, group.members)).difference(map(_key, old.members(["rejected"])))
    replaced = {group.id for group in (*counterparts.values(), *groups)}
    for group in fresh:
        members = tuple(member for member in group.members if _key(member) not in settled)
        if group.id not in replaced and len(members) > (1 if exclusive else 0):
            groups.append(replace(group, members=members))
    return sorted(groups, key=lambda group: (-group.confidence, group.id))
