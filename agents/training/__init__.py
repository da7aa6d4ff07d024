"""Self-play training. `wixoss train` calls `new_run` or `resume_run`, then `train`."""

from .initialization import new_run, resume_run
from .run import TrainingRun
from .settings import Settings

__all__ = ["Settings", "TrainingRun", "new_run", "resume_run"]
