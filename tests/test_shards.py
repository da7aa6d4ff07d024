"""Shards give the same results wherever they run."""

import dataclasses
import importlib
import json
import runpy
import socket
import subprocess
import sys

import pytest
from own_decks import CARDS_SOURCE, write_deck_file

from wixoss_env import shards
from wixoss_env.cards.registry import define, get_card_registry
from wixoss_env.shards import run_shards, split_range


def test_split_covers_the_range_once():
    assert split_range(7, 3) == [range(3), range(3, 6), range(6, 7)]
    assert split_range(0, 3) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", [{"workers": 1}, {"workers": 3}, {"workers": 2, "processes": True}]
)
def test_results_come_in_the_order_of_the_shards(options):
    assert run_shards(sum, split_range(10, 3), **options) == [3, 12, 21, 9]


@pytest.mark.parametrize("workers", [1, 2])
def test_a_shards_error_is_raised(workers):
    with pytest.raises(ValueError, match="'two'"):
        run_shards(int, ["1", "two", "3"], workers=workers)


@pytest.fixture(scope="module")
def ray():
    """Ray, imported so that it never looks for an address other than loopback."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # On Linux too, despite the name.
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        ray = pytest.importorskip("ray")
        assert not ray._private.ray_constants.ENABLE_RAY_CLUSTER, "ray was imported too early"
        # Even with the dashboard and usage reporting off, this process asks the clouds' metadata
        # services where it is running.
        patch.setattr(ray._private.node.Node, "start_api_server", lambda *_, **__: None)
        yield ray


@pytest.mark.slow
@pytest.mark.usefixtures("ray")
def test_a_wrong_ray_address_is_refused_at_once():
    with pytest.raises(ValueError, match="HOST:PORT"):
        run_shards(abs, [1], ray="")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(ConnectionError, match="no Ray cluster answers"):
            run_shards(abs, [1], ray=f"127.0.0.1:{deaf.getsockname()[1]}")


@pytest.mark.slow
def test_a_machine_without_a_ray_node_needs_the_client_server(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as head, socket.socket() as client_server:
        client_server.bind(("127.0.0.1", 0))
        client_port = client_server.getsockname()[1]
        monkeypatch.setattr(shards, "RAY_CLIENT_PORT", client_port)
        address = f"127.0.0.1:{head.getsockname()[1]}"
        assert shards._resolve_address(address, has_local_node=True) == address
        with pytest.raises(ConnectionError, match="runs no Ray node, and no Ray Client server"):
            shards._resolve_address(address, has_local_node=False)
        client_server.listen()
        expected = f"ray://127.0.0.1:{client_port}"
        assert shards._resolve_address(address, has_local_node=False) == expected


RUN_COMMAND = "from wixoss_app.cli import main; main()"
RUN_COMMAND_WITHOUT_LOCAL_NODE = """
import functools, ray, wixoss_env.shards
ray._private.services.find_gcs_addresses = functools.cache(frozenset)
wixoss_env.shards.RAY_CLIENT_PORT = {port}
from wixoss_app.cli import main; main()
"""


def run_json_command(program, *arguments):
    command = [sys.executable, "-c", program, *arguments, "--json"]
    return json.loads(subprocess.check_output(command, timeout=600))


@pytest.fixture
def ray_address(ray):
    with ray.init(
        "local", num_cpus=1, num_gpus=0, include_dashboard=False, object_store_memory=80 * 2**20
    ) as cluster:
        address = cluster.address_info["gcs_address"]
        assert address.startswith("127.0.0.1:")
        yield address


@pytest.fixture
def cards_file(tmp_path):
    (tmp_path / "cards.py").write_text(CARDS_SOURCE)
    return str(tmp_path / "cards.py")


@pytest.fixture
def arena_arguments(cards_file, tmp_path):
    deck = write_deck_file(tmp_path)
    return ["--cards", cards_file, "arena", "heuristic", "random", "--deck", deck, "--games", "30"]


@pytest.mark.slow
def test_a_real_ray_cluster_gives_the_local_results(ray_address, arena_arguments, cards_file):
    for arguments in (arena_arguments, ["--cards", cards_file, "fuzz", "--games", "200"]):
        expected = run_json_command(RUN_COMMAND, *arguments)
        assert run_json_command(RUN_COMMAND, *arguments, "--ray", ray_address) == expected
    with pytest.raises(ValueError, match=r"^invalid literal"):
        run_shards(int, ["1", "two"], ray=ray_address)


@pytest.mark.slow
@pytest.mark.usefixtures("forget_own_cards")
def test_ray_workers_follow_a_redefinition(ray_address, cards_file):
    def get_power(name):
        return get_card_registry().find_card(name).power

    scout = runpy.run_path(cards_file)["scout"]
    assert run_shards(get_power, ["Scout"], ray=ray_address) == [2000]
    define(dataclasses.replace(scout, power=7000))
    assert run_shards(get_power, ["Scout"], ray=ray_address) == [7000]


@pytest.mark.slow
def test_a_machine_without_a_ray_node_gets_the_local_results(ray_address, arena_arguments):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    # The handler replaces the default one, which may start a second cluster.
    server_module = importlib.import_module("ray.util.client.server.server")
    server = server_module.serve("127.0.0.1", port, lambda *_, **__: None)
    try:
        program = RUN_COMMAND_WITHOUT_LOCAL_NODE.format(port=port)
        results = run_json_command(program, *arena_arguments, "--ray", ray_address)
        assert server.task_servicer.function_refs
    finally:
        server.stop(0)
    assert results == run_json_command(RUN_COMMAND, *arena_arguments)
