"""The Dockerfile's own commands, run in a folder that stands for the image. No image is built."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from rigs.programs import reserved_port
from support.clients import http
from support.paths import ROOT
from support.servers import PATIENCE
from support.webdrivers import until

DOCKERFILE = (ROOT / "Dockerfile").read_text("utf-8")
COMPOSE = (ROOT / "compose.yaml").read_text("utf-8")


def steps(kind, root=""):
    lines = re.findall(rf"^{kind} (.*)", DOCKERFILE, re.M)
    return [re.sub(r"(?<=[ =])/(?=source|data)", f"{root}/", line) for line in lines]


def test_it_runs_as_a_user_who_owns_the_volume_that_compose_keeps():
    ((user,), (volume,), (port,)) = steps("USER"), steps("VOLUME"), steps("EXPOSE")
    assert int(user) > 0
    for words in (f"chown {user} {volume}", f"_HOME={volume} ", f"_PORT={port}"):
        assert words in DOCKERFILE
    assert (f"- data:{volume}\n" in COMPOSE, f':{port}"' in COMPOSE) == (True, True)


@pytest.mark.slow
def test_its_commands_install_a_server_that_is_healthy_and_keeps_its_tables(tmp_path):
    for *sources, target in map(str.split, steps("COPY", tmp_path)):
        (tmp_path / target).mkdir(parents=True, exist_ok=True)
        for source in (ROOT / one for one in sources):
            if source.is_dir():
                ignored = shutil.ignore_patterns("__pycache__", "*.egg-info")
                shutil.copytree(source, target, ignore=ignored, dirs_exist_ok=True)
            else:
                shutil.copy(source, target)
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "python"], check=True)
    env = os.environ | {"PATH": f"{tmp_path}/python/bin:{os.environ['PATH']}", "PYTHONPATH": ""}
    for command in steps("RUN", tmp_path):
        own = command.replace(steps("USER")[0], str(os.getuid()))
        subprocess.run(own, shell=True, cwd=tmp_path, env=env, check=True)

    def is_healthy():
        check = json.loads(steps("HEALTHCHECK CMD")[0])
        return subprocess.run(check, env=env, capture_output=True).returncode == 0

    with reserved_port() as port:
        env |= dict(one.split("=") for one in steps("ENV", tmp_path)[0].split())
        env |= {"DECKHANDS_HOST": "127.0.0.1", "DECKHANDS_PORT": str(port)}
        env |= {"DECKHANDS_PUBLIC_URL": "https://cards.test", "DECKHANDS_TRUSTED_PROXY": ""}
        url, codes = f"http://127.0.0.1:{port}", []
        for _ in range(2):
            assert not is_healthy()
            with subprocess.Popen(json.loads(steps("CMD")[0]), cwd=tmp_path, env=env) as server:
                try:
                    until(is_healthy, "the health check to pass")
                    ticket = http(f"{url}/api/v1/tables", {"name": "Ann"})[1]
                    assert ticket["link"].startswith("https://cards.test/t/")
                    codes.append(ticket["code"])
                    for path in ("/static/app/main.js", f"/api/v1/tables/{codes[0]}"):
                        assert http(url + path)[0] == 200
                finally:
                    server.terminate()
                assert server.wait(PATIENCE) == 0
    assert (tmp_path / "data" / "tables.sqlite3").is_file()
