"""Train a WIXOSS agent: the same as `wixoss train`. See `python train.py --help`."""

import sys

from wixoss_app.cli import main

if __name__ == "__main__":
    main(["train", *sys.argv[1:]])
