"""`python -m wastescope.cli` is the `wastescope` command."""

from wastescope.cli.main import main

raise SystemExit(main())
