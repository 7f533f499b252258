"""From a _target_ and its parameters to an object, and back."""

import inspect
from collections.abc import Mapping
from functools import partial
from typing import Any

from hydra.errors import HydraException
from hydra.utils import get_object, instantiate
from pydantic import ValidationError

from disentangle.common.errors import DisentangleError, first_line
from disentangle.runner.config import in_plain_words

_PUBLIC_MODULES = {"estimator": "disentangle.estimators", "weighting": "disentangle.weighting"}
_WEIGHTING_ARGUMENTS = ("X", "y", "contexts", "axis")


def build(key: str, settings: dict[str, Any]) -> Any:
    """The object that a _target_ and its parameters stand for."""
    if not (target := settings.get("_target_")):
        raise DisentangleError(
            f"{key}._target_ is missing. Name the class, as in _target_: my_module.MyClass."
        )
    try:
        made, parameters = get_object(target), {k: v for k, v in settings.items() if k[0] != "_"}
        is_plain = key == "weighting" and inspect.isfunction(made)  # it is the weighting, and makes none
        inspect.signature(made).bind(*_WEIGHTING_ARGUMENTS * is_plain, **parameters)
        return instantiate(settings, _convert_="all", **{"_partial_": True} if is_plain else {})
    except TypeError as error:
        raise DisentangleError(
            f"The {key} {target.rpartition('.')[2]} {error}. Correct that key. If +preset or +sweep sets it, "
            f"drop that or your own choice of {key}."
        ) from error
    except (ImportError, ValueError) as error:
        raise DisentangleError(
            f"{key}._target_={target}: {first_line(error.__cause__ or error)}. "
            "Put its module in the config folder or the working directory."
        ) from error
    except HydraException as error:
        cause = error.__cause__ or error
        problem = in_plain_words(cause) if isinstance(cause, ValidationError) else first_line(cause)
        raise DisentangleError(f"{key}.{problem}") from error


def code_of(made: Any) -> Any:
    """The function or the class behind an object."""
    made = made.func if isinstance(made, partial) else made
    return made if inspect.isroutine(made) else type(made)


def is_ours(made: Any) -> bool:
    return str(code_of(made).__module__).startswith("disentangle.")


def described(group: str, made: Any) -> dict[str, Any]:
    """The config that names a caller's object. For one of ours, it is the same as the command line's."""
    if isinstance(made, type | str) or not (group == "estimator" or callable(made)):
        raise DisentangleError(f'{group} is {made!r:.80}. Give an object, or the override "{group}=NAME".')
    code = code_of(made)
    module = _PUBLIC_MODULES[group] if code.__module__.startswith("disentangle.method") else code.__module__
    state: Mapping[str, Any] = made.keywords if isinstance(made, partial) else getattr(made, "__dict__", {})
    parameters = {
        name: value.item() if hasattr(value, "item") and not value.ndim else value
        for name, value in state.items()
        if name.strip("_") == name
    }
    plain = {k: v for k, v in parameters.items() if isinstance(v, str | int | float | None)}
    return {"_target_": f"{module}.{code.__name__.strip('<>')}", **plain}
