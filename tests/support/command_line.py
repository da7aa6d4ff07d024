"""In-process invocation of the `wixoss` command."""

import pytest

from wixoss_app.cli import main


def run_command(capsys, *arguments):
    """Run `wixoss` with `arguments`, and return its exit code, stdout and stderr."""
    with pytest.raises(SystemExit) as exit_info:
        main(list(map(str, arguments)))
    return exit_info.value.code, *capsys.readouterr()
