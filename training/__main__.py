"""Makes every learned weight again: the strong coach's, and then the value's, which follows them.

Run with `make train`, or name one part: weights or value.
"""

import subprocess
import sys

# Each has a process of its own, so that it reads what the one before has written.
for part in sys.argv[1:] or ("weights", "value"):
    subprocess.run([sys.executable, "-m", f"training.{part}"], check=True)
