"""Loading of agents by name and by directory."""

import subprocess
import sys

import pytest

from wixoss_agents.arena import match
from wixoss_agents.network.model_files import POLICY_DIRECTORY
from wixoss_env import load_agent


@pytest.mark.slow
def test_model_directory_loads_and_empty_directory_raises(tmp_path):
    assert match(str(POLICY_DIRECTORY), "policy", 4).win_rate == 0.5
    with pytest.raises(ValueError, match=r"has no model\.json"):
        load_agent(tmp_path)


@pytest.mark.slow
def test_agents_without_network_do_not_import_torch():
    program = "import sys, wixoss_env as w; w.load_agent('ismcts'); print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
