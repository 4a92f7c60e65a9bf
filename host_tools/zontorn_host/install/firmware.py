"""The files that go onto the board."""

import zlib
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from zontorn_host.install.compiling import compile_module
from zontorn_host.install.filesystem import Files
from zontorn_host.problem import Problem

VERSION_FILE = "version.txt"
PACKAGES = ("zontorn", "adafruit_ssd1306", "adafruit_bus_device")
# Files that only the type checker reads.
ONLY_TYPES = ("/types.py", "zontorn/settings.py")
VIPER = "zontorn/pixels.py"
# The RP2350's Arm cores run the RP2040's machine code too.
MACHINE_CODE = ("-march=armv6m", "-X", "emit=viper")


def firmware_files() -> Files:
    """What the board has in /firmware. main.py stays source: MicroPython starts nothing else."""
    files = sources()
    return compiled(files) | {VERSION_FILE: _stamp(files).encode()} | _start_up_file("main.py")


def boot_files() -> Files:
    """What MicroPython finds in its own filesystem."""
    modules = _start_up_file("partitions.py") | _start_up_file("firmware_folder.py")
    return _start_up_file("boot.py") | compiled(modules)


def build_name() -> str:
    """Such as "1.0.0 (build 3f2a91c0)". The board has its own in /firmware/version.txt."""
    return _stamp(sources())


def _stamp(files: Files) -> str:
    return f"{version('zontorn')} (build {zlib.crc32(b''.join(files.values())):08x})"


def sources() -> Files:
    """Zontorn's modules, fonts and texts, and the display driver as it is installed here."""
    found = {}
    for root in map(_locate, PACKAGES):
        for source in sorted(root.rglob("*"), key=Path.as_posix) if root.is_dir() else [root]:
            path = source.relative_to(root.parent)
            litter = any(part.startswith((".", "__pycache__")) for part in path.parts)
            if source.is_file() and not litter and not path.as_posix().endswith(ONLY_TYPES):
                found[path.as_posix()] = source.read_bytes()
    return found


def compiled(files: Files, native: bool = True) -> Files:
    """Without `native` there is no machine code, so any MicroPython runs the result."""
    members = {}
    for path, content in files.items():
        if not path.endswith(".py"):
            members[path] = content
        elif content or not path.endswith("/__init__.py"):  # a folder is a package without it
            members[path.removesuffix(".py") + ".mpy"] = _module(path, content.decode(), native)
    return members


def _module(path: str, source: str, native: bool) -> bytes:
    """To save heap it has no line numbers, and goes by a name that MicroPython holds anyway."""
    name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    machine_code = MACHINE_CODE if native and path == VIPER else ()
    return compile_module(path, source, ("-O3", "-s", name, *machine_code))


def _locate(package: str) -> Path:
    """Where a package's folder, or a lone module, is. The driver cannot be imported here."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise Problem(f"{package} is missing: install Zontorn again.")
    origin = Path(spec.origin)
    return origin.parent if spec.submodule_search_locations else origin


def _start_up_file(name: str) -> Files:
    in_wheel = _locate("zontorn_host") / "firmware"
    folder = in_wheel if in_wheel.exists() else _locate("zontorn").parent
    return {name: (folder / name).read_text("utf-8").encode()}
