"""The base class of a position's schemas."""

import reprlib
from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, model_validator

from ..utils.input_files import format_suggestion


class StrictModel(BaseModel):
    model_config = ConfigDict(strict=True)
    rejected_keys: ClassVar[Mapping[str, str]] = {}

    @classmethod
    def expand_shorthand(cls, data: Any) -> Any:
        """Return `data` with its shorthand forms expanded."""
        return data

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        data = cls.expand_shorthand(data)
        if not isinstance(data, dict):
            raise ValueError(f"expected a table of keys and values, not {reprlib.repr(data)}")
        keys = cls.model_fields
        problems = [
            cls.rejected_keys.get(key) or f"unknown key {key!r}; {format_suggestion(key, keys)}"
            for key in data
            if key not in keys
        ]
        if problems:
            raise ValueError("\n".join(problems))
        return data
