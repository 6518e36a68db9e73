from hypothesis import settings

from sshd.cli import prepare_process

prepare_process()

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
