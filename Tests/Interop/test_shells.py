"""The completion scripts in zsh and fish. The Swift tests cover bash."""

import os
import pty
import re
import select
import subprocess

import pytest
from rig.programs import run_command

parametrize_completions = pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("recov", "recovery"),
        ("recovery reis", "reissue"),
        ("recovery approve 5d0e77b2 --waive", "--waive-wait"),
        ("operator add maria --role vi", "viewer"),
        ("completions f", "fish"),
    ],
)


def save_script(shell, path):
    path.write_text(run_command([os.environ["AIRMAIL_BINARY"], "completions", shell]))


def make_environment(directory):
    return {"PATH": os.environ["PATH"], "HOME": str(directory), "TERM": "xterm"}


def read_until(pattern, terminal):
    screen = ""
    while not (match := re.search(pattern, screen)):
        assert select.select([terminal], [], [], 60)[0], screen
        screen += os.read(terminal, 4096).decode(errors="replace")
    return match


@parametrize_completions
@pytest.mark.parametrize(
    "load_command",
    ["compinit -u; source ~/functions/_airmail", "fpath+=(~/functions); compinit -u"],
    ids=["sourced", "installed"],
)
def test_zsh_completes_on_tab(tmp_path, load_command, typed, completed):
    (tmp_path / "functions").mkdir()
    save_script("zsh", tmp_path / "functions/_airmail")
    # A shell function replaces the binary, and prints the last argument after tab completion.
    (tmp_path / ".zshrc").write_text(
        f"autoload compinit; {load_command}\nPS1='ready> '\nairmail() {{ print -r -- \"last=${{@[-1]}};\" }}\n"
    )
    terminal, shell_terminal = pty.openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], shell_terminal)
    command = ["setsid", "--ctty", "zsh", "--no-globalrcs"]
    with subprocess.Popen(command, cwd=tmp_path, env=make_environment(tmp_path), **streams) as zsh:
        try:
            read_until("ready> ", terminal)
            os.write(terminal, f"airmail {typed}\t\n".encode())
            assert read_until(r"last=(\S*);", terminal)[1] == completed
        finally:
            zsh.kill()
            os.close(terminal)
            os.close(shell_terminal)


@parametrize_completions
def test_fish_lists_expected_completion_first(tmp_path, typed, completed):
    save_script("fish", tmp_path / "airmail.fish")
    script = f"source airmail.fish; complete --do-complete 'airmail {typed}'"
    candidates = run_command(["fish", "--no-config", "--command", script], cwd=tmp_path, env=make_environment(tmp_path))
    assert candidates.split()[:1] == [completed]
