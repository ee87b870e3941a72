"""Look into the syntax tree of one Python definition."""

import ast
import copy
from collections.abc import Iterable, Iterator


def without_annotations(statement: ast.stmt) -> ast.stmt:
    """Return a copy of a definition that names no types. A field of a class must have one, and gets `object`."""
    module = ast.Module(body=[copy.deepcopy(statement)], type_ignores=[])
    _AnnotationRemover().visit(module)
    return ast.fix_missing_locations(module).body[0]


class _AnnotationRemover(ast.NodeTransformer):
    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        return ast.Assign([node.target], node.value) if node.value else ast.Pass()

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.ClassDef:
        for part in node.body:
            if isinstance(part, ast.AnnAssign):
                part.annotation = ast.Name("object", ast.Load())
            else:
                self.visit(part)
        return node


def is_registration(decorator: ast.expr) -> bool:
    """Tell whether a decorator is called with a name, as `@rule("no_cycles")` is."""
    match decorator:
        case ast.Call(args=[ast.Constant(value=str()), *_]):
            return True
    return False


def methods_of(defined: ast.ClassDef) -> list[ast.FunctionDef]:
    """List the methods and properties of a class."""
    return [part for part in defined.body if isinstance(part, ast.FunctionDef)]


def attributes_used(statements: Iterable[ast.stmt]) -> set[str]:
    """Return every name that stands after a dot in these statements."""
    return {node.attr for statement in statements for node in ast.walk(statement) if isinstance(node, ast.Attribute)}


def global_names(statement: ast.stmt) -> Iterator[tuple[ast.Name, bool]]:
    """Yield each use of a global in a definition, and whether running the definition itself needs it.

    A name in the body of a function is needed only when that is called.
    """
    if isinstance(statement, ast.ClassDef):
        yield from ((name, True) for name in _names_in([*statement.decorator_list, *statement.bases]))
        for part in statement.body:
            yield from global_names(part) if isinstance(part, ast.FunctionDef) else _values_read(part)
    elif isinstance(statement, ast.FunctionDef):
        yield from ((name, True) for name in _names_in([*statement.decorator_list, statement.args]))
        local_names = _names_bound_in(statement)
        yield from ((name, False) for name in _names_in(statement.body) if name.id not in local_names)
    else:
        yield from ((name, True) for name in _names_in([statement]))


def _values_read(statement: ast.stmt) -> Iterator[tuple[ast.Name, bool]]:
    """Yield the names that a statement in the body of a class reads, all of which it needs at once."""
    return ((name, True) for name in _names_in([statement]) if isinstance(name.ctx, ast.Load))


def _names_in(trees: Iterable[ast.AST]) -> list[ast.Name]:
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)]


def _names_bound_in(function: ast.FunctionDef) -> set[str]:
    """Return the names of a function's parameters, variables and inner functions."""
    bound = set()
    for node in ast.walk(function):
        match node:
            case ast.arg(arg=name) | ast.Name(id=name, ctx=ast.Store()):
                bound.add(name)
            case ast.FunctionDef(name=name) if node is not function:
                bound.add(name)
    return bound
