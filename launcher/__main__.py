"""`python -m preproof`. This folder is installed as the top of the namespace `preproof`."""

import os
import sys

if __name__ == "__main__":
    # `-m` imports from the working folder first, and that may be a stranger's checkout.
    if not sys.flags.safe_path and sys.path[:1] == [os.getcwd()]:
        del sys.path[0]
    from preproof.cli.main import main

    main()
