"""Saves the board the names of constants, and the time to look them up."""

import ast
from collections import Counter

from zontorn_host.install.syntax import Trees, bindings, bound_by, declared_global, rename


def inline_constants(trees: Trees) -> None:
    """Write each global that is always the same number or word out where it is used."""
    known: dict[str, dict[str, str]] = {}

    def constants_of(module: str) -> dict[str, str]:
        if module in known or module not in trees:
            return known.get(module, {})
        found, tree = known.setdefault(module, {}), trees[module]
        times_bound = Counter([name for name, _ in bindings(tree)] + list(declared_global(tree)))
        for node in tree.body:
            if isinstance(node, ast.ImportFrom):
                values = {n: constants_of(at[0]).get(at[1]) for n, at in bindings(node)}
            else:
                values = _literals(node, found)
            found |= {n: value for n, value in values.items() if value and times_bound[n] == 1}
        return found

    for module, tree in trees.items():
        constants = constants_of(module)
        users = [node for node in tree.body if not bound_by(node) & constants.keys()]
        rename(ast.Module(users, []), constants)


def _literals(node: ast.stmt, known: dict[str, str]) -> dict[str, str | None]:
    """The source text of what an assignment gives each name, where that is a number or a word."""
    match node:
        case ast.Assign([ast.Name(name)], value):
            return {name: _literal(value, known)}
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if bound_by(node):
            pairs = zip(targets, values, strict=False)
            found = {ast.unparse(target): _literal(value, known) for target, value in pairs}
            return found if all(found.values()) else {}
    return {}


def _literal(node: ast.expr, known: dict[str, str]) -> str | None:
    match node:
        case ast.Constant(int()) | ast.UnaryOp(ast.USub(), ast.Constant(int())):
            return f"({ast.unparse(node)})"
        case ast.Constant(str(value)) if value.isidentifier():  # so any f-string can hold it
            return repr(value)
        case ast.Name(name):
            return known.get(name)
        case ast.Call(ast.Name("const"), [argument]):
            return _literal(argument, known)
        case ast.BinOp(left, operator, right) if not isinstance(operator, ast.Div | ast.Pow):
            first, second = _literal(left, known) or "", _literal(right, known) or ""
            if first[:1] == second[:1] == "(":  # MicroPython's compiler works the sum out
                return f"({ast.unparse(ast.BinOp(ast.Name(first), operator, ast.Name(second)))})"
    return None
