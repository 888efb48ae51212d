"""nginx with the configuration in deploy/, changed only in its addresses and files."""

import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from rigs.programs import program

DEPLOY = Path(__file__).parents[2] / "deploy"


def certificate(folder: Path) -> Path:
    """Makes a TLS certificate for 127.0.0.1. nginx serves TLS if its folder has one."""
    subject = "-subj", "/CN=loopback", "-addext", "subjectAltName=IP:127.0.0.1"
    key = "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "privkey.pem"
    command = [program("openssl"), "req", "-x509", *subject, *key, "-out", "fullchain.pem"]
    subprocess.run(command, cwd=folder, capture_output=True, check=True)
    return folder / "fullchain.pem"


def _site(folder: Path, port: int, processes: Sequence[int], path: str) -> str:
    site, has_tls = (DEPLOY / "nginx.conf").read_text("utf-8"), (folder / "privkey.pem").exists()
    one = "server 127.0.0.1:8001 max_fails=0;"
    for shipped, here in {
        one: "".join(one.replace("8001", str(process)) for process in processes),
        "listen 80": f"listen unix:{folder}/80",
        "listen 443 ssl": f"listen 127.0.0.1:{port}" + " ssl" * has_tls,
        "ssl_certificate": "ssl_certificate" if has_tls else "#",
        "/etc/letsencrypt/live/cards.example.org": str(folder),
        "/var/log/nginx": str(folder),
        "location /": f"location {path}/",
    }.items():
        assert shipped in site, shipped
        site = site.replace(shipped, here)
    return site


def nginx(
    folder: Path, port: int, processes: Sequence[int], path: str = ""
) -> AbstractContextManager[None]:
    return running_nginx(folder, _site(folder, port, processes, path))


@contextmanager
def running_nginx(folder: Path, site: str) -> Iterator[None]:
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; worker_rlimit_nofile 4096;"
        f"events {{ worker_connections 4000; }} http {{ {paths}\n{site}}}"
    )
    command = [program("nginx"), "-e", f"{folder}/error.log", "-c", f"{folder}/nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            while not (folder / "pid").exists():  # written once it listens
                assert process.poll() is None, (folder / "error.log").read_text()
                time.sleep(0.01)
            yield
        finally:
            process.terminate()
