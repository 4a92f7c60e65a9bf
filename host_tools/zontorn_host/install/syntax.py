"""Modules as syntax trees: reading them, finding and changing their names, and writing them."""

import ast
from collections.abc import Iterator

from zontorn_host.problem import Problem

SCOPES = (ast.FunctionDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

Trees = dict[str, ast.Module]  # by the module's dotted name
Origin = tuple[str, str]  # the module that made a value, and its name there


def parse(path: str, source: bytes) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError as error:
        raise Problem(f"cannot compile {path}: line {error.lineno}: {error.msg}") from None


def statements(tree: ast.Module) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def unparse(tree: ast.Module) -> tuple[list[str], dict[int, int]]:
    """The lines, and for each that starts a statement, its number in the original source."""
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_] as values)):
                # `a, b = (c, d)` would allocate, which is fatal in an interrupt.
                node.value = ast.Name(", ".join(map(ast.unparse, values)), ast.Load())
    source = ast.unparse(tree)
    pairs = zip(statements(ast.parse(source)), statements(tree), strict=True)
    return source.split("\n"), {new.lineno: old.lineno for new, old in pairs}


def aligned(tree: ast.Module) -> str:
    """Source with each statement on its original line, so that tracebacks name the right one."""
    lines, original = unparse(tree)
    padded: list[str] = []
    for number, line in enumerate(lines, 1):
        if line:
            padded += [""] * (original.get(number, 0) - len(padded) - 1) + [line]
    return "\n".join(padded) + "\n"


def bindings(scope: ast.AST, module: str = "") -> Iterator[tuple[str, Origin]]:
    """The names that a module, a function or a statement binds in its own scope."""
    match scope:
        case ast.Import(names=aliases):
            yield from ((a.asname or a.name, (a.name, "")) for a in aliases)
        case ast.ImportFrom(module=str(source), names=aliases):
            yield from ((a.asname or a.name, (source, a.name)) for a in aliases)
        case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
            yield name, (module, name)
        case ast.ExceptHandler(name=str(name)):
            yield name, (module, name)
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name, (module, node.name)
        elif not isinstance(node, SCOPES):
            yield from bindings(node, module)


def bound_by(node: ast.stmt) -> set[str]:
    return {name for name, _ in bindings(ast.Module([node], []))}


def rename(scope: ast.AST, names: dict[str, str], members: set[str] | None = None) -> None:
    """Rename globals only. In a class body, `members` gathers the names bound so far."""
    children = list(ast.iter_child_nodes(scope))
    assigns = isinstance(scope, ast.Assign | ast.AnnAssign)
    for node in reversed(children) if assigns else children:  # the value comes first
        match node:
            case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.ClassDef(name) if (
                members is not None
            ):
                members.add(name)
            case ast.Name(name) if name not in (members or ()):
                node.id = names.get(name, name)
            case ast.FunctionDef(name) | ast.ClassDef(name):
                node.name = names.get(name, name)
            case ast.alias() if (bound := node.asname or node.name) in names:
                node.asname = None if names[bound] == node.name else names[bound]
            case ast.Global():
                node.names = [names.get(name, name) for name in node.names]
        if isinstance(node, SCOPES):
            _rename_in_function(node, names)
        else:
            rename(node, names, set() if isinstance(node, ast.ClassDef) else members)


def declared_global(scope: ast.AST) -> set[str]:
    return {name for node in ast.walk(scope) if isinstance(node, ast.Global) for name in node.names}


def _rename_in_function(function: ast.AST, names: dict[str, str]) -> None:
    if local := dict(bindings(function)).keys() & names.keys():
        local -= declared_global(function)
    rename(function, {old: new for old, new in names.items() if old not in local})
