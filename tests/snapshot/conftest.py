import sys
from pathlib import Path

# For dumps.py, since pytest's importlib mode adds no folder to the path.
sys.path.append(str(Path(__file__).parent))
