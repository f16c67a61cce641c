"""The tests with the real model download it, so they run only with `-m release`."""

import json
import os
import subprocess
import sys

import pytest

from tests.conftest import run, unavailable
from tests.puzzles.test_jumble import DOG_DAYS, from_letters
from tests.ranking import transformers_scores
from wordindex import WordIndexError
from wordindex.ranking import caption

KENNEL = "The kennel was busiest during summer's"


@pytest.fixture
def extra():
    try:
        import tokenizers  # noqa: F401
    except ImportError:
        unavailable("needs the caption extra")


def test_a_caption_reads_the_same_in_any_case():
    assert caption.as_prose("WHEN I LEFT. “IT’S LATE,” SHE SAID —") == 'When I left. "It\'s late," she said'
    assert caption.as_prose(KENNEL.upper()) == caption.as_prose(f"{KENNEL}...") == KENNEL


def test_without_the_extra_it_says_how_to_get_it(bundled):
    script = "import sys; sys.modules['huggingface_hub'] = None; from wordindex.cli import main; main()"
    arguments = ["jumble", *DOG_DAYS, "--answer", "3,4", "--caption", KENNEL, "--db", bundled.path]
    finished = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True)
    assert (finished.returncode, 'pip install ".[caption]"' in finished.stderr) == (2, True)


def test_the_default_model_stays_at_its_revision_when_the_hub_moves_on(extra, tmp_path, monkeypatch):
    stored = tmp_path / f"models--{caption.DEFAULT_MODEL.replace('/', '--')}"
    pinned, newer = (stored / "snapshots" / name for name in ("12fd25f77366fa6b3b4b768ec3050bf629380bac", "f" * 40))
    for folder in (pinned, newer, stored / "refs"):
        folder.mkdir(parents=True)
    for name in caption._FILES:
        (pinned / name).touch()
        (newer / name).touch()
    (stored / "refs" / "main").write_text(newer.name)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    assert caption._folder(caption.DEFAULT_MODEL, pytest.fail) == pinned


def test_an_optional_caption_is_done_without(bundled, tmp_path):
    result = bundled.jumble(DOG_DAYS, "3,4", caption=KENNEL, model=tmp_path, caption_optional=True)
    assert (result.answers, "without the caption" in result.notice) == (bundled.jumble(DOG_DAYS, "3,4").answers, True)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"rope_parameters": {"rope_type": "llama3", "rope_theta": 1e4}}, "rope_type"),
        ({"rope_parameters": {"rope_theta": 1e4, "factor": 8}}, "factor"),
        ({"rope_scaling": {"type": "linear"}}, "rope_scaling"),
        ({"hidden_act": "gelu"}, "hidden_act"),
        ({"bos_token_id": None}, "bos_token_id"),
        ({"model_type": "gpt2"}, "Llama"),
    ],
)
def test_the_loader_refuses_what_it_does_not_implement(bundled, extra, tmp_path, change, said):
    sizes = {"bos_token_id": 0, "hidden_size": 8, "num_attention_heads": 2, "num_hidden_layers": 1}
    for name in caption._FILES:
        (tmp_path / name).write_text(json.dumps({"model_type": "llama"} | sizes | change))
    with pytest.raises(WordIndexError, match=said):
        bundled.jumble(DOG_DAYS, "3,4", caption=KENNEL, model=tmp_path)


def test_without_the_model_it_says_how_to_get_it(bundled, extra, tmp_path):
    with pytest.raises(WordIndexError, match=r"has no config\.json"):
        bundled.jumble(DOG_DAYS, "3,4", caption=KENNEL, model=tmp_path)
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path)}
    finished = run("jumble", *DOG_DAYS, "--answer", "3,4", "--caption", KENNEL, "--db", bundled.path, env=offline)
    assert (finished.returncode, "go online once" in finished.stderr) == (2, True)


@pytest.mark.release
def test_the_numpy_model_agrees_with_transformers():
    model = caption._load(caption._folder(caption.DEFAULT_MODEL, print))
    for lead, scores in json.loads(transformers_scores.SCORES.read_text())["scores"].items():
        assert model.log10_likelihoods(lead, list(scores)) == pytest.approx(list(scores.values()), abs=0.01)


@pytest.mark.release
@pytest.mark.parametrize(
    ("text", "slots", "phrase"),
    [
        ("THE SAILOR TIED UP THE BOAT AND DROPPED THE", "6", "anchor"),
        ("The miner struck it rich when he found a gold", "4", "vein"),
        ("After the marathon, the runner had very", "4 4", "sore feet"),
        ("The baker went to work because he needed", "(the) 5", "the flour"),
        ("She squeezed a wedge of", "4 (into) (her) 3", "lime into her tea"),
    ],
)
def test_the_caption_puts_the_answer_first(bundled, text, slots, phrase):
    boxed = [word for word, slot in zip(phrase.split(), slots.split(), strict=True) if slot.isdigit()]
    assert from_letters(bundled, "".join(boxed), slots, caption=text).answers[0].phrase == phrase


@pytest.mark.release
def test_the_model_loads_once_and_from_a_folder(bundled):
    folder = caption._folder(caption.DEFAULT_MODEL, print)
    for _ in range(2):
        loads = caption._load.cache_info().misses
        assert bundled.jumble(DOG_DAYS, "3,4", caption=KENNEL, model=folder).answers[0].phrase == "dog days"
    assert caption._load.cache_info().misses == loads
    line = f'jumble {" ".join(DOG_DAYS)} --answer 3,4 --caption "{KENNEL}"\n'
    replies = run("batch", "--model", folder, "--db", bundled.path, input=line * 2).stdout.splitlines()
    assert [json.loads(reply)["answers"][0]["phrase"] for reply in replies] == ["dog days"] * 2
