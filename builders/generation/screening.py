"""Refuse the constraints of a problem if they give points for free, where its task asks for that."""

from collections.abc import Sequence

from graphgauge.builders.shortcuts.guessing import guess

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import Choice, GenerationTaskSpec
from graphgauge.core.checking import failure_of
from graphgauge.core.item import Constraint
from graphgauge.core.requirements import Requirement
from graphgauge.core.shortcuts import Given

from .constraining import StoredConstraint, attributes_read
from .implications import any_follows, follows_from
from .witnesses import Witness, is_directed


def has_a_needless_constraint(
    catalog: Catalog, task: GenerationTaskSpec, witness: Witness, stated: Sequence[StoredConstraint]
) -> bool:
    """Tell whether the task wants independent constraints, and one that counts follows from the others."""
    return task.independent and any_follows(task, is_directed(witness), _counted(catalog, stated))


def hidden_one_is_needless(
    catalog: Catalog,
    task: GenerationTaskSpec,
    witness: Witness,
    stated: Sequence[StoredConstraint],
    hidden: StoredConstraint,
) -> bool:
    """Tell whether the task wants independent constraints, and a hidden one follows from those that are stated."""
    asked = Requirement.from_json(hidden)
    return task.independent and follows_from(task, is_directed(witness), _counted(catalog, stated), asked)


def _counted(catalog: Catalog, stated: Sequence[StoredConstraint]) -> list[Requirement]:
    return [catalog.requirement(stored) for stored in stated if not stored.get("implied")]


def falls_to_a_shortcut(
    catalog: Catalog,
    task: GenerationTaskSpec,
    witness: Witness,
    choices: Sequence[Choice],
    stated: Sequence[StoredConstraint],
) -> bool:
    """Tell whether a problem has demanding constraints, and one of its task's shortcuts meets them all.

    The other constraints are taken as met, so a shape with cleverer labels than the shortcut's fails too. The demanding
    ones are tried in the order of the task's spec, which can so put the costly ones last.
    """
    listed = [*task.always, *task.choices]
    in_listed_order = sorted(zip(choices, stated, strict=True), key=lambda pair: listed.index(pair[0]))
    demanding = []
    about_the_shape = []
    for choice, stored in in_listed_order:
        constraint = Constraint.from_json(stored)
        if choice.demanding:
            demanding.append(constraint)
        if choice.demanding or not attributes_read(catalog, [choice]):
            about_the_shape.append(constraint)
    if not demanding:
        return False
    given = Given(None, {"directed": is_directed(witness)}, about_the_shape)
    for shortcut in task.shortcuts:
        answer = guess(catalog.registry, shortcut, given)
        failures = (failure_of(catalog.registry, constraint, answer, None) for constraint in demanding)
        if answer is not None and not any(failures):
            return True
    return False
