"""`python -m sshd` is the `headgames` command."""

from sshd.cli.main import main

main()
