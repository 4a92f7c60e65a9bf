"""Compiling for the board. It too leaves out what names it can: shrinking.py says why."""

import ast
import subprocess
from collections.abc import Iterable
from functools import cache
from types import CodeType

import mpy_cross

from zontorn_host.problem import Problem

_HEADER = 4
_NAMELESS = bytes([5 << 1 | 1])  # the fifth of the interpreter's own names, "*"


@cache
def compiled(name: str, source: str, keywords: frozenset[str], emitter: str = "bytecode") -> bytes:
    """A module's .mpy. Parameters go nameless unless they are among the `keywords` of calls."""
    if emitter == "viper":
        source = source.replace(" -> None:", ":")  # the one annotation that it cannot read
    pipe = subprocess.PIPE
    options = ("-march=armv6m", "-X", f"emit={emitter}", "-s", name, "-")
    compiler = mpy_cross.run(*options, stdin=pipe, stdout=pipe, stderr=pipe)
    bytecode, complaint = compiler.communicate(source.encode())
    if compiler.returncode:
        raise Problem(f"MicroPython cannot compile {name}:\n{complaint.decode().strip()}")
    return _without_names(bytecode, _mere_parameters(ast.parse(source)) - keywords)


def keywords_in(trees: Iterable[ast.Module]) -> frozenset[str]:
    nodes = (node for tree in trees for node in ast.walk(tree))
    return frozenset(node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg)


def _mere_parameters(tree: ast.Module) -> set[str]:
    """Names that the module's bytecode holds only so that a call could use them as keywords."""
    parameters, needed = set(), set()
    for node in ast.walk(tree):
        match node:
            case ast.arguments():
                parameters |= {argument.arg for argument in node.args}
                needed |= {argument.arg for argument in node.kwonlyargs}
            case ast.Attribute(attr=name) | ast.Constant(value=str(name)):
                needed.add(name)
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.alias(name=name):
                needed.add(name)
            case ast.ImportFrom(module=str(name)):
                needed.add(name)
            case ast.JoinedStr():
                needed.add("format")
    return parameters - needed - _looked_up(compile(tree, "", "exec"))


def _looked_up(code: CodeType) -> set[str]:
    inner = [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return set(code.co_names).union(*map(_looked_up, inner))


def _without_names(bytecode: bytes, names: set[str]) -> bytes:
    """Rewrite the table of names that follows the header. The format is in py/persistentcode.c."""
    count, at = _number(bytecode, _HEADER)
    _, at = _number(bytecode, at)
    result = bytecode[:at]
    for _ in range(count):
        size, text = _number(bytecode, at)
        end = text if size & 1 else text + size // 2 + 1
        result += _NAMELESS if bytecode[text : end - 1].decode() in names else bytecode[at:end]
        at = end
    return result + bytecode[at:]


def _number(data: bytes, at: int) -> tuple[int, int]:
    value = data[at] & 0x7F
    while data[at] & 0x80:
        at += 1
        value = value << 7 | data[at] & 0x7F
    return value, at + 1
