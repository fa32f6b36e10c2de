"""Makes every learned number again: the strong coach's, the two values', and then the prices' own.

Run with `make train`, or name some parts: weights, value, core_value or calibration.
"""

import subprocess
import sys

# Each has a process of its own, so that it reads what the one before has written.
for part in sys.argv[1:] or ("weights", "value", "core_value", "calibration"):
    subprocess.run([sys.executable, "-m", f"training.{part}"], check=True)
