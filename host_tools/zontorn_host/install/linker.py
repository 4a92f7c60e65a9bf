"""Joins the modules that every boot needs into one, `zontorn`, which loads in half the time.

They come to share one namespace, so a name that two of them use for different things is renamed
in the later one. The other modules are made to import from there.
"""

import ast
import builtins
from collections.abc import Iterator

from zontorn_host.install.syntax import Origin, Trees, bindings, rename

JOINED = "zontorn"


class Linker(ast.NodeTransformer):
    """Links the roots and all that they import, but for the module `apart`."""

    def __init__(self, trees: Trees, roots: tuple[str, ...], apart: str) -> None:
        self.linked: list[str] = []  # in the order in which they run
        self._trees = trees
        self._seen = {JOINED, apart}
        self._owners: dict[str, Origin] = {name: ("builtins", name) for name in dir(builtins)}
        self._names: dict[str, dict[str, str]] = {}  # what each linked module's globals became
        self._modules: dict[str, str] = {}  # those that the tree in hand has imported whole
        for module in roots:
            self._require(module)
        for module, tree in trees.items():
            self._modules = {}
            self.visit(tree)
            if module in self._names:
                rename(tree, self._names[module])

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.AST]:
        """The loader knows no packages, so a module is always asked for by its full name."""
        source, lines, names = node.module or "", [], []
        for name, (_, wanted) in bindings(node):
            if (module := f"{source}.{wanted}") in self._trees:
                self._modules[name] = module
                lines.append(f"{name} = __import__({self._home(module)!r})")
            else:
                names.append(f"{self._names.get(source, {}).get(wanted, wanted)} as {name}")
        if names:
            lines.append(f"from {self._home(source)} import {', '.join(names)}")
        return [ast.copy_location(line, node) for line in ast.parse("\n".join(lines)).body]

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if module := self._modules.get(getattr(node.value, "id", "")):
            node.attr = self._names.get(module, {}).get(node.attr, node.attr)
        return self.generic_visit(node)

    def _home(self, module: str) -> str:
        return JOINED if module in self._names else module

    def _require(self, module: str) -> None:
        if module in self._seen or module not in self._trees:
            return
        self._seen.add(module)
        tree = self._trees[module]
        origins = dict(bindings(tree, module))
        for needed in _imports(tree, self._trees):
            self._require(needed)
        self.linked.append(module)
        self._names[module] = {name: self._claim(name, at) for name, at in origins.items()}
        for node in tree.body[:]:
            if isinstance(node, ast.ImportFrom) and node.module in self._names:
                shared = self._names[node.module]
                node.names = [a for a in node.names if a.asname or a.name not in shared]

    def _claim(self, name: str, origin: Origin) -> str:
        if origin[1] == name and name in self._names.get(origin[0], {}):
            return self._names[origin[0]][name]
        while self._owners.setdefault(name, origin) != origin:
            name += "_"
        return name


def import_orders(trees: Trees) -> dict[str, list[str]]:
    """For each module, the others that loading it would load, each after its own imports."""
    direct = {module: _imports(tree, trees) for module, tree in trees.items()}

    def below(module: str, seen: set[str]) -> Iterator[str]:
        for name in direct[module]:
            if name not in seen:
                seen.add(name)
                yield from below(name, seen)
                yield name

    return {module: list(below(module, {module})) for module in direct}


def _imports(tree: ast.Module, trees: Trees) -> list[str]:
    origins = [origin for _, origin in bindings(tree)]
    named = [".".join(origin) if ".".join(origin) in trees else origin[0] for origin in origins]
    return [module for module in named if module in trees]
