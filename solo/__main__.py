"""`python -m solo`."""

from solo.cli.main import main

main()
