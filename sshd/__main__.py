"""`python -m sshd` is the `headgames` command."""

from sshd.cli import main

main()
