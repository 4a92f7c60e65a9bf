import subprocess
from pathlib import Path

import pytest

import zontorn
from zontorn_host.install import firmware
from zontorn_host.problem import Problem


@pytest.fixture
def run_with_archive(micropython):
    files = {
        "zontorn/a/__init__.py": b"",
        "zontorn/a/b.py": b"import driver\nprint(driver.HALF * 2, __name__)",
        "zontorn/a/broken.py": b"\n'''Two\\nlines.'''\n\n\nraise ValueError",
        "zontorn/a/sv.txt": "Måns\nJürgen\n".encode(),
        "zontorn/a/empty.bin": b"",
        "driver.py": b"HALF = 21",
    }
    Path("zontorn.mpy").write_bytes(firmware.archive(files))

    def run(code):
        done = subprocess.run([micropython, "-c", f"import zontorn\n{code}"], capture_output=True)
        return (done.stdout + done.stderr).decode().strip()

    return run


@pytest.mark.parametrize(
    ("code", "printed"),
    [
        ("import zontorn.a.b", "42 zontorn.a.b"),
        ("import nowhere", "ImportError: no module named 'nowhere'"),
        ("f = open('/firmware/zontorn/a/sv.txt', 'rb'); f.seek(6); print(f.read(1))", "b'J'"),
        ("print(open('/firmware/zontorn/a/empty.bin', 'rb').read())", "b''"),
        ("import os; print(os.listdir('/firmware/zontorn/a'))", "['sv.txt', 'empty.bin']"),
        ("import os; os.stat('/firmware/zontorn/a/fr.txt')", "OSError: [Errno 2] ENOENT"),
        ("open('/firmware/zontorn/a/sv.txt', 'wb')", "OSError: 30"),
    ],
)
def test_the_archive_works_as_a_folder_on_micropython(run_with_archive, code, printed):
    assert run_with_archive(code).splitlines()[-1] == printed


def test_a_module_that_fails_names_its_line_and_is_not_kept(run_with_archive):
    code = "try: import zontorn.a.broken\nexcept ValueError: pass\nimport zontorn.a.broken"
    assert 'File "zontorn.a.broken", line 5' in run_with_archive(code)


def test_the_package_has_no_code_for_the_loader_to_displace():
    assert not Path(zontorn.__file__).read_text()


def test_the_board_gets_code_data_and_the_driver_but_no_host_files():
    files = firmware.sources()
    assert {"adafruit_ssd1306.py", "zontorn/core/ledger.py"} <= set(files)
    assert any(path.startswith("zontorn/ui/fonts/") for path in files)
    assert not [path for path in files if path.endswith((".pyc", "/script.py"))]
    assert "zontorn/core/types.py" not in files


def test_a_syntax_error_names_its_file():
    with pytest.raises(Problem, match="games/new.py"):
        firmware.archive({"games/new.py": b"def"})
