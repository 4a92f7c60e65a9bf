"""Rewrites the modules to need fewer names, so that their source can use all that it likes.

MicroPython keeps every name for good, and searches them all, one by one, for each name that it
loads and each string that it makes.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable
from typing import TypeGuard

from zontorn_host.install.syntax import Trees, bindings, bound_by, rename


class WithoutTypes(ast.NodeTransformer):
    """Takes out what only a type checker or a reader needs."""

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.orelse if ast.unparse(node.test) == "TYPE_CHECKING" else node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        plain = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return ast.copy_location(plain, node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return ast.copy_location(ast.Pass(), node) if isinstance(node.value, ast.Constant) else node


def drop_unused(trees: Trees) -> None:
    """Remove the functions, classes, imports and plain values that nothing names."""
    by_lookup = _looked_up(trees)
    walks = {node: list(ast.walk(node)) for tree in trees.values() for node in tree.body}
    reads = {node: set(filter(None, map(_read, walks[node]))) for node in walks}
    imports = {node: [n for n in walks[node] if isinstance(n, ast.ImportFrom)] for node in walks}
    defines = {node: bound_by(node) for node in walks if _only_defines(node)}
    size = None
    while size != (size := sum(len(tree.body) for tree in trees.values())):
        imported = _imported(n for tree in trees.values() for at in tree.body for n in imports[at])
        for module, tree in trees.items():
            wanted = imported[module].union(*(reads[node] for node in tree.body))
            for node in tree.body[:]:
                if isinstance(node, ast.ImportFrom):
                    node.names = [a for a in node.names if (a.asname or a.name) in wanted]
                    unused = not node.names
                else:
                    names = defines.get(node)
                    unused = names is not None and not (names & wanted or names & by_lookup)
                if unused:
                    tree.body.remove(node)


def share_private_names(trees: Trees, modules: Iterable[str]) -> None:
    """In each of these modules, call what no other can see `_0`, `_1` and so on."""
    by_lookup, imported = _looked_up(trees), _imported(_nodes(trees))
    for module in modules:
        own = {name for name, origin in bindings(trees[module], module) if origin[0] == module}
        # Public functions keep their names, since an action's is its verb in the log.
        private = {name for name in own if name[0] == "_" or name[0].isupper()}
        private -= by_lookup | imported[module]
        rename(trees[module], {name: f"_{number}" for number, name in enumerate(sorted(private))})


def share_private_members(trees: Trees) -> None:
    """The same within each class that has no relatives, for what it reaches only through `self`."""
    classes = [node for node in _nodes(trees) if isinstance(node, ast.ClassDef)]
    bases = {ast.unparse(base).split(".")[-1] for one in classes for base in one.bases}
    from_outside = _looked_up(trees, on_self=False)
    for one in classes:
        if one.bases or one.name in bases:
            continue
        uses = [node for node in ast.walk(one) if _is_member(node)]
        methods = [node for node in one.body if isinstance(node, ast.FunctionDef)]
        kept = from_outside | set(filter(None, map(_read, ast.walk(one))))
        kept |= {name for name, _ in bindings(one)} - {method.name for method in methods}
        private = {use.attr for use in uses if use.attr[0] == "_" != use.attr[-1]} - kept
        names = {name: f"_m{number}" for number, name in enumerate(sorted(private))}
        for use in uses:
            use.attr = names.get(use.attr, use.attr)
        for method in methods:
            method.name = names.get(method.name, method.name)


def _is_member(node: ast.AST) -> TypeGuard[ast.Attribute]:
    return isinstance(node, ast.Attribute) and _read(node.value) == "self"


def _only_defines(node: ast.stmt) -> bool:
    match node:
        case ast.FunctionDef(decorator_list=[]) | ast.ClassDef() | ast.Pass():
            return True
        case ast.Try(body, [ast.ExceptHandler(body=[ast.Pass()])], [], []):
            return all(isinstance(line, ast.Import | ast.ImportFrom | ast.Pass) for line in body)
        case ast.Assign([ast.Name() | ast.Tuple()], value) if bound_by(node):
            calls = [call.func for call in ast.walk(value) if isinstance(call, ast.Call)]
            return all(ast.unparse(function) == "const" for function in calls)
    return False


def _read(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Load()) | ast.AugAssign(ast.Name(name)):
            return name
    return None


def _nodes(trees: Trees) -> Iterable[ast.AST]:
    return (node for tree in trees.values() for node in ast.walk(tree))


def _imported(nodes: Iterable[ast.AST]) -> dict[str, set[str]]:
    """For each module, the names that are imported from it."""
    found: dict[str, set[str]] = defaultdict(set)
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module:
            found[node.module].update(alias.name for alias in node.names)
    return found


def _looked_up(trees: Trees, on_self: bool = True) -> set[str]:
    """Every name that is asked for as an attribute, or could be through a string."""
    found = set()
    for node in _nodes(trees):
        match node:
            case _ if _is_member(node) and not on_self:
                pass
            case ast.Attribute(attr=name) | ast.Constant(value=str(name)):
                found.add(name)
    return found
