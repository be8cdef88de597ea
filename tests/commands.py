"""Running the kadath command as a user would."""

import json
import subprocess
import sys

KADATH = [sys.executable, "-m", "companion"]


def kadath(*args, lines=()):
    typed = lines if isinstance(lines, bytes) else "".join(f"{line}\n" for line in lines).encode()
    done = subprocess.run([*KADATH, *map(str, args)], input=typed, capture_output=True, timeout=120)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done


def objects(*args, lines=()):
    done = kadath(*args, "--json", lines=lines)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]
