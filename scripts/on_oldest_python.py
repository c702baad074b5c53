"""Runs a script on the oldest Python present, from 3.9, on PATH or under pyenv.

tox cannot do this itself, because it no longer makes environments for the oldest versions.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path


def oldest() -> str:
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    folders = [*os.get_exec_path(), *map(str, pyenv.glob("versions/*/bin"))]
    for minor in range(9, sys.version_info.minor):
        for folder in folders:
            python = shutil.which(f"python3.{minor}", path=folder)
            # A pyenv shim exists even for a version that it will not start.
            if python and subprocess.run([python, "-V"], capture_output=True).returncode == 0:
                return python
    return sys.executable


if __name__ == "__main__":
    sys.exit(subprocess.call([oldest(), *sys.argv[1:]]))
