"""Judging a Jumble's answers by how well each ends the cartoon's caption."""

import os
import re
import threading
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from wordindex.core import limits
from wordindex.core.errors import WordIndexError
from wordindex.core.messages import quoted

if TYPE_CHECKING:
    from wordindex.ranking.language_model import LanguageModel

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
# The weights that the ranking was fitted to. Any other model is taken at its latest revision.
_REVISIONS = {DEFAULT_MODEL: "12fd25f77366fa6b3b4b768ec3050bf629380bac"}
_FILES = ("config.json", "tokenizer.json", "model.safetensors")
Judge = Callable[[Sequence[str], Callable[[], None]], list[float]]  # Takes phrases, and a check of the time.
_loading = threading.Lock()


def judge_for(caption: str, model: str | None, notify: Callable[[str], None]) -> Judge:
    """A function from phrases to their costs after `caption`."""
    limits.check(len(caption), limits.CAPTION_CHARACTERS, "The caption", "characters", "caption")
    name = model or os.environ.get("WORDINDEX_MODEL") or DEFAULT_MODEL
    try:
        with _loading:
            loaded = _load(_folder(name, notify))
    except ImportError as error:
        template = "A caption needs {package}; run `{command}` in the folder that holds wordindex."
        values = {"package": error.name, "command": 'pip install ".[caption]"'}
        raise WordIndexError.of("no_caption_extra", template, "caption", **values) from error
    lead = as_prose(caption)

    def judge(phrases: Sequence[str], check: Callable[[], None]) -> list[float]:
        # The full stop counts too: it tells `day in day out` from a phrase that breaks off.
        return [
            -100 * likelihood
            for likelihood in loaded.log10_likelihoods(lead, [f" {phrase}." for phrase in phrases], check)
        ]

    return judge


def as_prose(caption: str) -> str:
    """The caption as a model has seen text written, and the same whatever case it was typed in."""
    printable = caption.encode(errors="ignore").decode().lower()
    text = " ".join(printable.translate(str.maketrans("‘’“”", "''\"\"")).split())
    text = re.sub(r"(\s*(\.{2,}|[-–—…_]))+$", "", text)
    return re.sub(r"(^|[.?!] )\W*\w|\bi\b", lambda found: found[0].upper(), text)


def _folder(name: str, notify: Callable[[str], None]) -> Path:
    if (folder := Path(os.path.expanduser(name))).is_dir():
        return folder
    if name.startswith((".", "/", "~")) or name.count("/") != 1:
        raise _no_model(name, "there is no such folder")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    revision = _REVISIONS.get(name)
    try:
        # Once it is here, the network is left alone.
        paths = [try_to_load_from_cache(name, file, revision=revision) for file in _FILES]
        if not all(isinstance(path, str) for path in paths):
            notify(f"Downloading {name} from Hugging Face. This happens once.")
            paths = [hf_hub_download(name, file, revision=revision) for file in _FILES]
    except Exception as error:  # The hub's errors, and its HTTP client's, have no common base.
        raise _no_model(name, f"it could not be downloaded: {type(error).__name__}") from error
    return Path(str(paths[0])).parent


@lru_cache(maxsize=1)
def _load(folder: Path) -> "LanguageModel":
    from wordindex.ranking.language_model import LanguageModel

    if missing := [file for file in _FILES if not (folder / file).exists()]:
        raise _no_model(str(folder), f"it has no {missing[0]}")
    try:
        return LanguageModel(*(folder / file for file in _FILES))
    except Exception as error:  # `tokenizers` raises plain Exception.
        raise _no_model(str(folder), str(error)[:100]) from error


def _no_model(name: str, cause: str) -> WordIndexError:
    return WordIndexError.of(
        "no_caption_model",
        "Cannot use the model {model} ({cause}); go online once to fetch {default}"
        "[, or give <model> a folder with its {files:and}].",
        "caption", model=quoted(name, 200), cause=cause, default=DEFAULT_MODEL, files=_FILES,
    )  # fmt: skip
